"""The table that maps score columns to bank items and skills."""

import textwrap
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QTableView

from cat_desktop.common.messages import Message
from cat_desktop.psychometrics.models.mastery_classification import MAX_TOPIC_SKILL_COUNT
from cat_desktop.score_data.item_mapping import (
    ItemMapping,
    ScoreConversion,
    describe_scoring_mismatch,
    get_valid_conversions,
)
from cat_desktop.score_data.sheet_pooling import PooledItem
from cat_desktop.services.calibration.wizard_state import CalibrationState
from cat_desktop.ui.core.formatting import format_number, tr, translate_message
from cat_desktop.ui.core.theme import get_colors, scale_pixels
from cat_desktop.ui.core.widgets.controls import escape_tooltip
from cat_desktop.ui.core.widgets.table_model import ModelIndex
from cat_desktop.ui.teacher.calibration.combo_box_delegate import ARROW, Choice, ChoicePopup
from cat_desktop.ui.teacher.calibration.skill_tagging_dialog import SkillTaggingDialog

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole

ITEM_COLUMN, CONVERSION_COLUMN, FIRST_SKILL_COLUMN = 0, 1, 2

_CONVERSION_NAMES = {
    ScoreConversion.FULL: Message("Count only full marks"),
    ScoreConversion.SCALE: Message("Scale the marks, rounding down"),
    ScoreConversion.SAME: Message("Same marking: nobody earned the top score"),
    ScoreConversion.SEPARATE: Message("Keep it as my own question"),
}


