"""The widget for a whole item, editable or read-only."""

from itertools import pairwise, zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QSizePolicy, QWidget

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.item_presentation import (
    Answer,
    ArrangementInputSpec,
    ChoiceInputSpec,
    GraphInputSpec,
    ItemPresentation,
    MathInputSpec,
    PartAnswer,
    TextInputSpec,
)
from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.services.wording.answer_instructions import format_part_text
from cat_desktop.services.wording.answer_review import Objection, review_answer
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import get_decimal_separator, tr
from cat_desktop.ui.core.widgets.layout import STRETCH, add_to_layout, clear_layout, create_column
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.items.answer_input import InputWidget
from cat_desktop.ui.items.arrangement_input import MatchInputWidget, OrderInputWidget
from cat_desktop.ui.items.choice_input import ChoiceInputWidget
from cat_desktop.ui.items.figures import create_figure_view
from cat_desktop.ui.items.graph_canvas import GraphCanvas
from cat_desktop.ui.items.graph_input import GraphInputWidget
from cat_desktop.ui.items.item_text import ItemTextLabel
from cat_desktop.ui.items.symbol_palette import SymbolPalette
from cat_desktop.ui.items.text_input import AnswerLineEdit, MathInputWidget, TextInputWidget

_MIN_INPUT_WIDTH = 360


def collect_item_texts(presentation: ItemPresentation) -> list[str]:
    """Return every text of `presentation`, so that a worker thread can typeset it in advance."""
    texts = [presentation.text]
    for part in presentation.parts:
        texts.append(part.text)
        if isinstance(part.input_spec, ChoiceInputSpec):
            texts += part.input_spec.choices
        elif isinstance(part.input_spec, ArrangementInputSpec):
            texts += [*part.input_spec.choices, *part.input_spec.prompts]
        elif not isinstance(part.input_spec, GraphInputSpec):
            texts.append(part.input_spec.prefix)
    return texts


