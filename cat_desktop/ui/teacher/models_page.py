"""The page that lists saved student models and opens the calibration wizard."""

import json
from functools import partial
from pathlib import Path

from cat_desktop.common.atomic_write import SHARED_FILE_MODE, write_atomically
from cat_desktop.common.messages import Message, UserError
from cat_desktop.psychometrics.fitting.model_registry import get_model_spec
from cat_desktop.psychometrics.models.serialization import model_to_json
from cat_desktop.services.calibration.persistence import SavedCalibration
from cat_desktop.services.school import School
from cat_desktop.storage.rows import SavedModel
from cat_desktop.ui.core.formatting import format_date, tr, translate_message
from cat_desktop.ui.core.widgets.controls import create_button, create_label, escape_tooltip
from cat_desktop.ui.core.widgets.dialogs import choose_file, choose_save_path, confirm
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    add_to_layout,
    create_column,
    create_panel,
    create_row,
)
from cat_desktop.ui.core.widgets.page import EmptyState, Page
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher import sharing
from cat_desktop.ui.teacher.calibration.wizard import CalibrationWizard
from cat_desktop.ui.teacher.class_dialogs import prompt_choice
from cat_desktop.ui.teacher.dashboard import find_dashboard
from cat_desktop.ui.teacher.fields import MenuButton


def _format_model_family(saved_model: SavedModel) -> str:
    try:
        return translate_message(get_model_spec(saved_model.family).name)
    except UserError:
        return tr("Imported network")


