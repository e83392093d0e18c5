"""The dialog that tags one of a paper's own questions with skills of a large bank."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from cat_desktop.item_bank.bank import Bank, Skill
from cat_desktop.score_data.sheet_pooling import PooledItem
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.teacher.fields import create_check_box
from cat_desktop.ui.teacher.skill_tree import SkillTree


class SkillTaggingDialog(Dialog):
    """Offers `suggestions` above the tree of all skills, in which `skill_ids` start ticked.

    `same_topic_count` is the number of other questions that can be given the same skills.
    """

    def __init__(
        self,
        parent: QWidget,
        bank: Bank,
        item: PooledItem,
        skill_ids: Collection[str],
        suggestions: Sequence[Skill],
        same_topic_count: int,
    ) -> None:
        super().__init__(parent, tr("Skills of {name}", name=item.name), action_text=tr("Done"))
        self.skill_tree = SkillTree()
        self.suggestion_boxes = {skill.id: create_check_box(skill.name) for skill in suggestions}
        for skill_id, box in self.suggestion_boxes.items():
            box.toggled.connect(partial(self._set_skill_checked, skill_id))
        if suggestions:
            caption = tr("Suggested for “{topic}”", topic=", ".join(item.topics) or item.heading)
            self.body.addWidget(create_label(caption, "strong"))
            self.body.addWidget(FlowRow(*self.suggestion_boxes.values(), spacing=10))
        self.body.addWidget(self.skill_tree, 1)
        self.same_topic_box = create_check_box(
            tr("Also for the other questions on this topic ({count})", count=same_topic_count)
        )
        if same_topic_count:
            self.body.addWidget(self.same_topic_box)
        self.skill_tree.set_bank(bank, skill_ids)
        self.skill_tree.check_all_button.hide()
        self.skill_tree.changed.connect(self._update_suggestion_boxes)
        self._update_suggestion_boxes()
        self.resize(scale_pixels(760), scale_pixels(660))

    def _set_skill_checked(self, skill_id: str, is_checked: bool) -> None:
        other_ids = set(self.skill_tree.get_checked_ids()) - {skill_id}
        self.skill_tree.set_checked_ids(other_ids | {skill_id} if is_checked else other_ids)

    def _update_suggestion_boxes(self) -> None:
        checked_ids = self.skill_tree.get_checked_ids()
        for skill_id, box in self.suggestion_boxes.items():
            with QSignalBlocker(box):
                box.setChecked(skill_id in checked_ids)
