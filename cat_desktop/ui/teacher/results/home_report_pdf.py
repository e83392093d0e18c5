"""The one-page report for home."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from cat_desktop.common.progress import Progress, create_stage_progress
from cat_desktop.item_bank.typesetting import escape_item_text, to_plain_text
from cat_desktop.services.report_comments import get_comment
from cat_desktop.services.results.home_report import (
    Example,
    ReportedSkill,
    SkillSummary,
    find_responses_to_revisit,
    iter_examples,
    summarize_skills,
)
from cat_desktop.services.results.percentile_ranks import PercentileRanker
from cat_desktop.services.results.student_results import StudentResults
from cat_desktop.services.school import School
from cat_desktop.services.skill_warnings import get_skill_warnings
from cat_desktop.services.verdict_messages import describe_marks
from cat_desktop.storage.rows import Assignment
from cat_desktop.ui.core.formatting import format_date, format_percent, tr, translate_message
from cat_desktop.ui.pdf.document import Document
from cat_desktop.ui.teacher.results import labels
from cat_desktop.ui.teacher.results.skill_warning_labels import format_warning_lines

_LIST_LENGTHS = (15, 9, 6, 4, 3, 1)
"""The limits on skills in each list, tried in turn until the report fits one page."""
_MIN_LIST_LENGTH_WITH_EXAMPLE = 3
_MAX_EXAMPLE_COUNT = 3

ExampleWriter = Callable[[Document], object]


def build_home_reports(
    school: School,
    assignment: Assignment,
    attempt_ids: Sequence[int],
    ranker: PercentileRanker | None,
    progress: Progress,
    *,
    is_duplex: bool = False,
) -> Document:
    """Return a page for each of `attempt_ids`. The rank in class is printed only with `ranker`.

    With `is_duplex`, blank pages keep two students from sharing a sheet.
    """
    document = Document(
        assignment.title, decimal_separator=assignment.decimal_separator, is_duplex=is_duplex
    )
    for index, attempt_id in enumerate(attempt_ids):
        student_progress = create_stage_progress(progress, index, len(attempt_ids))
        student_progress(0)
        results = StudentResults(school, attempt_id)
        ranks = ranker.compute_ranks(results, student_progress) if ranker else []
        rank_lines = [
            "{}: {}".format(*labels.format_rank(group_rank))
            for group_rank in ranks
            if group_rank.group == "class" and group_rank.rank
        ]
        summary = summarize_skills(results)
        document.add_section(labels.join_with_dots(results.name, assignment.title))
        for list_length, add_example in _iter_layouts(results, summary.next_skill):
            document.clear_section()
            _add_total(document, results, rank_lines)
            _add_strengths(document, results, summary, list_length)
            _add_next_steps(document, summary, list_length, add_example)
            _add_comment_and_notes(document, results, summary)
            if document.count_section_pages() == 1:
                break
    return document


def _iter_layouts(
    results: StudentResults, next_skill: ReportedSkill | None
) -> Iterator[tuple[int, ExampleWriter | None]]:
    """Yield (list length, example) pairs, in order of preference."""
    for add_example in _iter_example_writers(results, next_skill) if next_skill else ():
        for length in _LIST_LENGTHS:
            if length >= _MIN_LIST_LENGTH_WITH_EXAMPLE:
                yield length, add_example
    for length in _LIST_LENGTHS:
        yield length, None


def _iter_example_writers(results: StudentResults, skill: ReportedSkill) -> Iterator[ExampleWriter]:
    if skill.explanation:
        yield partial(Document.add_item_text, text=skill.explanation)
    for example in islice(iter_examples(results, skill.id), _MAX_EXAMPLE_COUNT):
        yield partial(_add_example_item, example=example)
    if results.assignment.kind == "paper" and (
        responses := find_responses_to_revisit(results, skill.id)
    ):
        questions = "; ".join(
            f"{results.get_item_title(response.item_id)} "
            f"({labels.format_score_out_of(response.effective_score, response.max_score)})"
            for response in responses
        )
        text = tr("Try these questions from the paper again: {questions}.", questions=questions)
        yield partial(Document.add_paragraph, text=text)


def _add_example_item(document: Document, example: Example) -> None:
    instance = example.instance
    document.add_item(instance.presentation, "", working_space=14)
    if example.shows_solution:
        keys = "; ".join(instance.formatted_keys)
        document.add_item_text(f"{escape_item_text(tr('Answer:'))} {keys}. {instance.solution}")


def _add_total(document: Document, results: StudentResults, rank_lines: Sequence[str]) -> None:
    document.add_heading(labels.format_name(results.name))
    document.add_paragraph(
        labels.join_with_dots(
            results.class_name, results.assignment.title, format_date(results.attempt.started_at)
        )
    )
    total = tr("Marks: {score}", score=labels.format_score_out_of(*results.compute_total_score()))
    status = "" if results.attempt.status == "finished" else tr("The test was not finished.")
    document.add_paragraph(labels.join_with_dots(total, status), bold=True)
    if results.assignment.kind == "adaptive":
        document.add_paragraph(
            tr(
                "This test asks harder questions after right answers, so totals cannot be "
                "compared between students."
            ),
            muted=True,
        )
    for line in rank_lines:
        document.add_paragraph(line)


def _format_marks(skill: ReportedSkill) -> str:
    if not skill.estimate.response_count:
        return tr("judged from related skills")
    return translate_message(describe_marks(skill.estimate))


def _add_statements(
    document: Document, symbol: str, skills: Sequence[ReportedSkill], max_length: int
) -> None:
    for skill in skills[:max_length]:
        text = to_plain_text(skill.statement).rstrip(".") or skill.estimate.name
        document.add_bullet(symbol, f"{text} ({_format_marks(skill)})")
    _add_omitted_count(document, len(skills) - max_length)
    document.add_space(4)


def _add_omitted_count(document: Document, count: int) -> None:
    if count > 0:
        document.add_paragraph(tr("…and {count} more", count=count), muted=True)


def _add_strengths(
    document: Document, results: StudentResults, summary: SkillSummary, list_length: int
) -> None:
    if results.flag:
        document.add_paragraph(
            tr(
                "Many answers were hurried, so this test does not show what {name} can do.",
                name=labels.format_name(results.name),
            )
        )
    if summary.mastered or summary.promising:
        document.add_heading(tr("What I can do"), 2)
    if summary.mastered:
        _add_statements(document, "✓", summary.mastered, list_length)
    if summary.promising:
        document.add_heading(tr("Good marks so far, to be confirmed"), 3)
        max_length = max(list_length - len(summary.mastered), math.ceil(list_length / 3))
        _add_statements(document, "•", summary.promising, max_length)


def _add_next_steps(
    document: Document, summary: SkillSummary, list_length: int, add_example: ExampleWriter | None
) -> None:
    next_skill = summary.next_skill
    if next_skill or summary.mastered:
        document.add_heading(tr("What is next"), 2)
    if next_skill:
        document.add_paragraph(
            f"{next_skill.estimate.name} ({_format_marks(next_skill)})", bold=True
        )
        if statement := to_plain_text(next_skill.statement):
            document.add_paragraph(tr("The aim: “{statement}”", statement=statement))
        if add_example:
            document.add_heading(tr("For example"), 3)
            add_example(document)
    elif summary.mastered:
        document.add_paragraph(tr("This test found no gaps. The next step is harder work."))
    rows = [
        [skill.estimate.name, _format_marks(skill), advice]
        for advice, skills in (
            (tr("Ready to learn"), summary.to_learn),
            (tr("Practise, then check"), summary.to_check),
            (tr("After an earlier skill"), summary.for_later),
            ("", summary.other),
        )
        for skill in skills
        if skill is not next_skill
    ]
    if rows:
        headings = [tr("Other skills") if next_skill else tr("Skill"), tr("Marks"), tr("Advice")]
        document.add_table(headings, rows[:list_length], [5, 3.4, 3])
        _add_omitted_count(document, len(rows) - list_length)


def _add_comment_and_notes(
    document: Document, results: StudentResults, summary: SkillSummary
) -> None:
    if comment := get_comment(results.school, results.attempt.id):
        document.add_heading(tr("Teacher's comment"), 2)
        document.add_paragraph(comment)
    notes = [tr("One short test is a guide to what to work on, not a grade.")]
    if summary.mastered and results.grid.standard is not None:
        notes.append(
            tr(
                "A tick means that the student would probably earn at least {share} of the marks "
                "on that skill.",
                share=format_percent(results.grid.standard),
            )
        )
    if any(len(item.skills) > 1 for item in results.model.blueprint.items):
        notes.append(tr("A question on two skills counts towards both."))
    document.add_space(4)
    notes += format_warning_lines(get_skill_warnings(results.assignment), results.grid)
    document.add_paragraph(" ".join(notes), muted=True)
