"""Saving of a calibration: the fitted model, and the paper results for review."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import Message
from cat_desktop.common.person_names import PersonName
from cat_desktop.psychometrics.fitting.diagnostics.classification_reliability import (
    ReliabilityVerdict,
)
from cat_desktop.psychometrics.fitting.result import FitWarningCode
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.verdicts import ESTIMATE_KINDS, sum_skill_evidence
from cat_desktop.reports.fit_messages import describe_reliability
from cat_desktop.reports.skill_recommendations import SkillColumn, SkillMatrix
from cat_desktop.services.calibration.manual_entry import ManualSheetStore
from cat_desktop.services.calibration.wizard_state import CalibrationState, FitOutcome
from cat_desktop.services.classes import MAX_NAME_LENGTH, normalize_name
from cat_desktop.services.paper_results import PaperResults, estimate_paper_skills
from cat_desktop.services.skill_estimates import (
    get_measured_skills,
    get_standard,
    select_tested_labels,
)
from cat_desktop.spreadsheets.header_keywords import NUMBERED_ITEM
from cat_desktop.storage.rows import Assignment, SavedModel

MAX_NEW_STUDENT_COUNT = 2_000
MAX_SAVED_ROW_COUNT = 20_000
"""A larger sheet is a national sample rather than one school, so only its model is saved."""

_SKILL_WARNINGS = {
    FitWarningCode.CONFOUNDED_SKILLS: Message(
        "It is always tested together with another skill, so they cannot be told apart."
    ),
    FitWarningCode.INCOMPLETE_Q_MATRIX: Message(
        "No question tests it alone, so for some students the model cannot tell."
    ),
}


@dataclass(frozen=True)
class CalibrationMetadata:
    """The details that the teacher enters when saving."""

    name: str
    """The name of both the model and the paper assignment."""
    origin: str = ""
    """A free-text description of where the scores came from."""
    administered_at: float | None = None
    store_covariates: bool = False
    """Whether the linked students keep the sheet's other columns, such as SEN."""


class SavedCalibration(NamedTuple):
    """The saved model, and the paper assignment if student results were saved too."""

    model: SavedModel
    assignment: Assignment | None


def get_row_labels(state: CalibrationState) -> list[str]:
    """Return the name, or else the id, of each pooled student."""
    pool = state.pool
    return [name or student_id for student_id, name in zip(pool.ids, pool.names, strict=True)]


def _get_paper_responses(
    state: CalibrationState, outcome: FitOutcome
) -> tuple[FloatArray, inference.Covariates]:
    student_count = len(state.pool.ids)
    covariates = {
        name: texts[:student_count] for name, texts in (outcome.data.covariates or {}).items()
    }
    return outcome.data.response_matrix[:student_count], covariates


def should_save_results(state: CalibrationState) -> bool:
    """Return whether per-student results are saved along with the model."""
    return bool(state.sources) and len(state.pool.ids) <= MAX_SAVED_ROW_COUNT


def estimate_class_skills(state: CalibrationState, outcome: FitOutcome) -> SkillMatrix:
    """Return the pooled students' estimates under the selected model, for tested skills only."""
    model = outcome.selected.fit.model
    response_matrix, covariates = _get_paper_responses(state, outcome)
    labels = select_tested_labels(model, state.bank, get_measured_skills(model))
    values = estimate_paper_skills(model, response_matrix, covariates)[:, list(labels)]
    columns = [
        SkillColumn(label.skill_id, label.name, label.skill_id in model.blueprint.skills)
        for label in labels.values()
    ]
    kind_indices = [ESTIMATE_KINDS.index(label.kind) for label in labels.values()]
    return SkillMatrix(
        columns,
        values,
        np.broadcast_to(kind_indices, values.shape),
        sum_skill_evidence(model.blueprint, [column.id for column in columns], response_matrix),
        np.zeros(len(values), np.bool_),
        standard=get_standard(model),
    )


def collect_skill_warnings(outcome: FitOutcome) -> dict[str, list[Message]]:
    """Return what the wizard warns of, by skill id, for the skills that the paper measures."""
    selected, warnings = outcome.selected, defaultdict(list)
    for skill in selected.diagnostics.skills:
        if skill.item_count and skill.verdict != ReliabilityVerdict.RELIABLE:
            warnings[skill.name].append(describe_reliability(skill.verdict))
    for warning in selected.fit.warnings:
        for skill_id in warning.names if warning.code in _SKILL_WARNINGS else ():
            warnings[skill_id].append(_SKILL_WARNINGS[warning.code])
    for conflict in selected.diagnostics.q_matrix_conflicts:
        warnings[conflict.skill].append(
            Message("Check whether {item} tests it.", item=conflict.item_id)
        )
    return warnings


def build_provenance(state: CalibrationState, outcome: FitOutcome, origin: str) -> dict[str, str]:
    """Return the `source` record of a saved model. Its keys are stored, and must not change."""
    paper_student_count = len(state.pool.ids) if state.sources else 0
    options = outcome.options
    source = {
        "files": "; ".join(source.title for source in state.sources),
        "students": str(len(outcome.data.response_matrix)),
        "earlier results": str(len(outcome.data.response_matrix) - paper_student_count),
        "questions": str(len(outcome.data.blueprint.items)),
        "fitted": date.today().isoformat(),
        "options": f"seed {options.seed}, {options.fold_count} folds"
        + ("" if options.regularized else ", plain"),
        "notes": " ".join(map(str, outcome.data.notes)),
        "origin": origin.strip(),
    }
    return {key: text for key, text in source.items() if text not in ("", "0")}


