"""Inputs for typed answers, with a typeset preview of the parsed expression."""

from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from cat_desktop.expressions.preview import AnswerPreview, preview_answer
from cat_desktop.item_bank.item_presentation import MathInputSpec, PartAnswer
from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.services.wording.answer_instructions import (
    format_affixes,
    format_form_requirements,
    format_input_placeholder,
)
from cat_desktop.services.wording.answer_review import MAX_ANSWER_LENGTH
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.widgets.controls import announce, create_label
from cat_desktop.ui.core.widgets.layout import create_column, create_row
from cat_desktop.ui.items.answer_input import InputWidget
from cat_desktop.ui.items.item_text import ItemTextLabel

_PREVIEW_DELAY_MILLISECONDS = 60
# An incomplete expression rarely parses, so feedback waits for a pause in the typing.
_FEEDBACK_DELAY_MILLISECONDS = 1200


class AnswerLineEdit(QLineEdit):
    """A line edit that can highlight the character at which parsing failed."""

    focused = Signal(object)

    def __init__(self, read_only: bool) -> None:
        super().__init__()
        self.error_position: int | None = None
        theme.set_role(self, "large")
        self.setMaxLength(MAX_ANSWER_LENGTH)
        self.setReadOnly(read_only)
        self.setPlaceholderText(tr("No answer") if read_only else tr("Type your answer"))
        if read_only:
            self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_error_position(self, position: int | None) -> None:
        self.error_position = position
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        cursor_position = self.cursorPosition()
        super().focusInEvent(event)
        # Focus by Tab selects all the text, so the next key would replace the answer.
        self.setCursorPosition(cursor_position)
        self.focused.emit(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.error_position is None:
            return
        text, measure_width = self.text(), self.fontMetrics().horizontalAdvance
        text_left = (
            self.cursorRect().center().x() + 1 - measure_width(text[: self.cursorPosition()])
        )
        character = text[self.error_position : self.error_position + 1] or "0"
        highlight_rect = QRectF(
            text_left + measure_width(text[: self.error_position]),
            6,
            measure_width(character),
            self.height() - 12,
        )
        arrow_tip = QPointF(highlight_rect.center().x(), self.height() * 0.8)
        arrow_size = self.height() * 0.16
        color = QColor(theme.get_colors().danger)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(color)
            painter.drawPolygon(
                [
                    arrow_tip,
                    arrow_tip + QPointF(arrow_size, arrow_size),
                    arrow_tip + QPointF(-arrow_size, arrow_size),
                ]
            )
            color.setAlphaF(0.2)
            painter.fillRect(highlight_rect, color)


class TextInputWidget(InputWidget):
    """A line edit between an optional `prefix` and an optional `unit`."""

    def __init__(self, prefix: str, accessible_name: str, read_only: bool, unit: str = "") -> None:
        super().__init__()
        self.line_edit = AnswerLineEdit(read_only)
        self.line_edit.setAccessibleName(
            " ".join(filter(None, (accessible_name, to_plain_text(prefix), unit)))
        )
        self.line_edit.textEdited.connect(self.changed)
        self.setFocusProxy(self.line_edit)
        input_row = create_row(spacing=10)
        if prefix:
            input_row.addWidget(ItemTextLabel(prefix))
        input_row.addWidget(self.line_edit, 3)
        if unit:
            input_row.addWidget(
                ItemTextLabel(unit) if "$" in unit else create_label(unit, "large", wrap=False)
            )
        input_row.addStretch(1)
        self.line_edit.inputRejected.connect(self._show_length_warning)
        self._input_layout = create_column(input_row, spacing=6)
        self.body_layout = create_column(self._input_layout, spacing=6)
        self.setLayout(self.body_layout)

    @cached_property
    def length_warning(self) -> QLabel:
        """Created on first use, since each widget delays the painting of a new item."""
        text = tr(
            "An answer can have {max_length} characters at most.", max_length=MAX_ANSWER_LENGTH
        )
        label = create_label(text, "warning")
        self._input_layout.addWidget(label)
        label.hide()
        self.line_edit.textEdited.connect(self._update_length_warning)
        return label

    def _show_length_warning(self) -> None:
        self.length_warning.show()

    def _update_length_warning(self, text: str) -> None:
        if len(text) < MAX_ANSWER_LENGTH:
            self.length_warning.hide()

    def get_answer(self) -> PartAnswer:
        return PartAnswer(text=self.line_edit.text())

    def set_answer(self, answer: PartAnswer) -> None:
        self.line_edit.setMaxLength(max(MAX_ANSWER_LENGTH, len(answer.text)))
        self.line_edit.setText(answer.text)


class _PreviewRow(QWidget):
    """How a typed expression is read, and any objection to it."""

    def __init__(self) -> None:
        super().__init__()
        self.caption = create_label(role="muted", wrap=False)
        self.formula = ItemTextLabel(font_pixels=17)
        self.feedback = create_label(role="muted")
        self.preview_timer = QTimer(self, interval=_PREVIEW_DELAY_MILLISECONDS, singleShot=True)
        self.feedback_timer = QTimer(self, interval=_FEEDBACK_DELAY_MILLISECONDS, singleShot=True)
        layout = create_row(self.caption, self.formula, self.feedback, spacing=12)
        layout.setStretch(2, 1)
        self.setLayout(layout)


class MathInputWidget(TextInputWidget):
    """A text input that previews the parsed expression and reports parse errors."""

    def __init__(self, input_spec: MathInputSpec, accessible_name: str, read_only: bool) -> None:
        prefix, unit = format_affixes(input_spec)
        super().__init__(prefix, accessible_name, read_only, unit)
        self._answer_format = input_spec.answer_format
        requirements = format_form_requirements(input_spec.answer_format)
        if requirements:
            self.body_layout.insertWidget(0, create_label(requirements, "muted"))
        self.line_edit.setAccessibleDescription(requirements)
        self._preview_layout = create_row(spacing=0)
        self.body_layout.addLayout(self._preview_layout)
        if not read_only:
            # Reserve the height of a fraction, so that the layout does not shift during typing.
            self._preview_layout.addStrut(theme.scale_pixels(50))
            self.line_edit.setPlaceholderText(format_input_placeholder(input_spec.answer_format))
            self.line_edit.textEdited.connect(self._on_text_edited)

    @cached_property
    def preview_row(self) -> _PreviewRow:
        """Created on first use, like `length_warning`."""
        row = _PreviewRow()
        row.preview_timer.timeout.connect(self._update_preview)
        row.feedback_timer.timeout.connect(self._update_feedback)
        self._preview_layout.addWidget(row)
        return row

    def set_answer(self, answer: PartAnswer) -> None:
        super().set_answer(answer)
        self._update_preview()
        self._update_feedback()

    def _on_text_edited(self) -> None:
        self.line_edit.set_error_position(None)
        self.preview_row.feedback.clear()
        self.preview_row.preview_timer.start()
        self.preview_row.feedback_timer.start()

    def _parse_input(self) -> AnswerPreview | None:
        """Return the preview of the typed text, or None if it is blank."""
        if self.is_blank():
            return None
        return preview_answer(self.line_edit.text(), self._answer_format)

    def _update_preview(self) -> None:
        preview, row = self._parse_input(), self.preview_row
        latex = preview.latex if preview else ""
        row.caption.setText(tr("Read as") if latex else "")
        row.formula.set_text(f"${latex}$" if latex else "")
        row.caption.setVisible(bool(latex))
        row.formula.setVisible(bool(latex))

    def _update_feedback(self) -> None:
        preview, row = self._parse_input(), self.preview_row
        feedback = preview and (preview.error or preview.form_hint)
        self.line_edit.set_error_position(preview.position if preview and preview.error else None)
        row.feedback.setText(translate_message(feedback) if feedback else "")
        theme.set_role(row.feedback, "danger" if preview and preview.error else "warning")
        if self.line_edit.hasFocus():
            announce(self, row.feedback.text() or row.formula.accessibleName())

    def highlight_error(self) -> None:
        self._update_preview()
        self._update_feedback()
        if self.line_edit.error_position is not None:
            self.line_edit.setCursorPosition(self.line_edit.error_position)
