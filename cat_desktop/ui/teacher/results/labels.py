"""Text for results, shared by the pages, the PDFs and the exports."""

from collections.abc import Callable, Sequence
from typing import Any

from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.psychometrics.verdicts import MASTERED_VERDICTS, PROBABILITY_KINDS, has_verdict
from cat_desktop.reports.expected_scores import ScorePrediction
from cat_desktop.reports.skill_recommendations import (
    LessonGroup,
    Recommendation,
    SkillMatrix,
)
from cat_desktop.services.attempts import STOP_REASON_MESSAGES
from cat_desktop.services.item_titles import TitleLookup
from cat_desktop.services.results.class_results import ClassResults, ModelSummary
from cat_desktop.services.results.percentile_ranks import GroupRank
from cat_desktop.services.results.student_results import AnsweredItem, AttemptRecord, StudentResults
from cat_desktop.services.skill_warnings import get_skill_warnings
from cat_desktop.services.verdict_messages import FLAG_LABELS, describe_flag
from cat_desktop.storage.rows import Event, Response
from cat_desktop.ui.core.formatting import (
    format_date,
    format_duration,
    format_number,
    format_percent,
    tr,
    translate_message,
)
from cat_desktop.ui.teacher.fields import format_model_name, format_selector_name
from cat_desktop.ui.teacher.results.skill_warning_labels import mark_skill_name

_MAX_LISTED_NAMES, _MAX_LISTED_SKILLS = 40, 15
_HEADLINE_SKILL_COUNT, _MAX_HEADLINE_SKILL_COUNT = 3, 5


def join_with_dots(*parts: str) -> str:
    """Join the non-empty `parts` with middle dots."""
    return " · ".join(filter(None, parts))


def format_name(name: str) -> str:
    """Return `name`, or a placeholder if it is empty."""
    return name or tr("No name")


def format_name_list(names: Sequence[Any], format_one: Callable[[Any], str] = format_name) -> str:
    """Join and truncate `names`. Semicolons separate them, as a name may be "Novák, Jan"."""
    text = "; ".join(map(format_one, names[:_MAX_LISTED_NAMES]))
    omitted_count = len(names) - _MAX_LISTED_NAMES
    return (
        tr("{names} and {count:,} more", names=text, count=omitted_count)
        if omitted_count > 0
        else text
    )


def format_flagged_students(results: ClassResults) -> str:
    """Return who has no verdicts because of rapid guessing or giving up, or an empty string."""
    names = [
        f"{results.name_by_attempt_id[attempt_id]} ({translate_message(FLAG_LABELS[flag]).lower()})"
        for attempt_id, flag in results.flag_by_attempt_id.items()
    ]
    if not names:
        return ""
    return tr("No verdicts, and in no lesson group: {names}.", names=format_name_list(names))


def format_flag(results: StudentResults) -> str:
    """Return why the attempt has no verdicts, or an empty string."""
    return translate_message(describe_flag(results.flag)) if results.flag else ""


def format_status(status: str) -> str:
    return {
        "missing": tr("Not sat"),
        "answering": tr("Unfinished"),
        "paused": tr("Unfinished"),
        "finished": tr("Finished"),
    }[status]


def format_model_note(models: Sequence[ModelSummary]) -> str:
    """Describe the `models` behind the estimates, including their calibration status."""
    notes = []
    for summary in models:
        name = format_model_name(summary.name, summary.family)
        if summary.uncalibrated_count == summary.item_count:
            note = tr(
                "Uncalibrated model: it rests on the author's estimates, so treat figures as rough."
            )
        elif summary.uncalibrated_count:
            note = tr(
                "Model: {name}. Uncalibrated questions: {count} of {all}.",
                name=name,
                count=summary.uncalibrated_count,
                all=summary.item_count,
            )
        else:
            note = tr("Model: {name}.", name=name)
        notes.append(note)
    if len(models) > 1:
        notes.append(tr("The model was switched, and each student is shown on their own."))
    return " ".join(dict.fromkeys(notes))


