"""Dialogs for editing classes and students."""

from collections.abc import Callable

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cat_desktop.common.person_names import PersonName, remove_surname, split_name
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.storage.rows import SchoolClass, Student
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.preferences import get_system_decimal_separator
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label, create_line_edit
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.layout import create_form
from cat_desktop.ui.teacher.fields import create_spin_box


def prompt_class_details(
    parent: QWidget,
    school_class: SchoolClass | None,
    on_save: Callable[[str, str, DecimalSeparator], object],
) -> None:
    """Edit `school_class`, or a new class if None. Calls `on_save(name, school, separator)`."""
    name_edit, school_edit = (
        create_line_edit(tr("Name"), tr("Such as 2B")),
        create_line_edit(tr("School"), tr("Optional")),
    )
    separator_options = [(tr("Point: 1.5"), "point"), (tr("Comma: 1,5"), "comma")]
    separator_box = create_combo_box(tr("Decimal mark"), separator_options)
    separator_box.setCurrentIndex(
        separator_box.findData(
            school_class.decimal_separator if school_class else get_system_decimal_separator()
        )
    )
    if school_class:
        name_edit.setText(school_class.name)
        school_edit.setText(school_class.school_name)
    fields = create_form(
        *((field.accessibleName(), field) for field in (name_edit, school_edit, separator_box))
    )
    dialog = Dialog(
        parent,
        tr("Edit class") if school_class else tr("New class"),
        fields,
        action_text=tr("Save"),
    )
    name_edit.setFocus()
    dialog.run_modal(
        lambda: on_save(name_edit.text(), school_edit.text(), separator_box.currentData())
    )


def prompt_student_details(
    parent: QWidget, student: Student, on_save: Callable[[PersonName, str, int], object]
) -> None:
    """Edit `student`. Calls `on_save(name, school_id, extra_time_percent)`."""
    name_edit, id_edit = (
        create_line_edit(tr("Name")),
        create_line_edit(tr("School's id"), tr("Optional")),
    )
    name_edit.setText(student.name)
    surname_edit = create_line_edit(tr("Surname, for sorting"))
    surname_edit.setText(student.surname or split_name(student.name).surname)

    def update_surname(name: str) -> None:
        if not surname_edit.isModified():
            surname_edit.setText(split_name(name).surname)

    def get_person_name() -> PersonName:
        name, surname = name_edit.text(), surname_edit.text().strip()
        return PersonName(name, remove_surname(name, surname), surname)

    name_edit.textEdited.connect(update_surname)
    id_edit.setText(student.external_id)
    extra_time_box = create_spin_box(0, 300, student.extra_time_percent, tr("None"))
    extra_time_box.setSuffix("%")
    extra_time_box.setSingleStep(5)
    fields = create_form(
        (tr("Name"), name_edit),
        (surname_edit.accessibleName(), surname_edit),
        (tr("School's id"), id_edit),
        (tr("Extra time"), extra_time_box),
    )
    dialog = Dialog(parent, tr("Edit student"), fields, action_text=tr("Save"))
    name_edit.setFocus()
    dialog.run_modal(lambda: on_save(get_person_name(), id_edit.text(), extra_time_box.value()))


def prompt_student_names(parent: QWidget, on_save: Callable[[list[str]], object]) -> None:
    """Ask for one name per line, and pass the non-blank lines to `on_save`."""
    names_edit = QPlainTextEdit()
    names_edit.setAccessibleName(tr("Names"))
    names_edit.setTabChangesFocus(True)
    hint = create_label(tr("Type or paste the names, one on each line."), "muted")
    dialog = Dialog(parent, tr("Add students"), hint, names_edit, action_text=tr("Add"))
    names_edit.setFocus()
    dialog.has_unsaved_changes = lambda: bool(names_edit.toPlainText().strip())
    dialog.run_modal(
        lambda: on_save([line for line in names_edit.toPlainText().splitlines() if line.strip()])
    )


def confirm_namesakes(parent: QWidget, names: list[str]) -> bool:
    """Return whether `names`, which the class already has, belong to other students."""
    detail = create_label(tr("Already in this class: {names}.", names=", ".join(names)))
    title = tr("Another student with the same name?")
    dialog = Dialog(parent, title, detail, action_text=tr("Add as another student"))
    dialog.cancel_button.setText(tr("Same student: do not add"))
    dialog.cancel_button.setDefault(True)
    return dialog.run_modal()


def prompt_choice(
    parent: QWidget, title: str, caption: str, options: list[tuple[str, int]], action: str
) -> int | None:
    """Return the value chosen from `options`, (label, value) pairs, or None if cancelled."""
    box = create_combo_box(caption, options)
    return (
        box.currentData()
        if Dialog(parent, title, create_form((caption, box)), action_text=action).run_modal()
        else None
    )
