"""The toolbar of the proctoring page: hosting, the join code and offline packages."""

from PySide6.QtWidgets import QWidget

from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    create_combo_box,
    create_label,
    escape_tooltip,
)
from cat_desktop.ui.core.widgets.dialogs import catch_and_show_errors, confirm
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_panel
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.teacher.fields import create_check_box
from cat_desktop.ui.teacher.hosting.connectivity_check import ConnectivityCheckDialog
from cat_desktop.ui.teacher.hosting.host_controller import host_controller
from cat_desktop.ui.teacher.hosting.join_code_display import JoinCodeDialog
from cat_desktop.ui.teacher.hosting.offline_files import run_package_export, run_result_import


def _create_captioned_panel(caption: str, label: QWidget) -> QWidget:
    return create_panel(create_column(create_label(caption, "muted"), label, spacing=0))


class HostToolbar(QWidget):
    """The delivery controls for one assignment."""

    def __init__(self, school: School) -> None:
        super().__init__()
        self._school = school
        self._assignment: Assignment | None = None
        self.warning_notice = Notice()
        self.status_notice = Notice()
        self.start_button = create_button(tr("Start sitting"), self._start_session, "primary")
        self.check_button = create_button(
            tr("Check this room…"), lambda: ConnectivityCheckDialog(self).run_modal()
        )
        self.write_button = create_button(tr("Write to USB stick…"), self._export_package)
        self.import_button = create_button(
            tr("Import results…"), lambda: run_result_import(self, school)
        )
        self.browser_label = create_label(role="heading")
        self.code_label = create_label(role="heading")
        self._browser_panel = _create_captioned_panel(tr("In a browser"), self.browser_label)
        app_panel = _create_captioned_panel(tr("In the app"), self.code_label)
        self.browsers_box = create_check_box(tr("Allow browsers"))
        self.browsers_box.setToolTip(
            escape_tooltip(tr("Untick this to limit the test to the CAT Desktop app."))
        )
        self.browsers_box.clicked.connect(self._set_allows_browsers)
        self.enlarge_button = create_button(
            tr("Show large"), lambda: JoinCodeDialog(self, self._assignment_uid).open()
        )
        self.stop_button = create_button(tr("Stop sitting…"), self._confirm_and_stop_session)
        self.address_combo = create_combo_box(tr("The network that the students are on"))
        self.address_combo.activated.connect(
            lambda _: host_controller.set_address(self.address_combo.currentData())
        )
        self._address_combo_state: object = None
        offline_caption = create_label(tr("No network?"), "muted", wrap=False)
        offline_controls = (offline_caption, self.write_button, self.import_button)
        self._idle_row = FlowRow(self.start_button, self.check_button, STRETCH, *offline_controls)
        self._hosting_row = FlowRow(
            *(self._browser_panel, app_panel, self.browsers_box),
            *(self.address_combo, self.enlarge_button, self.stop_button),
            stretch_widths={self._browser_panel: 330, app_panel: 270},
        )
        card = create_panel(create_column(self._idle_row, self._hosting_row, margin=12), "card")
        self.setLayout(create_column(card, self.warning_notice, self.status_notice, spacing=8))
        # The simulated demo class must not occupy the port or stop a real session.
        self.setEnabled(not school.is_simulated)
        host_controller.changed.connect(self._update_widgets)
        self._update_widgets()

    def set_assignment(self, assignment: Assignment) -> None:
        if self._assignment is None or self._assignment.id != assignment.id:
            self.status_notice.clear()
        self._assignment = assignment
        self._update_widgets()

    @property
    def _assignment_uid(self) -> str:
        return self._assignment.uid if self._assignment else ""

    def _update_widgets(self) -> None:
        details = host_controller.get_details(self._assignment_uid)
        is_hosted = details is not None
        should_move_focus = (
            is_hosted and self._hosting_row.isHidden() and self.start_button.hasFocus()
        )
        self._hosting_row.setVisible(is_hosted)
        if should_move_focus:
            self.enlarge_button.setFocus()
        self._idle_row.setVisible(not is_hosted)
        self.start_button.setText(
            tr("Starting…") if host_controller.is_busy else tr("Start sitting")
        )
        self.check_button.setEnabled(not host_controller.host and not host_controller.is_busy)
        if details:
            self.code_label.setText(str(details.join_code))
            self.browser_label.setText(
                details.format_browser_line() if details.origin else tr("Not allowed")
            )
            self.browsers_box.setChecked(bool(details.origin))
        has_page = bool(host_controller.host and host_controller.host.site.is_available)
        for widget in (self._browser_panel, self.browsers_box):
            widget.setVisible(has_page)
        self.warning_notice.show_message(self._get_warning(is_hosted), "warning")
        combo_state = (host_controller.addresses, host_controller.address)
        if combo_state != self._address_combo_state:
            self._address_combo_state = combo_state
            self.address_combo.clear()
            for interface in host_controller.addresses:
                self.address_combo.addItem(
                    f"{interface.adapter_name} ({interface.address})", interface.address
                )
            self.address_combo.setCurrentIndex(self.address_combo.findData(host_controller.address))
            self.address_combo.setVisible(len(host_controller.addresses) > 1)

    def _get_warning(self, is_hosted: bool) -> str:
        if not is_hosted:
            return host_controller.error_message
        if not host_controller.addresses:
            return tr(
                "This computer is not on a network, so students cannot reach it. Check its cable "
                "or Wi-Fi, or stop the sitting and use a USB stick."
            )
        if host_controller.has_address_changed:
            return tr(
                "This computer's address has changed, and so has the code. Students who do not "
                "reconnect by themselves choose “Type a new code” in the app, or open the new "
                "address in their browser. Their saved answers are kept."
            )
        if self._assignment and not self._assignment.is_open:
            return tr("The test is closed, so only students who have started it can sign in.")
        return ""

    def _start_session(self) -> None:
        if self._assignment:
            self.status_notice.clear()
            host_controller.start_session(self._school, self._assignment)

    def _set_allows_browsers(self) -> None:
        with catch_and_show_errors(self):
            host_controller.set_allows_browsers(self._assignment_uid, self.browsers_box.isChecked())

    def _confirm_and_stop_session(self) -> None:
        detail = tr(
            "The code stops working and anyone still connected is cut off. All answers are kept, "
            "and unfinished tests can be carried on in a later sitting."
        )
        question = tr("Stop the sitting?")
        if confirm(self, question, detail, tr("Stop the sitting"), is_destructive=True):
            host_controller.stop_session(self._assignment_uid)
            self.start_button.setFocus()

    def _export_package(self) -> None:
        if self._assignment:
            run_package_export(self, self._school, self._assignment, self.status_notice)
