"""Shows a new recovery code, and makes sure that the teacher has kept it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cat_desktop.services.passwords import generate_recovery_code, normalize_code
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button, create_label, create_line_edit
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.layout import STRETCH, create_row


class RecoveryCodeDialog(Dialog):
    """Shows `code`, then hides it and accepts only once it has been typed back."""

    def __init__(self, parent: QWidget, introduction: str) -> None:
        self.code = generate_recovery_code()
        self.code_label = create_label(self.code, "title", wrap=False)
        self.code_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.code_edit = create_line_edit(tr("Recovery code"))
        self.show_button = create_button(tr("Show the code again"), role="quiet")
        self._introduction, self._hint_label = introduction, create_label()
        super().__init__(
            parent,
            tr("Your recovery code"),
            self._hint_label,
            self.code_label,
            self.code_edit,
            create_row(self.show_button, STRETCH),
            action_text="",
        )
        self.show_button.clicked.connect(lambda: self._set_code_visible(True))
        self._set_code_visible(True)

    def accept(self) -> None:
        if not self.code_label.isHidden():
            self._set_code_visible(False)
        elif normalize_code(self.code_edit.text()) == normalize_code(self.code):
            super().accept()
        else:
            text = tr("That is not the code. Show it again, and check what you wrote.")
            self.error_notice.show_message(text, "warning")

    def _set_code_visible(self, is_visible: bool) -> None:
        self.code_label.setVisible(is_visible)
        self.code_edit.setHidden(is_visible)
        self.show_button.setHidden(is_visible)
        self.error_notice.clear()
        if is_visible:
            hint = tr(
                "Write this down and keep it away from students. If you forget your password, "
                "nobody can open your records or their backups without it."
            )
            self._hint_label.setText(f"{self._introduction} {hint}".strip())
            self.action_button.setText(tr("I have written it down"))
            self.action_button.setFocus()
        else:
            self._hint_label.setText(tr("Now type the code from what you wrote."))
            self.action_button.setText(tr("Keep this code"))
            self.code_edit.setFocus()


def prompt_new_recovery_code(parent: QWidget, introduction: str = "") -> str | None:
    """Return a new recovery code that the teacher has kept, or None if she cancels."""
    dialog = RecoveryCodeDialog(parent, introduction)
    return dialog.code if dialog.run_modal() else None