class ItemView(QWidget):
    """The text, figures and inputs of one item. Place it on a card inside a scroll area."""

    changed = Signal()
    submitted = Signal()
    """Emitted when Enter is pressed and no later part is blank."""

    def __init__(
        self,
        presentation: ItemPresentation,
        answer: Answer | None = None,
        *,
        read_only: bool = False,
        decimal_separator: DecimalSeparator | None = None,
    ) -> None:
        super().__init__()
        self._read_only = read_only
        self.symbol_palette: SymbolPalette | None = None
        self._text_label, self._skipped_notice = ItemTextLabel(), Notice()
        self._figures_layout, self._inputs_layout = create_column(), create_column(spacing=10)
        self._parts_layout = create_column(
            self._skipped_notice, self._inputs_layout, STRETCH, spacing=10
        )
        self._body_layout = create_column(self._figures_layout, spacing=18)
        self._body_layout.addLayout(self._parts_layout, 1)
        self.setLayout(create_column(self._text_label, self._body_layout, spacing=16))
        # Ignore the width hint, or a side-by-side layout could never shrink back to a stacked one.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(260)
        self.set_item(presentation, answer, decimal_separator)

    def set_item(
        self,
        presentation: ItemPresentation,
        answer: Answer | None = None,
        decimal_separator: DecimalSeparator | None = None,
    ) -> None:
        """Replace the item. This keeps the widgets that all items share, and so is quicker."""
        self.presentation = presentation
        self._decimal_separator = decimal_separator or get_decimal_separator()
        # Otherwise Qt would move the focus to the next button.
        if focus_widget := self.focusWidget():
            focus_widget.clearFocus()
        clear_layout(self._figures_layout)
        clear_layout(self._inputs_layout)
        self._skipped_notice.clear()
        self._text_label.set_text(presentation.text)
        self.setAccessibleName(to_plain_text(presentation.text))
        self._figure_views = [
            create_figure_view(figure, self._decimal_separator) for figure in presentation.figures
        ]
        self.input_widgets = [
            self._create_input_widget(index) for index in range(len(presentation.parts))
        ]
        part_widgets: list[QWidget] = []
        for index, input_widget in enumerate(self.input_widgets):
            if text := format_part_text(presentation, index):
                part_widgets.append(ItemTextLabel(text))
            part_widgets.append(input_widget)
            input_widget.changed.connect(self.changed)
        # With the layout enabled, showing each widget would lay out the whole window.
        self._set_layouts_enabled(False)
        add_to_layout(self._figures_layout, *self._figure_views)
        add_to_layout(self._inputs_layout, *part_widgets)
        for widget in (*self._figure_views, *part_widgets):
            widget.show()
        self._update_symbol_palette()
        self._set_layouts_enabled(True)
        self.update_layout(self.width())
        if answer:
            self.set_answer(answer)

    def _set_layouts_enabled(self, is_enabled: bool) -> None:
        widget: QWidget | None = self
        while widget:
            if layout := widget.layout():
                layout.setEnabled(is_enabled)
            widget = widget.parentWidget()

    def _create_input_widget(self, part_index: int) -> InputWidget:
        part = self.presentation.parts[part_index]
        part_text = format_part_text(self.presentation, part_index)
        accessible_name = to_plain_text(part_text) or tr("Your answer")
        match part.input_spec:
            case MathInputSpec():
                return MathInputWidget(part.input_spec, accessible_name, self._read_only)
            case TextInputSpec():
                return TextInputWidget(part.input_spec.prefix, accessible_name, self._read_only)
            case ChoiceInputSpec():
                return ChoiceInputWidget(part.input_spec, self._read_only)
            case ArrangementInputSpec(kind="order"):
                return OrderInputWidget(part.input_spec, self._read_only)
            case ArrangementInputSpec():
                return MatchInputWidget(part.input_spec, self._read_only)
            case GraphInputSpec():
                return GraphInputWidget(part.input_spec, self._decimal_separator, self._read_only)

    def _update_symbol_palette(self) -> None:
        kinds = {
            part.input_spec.answer_format.kind
            for part in self.presentation.parts
            if isinstance(part.input_spec, MathInputSpec) and not self._read_only
        }
        if kinds and not self.symbol_palette:
            self.symbol_palette = SymbolPalette()
            self._parts_layout.insertWidget(self._parts_layout.count() - 1, self.symbol_palette)
        if not self.symbol_palette:
            return
        if kinds:
            self.symbol_palette.set_kinds(kinds)
            for input_widget in reversed(self.input_widgets):
                if isinstance(input_widget, MathInputWidget):
                    self.symbol_palette.set_target(input_widget.line_edit)
                    input_widget.line_edit.focused.connect(self.symbol_palette.set_target)
        self.symbol_palette.setVisible(bool(kinds))

    def get_answer(self) -> Answer:
        return Answer(parts=tuple(input_widget.get_answer() for input_widget in self.input_widgets))

    def set_answer(self, answer: Answer) -> None:
        part_answers = answer.parts[: len(self.input_widgets)]
        for input_widget, part_answer in zip_longest(self.input_widgets, part_answers):
            input_widget.set_answer(part_answer or PartAnswer())
        is_skipped = answer.is_dont_know and self._read_only
        self._skipped_notice.show_message(
            tr("The answer given was “I don't know”.") if is_skipped else ""
        )

    def focus_first_input(self) -> None:
        if self.input_widgets and not self._read_only:
            self.input_widgets[0].setFocus()

    def set_tab_order(self, *next_widgets: QWidget) -> None:
        """Order the tab stops in reading order, followed by `next_widgets`."""
        tab_stops: list[QWidget] = [
            control
            for input_widget in self.input_widgets
            for control in input_widget.findChildren(QWidget)
            if isinstance(control, QAbstractButton | AnswerLineEdit | GraphCanvas)
        ]
        tab_stops += self.symbol_palette.buttons if self.symbol_palette else []
        # `setTabOrder` ignores widgets with NoFocus, which most palette buttons have.
        unfocusable_stops = [
            tab_stop for tab_stop in tab_stops if tab_stop.focusPolicy() == Qt.FocusPolicy.NoFocus
        ]
        for tab_stop in unfocusable_stops:
            tab_stop.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for first, second in pairwise([*tab_stops, *next_widgets]):
            QWidget.setTabOrder(first, second)
        for tab_stop in unfocusable_stops:
            tab_stop.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def is_blank(self) -> bool:
        return all(input_widget.is_blank() for input_widget in self.input_widgets)

    def review_answer(self) -> Objection | None:
        """Return any objection to submitting. One that cannot be confirmed takes the focus."""
        objection = review_answer(self.presentation, self.get_answer())
        if objection and not objection.can_confirm:
            self.input_widgets[objection.part_index].highlight_error()
            self.input_widgets[objection.part_index].setFocus()
        return objection

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._read_only or event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            return
        if event.isAutoRepeat():
            return
        focus_widget = self.focusWidget()
        focus_index = next(
            (i for i, widget in enumerate(self.input_widgets) if widget.isAncestorOf(focus_widget)),
            -1,
        )
        if blank_inputs := [
            input_widget
            for input_widget in self.input_widgets[focus_index + 1 :]
            if input_widget.is_blank()
        ]:
            blank_inputs[0].setFocus()
        else:
            self.submitted.emit()

    def update_layout(self, width: int) -> None:
        """Place the figures beside the inputs if both fit in `width`, so both stay visible."""
        is_side_by_side = (
            bool(self._figure_views)
            and not any(isinstance(widget, GraphInputWidget) for widget in self.input_widgets)
            and width - theme.scale_pixels(_MIN_INPUT_WIDTH)
            >= max(figure.sizeHint().width() for figure in self._figure_views)
        )
        directions = QBoxLayout.Direction
        self._body_layout.setDirection(
            directions.LeftToRight if is_side_by_side else directions.TopToBottom
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.update_layout(event.size().width())
