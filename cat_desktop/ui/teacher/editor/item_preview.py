"""An interactive preview of an item, in which its author can try answers."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.item_generator import instantiate_template
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.item_bank.scoring import PartScore, join_part_texts, score_item
from cat_desktop.item_bank.typesetting import escape_item_text, split_segments, typeset_formula
from cat_desktop.item_bank.validation import iterate_display_texts
from cat_desktop.ui.core.formatting import format_number, get_decimal_separator, tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.dialogs import format_error
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import (
    clear_layout,
    create_column,
    create_panel,
    create_scroll_area,
)
from cat_desktop.ui.core.widgets.page import Notice, Severity
from cat_desktop.ui.items.item_text import ItemTextLabel
from cat_desktop.ui.items.item_view import ItemView


class PreviewSource(NamedTuple):
    """The template to preview, with its images."""

    item: ItemTemplate
    images: Mapping[str, bytes]
    incomplete_reason: str = ""
    """Why the item cannot be scored yet. If set, only its stem is displayed."""


def _generate_preview(
    source: PreviewSource, seed: int, decimal_separator: DecimalSeparator
) -> tuple[ItemInstance, str]:
    instance = instantiate_template(source.item, source.images, seed, decimal_separator)
    for segment in (
        segment for text in iterate_display_texts(instance) for segment in split_segments(text)
    ):
        if segment.is_math:
            typeset_formula(segment.text, segment.is_display)
    return instance, source.incomplete_reason


def _format_verdict(part_score: PartScore) -> str:
    verdict_text = {
        "correct": tr("Right."),
        "wrong": tr("Wrong."),
        "wrong-form": tr("The right value, but not in the form wanted."),
        "unreadable": tr("The student would be asked to enter this again."),
    }[part_score.verdict]
    return f"{verdict_text} {part_score.misconception}".strip()


class ItemPreview(QWidget):
    """Displays an instance as a student sees it, followed by its key and solution."""

    def __init__(self) -> None:
        super().__init__()
        self.runner = TaskRunner(self)
        self.view: ItemView | None = None
        self.instance: ItemInstance | None = None
        self.error_notice, self.verdict_notice = Notice(), Notice()
        self._build_source: Callable[[], PreviewSource] | None = None
        self._seed = 0
        self._content_layout = create_column(margin=14)
        self.score_button = create_button(tr("Mark my answer"), self.score_answer)
        self.resample_button = create_button(tr("Other numbers"), self._resample_parameters)
        heading = create_label(tr("What a student sees"), "strong")
        action_bar = FlowRow(
            heading, self.resample_button, self.score_button, stretch_widths={heading: 100}
        )
        card = create_panel(
            create_column(create_scroll_area(create_panel(self._content_layout)), margin=2), "card"
        )
        layout = create_column(action_bar, self.error_notice, self.verdict_notice, card, spacing=8)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def show_item(self, build_source: Callable[[], PreviewSource]) -> None:
        """Preview the result of `build_source`, which runs on a worker thread.

        If it raises, the error is displayed above the last valid preview.
        """
        self._build_source, seed, decimal_separator = (
            build_source,
            self._seed,
            get_decimal_separator(),
        )
        self.runner.start(
            lambda _: _generate_preview(build_source(), seed, decimal_separator),
            self._on_generated,
            self._on_error,
        )

    def _resample_parameters(self) -> None:
        self._seed += 1
        if self._build_source:
            self.show_item(self._build_source)

    def _on_error(self, error: Exception) -> None:
        self.error_notice.show_message(format_error(error), "warning")
        self.verdict_notice.clear()
        self.score_button.setEnabled(False)

    def _on_generated(self, result: tuple[ItemInstance, str]) -> None:
        instance, incomplete_reason = result
        self.error_notice.show_message(incomplete_reason, "info")
        self.verdict_notice.clear()
        self.score_button.setEnabled(not incomplete_reason)
        self.resample_button.setEnabled(bool(instance.parameter_values))
        presentation = (
            instance.presentation.model_copy(update={"parts": ()})
            if incomplete_reason
            else instance.presentation
        )
        # Keep the trial answer while the inputs are unchanged, so a key can be tested against it.
        input_specs = [part.input_spec for part in presentation.parts]
        has_same_inputs = (
            self.view and [part.input_spec for part in self.view.presentation.parts] == input_specs
        )
        answer = self.view.get_answer() if self.view and has_same_inputs else None
        clear_layout(self._content_layout)
        self.instance, self.view = instance, ItemView(presentation, answer)
        self.view.submitted.connect(self.score_answer)
        self.view.changed.connect(self.verdict_notice.clear)
        self._content_layout.addWidget(self.view)
        if not incomplete_reason:
            self._content_layout.addWidget(create_label(tr("Only you see this"), "muted"))
            self._content_layout.addWidget(ItemTextLabel(format_key_and_solution(instance), 15))
        self._content_layout.addStretch(1)

    def score_answer(self) -> None:
        """Score the trial answer and display the verdict."""
        if not (self.view and self.instance and self.score_button.isEnabled()):
            return
        item_score = score_item(self.instance, self.view.get_answer())
        score_text = tr(
            "{score} of {max_score}.",
            score=format_number(item_score.score),
            max_score=format_number(self.instance.max_score),
        )
        verdict_text = join_part_texts([_format_verdict(part) for part in item_score.parts], " ")
        severity: Severity = "good" if item_score.score == self.instance.max_score else "warning"
        self.verdict_notice.show_message(
            verdict_text if item_score.has_parse_error else f"{score_text} {verdict_text}", severity
        )


def format_key_and_solution(instance: ItemInstance) -> str:
    """Return the correct answer and worked solution of `instance` as item text."""
    keys = join_part_texts(instance.formatted_keys, "  ")
    return f"{escape_item_text(tr('Answer:'))} {keys}\n\n{instance.solution}"