class ItemMappingModel(QAbstractTableModel):
    """One row per pooled item: its bank item, its score conversion and a column per skill.

    With `has_tag_column`, the bank has too many skills for that, and one column names them.
    """

    changed = Signal()

    def __init__(self, state: CalibrationState) -> None:
        super().__init__()
        self._state = state
        self.pooled_items: tuple[PooledItem, ...] = ()
        self.mappings: dict[str, ItemMapping] = {}
        self.skills: list[tuple[str, str]] = []
        self.has_tag_column = False

    def reload(self) -> None:
        self.beginResetModel()
        self.pooled_items, self.mappings = self._state.pool.items, self._state.mappings
        self.skills = list(self._state.skill_names.items())
        self.has_tag_column = bool(self._state.bank) and len(self.skills) > MAX_TOPIC_SKILL_COUNT
        self.endResetModel()

    def get_mapping(self, row: int) -> ItemMapping:
        return self.mappings[self.pooled_items[row].name]

    def get_mismatch(self, row: int) -> Message | None:
        item = self.get_mapping(row).item
        return describe_scoring_mismatch(self.pooled_items[row], item) if item else None

    def get_suggested_names(self, row: int) -> list[str]:
        """Return the names of the best suggestions for `row`, unless it already has skills."""
        mapping = self.get_mapping(row)
        if mapping.item or mapping.skills or not self.has_tag_column:
            return []
        skills = self._state.pipeline.suggest_best_skills(self.pooled_items[row])
        return [skill.name for skill in skills]

    def update_mapping(self, row: int, **changes: Any) -> None:
        self.mappings[self.pooled_items[row].name] = replace(self.get_mapping(row), **changes)
        self.dataChanged.emit(self.index(row, 0), self.index(row, self.columnCount() - 1))
        self.changed.emit()

    def rowCount(self, parent: ModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.pooled_items)

    def columnCount(self, parent: ModelIndex = _ROOT) -> int:
        skill_column_count = 1 if self.has_tag_column else len(self.skills)
        return 0 if parent.isValid() else FIRST_SKILL_COLUMN + skill_column_count

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if role != _Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return (
                self.pooled_items[section].name[:40] if section < len(self.pooled_items) else None
            )
        skill_titles = [tr("Skills")] if self.has_tag_column else [name for _, name in self.skills]
        titles = [tr("Item in the bank"), tr("Marking"), *skill_titles]
        title = titles[section].replace("_", " ") if section < len(titles) else ""
        return textwrap.fill(title, 12, break_long_words=False, max_lines=4, placeholder="…")

    def data(self, index: ModelIndex, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if index.column() >= FIRST_SKILL_COLUMN and self.has_tag_column:
            return self._get_tag_data(index.row(), role)
        if index.column() >= FIRST_SKILL_COLUMN:
            return self._get_skill_data(
                self.get_mapping(index.row()), index.column() - FIRST_SKILL_COLUMN, role
            )
        mapping, mismatch = self.get_mapping(index.row()), self.get_mismatch(index.row())
        if role == _Role.DisplayRole and index.column() == ITEM_COLUMN:
            return (
                self._state.get_item_title(mapping.item.id)
                if mapping.item
                else tr("My own question")
            ) + ARROW
        if role == _Role.DisplayRole and mismatch:
            return (
                translate_message(_CONVERSION_NAMES[mapping.conversion])
                if mapping.conversion
                else "⚠ " + tr("Choose")
            ) + ARROW
        if role == _Role.DisplayRole:
            max_score = (
                mapping.item.max_score if mapping.item else self.pooled_items[index.row()].max_score
            )
            return tr("Out of {top}", top=format_number(max_score))
        if role == _Role.ToolTipRole and mismatch:
            return escape_tooltip(translate_message(mismatch))
        if role == _Role.BackgroundRole and mismatch and index.column() == CONVERSION_COLUMN:
            return QColor(
                get_colors().good_soft if mapping.conversion else get_colors().danger_soft
            )
        return None

    def _get_tag_data(self, row: int, role: int) -> Any:
        mapping = self.get_mapping(row)
        names = [name for skill, name in self.skills if skill in mapping.required_skills]
        if role == _Role.BackgroundRole and names:
            return QColor(get_colors().sunken if mapping.item else get_colors().accent_soft)
        if role != _Role.DisplayRole:
            return None
        if suggested_names := self.get_suggested_names(row):
            text = tr("Suggested: {skills}", skills="; ".join(suggested_names))
        else:
            text = "; ".join(names) or tr("Choose skills…")
        if mapping.item:
            return "; ".join(names)
        topics = ", ".join(self.pooled_items[row].topics)
        return (f"{topics} → {text}" if topics else text) + ARROW

    def _get_skill_data(self, mapping: ItemMapping, skill_index: int, role: int) -> Any:
        is_required = self.skills[skill_index][0] in mapping.required_skills
        match role:
            case _Role.DisplayRole:
                return "✓" if is_required else "" if mapping.item else "☐"
            case _Role.AccessibleTextRole:
                return tr("Needed") if is_required else tr("Not needed")
            case _Role.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignCenter
            case _Role.BackgroundRole if is_required:
                return QColor(get_colors().sunken if mapping.item else get_colors().accent_soft)
            case _Role.ToolTipRole if mapping.item:
                return escape_tooltip(tr("A bank's item keeps the bank's skills."))
        return None


class ItemMappingTable(QTableView):
    """A view in which a click, Space or Enter toggles a skill or opens a cell's choices."""

    def __init__(self, state: CalibrationState) -> None:
        super().__init__()
        self._state = state
        self.mapping_model = ItemMappingModel(state)
        self.mapping_model.setParent(self)
        self.setModel(self.mapping_model)
        self.setAccessibleName(tr("Questions, items and skills"))
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().setDefaultSectionSize(scale_pixels(20) + 10)
        self.verticalHeader().setMinimumWidth(scale_pixels(48))
        self.horizontalHeader().setResizeContentsPrecision(30)
        self.clicked.connect(self._activate_cell)
        self.mapping_model.changed.connect(self.resizeColumnsToContents)

    def reload(self) -> None:
        self.mapping_model.reload()
        self.setColumnHidden(ITEM_COLUMN, self._state.bank is None)
        self.resizeColumnsToContents()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._activate_cell(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _activate_cell(self, index: QModelIndex) -> None:
        if not index.isValid():
            return
        row, mapping = index.row(), self.mapping_model.get_mapping(index.row())
        update = partial(self.mapping_model.update_mapping, row)
        if index.column() == ITEM_COLUMN:
            ChoicePopup(self, tr("Item in the bank"), self._build_item_choices(row))
        elif (
            index.column() == CONVERSION_COLUMN
            and mapping.item
            and self.mapping_model.get_mismatch(row)
        ):
            conversions = get_valid_conversions(self.mapping_model.pooled_items[row], mapping.item)
            choices = [
                (
                    translate_message(_CONVERSION_NAMES[conversion]),
                    partial(update, conversion=conversion),
                )
                for conversion in conversions
            ]
            ChoicePopup(self, tr("How to convert the marks"), choices)
        elif index.column() < FIRST_SKILL_COLUMN or mapping.item:
            return
        elif self.mapping_model.has_tag_column:
            self._choose_skills(row)
        else:
            checked_skills = {
                self.mapping_model.skills[index.column() - FIRST_SKILL_COLUMN][0]
            } ^ set(mapping.skills)
            update(
                skills=tuple(
                    skill for skill, _ in self.mapping_model.skills if skill in checked_skills
                )
            )

    def _choose_skills(self, row: int) -> None:
        model, bank = self.mapping_model, self._state.bank
        assert bank is not None
        item = model.pooled_items[row]
        same_topic_rows = [
            other_row
            for other_row, other in enumerate(model.pooled_items)
            if other_row != row
            and item.topics
            and other.topics == item.topics
            and not model.get_mapping(other_row).item
        ]
        suggestions = self._state.pipeline.suggest_skills(item)
        dialog = SkillTaggingDialog(
            self.window(),
            bank,
            item,
            model.get_mapping(row).skills,
            suggestions,
            len(same_topic_rows),
        )
        if dialog.run_modal():
            for tagged_row in [
                row,
                *(same_topic_rows if dialog.same_topic_box.isChecked() else ()),
            ]:
                model.update_mapping(tagged_row, skills=dialog.skill_tree.get_checked_ids())

    def _build_item_choices(self, row: int) -> list[Choice]:
        update, skill_names = (
            partial(self.mapping_model.update_mapping, row, conversion=None),
            dict(self.mapping_model.skills),
        )
        get_title = self._state.get_item_title
        items = sorted(
            self._state.pipeline.base_blueprint.items, key=lambda item: get_title(item.id)
        )
        choices: list[Choice] = [(tr("My own question"), partial(update, item=None))]
        return choices + [
            (
                f"{get_title(item.id)}  ({', '.join(skill_names[skill] for skill in item.skills)})",
                partial(update, item=item),
            )
            for item in items
        ]
