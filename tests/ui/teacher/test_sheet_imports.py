import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from cat_desktop.common import person_names
from cat_desktop.common.person_names import sort_by_surname, split_name
from cat_desktop.spreadsheets.roster_reader import read_roster
from cat_desktop.ui.core.collation import install_collation
from cat_desktop.ui.teacher.roster_import_dialog import RosterImportDialog
from tests.support.sample_sheets import SHEETS_DIRECTORY
from tests.support.ui.driver import wait_until


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("cs", "Åberg,Cyril,Čech,Hora,Hora Ek,Chalupa,Zima"),
        ("sv", "Čech,Chalupa,Cyril,Hora,Hora Ek,Zima,Åberg"),
        ("C", "Åberg,Čech,Chalupa,Cyril,Hora,Hora Ek,Zima"),
    ],
)
def test_surnames_sort_in_the_locale_order(monkeypatch, locale, expected):
    monkeypatch.setattr(person_names, "_collate", None)  # Restored after the test.
    install_collation(QLocale(locale))
    people = [split_name(f"{surname}, Zoe") for surname in sorted(expected.split(","))[::-1]]
    assert ",".join(person.surname for person in sort_by_surname(people)) == expected


def test_encoding_choice_rereads_the_previewed_names():
    path, parent = SHEETS_DIRECTORY / "rosters" / "cp1252.csv", QWidget()
    dialog = RosterImportDialog(parent, path, read_roster(path), "")
    dialog.show()
    box = dialog.encoding_box
    assert box.isVisible()
    assert (box.currentData(), dialog.accented_names_label.text()) == ("cp1252", "Ana Peña")
    for encoding in ("cp1250", "utf-8"):
        box.setCurrentIndex(box.findData(encoding))
        box.activated.emit(box.currentIndex())
        wait_until(dialog.action_button.isEnabled)
        assert dialog.roster.entries[-1].surname == dialog.table.rows[-1].surname == "Peńa"
        assert box.currentData() == "cp1250"
    assert "not in the encoding utf-8" in dialog.error_notice.text()
    dialog.close()
