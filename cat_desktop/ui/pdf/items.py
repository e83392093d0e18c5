"""The printed layout of an item, either blank or with a student's answer."""

from dataclasses import dataclass
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.expressions.key_formatting import has_unit_prefix
from cat_desktop.item_bank.item_presentation import (
    Answer,
    ArrangementInputSpec,
    ChoiceInputSpec,
    Diagram,
    Figure,
    GraphInputSpec,
    InputSpec,
    ItemPresentation,
    MathInputSpec,
    PartAnswer,
    Plot,
    Point,
    TextInputSpec,
)
from cat_desktop.item_bank.plot_layout import compute_aspect_ratio
from cat_desktop.item_bank.typesetting import escape_item_text
from cat_desktop.services.wording.answer_instructions import (
    format_form_requirements,
    format_max_score,
    format_part_text,
)
from cat_desktop.services.wording.input_instructions import (
    format_choice_instructions,
    get_choice_letter,
)
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.theme import LIGHT
from cat_desktop.ui.items.axes import Axes
from cat_desktop.ui.items.diagram_painting import paint_diagram
from cat_desktop.ui.items.figures import decode_image
from cat_desktop.ui.items.graph_painting import paint_handles
from cat_desktop.ui.items.text_block import TextBlock, to_plain_paragraphs
from cat_desktop.ui.pdf.blocks import (
    Block,
    add_hanging_label,
    create_print_font,
    draw_rule,
    indent_blocks,
    keep_together,
    layout_image,
    layout_text,
)

_GUTTER_WIDTH = 40
_DIAGRAM_SCALE = 0.85
_MAX_DIAGRAM_HEIGHT = 700
_MAX_FIGURE_SIZE = QSizeF(340, 290)


