"""Plans, worksheets, starters, retests and copies, and the secrecy of an open test's keys."""

import time

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.follow_up.planning import FollowUpPlanner
from cat_desktop.services.follow_up.setting import (
    create_practice,
    create_retest,
    list_retest_groups,
    select_retest_skills,
)
from cat_desktop.services.follow_up.starter import build_starter
from cat_desktop.services.follow_up.topic_matching import match_topics
from cat_desktop.services.follow_up.worksheets import build_worksheet
from cat_desktop.services.privacy.erasure import erase_students
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.markbook import Markbook
from tests.support.classroom import (
    answer_item,
    create_classroom,
    get_current_instance,
    start_session,
)
from tests.support.follow_up import create_planner, take_test
from tests.support.topic_papers import save_topic_paper

WEAK_AREA = [2] * 6 + [0] * 6


def create_paper_planner(school, score_rows, age_days=0):
    """Return a planner that maps Ratio and Area to two fraction skills, and the students."""
    class_id = school.classes.create_class("9A").id
    students = school.classes.add_students(
        class_id, [(f"S{n}", "") for n in range(len(score_rows))]
    )
    paper = save_topic_paper(school, "Paper", score_rows, students, time.time() - age_days * 86400)
    skill_by_topic = {"Ratio": "reduce_answer", "Area": "borrow_whole"}
    bank = school.content.get_bank("fractions")
    return FollowUpPlanner(ClassResults(school, paper.id), bank, skill_by_topic), students


def test_topics_match_skills_by_name():
    names = {"a": "BORROWING a Whole", "b": "common denominator", "c": "Pythagoras", "d": ""}
    expected = {"a": "borrow_whole", "b": "common_denominator"}
    assert match_topics(names, load_bank("fractions")) == expected


@pytest.mark.parametrize(("age_days", "expected"), [(6, ()), (8, ("reduce_answer",))])
def test_mastered_skill_returns_after_a_gap(school, age_days, expected):
    planner, (student,) = create_paper_planner(school, [WEAK_AREA], age_days)
    (planned,) = planner.plan_students()
    assert planned.plan.focus_skills == ("borrow_whole",)
    assert planned.plan.review_skills == expected
    # With high abilities, no mastered skill is needed to keep up the rate of success.
    plan = planned.plan.model_copy(update={"abilities": dict.fromkeys(planned.plan.abilities, 3)})
    (practice,) = create_practice(planner, [planned._replace(plan=plan)], "Practice")
    session = start_session(school, practice, student)
    practice_view = [answer_item(session) for _ in range(4)][-1].practice
    is_reviewed = (practice_view.reason, practice_view.skill_name) == ("review", "Lowest terms")
    assert is_reviewed == bool(expected)


def test_retest_goes_to_one_lesson_group_only(school):
    planner, students = create_paper_planner(school, [WEAK_AREA, [2] * 12, WEAK_AREA])
    (group,) = list_retest_groups(planner)
    assert group == ("borrow_whole", "Area", [students[0].id, students[2].id])
    (retest,) = create_retest(planner, group, "Retest")
    assert [row.name for row in school.assignments.get_participants(retest)] == ["S0", "S2"]
    with pytest.raises(UserError, match="other students"):
        start_session(school, retest, students[1])
    item_id = get_current_instance(start_session(school, retest, students[0])).item_id
    assert "borrow_whole" in planner.bank.get_item(item_id).skills
    summary = school.assignments.list_summaries()[0]
    assert (summary.class_size, summary.started_count, summary.absent_count) == (2, 1, 1)


def test_retest_shares_a_markbook_column_with_its_topic(school):
    planner, (student,) = create_paper_planner(school, [WEAK_AREA], age_days=1)
    (retest,) = create_retest(planner, *list_retest_groups(planner), "Retest")
    take_test(school, retest, student)
    markbook = Markbook(school)
    history = markbook.get_history(0, markbook.skill_names.index("Area"))
    assert [(row.assignment.title, row.estimate.verdict) for row in history] == [
        ("Retest", "mastered"),
        ("Paper", "not-yet"),
    ]
    assert "Borrowing a whole" not in markbook.skill_names


