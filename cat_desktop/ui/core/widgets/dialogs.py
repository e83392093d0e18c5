"""Modal dialogs: confirmations, text prompts, errors and file choosers."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QWidget

from cat_desktop.common.messages import UserError
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import create_button, create_label, create_line_edit
from cat_desktop.ui.core.widgets.focus import set_tab_order
from cat_desktop.ui.core.widgets.layout import (
    LayoutItem,
    create_column,
    create_form,
    create_panel,
    create_scroll_area,
)
from cat_desktop.ui.core.widgets.page import Notice

_MARGIN, _SPACING = 22, 18
_WINDOW_FRAME = QSize(16, 48)


class Dialog(QDialog):
    """A modal dialog with a heading, scrollable content and an action button.

    Args:
        parent: The owning widget.
        title: The window title and heading.
        *items: The content.
        action_text: The text of the accept button.
        can_cancel: Whether to show a Cancel button.
        is_destructive: Whether to style the action as dangerous and default to Cancel.
    """

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        *items: LayoutItem,
        action_text: str,
        can_cancel: bool = True,
        is_destructive: bool = False,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(scale_pixels(440))
        self.body = create_column(create_label(title, "heading"), *items)
        self.action_button = create_button(
            action_text, self.accept, "danger" if is_destructive else "primary"
        )
        self.cancel_button = create_button(tr("Cancel"), self.reject)
        button_box = QDialogButtonBox()
        self.error_notice = Notice()
        self._on_accept: Callable[[], object] = lambda: None
        self.has_unsaved_changes: Callable[[], bool] = lambda: False
        """Returns whether cancelling needs confirmation."""
        self._content = create_panel(self.body)
        self._scroll_area = create_scroll_area(self._content)
        self._footer = create_panel(create_column(self.error_notice, button_box, spacing=_SPACING))
        self.setLayout(
            create_column(self._scroll_area, self._footer, spacing=_SPACING, margin=_MARGIN)
        )
        self._content.installEventFilter(self)
        self._footer.installEventFilter(self)
        button_box.addButton(self.action_button, QDialogButtonBox.ButtonRole.AcceptRole)
        if can_cancel:
            button_box.addButton(self.cancel_button, QDialogButtonBox.ButtonRole.RejectRole)
        # An accidental Enter must not trigger a destructive action.
        if is_destructive and can_cancel:
            self.cancel_button.setDefault(True)
            self.cancel_button.setFocus()
        else:
            self.action_button.setDefault(True)

    def setVisible(self, visible: bool) -> None:
        if visible:
            self._resize_to_content()
        super().setVisible(visible)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self._resize_to_content()
        return False

    def _resize_to_content(self) -> None:
        """Grow to fit the content, up to the screen size, beyond which the content scrolls."""
        self.ensurePolished()
        set_tab_order(self._content, self._footer)
        max_size = self.screen().availableSize() - _WINDOW_FRAME
        was_resized = self.testAttribute(Qt.WidgetAttribute.WA_Resized)
        sections = (self._content, self._footer)
        min_size = self.size() if was_resized else self.minimumSize()
        get_size_hint = QWidget.minimumSizeHint if was_resized else QWidget.sizeHint
        content_width = max(get_size_hint(section).width() for section in sections) + 2 * _MARGIN
        width = min(max(content_width, min_size.width()), max_size.width())
        heights = (
            section.heightForWidth(width - 2 * _MARGIN)
            if section.hasHeightForWidth()
            else get_size_hint(section).height()
            for section in sections
        )
        height = max(sum(heights) + _SPACING + 2 * _MARGIN, min_size.height())
        self.resize(width, min(height, max_size.height()))

    def reject(self) -> None:
        question, detail = tr("Discard your changes?"), tr("They have not been saved.")
        if not self.has_unsaved_changes() or confirm(
            self, question, detail, tr("Discard"), is_destructive=True
        ):
            super().reject()

    def accept(self) -> None:
        try:
            self._on_accept()
        except (UserError, OSError) as error:
            self.error_notice.show_message(format_error(error), "warning")
        else:
            super().accept()

    def run_modal(self, on_accept: Callable[[], object] | None = None) -> bool:
        """Show the dialog once, and return whether it was accepted.

        If `on_accept` raises `UserError` or `OSError`, the dialog stays open with the error and its
        input. Its fields remain readable until the event loop next runs.
        """
        self._on_accept = on_accept or self._on_accept
        is_accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return is_accepted


def confirm(
    parent: QWidget | None,
    question: str,
    detail: str,
    action_text: str,
    *,
    is_destructive: bool = False,
) -> bool:
    """Show `question` and `detail`, and return whether the user chose `action_text`."""
    return Dialog(
        parent,
        question,
        create_label(detail),
        action_text=action_text,
        is_destructive=is_destructive,
    ).run_modal()


def show_information(parent: QWidget | None, title: str, text: str) -> None:
    Dialog(parent, title, create_label(text), action_text=tr("Close"), can_cancel=False).run_modal()


def prompt_for_text(
    parent: QWidget | None,
    title: str,
    caption: str,
    action_text: str,
    text: str = "",
    *,
    is_password: bool = False,
    on_accept: Callable[[str], object] = str,
) -> str | None:
    """Return the text that the user enters, initially `text`, or None if they cancel.

    `on_accept` receives the text before the dialog closes, and may reject it with `UserError`.
    """
    field = create_line_edit(caption, is_password=is_password)
    field.setText(text)
    dialog = Dialog(parent, title, create_form((caption, field)), action_text=action_text)
    field.setFocus()
    return field.text() if dialog.run_modal(lambda: on_accept(field.text())) else None


def format_error(error: Exception) -> str:
    """Return translated text for `error`. An unexpected exception shows only its type."""
    if isinstance(error, UserError):
        return translate_message(error.message)
    if isinstance(error, OSError) and error.strerror:
        detail = f"{error.strerror}: {error.filename}" if error.filename else error.strerror
        return tr("The computer reported a problem. {detail}", detail=detail)
    return tr("Something unexpected went wrong ({kind}).", kind=type(error).__name__)


def show_error(parent: QWidget | None, error: Exception) -> None:
    show_information(parent, tr("That did not work"), format_error(error))


@contextmanager
def catch_and_show_errors(parent: QWidget | None) -> Iterator[None]:
    """Show a `UserError` or `OSError` from the block in a dialog, and suppress it."""
    try:
        yield
    except (UserError, OSError) as error:
        show_error(parent, error)


class _FileChooser:
    """Opens each file dialog in the directory of the previous selection."""

    last_directory = ""

    def choose(self, dialog: QFileDialog, file_name: str = "") -> Path | None:
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        dialog.setDirectory(self.last_directory or QStandardPaths.writableLocation(documents))
        dialog.selectFile(file_name)
        path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        if path:
            self.last_directory = str(path.parent)
        return path


_file_chooser = _FileChooser()


def choose_file(
    parent: QWidget | None, title: str, name_filter: str, directory: Path | None = None
) -> Path | None:
    """Return an existing file that matches `name_filter`, such as "Sheets (*.csv)", or None."""
    dialog = QFileDialog(parent, title, filter=name_filter)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    _file_chooser.last_directory = str(directory or _file_chooser.last_directory)
    return _file_chooser.choose(dialog)


def choose_directory(parent: QWidget | None, title: str) -> Path | None:
    dialog = QFileDialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return _file_chooser.choose(dialog)


def choose_save_path(
    parent: QWidget | None, title: str, file_name: str, name_filter: str
) -> Path | None:
    """Return a path to save to, or None if the user cancels.

    Illegal characters in the suggested `file_name` are replaced. A name entered without a suffix
    gets that of the selected filter.
    """
    dialog = QFileDialog(parent, title, filter=name_filter)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)

    def update_default_suffix(selected_filter: str) -> None:
        suffix_match = re.search(r"\*\.([\w.-]+)", selected_filter)
        dialog.setDefaultSuffix(suffix_match[1] if suffix_match else "")

    update_default_suffix(name_filter)
    dialog.filterSelected.connect(update_default_suffix)
    return _file_chooser.choose(dialog, re.sub(r'[<>:"/\\|?*\x00-\x1f]', "-", file_name))
