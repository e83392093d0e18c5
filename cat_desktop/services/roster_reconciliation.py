"""Matching of a re-imported roster with the students who are already in a class."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from cat_desktop.common.text import fold_accents
from cat_desktop.storage.rows import Student


class RosterMatch(NamedTuple):
    """The result of `match_roster`."""

    student_by_index: dict[int, Student]
    """The existing student of each matched entry."""
    has_positional_ids: bool
    """Whether the external ids are row numbers, which shift when a student joins or leaves."""


def get_name_key(name: str) -> tuple[str, ...]:
    """Return a key that is equal for "Novák, Jan" and "jan novak"."""
    return tuple(sorted(fold_accents(name).replace(",", " ").split()))


def match_roster(students: Sequence[Student], entries: Sequence[tuple[str, str]]) -> RosterMatch:
    """Match `entries`, each a (name, external id), with `students`.

    A permanent id identifies its student. With row numbers, students are matched by name, and
    namesakes by their order and by their position among the uniquely named students.
    """
    matcher = _Matcher(students, entries)
    unique_pairs = [
        (rows[0], indices[0])
        for rows, indices in matcher.group_unmatched(lambda name, *_: get_name_key(name))
        if len(rows) == len(indices) == 1
    ]
    if not _has_positional_ids(students, entries, unique_pairs):
        matcher.pair_in_order(lambda _name, external_id, is_new: external_id or is_new)
        matcher.pair_by_name(require_missing_id=True)
        return RosterMatch(matcher.student_by_index, False)
    numbers_by_side = (
        sorted(_parse_number(row.external_id) for row, _ in unique_pairs),
        sorted(_parse_number(entries[index][1]) for _, index in unique_pairs),
    )
    matcher.pair_in_order(lambda name, *_: name.casefold(), require_equal_counts=True)
    matcher.pair_in_order(
        lambda name, external_id, is_new: (
            get_name_key(name),
            bisect_left(numbers_by_side[is_new], _parse_number(external_id)),
        )
    )
    matcher.pair_by_name(require_missing_id=False)
    return RosterMatch(matcher.student_by_index, True)


def _parse_number(external_id: str) -> float:
    """Return the row number in `external_id`, or infinity, which sorts last, if it has none."""
    digits = external_id.rstrip(".")
    return float(digits) if digits.isdecimal() else math.inf


def _has_positional_ids(
    students: Sequence[Student],
    entries: Sequence[tuple[str, str]],
    unique_pairs: list[tuple[Student, int]],
) -> bool:
    """Return whether the ids count from 1, or a student now has a classmate's former number."""
    numbers = [_parse_number(external_id) for _, external_id in entries]
    former_numbers = {_parse_number(student.external_id) for student in students} - {math.inf}
    return sorted(numbers) == list(range(1, len(entries) + 1)) or any(
        numbers[index] in former_numbers and numbers[index] != _parse_number(student.external_id)
        for student, index in unique_pairs
    )


type _KeyFunction = Callable[[str, str, bool], Hashable]
"""Takes a name, an external id, and whether they are an entry's rather than a student's."""


class _Matcher:
    """Pairs students with entries in successive passes, each over those still unmatched."""

    def __init__(self, students: Sequence[Student], entries: Sequence[tuple[str, str]]) -> None:
        self._students = sorted(students, key=lambda row: (_parse_number(row.external_id), row.id))
        self._entries = entries
        self._indices = sorted(
            range(len(entries)), key=lambda index: _parse_number(entries[index][1])
        )
        self.student_by_index: dict[int, Student] = {}

    def group_unmatched(self, get_key: _KeyFunction) -> list[tuple[list[Student], list[int]]]:
        """Return the unmatched (students, entry indices) of each key, in row number order."""
        groups: dict[Hashable, tuple[list[Student], list[int]]] = defaultdict(lambda: ([], []))
        matched_ids = {student.id for student in self.student_by_index.values()}
        for student in self._students:
            if student.id not in matched_ids:
                groups[get_key(student.name, student.external_id, False)][0].append(student)
        for index in self._indices:
            if index not in self.student_by_index:
                groups[get_key(*self._entries[index], True)][1].append(index)
        return list(groups.values())

    def pair_in_order(self, get_key: _KeyFunction, require_equal_counts: bool = False) -> None:
        for students, indices in self.group_unmatched(get_key):
            if len(students) == len(indices) or not require_equal_counts:
                self.student_by_index.update(zip(indices, students, strict=False))

    def pair_by_name(self, require_missing_id: bool) -> None:
        """Pair equal names, then equal name keys, optionally unless both sides have an id."""
        for get_key in (lambda name, *_: name.casefold(), lambda name, *_: get_name_key(name)):
            for students, indices in self.group_unmatched(get_key):
                for index in indices:
                    has_id = require_missing_id and self._entries[index][1]
                    if student := next(
                        (row for row in students if not (has_id and row.external_id)), None
                    ):
                        self.student_by_index[index] = student
                        students.remove(student)