def format_class_summary(results: ClassResults) -> str:
    """Return the class name, date and participation counts."""
    finished_count = int(results.is_finished.sum())
    unfinished_count = results.started_count - finished_count
    absent_count = len(results.participants) - results.started_count
    return join_with_dots(
        results.class_name,
        format_date(results.assignment.created_at),
        tr("Paper test") if results.assignment.kind == "paper" else "",
        tr("{count:,} finished", count=finished_count),
        tr("{count} unfinished", count=unfinished_count) if unfinished_count else "",
        tr("{count} not sat", count=absent_count) if absent_count else "",
    )


def format_attempt_summary(results: StudentResults, *, include_assignment: bool = True) -> str:
    """Return the class name, response count, duration and stop reason."""
    attempt = results.attempt
    return join_with_dots(
        results.class_name,
        join_with_dots(results.assignment.title, format_date(attempt.started_at))
        if include_assignment
        else "",
        tr("Answers: {count}", count=attempt.position),
        tr("Marks: {score}", score=format_score_out_of(*results.compute_total_score())),
        format_duration(attempt.elapsed_seconds) if attempt.elapsed_seconds else "",
        format_stop_reason(results),
    )


def format_stop_reason(results: StudentResults) -> str:
    """Return why the attempt ended, or its status if it is unfinished."""
    reason = STOP_REASON_MESSAGES.get(results.attempt.stop_reason)
    return translate_message(reason) if reason else format_status(results.attempt.status)


def format_attempt_label(record: AttemptRecord) -> str:
    kind = tr("on paper") if record.assignment.kind == "paper" else ""
    return join_with_dots(format_date(record.attempt.started_at), record.assignment.title, kind)


def format_headline(results: ClassResults) -> str:
    """Return the three skills, and any that tie, that the most students have yet to master."""
    counts = results.grid.needs_teaching[results.is_finished].sum(axis=0).tolist()
    groups = sorted(
        (group for group in results.lesson_groups if counts[group.skill_index]),
        key=lambda group: -counts[group.skill_index],
    )
    if not groups:
        return ""
    warnings, skill_labels = get_skill_warnings(results.assignment), []
    min_count = counts[groups[:_HEADLINE_SKILL_COUNT][-1].skill_index]
    groups = [group for group in groups if counts[group.skill_index] >= min_count]
    for group in groups[:_MAX_HEADLINE_SKILL_COUNT]:
        column, count = results.grid.columns[group.skill_index], counts[group.skill_index]
        name, later_count = mark_skill_name(column, warnings), count - len(group.teach_rows)
        skill_labels.append(
            tr(
                "{skill} ({count:,}; {later:,} need an earlier skill first)",
                skill=name,
                count=count,
                later=later_count,
            )
            if later_count
            else f"{name} ({count:,})"
        )
    if omitted_count := len(groups) - len(skill_labels):
        skill_labels.append(tr("{count} more with as many", count=omitted_count))
    return tr("Most students at “not yet”: {skills}", skills=join_with_dots(*skill_labels))


def format_group_lines(results: ClassResults, group: LessonGroup) -> list[tuple[str, str]]:
    """Return (caption, student names) for each non-empty part of `group`."""
    _, scores, max_scores = (totals[:, group.skill_index] for totals in results.grid.evidence)

    def format_member(row: int) -> str:
        marks = (
            format_score_out_of(scores[row], max_scores[row]) if max_scores[row] else tr("inferred")
        )
        # No-break spaces keep the marks on one line with the end of the name.
        return format_name(results.participants[row].name) + f" ({marks})".replace(" ", "\u00a0")

    parts = [
        (tr("Teach now ({count:,})", count=len(group.teach_rows)), group.teach_rows),
        (tr("Check first ({count:,})", count=len(group.check_rows)), group.check_rows),
        (tr("After an earlier skill ({count:,})", count=len(group.later_rows)), group.later_rows),
    ]
    return [
        (caption, format_name_list(rows.tolist(), format_member))
        for caption, rows in parts
        if len(rows)
    ]


