"""Opens and unlocks the school database in the background, and offers recovery if that fails."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStorageInfo, QTimer, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cat_desktop.common.messages import UserError
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.dialogs import (
    Dialog,
    choose_directory,
    format_error,
    show_information,
)
from cat_desktop.ui.core.widgets.progress import run_with_progress

if TYPE_CHECKING:
    from cat_desktop.services.passwords import LockedCredentials
    from cat_desktop.services.school import School
    from cat_desktop.storage.keys import DatabaseKey

_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "afp", "dav", "fuse.sshfs", "fuse.gvfsd")
_HOUR_MILLISECONDS = 3_600_000


def check_local_directory(directory: Path) -> None:
    """Raise `UserError` if `directory` is on a network file system."""
    file_system = bytes(QStorageInfo(str(directory)).fileSystemType().data()).decode().casefold()
    # On Windows, resolving a mapped drive gives its \\server\share name.
    if file_system.startswith(_NETWORK_FILE_SYSTEMS) or directory.resolve().drive.startswith(
        "\\\\"
    ):
        raise UserError(
            "That folder is on a network drive, where a dropped connection can damage "
            "the records. Choose this computer's own disk, or a USB stick."
        )


def _use_local_directory(directory: Path) -> None:
    from cat_desktop.services.database_location import set_database_directory

    check_local_directory(directory)
    set_database_directory(directory)


class DatabaseLoader(QObject):
    """Opens the database lazily, so that joining a hosted session never loads or locks it."""

    open_error_changed = Signal(str)
    """Carries the error text, or an empty string once the error is gone."""
    backup_error_changed = Signal(str)
    """Carries the latest backup's error text, or an empty string. Shown only to the teacher."""
    password_required = Signal()
    """The database is encrypted. Verify a secret with `credentials`, and then call `unlock`."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.school: School | None = None
        self.credentials: LockedCredentials | None = None
        self._window = window
        self._open_runner = TaskRunner(window)
        self._backup_runner = TaskRunner(window)
        self._on_open: Callable[[School], object] = lambda _: None
        self._open_error: Exception | None = None
        # The app may stay open for days.
        self.backup_timer = QTimer(self, interval=_HOUR_MILLISECONDS)
        self.backup_timer.timeout.connect(self._start_backup)
        self.backup_timer.start()

    def call_when_open(
        self, on_open: Callable[[School], object], prepare: Callable[[], object] | None = None
    ) -> None:
        """Call `on_open(school)`. If the database is closed, a worker runs `prepare` first.

        If it is encrypted, emit `password_required` instead.
        """
        self._on_open = on_open
        if self.school:
            on_open(self.school)
            self._start_backup()
        elif not self._open_runner.is_busy:
            self._open_runner.start(
                lambda _: _open_school(prepare, None), self._on_opened, self._on_open_failed
            )

    def unlock(self, on_open: Callable[[School], object], on_error: Callable[[], object]) -> None:
        """Open the database with the key that `credentials` has unwrapped."""

        def on_opened(school: School) -> None:
            self._on_open = on_open
            self._on_opened(school)

        def on_failed(error: Exception) -> None:
            on_error()
            self._on_open_failed(error)

        key = self._get_key()
        if not self._open_runner.is_busy:
            self._open_runner.start(lambda _: _open_school(None, key), on_opened, on_failed)

    def close(self) -> None:
        self._backup_runner.cancel()
        if self.school:
            self.school.close()
            self.school = None

    def prompt_recovery(self) -> None:
        """Offer to salvage, restore a backup or use another directory, and then retry opening."""
        from cat_desktop.storage.errors import CorruptDatabaseError, DatabaseLockedError
        from cat_desktop.ui.restore_flow import start_restore

        def retry(prepare: Callable[[], object] | None = None) -> None:
            self.call_when_open(self._on_open, prepare)

        def relocate() -> None:
            if directory := choose_directory(self._window, tr("Records folder")):
                retry(lambda: _use_local_directory(directory))

        if isinstance(self._open_error, DatabaseLockedError):
            # Anyone can start a second instance, so a lock error must not bypass the password.
            retry()
            return
        actions: dict[str, Callable[[], object]] = {
            tr("Restore a backup…"): lambda: start_restore(
                self._window, retry, key=self._get_key()
            ),
            tr("Use another folder…"): relocate,
        }
        hint = tr(
            "Restoring keeps the present file in the backups folder. Another folder may hold "
            "your records already, or be empty for a fresh start."
        )
        if isinstance(self._open_error, CorruptDatabaseError):
            actions = {tr("Save what can be read"): lambda: self._salvage(retry)} | actions
            hint = f"{tr('Saving what can be read usually keeps the most answers.')} {hint}"
        buttons = [create_button(text) for text in actions]
        title = tr("The records did not open")
        dialog = Dialog(
            self._window, title, create_label(hint), *buttons, action_text=tr("Try again")
        )
        chosen_actions: list[Callable[[], object]] = [retry]
        for button, action in zip(buttons, actions.values(), strict=True):
            button.clicked.connect(lambda *_, action=action: chosen_actions.append(action))
            button.clicked.connect(dialog.accept)
        if dialog.run_modal():
            chosen_actions[-1]()

    def _salvage(self, on_finished: Callable[[], object]) -> None:
        from cat_desktop.services.restoration import SalvageReport, repair_database

        def show_report(report: SalvageReport) -> None:
            text = tr(
                "Answers saved: {saved}. Answers known to be lost: {lost}. Check your latest "
                "tests. The damaged file is in the backups folder.",
                saved=report.saved_response_count,
                lost=report.lost_response_count,
            )
            show_information(self._window, tr("The records were repaired"), text)
            on_finished()

        key, title = self._get_key(), tr("Repairing the records")
        run_with_progress(
            self._window, title, lambda _: repair_database(key), show_report, can_cancel=False
        )

    def _get_key(self) -> DatabaseKey | None:
        return self.credentials.key if self.credentials else None

    def _start_backup(self) -> None:
        if (school := self.school) and not self._backup_runner.is_busy:
            self._backup_runner.start(
                lambda _: _maintain_backups(school), self._report_backup, self._report_backup
            )

    def _report_backup(self, error: Exception | None) -> None:
        """Emit `backup_error_changed`. The database's backup thread also calls this."""
        if isValid(self):
            self.backup_error_changed.emit(
                tr("The latest backup failed. {why}", why=format_error(error)) if error else ""
            )

    def _on_opened(self, school: School) -> None:
        self.school, self.credentials = school, None
        school.database.on_backup_finished = self._report_backup
        self.open_error_changed.emit("")
        self.call_when_open(self._on_open)

    def _on_open_failed(self, error: Exception) -> None:
        from cat_desktop.services.passwords import LockedCredentials
        from cat_desktop.storage.errors import PasswordRequiredError

        if not isinstance(error, PasswordRequiredError):
            self._open_error = error
            self.open_error_changed.emit(format_error(error))
            return
        # Reusing the credentials keeps their count of wrong passwords.
        if not self.credentials or self.credentials.keyring != error.keyring:
            self.credentials = LockedCredentials(error.keyring)
        self.open_error_changed.emit("")
        self.password_required.emit()


def _open_school(prepare: Callable[[], object] | None, key: DatabaseKey | None) -> School:
    from cat_desktop.services.database_location import get_database_path
    from cat_desktop.services.school import School

    if prepare:
        prepare()
    return School(get_database_path(), key=key)


def _maintain_backups(school: School) -> None:
    from cat_desktop.storage.backup_editing import protect_backups
    from cat_desktop.storage.backups import create_daily_backup

    # This completes an encryption or a password change that was interrupted.
    protect_backups(school.database)
    create_daily_backup(school.database)
