"""The tabbed form for editing an item draft."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QScrollArea, QTabWidget, QWidget

from cat_desktop.item_bank.bank import Bank, generate_unique_id
from cat_desktop.item_bank.editing import item_to_draft
from cat_desktop.psychometrics.models.mastery_classification import MAX_TOPIC_SKILL_COUNT
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label
from cat_desktop.ui.core.widgets.focus import set_tab_order
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    LayoutItem,
    create_column,
    create_form,
    create_panel,
    create_scroll_area,
)
from cat_desktop.ui.teacher.editor.fields import FormBinding, find_field
from cat_desktop.ui.teacher.editor.part_form import create_part_fields
from cat_desktop.ui.teacher.editor.stem_form import (
    create_parameter_fields,
    create_parameter_help,
    create_stem_fields,
)


def get_difficulty_labels() -> list[str]:
    """Return the labels of difficulty levels 1 to 5."""
    return [tr("Very easy"), tr("Easy"), tr("Middling"), tr("Hard"), tr("Very hard")]


class ItemForm(QTabWidget):
    """Builds only the visible tab, so that rebuilding after a structural change is fast."""

    def __init__(self, bank: Bank, add_image: Callable[[FormBinding, bool], None]) -> None:
        super().__init__()
        self._bank, self._add_image = bank, add_image
        self._binding: FormBinding | None = None
        self._tab_builders = {
            tr("Question"): self._build_stem_tab,
            tr("Answer"): self._build_answer_tab,
            tr("Numbers"): self._build_parameters_tab,
            tr("Skills"): self._build_skills_tab,
            tr("Problem"): self._build_testlet_tab,
        }
        for title in self._tab_builders:
            self.addTab(create_scroll_area(QWidget()), title)
        self.setAccessibleName(tr("The item"))
        self.currentChanged.connect(self._build_current_tab)

    def set_binding(self, binding: FormBinding, focus_path: str = "") -> None:
        """Rebuild the form for `binding`, and focus the field at `focus_path`."""
        self._binding = binding
        self._build_current_tab()
        self.focus_field(focus_path)

    def focus_field(self, focus_path: str) -> None:
        """Focus the first field whose path starts with `focus_path`, with the cursor at its end."""
        if field := find_field(self.currentWidget(), focus_path):
            field.setFocus()
            if isinstance(field, QLineEdit):
                field.end(False)
            elif isinstance(field, QPlainTextEdit):
                field.moveCursor(field.textCursor().MoveOperation.End)

    def _build_current_tab(self) -> None:
        scroll_area = self.currentWidget()
        if self._binding is None or not isinstance(scroll_area, QScrollArea):
            return
        scroll_position = scroll_area.verticalScrollBar().value()
        # Defer deletion: a widget in the old form may be emitting the signal being handled.
        if old_content := scroll_area.takeWidget():
            old_content.deleteLater()
        children = list(self._tab_builders.values())[self.currentIndex()](self._binding)
        content = create_panel(create_column(*children, STRETCH, spacing=10, margin=10), "scrolled")
        scroll_area.setWidget(content)
        content.setAutoFillBackground(False)
        content.show()
        set_tab_order(self.tabBar(), content)
        scroll_area.verticalScrollBar().setValue(scroll_position)

    def _build_stem_tab(self, binding: FormBinding) -> list[LayoutItem]:
        return [
            *create_stem_fields(binding, self._add_image),
            create_form(
                (
                    tr("Title"),
                    binding.create_line_edit("title", tr("Title"), tr("Shown in your lists")),
                )
            ),
            create_label(tr("Hint"), "strong"),
            binding.create_text_edit(
                "hint", tr("Hint"), tr("Offered in practice, never in a test"), 2
            ),
            create_label(tr("Worked solution"), "strong"),
            binding.create_text_edit(
                "solution", tr("Worked solution"), tr("Shown when you release solutions"), 4
            ),
        ]

    def _build_answer_tab(self, binding: FormBinding) -> list[LayoutItem]:
        is_multipart = len(binding.data["parts"]) > 1
        return [
            binding.create_list_editor(
                "parts",
                lambda part, remove_button: create_part_fields(part, remove_button, is_multipart),
                tr("Add a part"),
                min_row_count=1,
            )
        ]

    def _build_parameters_tab(self, binding: FormBinding) -> list[LayoutItem]:
        return [create_parameter_help(), *create_parameter_fields(binding)]

    def _build_skills_tab(self, binding: FormBinding) -> list[LayoutItem]:
        bank = self._bank
        help_text = tr("Tick every skill that a student needs to get this right.")
        if not bank.skills:
            help_text = tr("This bank has no skills yet. Add some under More, on the bank's page.")
        skill_options = [(skill.name, skill.id) for skill in bank.skills]
        skill_fields: list[QWidget] = (
            [binding.create_multi_select("skills", tr("Skills"), skill_options)]
            if len(skill_options) > MAX_TOPIC_SKILL_COUNT
            else [
                binding.create_membership_checkbox("skills", skill_id, name)
                for name, skill_id in skill_options
            ]
        )
        label_by_level = {
            float(level): name for level, name in enumerate(get_difficulty_labels(), 1)
        }
        current_level = float(binding.data.get("difficulty", 3))
        label_by_level.setdefault(current_level, f"{current_level:g}")
        options = [(label_by_level[level], level) for level in sorted(label_by_level)]
        difficulty_selector = binding.create_combo_box("difficulty", tr("Difficulty"), options)
        difficulty_selector.blockSignals(True)
        difficulty_selector.setCurrentIndex(sorted(label_by_level).index(current_level))
        difficulty_selector.blockSignals(False)
        enemy_options = [
            (other_item.display_title, other_item.id)
            for other_item in bank.items
            if other_item.id != binding.data.get("id")
        ]
        return [
            create_label(help_text, "muted"),
            create_column(*skill_fields, spacing=0),
            create_form(
                (tr("Difficulty"), difficulty_selector),
                (
                    tr("Short name"),
                    binding.create_line_edit("id", tr("Short name"), tr("Made from the question")),
                ),
                (
                    tr("Never ask with"),
                    binding.create_multi_select("enemies", tr("Never ask with"), enemy_options),
                ),
            ),
            binding.create_checkbox("calculator", tr("A calculator is allowed")),
        ]

    def _build_testlet_tab(self, binding: FormBinding) -> list[LayoutItem]:
        item_by_testlet = {
            other_item.testlet_id: other_item
            for other_item in self._bank.items
            if other_item.testlet_id
        }
        current_id = binding.data.get("problem", "")
        new_id = (
            current_id
            if current_id and current_id not in item_by_testlet
            else generate_unique_id("problem", item_by_testlet)
        )
        options = [(tr("It stands alone"), ""), (tr("A new problem"), new_id)]
        selector = create_combo_box(
            tr("Problem"), [*options, *((testlet_id, testlet_id) for testlet_id in item_by_testlet)]
        )
        selector.setObjectName("/problem")
        selector.setCurrentIndex(selector.findData(current_id))

        def on_testlet_selected() -> None:
            testlet_id = selector.currentData()
            binding.data["shared"] = (
                item_to_draft(item_by_testlet[testlet_id]).get("shared", {})
                if testlet_id in item_by_testlet
                else {}
            )
            binding.set_value("problem", testlet_id, rebuild=True)

        selector.activated.connect(on_testlet_selected)
        help_text = tr(
            "Items of one problem share an opening text and its numbers, but each can be asked "
            "alone. What you change here changes for all of them."
        )
        children: list[LayoutItem] = [create_label(help_text, "muted"), selector]
        if current_id:
            stem_binding = binding.bind_child("shared")
            children += [
                *create_stem_fields(stem_binding, self._add_image),
                *create_parameter_fields(stem_binding),
            ]
        return children
