"""The dialog that configures a paper test."""

import secrets
from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.paper_assembly import assemble_paper
from cat_desktop.item_bank.paper_forms import MAX_VERSION_COUNT, group_ids_by_testlet
from cat_desktop.services.school import School
from cat_desktop.ui.core.formatting import format_number, get_decimal_separator, tr
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label, create_line_edit
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_form, create_row
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.teacher.editor.directory_export import run_directory_export
from cat_desktop.ui.teacher.editor.paper_export import PaperTestConfig, write_paper_test
from cat_desktop.ui.teacher.fields import create_check_box
from cat_desktop.ui.teacher.skill_tree import SkillTree

_DEFAULT_ITEMS_PER_SKILL, _DEFAULT_MAX_ITEM_COUNT = 4, 30


class PaperExportDialog(Dialog):
    """Collects a `PaperTestConfig` for a paper form, some skills, `selected_ids` or all items.

    A paper on skills has none of `excluded_ids`.
    """

    def __init__(
        self,
        parent: QWidget,
        school: School,
        bank: Bank,
        selected_ids: Sequence[str],
        excluded_ids: Collection[str] = (),
    ) -> None:
        self._school, self._bank = school, bank
        self._excluded_ids, self._seed = excluded_ids, secrets.randbits(32)
        item_sets: list[tuple[str, Sequence[str] | None]] = [
            (paper_form.title or paper_form.id, paper_form.items)
            for paper_form in bank.forms
            if paper_form.items
        ]
        if bank.skills:
            item_sets.append((tr("Chosen skills"), None))
        item_sets.append((tr("The whole bank"), tuple(item.id for item in bank.items)))
        if selected_ids:
            # A single selected row is usually just the cursor position, so it is listed last.
            item_sets.insert(
                0 if len(selected_ids) > 1 else len(item_sets),
                (tr("The selected items"), tuple(selected_ids)),
            )
        self._item_sets = [item_ids for _, item_ids in item_sets]
        self.item_set_selector = create_combo_box(
            tr("Questions"), [(name, None) for name, _ in item_sets]
        )
        self.title_input = create_line_edit(tr("Title"))
        self.title_input.setText(bank.title)
        self.version_count_input = QSpinBox(minimum=1, maximum=MAX_VERSION_COUNT, value=2)
        class_options = [
            (school_class.full_name, school_class.id)
            for school_class in school.classes.list_classes()
        ]
        self.class_selector = create_combo_box(
            tr("Class"), [(tr("No names on the mark sheet"), None), *class_options]
        )
        space_options = [(tr("Some"), 56), (tr("None"), 14), (tr("Plenty"), 130)]
        self.working_space_selector = create_combo_box(tr("Room for working"), space_options)
        self.solutions_checkbox = QCheckBox(tr("Add worked solutions to the answer key"))
        self.duplex_checkbox = create_check_box(
            tr("Add blank pages for double-sided printing"), True
        )
        self.skill_tree = SkillTree()
        self.skill_tree.set_bank(bank)
        self.item_count_input = QSpinBox(minimum=1, maximum=max(1, len(bank.items)))
        self.summary_label = create_label(role="strong")
        self._fields = create_form(
            (tr("Questions"), self.item_set_selector),
            (tr("How many"), self.item_count_input),
            (tr("Title"), self.title_input),
            (tr("Versions"), self.version_count_input),
            (tr("Class"), self.class_selector),
            (tr("Room for working"), self.working_space_selector),
        )
        help_text = tr(
            "You get the test, its answer key and a mark sheet, in a new folder. Versions have "
            "different numbers. To print your own choice, first select items with Ctrl or Shift."
        )
        options = create_column(
            create_label(help_text, "muted"),
            self._fields,
            self.solutions_checkbox,
            self.duplex_checkbox,
            self.summary_label,
            STRETCH,
        )
        super().__init__(
            parent,
            tr("Print a paper test"),
            create_row(options, self.skill_tree, spacing=20),
            action_text=tr("Choose a folder…"),
        )
        self.item_set_selector.currentIndexChanged.connect(self._update_summary)
        self.item_count_input.valueChanged.connect(self._update_summary)
        self.skill_tree.changed.connect(self._reset_item_count)
        self._update_summary()

    def select_skills(self, skill_ids: Collection[str]) -> None:
        """Switch to a paper on `skill_ids`, unless the bank has no skills."""
        if None in self._item_sets:
            self.item_set_selector.setCurrentIndex(self._item_sets.index(None))
            self.skill_tree.set_checked_ids(skill_ids)

    def run_export(self, page: Page) -> None:
        """Show the dialog and, if it is accepted, write the paper. `page` reports the result."""
        if self.run_modal(self._validate_items):
            write_files = partial(write_paper_test, self._bank, self.build_config())
            run_directory_export(page, tr("Print a paper test"), write_files)

    def _validate_items(self) -> None:
        if not self._get_item_ids():
            raise UserError("Tick at least one skill that has questions.")

    def _reset_item_count(self) -> None:
        item_count = _DEFAULT_ITEMS_PER_SKILL * len(self.skill_tree.get_checked_ids())
        self.item_count_input.setValue(min(item_count, _DEFAULT_MAX_ITEM_COUNT))
        self._update_summary()

    def _get_item_ids(self) -> Sequence[str]:
        if (item_ids := self._item_sets[self.item_set_selector.currentIndex()]) is not None:
            return item_ids
        skill_ids, item_count = self.skill_tree.get_checked_ids(), self.item_count_input.value()
        return assemble_paper(self._bank, skill_ids, item_count, self._seed, self._excluded_ids)

    def _update_summary(self) -> None:
        is_assembled = self._item_sets[self.item_set_selector.currentIndex()] is None
        self.skill_tree.setVisible(is_assembled)
        self._fields.setRowVisible(self.item_count_input, is_assembled)
        item_ids = self._get_item_ids()
        items = [self._bank.get_item(item_id) for item_id in item_ids]
        summary = tr(
            "Problems: {problems}. Items: {items}. Points: {points}.",
            problems=len(group_ids_by_testlet(self._bank, item_ids)),
            items=len(item_ids),
            points=format_number(sum(item.max_score for item in items)),
        )
        if enemy_pairs := [
            (item.id, enemy) for item in items for enemy in item.enemies if enemy in item_ids
        ]:
            first, second = enemy_pairs[0]
            summary += " " + tr("{first} gives {second} away.", first=first, second=second)
        covered_ids = {skill_id for item in items for skill_id in item.skills}
        if is_assembled and (missing_ids := set(self.skill_tree.get_checked_ids()) - covered_ids):
            summary += " " + tr("Ticked skills with no question: {count}.", count=len(missing_ids))
        self.summary_label.setText(summary)

    def build_config(self) -> PaperTestConfig:
        """Return the entered configuration, with a new random seed."""
        classes, class_id = self._school.classes, self.class_selector.currentData()
        students = classes.list_students(class_id) if class_id else []
        return PaperTestConfig(
            title=self.title_input.text().strip() or self._bank.title,
            item_ids=self._get_item_ids(),
            version_count=self.version_count_input.value(),
            seed=secrets.randbits(32),
            decimal_separator=classes.get_class(class_id).decimal_separator
            if class_id
            else get_decimal_separator(),
            students=[(student.external_id, student.name) for student in students],
            working_space=self.working_space_selector.currentData(),
            include_solutions=self.solutions_checkbox.isChecked(),
            is_duplex=self.duplex_checkbox.isChecked(),
        )
