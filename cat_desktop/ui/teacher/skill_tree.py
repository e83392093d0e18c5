"""A searchable tree of a bank's skills by strand, in which the teacher ticks some."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from cat_desktop.item_bank.bank import Bank, Skill
from cat_desktop.item_bank.skill_search import SkillIndex
from cat_desktop.psychometrics.models.mastery_classification import MAX_TOPIC_SKILL_COUNT
from cat_desktop.ui.core.formatting import format_number, tr
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    create_combo_box,
    create_label,
    create_line_edit,
    escape_tooltip,
)
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import create_column
from cat_desktop.ui.teacher.skill_samples import describe_skill, show_skill_samples

_NAME_COLUMN, _LEVEL_COLUMN = 0, 1
_SKILL_ID_ROLE = Qt.ItemDataRole.UserRole
_State = Qt.CheckState


class SkillTree(QWidget):
    """The skills of a bank with check boxes. Ticks persist while a filter hides their skills."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._bank: Bank | None = None
        self._index = SkillIndex(())
        self._skill_by_id: dict[str, Skill] = {}
        self._checked_ids: set[str] = set()
        self.node_by_skill_id: dict[str, QTreeWidgetItem] = {}
        self._node_by_strand: dict[str, QTreeWidgetItem] = {}
        self.search_edit = create_line_edit(tr("Search skills"), tr("Search skills"))
        self.min_level_box = create_combo_box(tr("Lowest level"))
        self.max_level_box = create_combo_box(tr("Highest level"))
        self.view = QTreeWidget()
        self.view.setAccessibleName(tr("Skills"))
        self.view.setHeaderLabels([tr("Skill"), tr("Level")])
        self.view.setUniformRowHeights(True)
        self.view.setMinimumHeight(scale_pixels(220))
        header = self.view.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(_NAME_COLUMN, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_LEVEL_COLUMN, QHeaderView.ResizeMode.ResizeToContents)
        self.details_label = create_label(role="muted")
        self.check_all_button = create_button(tr("Tick all listed"), self._check_listed)
        self.clear_button = create_button(tr("Untick all"), lambda: self.set_checked_ids(()))
        self.samples_button = create_button(tr("Sample questions…"), self._show_samples)
        self._filters = FlowRow(
            self.search_edit,
            self.min_level_box,
            self.max_level_box,
            stretch_widths={self.search_edit: 130},
        )
        buttons = FlowRow(self.check_all_button, self.clear_button, self.samples_button)
        layout = create_column(self._filters, self.view, self.details_label, buttons, spacing=8)
        layout.setStretchFactor(self.view, 1)
        self.setLayout(layout)
        self.search_edit.textChanged.connect(self._apply_filters)
        for box in (self.min_level_box, self.max_level_box):
            box.setMinimumContentsLength(9)
            box.currentIndexChanged.connect(self._apply_filters)
        self.view.itemChanged.connect(self._on_node_toggled)
        self.view.currentItemChanged.connect(self._show_details)

    def set_bank(self, bank: Bank, checked_ids: Collection[str] = ()) -> None:
        """List the skills of `bank`, reset the filters, and tick `checked_ids`."""
        self._bank, self._index = bank, SkillIndex(bank.skills)
        self._skill_by_id = {skill.id: skill for skill in bank.skills}
        levels = sorted({skill.level for skill in bank.skills if skill.level is not None})
        self._reset_filters(levels)
        self._filters.setVisible(len(bank.skills) > MAX_TOPIC_SKILL_COUNT)
        with QSignalBlocker(self.view):
            self.view.clear()
            self._build_nodes(bank)
        self.view.setColumnHidden(_LEVEL_COLUMN, not levels)
        self.view.setHeaderHidden(not levels)
        self.view.setRootIsDecorated(bool(self._node_by_strand))
        self._checked_ids = self._skill_by_id.keys() & checked_ids
        self._apply_filters()

    def get_checked_ids(self) -> tuple[str, ...]:
        """Return the ids of the ticked skills, in the bank's order."""
        return tuple(filter(self._checked_ids.__contains__, self._skill_by_id))

    def set_checked_ids(self, skill_ids: Iterable[str]) -> None:
        """Tick exactly `skill_ids`, and emit `changed`."""
        self._checked_ids = set(skill_ids)
        self._update_check_states()
        self.changed.emit()

    def get_listed_ids(self) -> set[str]:
        """Return the ids of the skills that pass the filters."""
        return {key for key, node in self.node_by_skill_id.items() if not node.isHidden()}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move from the search box to its first match, so that Enter does not close a dialog."""
        keys = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down)
        if not (self.search_edit.hasFocus() and event.key() in keys):
            super().keyPressEvent(event)
            return
        nodes = (node for node in self.node_by_skill_id.values() if not node.isHidden())
        if node := next(nodes, None):
            self.view.setCurrentItem(node)
            self.view.setFocus()

    def _reset_filters(self, levels: list[float]) -> None:
        with QSignalBlocker(self.search_edit):
            self.search_edit.clear()
        with QSignalBlocker(self.min_level_box), QSignalBlocker(self.max_level_box):
            for box in (self.min_level_box, self.max_level_box):
                box.clear()
                box.setHidden(len(levels) < 2)
            for level in levels:
                text = format_number(level)
                self.min_level_box.addItem(tr("From level {level}", level=text), level)
                self.max_level_box.addItem(tr("to level {level}", level=text), level)
            self.max_level_box.setCurrentIndex(len(levels) - 1)

    def _build_nodes(self, bank: Bank) -> None:
        strands = list(dict.fromkeys(skill.strand for skill in bank.skills))
        self._node_by_strand = {
            strand: QTreeWidgetItem(self.view) for strand in strands if any(strands)
        }
        self.node_by_skill_id = {}
        for skill in sorted(
            bank.skills, key=lambda skill: (strands.index(skill.strand), skill.level or 0)
        ):
            node = QTreeWidgetItem(
                [skill.name, "" if skill.level is None else format_number(skill.level)]
            )
            node.setData(_NAME_COLUMN, _SKILL_ID_ROLE, skill.id)
            node.setToolTip(_NAME_COLUMN, escape_tooltip(describe_skill(bank, skill)))
            self._node_by_strand.get(skill.strand, self.view.invisibleRootItem()).addChild(node)
            self.node_by_skill_id[skill.id] = node

    def _apply_filters(self) -> None:
        query = self.search_edit.text().strip()
        bounds = self.min_level_box.currentData(), self.max_level_box.currentData()
        listed_ids = {
            skill.id
            for skill in self._index.search_skills(query)
            if skill.level is None or min(bounds) <= skill.level <= max(bounds)
        }
        for skill_id, node in self.node_by_skill_id.items():
            node.setHidden(skill_id not in listed_ids)
        for strand, node in self._node_by_strand.items():
            skill_ids = self._get_strand_ids(strand)
            node.setHidden(skill_ids.isdisjoint(listed_ids))
            node.setExpanded(bool(query) or len(self._skill_by_id) <= MAX_TOPIC_SKILL_COUNT)
        self._update_check_states()
        self._show_details()

    def _get_strand_ids(self, strand: str) -> set[str]:
        return {skill.id for skill in self._skill_by_id.values() if skill.strand == strand}

    def _update_check_states(self) -> None:
        """Show `_checked_ids`. A strand's box stands for its listed skills."""
        listed_ids = self.get_listed_ids()
        with QSignalBlocker(self.view):
            for skill_id, node in self.node_by_skill_id.items():
                is_checked = skill_id in self._checked_ids
                node.setCheckState(_NAME_COLUMN, _State.Checked if is_checked else _State.Unchecked)
            for strand, node in self._node_by_strand.items():
                skill_ids = self._get_strand_ids(strand)
                checked_ids = skill_ids & self._checked_ids
                state = _State.PartiallyChecked if checked_ids else _State.Unchecked
                is_complete = checked_ids >= skill_ids & listed_ids
                node.setCheckState(_NAME_COLUMN, _State.Checked if is_complete else state)
                text = tr(
                    "{strand} ({count} of {all})",
                    strand=strand or tr("Other skills"),
                    count=len(checked_ids),
                    all=len(skill_ids),
                )
                node.setText(_NAME_COLUMN, text)

    def _on_node_toggled(self, node: QTreeWidgetItem) -> None:
        members = [node.child(index) for index in range(node.childCount())] or [node]
        skill_ids = {
            member.data(_NAME_COLUMN, _SKILL_ID_ROLE)
            for member in members
            if member is not None and not member.isHidden()
        }
        is_checked = node.checkState(_NAME_COLUMN) == _State.Checked
        self.set_checked_ids(
            self._checked_ids | skill_ids if is_checked else self._checked_ids - skill_ids
        )

    def _check_listed(self) -> None:
        self.set_checked_ids(self._checked_ids | self.get_listed_ids())

    def _get_current_skill(self) -> Skill | None:
        node = self.view.currentItem()
        if not node or node.isHidden():
            return None
        return self._skill_by_id.get(node.data(_NAME_COLUMN, _SKILL_ID_ROLE))

    def _show_details(self) -> None:
        skill = self._get_current_skill()
        self.samples_button.setEnabled(skill is not None)
        if self._bank and skill:
            self.details_label.setText(describe_skill(self._bank, skill))
        elif self.get_listed_ids():
            self.details_label.setText(tr("Select a skill to see what it builds on."))
        else:
            self.details_label.setText(tr("No skill was found."))

    def _show_samples(self) -> None:
        if self._bank and (skill := self._get_current_skill()):
            show_skill_samples(self, self._bank, skill)
