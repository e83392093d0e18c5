"""Text for the wizard's warnings about skills, shared by the pages and the PDFs."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence

from cat_desktop.common.messages import Message
from cat_desktop.reports.skill_recommendations import SkillColumn, SkillMatrix
from cat_desktop.services.skill_warnings import get_skill_warnings
from cat_desktop.storage.rows import Assignment
from cat_desktop.ui.core.formatting import translate_message


def mark_skill_name(column: SkillColumn, warned_ids: Container[str]) -> str:
    """Return the name of `column`, with a symbol if it has a warning."""
    return f"{column.name}\N{NO-BREAK SPACE}⚠" if column.id in warned_ids else column.name


def format_warning_lines(warnings: Mapping[str, Sequence[Message]], grid: SkillMatrix) -> list[str]:
    """Return a line for each distinct warning, with the skills of `grid` that have it."""
    names_by_text = defaultdict(list)
    for column in grid.columns:
        for warning in warnings.get(column.id, ()):
            names_by_text[translate_message(warning)].append(column.name)
    return [f"⚠ {', '.join(names)} – {text}" for text, names in names_by_text.items()]


def format_skill_warnings(assignment: Assignment, grid: SkillMatrix) -> str:
    """Return the warnings that are stored with `assignment`, or an empty string."""
    return "\n".join(format_warning_lines(get_skill_warnings(assignment), grid))
