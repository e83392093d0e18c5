from dataclasses import replace

import pytest

from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models.bayesian_networks.graph_summary import summarize_graph
from cat_desktop.services import content_repository
from tests.support.classroom import answer_item, create_classroom, start_session
from tests.support.graded_bank import LEVELS, STRANDS, build_graded_bank, create_placement_test


def test_bank_titles_are_listed_without_loading_a_bank(school, monkeypatch):
    school.content.save_bank(build_graded_bank())
    school.content.save_bank(school.content.get_bank("algebra").replace(title="Edited"))
    expected = [(bank.id, bank.title) for bank in school.content.list_banks()]
    monkeypatch.setattr(content_repository, "_load_builtin_bank", None)
    monkeypatch.setattr(school.content, "load_bank", None)
    assert list(school.content.get_bank_titles().items()) == expected


def test_placement_view_has_a_bar_for_each_strand(school):
    assignment, students = create_placement_test(school)
    session = start_session(school, assignment, students[0])
    for is_correct in (True, True, False, True):
        answer_item(session, is_correct)
    bars = session.get_view().skill_estimates
    attempt = school.attempts.get_attempt(session.attempt_id)
    estimates = school.skill_estimates.get_estimates(assignment, attempt)
    assert tuple(bar.name for bar in bars) == STRANDS
    for bar in bars:
        members = [estimates[f"{bar.name.lower()}{level}"] for level in LEVELS]
        assert bar.value == pytest.approx(sum(member.value for member in members) / len(LEVELS))
        assert bar.score == sum(member.score for member in members)
    assert sum(bar.max_score for bar in bars) == 4


def test_topic_view_has_a_bar_for_each_skill(school):
    assignment, students = create_placement_test(school, ("number7", "algebra8"))
    bars = start_session(school, assignment, students[0]).get_view().skill_estimates
    assert [bar.name for bar in bars] == ["Number 7", "Algebra 8"]


def test_network_diagram_of_many_skills_shows_measured_skills_or_strands():
    blueprint = build_graded_bank().build_blueprint()
    graph = summarize_graph(build_uncalibrated_model(blueprint))
    assert graph.names == [*STRANDS, None]
    assert (graph.item_parents[0], graph.item_parents[-1]) == ((0,), (2,))
    graph = summarize_graph(
        build_uncalibrated_model(replace(blueprint, items=blueprint.items[:10]))
    )
    assert graph.names == ["number7", "number8", None]
    assert graph.arcs == [(2, 0), (2, 1), (0, 1)]


def test_topic_test_shows_no_more_questions_than_its_skills_have(school):
    config = AdaptiveConfig(skills=("surds",))
    assignment, students = create_classroom(school, bank_id="course", adaptive_config=config)
    items = school.content.get_bank("course").items
    expected = sum(item.skills == ("surds",) for item in items)
    assert expected < config.max_length
    assert start_session(school, assignment, students[0]).get_view().max_length == expected