@pytest.mark.parametrize("bank_id", ["algebra", "fractions", "functions"])
def test_retest_of_any_skill_has_enough_items(bank_id):
    bank = load_bank(bank_id)
    for skill in bank.skills:
        skills = set(select_retest_skills(bank, skill.id))
        assert (
            sum(skill.id in item.skills and skills >= set(item.skills) for item in bank.items) >= 5
        )


def test_copy_reaches_a_whole_class_and_chosen_students_of_another(school):
    original, students = create_classroom(school, length=5, time_limit_minutes=20)
    _, others = create_classroom(school, class_name="3C")
    student_ids = [student.id for student in (*students, others[1])]
    copies = school.assignments.copy_assignment(original.id, "Again", student_ids)
    school.classes.add_students(original.class_id, [("Newcomer", "")])
    sizes = {row.class_id: len(school.assignments.list_recipients(row.id)) for row in copies}
    assert sizes == {original.class_id: 4, others[0].class_id: 1}
    for copy in copies:
        max_length = school.content.load_config(copy.config_document_id).max_length
        assert (copy.title, copy.time_limit_minutes, max_length) == ("Again", 20, 5)
    erase_students(school, [others[1].id])
    assert sorted(len(school.assignments.list_recipients(row.id)) for row in copies) == [0, 4]


def test_fixed_keys_are_withheld_while_any_class_has_the_test_open(school):
    planner, _ = create_paper_planner(school, [WEAK_AREA])
    bank, guard = planner.bank, school.attempts.practice.key_guard
    varied_item = next(item for item in bank.items if "borrow_whole" in item.skills)
    fixed_item = type(varied_item).model_validate(
        {
            "id": "fixed",
            "skills": ["borrow_whole"],
            "text": "Work out $3 - 1$.",
            "parts": [{"answer": "2"}],
        }
    )
    bank = bank.replace(items=(*bank.items, fixed_item))
    school.content.save_bank(bank)
    planner = FollowUpPlanner(planner.results, bank, planner.skill_by_topic)
    test, (student, *_) = create_classroom(school, class_name="Other")
    instance = generate_item(bank, "fixed", 0)
    assert guard.is_instance_withheld(bank, instance)
    assert not guard.is_item_withheld(bank, varied_item)
    practice = school.attempts.practice
    assert practice.generate_instance(bank, ["fixed"], [0], "point", []) is None
    session = start_session(school, test, student)
    assert guard.is_instance_withheld(bank, get_current_instance(session))
    school.assignments.set_open(test.id, False)
    assert guard.is_instance_withheld(bank, instance)
    session.finish()
    assert practice.generate_instance(bank, ["fixed"], [0], "point", []) == instance


def test_worksheets_are_personal_and_can_be_reprinted(school):
    planner, _ = create_paper_planner(school, [WEAK_AREA, WEAK_AREA, [0] * 6 + [2] * 6])
    students = planner.plan_students()
    first, second, third = (build_worksheet(planner, student) for student in students)
    assert build_worksheet(planner, students[0]) == first
    assert first.instances != second.instances
    assert "Borrowing a whole" in first.skill_names
    assert "Lowest terms" in third.skill_names
    assert len({instance.presentation for instance in first.instances}) == 6


def test_starter_opens_with_the_commonest_wrong_answer(school):
    bank = school.content.get_bank("fractions")
    item = next(item for item in bank.items if item.skills == ("subtract_numerators",))
    excluded_ids = tuple(other.id for other in bank.items if other is not item)
    config = AdaptiveConfig(
        stopping_rule="length", max_length=1, excluded_items=excluded_ids, skills=item.skills
    )
    test, students = create_classroom(school, adaptive_config=config)
    for student in students:
        session = start_session(school, test, student)
        instance = get_current_instance(session)
        key = instance.keys[0].distractors[0]
        session.submit_answer(0, Answer(parts=(instance.key_to_answer(0, key),)))
    slide = build_starter(create_planner(school, test))[0]
    assert (slide.student_count, slide.item.misconceptions) == (3, (key.misconception,))
    assert not slide.item.is_correct