def format_no_groups_reason(results: ClassResults) -> str:
    if not results.is_finished.any():
        return tr("Groups appear once students have finished.")
    if not any(column.is_skill for column in results.grid.columns):
        return tr("This test's questions have no skills, so it gives an overall level only.")
    return tr("Nobody who has a verdict shows a gap in these skills.")


def format_recommendation_lines(grid: SkillMatrix, row_index: int) -> list[tuple[str, str]]:
    """Return (caption, skill names) for each kind of recommendation in row `row_index`."""
    names = [column.name for column in grid.columns]
    captions = {
        Recommendation.TEACH: tr("Learn now"),
        Recommendation.CHECK: tr("Check first"),
        Recommendation.LATER: tr("Later"),
    }
    lines: dict[str, list[str]] = {}
    for step in grid.get_next_steps(row_index):
        text = names[step.skill_index]
        if step.recommendation == Recommendation.LATER and not grid.is_placement:
            prerequisite_names = ", ".join(names[skill] for skill in step.weak_prerequisites)
            text = tr("{skill} (after {earlier})", skill=text, earlier=prerequisite_names)
        lines.setdefault(captions[step.recommendation], []).append(text)
    return [(caption, _format_skill_list(skills)) for caption, skills in lines.items()]


def _format_skill_list(skills: Sequence[str]) -> str:
    text, omitted_count = (
        join_with_dots(*skills[:_MAX_LISTED_SKILLS]),
        len(skills) - _MAX_LISTED_SKILLS,
    )
    return (
        tr("{names} and {count:,} more", names=text, count=omitted_count)
        if omitted_count > 0
        else text
    )


def format_recommendation_note(grid: SkillMatrix) -> str:
    """Return a note on the recommendations in the first row of `grid`, or an empty string."""
    if not any(column.is_skill for column in grid.columns):
        return tr("This test's questions have no skills, so it gives an overall level only.")
    if grid.is_disengaged[0]:
        return tr("This test gives no verdicts, so it suggests nothing. Set it again.")
    if set(PROBABILITY_KINDS).isdisjoint(grid.get_estimate_kinds()):
        return tr("This model does not judge mastery. Only skills below a half are listed.")
    if has_verdict(grid.verdict_indices[0], *MASTERED_VERDICTS).all():
        return tr("Every tested skill is probably mastered.")
    return "" if grid.get_next_steps(0) else tr("No gap was found, but some skills were not asked.")


def format_score_out_of(score: float | None, max_score: float) -> str:
    return tr(
        "{points} of {maximum}", points=format_number(score), maximum=format_number(max_score)
    )


def format_prediction(results: StudentResults, prediction: ScorePrediction) -> tuple[str, str]:
    """Return the predicted score and its explanation."""
    headline = tr(
        "About {score}",
        score=format_score_out_of(
            round(prediction.mean, 0 if prediction.max_score >= 10 else 1), prediction.max_score
        ),
    )
    explanation = tr(
        "Between {low} and {high}, nine times in ten, on {paper}.",
        low=format_number(prediction.low),
        high=format_number(prediction.high),
        paper=prediction.paper,
    )
    if prediction.uncalibrated_count:
        explanation += " " + tr(
            "Uncalibrated questions: {count} of {all}.",
            count=prediction.uncalibrated_count,
            all=prediction.item_count,
        )
    if results.assignment.kind == "paper":
        explanation += " " + tr(
            "This time: {score}.", score=format_score_out_of(*results.compute_total_score())
        )
    return headline, explanation


