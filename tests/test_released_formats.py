"""Files that a released version stored must open with the same values."""

from collections import Counter

import pytest

from cat_desktop.delivery.offline.offline_session import PackageFile
from cat_desktop.delivery.offline.result_importer import import_results
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.psychometrics.models.serialization import model_from_json
from cat_desktop.services.local_session import log_in_student
from cat_desktop.services.passwords import AuthenticationError
from cat_desktop.services.school import School
from cat_desktop.services.share_package import import_share_package, read_share_package
from cat_desktop.storage.rows import Assignment, Attempt, Student
from tests.support.released_files import (
    RELEASED_DIRECTORY,
    RELEASED_PASSWORD,
    copy_released_files,
    read_released_csv,
)

MODEL_IDS = ("recommended", "dina", "b3")


@pytest.fixture
def released_directory(tmp_path):
    return copy_released_files(tmp_path)


@pytest.fixture
def released_school(released_directory):
    school = School(released_directory / "records.sqlite")
    yield school
    school.close()


def iter_attempts(school):
    for attempt in school.database.find(Attempt):
        assignment = school.database.get(Assignment, attempt.assignment_id)
        yield assignment, school.database.get(Student, attempt.student_id), attempt


def get_item_versions(blueprint):
    return {item.id: item.version for item in blueprint.items}


def test_database_keeps_the_password_and_pins(released_school):
    released_school.authentication.verify_password(RELEASED_PASSWORD)
    with pytest.raises(AuthenticationError):
        released_school.authentication.verify_password("another password")
    ids = {student.name: student.id for student in released_school.database.find(Student)}
    rows = read_released_csv("pins.csv")
    assert len(rows) == len(ids)
    for row in rows:
        released_school.authentication.verify_pin(ids[row["student"]], row["pin"])


def test_database_keeps_every_corrected_score(released_school):
    actual = Counter(
        (assignment.title, student.name, response.item_id, response.effective_score)
        for assignment, student, attempt in iter_attempts(released_school)
        for response in released_school.attempts.get_responses(attempt.id)
        if response.score is not None
    )
    expected = Counter(
        (row["test"], row["student"], row["item"], None if is_voided else float(row["points"]))
        for row in read_released_csv("expected-responses.csv")
        for is_voided in [row["voided"] == "1"]
    )
    assert actual == expected


@pytest.mark.parametrize("is_recomputed", [False, True])
def test_database_keeps_every_skill_estimate(released_school, is_recomputed):
    actual = {}
    for assignment, student, attempt in iter_attempts(released_school):
        if is_recomputed:
            released_school.skill_estimates.update_estimates(attempt)
        for skill, estimate in released_school.skill_estimates.get_estimates(
            assignment, attempt
        ).items():
            actual[assignment.title, student.name, skill] = estimate.value
    expected = {
        (row["test"], row["student"], row["skill"]): float(row["value"])
        for row in read_released_csv("expected-skills.csv")
    }
    assert actual == pytest.approx(expected, abs=1e-6)


def test_unfinished_attempts_resume_on_the_same_item(released_school):
    unfinished = [row for row in iter_attempts(released_school) if row[2].status != "finished"]
    assert len(unfinished) == 6
    drafts = []
    for assignment, student, attempt in unfinished:
        response = released_school.attempts.get_responses(attempt.id)[-1]
        session = log_in_student(released_school, assignment.id, student.id, student.pin)
        view = session.get_view()
        assert view.position == response.position
        assert view.item == released_school.attempts.load_item_instance(response).presentation
        drafts += [view.draft.parts[0].text] if view.draft else []
        assert (
            session.submit_answer(view.position, Answer(is_dont_know=True)).position
            == view.position + 1
        )
    assert drafts == ["3/"] * 3


def test_offline_results_import(released_school, released_directory):
    known_ids = {attempt.id for attempt in released_school.database.find(Attempt)}
    import_results(released_school, released_directory / "usb")
    imported = [row[2] for row in iter_attempts(released_school) if row[2].id not in known_ids]
    assert [attempt.status for attempt in imported] == ["finished"] * 3
    assert all(attempt.position > 0 for attempt in imported)


def test_offline_package_starts_a_session(released_school, released_directory):
    package = PackageFile(next((released_directory / "usb").glob("*.cattest")))
    student = released_school.database.get(Student, package.package.students[-1].id)
    view = package.log_in(student.id, student.pin).get_view()
    assert (view.student_name, view.status) == (student.name, "answering")


@pytest.mark.parametrize("model_id", MODEL_IDS)
def test_model_file_keeps_its_skill_estimates(run_cli, model_id):
    output = run_cli(
        "diagnose", RELEASED_DIRECTORY / f"{model_id}.json", RELEASED_DIRECTORY / "scores.csv"
    )
    estimates = {student["id"]: student["skills"] for student in output["students"]}
    rows = read_released_csv(f"expected-{model_id}.csv")
    assert {row["id"] for row in rows} == set(estimates)
    for row in rows:
        assert estimates[row["id"]][row["skill"]] == pytest.approx(float(row["value"]), abs=1e-6)


@pytest.mark.parametrize("model_id", MODEL_IDS)
def test_bank_keeps_the_item_versions_that_models_name(model_id):
    model = model_from_json((RELEASED_DIRECTORY / f"{model_id}.json").read_text("utf-8"))
    bank = load_bank(RELEASED_DIRECTORY / "own-algebra")
    assert (
        get_item_versions(model.blueprint).items()
        <= get_item_versions(bank.build_blueprint()).items()
    )


def test_bank_passes_validation(run_cli):
    assert run_cli("bank", "check", RELEASED_DIRECTORY / "own-algebra")["faults"] == []


def test_share_imports_its_bank_model_and_scores(school):
    share = read_share_package(RELEASED_DIRECTORY / "own-algebra.catshare")
    bank_id, new_count, _ = import_share_package(school, share, "keep-both")
    expected_versions = get_item_versions(
        load_bank(RELEASED_DIRECTORY / "own-algebra").build_blueprint()
    )
    assert (
        get_item_versions(school.content.get_bank(bank_id).build_blueprint()) == expected_versions
    )
    assert len(school.content.list_saved_models(bank_id)) == 1
    assert new_count == len(school.database.find(Attempt)) == len(share.scores) > 0


@pytest.mark.parametrize("bank_id", ["algebra", "fractions", "functions"])
def test_shipped_items_keep_their_versions(bank_id):
    rows = read_released_csv("shipped-item-versions.csv")
    expected = {row["item"]: row["version"] for row in rows if row["bank"] == bank_id}
    assert get_item_versions(load_bank(bank_id).build_blueprint()) == expected
