"""Dialogs for exporting and importing share packages: a bank, a model and scores."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtWidgets import QWidget

from cat_desktop.services import share_package
from cat_desktop.services.school import School
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog, choose_file, choose_save_path
from cat_desktop.ui.core.widgets.layout import create_form
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.teacher.fields import create_check_box

MessageCallback = Callable[[str], object]


def _get_file_filter() -> str:
    return tr("Shared banks (*{suffix})", suffix=share_package.SHARE_SUFFIX)


def export_share_package(
    parent: QWidget, school: School, bank_id: str, show_message: MessageCallback
) -> None:
    """Ask what to share, preselecting `bank_id`, and write the package."""
    title = tr("Share with a colleague")
    bank_box = create_combo_box(
        tr("Question bank"),
        [(title, bank_id) for bank_id, title in school.content.get_bank_titles().items()],
    )
    model_box = create_combo_box(tr("Student model"))
    include_scores_box = create_check_box(tr("Include my students' scores, without names"))

    def load_models() -> None:
        model_box.clear()
        for saved_model in school.content.list_saved_models(bank_box.currentData()):
            model_box.addItem(saved_model.name, saved_model)
        model_box.addItem(tr("No model"), None)

    bank_box.setCurrentIndex(max(0, bank_box.findData(bank_id)))
    bank_box.currentIndexChanged.connect(load_models)
    load_models()
    fields = create_form((tr("Question bank"), bank_box), (tr("Student model"), model_box))
    hint = create_label(tr("The file holds the bank's answers, so keep it from students."), "muted")
    if not Dialog(
        parent, title, fields, include_scores_box, hint, action_text=tr("Save the file…")
    ).run_modal():
        return
    export_options = bank_box.currentData(), model_box.currentData(), include_scores_box.isChecked()
    if path := choose_save_path(
        parent, title, bank_box.currentText() + share_package.SHARE_SUFFIX, _get_file_filter()
    ):
        run_with_progress(
            parent,
            title,
            lambda _: share_package.write_share_package(school, path, *export_options),
            lambda _: show_message(tr("Saved {file}.", file=path.name)),
            can_cancel=False,
        )


def import_share_package(parent: QWidget, school: School, show_message: MessageCallback) -> None:
    """Ask for a package and import it, prompting if its bank conflicts with a local one."""
    title = tr("Open a colleague's file")

    def on_read(package: share_package.SharePackage) -> None:
        resolution = (
            _prompt_conflict_resolution(parent)
            if share_package.has_bank_conflict(school, package)
            else "keep-ours"
        )
        if resolution:
            run_with_progress(
                parent,
                title,
                lambda _: share_package.import_share_package(school, package, resolution),
                lambda summary: show_message(
                    tr(
                        "Took “{bank}”. New rows of scores: {new}. Already here: {known}.",
                        bank=package.bank.title,
                        new=summary.new_attempt_count,
                        known=summary.duplicate_attempt_count,
                    )
                ),
                can_cancel=False,
            )

    if path := choose_file(parent, title, _get_file_filter()):
        run_with_progress(parent, title, lambda _: share_package.read_share_package(path), on_read)


def _prompt_conflict_resolution(
    parent: QWidget,
) -> Literal["keep-ours", "take-theirs", "keep-both"] | None:
    options = [
        (tr("Keep mine, and pool scores on the questions that are the same"), "keep-ours"),
        (tr("Keep both, side by side"), "keep-both"),
        (tr("Replace mine with theirs"), "take-theirs"),
    ]
    box = create_combo_box(tr("What to do"), options)
    title = tr("You have a different version of this bank")
    return (
        box.currentData()
        if Dialog(parent, title, box, action_text=tr("Go ahead")).run_modal()
        else None
    )
