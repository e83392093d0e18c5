"""Session views as the page shows them. web/src/protocol.ts defines the keys."""

import hashlib

from cat_desktop.delivery.web.item_models import Json, render_item
from cat_desktop.delivery.web.markup import Node, render_text
from cat_desktop.services.session import PracticeView, SessionView, SkillEstimate, WorkedItem
from cat_desktop.services.wording import estimates, outcomes, practice, warm_up
from cat_desktop.services.wording.answer_instructions import format_item_details
from cat_desktop.services.wording.answer_review import Objection
from cat_desktop.services.wording.localization import override_decimal_separator, tr


def compute_item_id(view: SessionView) -> str:
    """Return a hash of the position and the presentation of the current item, or ""."""
    if view.item is None:
        return ""
    return hashlib.sha256(f"{view.position}{view.item.model_dump_json()}".encode()).hexdigest()[:16]


def render_view(view: SessionView) -> Json:
    """Return `view`, worded and typeset."""
    with override_decimal_separator(view.decimal_separator):
        return {
            "status": view.status,
            "studentName": view.student_name,
            "title": view.title,
            "position": view.position,
            "maxLength": view.max_length,
            "progress": outcomes.format_progress(view),
            "heading": tr("Question {number}", number=view.position + 1),
            "details": format_item_details(view.item) if view.item else "",
            "item": render_item(view.item) if view.item else None,
            "itemId": compute_item_id(view),
            "draft": view.draft.model_dump() if view.draft else None,
            "remainingSeconds": view.remaining_seconds,
            "bars": list(map(_render_bar, view.skill_estimates)),
            "barsMeaning": estimates.format_meanings(view.skill_estimates),
            **(_render_practice(view, view.practice) if view.practice else _render_test(view)),
        }


def _render_test(view: SessionView) -> Json:
    return {
        "summary": outcomes.summarize_ending(view) if view.status == "finished" else "",
        "solutions": [_render_solution(*entry) for entry in enumerate(view.worked_items)],
        "pause": outcomes.get_pause_texts(),
        "finish": outcomes.get_finish_texts(),
        "practice": None,
    }


def _render_practice(view: SessionView, practice_view: PracticeView) -> Json:
    is_finished, feedback = view.status == "finished", None
    if view.worked_items:
        outcome, severity = practice.describe_feedback(view.worked_items[-1])
        feedback = _render_solution(view.position - 1, view.worked_items[-1])
        feedback |= {"outcome": outcome, "severity": severity}
    is_hint_open = practice.is_hint_expanded(practice_view) and bool(practice_view.hint)
    return {
        "summary": practice.summarize_practice(view) if is_finished else "",
        "solutions": [
            _render_solution(*entry) for entry in enumerate(view.worked_items) if is_finished
        ],
        "pause": practice.describe_pause(practice_view),
        "finish": practice.get_finish_texts(),
        "practice": {
            "purpose": practice.describe_purpose(practice_view),
            "help": [
                {"label": label, "text": render_text(text), "isOpen": is_hint_open and index == 0}
                for index, (label, text) in enumerate(practice.get_help_sections(practice_view))
            ],
            "feedback": feedback,
            "continueLabel": practice.format_continue_label(view),
        },
    }


def render_objection(objection: Objection) -> Json:
    return {
        "text": objection.text,
        "severity": objection.severity,
        "partIndex": objection.part_index,
        "canConfirm": objection.can_confirm,
    }


def render_warm_up() -> Json:
    """Return the typing exercises, and the instructions that follow them."""
    exercises = warm_up.create_exercises()
    return {
        "exercises": [
            {
                "heading": warm_up.format_exercise_heading(index, len(exercises)),
                "item": render_item(exercise.to_presentation()),
            }
            for index, exercise in enumerate(exercises)
        ],
        "instructions": warm_up.get_test_instructions(),
    }


def _render_bar(estimate: SkillEstimate) -> Json:
    return {
        "name": estimate.name,
        "value": estimate.value,
        "valueText": estimates.format_estimate(estimate),
        "description": estimates.describe_estimate(estimate),
        "color": estimates.get_estimate_color_name(estimate),
        "thresholds": estimates.get_thresholds(estimate),
    }


def _render_solution(index: int, item: WorkedItem) -> Json:
    explanation: list[Node] = []
    if item.misconceptions:
        explanation.append(["h2", {}, practice.get_misconception_heading()])
        explanation += [node for text in item.misconceptions for node in render_text(text)]
    explanation.append(["h2", {}, tr("The right answer")])
    for key_text in outcomes.format_answer_keys(item):
        explanation += render_text(key_text)
    if item.solution:
        explanation += [["h2", {}, tr("How to get there")], *render_text(item.solution)]
    return {
        "title": outcomes.format_solution_title(index, item),
        "outcome": outcomes.format_score(item),
        "severity": outcomes.describe_outcome(item)[1],
        "item": render_item(item.presentation, item.answer),
        "answer": item.answer.model_dump(),
        "explanation": explanation,
    }
