"""Assembly of each student's forename and surname from a sheet's name columns."""

from collections.abc import Mapping

from cat_desktop.common.array_types import IntArray
from cat_desktop.common.person_names import PersonName, remove_surname, split_name
from cat_desktop.spreadsheets import header_keywords
from cat_desktop.spreadsheets.grid import Grid
from cat_desktop.spreadsheets.header_keywords import KeywordSet


def read_names(grid: Grid, headings: Mapping[int, str], rows: IntArray) -> list[PersonName]:
    """Return the name in each of `rows`, given the `headings` of the name columns by index.

    A preferred name replaces a legal one where it is filled in. A name that has a single column is
    displayed as it is written.
    """

    def find_columns(keywords: KeywordSet) -> list[int]:
        return sorted(
            (column for column, heading in headings.items() if keywords.matches(heading)),
            key=lambda column: not header_keywords.PREFERRED.occurs_in(headings[column]),
        )

    def coalesce(columns: list[int]) -> list[str]:
        cells = zip(*(grid.get_column(column, rows) for column in columns), strict=True)
        return [next(filter(None, texts), "") for texts in cells] or [""] * len(rows)

    given_columns = find_columns(header_keywords.GIVEN_NAME)
    family_columns = find_columns(header_keywords.FAMILY_NAME)
    other_columns = [column for column in headings if column not in given_columns + family_columns]
    if family_columns:
        # Beside a surname, "Name" is the forename or the full name.
        forenames = coalesce(given_columns + other_columns)
        return list(map(_join_parts, forenames, coalesce(family_columns), strict=True))
    if len(other_columns) > 1 and not find_columns(header_keywords.NAME):
        *forename_columns, surname_column = other_columns
        parts = zip(*(grid.get_column(column, rows) for column in forename_columns), strict=True)
        forenames = [" ".join(filter(None, texts)) for texts in parts]
        return list(map(PersonName.from_parts, forenames, coalesce([surname_column]), strict=True))
    is_preferred = any(
        header_keywords.PREFERRED.occurs_in(heading) for heading in headings.values()
    )
    is_surname_first = bool(find_columns(header_keywords.SURNAME_FIRST))
    return [
        _apply_forename(split_name(name, is_surname_first), forename, is_preferred)
        for name, forename in zip(coalesce(other_columns), coalesce(given_columns), strict=True)
    ]


def _join_parts(forename: str, surname: str) -> PersonName:
    """Join the parts, removing `surname` from a `forename` that is really the full name."""
    return PersonName.from_parts(remove_surname(forename, surname), surname)


def _apply_forename(name: PersonName, forename: str, is_preferred: bool) -> PersonName:
    if not name.name:
        return split_name(forename)
    if forename and forename not in name.name and not (is_preferred and name.forename):
        return PersonName.from_parts(forename, name.name)  # "Nom" or "Name" means the surname.
    return _join_parts(forename, name.surname) if forename and forename != name.name else name
