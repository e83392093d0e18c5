import numpy as np
import pytest

from cat_desktop.common.progress import CancelledError
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.services.content_repository import ModelChoice
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.student_results import StudentResults
from tests.support.classroom import (
    answer_all_items,
    answer_item,
    create_classroom,
    get_current_instance,
    start_session,
)
from tests.support.completed_assignment import (
    assign_items,
    create_class_with_students,
    find_text_input_item_ids,
    run_attempt,
    save_paper_results,
    submit_text,
)
from tests.support.report_oracles import compute_mastery_probability, compute_reference_estimates

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]


def test_grid_includes_all_students_and_lesson_groups_only_finished_ones(school):
    assignment, students = create_classroom(school, length=12)
    attempts = [
        run_attempt(school, assignment, student, [False] * count)
        for student, count in zip(students, (12, 11), strict=False)
    ]
    for attempt_id in attempts:  # Instant failures would be flagged, and get no lesson group.
        for response in school.attempts.get_responses(attempt_id):
            school.database.update(response, duration_seconds=30)
    results = ClassResults(school, assignment.id)
    model = school.content.load_model(assignment.model_document_id)
    assert [entry.status for entry in results.participants] == ["finished", "answering", "missing"]
    for row, attempt_id in enumerate(attempts):
        item_scores = [
            (entry.item_id, entry.score) for entry in school.attempts.get_responses(attempt_id)
        ]
        np.testing.assert_allclose(
            results.grid.values[row], compute_reference_estimates(model, item_scores)
        )
    assert np.isnan(results.grid.values[2]).all()
    assert {row for group in results.lesson_groups for rows in group[1:] for row in rows} == {0}


def test_grid_keeps_each_estimate_meaning_after_model_switch(school):
    assignment, students = create_classroom(school)
    run_attempt(school, assignment, students[0], [True] * 6)
    school.proctor.switch_config(assignment.id, model_choice=ModelChoice("b3"))
    run_attempt(school, assignment, students[1], [True] * 6)
    results = ClassResults(school, assignment.id)
    assert results.grid.get_estimate_kinds(0) == ["mastery", "expected-score"]
    assert sum(item.response_count for item in results.compute_item_statistics()) == 12


def test_item_statistics_and_exposure_match_direct_counts(school):
    assignment, students = create_classroom(school, student_count=5)
    attempt_ids = [
        run_attempt(school, assignment, row, [row.id % 2, True, False] * 2) for row in students[:4]
    ]
    other_classroom = create_classroom(school, class_name="2C")
    other_attempt_id = run_attempt(
        school, other_classroom.assignment, other_classroom.students[0], [True] * 6
    )
    class_responses = [
        row for attempt_id in attempt_ids for row in school.attempts.get_responses(attempt_id)
    ]
    all_responses = class_responses + school.attempts.get_responses(other_attempt_id)
    statistics = ClassResults(school, assignment.id).compute_item_statistics()
    assert {item.id for item in statistics} == {row.item_id for row in class_responses}
    for item in statistics:
        proportions = [
            row.score / row.max_score for row in class_responses if row.item_id == item.id
        ]
        assert (item.response_count, item.presented_count, item.dont_know_count) == (
            *[len(proportions)] * 2,
            proportions.count(0),
        )
        assert item.observed_mean == pytest.approx(np.mean(proportions))
        assert item.bank_exposure == pytest.approx(
            [response.item_id for response in all_responses].count(item.id) / 5
        )


def test_paper_assignment_supports_results_and_corrections(school):
    response_matrix = [
        [1, 1, 1, 1, 0, 0, 0, 0],
        [0, 1, 1, np.nan, 0, 0, 0, 1],
        [0, 0, 0, 0, 1, 1, 1, 1],
    ]
    assignment = save_paper_results(school, response_matrix)
    results = ClassResults(school, assignment.id)
    assert [(group.skill_index, group.teach_rows.tolist()) for group in results.lesson_groups] == [
        (1, [0, 1]),
        (0, [2]),
    ]
    assert [item.response_count for item in results.compute_item_statistics()] == [
        3,
        3,
        3,
        2,
        3,
        3,
        3,
        3,
    ]
    incorrect_response = school.attempts.get_responses(2)[0]
    school.corrections.override_scores(school.corrections.find_same_answer(incorrect_response), 1)
    school.corrections.void_item(assignment.id, "Q2")
    results = ClassResults(school, assignment.id)
    assert results.grid.values[:, 0] == pytest.approx(
        list(map(compute_mastery_probability, ([1] * 3, [1] * 2, [1, 0, 0])))
    )
    assert "Q2" not in results.get_scores_by_item()
    assert results.get_scores_by_item()["Q1"].tolist() == [1, 1, 1]
    assert StudentResults(school, 2).compute_original_estimates()[0].value == pytest.approx(
        compute_mastery_probability([0, 1, 1])
    )


