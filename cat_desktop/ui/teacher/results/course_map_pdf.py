"""The course map in PDF reports."""

from collections.abc import Sequence

from cat_desktop.reports.course_map import CourseMap, SkillState
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.pdf.document import Document
from cat_desktop.ui.pdf.tables import Cell
from cat_desktop.ui.teacher.results import course_map_labels, labels


def add_course_map(document: Document, course_map: CourseMap) -> None:
    """Add the key to `course_map`, and a table for each strand."""
    document.add_heading(tr("Course map"), 2)
    document.add_paragraph(course_map_labels.format_key(course_map), bold=True)
    document.keep_with_next()
    document.add_paragraph(course_map_labels.format_note(course_map), muted=True)
    document.keep_with_next()
    headings = list(map(course_map_labels.format_level, course_map.levels))
    for strand in course_map.columns_by_strand:
        document.add_heading(course_map_labels.format_strand(strand), 3)
        rows = [
            [_build_cell(course_map, column) for column in line]
            for line in course_map.layout_strand(strand)
        ]
        document.add_table(headings, rows, [1] * len(headings))


def _build_cell(course_map: CourseMap, column: int | None) -> Cell:
    if column is None:
        return Cell("")
    return Cell(
        course_map_labels.format_cell(course_map, column),
        background=course_map_labels.get_tint(course_map, column),
    )


def add_strand_table(
    document: Document, course_map: CourseMap, student_names: Sequence[str]
) -> None:
    """Add each student's skill counts by strand. `student_names` is indexed by grid row."""
    document.add_heading(tr("Skills mastered and ready to learn"), 2)
    headings = [
        f"{course_map_labels.format_strand(strand)} ({len(columns)})"
        for strand, columns in course_map.columns_by_strand.items()
    ]
    rows = [
        [
            labels.format_name(student_names[row]),
            *(
                f"✓ {(states[columns] == SkillState.MASTERED).sum()}"
                f"   → {(states[columns] == SkillState.READY).sum()}"
                for columns in course_map.columns_by_strand.values()
            ),
        ]
        for row, states in zip(course_map.rows.tolist(), course_map.states, strict=True)
    ]
    document.add_table([tr("Student"), *headings], rows, [2] + [1] * len(headings))