@dataclass(frozen=True)
class ItemRenderer:
    """Lays out items for one page width. `working_space` is the height above an answer line."""

    page_width: float
    decimal_separator: DecimalSeparator
    working_space: float

    @property
    def width(self) -> float:
        """The width to the right of the item's number."""
        return self.page_width - _GUTTER_WIDTH

    def layout_item(
        self, presentation: ItemPresentation, number: str, answer: Answer | None
    ) -> list[Block]:
        """Return the blocks of `presentation`, labeled `number`, with `answer` filled in if any."""
        stem = TextBlock(presentation.text, create_print_font(), self.width)
        blocks = layout_text(presentation.text, create_print_font(), self.width)
        max_score_text = format_max_score(sum(part.max_score for part in presentation.parts))
        notes = (
            [max_score_text, tr("Calculator allowed")]
            if presentation.allows_calculator
            else [max_score_text]
        )
        blocks += self._layout_note(" · ".join(notes)) if presentation.parts else [Block(0)]
        for figure in presentation.figures:
            blocks += [Block(6), *self._layout_figure(figure)]
        if answer and answer.is_dont_know:
            blocks += self._layout_note(tr("The answer given was “I don't know”."))
        part_answers = list(answer.parts) if answer else []
        for index, part in enumerate(presentation.parts):
            part_answer = part_answers[index] if index < len(part_answers) else PartAnswer()
            blocks += [
                Block(6),
                *layout_text(
                    format_part_text(presentation, index), create_print_font(), self.width
                ),
            ]
            blocks += self._layout_input(part.input_spec, part_answer if answer else None)
        number_label = TextBlock(
            to_plain_paragraphs(number), create_print_font(bold=True), 2 * _GUTTER_WIDTH
        )
        # An item without parts is a testlet's stem, which stays with the first item that follows
        # it.
        numbered_blocks = add_hanging_label(
            [*blocks, Block(18 if presentation.parts else 6)], number_label, stem, _GUTTER_WIDTH
        )
        return keep_together(numbered_blocks, keep_with_next=not presentation.parts)

    def _layout_note(self, text: str) -> list[Block]:
        return (
            layout_text(to_plain_paragraphs(text), create_print_font(11), self.width, LIGHT.muted)
            if text
            else []
        )

    def _layout_figure(self, figure: Figure) -> list[Block]:
        if isinstance(figure, Diagram):
            size = QSizeF(figure.width, figure.height) * min(
                _DIAGRAM_SCALE, self.width / figure.width, _MAX_DIAGRAM_HEIGHT / figure.height
            )
            return [
                Block(
                    size.height(),
                    lambda painter: paint_diagram(painter, figure, QRectF(QPointF(), size)),
                )
            ]
        if isinstance(figure, Plot):
            return [self._layout_plot(figure)]
        image = decode_image(figure.content)
        return (
            self._layout_note(figure.description)
            if image.isNull()
            else [layout_image(image, _MAX_FIGURE_SIZE)]
        )

    def _layout_plot(
        self, plot: Plot, input_spec: GraphInputSpec | None = None, handles: tuple[Point, ...] = ()
    ) -> Block:
        width = min(
            _MAX_FIGURE_SIZE.width(), _MAX_FIGURE_SIZE.height() / compute_aspect_ratio(plot)
        )
        axes = Axes(
            plot,
            QRectF(0, 0, width, width * compute_aspect_ratio(plot)),
            create_print_font(10),
            self.decimal_separator,
        )

        def paint(painter: QPainter) -> None:
            axes.paint(painter, LIGHT)
            if input_spec:
                paint_handles(painter, axes, input_spec, handles, LIGHT)

        return Block(width * compute_aspect_ratio(plot), paint)

    def _layout_input(self, input_spec: InputSpec, part_answer: PartAnswer | None) -> list[Block]:
        if isinstance(input_spec, GraphInputSpec):
            return [
                self._layout_plot(
                    input_spec.axes, input_spec, part_answer.handles if part_answer else ()
                )
            ]
        if isinstance(input_spec, ChoiceInputSpec):
            blocks = self._layout_note(format_choice_instructions(input_spec))
            for index, text in enumerate(input_spec.choices):
                is_selected = part_answer is not None and index in part_answer.choice_indices
                blocks += [
                    Block(4),
                    *self._layout_choice(index, text, input_spec.allows_multiple, is_selected),
                ]
            return blocks
        if isinstance(input_spec, ArrangementInputSpec):
            return self._layout_arrangement(input_spec, part_answer)
        format_hint = (
            self._layout_note(format_form_requirements(input_spec.answer_format))
            if isinstance(input_spec, MathInputSpec)
            else []
        )
        return [
            *format_hint,
            Block(4 if part_answer else self.working_space),
            self._layout_answer_line(input_spec, part_answer),
        ]

    def _layout_arrangement(
        self, input_spec: ArrangementInputSpec, part_answer: PartAnswer | None
    ) -> list[Block]:
        indices = part_answer.choice_indices if part_answer else ()
        letters = [get_choice_letter(index) if index >= 0 else "" for index in indices]
        is_ordering = input_spec.kind == "order"
        blocks = self._layout_note(
            tr("Write the letters in order.")
            if is_ordering
            else tr("Write the letter that goes with each.")
        )
        for index, text in enumerate(input_spec.choices):
            choice_text = f"{get_choice_letter(index)}:\u2003{text}"
            blocks += [Block(4), *layout_text(choice_text, create_print_font(), self.width)]
        entries = [", ".join(letters)] if is_ordering else letters
        prompt_width = max(
            (self._layout_prefix(prompt).width for prompt in input_spec.prompts), default=0
        )
        for prompt, entry in zip_longest(input_spec.prompts or [""], entries, fillvalue=""):
            blocks += [
                Block(10),
                self._layout_answer_line(
                    TextInputSpec(prefix=prompt), PartAnswer(text=entry), prompt_width
                ),
            ]
        return blocks

    def _layout_choice(
        self, index: int, text: str, is_checkbox: bool, is_selected: bool
    ) -> list[Block]:
        choice_text = TextBlock(text, create_print_font(), self.width - 46)
        letter = TextBlock(to_plain_paragraphs(get_choice_letter(index)), create_print_font(), 22)
        baseline = choice_text.lines[0].baseline if choice_text.lines else letter.lines[0].baseline

        def paint(painter: QPainter) -> None:
            letter.paint(painter, QPointF(-24, baseline - letter.lines[0].baseline), LIGHT.muted)
            choice_text.paint(painter, QPointF(), LIGHT.text)
            painter.setPen(QPen(QColor(LIGHT.text), 0.8))
            painter.setBrush(QColor(LIGHT.text if is_selected else LIGHT.surface))
            radius = 1 if is_checkbox else 6
            painter.drawRoundedRect(QRectF(-45, baseline - 11, 12, 12), radius, radius)

        return indent_blocks([Block(max(choice_text.height, letter.height), paint)], 46)

    def _layout_prefix(self, text: str) -> TextBlock:
        return TextBlock(text, create_print_font(), self.width / 2 - 80)

    def _layout_answer_line(
        self,
        input_spec: MathInputSpec | TextInputSpec,
        part_answer: PartAnswer | None,
        min_prefix_width: float = 0,
    ) -> Block:
        font, half_width = create_print_font(), self.width / 2
        prefix_text, unit_text = input_spec.prefix or escape_item_text(tr("Answer:")), ""
        if isinstance(input_spec, MathInputSpec):
            unit_text = input_spec.answer_format.unit
            if has_unit_prefix(input_spec.answer_format):
                prefix_text, unit_text = f"{prefix_text} {escape_item_text(unit_text)}", ""
        prefix = self._layout_prefix(prefix_text)
        unit = TextBlock(to_plain_paragraphs(unit_text), font, 70)
        answer_text = TextBlock(
            to_plain_paragraphs(part_answer.text if part_answer else ""), font, half_width
        )
        text_blocks = [text_block for text_block in (prefix, answer_text, unit) if text_block.lines]
        baseline = max((text_block.lines[-1].baseline for text_block in text_blocks), default=16)
        line_start = max(prefix.width, min_prefix_width) + 8

        def paint(painter: QPainter) -> None:
            for text_block, left in (
                (prefix, 0),
                (answer_text, line_start + 4),
                (unit, line_start + half_width + 10),
            ):
                if text_block.lines:
                    top = baseline - text_block.lines[-1].baseline
                    text_block.paint(painter, QPointF(left, top), LIGHT.text)
            draw_rule(painter, line_start, line_start + half_width + 4, baseline + 4)

        return Block(baseline + max(8, prefix.height - baseline), paint)
