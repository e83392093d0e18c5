"""The teacher's login form: setting, checking and resetting the password."""

from collections.abc import Callable
from importlib import import_module

from PySide6.QtWidgets import QWidget

from cat_desktop.common.messages import UserError
from cat_desktop.services.passwords import MIN_PASSWORD_LENGTH, Credentials, validate_new_password
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button, create_label, create_line_edit
from cat_desktop.ui.core.widgets.dialogs import format_error
from cat_desktop.ui.core.widgets.focus import set_initial_focus
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    create_column,
    create_form,
    create_panel,
    create_row,
    create_scroll_area,
)
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.teacher.recovery_code_dialog import prompt_new_recovery_code


class LoginForm(QWidget):
    """Asks for the password, or for a new one if none is set, and then calls `on_login`."""

    def __init__(
        self,
        authenticator: Credentials,
        on_login: Callable[[], object],
        *,
        change_password: bool = False,
        is_for_students: bool = False,
    ) -> None:
        """Create the form.

        Args:
            authenticator: The credentials of the database, open or locked.
            on_login: Called once the password is verified and the database is encrypted.
            change_password: Whether an authenticated teacher sets a new password.
            is_for_students: Whether the password only unlocks the students' login.
        """
        super().__init__()
        self._authenticator = authenticator
        self._on_login = on_login
        self._runner = TaskRunner(self)
        self._is_setting_password = change_password or not authenticator.has_password()
        self._is_recovering = False
        self._is_for_students = is_for_students
        self.recovery_code_edit = create_line_edit(tr("Recovery code"))
        self.password_edit = create_line_edit(tr("Password"), is_password=True)
        self.confirmation_edit = create_line_edit(tr("Password again"), is_password=True)
        self.submit_button = create_button("", self._submit_form, "primary")
        self.forgot_button = create_button(
            tr("I forgot my password"), self._start_recovery, "quiet"
        )
        self.notice = Notice()
        self._title_label, self._hint_label = create_label(role="title"), create_label(role="muted")
        fields = (self.recovery_code_edit, self.password_edit, self.confirmation_edit)
        self._form = create_form(*((field.accessibleName(), field) for field in fields))
        buttons = create_row(self.forgot_button, STRETCH, self.submit_button)
        card = Card("", self._title_label, self._hint_label, self._form, self.notice, buttons)
        card.setFixedWidth(theme.scale_pixels(480))
        centered_layout = create_column(
            STRETCH, create_row(STRETCH, card, STRETCH), STRETCH, STRETCH
        )
        self.setLayout(create_column(create_scroll_area(create_panel(centered_layout))))
        set_initial_focus(self, self.password_edit)
        for field in fields:
            field.returnPressed.connect(self._submit_form)
        self._update_mode()
        # Import the dashboard's first page while the teacher types.
        first_page_module = "cat_desktop.ui.teacher.assignments_page"
        TaskRunner(self).start(lambda _: import_module(first_page_module), lambda _: None)

    def _update_mode(self) -> None:
        self._form.setRowVisible(self.recovery_code_edit, self._is_recovering)
        self._form.setRowVisible(self.confirmation_edit, self._is_setting_password)
        self.forgot_button.setHidden(self._is_setting_password)
        if self._is_setting_password:
            self._title_label.setText(tr("Choose a password"))
            self._hint_label.setText(
                tr(
                    "It keeps students away from answers and from each other's results. "
                    "Use {length} characters or more.",
                    length=MIN_PASSWORD_LENGTH,
                )
            )
            self.submit_button.setText(tr("Save password"))
        elif self._is_for_students:
            self._title_label.setText(tr("Ask your teacher"))
            self._hint_label.setText(
                tr(
                    "The tests on this computer are locked. The teacher's password opens them "
                    "until the app is closed. The teacher's desk stays locked."
                )
            )
            self.submit_button.setText(tr("Unlock the tests"))
        else:
            self._title_label.setText(tr("Teacher's desk"))
            self._hint_label.setText(tr("Give your password to go on."))
            self.submit_button.setText(tr("Open"))

    def _start_recovery(self) -> None:
        self._is_setting_password = self._is_recovering = True
        self.notice.clear()
        self._update_mode()
        self.recovery_code_edit.setFocus()

    def _submit_form(self) -> None:
        if self._is_setting_password and not self.confirmation_edit.text():
            self.focusNextChild()
        elif not self._runner.is_busy:
            password = self.password_edit.text()
            inputs = self.recovery_code_edit.text(), password, self.confirmation_edit.text()
            self._runner.start(
                lambda _: self._authenticate(*inputs),
                lambda _: self._on_authenticated(password),
                self._on_rejected,
            )

    def _authenticate(self, recovery_code: str, password: str, confirmation: str) -> None:
        if not self._is_setting_password:
            self._authenticator.verify_password(password)
            return
        if password != confirmation:
            raise UserError("The two passwords differ.")
        validate_new_password(password)
        if self._is_recovering:
            self._authenticator.verify_recovery_code(recovery_code)
        if self._authenticator.is_encrypted():
            self._authenticator.set_password(password)

    def _on_authenticated(self, password: str) -> None:
        if self._authenticator.is_encrypted():
            self._on_login()
            return
        introduction = ""
        if self._authenticator.has_password():
            introduction = tr("Your records will now be encrypted, with a new recovery code.")
        # Nothing is encrypted until the teacher has shown that she has kept the code.
        if recovery_code := prompt_new_recovery_code(self, introduction):
            run_with_progress(
                self,
                tr("Encrypting the records"),
                lambda _: self._authenticator.set_password(password, recovery_code),
                lambda _: self._on_login(),
                self._on_rejected,
                can_cancel=False,
            )

    def _on_rejected(self, error: Exception) -> None:
        self.notice.show_message(format_error(error), "warning")
        self.password_edit.selectAll()
        self.password_edit.setFocus()
