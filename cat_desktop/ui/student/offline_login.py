"""The login to an offline package, and the status of its result file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cat_desktop.delivery.offline.offline_session import (
    OfflineSession,
    PackageFile,
    is_code_required,
)
from cat_desktop.services.session import SessionView
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button, create_label, create_line_edit
from cat_desktop.ui.core.widgets.dialogs import Dialog, choose_directory, format_error
from cat_desktop.ui.core.widgets.layout import create_form
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.student.login import AssignmentOption, LoginPanel, SessionOpener, StudentOption
from cat_desktop.ui.student.window import StudentWindow


def open_package(
    parent: QWidget,
    path: Path,
    open_session: SessionOpener,
    show_screen: Callable[[QWidget], object],
) -> None:
    """Open the package at `path`, asking for its code, and pass its login to `show_screen`."""

    def show_login(package_file: PackageFile | None) -> None:
        if package_file is None:
            dialog = PackageCodeDialog(parent, path)
            package_file = dialog.package_file if dialog.run_modal() else None
        if package_file:
            show_screen(create_offline_login_panel(package_file, open_session))

    run_with_progress(
        parent,
        tr("Opening the test"),
        lambda _: None if is_code_required(path) else PackageFile(path),
        show_login,
    )


class PackageCodeDialog(Dialog):
    """Asks for the code of the package at `path`, and is accepted once `package_file` is set."""

    def __init__(self, parent: QWidget, path: Path) -> None:
        self.code_edit = create_line_edit(tr("Code"), "XXXX-XXXX-XXXX")
        hint = create_label(tr("Type the code that your teacher shows."))
        form = create_form((tr("Code"), self.code_edit))
        super().__init__(parent, tr("Open a test"), hint, form, action_text=tr("Open"))
        self.package_file: PackageFile | None = None
        self._path = path
        self._runner = TaskRunner(self)
        self.code_edit.setFocus()

    def accept(self) -> None:
        code = self.code_edit.text()
        self._runner.start(
            lambda _: PackageFile(self._path, code), self._on_opened, self._on_failed
        )

    def _on_opened(self, package_file: PackageFile) -> None:
        self.package_file = package_file
        super().accept()

    def _on_failed(self, error: Exception) -> None:
        self.error_notice.show_message(format_error(error), "warning")


def create_offline_login_panel(
    package_file: PackageFile, open_session: SessionOpener
) -> LoginPanel:
    """Return a login panel for `package_file` that passes the session to `open_session`."""

    def on_logged_in(session: OfflineSession) -> None:
        window = open_session(session, session.is_unstarted)
        window.add_notice(ResultFileNotice(window, session))

    students = [
        StudentOption(student.id, student.name) for student in package_file.package.students
    ]
    panel = LoginPanel(
        PackageFile.log_in,
        [AssignmentOption(package_file, package_file.package.assignment.title, lambda: students)],
    )
    panel.logged_in.connect(on_logged_in)
    return panel


class ResultFileNotice(Notice):
    """Reports whether the result file of `session` was written."""

    def __init__(self, window: StudentWindow, session: OfflineSession) -> None:
        super().__init__()
        self._window, self._session = window, session
        self.save_elsewhere_button = create_button(
            tr("Save somewhere else…"), self._choose_output_directory
        )
        self.add_button(self.save_elsewhere_button)
        window.controller.view_received.connect(self._on_view_received)

    def _on_view_received(self, view: SessionView) -> None:
        session = self._session
        self.save_elsewhere_button.setVisible(session.has_write_failed)
        if view.status != "finished":
            # A class often shares one USB drive, so a failed write matters only at the end.
            self.clear()
        elif session.has_write_failed:
            text = tr(
                "Your teacher does not have your answers yet: they could not be written to "
                "{directory}. Put the stick back in, or save them somewhere else.",
                directory=session.output_directory,
            )
            self.show_message(text, "warning")
        elif session.result_path:
            text = tr("Your answers for your teacher are in {file}", file=session.result_path)
            self.show_message(text, "good")

    def _choose_output_directory(self) -> None:
        if directory := choose_directory(self._window, tr("Where to save your answers")):
            self._session.output_directory = directory
            self._window.controller.retry_now()
