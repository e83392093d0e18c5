"""Unrecorded practice at typing math, shown before the first item."""

from PySide6.QtCore import Signal

from cat_desktop.services.wording.warm_up import (
    create_exercises,
    format_exercise_heading,
    get_test_instructions,
)
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.layout import STRETCH, clear_layout, create_column
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.items.item_view import ItemView
from cat_desktop.ui.student.screen_base import StudentScreen, suppress_repeats


class PracticeScreen(StudentScreen):
    """Steps through the exercises. It emits `finished` when the student starts or skips."""

    finished = Signal()

    def __init__(self) -> None:
        notice = Notice()
        check_button = suppress_repeats(create_button(tr("Check"), role="primary"))
        skip_button = suppress_repeats(create_button(tr("Skip the practice")))
        start_button = suppress_repeats(create_button(tr("Start the test"), role="primary"))
        super().__init__(skip_button, STRETCH, check_button, start_button, footer_notice=notice)
        self.notice, self.check_button = notice, check_button
        self.skip_button, self.start_button = skip_button, start_button
        check_button.clicked.connect(self._check_answer)
        skip_button.clicked.connect(self.finished)
        start_button.clicked.connect(self.finished)
        start_button.hide()
        self.item_view: ItemView | None = None
        self._heading = create_label(role="heading")
        self._exercise_layout = create_column()
        self.card.body.addWidget(self._heading)
        self.card.body.addLayout(self._exercise_layout)
        self._exercises = create_exercises()
        self._exercise_index = 0

    def show_exercise(self) -> None:
        """Show the current exercise."""
        clear_layout(self._exercise_layout)
        self._heading.setText(format_exercise_heading(self._exercise_index, len(self._exercises)))
        explanation = tr("This does not count. Under the box you can see how your typing is read.")
        presentation = self._exercises[self._exercise_index].to_presentation()
        self.item_view = item_view = ItemView(presentation)
        item_view.submitted.connect(self._check_answer)
        self._exercise_layout.addWidget(create_label(explanation, "muted"))
        self._exercise_layout.addWidget(item_view)
        item_view.show()
        item_view.set_tab_order(self.check_button, self.skip_button)
        item_view.focus_first_input()

    def _check_answer(self) -> None:
        if not self.item_view:
            return
        text = self.item_view.get_answer().parts[0].text
        if correction := self._exercises[self._exercise_index].check_input(text):
            self.notice.show_message(correction, "warning")
            self.item_view.focus_first_input()
            return
        self._exercise_index += 1
        if self._exercise_index < len(self._exercises):
            self.notice.show_message(tr("That's it. Here is another."), "good")
            self.show_exercise()
        else:
            self._show_instructions()

    def _show_instructions(self) -> None:
        clear_layout(self._exercise_layout)
        self.item_view = None
        self.notice.clear()
        self._heading.setText(tr("You are ready"))
        for instruction in get_test_instructions():
            self._exercise_layout.addWidget(create_label(instruction, "large"))
        self.start_button.show()
        self.start_button.setFocus()
        self.check_button.hide()
        self.skip_button.hide()