def describe_bank_coverage(state: CalibrationState, outcome: FitOutcome) -> Message:
    """Describe how many of the bank's items `outcome` calibrates."""
    if state.bank is None:
        return Message(
            "No bank was chosen, so this gives a diagnosis from the paper test. For a live "
            "adaptive test, go back to step 3 and choose a bank."
        )
    calibrated_count = sum(bool(item.version) for item in outcome.data.blueprint.items)
    placeholders = {
        "bank": state.bank.title,
        "count": calibrated_count,
        "all": len(state.bank.items),
    }
    if not calibrated_count:
        return Message(
            "A live test will ask the questions of “{bank}”, starting from what this paper showed "
            "about the skills. They are labelled uncalibrated until students have answered them, "
            "and that test's length may differ from the estimate for the paper's questions.",
            **placeholders,
        )
    return Message(
        "These marks calibrate {count} of the {all} items in “{bank}”. Any others can be asked "
        "too, and are labelled uncalibrated.",
        **placeholders,
    )


def suggest_name(state: CalibrationState) -> str:
    """Suggest the sheet's title, or else the bank's title for a template, or else the file name."""
    if not state.sources:
        return state.bank.title if state.bank else ""
    sheet = state.sources[0].sheet
    title_rows = (row for row in range(sheet.header_row) if row not in sheet.excluded_rows)
    title_cells = (cell for row in title_rows for cell in sheet.grid.get_row(row))
    title = next((cell for cell in title_cells if len(cell) > 10), "")
    if state.bank and all(NUMBERED_ITEM.fullmatch(item.heading) for item in sheet.items):
        title = title or state.bank.title
    return (title or sheet.grid.source_name.rsplit(".", 1)[0])[:MAX_NAME_LENGTH]


def describe_save_effects(state: CalibrationState) -> Iterator[Message]:
    """Yield messages that tell the teacher what `save_calibration` will store."""
    if state.bank:
        yield Message(
            "The model will be the first choice when you set a test from “{bank}”.",
            bank=state.bank.title,
        )
    if should_save_results(state):
        yield Message(
            "The results will be in your review of tests. Rows attached to students: {count}.",
            count=len(state.pool.ids if state.new_class_name else state.matches),
        )
        if not (state.matches or state.new_class_name):
            yield Message("To have them in the markbook, go back and add them under “Students”.")
    elif state.sources:
        yield Message(
            "With more than {most:,} rows, only the model is saved, not each student's results.",
            most=MAX_SAVED_ROW_COUNT,
        )


def save_calibration(
    state: CalibrationState, outcome: FitOutcome, metadata: CalibrationMetadata
) -> SavedCalibration:
    """Save the selected model and the paper results in one transaction."""
    school, bank, model = state.school, state.bank, outcome.selected.fit.model
    name = normalize_name(metadata.name)
    with school.database.transaction():
        source = build_provenance(state, outcome, metadata.origin)
        saved_model = school.content.save_model(bank.id if bank else "", name, model, source)
        if not should_save_results(state):
            return SavedCalibration(saved_model, None)
        response_matrix, covariates = _get_paper_responses(state, outcome)
        results = PaperResults(
            name,
            bank,
            model,
            name,
            response_matrix,
            get_row_labels(state),
            _resolve_student_ids(state),
            covariates,
            metadata.administered_at,
            class_labels=state.pool.classes,
            skill_warnings=collect_skill_warnings(outcome),
        )
        if metadata.store_covariates:
            _store_covariates(state, results.student_ids)
        assignment = school.papers.save_results(results)
        for manual_source in (source for source in state.sources if source.is_manual):
            ManualSheetStore(school.database).delete(manual_source.title)
        return SavedCalibration(saved_model, assignment)


def _store_covariates(state: CalibrationState, student_ids: Sequence[int | None]) -> None:
    classes, covariates = state.school.classes, state.pool.covariates
    for row, student_id in enumerate(student_ids):
        if student_id is not None:
            values = {name: texts[row] for name, texts in covariates.items() if texts[row]}
            stored_values = json.loads(classes.get_student(student_id).covariates)
            classes.set_covariates(student_id, stored_values | values)


def _resolve_student_ids(state: CalibrationState) -> list[int | None]:
    """Return each pooled row's student id or None, creating students and classes if requested."""
    pool, classes = state.pool, state.school.classes
    class_ids = {
        school_class.name.casefold(): school_class.id for school_class in classes.list_classes()
    }
    student_ids: list[int | None] = []
    for row, label in enumerate(get_row_labels(state)):
        if row in state.matches:
            student_ids.append(state.matches[row].student.id)
        elif state.new_class_name is None:
            student_ids.append(None)
        else:
            class_name = normalize_name(pool.classes[row] or state.new_class_name)
            if class_name.casefold() not in class_ids:
                class_ids[class_name.casefold()] = classes.create_class(class_name).id
            class_id = class_ids[class_name.casefold()]
            name = PersonName(label, pool.forenames[row], pool.surnames[row])
            student_ids.append(classes.add_student(class_id, name, pool.explicit_ids[row]).id)
    return student_ids
