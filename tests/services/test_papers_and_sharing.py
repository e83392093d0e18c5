import json
from dataclasses import replace

import numpy as np
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.services.content_repository import ModelChoice
from cat_desktop.services.paper_results import PaperResults
from cat_desktop.services.school import School
from cat_desktop.services.share_package import (
    has_bank_conflict,
    import_share_package,
    read_share_package,
    write_share_package,
)
from tests.support.classroom import answer_all_items, create_classroom, start_session


@pytest.fixture
def paper_results(school):
    bank = school.content.get_bank("fractions")
    model = school.content.bind_model(ModelChoice(), bank)
    response_matrix = np.full((2, len(bank.items)), np.nan)
    response_matrix[:, :4] = [[item.max_score for item in bank.items[:4]], [0] * 4]
    return PaperResults(
        "Paper", bank, model, "", response_matrix, ["Ada Row", "Bo Row"], [None, None]
    )


def test_saving_same_scores_again_keeps_estimates_and_links_students(school, paper_results):
    _, (student, *_) = create_classroom(school)
    first = school.papers.save_results(paper_results)
    original_estimates = school.assignments.get_roster(first.id)[0].attempt.skill_estimates
    other_model = school.content.bind_model(ModelChoice("b3"), paper_results.bank)
    second = school.papers.save_results(
        replace(paper_results, model=other_model, student_ids=[student.id, None])
    )
    entry = school.assignments.get_roster(second.id)[0]
    assert (second.id, entry.name, entry.attempt.skill_estimates) == (
        first.id,
        student.name,
        original_estimates,
    )
    stored = school.papers.load_scores("fractions", paper_results.model.blueprint.items, "paper")
    np.testing.assert_array_equal(stored.response_matrix, paper_results.response_matrix)


def test_load_scores_excludes_other_item_versions(school, paper_results):
    school.papers.save_results(paper_results)
    first, second = paper_results.model.blueprint.items[:2]
    stored = school.papers.load_scores("fractions", [replace(first, version="x"), second], "paper")
    np.testing.assert_array_equal(stored.response_matrix, [[np.nan, second.max_score], [np.nan, 0]])
    count_attempts = school.papers.count_attempts
    assert [count_attempts("fractions", [first], kind) for kind in ("paper", "adaptive")] == [2, 0]
    assert count_attempts("fractions", [replace(first, version="x")], "paper") == 0


@pytest.mark.recovery
def test_shared_scores_are_anonymized_and_deduplicated_on_round_trip(
    school, paper_results, tmp_path
):
    assignment, students = create_classroom(school, length=2)
    answer_all_items(start_session(school, assignment, students[0]))
    school.papers.save_results(paper_results)
    saved_model = school.content.save_model("fractions", "Autumn", paper_results.model, {})
    outgoing_path, returned_path = tmp_path / "out.catshare", tmp_path / "back.catshare"
    write_share_package(school, outgoing_path, "fractions", saved_model, include_scores=True)
    assert not any(
        name in outgoing_path.read_text("utf-8") for name in ("Ada Row", "Student 0", '"2B"')
    )

    other_school = School()
    assert import_share_package(other_school, read_share_package(outgoing_path), "keep-ours")[
        1:
    ] == (3, 0)
    assert import_share_package(other_school, read_share_package(outgoing_path), "keep-ours")[
        1:
    ] == (0, 3)
    assert [model.name for model in other_school.content.list_saved_models("fractions")] == [
        paper_results.bank.title
    ]
    assert "Autumn" not in outgoing_path.read_text("utf-8")
    write_share_package(other_school, returned_path, "fractions", None, include_scores=True)
    assert import_share_package(school, read_share_package(returned_path), "keep-ours")[1:] == (
        0,
        3,
    )


def test_keep_both_imports_conflicting_bank_under_new_id(school, tmp_path):
    local_bank, other_school = school.content.get_bank("fractions"), School()
    other_school.content.save_bank(local_bank.replace(description="Theirs"))
    write_share_package(other_school, tmp_path / "file", "fractions", None, include_scores=False)
    package = read_share_package(tmp_path / "file")
    assert has_bank_conflict(school, package)
    assert [import_share_package(school, package, "keep-both").bank_id for _ in "ab"] == [
        "fractions-2"
    ] * 2
    assert school.content.get_bank("fractions") == local_bank
    assert school.content.get_bank("fractions-2").description == "Theirs"


@pytest.mark.parametrize(
    ("content", "expected_text"),
    [(b"\xff\x00", "damaged"), (b'{"format": "cat-desktop-share", "version": 2}', "newer")],
)
def test_invalid_share_package_error_names_the_file(tmp_path, content, expected_text):
    (tmp_path / "theirs").write_bytes(content)
    with pytest.raises(UserError, match=f"theirs .*{expected_text}"):
        read_share_package(tmp_path / "theirs")


def test_share_package_version_defaults_to_1_and_must_be_positive(school, tmp_path):
    path = tmp_path / "bank.catshare"
    write_share_package(school, path, "fractions", None, include_scores=False)
    content = json.loads(path.read_bytes())
    assert content.pop("version") == 1
    path.write_text(json.dumps(content))
    assert read_share_package(path).bank.id == "fractions"
    path.write_text(json.dumps(content | {"version": 0}))
    with pytest.raises(UserError, match="damaged"):
        read_share_package(path)
