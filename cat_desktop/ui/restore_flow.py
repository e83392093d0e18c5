"""The dialogs of a restore: choosing the file, its password, and confirming what is dropped."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cat_desktop.services.database_location import get_configured_database_path
from cat_desktop.services.passwords import AuthenticationError
from cat_desktop.services.restoration import Restoration, RestoreLoss, SecretRequiredError
from cat_desktop.storage.backups import get_backup_directory
from cat_desktop.storage.database import Database
from cat_desktop.storage.keys import DatabaseKey
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.dialogs import (
    choose_file,
    confirm,
    format_error,
    prompt_for_text,
    show_error,
)
from cat_desktop.ui.core.widgets.progress import run_with_progress

_MAX_LISTED_NAMES = 8


def start_restore(
    parent: QWidget,
    on_confirmed: Callable[[Callable[[], None]], object],
    database: Database | None = None,
    key: DatabaseKey | None = None,
) -> None:
    """Ask for a file and say what restoring it drops. `on_confirmed` gets the slow final step.

    `database` and `key` describe the present records, as in `Restoration`.
    """

    def prepare(path: Path, secret: str | None) -> None:
        run_with_progress(
            parent,
            tr("Reading {file}", file=path.name),
            lambda _: Restoration(path, database, key, secret),
            lambda restoration: confirm_loss(path, restoration),
            lambda error: on_error(path, error),
            can_cancel=False,
        )

    def on_error(path: Path, error: Exception) -> None:
        if not isinstance(error, SecretRequiredError | AuthenticationError):
            show_error(parent, error)
        elif secret := prompt_for_text(
            parent, format_error(error), tr("Password or code"), tr("Open"), is_password=True
        ):
            prepare(path, secret)

    def confirm_loss(path: Path, restoration: Restoration) -> None:
        def apply() -> None:
            with restoration:
                restoration.apply()

        question = tr("Replace the records with {file}?", file=path.name)
        is_lossy = restoration.loss is not None and any(restoration.loss)
        detail = describe_loss(restoration.loss)
        if confirm(parent, question, detail, tr("Restore"), is_destructive=is_lossy):
            on_confirmed(apply)
        else:
            restoration.close()

    if path := choose_file(
        parent,
        tr("Choose a backup or an exported records file"),
        tr("CAT Desktop records (*.sqlite)"),
        get_backup_directory(get_configured_database_path()),
    ):
        prepare(path, None)


def describe_loss(loss: RestoreLoss | None) -> str:
    """Return what a restore drops. `loss` is None if the present records are unreadable."""
    if loss is None:
        lines = [tr("Anything entered after this file was saved will be missing.")]
    elif not any(loss):
        lines = [tr("This file has every student, test, answer and correction that you have now.")]
    else:
        names, titles = _join_names(loss.student_names), _join_names(loss.assignment_titles)
        candidates = [
            (loss.response_count, tr("Answers: {count}", count=loss.response_count)),
            (loss.correction_count, tr("Corrections: {count}", count=loss.correction_count)),
            (titles, tr("All or part of these tests: {titles}", titles=titles)),
            (names, tr("Students: {names}", names=names)),
        ]
        lines = [tr("These are not in this file, and will be dropped:")]
        lines += [f"• {text}" for is_present, text in candidates if is_present]
    return "\n".join([*lines, "", tr("The present records go to the backups folder.")])


def _join_names(names: list[str]) -> str:
    listed = "; ".join(names[:_MAX_LISTED_NAMES])
    if len(names) <= _MAX_LISTED_NAMES:
        return listed
    return tr("{names} and {count} more", names=listed, count=len(names) - _MAX_LISTED_NAMES)
