"""The choice of selector and its parameters, shared by the assignment form and the proctor."""

from typing import TypedDict

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDoubleSpinBox, QLayout, QSlider, QWidget

from cat_desktop.common.messages import Message
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.model_binding import needs_skill_pattern
from cat_desktop.services.selector_descriptions import SELECTOR_DESCRIPTIONS
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label
from cat_desktop.ui.core.widgets.layout import create_column, create_panel, create_row
from cat_desktop.ui.teacher.fields import format_selector_name, restrict_options

_SPREAD_STEP_COUNT = 10


class SelectorOptions(TypedDict):
    """The fields of `AdaptiveConfig` that `SelectorField` edits."""

    selector: str
    spread: float
    importance_weight: float
    target_overlap: float


def _create_labelled_row(caption: str, box: QWidget) -> QLayout:
    box.setAccessibleName(caption)
    return create_row(create_label(caption), box)


class SelectorField(QWidget):
    """A selector combo box, and the parameter of the selected selector if it has one."""

    def __init__(self, config: AdaptiveConfig) -> None:
        super().__init__()
        self.selector_box = create_combo_box(
            tr("Choosing questions"),
            [(format_selector_name(selector), selector) for selector in SELECTOR_DESCRIPTIONS],
        )
        self.selector_box.setCurrentIndex(self.selector_box.findData(config.selector))
        self.spread_slider = QSlider(Qt.Orientation.Horizontal)
        self.spread_slider.setRange(0, _SPREAD_STEP_COUNT)
        self.spread_slider.setValue(round(config.spread * _SPREAD_STEP_COUNT))
        self.spread_slider.setAccessibleName(
            tr("From best-suited questions to different questions")
        )
        self.weight_box = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=100, singleStep=0.5)
        self.weight_box.setValue(config.importance_weight)
        self.overlap_box = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=100, suffix="%")
        self.overlap_box.setValue(100 * config.target_overlap)
        self._summary_label = create_label(role="muted")
        self._panels = {
            ("balanced",): self._create_spread_panel(),
            ("rp", "rt"): create_panel(
                _create_labelled_row(tr("β (higher favours telling questions)"), self.weight_box)
            ),
            ("shtvor",): create_panel(_create_labelled_row(tr("Target overlap"), self.overlap_box)),
        }
        self.setLayout(
            create_column(self.selector_box, self._summary_label, *self._panels.values(), spacing=4)
        )
        self.setFocusProxy(self.selector_box)
        self.selector_box.currentIndexChanged.connect(self._on_selector_changed)
        self._on_selector_changed()

    def get_options(self) -> SelectorOptions:
        return SelectorOptions(
            selector=self.selector_box.currentData(),
            spread=self.spread_slider.value() / _SPREAD_STEP_COUNT,
            importance_weight=self.weight_box.value(),
            target_overlap=round(self.overlap_box.value() / 100, 3),
        )

    def set_pattern_restriction(self, restriction: Message | None) -> None:
        """Disable the selectors that need the skill pattern, or enable all if it is None."""
        restrict_options(
            self.selector_box,
            lambda selector: restriction if needs_skill_pattern(selector) else None,
        )

    def _create_spread_panel(self) -> QWidget:
        end_texts = tr("Best suited"), tr("Neighbours differ most")
        left, right = (create_label(text, "muted") for text in end_texts)
        right.setAlignment(Qt.AlignmentFlag.AlignRight)
        left.setAlignment(Qt.AlignmentFlag.AlignLeft)
        captions = create_row(left, right)
        captions.setStretch(0, 1)
        captions.setStretch(1, 2)
        return create_panel(create_column(self.spread_slider, captions, spacing=0))

    def _on_selector_changed(self) -> None:
        selector = self.selector_box.currentData()
        self._summary_label.setText(translate_message(SELECTOR_DESCRIPTIONS[selector].summary))
        for selectors, panel in self._panels.items():
            panel.setVisible(selector in selectors)
