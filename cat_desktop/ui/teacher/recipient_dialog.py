"""The choice of students, from any classes, for a test."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from cat_desktop.services.classes import disambiguate_names
from cat_desktop.services.school import School
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.layout import LayoutItem


class RecipientDialog(Dialog):
    """A tree of classes and students, with `student_ids` checked, below the optional `fields`."""

    def __init__(
        self,
        parent: QWidget,
        school: School,
        student_ids: Collection[int],
        title: str,
        action_text: str,
        *fields: LayoutItem,
    ) -> None:
        tree, count_label = QTreeWidget(), create_label(role="strong")
        hint = create_label(tr("Tick whole classes, or open one to tick students."), "muted")
        super().__init__(parent, title, *fields, hint, tree, count_label, action_text=action_text)
        self.tree, self._count_label = tree, count_label
        tree.setAccessibleName(tr("Classes and students"))
        tree.setHeaderHidden(True)
        tree.setMinimumHeight(300)
        self.item_by_student_id: dict[int, QTreeWidgetItem] = {}
        states = Qt.CheckState
        for school_class in school.classes.list_classes():
            class_item = QTreeWidgetItem(tree, [school_class.full_name])
            class_item.setFlags(class_item.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            names = disambiguate_names(school.classes.list_students(school_class.id))
            for student_id, name in names.items():
                self.item_by_student_id[student_id] = item = QTreeWidgetItem(class_item, [name])
                item.setCheckState(
                    0, states.Checked if student_id in student_ids else states.Unchecked
                )
            class_item.setExpanded(class_item.checkState(0) == states.PartiallyChecked)
        tree.itemChanged.connect(self._update_count)
        self._update_count()

    def get_student_ids(self) -> list[int]:
        """Return the ids of the checked students."""
        return [
            student_id
            for student_id, item in self.item_by_student_id.items()
            if item.checkState(0) == Qt.CheckState.Checked
        ]

    def _update_count(self) -> None:
        count = len(self.get_student_ids())
        self._count_label.setText(tr("Students chosen: {count}", count=count))
        self.action_button.setEnabled(count > 0)
