"""The lesson starter, in large text for a projector."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.services.follow_up.starter import StarterSlide
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    add_to_layout,
    clear_layout,
    create_column,
    create_panel,
    create_row,
    create_scroll_area,
)
from cat_desktop.ui.items.item_view import ItemView
from cat_desktop.ui.items.solution_view import create_explanation

_TEXT_SCALE = 1.5


class StarterWindow(QDialog):
    """Shows each of `slides` twice: first the wrong answer, then its explanation too."""

    def __init__(
        self,
        parent: QWidget,
        slides: Sequence[StarterSlide],
        decimal_separator: DecimalSeparator | None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Starter"))
        self._slides, self._decimal_separator = slides, decimal_separator
        self._step_index, self._initial_text_scale = 0, theme.get_text_scale()
        theme.apply_theme(text_scale=max(_TEXT_SCALE, self._initial_text_scale))
        self.heading, self.count_label = create_label(role="title"), create_label(role="muted")
        self.item_card, self.explanation_card = Card(), Card()
        self.back_button = create_button(tr("Previous"), lambda: self._move_step(-1))
        self.next_button = create_button("", lambda: self._move_step(1), "primary")
        cards = create_row(spacing=18)
        for card in (self.item_card, self.explanation_card):
            cards.addWidget(card, 1)
        buttons = create_row(
            create_button(tr("Close"), self.reject), STRETCH, self.back_button, self.next_button
        )
        content = create_scroll_area(create_panel(cards))
        self.setLayout(create_column(self.heading, self.count_label, content, buttons, margin=24))
        # It covers the dashboard, whose students' names must not reach the projector.
        self.setGeometry(parent.screen().geometry())
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self._move_step(0)

    def done(self, result: int) -> None:
        super().done(result)
        self.deleteLater()
        theme.apply_theme(text_scale=self._initial_text_scale)

    def _move_step(self, offset: int) -> None:
        self._step_index += offset
        slide_index, is_revealed = divmod(self._step_index, 2)
        if slide_index == len(self._slides):
            self.accept()
            return
        item, student_count = self._slides[slide_index]
        self.heading.setText(
            tr(
                "Spot the mistake: {number} of {count}",
                number=slide_index + 1,
                count=len(self._slides),
            )
        )
        self.count_label.setText(
            tr("{count} of us made this mistake. What went wrong?", count=student_count)
            if student_count > 1
            else tr("This answer is wrong. What went wrong?")
        )
        for card in (self.item_card, self.explanation_card):
            clear_layout(card.body)
        item_view = ItemView(
            item.presentation,
            item.answer,
            read_only=True,
            decimal_separator=self._decimal_separator,
        )
        add_to_layout(self.item_card.body, item_view, STRETCH)
        if is_revealed:
            add_to_layout(self.explanation_card.body, *create_explanation(item), STRETCH)
        self.explanation_card.setVisible(bool(is_revealed))
        self.back_button.setEnabled(self._step_index > 0)
        last_text = tr("Finish") if slide_index == len(self._slides) - 1 else tr("Next")
        self.next_button.setText(last_text if is_revealed else tr("Show why"))
        self.next_button.setFocus()
