import pytest

from cat_desktop.common.person_names import PersonName
from cat_desktop.services.classes import disambiguate_names
from cat_desktop.spreadsheets.reader import parse_pasted_text
from cat_desktop.spreadsheets.roster_reader import parse_roster, read_roster
from tests.support.sample_sheets import SHEETS_DIRECTORY


def import_text(school, text):
    entries = parse_roster(parse_pasted_text("list", text)).entries
    return school.classes.import_roster(entries, "9B", "point", store_covariates=True)


def test_students_are_listed_by_stored_surname(school):
    import_text(school, "Surname,Forename\nMay,Al\nGarcía López,Zoe\nHart,Bo\nMay,Abe")
    students = school.classes.list_students()
    expected = ["Zoe García López", "Bo Hart", "Abe May", "Al May"]
    assert [student.name for student in students] == expected
    assert list(disambiguate_names(students[::-1]).values()) == expected
    school.classes.update_student(students[0].id, PersonName("Zoe Wu", "Zoe", "Wu"), "", 0)
    assert school.classes.list_students()[-1].forename == "Zoe"


def test_reimport_keeps_an_earlier_name_and_adds_its_parts(school):
    class_id = school.classes.create_class("9B").id
    school.classes.add_student(class_id, PersonName("Novák Jan", "", ""))
    assert import_text(school, "Příjmení;Jméno\nNovák;Jan") == []
    (student,) = school.classes.list_students()
    assert (student.name, student.forename, student.surname) == ("Novák Jan", "Jan", "Novák")


@pytest.mark.parametrize("name", ["oneroster.csv", "birth-number.csv"])
def test_private_values_are_not_stored(school, name):
    entries = read_roster(SHEETS_DIRECTORY / "rosters" / name).entries
    school.classes.import_roster(entries, "9B", "point", store_covariates=True)
    students = school.classes.list_students()
    assert len(students) == 3
    assert not [text for text in ("made-up", "7700 9", "/0000") if text in repr(students)]
