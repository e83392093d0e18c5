from dataclasses import replace

import numpy as np
import pytest

from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.models.inference import compute_history_posterior
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.content_repository import ModelChoice
from cat_desktop.services.results import percentile_ranks
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.percentile_ranks import PercentileRanker
from cat_desktop.services.results.student_results import StudentResults
from tests.support.classroom import answer_item, create_classroom, start_session
from tests.support.completed_assignment import (
    create_class_with_students,
    run_attempt,
    save_paper_results,
)
from tests.support.report_oracles import (
    build_two_skill_model,
    compute_mastery_probability,
    compute_reference_estimates,
)

MIXED_CORRECTNESS = (True, False, True, True, False, True)


def get_values(estimates):
    return [estimate.value for estimate in estimates]


def get_item_scores(results):
    return [(response.item_id, response.effective_score) for response in results.responses]


def create_retest(school, earlier_assignment, model_choice=None, **options):
    config = AdaptiveConfig(stopping_rule="length", max_length=6, **options)
    return school.assignments.create_assignment(
        AssignmentConfig("Again", "fractions", earlier_assignment.class_id, model_choice, config)
    )


def save_perturbed_model(school):
    """Save a model with different parameters for every item, which new assignments then use."""
    model = school.content.bind_model(ModelChoice(), school.content.get_bank("fractions"))
    refitted = replace(
        model,
        item_parameters=np.add(model.item_parameters, (0.6, -0.3, 0)),
        response_counts=model.response_counts + 50,
    )
    school.content.save_model("fractions", "Refit", refitted, {})


def test_estimate_history_matches_session_views_and_reflects_corrections(school):
    assignment, students = create_classroom(school)
    session = start_session(school, assignment, students[0])
    views = [
        session.get_view(),
        *(answer_item(session, is_correct) for is_correct in MIXED_CORRECTNESS),
    ]
    results = StudentResults(school, session.attempt_id)
    assert [answered_item.worked_item.presentation for answered_item in results.answered_items] == [
        view.item for view in views[:-1]
    ]
    np.testing.assert_allclose(
        list(map(get_values, results.estimate_history)),
        [get_values(view.skill_estimates) for view in views],
    )
    assert results.compute_original_estimates() == []

    school.corrections.void_responses([results.responses[0]])
    school.corrections.override_scores([results.responses[1]], results.responses[1].max_score)
    corrected = StudentResults(school, session.attempt_id)
    expected = [
        compute_reference_estimates(results.model, get_item_scores(corrected)[:count])
        for count in range(7)
    ]
    np.testing.assert_allclose(list(map(get_values, corrected.estimate_history)), expected)
    np.testing.assert_allclose(get_values(corrected.skill_estimates), expected[-1])
    np.testing.assert_allclose(
        get_values(corrected.compute_original_estimates()), get_values(views[-1].skill_estimates)
    )


def test_prediction_matches_expected_score_on_bank_form(school):
    assignment, students = create_classroom(school)
    results = StudentResults(
        school, run_attempt(school, assignment, students[0], MIXED_CORRECTNESS)
    )
    model, form = results.model, school.content.get_bank("fractions").forms[0]
    indices = [model.blueprint.index_by_item_id[item_id] for item_id in form.items]
    posterior = compute_history_posterior(model, get_item_scores(results))
    expected = posterior.expected_scores[0, indices].sum()
    prediction = results.predict_paper_score()
    assert prediction.mean == pytest.approx(expected, abs=0.3)
    assert prediction.max_score == sum(model.blueprint.items[index].max_score for index in indices)
    assert prediction.low < expected < prediction.high

    school.corrections.void_responses(results.responses)
    voided_results = StudentResults(school, results.attempt.id)
    assert (
        voided_results.predict_paper_score(),
        PercentileRanker(school).compute_ranks(voided_results),
    ) == (None, [])


def test_refit_and_bank_edit_do_not_change_past_results(school):
    assignment, students = create_classroom(school, student_count=5)
    first_attempt_id, *_ = [
        run_attempt(school, assignment, entry, MIXED_CORRECTNESS[n:] + MIXED_CORRECTNESS[:n])
        for n, entry in enumerate(students)
    ]

    def build_snapshot():
        student_results = StudentResults(school, first_attempt_id)
        class_results = ClassResults(school, assignment.id)
        worked_items = [entry.worked_item for entry in student_results.answered_items]
        student_snapshot = (
            student_results.skill_estimates,
            student_results.estimate_history,
            student_results.predict_paper_score(),
            PercentileRanker(school).compute_ranks(student_results),
            worked_items,
        )
        return (
            student_snapshot,
            class_results.grid.values.tolist(),
            class_results.compute_item_statistics(),
        )

    before = build_snapshot()
    save_perturbed_model(school)
    bank = school.content.get_bank("fractions")
    renamed_skills = tuple(
        skill.model_copy(update={"name": skill.name + "!"}) for skill in bank.skills
    )
    school.content.save_bank(bank.model_copy(update={"skills": renamed_skills}))
    assert create_retest(school, assignment).model_document_id != assignment.model_document_id
    assert build_snapshot() == before


def test_comparison_scores_both_attempts_on_later_model(school):
    assignment, students = create_classroom(school)
    earlier = StudentResults(school, run_attempt(school, assignment, students[0], [False] * 6))
    save_perturbed_model(school)
    later = StudentResults(
        school,
        run_attempt(school, create_retest(school, assignment), students[0], MIXED_CORRECTNESS),
    )
    (comparison,) = later.compare_with_earlier()
    earlier_values = [change.before for change in comparison.skills]
    np.testing.assert_allclose(
        earlier_values, compute_reference_estimates(later.model, get_item_scores(earlier))
    )
    assert not np.allclose(earlier_values, get_values(earlier.skill_estimates), atol=0.001)
    np.testing.assert_allclose(
        [change.after for change in comparison.skills], get_values(later.skill_estimates)
    )
    assert StudentResults(school, earlier.attempt.id).compare_with_earlier() == []


