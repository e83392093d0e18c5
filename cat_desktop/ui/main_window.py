"""The main window. Each screen is imported on first use, to keep start-up fast."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from cat_desktop.common.paths import IS_STUDENT_EDITION, get_hosted_session_directory
from cat_desktop.common.progress import Progress
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.help_window import show_help
from cat_desktop.ui.core.preferences import get_system_decimal_separator
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button
from cat_desktop.ui.core.widgets.dialogs import choose_file
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_panel, create_row
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.database_loader import DatabaseLoader
from cat_desktop.ui.start_screen import StartScreen

if TYPE_CHECKING:
    from cat_desktop.services.school import School
    from cat_desktop.services.session import Session
    from cat_desktop.ui.student.join_screen import JoinScreen
    from cat_desktop.ui.student.window import StudentWindow
    from cat_desktop.ui.teacher.dashboard import Dashboard
    from cat_desktop.ui.teacher.hosting.host_controller import HostController


class MainWindow(QStackedWidget):
    """A stack of the start screen, the teacher's dashboard and at most one temporary screen."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("CAT Desktop")
        self.resize(QSize(1280, 720).boundedTo(self.screen().availableSize() * 0.95))
        self.database_loader = DatabaseLoader(self)
        self.start_screen = StartScreen()
        self.dashboard: Dashboard | None = None
        self.temporary_screen: QWidget | None = None
        """The current screen, unless that is the start screen or `dashboard`."""
        self.student_window: StudentWindow | None = None
        self._backup_warning = ""
        self._on_password_required: Callable[[], object] = self._show_waiting_session
        self._host_controller: HostController | None = None
        self._task_runner = TaskRunner(self)
        self.addWidget(self.start_screen)
        self._connect_signals()
        QShortcut(QKeySequence.StandardKey.HelpContents, self, lambda: show_help(self))
        if IS_STUDENT_EDITION:
            self._show_join_screen()
        elif get_hosted_session_directory().exists():
            # Students are waiting, so a hosted session resumes as soon as the database is open.
            self.database_loader.call_when_open(lambda _: None)
        self._task_runner.start(_preload_student_screens, lambda _: None)

    def _connect_signals(self) -> None:
        loader, screen = self.database_loader, self.start_screen
        loader.open_error_changed.connect(
            partial(screen.error_notice.show_message, severity="warning")
        )
        loader.open_error_changed.connect(self._resume_hosted_session)
        loader.backup_error_changed.connect(self._show_backup_warning)
        screen.join_button.clicked.connect(lambda: self._show_join_screen())
        screen.file_button.clicked.connect(self._open_offline_package)
        screen.repair_button.clicked.connect(loader.prompt_recovery)
        screen.preview_button.clicked.connect(self._start_preview)
        screen.help_button.clicked.connect(lambda: show_help(self))
        loader.password_required.connect(lambda: self._on_password_required())
        screen.local_button.clicked.connect(
            lambda: self._open_database(self._show_student_login, is_for_students=True)
        )
        screen.teacher_button.clicked.connect(
            lambda: self._open_database(
                partial(self._show_teacher_login, self._show_dashboard), self._show_dashboard
            )
        )
        screen.demo_button.clicked.connect(
            lambda: self._open_database(self._request_demo, lambda _: self._build_demo())
        )

    def _open_database(
        self,
        on_open: Callable[[School], object],
        on_unlocked: Callable[[School], object] | None = None,
        *,
        is_for_students: bool = False,
    ) -> None:
        """Call `on_open`, or `on_unlocked` if the teacher had to give her password just now."""

        def show_login() -> None:
            from cat_desktop.ui.teacher.login import LoginForm

            assert loader.credentials is not None
            form = LoginForm(loader.credentials, unlock, is_for_students=is_for_students)
            self.show_screen(form)

        def unlock() -> None:
            loader.unlock(on_unlocked or on_open, self.show_start_screen)

        loader = self.database_loader
        self._on_password_required = show_login
        loader.call_when_open(on_open)

    def _show_waiting_session(self) -> None:
        text = tr("A sitting is waiting. It carries on as soon as the teacher opens the desk.")
        self.start_screen.hosting_notice.show_message(text, "warning")

    def show_start_screen(self) -> None:
        """Return to the start screen, which locks the dashboard."""
        self.setCurrentWidget(self.start_screen)
        if self.temporary_screen:
            self.removeWidget(self.temporary_screen)
            self.temporary_screen.deleteLater()
            self.temporary_screen = None

    def show_screen(self, screen: QWidget, *, has_back_button: bool = True) -> None:
        """Show `screen` as the temporary screen, replacing any previous one."""
        self.show_start_screen()
        self.temporary_screen = screen
        if has_back_button:
            back_button = create_button(tr("← Back"), self.show_start_screen, "quiet")
            help_button = create_button(tr("Help"), lambda: show_help(self), "quiet")
            top_bar = create_row(back_button, STRETCH, help_button, margin=8)
            self.temporary_screen = create_panel(create_column(top_bar, screen, spacing=0))
        self.addWidget(self.temporary_screen)
        self.setCurrentWidget(self.temporary_screen)
        screen.setFocus()

    def open_student_window(
        self, session: Session, has_practice: bool, is_preview: bool = False
    ) -> StudentWindow:
        """Open a window on `session`, closing the previous student's to prevent its reuse."""
        from cat_desktop.ui.student.window import StudentWindow

        if IS_STUDENT_EDITION:
            self._show_join_screen()
        else:
            self.show_start_screen()
        # A window that is waiting to reconnect rejects the first close request.
        if self.student_window and not self.student_window.close():
            self.student_window.close()
        self.student_window = StudentWindow(
            session, show_practice=has_practice, is_trial=is_preview
        )
        self.student_window.show()
        return self.student_window

    def _show_join_screen(self, code: str = "") -> JoinScreen:
        from cat_desktop.ui.student.join_screen import JoinScreen

        screen = JoinScreen(
            self.open_student_window, self._rejoin_session, self._open_offline_package, code
        )
        self.show_screen(screen)
        return screen

    def _rejoin_session(self, code: str) -> None:
        self._show_join_screen(code).join_button.click()
        self.raise_()
        self.activateWindow()

    def _open_offline_package(self) -> None:
        def import_login(_progress: Progress) -> None:
            import_module("cat_desktop.ui.student.offline_login")

        def open_package(_result: None) -> None:
            from cat_desktop.ui.student import offline_login

            assert path is not None
            offline_login.open_package(self, path, self.open_student_window, self.show_screen)

        if path := choose_file(self, tr("Open a test"), tr("CAT Desktop tests (*.cattest)")):
            run_with_progress(self, tr("Opening the test"), import_login, open_package)

    def _resume_hosted_session(self) -> None:
        if not self.database_loader.school:
            return
        if not self._host_controller:
            from cat_desktop.ui.teacher.hosting.host_controller import host_controller

            self._host_controller = host_controller
            host_controller.changed.connect(self._show_hosting_status)
            self._show_hosting_status()
        if get_hosted_session_directory().exists():
            self._host_controller.resume_session(self.database_loader.school)

    def _show_hosting_status(self) -> None:
        assert self._host_controller is not None
        self.start_screen.hosting_notice.show_message(*self._host_controller.get_status())

    def _start_preview(self) -> None:
        name, decimal_separator = tr("Guest"), get_system_decimal_separator()

        def create_session(_progress: Progress) -> Session:
            from cat_desktop.services.preview_session import start_trial_session

            return start_trial_session(name, decimal_separator=decimal_separator)

        self._task_runner.start(
            create_session, partial(self.open_student_window, has_practice=False, is_preview=True)
        )

    def _show_student_login(self, school: School) -> None:
        from cat_desktop.ui.student.local_login import create_local_login_panel

        self.show_screen(create_local_login_panel(school, self.open_student_window))

    def _show_teacher_login(self, on_success: Callable[[School], object], school: School) -> None:
        from cat_desktop.ui.teacher.login import LoginForm

        self.show_screen(LoginForm(school.authentication, lambda: on_success(school)))

    def _show_dashboard(self, school: School) -> None:
        from cat_desktop.ui.teacher.dashboard import Dashboard

        self.show_start_screen()
        if self.dashboard is None:
            self.dashboard = Dashboard(school)
            self.dashboard.exit_requested.connect(self.show_start_screen)
            self.dashboard.database_replaced.connect(self._reopen_database)
            self.addWidget(self.dashboard)
        self._show_backup_warning(self._backup_warning)
        self.setCurrentWidget(self.dashboard)
        self.dashboard.refresh()

    def _show_backup_warning(self, text: str) -> None:
        self._backup_warning = text
        if self.dashboard:
            self.dashboard.banner.show_message(text, "warning")

    def _reopen_database(self) -> None:
        self.show_start_screen()
        if self.dashboard:
            self.removeWidget(self.dashboard)
            self.dashboard.deleteLater()
            self.dashboard = None
        if self._host_controller:
            self._host_controller.stop_session()
        self.database_loader.close()
        self.start_screen.teacher_button.click()

    def _request_demo(self, school: School) -> None:
        # The demo reveals the answer keys of the shipped banks, which this school's tests may use.
        if school.authentication.has_password():
            self._show_teacher_login(lambda _: self._build_demo(), school)
        else:
            self._build_demo()

    def _build_demo(self) -> None:
        def simulate_school(progress: Progress) -> School:
            from cat_desktop.services.demo_data import create_demo_school

            import_module("cat_desktop.ui.teacher.assignments_page")
            return create_demo_school(progress)

        self.show_start_screen()
        run_with_progress(self, tr("Simulating a class"), simulate_school, self._show_demo)

    def _show_demo(self, school: School) -> None:
        from cat_desktop.ui.teacher.dashboard import Dashboard

        demo_dashboard = Dashboard(school)
        demo_dashboard.exit_requested.connect(self.show_start_screen)
        self.show_screen(demo_dashboard, has_back_button=False)
        demo_dashboard.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        controller = self._host_controller
        can_close_dashboard = self.dashboard is None or self.dashboard.can_close()
        event.setAccepted(
            can_close_dashboard and (controller is None or controller.confirm_exit(self))
        )
        if controller and event.isAccepted():
            controller.close_host()


def _preload_student_screens(_progress: Progress) -> None:
    import_module("cat_desktop.ui.student.join_screen")
    import_module("cat_desktop.ui.student.window")
