import pytest

from cat_desktop.psychometrics.fitting.diagnostics.classification_reliability import (
    ReliabilityVerdict,
    SkillDiagnostics,
)
from cat_desktop.psychometrics.fitting.diagnostics.item_fit import ItemDiagnostics, ItemWarning
from cat_desktop.psychometrics.fitting.diagnostics.q_matrix_validation import QMatrixConflict
from cat_desktop.psychometrics.fitting.diagnostics.report import Diagnostics
from cat_desktop.psychometrics.fitting.result import FitWarning, FitWarningCode
from cat_desktop.reports import fit_messages


@pytest.mark.parametrize(
    ("codes", "describe"),
    [
        (FitWarningCode, lambda code: fit_messages.describe_fit_warning(FitWarning(code))),
        (ItemWarning, fit_messages.describe_item_warning),
        (ReliabilityVerdict, fit_messages.describe_reliability),
    ],
)
def test_every_code_has_a_distinct_message(codes, describe):
    assert len({str(describe(code)) for code in codes}) == len(codes)


def test_fit_warning_lists_at_most_12_names():
    warning = FitWarning(FitWarningCode.UNANSWERED_ITEMS, tuple("abcdefghijklmn"))
    assert str(fit_messages.describe_fit_warning(warning)).endswith("j, k, l, ….")


def test_overparameterized_message_has_both_counts():
    warning = FitWarning(FitWarningCode.OVERPARAMETERIZED, student_count=30, parameter_count=63)
    assert "parameters (63) than students (30)" in str(fit_messages.describe_fit_warning(warning))


@pytest.mark.parametrize(
    ("is_listed", "expected"), [(True, "q1 is listed under add"), (False, "q1 seems to need add")]
)
def test_q_matrix_conflict_message_depends_on_is_listed(is_listed, expected):
    conflict = QMatrixConflict("q1", "add", is_listed)
    assert str(fit_messages.describe_q_matrix_conflict(conflict)).startswith(expected)


def test_diagnostics_use_the_documented_json_keys():
    diagnostics = Diagnostics(
        (ItemDiagnostics("q1", 9, 0.1, 0.2, 0.3, 0.4, None, ItemWarning.TOO_FEW_RESPONSES),),
        (SkillDiagnostics("add", 5, 0.6, 0.9, 0.5, 0.8),),
        (QMatrixConflict("q1", "add", True),),
        9,
    )
    assert fit_messages.diagnostics_to_dict(diagnostics) == {
        "items": [
            {
                "id": "q1",
                "answers": 9,
                "difficulty": 0.1,
                "uncertainty": 0.2,
                "discrimination": 0.3,
                "agreement": 0.4,
                "misfit": None,
                "warning": "Too few students have answered it to judge it.",
            }
        ],
        "skills": [
            {
                "name": "add",
                "items": 5,
                "mastery": 0.6,
                "accuracy": 0.9,
                "baseline": 0.5,
                "reliability": 0.8,
                "verdict": "Reliable.",
            }
        ],
        "contradictions": [{"item": "q1", "skill": "add", "listed": True}],
    }
