"""Teacher-facing text for the structured warnings and diagnostics of a model fit."""

from cat_desktop.common.messages import Message
from cat_desktop.common.stored_model import StoredKeys
from cat_desktop.psychometrics.fitting.diagnostics.classification_reliability import (
    ReliabilityVerdict,
)
from cat_desktop.psychometrics.fitting.diagnostics.item_fit import ItemWarning
from cat_desktop.psychometrics.fitting.diagnostics.q_matrix_validation import QMatrixConflict
from cat_desktop.psychometrics.fitting.diagnostics.report import Diagnostics
from cat_desktop.psychometrics.fitting.result import FitWarning, FitWarningCode

_MAX_LISTED_NAMES = 12

_ITEM_MESSAGES = {
    ItemWarning.UNANSWERED: Message(
        "Nobody has answered it yet, so its values are the author's estimate."
    ),
    ItemWarning.TOO_FEW_RESPONSES: Message("Too few students have answered it to judge it."),
    ItemWarning.CONSTANT: Message(
        "Everyone got the same result, so it tells students apart very little."
    ),
    ItemWarning.NEGATIVE_DISCRIMINATION: Message(
        "Stronger students do worse on it. Check its key and its marking."
    ),
    ItemWarning.MISFIT: Message(
        "Its results do not follow the model. Check its wording and its skills."
    ),
    ItemWarning.WEAK_DISCRIMINATION: Message(
        "Strong and weak students do about equally well on it."
    ),
}
_RELIABILITY_MESSAGES = {
    ReliabilityVerdict.UNMEASURED: Message("Not measured: no answered question tests it."),
    ReliabilityVerdict.UNRELIABLE: Message("Do not rely on it: its questions say too little."),
    ReliabilityVerdict.TOO_FEW_ITEMS: Message("A rough guide: it has fewer than three questions."),
    ReliabilityVerdict.FAIR: Message("A rough guide: more questions on it would help."),
    ReliabilityVerdict.RELIABLE: Message("Reliable."),
}

# The keys of `diagnostics` in the output of `fit --json`.
_ITEM_KEYS = StoredKeys(
    id="id",
    response_count="answers",
    difficulty="difficulty",
    standard_error="uncertainty",
    discrimination="discrimination",
    item_rest_correlation="agreement",
    misfit="misfit",
)
_SKILL_KEYS = StoredKeys(
    name="name",
    item_count="items",
    mean_mastery="mastery",
    accuracy="accuracy",
    baseline_accuracy="baseline",
    reliability="reliability",
)
_CONFLICT_KEYS = StoredKeys(item_id="item", skill="skill", is_listed="listed")


def describe_fit_warning(warning: FitWarning) -> Message:
    """Return the sentence for `warning`, listing at most `_MAX_LISTED_NAMES` of its names."""
    names = ", ".join(warning.names[:_MAX_LISTED_NAMES])
    if len(warning.names) > _MAX_LISTED_NAMES:
        names += ", …"
    messages = {
        FitWarningCode.NOT_CONVERGED: Message(
            "The fit had not settled when it stopped. Try a simpler model."
        ),
        FitWarningCode.EMPTY_ROWS: Message(
            "Rows with no marks were left out: {count}.", count=warning.student_count
        ),
        FitWarningCode.SMALL_SAMPLE: Message(
            "The model is a rough guide, because few students have marks: {count}.",
            count=warning.student_count,
        ),
        FitWarningCode.REGULARIZATION_FORCED: Message(
            "The recommended model has no plain form, so it was fitted as usual."
        ),
        FitWarningCode.OVERPARAMETERIZED: Message(
            "This plain fit has more parameters ({parameters}) than students ({students}), so it "
            "will claim too much about new students.",
            parameters=warning.parameter_count,
            students=warning.student_count,
        ),
        FitWarningCode.UNANSWERED_ITEMS: Message(
            "These questions have no marks, so they stay uncalibrated: {items}.", items=names
        ),
        FitWarningCode.CONSTANT_ITEMS: Message(
            "Everyone got the same mark on these questions, so they tell no students apart: "
            "{items}.",
            items=names,
        ),
        FitWarningCode.NEVER_CORRECT_ITEMS: Message(
            "This model counts only full marks, which nobody got on these questions: {items}.",
            items=names,
        ),
        FitWarningCode.ROUNDED_SCORES: Message(
            "Some marks fall between the scores that these questions can earn, and count as the "
            "lower one: {items}.",
            items=names,
        ),
        FitWarningCode.ITEMS_WITHOUT_SKILLS: Message(
            "These questions test no skill, so they say little or nothing about the skills: "
            "{items}.",
            items=names,
        ),
        FitWarningCode.UNMEASURED_SKILLS: Message(
            "No question with marks tests these skills, so their bars rest on no direct evidence: "
            "{skills}.",
            skills=names,
        ),
        FitWarningCode.CONFOUNDED_SKILLS: Message(
            "These skills are always tested together, so they cannot be told apart: {skills}.",
            skills=names,
        ),
        FitWarningCode.INCOMPLETE_Q_MATRIX: Message(
            "No question tests these skills alone, so for some students this model cannot tell "
            "whether they are mastered: {skills}.",
            skills=names,
        ),
        FitWarningCode.CONSTANT_COVARIATES: Message(
            "These columns are the same for everyone, so they were not used: {columns}.",
            columns=names,
        ),
        FitWarningCode.UNUSED_COVARIATES: Message(
            "Only a model with “+” in its id uses personal information, so these columns were not "
            "used: {columns}.",
            columns=names,
        ),
    }
    return messages[warning.code]


def describe_item_warning(warning: ItemWarning) -> Message:
    """Return the sentence for an item's `warning`."""
    return _ITEM_MESSAGES[warning]


def describe_reliability(verdict: ReliabilityVerdict) -> Message:
    """Return the sentence for a skill's reliability `verdict`."""
    return _RELIABILITY_MESSAGES[verdict]


def describe_q_matrix_conflict(conflict: QMatrixConflict) -> Message:
    """Return the sentence that names the item and skill of `conflict`."""
    if conflict.is_listed:
        return Message(
            "{item} is listed under {skill}, but students do as well on it without that skill.",
            item=conflict.item_id,
            skill=conflict.skill,
        )
    return Message(
        "{item} seems to need {skill}, which is not listed for it.",
        item=conflict.item_id,
        skill=conflict.skill,
    )


def diagnostics_to_dict(diagnostics: Diagnostics) -> dict[str, object]:
    """Convert `diagnostics` to the documented JSON object, with its warnings as English text."""
    return {
        "items": [
            _ITEM_KEYS.to_dict(item)
            | {"warning": str(describe_item_warning(item.warning)) if item.warning else None}
            for item in diagnostics.items
        ],
        "skills": [
            _SKILL_KEYS.to_dict(skill) | {"verdict": str(describe_reliability(skill.verdict))}
            for skill in diagnostics.skills
        ],
        "contradictions": list(map(_CONFLICT_KEYS.to_dict, diagnostics.q_matrix_conflicts)),
    }
