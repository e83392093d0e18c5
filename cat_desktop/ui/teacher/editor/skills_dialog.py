"""Dialogs that edit a bank's title and skills, and assign skills to items."""

import copy
from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QPushButton, QWidget

from cat_desktop.item_bank.bank import Bank, Skill, generate_unique_id
from cat_desktop.item_bank.editing import replace_skills
from cat_desktop.item_bank.yaml_schema import validate_record
from cat_desktop.services.classes import normalize_name
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    LayoutItem,
    clear_layout,
    create_column,
    create_form,
    create_row,
)
from cat_desktop.ui.teacher.editor.check_list_dialog import CheckListDialog
from cat_desktop.ui.teacher.editor.fields import FormBinding, find_field, format_example_hint

_LIST_KEYS = ("references", "keywords")


class SkillsDialog(Dialog):
    """Edits the title, description, label source and skills of a bank."""

    def __init__(self, parent: QWidget, bank: Bank) -> None:
        self._bank = bank
        self._data: dict[str, Any] = bank.model_dump(
            mode="json", include={"title", "description", "label_source", "skills"}
        )
        self._binding = binding = FormBinding(
            self._data, lambda _path: None, self._build_skill_list
        )
        self._list_layout = create_column()
        metadata_form = create_form(
            (tr("Title"), binding.create_line_edit("title", tr("Title"))),
            (tr("Description"), binding.create_line_edit("description", tr("Description"))),
            (
                tr("Source of labels"),
                binding.create_line_edit("labels", tr("Who chose the skills and difficulties")),
            ),
        )
        heading = create_label(tr("Skills, and those that each builds on"), "strong")
        children = (metadata_form, heading, self._list_layout)
        super().__init__(parent, tr("Title and skills"), *children, action_text=tr("Save"))
        self.resize(parent.window().size() * 0.9)
        self._build_skill_list("")
        initial_data = copy.deepcopy(self._data)
        self.has_unsaved_changes = lambda: self._data != initial_data

    def _build_skill_list(self, focus_path: str) -> None:
        skills = self._data["skills"]
        used_ids = {skill.get("id", "").casefold() for skill in skills}
        used_ids |= {skill.id.casefold() for skill in self._bank.skills}
        for skill in skills:
            if skill.get("name") and not skill.get("id"):
                skill["id"] = generate_unique_id(skill["name"], used_ids)
                used_ids.add(skill["id"])

        def create_skill_row(skill: FormBinding, remove_button: QPushButton) -> LayoutItem:
            prerequisite_options = [
                (other_skill["name"], other_skill["id"])
                for other_skill in skills
                if other_skill.get("id") and other_skill is not skill.data
            ]
            prerequisite_selector = skill.create_multi_select(
                "prerequisites", tr("Builds on"), prerequisite_options
            )
            prerequisite_selector.setFixedWidth(scale_pixels(215))
            name_input = skill.create_line_edit("name", tr("Skill"))
            return create_row(
                name_input,
                skill.create_line_edit("description", tr("Description")),
                prerequisite_selector,
                create_button(tr("More…"), lambda: edit_skill_details(self, skill.data)),
                remove_button,
            )

        clear_layout(self._list_layout)
        list_editor = self._binding.create_list_editor(
            "skills", create_skill_row, tr("Add a skill")
        )
        self._list_layout.addLayout(create_column(list_editor, STRETCH))
        if field := find_field(list_editor, focus_path):
            field.setFocus()

    def build_bank(self) -> Bank:
        """Return the bank with the entered metadata and skills, or raise `UserError`."""
        data = self._data
        metadata = {"description": data["description"], "label_source": data["labels"]}
        edited_bank = replace_skills(self._bank, data["skills"])
        return edited_bank.replace(title=normalize_name(data["title"]), **metadata)


def edit_skill_details(parent: QWidget, skill: dict[str, Any]) -> None:
    """Edit the course fields of `skill`, a dict by stored key, unless the dialog is canceled."""
    data = {
        **skill,
        "level": "" if skill.get("level") is None else f"{skill['level']:g}",
        **{key: "\n".join(skill.get(key, ())) for key in _LIST_KEYS},
    }
    binding = FormBinding(data, lambda _path: None, lambda _path: None)
    form = create_form(
        (
            tr("Strand"),
            binding.create_line_edit("strand", tr("Strand"), format_example_hint(tr("Algebra"))),
        ),
        (
            tr("Level"),
            binding.create_line_edit("level", tr("Level"), tr("A number, such as the school year")),
        ),
        (tr("Statement"), binding.create_line_edit("statement", tr("Statement"), tr("I can…"))),
        (
            tr("Curriculum"),
            binding.create_text_edit(
                "references", tr("Curriculum"), tr("One reference on each line"), 2
            ),
        ),
        (
            tr("Also called"),
            binding.create_text_edit("keywords", tr("Also called"), tr("One name on each line"), 2),
        ),
        (
            tr("Explanation"),
            binding.create_text_edit(
                "explanation", tr("Explanation"), tr("A short lesson with a worked example")
            ),
        ),
    )

    def store_details() -> None:
        details = {
            **data,
            "level": data["level"].strip().replace(",", ".") or None,
            **{key: list(filter(str.strip, data[key].splitlines())) for key in _LIST_KEYS},
        }
        validated = validate_record(Skill, {**details, "id": "skill", "name": "Skill"})
        skill.update(details, level=validated.level)

    Dialog(parent, tr("More about this skill"), form, action_text=tr("Done")).run_modal(
        store_details
    )


def prompt_for_skills(parent: QWidget, bank: Bank, item_ids: Sequence[str]) -> list[str] | None:
    """Ask which skills to assign to all of `item_ids`. Return None if the dialog is canceled."""
    name_by_skill = {skill.id: skill.name for skill in bank.skills}
    shared_ids = set(name_by_skill).intersection(*(bank.get_item(key).skills for key in item_ids))
    help_text = tr("Selected items: {count}. Each gets exactly these skills.", count=len(item_ids))
    dialog = CheckListDialog(parent, tr("Tick skills"), name_by_skill, shared_ids, help_text)
    return dialog.prompt_for_values()
