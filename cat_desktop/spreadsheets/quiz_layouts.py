"""The column layouts of quiz tools' exports, in which each item has answer and score columns."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cat_desktop.spreadsheets.grid import parse_number
from cat_desktop.spreadsheets.header_keywords import QUIZ_QUESTION


@dataclass(frozen=True)
class _Layout:
    """How a score column's heading relates to that of its answer column."""

    score: str
    """A pattern for the score's heading. Its group `key` names the item; `max` is the maximum."""
    answers: str
    """A pattern for the item's other headings, which have the same `key`. One must be present."""
    item_name: str = "{heading}"
    is_adjacent: bool = False
    """Whether the score's heading has no key, so that its answer is the column before it."""


_POINTS = "points?|score|marks?|body|punkte"
_LAYOUTS = (
    # Google Forms
    _Layout(rf"(?P<key>.+?) ?[\[(](?:{_POINTS})[\])]", r"(?P<key>.+?)(?: \[feedback\])?"),
    # Microsoft Forms
    _Layout(rf"(?:{_POINTS}) ?[-–:] ?(?P<key>.+)", r"(?:feedback - )?(?P<key>.+)"),
    # Canvas, classic and new quizzes
    _Layout(
        r"(?P<max>\d[\d.,e+]*)", f"(?P<key>{QUIZ_QUESTION.pattern})", "{key}", is_adjacent=True
    ),
    _Layout(r"earned ?points", r"(?P<key>.+)", "{key}", is_adjacent=True),
    # ZipGrade
    _Layout(
        r"(?:points|earnedpt) ?(?P<key>\d+)",
        r"(?:stu|(?:pri)?key|mark|possiblept|answer|response) ?(?P<key>\d+)",
        "Q{key}",
    ),
    _Layout(
        r"#(?P<key>\d+) points earned",
        r"#(?P<key>\d+) (?:student response|primary answer|mark)",
        "Q{key}",
    ),
    # Moodle, with responses beside the grades
    _Layout(
        r"Q\. ?(?P<key>\d+) ?/ ?(?P<max>[\d.,]+)",
        r"(?:question|response|right answer) (?P<key>\d+)",
        "Q. {key}",
    ),
)


class QuizItem(NamedTuple):
    """An item of a quiz export."""

    name: str
    max_score: float | None
    answer_columns: list[int]


def find_quiz_items(headings: Sequence[str]) -> dict[int, QuizItem]:
    """Return the items of the layout that explains the most `headings`, by score column index."""
    return max((_match_layout(layout, headings) for layout in _LAYOUTS), key=len)


def _match_layout(layout: _Layout, headings: Sequence[str]) -> dict[int, QuizItem]:
    score_matches = {
        column: match
        for column, heading in enumerate(headings)
        if (match := re.fullmatch(layout.score, heading, re.IGNORECASE))
    }
    if not score_matches:
        return {}
    key_by_column = {
        column: match["key"]
        for column, heading in enumerate(headings)
        if column not in score_matches
        and (match := re.fullmatch(layout.answers, heading, re.IGNORECASE))
    }
    columns_by_key: dict[str, list[int]] = {}
    for column, key in key_by_column.items():
        columns_by_key.setdefault(key, []).append(column)
    items = {}
    for column, match in score_matches.items():
        key = key_by_column.get(column - 1, "") if layout.is_adjacent else match["key"]
        if key in columns_by_key:
            max_score = parse_number(match.groupdict().get("max", ""))
            items[column] = QuizItem(
                layout.item_name.format(heading=headings[column], key=key),
                None if math.isnan(max_score) else max_score,
                columns_by_key[key],
            )
    return items