def test_comparison_includes_only_commonly_tested_skills(school):
    assignment, students = create_classroom(school)
    run_attempt(school, assignment, students[0], MIXED_CORRECTNESS)
    skills = school.content.get_bank("fractions").skills[:3]
    subset_assignment = create_retest(
        school, assignment, skills=tuple(skill.id for skill in skills)
    )
    (comparison,) = StudentResults(
        school, run_attempt(school, subset_assignment, students[0], MIXED_CORRECTNESS)
    ).compare_with_earlier()
    assert [change.name for change in comparison.skills] == [skill.name for skill in skills]


def test_paper_attempts_are_compared_only_if_one_model_covers_both(school):
    students = create_class_with_students(school, "2B", ["Ada"])
    save_paper_results(school, [[0, 0, 0, 0, 1, 1, 1, 0]], students, taken_at=1e9)
    save_paper_results(
        school, [[1] * 7 + [0]], students, build_two_skill_model(slip=0.3), "Other", taken_at=1.1e9
    )
    save_paper_results(school, [[1] * 8], students, taken_at=1.2e9)
    results = StudentResults(school, 3)
    (comparison,) = results.compare_with_earlier()
    assert comparison.earlier.attempt.id == 1
    assert [change.verdict for change in comparison.skills] == ["up", "noise"]
    assert comparison.skills[1].before == pytest.approx(compute_mastery_probability([1, 1, 1, 0]))
    assert results.compute_total_score() == (8, 8)
    assert results.predict_paper_score().mean == pytest.approx(
        8 * (0.2 + 0.7 * compute_mastery_probability([1] * 4))
    )


def compute_mid_rank(student_row, peer_rows):
    def compute_score(row):
        return round(compute_mastery_probability(row[:4]) + compute_mastery_probability(row[4:]), 9)

    return np.mean(
        [
            (np.sign(compute_score(student_row) - compute_score(peer_row)) + 1) / 2
            for peer_row in peer_rows
        ]
    )


def test_percentile_ranks_count_each_peer_once_per_group(school):
    rng = np.random.default_rng(3)
    response_matrices = (rng.random((4, 8, 8)) < 0.55).astype(int).tolist()
    names = [f"Student {n}" for n in range(8)]
    for name, school_name, response_matrix in zip(
        "ABC", ("North", "north", "South"), response_matrices, strict=False
    ):
        students = create_class_with_students(school, name, names, school_name)
        save_paper_results(school, response_matrix, students, taken_at=1e9)
        save_paper_results(
            school, np.tril(np.ones((8, 8))) * response_matrix, students, taken_at=1.5e9
        )
    save_paper_results(school, response_matrices[3])
    class_peers, ranker = response_matrices[0][1:], PercentileRanker(school)
    groups = (
        class_peers,
        class_peers + response_matrices[1],
        class_peers + response_matrices[1] + response_matrices[2] + response_matrices[3],
    )
    ranks = ranker.compute_ranks(StudentResults(school, 1))
    assert [(group_rank.group, group_rank.peer_count) for group_rank in ranks] == [
        ("class", 7),
        ("school", 15),
        ("all", 31),
    ]
    assert [group_rank.rank.proportion for group_rank in ranks] == pytest.approx(
        [compute_mid_rank(response_matrices[0][0], peer_rows) for peer_rows in groups]
    )
    assert [
        group_rank.group for group_rank in ranker.compute_ranks(StudentResults(school, 49))
    ] == ["all"]

    for attempt_id in range(2, 9):
        school.corrections.override_scores(school.attempts.get_responses(attempt_id), 1)
    assert ranker.compute_ranks(StudentResults(school, 1))[0].rank.proportion == 0


def test_percentile_rank_samples_large_group(school, monkeypatch):
    monkeypatch.setattr(percentile_ranks, "MAX_PEER_SAMPLE_SIZE", 400)
    response_matrix = (np.random.default_rng(0).random((1201, 8)) < 0.55).astype(int).tolist()
    save_paper_results(school, response_matrix)
    (group_rank,) = PercentileRanker(school).compute_ranks(StudentResults(school, 1))
    assert group_rank.peer_count == 1200
    assert group_rank.rank.proportion == pytest.approx(
        compute_mid_rank(response_matrix[0], response_matrix[1:]), abs=0.06
    )


def test_peers_include_other_models_but_exclude_unfinished_and_subset_attempts(school):
    assignment, students = create_classroom(school, student_count=7)
    best_attempt_id = run_attempt(school, assignment, students[0], [True] * 6)
    unfinished_attempt_id = run_attempt(school, assignment, students[1], [False] * 2)
    school.proctor.switch_config(assignment.id, model_choice=ModelChoice("b3"))
    for student in students[2:6]:
        run_attempt(school, assignment, student, [False] * 6)
    skills = tuple(skill.id for skill in school.content.get_bank("fractions").skills[:3])
    run_attempt(school, create_retest(school, assignment, skills=skills), students[6], [False] * 6)
    ranks = PercentileRanker(school).compute_ranks(StudentResults(school, best_attempt_id))
    assert [(group_rank.peer_count, group_rank.rank.proportion) for group_rank in ranks] == [
        (4, 1)
    ] * 3
    assert (
        PercentileRanker(school).compute_ranks(StudentResults(school, unfinished_attempt_id)) == []
    )
