"""Corrections hold for a whole assignment, and only finished answers are evidence."""

import pytest

from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.services.accepted_answers import build_bank_accepting_answer
from cat_desktop.services.results.class_results import ClassResults
from tests.support.classroom import create_classroom, start_session
from tests.support.offline_class import OfflineClass

pytestmark = pytest.mark.recovery

FIXED_ITEM = (
    "{id: sum, skills: [s], text: What is a square also called, kind: word, answer: rhombus}"
)
NUMBER_ITEM = "{id: sum, skills: [s], text: Add 100 and 25., answer: '125'}"
TEMPLATE_ITEM = "{id: sum, skills: [s], numbers: {a: 2..90}, text: 'Double {{a}}.', answer: 2*a}"


@pytest.fixture
def save_bank(school, tmp_path_factory):
    def save(item):
        directory = tmp_path_factory.mktemp("bank")
        manifest = "{format: 1, id: own, title: Own, skills: [{id: s, name: Skill}]}"
        (directory / "bank.yaml").write_text(manifest)
        (directory / "items.yaml").write_text(f"- {item}")
        school.content.save_bank(load_bank(directory))

    return save


def create_answer(text):
    return Answer(parts=(PartAnswer(text=text),))


def submit_text(school, assignment, student, text):
    session = start_session(school, assignment, student)
    session.submit_answer(0, create_answer(text))
    return school.attempts.get_responses(session.attempt_id)[0]


def test_correction_applies_to_later_answers_until_it_is_undone(school, save_bank):
    save_bank(NUMBER_ITEM)
    assignment, students = create_classroom(school, 4, length=1, bank_id="own")
    first = submit_text(school, assignment, students[0], "124")
    school.corrections.apply_correction([first], 1, False, scope="answer")
    same, other = (
        submit_text(school, assignment, *pair)
        for pair in zip(students[1:3], (" 124", "7"), strict=True)
    )
    assert (same.score, same.effective_score, other.effective_score) == (0, 1, 0)
    attempts = [school.attempts.get_attempt(response.attempt_id) for response in (first, same)]
    assert attempts[0].skill_estimates == attempts[1].skill_estimates
    school.corrections.apply_correction([first, same], None, False, scope="answer")
    assert submit_text(school, assignment, students[3], "124").effective_score == 0


@pytest.mark.parametrize(("score", "is_voided"), [(1, False), (None, True)])
def test_correction_applies_to_imported_answers(school, save_bank, tmp_path, score, is_voided):
    save_bank(NUMBER_ITEM)
    offline_class = OfflineClass(school, tmp_path, length=1, bank_id="own")
    offline_class.log_in_student(1).submit_answer(0, create_answer("124"))
    first = submit_text(school, offline_class.assignment, offline_class.students[0], "124")
    school.corrections.apply_correction([first], score, is_voided, scope="answer")
    assert offline_class.import_statuses() == ["added"]
    assert offline_class.get_responses(1)[0].effective_score == score


def test_accepted_answer_is_added_to_the_item(school, save_bank):
    save_bank(FIXED_ITEM)
    assignment, (student,) = create_classroom(school, 1, length=1, bank_id="own")
    bank = build_bank_accepting_answer(school, submit_text(school, assignment, student, "kite"))
    instance = generate_item(bank, "sum", 0)
    scores = [score_item(instance, create_answer(text)).score for text in ("kite", "rhombus", "x")]
    assert scores == [1, 1, 0]


def test_answer_to_particular_numbers_is_not_offered_as_a_key(school, save_bank):
    save_bank(TEMPLATE_ITEM)
    assignment, (student,) = create_classroom(school, 1, length=1, bank_id="own")
    assert (
        build_bank_accepting_answer(school, submit_text(school, assignment, student, "1")) is None
    )


@pytest.mark.parametrize(("draft", "expected_score"), [("12", None), ("125", 1)])
def test_end_for_all_counts_only_a_correct_draft(school, save_bank, draft, expected_score):
    save_bank(NUMBER_ITEM)
    assignment, (student,) = create_classroom(school, 1, length=1, bank_id="own")
    session = start_session(school, assignment, student)
    session.save_draft(0, create_answer(draft))
    school.proctor.end_attempts(assignment.id)
    (response,) = school.attempts.get_responses(session.attempt_id)
    assert (response.score, draft in response.answer) == (expected_score, True)


@pytest.mark.parametrize(("score", "equivalent_text"), [(0.9, "125"), (0.1, "7")])
def test_override_is_evidence_of_the_nearest_category(school, save_bank, score, equivalent_text):
    save_bank(NUMBER_ITEM)
    assignment, students = create_classroom(school, 2, length=1, bank_id="own")
    school.corrections.override_scores([submit_text(school, assignment, students[0], "9")], score)
    submit_text(school, assignment, students[1], equivalent_text)
    results = ClassResults(school, assignment.id)
    assert results.grid.values[0] == pytest.approx(results.grid.values[1])
    assert results.get_scores_by_item()["sum"][0] == score
    items = school.content.get_bank("own").build_blueprint().items
    pooled = school.papers.load_scores("own", items, "adaptive").response_matrix
    assert pooled.tolist() == [[round(score)]] * 2
