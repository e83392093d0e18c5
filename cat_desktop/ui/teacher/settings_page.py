"""The settings page: appearance, password and database location."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog

from cat_desktop import __version__
from cat_desktop.common.messages import UserError
from cat_desktop.services import database_location
from cat_desktop.services.school import School
from cat_desktop.storage.backups import list_backups
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import format_date, format_percent, tr
from cat_desktop.ui.core.preferences import apply_preferences, open_preferences
from cat_desktop.ui.core.translation import list_languages
from cat_desktop.ui.core.widgets.controls import create_button, create_combo_box, create_label
from cat_desktop.ui.core.widgets.dialogs import (
    choose_directory,
    choose_save_path,
    confirm,
    format_error,
    show_error,
)
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    add_to_layout,
    create_column,
    create_form,
)
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.database_loader import check_local_directory
from cat_desktop.ui.restore_flow import start_restore
from cat_desktop.ui.teacher.dashboard import find_dashboard
from cat_desktop.ui.teacher.hosting.certificate_settings import CertificateCard
from cat_desktop.ui.teacher.hosting.host_controller import host_controller
from cat_desktop.ui.teacher.hosting.port_settings import PortCard
from cat_desktop.ui.teacher.login import LoginForm
from cat_desktop.ui.teacher.recovery_code_dialog import prompt_new_recovery_code


class SettingsPage(Page):
    def __init__(self, school: School) -> None:
        super().__init__(tr("Settings"), f"CAT Desktop {__version__}")
        self._school = school
        modes = [(tr("Like the computer"), "system"), (tr("Light"), "light"), (tr("Dark"), "dark")]
        self.theme_box = create_combo_box(tr("Theme"), modes)
        self.text_size_box = create_combo_box(
            tr("Text size"), [(format_percent(scale), scale) for scale in theme.TEXT_SCALES]
        )
        self.theme_box.activated.connect(self._save_appearance)
        self.text_size_box.activated.connect(self._save_appearance)
        self._path_label, self._backup_label = create_label(), create_label(role="muted")
        # A long path cannot wrap, and must not widen the page.
        self._path_label.setMinimumWidth(1)
        self.export_button = create_button(tr("Export everything…"), self._export_database)
        self.restore_button = create_button(tr("Restore or bring in…"), self._restore_database)
        self.move_button = create_button(tr("Use another folder…"), self._move_database)
        self.password_button = create_button(tr("Change password…"), self._change_password)
        self.code_button = create_button(tr("New recovery code…"), self._replace_recovery_code)
        language_options = [(name, code) for code, name in list_languages().items()]
        self.language_box = create_combo_box(
            tr("Language"), [(tr("Like the computer"), ""), *language_options]
        )
        self.language_box.setCurrentIndex(
            self.language_box.findData(open_preferences().value("language", ""))
        )
        self.language_box.activated.connect(self._save_language)
        self.appearance_form = create_form(
            (tr("Theme"), self.theme_box),
            (tr("Text size"), self.text_size_box),
            (tr("Language"), self.language_box),
        )
        add_to_layout(self.body, Card(tr("Look"), self.appearance_form))
        if not school.is_simulated:
            hint = tr(
                "To change computers, export everything here and bring the file in there. "
                "If this computer's profiles get wiped, keep the records in another folder."
            )
            actions = FlowRow(self.export_button, self.restore_button, self.move_button)
            add_to_layout(
                self.body,
                Card(
                    tr("Records"),
                    self._path_label,
                    self._backup_label,
                    create_label(hint, "muted"),
                    actions,
                ),
                Card(tr("Password"), FlowRow(self.password_button, self.code_button)),
                PortCard(),
                CertificateCard(),
            )
        add_to_layout(self.body, STRETCH)

    def refresh(self) -> None:
        self.theme_box.setCurrentIndex(self.theme_box.findData(theme.get_mode()))
        self.text_size_box.setCurrentIndex(self.text_size_box.findData(theme.get_text_scale()))
        if path := self._school.database.path:
            backups = list_backups(path)
            last_backup_date = format_date(
                backups[0].stat().st_mtime if backups else None, with_time=True
            )
            self._path_label.setText(tr("Everything is kept in {path}", path=path))
            self._backup_label.setText(
                tr(
                    "A backup is made each day, and after each sitting, import and saved paper. "
                    "Latest: {when}",
                    when=last_backup_date,
                )
            )

    def _save_appearance(self) -> None:
        settings = open_preferences()
        settings.setValue("theme", self.theme_box.currentData())
        settings.setValue("text-scale", self.text_size_box.currentData())
        settings.sync()
        apply_preferences()

    def _save_language(self) -> None:
        open_preferences().setValue("language", self.language_box.currentData())
        self.notice.show_message(tr("The language changes when you next open CAT Desktop."), "good")

    def _change_password(self) -> None:
        dialog = QDialog(self)
        dialog.setWindowTitle(tr("Change password"))
        login_form = LoginForm(self._school.authentication, dialog.accept, change_password=True)
        dialog.setLayout(create_column(login_form, margin=12))
        dialog.resize(theme.scale_pixels(540), theme.scale_pixels(400))
        login_form.setFocus()
        dialog.exec()
        dialog.deleteLater()

    def _replace_recovery_code(self) -> None:
        introduction = tr("Your old code will open only the files that you exported earlier.")
        if code := prompt_new_recovery_code(self, introduction):
            run_with_progress(
                self,
                tr("Saving the recovery code"),
                lambda _: self._school.authentication.set_recovery_code(code),
                lambda _: self.notice.show_message(tr("The new recovery code is in use."), "good"),
                can_cancel=False,
            )

    def _export_database(self) -> None:
        title, file_filter = tr("Export everything"), tr("CAT Desktop records (*.sqlite)")
        if path := choose_save_path(self, title, "cat-desktop-records.sqlite", file_filter):
            message = tr("Saved {file}. Your password or recovery code opens it.", file=path.name)
            run_with_progress(
                self,
                title,
                lambda _: database_location.export_database(self._school.database, path),
                lambda _: self.notice.show_message(message, "good"),
                can_cancel=False,
            )

    def _restore_database(self) -> None:
        if self._can_replace_database():
            start_restore(self, self._run_replacement, self._school.database)

    def _move_database(self) -> None:
        directory = choose_directory(self, tr("Records folder"))
        if directory is None:
            return
        try:
            check_local_directory(directory)
        except UserError as error:
            self.notice.show_message(format_error(error), "warning")
            return
        if directory.resolve() == database_location.get_configured_database_path().parent.resolve():
            self.notice.show_message(tr("The records are in that folder already."))
        elif (directory / database_location.DATABASE_FILE_NAME).exists():
            self._replace_database(
                tr("Use the records that are in {folder}?", folder=directory),
                tr("The present records stay where they are."),
                partial(database_location.set_database_directory, directory),
            )
        else:
            self._replace_database(
                tr("Move the records to {folder}?", folder=directory),
                tr("Older backups stay in the present folder."),
                partial(database_location.move_database, self._school.database, directory),
            )

    def _replace_database(self, question: str, detail: str, operation: Callable[[], None]) -> None:
        if self._can_replace_database() and confirm(self, question, detail, tr("Go ahead")):
            self._run_replacement(operation)

    def _can_replace_database(self) -> bool:
        if host_controller.host:
            # A response acknowledged during the operation would be missing from the new file.
            message = tr("Stop the sitting first, as students are using these records.")
            self.notice.show_message(message, "warning")
            return False
        return find_dashboard(self).can_close()

    def _run_replacement(self, operation: Callable[[], None]) -> None:
        dashboard = find_dashboard(self)

        def on_error(error: Exception) -> None:
            show_error(self, error)
            if self._school.database.is_closed:
                dashboard.database_replaced.emit()

        run_with_progress(
            self,
            tr("Changing the records"),
            lambda _: operation(),
            lambda _: dashboard.database_replaced.emit(),
            on_error,
            can_cancel=False,
        )
