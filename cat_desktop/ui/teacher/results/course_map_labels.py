"""The text and tints of a course map, shared by the page and the PDFs."""

from collections.abc import Sequence
from typing import NamedTuple

from cat_desktop.common.messages import Message
from cat_desktop.reports.course_map import CourseMap, SkillState
from cat_desktop.ui.core.formatting import format_number, tr, translate_message


class _StateStyle(NamedTuple):
    symbol: str
    name: Message
    tint: str


_STYLE_BY_STATE = {
    SkillState.MASTERED: _StateStyle("✓", Message("Mastered"), "good_soft"),
    SkillState.READY: _StateStyle("→", Message("Ready to learn"), "accent_soft"),
    SkillState.NOT_YET: _StateStyle("✗", Message("Not yet"), "danger_soft"),
    SkillState.BORDERLINE: _StateStyle("≈", Message("Borderline"), "warning_soft"),
    SkillState.UNKNOWN: _StateStyle("?", Message("Unknown"), ""),
}


def format_state(state: SkillState) -> str:
    """Return the symbol and name of `state`."""
    style = _STYLE_BY_STATE[state]
    return f"{style.symbol}\N{NO-BREAK SPACE}{translate_message(style.name)}"


def format_level(level: float | None) -> str:
    return tr("Skills") if level is None else tr("Level {level}", level=format_number(level))


def format_strand(strand: str) -> str:
    return strand or tr("Other skills")


def format_symbol_counts(course_map: CourseMap, columns: Sequence[int]) -> str:
    """Return each state's symbol and count in `columns`, with inferred ones in parentheses."""
    return "  ".join(
        _STYLE_BY_STATE[state].symbol
        + "\N{NO-BREAK SPACE}"
        + (str(count - inferred_count) if count > inferred_count else "")
        + ("+" if count > inferred_count > 0 else "")
        + (f"({inferred_count})" if inferred_count else "")
        for state, (count, inferred_count) in course_map.count_states(columns).items()
    )


def format_cell(course_map: CourseMap, column: int) -> str:
    """Return a skill's name, with one student's symbol or a class's counts."""
    name = course_map.skill_by_column[column].name
    if len(course_map.rows) != 1:
        return f"{name}\n{format_symbol_counts(course_map, [column])}"
    symbol = _STYLE_BY_STATE[course_map.states[0, column]].symbol
    return f"({symbol}) {name}" if course_map.is_inferred[0, column] else f"{symbol} {name}"


def get_tint(course_map: CourseMap, column: int) -> str:
    """Return the theme color of the most frequent state in `column`, or an empty string."""
    counts = course_map.count_states([column])
    state = max(counts, key=lambda state: counts[state][0], default=SkillState.UNKNOWN)
    return _STYLE_BY_STATE[state].tint


def format_key(course_map: CourseMap) -> str:
    """Return every state's symbol and name and, for one student, the number of skills in it."""
    if len(course_map.rows) != 1:
        return "     ".join(map(format_state, SkillState))
    counts = course_map.count_states(list(course_map.skill_by_column))
    return "     ".join(
        f"{format_state(state)}: {counts.get(state, (0, 0))[0]}" for state in SkillState
    )


def format_note(course_map: CourseMap) -> str:
    """Return how to read the cells of `course_map`."""
    sentences = [
        tr("Ready to learn: a strand's earliest gaps whose prerequisites look sound."),
        tr("Brackets mark a verdict inferred from other skills; the rest were tested."),
    ]
    if len(course_map.rows) != 1:
        sentences.append(tr("The numbers count students, and the colour is the commonest state."))
    return " ".join(sentences)
