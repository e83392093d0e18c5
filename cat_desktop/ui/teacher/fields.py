"""Input widgets and labels shared by the teacher's pages."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QMenu, QPushButton, QSpinBox

from cat_desktop.common.messages import Message
from cat_desktop.psychometrics.fitting.model_registry import get_model_spec
from cat_desktop.psychometrics.models.mastery_classification import MAX_TOPIC_SKILL_COUNT
from cat_desktop.services.content_repository import ModelChoice
from cat_desktop.services.selector_descriptions import SELECTOR_DESCRIPTIONS
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    escape_mnemonics,
    escape_tooltip,
)


def create_spin_box(minimum: int, maximum: int, value: int, minimum_text: str = "") -> QSpinBox:
    """Create a spin box that displays `minimum_text`, such as "No limit", at its minimum."""
    box = QSpinBox()
    box.setRange(minimum, maximum)
    box.setValue(value)
    box.setSpecialValueText(minimum_text)
    return box


def create_check_box(text: str, checked: bool = False) -> QCheckBox:
    box = QCheckBox(escape_mnemonics(text))
    box.setChecked(checked)
    return box


class MenuButton(QPushButton):
    """A button that opens a menu of infrequent actions, given as callbacks by label."""

    def __init__(self, text: str, actions: dict[str, Callable[[], object]]) -> None:
        super().__init__(escape_mnemonics(text))
        menu = QMenu(self)
        for action_text, callback in actions.items():
            menu.addAction(escape_mnemonics(action_text)).triggered.connect(
                lambda *_, callback=callback: callback()
            )
        self.setMenu(menu)


def format_model_name(name: str, family: str) -> str:
    """Return `name`, or a label for the uncalibrated model of `family` if `name` is empty."""
    return name or tr("Uncalibrated: {kind}", kind=get_model_spec(family).name)


def format_selector_name(selector: str) -> str:
    """Return the display name of `selector`, with its published name if it has one."""
    description = SELECTOR_DESCRIPTIONS[selector]
    if description.published_name is None:
        return translate_message(description.name)
    return tr("{name} ({method})", name=description.name, method=description.published_name)


def format_model_choice(choice: ModelChoice) -> str:
    """Return the label of `choice`, which tells a refitted model from the saved one."""
    if choice.is_refitted and choice.saved_model:
        return tr("{name}, updated with later results", name=choice.name)
    return format_model_name(choice.name, choice.family)


def add_model_options(box: QComboBox, choices: list[ModelChoice]) -> None:
    """Append an option to `box` for each of `choices`."""
    for choice in choices:
        box.addItem(format_model_choice(choice), choice)


def restrict_options(box: QComboBox, find_restriction: Callable[[Any], Message | None]) -> None:
    """Disable each option whose data has a restriction, and show that as its tooltip.

    If the current option is disabled, the first enabled one is selected.
    """
    model = box.model()
    assert isinstance(model, QStandardItemModel)
    restrictions = [find_restriction(box.itemData(index)) for index in range(box.count())]
    for index, restriction in enumerate(restrictions):
        model.item(index).setEnabled(restriction is None)
        tooltip = escape_tooltip(translate_message(restriction)) if restriction else ""
        model.item(index).setToolTip(tooltip)
    if None in restrictions and restrictions[box.currentIndex()]:
        box.setCurrentIndex(restrictions.index(None))


def format_restriction_note(tested_skill_count: int) -> str:
    """Return why some models and selectors are disabled, or an empty string if none is."""
    if tested_skill_count <= MAX_TOPIC_SKILL_COUNT:
        return ""
    return tr(
        "The greyed-out models and selectors weigh every combination of skills, so they work for "
        "up to {limit} skills. This test has {count}.",
        limit=MAX_TOPIC_SKILL_COUNT,
        count=tested_skill_count,
    )


def create_back_button(on_click: Callable[[], object]) -> QPushButton:
    return create_button(tr("← Back"), on_click, "quiet")
