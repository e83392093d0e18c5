"""Dialogs to override a score or void an item, for one student or several."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QDoubleSpinBox, QRadioButton, QWidget

from cat_desktop.common.progress import Progress
from cat_desktop.item_bank.bank import Bank
from cat_desktop.services.accepted_answers import build_bank_accepting_answer
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.correction_rules import CorrectionScope
from cat_desktop.services.item_titles import load_title_lookup
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Response
from cat_desktop.ui.core.formatting import format_number, tr
from cat_desktop.ui.core.widgets.controls import create_label, escape_mnemonics
from cat_desktop.ui.core.widgets.dialogs import Dialog, confirm
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_row
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.teacher.results.labels import format_name, format_score

CorrectionCallback = Callable[[], object]


class CorrectionDialog(Dialog):
    """Asks which correction to apply to `response`, and to which other responses."""

    def __init__(
        self,
        parent: QWidget,
        student_name: str,
        item_title: str,
        response: Response,
        same_answer: list[Response],
        same_distractor: list[Response],
        same_item: list[Response],
    ) -> None:
        super().__init__(parent, tr("Change the mark"), action_text=tr("Change"))
        self._max_score = response.max_score
        self.score_input = QDoubleSpinBox()
        self.score_input.setAccessibleName(tr("New mark"))
        self.score_input.setRange(0, response.max_score)
        self.score_input.setSingleStep(0.5)
        self.score_input.setValue(
            0 if response.effective_score == response.max_score else response.max_score
        )
        self.override_option = QRadioButton(tr("Give this mark:"))
        self.void_option = QRadioButton(tr("Void the question, so that it does not count"))
        self.restore_option = QRadioButton(tr("Go back to the first mark"))
        same_answer_text = (
            tr(
                "Everyone who gave this answer to the same numbers ({count:,})",
                count=len(same_answer),
            )
            if response.instance_document_id
            else tr("Everyone who got the same mark ({count:,})", count=len(same_answer))
        )
        self.single_student_option = QRadioButton(
            escape_mnemonics(tr("Only {name}", name=format_name(student_name)))
        )
        self.same_answer_option = QRadioButton(same_answer_text)
        self.same_distractor_option = QRadioButton(
            tr(
                "Everyone who made this mistake in it, with any numbers ({count})",
                count=len(same_distractor),
            )
        )
        self.same_item_option = QRadioButton(
            tr("Everyone who had this question in this test ({count:,})", count=len(same_item))
        )
        self._responses_by_option = {
            self.single_student_option: [response],
            self.same_answer_option: same_answer,
            self.same_distractor_option: same_distractor,
            self.same_item_option: same_item,
        }
        for options in (
            (self.override_option, self.void_option, self.restore_option),
            tuple(self._responses_by_option),
        ):
            group = QButtonGroup(self)
            for option in options:
                group.addButton(option)
            options[0].setChecked(True)
        self.same_answer_option.setChecked(
            bool(response.instance_document_id and response.answer)
            and not parse_stored_answer(response).is_dont_know
        )
        self.override_option.toggled.connect(self.score_input.setEnabled)
        max_score_label = create_label(
            tr("of {maximum}", maximum=format_number(response.max_score)), wrap=False
        )
        self.body.addLayout(
            create_column(
                create_label(
                    tr("{item}, now {mark}", item=item_title, mark=format_score(response))
                ),
                create_row(self.override_option, self.score_input, max_score_label, STRETCH),
                self.void_option,
                self.restore_option,
                create_label(tr("For whom"), "strong"),
                *self._responses_by_option,
                create_label(
                    tr(
                        "“Everyone” includes those who answer later. The first mark is kept. "
                        "Skills are worked out again, from the nearest mark the question can give."
                    ),
                    "muted",
                ),
                spacing=8,
            )
        )
        self.same_distractor_option.setHidden(not same_distractor)

    def get_override_score(self) -> float | None:
        """Return the entered score, or None if another action is selected.

        The input rounds to two decimals, so its maximum maps to the exact `max_score`, such as 1/3.
        """
        if not self.override_option.isChecked():
            return None
        score = self.score_input.value()
        return self._max_score if score == self.score_input.maximum() else score

    def get_scope(self) -> CorrectionScope:
        """Return what the responses of the selected option have in common."""
        scope_by_option: dict[QRadioButton, CorrectionScope] = {
            self.single_student_option: "student",
            self.same_answer_option: "answer",
            self.same_distractor_option: "distractor",
            self.same_item_option: "item",
        }
        return next(scope for option, scope in scope_by_option.items() if option.isChecked())

    def get_selected_responses(self) -> list[Response]:
        """Return the responses that the correction applies to."""
        return next(
            responses
            for option, responses in self._responses_by_option.items()
            if option.isChecked()
        )


def _load_item_title(school: School, assignment_id: int, item_id: str) -> str:
    return load_title_lookup(school, school.assignments.get_assignment(assignment_id))(item_id)


def prompt_correction(
    parent: QWidget,
    school: School,
    student_name: str,
    response: Response,
    on_corrected: CorrectionCallback,
) -> None:
    """Ask how to correct `response`, apply the correction, and call `on_corrected`."""
    assignment_id = school.attempts.get_attempt(response.attempt_id).assignment_id
    item_title = _load_item_title(school, assignment_id, response.item_id)
    corrections = school.corrections
    finders = (
        corrections.find_same_answer,
        corrections.find_same_distractor,
        corrections.find_same_item,
    )

    def show_dialog(response_groups: list[list[Response]]) -> None:
        dialog = CorrectionDialog(parent, student_name, item_title, response, *response_groups)
        if not dialog.run_modal():
            return
        responses, score = dialog.get_selected_responses(), dialog.get_override_score()
        is_voided, scope = dialog.void_option.isChecked(), dialog.get_scope()

        def apply_correction(progress: Progress) -> Bank | None:
            corrections.apply_correction(
                responses, score, is_voided, scope=scope, progress=progress
            )
            is_accepted = score == response.max_score and scope == "answer"
            return build_bank_accepting_answer(school, response) if is_accepted else None

        run_with_progress(parent, tr("Working out the skills again"), apply_correction, offer_key)

    def offer_key(edited_bank: Bank | None) -> None:
        question = tr("Accept this answer in future tests too?")
        detail = tr(
            "It is added to the right answers of “{item}” in your bank. Like any edited question, "
            "that one is then uncalibrated until the next fit.",
            item=item_title,
        )
        if edited_bank and confirm(parent, question, detail, tr("Add to the question")):
            run_with_progress(
                parent,
                tr("Saving the question"),
                lambda _: school.content.save_bank(edited_bank),
                lambda _: on_corrected(),
            )
        else:
            on_corrected()

    run_with_progress(
        parent,
        tr("Finding the same answers"),
        lambda _: [find(response) for find in finders],
        show_dialog,
    )


def prompt_void_item(
    parent: QWidget,
    school: School,
    assignment_id: int,
    item_id: str,
    is_voided: bool,
    on_corrected: CorrectionCallback,
) -> None:
    """Confirm, then void or restore `item_id` for all students, and call `on_corrected`."""
    title = _load_item_title(school, assignment_id, item_id)
    if is_voided:
        prompt, action = tr("Void “{item}” for everyone in this test?", item=title), tr("Void")
    else:
        prompt, action = tr("Count “{item}” again for everyone?", item=title), tr("Count again")
    if confirm(parent, prompt, tr("Skills are worked out again. The first mark is kept."), action):
        run_with_progress(
            parent,
            tr("Working out the skills again"),
            partial(school.corrections.void_item, assignment_id, item_id, is_voided),
            lambda _: on_corrected(),
        )