@pytest.fixture
def single_item_classroom(school):
    """Ada and Bo enter the same text, Cy enters it for another instance, and Di does not know."""
    students = create_class_with_students(school, "2B", NAMES)
    assignment = assign_items(school, students, *find_text_input_item_ids(school, 1))
    for student, seed, text in zip(
        students, (1, 1, 2), ("991/997", " 991 / 997", "991/997"), strict=False
    ):
        submit_text(start_session(school, assignment, student, seed), text)
    run_attempt(school, assignment, students[3], [False], seed=1)
    return assignment, students


def test_override_applies_to_same_answer_on_same_instance(school, single_item_classroom):
    assignment, _ = single_item_classroom
    before = ClassResults(school, assignment.id)
    assert [
        (entry.description.values, list(entry.cases)) for entry in before.find_common_errors()
    ] == [
        ({"answer": "991/997"}, [1, 2]),
        ({"answer": "991/997"}, [3]),
    ]
    (response,) = school.attempts.get_responses(1)
    school.corrections.apply_correction(
        school.corrections.find_same_answer(response), 1, is_voided=False
    )
    after = ClassResults(school, assignment.id)
    assert [(entry.score, entry.effective_score) for entry in after.presented_responses] == [
        (0, 1),
        (0, 1),
        (0, 0),
        (0, 0),
    ]
    expected_estimates = compute_reference_estimates(
        school.content.load_model(assignment.model_document_id), [(response.item_id, 1)]
    )
    np.testing.assert_allclose(
        after.grid.values[:4], [expected_estimates, expected_estimates, *before.grid.values[2:4]]
    )
    assert [list(entry.cases) for entry in after.find_common_errors()] == [[3]]


def test_find_same_answer_preserves_space_in_mixed_number(school):
    students = create_class_with_students(school, "2B", NAMES[:2])
    assignment = assign_items(school, students, *find_text_input_item_ids(school, 1))
    for student, text in zip(students, ("91 1/2", "911/2"), strict=True):
        submit_text(start_session(school, assignment, student, 1), text)
    assert len(school.corrections.find_same_answer(school.attempts.get_responses(1)[0])) == 1


def test_distractor_responses_are_grouped_across_instances(school, single_item_classroom):
    assignment, students = single_item_classroom
    for student, seed in zip(students[4:], (1, 2), strict=True):
        session = start_session(school, assignment, student, seed)
        instance = get_current_instance(session)
        session.submit_answer(
            0, Answer(parts=(instance.key_to_answer(0, instance.keys[0].distractors[0]),))
        )
    (misconception,) = StudentResults(school, 5).answered_items[0].misconceptions
    attempt_ids_by_text = {
        str(entry.description): list(entry.cases)
        for entry in ClassResults(school, assignment.id).find_common_errors()
    }
    assert attempt_ids_by_text[to_plain_text(misconception)] == [5, 6]
    matches = school.corrections.find_same_distractor(school.attempts.get_responses(5)[0])
    assert [entry.attempt_id for entry in matches] == [5, 6]


def test_cancelled_correction_rolls_back_and_can_be_retried(school, single_item_classroom):
    def cancel_midway(fraction):
        if fraction:
            raise CancelledError

    responses = school.corrections.find_same_item(school.attempts.get_responses(1)[0])
    with pytest.raises(CancelledError):
        school.corrections.override_scores(responses, 1, cancel_midway)
    assert (school.attempts.get_responses(1)[0].override_score, school.attempts.get_events(1)) == (
        None,
        [],
    )
    school.corrections.override_scores(responses, 1)
    assert school.attempts.get_responses(1)[0].override_score == 1


def test_void_item_applies_to_pending_responses_and_later_attempts(school):
    students = create_class_with_students(school, "2B", NAMES[:4])
    assignment = assign_items(school, students, *find_text_input_item_ids(school, 2))
    run_attempt(school, assignment, students[0], [True, True], seed=1)
    running_session = start_session(school, assignment, students[1], 1)
    voided_id = school.attempts.get_responses(running_session.attempt_id)[0].item_id
    school.corrections.void_item(assignment.id, voided_id)
    answer_item(running_session), answer_item(running_session)
    answer_all_items(start_session(school, assignment, students[2]))

    def get_credited_item_ids(attempt_id):
        return {
            response.item_id
            for response in school.attempts.get_responses(attempt_id)
            if response.effective_score
        }

    assert (
        get_credited_item_ids(1)
        == get_credited_item_ids(2)
        == get_credited_item_ids(3)
        == set(find_text_input_item_ids(school, 2)) - {voided_id}
    )
    assert len(school.attempts.get_responses(3)) == 1
    school.corrections.void_item(assignment.id, voided_id, is_voided=False)
    answer_all_items(start_session(school, assignment, students[3]))
    assert [voided_id in get_credited_item_ids(attempt_id) for attempt_id in (1, 2, 3, 4)] == [
        True,
        True,
        False,
        True,
    ]
