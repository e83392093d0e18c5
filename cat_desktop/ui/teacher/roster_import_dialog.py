"""The preview of a class list, shown before any student is added."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from cat_desktop.common.messages import UserError
from cat_desktop.services.classes import normalize_name
from cat_desktop.spreadsheets.roster_reader import Roster, RosterEntry, read_roster
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label, create_line_edit
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.layout import create_form, create_panel
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.encoding_box import show_encodings
from cat_desktop.ui.teacher.fields import create_check_box

_MAX_ACCENTED_NAME_COUNT = 6


class RosterImportDialog(Dialog):
    """Previews `roster`, which is read again from `path` when another encoding is chosen."""

    def __init__(self, parent: QWidget, path: Path, roster: Roster, default_class: str) -> None:
        self._path, self.roster = path, roster
        columns: list[Column[RosterEntry]] = [
            Column(tr("Forename"), lambda entry: entry.forename, stretch=True),
            Column(tr("Surname"), lambda entry: entry.surname, stretch=True),
            Column(tr("School's id"), lambda entry: entry.id),
            Column(tr("Class"), lambda entry: entry.class_name),
        ]
        self.table = Table(tr("Students"), columns)
        self.encoding_box = create_combo_box(tr("If accents look wrong, try"))
        self.encoding_box.activated.connect(self._reload)
        self.accented_names_label = create_label(role="strong")
        self._encoding_panel = create_panel(
            create_form(
                (tr("Names with accents"), self.accented_names_label),
                (self.encoding_box.accessibleName(), self.encoding_box),
            )
        )
        self.notes_label = create_label(role="muted")
        self.default_class_edit = create_line_edit(tr("Class"))
        self.default_class_edit.setText(default_class)
        self._class_panel = create_panel(
            create_form((tr("Class, where the list gives none"), self.default_class_edit))
        )
        self.keep_covariates_box = create_check_box(tr("Also keep personal information"))
        self._covariates_label = create_label(role="muted")
        super().__init__(
            parent,
            tr("Students in this list: {count}", count=len(roster.entries)),
            self._encoding_panel,
            self.table,
            self.notes_label,
            self._class_panel,
            self.keep_covariates_box,
            self._covariates_label,
            action_text=tr("Import"),
        )
        self.body.setStretchFactor(self.table, 1)
        self._runner = TaskRunner(self)
        self._runner.busy_changed.connect(self.action_button.setDisabled)
        self._show_roster(roster)
        has_accents = any(not (entry.name + entry.class_name).isascii() for entry in roster.entries)
        self._encoding_panel.setVisible(bool(roster.encoding) and has_accents)
        self.resize(parent.window().size() * 0.8)
        self.action_button.setFocus()

    def confirm_import(self) -> bool:
        """Show the dialog, and return whether the teacher chose to import `roster`."""
        return self.run_modal(
            lambda: self._needs_class and normalize_name(self.default_class_edit.text())
        )

    @property
    def _needs_class(self) -> bool:
        return not all(entry.class_name for entry in self.roster.entries)

    def _reload(self) -> None:
        encoding = self.encoding_box.currentData()
        self._runner.start(
            lambda _: read_roster(self._path, encoding), self._show_roster, self._show_read_error
        )

    def _show_read_error(self, error: Exception) -> None:
        self._show_roster(self.roster)
        text = translate_message(error.message) if isinstance(error, UserError) else str(error)
        self.error_notice.show_message(text, "danger")

    def _show_roster(self, roster: Roster) -> None:
        self.roster = roster
        self.error_notice.hide()
        self.table.set_rows(roster.entries)
        show_encodings(self.encoding_box, roster.encoding)
        accented_names = [entry.name for entry in roster.entries if not entry.name.isascii()]
        self.accented_names_label.setText(", ".join(accented_names[:_MAX_ACCENTED_NAME_COUNT]))
        self.notes_label.setText(" ".join(map(translate_message, roster.notes)))
        self.notes_label.setVisible(bool(roster.notes))
        self._class_panel.setVisible(self._needs_class)
        headings = dict.fromkeys(name for entry in roster.entries for name in entry.covariates)
        self._covariates_label.setText(
            tr(
                "That is: {columns}. The markbook can then compare these groups.",
                columns=", ".join(headings),
            )
        )
        for widget in (self.keep_covariates_box, self._covariates_label):
            widget.setVisible(bool(headings))
