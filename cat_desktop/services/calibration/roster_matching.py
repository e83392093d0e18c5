"""Matching of pooled score rows to the students on the rosters."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from cat_desktop.common.messages import Message
from cat_desktop.score_data.sheet_pooling import ScorePool
from cat_desktop.services.roster_reconciliation import get_name_key
from cat_desktop.storage.rows import Student

_MAX_COMPARISON_COUNT = 100_000
_MIN_NAME_SIMILARITY = 0.85


class RosterMatch(NamedTuple):
    """The student that a score row is matched to, and the reason."""

    student: Student
    reason: Message
    is_certain: bool = True


def _normalize_code(code: str) -> str:
    """Casefold `code` and strip leading zeros, which spreadsheets drop."""
    return code.casefold().lstrip("0") or code


def _normalize_name(name: str) -> str:
    return " ".join(get_name_key(name))


def suggest_matches(pool: ScorePool, students: Sequence[Student]) -> dict[int, RosterMatch]:
    """Return matches by row of `pool`, omitting any that is ambiguous in either direction."""
    if not students:
        return {}
    students_by_code, students_by_name = defaultdict(list), defaultdict(list)
    for student in students:
        students_by_code[_normalize_code(student.external_id)].append(student)
        students_by_name[_normalize_name(student.name)].append(student)
    can_fuzzy_match = len(pool.ids) * len(students) <= _MAX_COMPARISON_COUNT
    matches = {}
    for row, (code, raw_name) in enumerate(zip(pool.explicit_ids, pool.names, strict=True)):
        name = _normalize_name(raw_name)
        code_matches = students_by_code.get(_normalize_code(code), []) if code else []
        name_matches = students_by_name.get(name, [])
        if match := _find_exact_match(code_matches, name_matches, bool(name)):
            matches[row] = match
        elif can_fuzzy_match and name and not name_matches:
            similar_names = get_close_matches(name, students_by_name, cutoff=_MIN_NAME_SIMILARITY)
            similar_students = [
                student
                for similar_name in similar_names
                for student in students_by_name[similar_name]
            ]
            similar_students = [
                student for student in similar_students if student in code_matches
            ] or similar_students
            if len(similar_students) == 1:
                matches[row] = RosterMatch(
                    similar_students[0], Message("Similar name"), is_certain=False
                )
    match_counts = Counter((match.student.id, match.is_certain) for match in matches.values())
    return {
        row: match
        for row, match in matches.items()
        if match_counts[match.student.id, match.is_certain] == 1
        and (match.is_certain or not match_counts[match.student.id, True])
    }


def _find_exact_match(
    code_matches: list[Student], name_matches: list[Student], has_name: bool
) -> RosterMatch | None:
    if len(full_matches := [student for student in code_matches if student in name_matches]) == 1:
        return RosterMatch(full_matches[0], Message("Same id and name"))
    if len(name_matches) == 1:
        return RosterMatch(name_matches[0], Message("Same name"))
    # If the name differs, the id may be only a roll number from another class.
    if len(code_matches) == 1 and not has_name:
        return RosterMatch(code_matches[0], Message("Same id"))
    return None
