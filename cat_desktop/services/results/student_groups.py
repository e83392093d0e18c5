"""Ways to group students: by class, by year group and by imported columns such as SEN."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from cat_desktop.common.text import fold_accents
from cat_desktop.storage.rows import SchoolClass, Student

_MAX_IMPORTED_GROUP_COUNT = 20
"""A column with more distinct values, such as a date of birth, does not define groups."""
_YEAR_PREFIX = re.compile(r"(?:year|yr|y|grade|gr)?\.?\s*0?(\d{1,2})(?!\d)", re.IGNORECASE)
_YEAR_HEADING = re.compile(r"(?:nc |school )?(?:year|yr)(?: ?group)?|grade level", re.IGNORECASE)


class Grouping(NamedTuple):
    """A partition of the students."""

    kind: Literal["class", "year", "imported"]
    heading: str
    """The imported column's heading, or an empty string."""
    rows_by_name: dict[str, list[int]]
    """Indices into the students by group name. The name of the blank group is empty."""


def build_groupings(
    students: Sequence[Student], classes: Mapping[int, SchoolClass]
) -> list[Grouping]:
    """Return the groupings of `students`: by class, by year if any is known, then imported."""
    class_names = {key: row.full_name for key, row in classes.items()}
    class_years = {key: _parse_year(row.name) for key, row in classes.items()}
    years = [class_years[student.class_id] for student in students]
    headings: dict[str, str] = {}
    values_by_heading: dict[str, list[str]] = defaultdict(lambda: [""] * len(students))
    parsed = {text: json.loads(text) for text in {student.covariates for student in students}}
    for row, student in enumerate(students):
        for heading, value in parsed[student.covariates].items():
            if _YEAR_HEADING.fullmatch(heading):
                years[row] = _parse_year(value) or value or years[row]
            else:
                values_by_heading[headings.setdefault(heading.casefold(), heading)][row] = value
    by_class = _group_rows([class_names[student.class_id] for student in students])
    groupings = [Grouping("class", "", by_class)]
    if any(years):
        groupings.append(Grouping("year", "", _group_rows(years)))
    for heading, values in values_by_heading.items():
        spellings: dict[str, str] = {}
        groups = _group_rows([spellings.setdefault(value.casefold(), value) for value in values])
        if any(groups) and len(groups) <= _MAX_IMPORTED_GROUP_COUNT:
            groupings.append(Grouping("imported", heading, groups))
    return groupings


def _parse_year(text: str) -> str:
    """Return the number that starts `text`, as in "9B" or "Year 9 Set 1", or an empty string."""
    match = _YEAR_PREFIX.match(text)
    return match[1] if match else ""


def _group_rows(names: Sequence[str]) -> dict[str, list[int]]:
    """Return the indices of each of `names` in natural order, with the empty name last."""
    rows_by_name = defaultdict(list)
    for row, name in enumerate(names):
        rows_by_name[name].append(row)

    def get_sort_key(name: str) -> tuple[bool, str]:
        return not name, re.sub(r"\d+", lambda match: match[0].zfill(12), fold_accents(name))

    return {name: rows_by_name[name] for name in sorted(rows_by_name, key=get_sort_key)}