def format_rank(group_rank: GroupRank) -> tuple[str, str]:
    """Return (reference group caption, description) for `group_rank`."""
    captions = {"class": tr("In class"), "school": tr("In school"), "all": tr("Among all")}
    if group_rank.rank is None:
        return captions[group_rank.group], tr(
            "Too few others to compare ({count})", count=group_rank.peer_count
        )
    return captions[group_rank.group], tr(
        "Ahead of {share} of {count:,} others (could be {low} to {high})",
        share=format_percent(group_rank.rank.proportion),
        count=group_rank.peer_count,
        low=format_percent(group_rank.rank.low),
        high=format_percent(group_rank.rank.high),
    )


def get_score_symbol(response: Response) -> str:
    """Return the symbol for a correct, partly correct, incorrect or voided `response`."""
    score = response.effective_score
    if score is None:
        return "–"
    return "✓" if score >= response.max_score else "◐" if score else "✗"


def format_score(response: Response) -> str:
    """Return the effective score of `response`, and the original one if it was corrected."""
    original = format_number(response.score)
    if response.is_voided:
        return tr("Voided (was {first})", first=original)
    fraction = f"{format_number(response.effective_score)}/{format_number(response.max_score)}"
    text = f"{get_score_symbol(response)} {fraction}"
    return (
        text
        if response.override_score is None
        else tr("{mark} (was {first})", mark=text, first=original)
    )


def format_answer(answered_item: AnsweredItem) -> str:
    return tr("I don't know") if answered_item.answer.is_dont_know else answered_item.answer_text


def format_answer_keys(answered_item: AnsweredItem) -> str:
    return (
        "; ".join(map(to_plain_text, answered_item.worked_item.answer_keys))
        if answered_item.worked_item
        else ""
    )


def get_correction_notice() -> str:
    return tr("Changed. The skills were worked out again, and the first mark is kept.")


def format_event(event: Event, get_item_title: TitleLookup) -> str:
    """Describe a teacher's action."""
    detail = event.parse_detail()
    if event.kind == "correction":
        return _format_correction(detail, get_item_title)
    if event.kind == "switch":
        return tr(
            "Switched to {model}, choosing questions by {selector}",
            model=format_model_name(detail["model_name"], detail["family"]),
            selector=format_selector_name(detail["selector"]),
        )
    if event.kind == "gap" and detail["gap_seconds"] is None:
        return tr("Carried on after a restart")
    if event.kind == "gap":
        return tr(
            "No connection for {time}. Counted as test time: {counted}",
            time=format_duration(detail["gap_seconds"]),
            counted=format_duration(detail["counted_seconds"]),
        )
    if event.kind == "add-time":
        return tr("Added {time}", time=format_duration(60 * detail["minutes"]))
    return {
        "pause": tr("Paused"),
        "resume": tr("Resumed"),
        "end": tr("Ended by the teacher"),
        "leave-page": tr("Left the page"),
        "reopen": tr("Reopened"),
        "choose": tr("Chosen as the attempt that counts"),
    }[event.kind]


def _format_correction(detail: dict[str, Any], get_item_title: TitleLookup) -> str:
    if "is_voided" in detail:
        action = tr("voided") if detail["is_voided"] else tr("counted again")
    elif detail["override_score"] is None:
        action = tr("back to its first mark")
    else:
        action = tr("mark changed to {points}", points=format_number(detail["override_score"]))
    return tr(
        "Question {number} ({item}): {what}. First marked {first}",
        number=detail["item_number"],
        item=get_item_title(detail["item_id"]),
        what=action,
        first=format_score_out_of(detail["original_score"], detail["max_score"]),
    )


def format_groups_note(results: ClassResults) -> str:
    note = tr("Students who have finished, by what they are ready to learn. One may be in several.")
    note += " " + tr("“Check first” is borderline, or has too few answers for a verdict.")
    if not set(PROBABILITY_KINDS).issuperset(results.grid.get_estimate_kinds()):
        note += " " + tr("Where a model gives levels or forecasts, those below a half are listed.")
    return note
