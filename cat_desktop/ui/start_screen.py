"""The start screen, with entry points for students, teachers and new users."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from cat_desktop.common.paths import IS_STUDENT_EDITION
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    create_column,
    create_panel,
    create_row,
    create_scroll_area,
)
from cat_desktop.ui.core.widgets.page import Notice


def _create_entry_card(title: str, description: str, *buttons: QPushButton) -> Card:
    return Card(title, create_label(description, "muted"), STRETCH, *buttons)


class StartScreen(QWidget):
    """The buttons that `MainWindow` connects. The student edition hides the teacher's."""

    def __init__(self) -> None:
        super().__init__()
        self.join_button = create_button(tr("Join with a code"), role="primary")
        self.local_button = create_button(tr("Take a test on this computer"))
        self.file_button = create_button(tr("Open a test from a USB stick"))
        self.teacher_button = create_button(tr("Open the teacher's desk"), role="primary")
        self.preview_button = create_button(tr("Try it"), role="primary")
        self.demo_button = create_button(tr("See a demo class (simulated)"))
        self.help_button = create_button(tr("Help"), role="quiet")
        self.repair_button = create_button(tr("Put it right…"))
        self.error_notice = Notice("", "warning", self.repair_button)
        self.hosting_notice = Notice()
        icon = QLabel()
        icon.setPixmap(theme.load_app_icon().pixmap(72))
        title = create_label("CAT Desktop", "title")
        subtitle = create_label(tr("Short maths tests that adapt to each student."), "muted")
        for centered_label in (icon, title, subtitle):
            centered_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        cards = (
            _create_entry_card(
                tr("Students"),
                tr("Your teacher will tell you which of these to use."),
                self.join_button,
                self.local_button,
                self.file_button,
            ),
            _create_entry_card(
                tr("Teachers"),
                tr("Keep classes, enter paper marks, set a test and see who needs what."),
                self.teacher_button,
            ),
            _create_entry_card(
                tr("New here?"),
                tr(
                    "Take a short fractions test, or look around the teacher's desk. "
                    "Nothing is kept."
                ),
                self.preview_button,
                self.demo_button,
            ),
        )
        card_flow = FlowRow(*cards, stretch_widths=dict.fromkeys(cards, 250), spacing=18)
        card_flow.setMaximumWidth(theme.scale_pixels(400 if IS_STUDENT_EDITION else 960))
        if IS_STUDENT_EDITION:
            for teacher_widget in (self.local_button, *cards[1:]):
                teacher_widget.hide()
        centered_cards = create_row(STRETCH, card_flow, STRETCH)
        centered_cards.setStretchFactor(card_flow, 100)
        page_layout = create_column(
            self.error_notice,
            self.hosting_notice,
            STRETCH,
            create_column(icon, title, subtitle, spacing=6),
            centered_cards,
            create_row(STRETCH, self.help_button, STRETCH),
            STRETCH,
            spacing=26,
            margin=22,
        )
        self.setLayout(create_column(create_scroll_area(create_panel(page_layout))))
