"""The choice of a bank, and of one of its skills for each topic of a paper."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from cat_desktop.item_bank.bank import Bank
from cat_desktop.services.follow_up.topic_matching import match_topics
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label
from cat_desktop.ui.core.widgets.layout import STRETCH, Card, add_to_layout, create_form


class TopicCard(Card):
    """Starts with `bank` selected among `banks`, and with the topics matched by name."""

    changed = Signal()

    def __init__(self, name_by_topic: Mapping[str, str], banks: Sequence[Bank], bank: Bank) -> None:
        super().__init__(tr("Check the topics"))
        self._name_by_topic, self._banks = name_by_topic, banks
        self.bank_box = create_combo_box(
            tr("Question bank"), [(entry.title, entry.id) for entry in banks]
        )
        self.bank_box.setCurrentIndex(self.bank_box.findData(bank.id))
        self.skill_boxes: dict[str, QComboBox] = {
            topic: create_combo_box(name) for topic, name in name_by_topic.items()
        }
        boxes = [self.bank_box, *self.skill_boxes.values()]
        add_to_layout(
            self.body,
            create_label(tr("Each topic of your paper is practised as one skill."), "muted"),
            create_form(*((box.accessibleName(), box) for box in boxes)),
            STRETCH,
        )
        self.bank_box.activated.connect(self._load_skills)
        for box in boxes:
            box.activated.connect(self.changed)
        self._load_skills()

    def get_bank(self) -> Bank:
        return self._banks[self.bank_box.currentIndex()]

    def get_skill_by_topic(self) -> dict[str, str]:
        """Return the chosen skill id by topic id, without the topics that are left out."""
        return {
            topic: box.currentData() for topic, box in self.skill_boxes.items() if box.currentData()
        }

    def _load_skills(self) -> None:
        bank = self.get_bank()
        skill_by_topic = match_topics(self._name_by_topic, bank)
        for topic, box in self.skill_boxes.items():
            box.clear()
            box.addItem(tr("Leave out"), "")
            for skill in bank.skills:
                box.addItem(skill.name, skill.id)
            box.setCurrentIndex(box.findData(skill_by_topic.get(topic, "")))