class ModelsPage(Page):
    def __init__(self, school: School) -> None:
        super().__init__(
            tr("Paper marks"),
            tr("Marks from a paper test tune the adaptive test to your students."),
        )
        self._school = school
        self._bank_titles: dict[str, str] = {}
        self.wizard: CalibrationWizard | None = None
        self.fit_button = create_button(tr("Enter paper marks…"), self.open_wizard, "primary")
        columns: list[Column[SavedModel]] = [
            Column(tr("Student model"), lambda saved_model: saved_model.name, stretch=True),
            Column(
                tr("Question bank"), lambda saved_model: self._bank_titles.get(saved_model.bank_id)
            ),
            Column(tr("Kind"), _format_model_family),
            Column(tr("Saved"), lambda saved_model: saved_model.saved_at, format_date),
        ]
        self.table = Table(tr("Student models"), columns, key=lambda saved_model: saved_model.id)
        self.share_menu = MenuButton(
            tr("Share"),
            {
                tr("Share with a colleague…"): self._share_model,
                tr("Open a colleague's file…"): partial(
                    sharing.import_share_package, self, school, self._show_success
                ),
                tr("Import a Bayesian network…"): self._import_network,
            },
        )
        self._source_label = create_label(role="muted")
        self.export_button = create_button(tr("Export…"), self._export_model)
        actions = create_row(
            self.export_button, create_button(tr("Remove…"), self._remove_model), STRETCH
        )
        self._detail_card = Card(tr("Where this model came from"), self._source_label, actions)
        self._list_panel = create_panel(create_column(self.table, self._detail_card))
        self._empty_state = EmptyState(
            tr("No paper marks yet"),
            tr(
                "Open a spreadsheet, paste from one, or type the marks in. One class is enough. "
                "To print a paper test first, go to Question banks."
            ),
        )
        add_to_layout(self.toolbar, self.share_menu, self.fit_button)
        add_to_layout(self.body, self._empty_state, self._list_panel)
        self.table.selection_changed.connect(self._show_source)

    def refresh(self) -> None:
        self._bank_titles = self._school.content.get_bank_titles()
        self.table.set_rows(self._school.content.list_saved_models())
        if self.table.get_selected_row() is None:
            self.table.selectRow(0)
        self._empty_state.setVisible(not self.table.rows)
        self._list_panel.setVisible(bool(self.table.rows))

    def open_wizard(self) -> None:
        if self.wizard:
            self.wizard.deleteLater()
        self.wizard = CalibrationWizard(self._school, self)
        self.wizard.saved.connect(self._on_saved)
        self.wizard.open()

    def _on_saved(self, saved: SavedCalibration) -> None:
        self._show_success(
            tr("Saved. New tests will use this model, and the paper test is under Results.")
        )
        if saved.assignment and self.wizard and self.wizard.state.is_quick:
            find_dashboard(self).open_page("results").open_assignment(saved.assignment.id)

    def _show_success(self, message: str) -> None:
        self.refresh()
        self.notice.show_message(message, "good")

    def _show_source(self) -> None:
        saved_model = self.table.get_selected_row()
        self._detail_card.setEnabled(saved_model is not None)
        source = json.loads(saved_model.source) if saved_model else {}
        captions = {
            "files": tr("Mark sheets"),
            "students": tr("Students"),
            "earlier results": tr("Of those, from earlier tests"),
            "questions": tr("Questions"),
            "fitted": tr("Made on"),
            "notes": tr("Notes"),
            "origin": tr("Whose marks"),
        }
        # Only someone who repeats the fit needs its seed and folds.
        self._source_label.setToolTip(escape_tooltip(source.pop("options", "")))
        lines = (f"{captions.get(name, name)}: {text}" for name, text in source.items())
        self._source_label.setText("\n".join(lines))

    def _share_model(self) -> None:
        saved_model = self.table.get_selected_row()
        sharing.export_share_package(
            self, self._school, saved_model.bank_id if saved_model else "", self._show_success
        )

    def _export_model(self) -> None:
        saved_model, title = self.table.get_selected_row(), tr("Export the model")
        file_filter = tr(
            "CAT Desktop model (*.json);;Hugin NET (*.net);;BIF (*.bif);;"
            "XMLBIF (*.xmlbif);;GeNIe XDSL (*.xdsl)"
        )
        if saved_model and (path := choose_save_path(self, title, saved_model.name, file_filter)):
            message = tr("Saved {file}.", file=path.name)
            run_with_progress(
                self,
                title,
                lambda _: self._write_model(saved_model, path),
                lambda _: self._show_success(message),
            )

    def _write_model(self, saved_model: SavedModel, path: Path) -> None:
        model = self._school.content.load_model(saved_model.document_id)
        if path.suffix.lower() == ".json":
            write_atomically(
                path,
                model_to_json(model, json.loads(saved_model.source)).encode(),
                SHARED_FILE_MODE,
            )
        else:
            from cat_desktop.psychometrics.models.bayesian_networks.exporter import export_network

            export_network(model, path)

    def _import_network(self) -> None:
        title, bank_ids = tr("Import a Bayesian network"), list(self._bank_titles)
        path = choose_file(self, title, tr("Networks (*.net *.bif *.xmlbif *.bifxml *.xml *.xdsl)"))
        bank_options = [
            (name, bank_index) for bank_index, name in enumerate(self._bank_titles.values())
        ]
        bank_index = (
            prompt_choice(self, title, tr("For the bank"), bank_options, tr("Import"))
            if path
            else None
        )
        if path is None or bank_index is None:
            return

        def run_import(_progress: object) -> list[Message]:
            from cat_desktop.services.calibration.network_import import import_network_model

            return import_network_model(self._school, bank_ids[bank_index], path)

        run_with_progress(
            self,
            title,
            run_import,
            lambda notes: self._show_success(" ".join(map(translate_message, notes))),
            can_cancel=False,
        )

    def _remove_model(self) -> None:
        if saved_model := self.table.get_selected_row():
            question = tr("Remove “{name}”?", name=saved_model.name)
            detail = tr("Tests and results that use it stay as they are.")
            if confirm(self, question, detail, tr("Remove"), is_destructive=True):
                self._school.content.delete_model(saved_model)
                self.refresh()
