import numpy as np
import pandas as pd
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import ignore_progress
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.score_data.classical_statistics import compute_form_statistics
from cat_desktop.score_data.item_mapping import ItemMapping, ScoreConversion
from cat_desktop.score_data.response_matrix import build_score_data
from cat_desktop.score_data.sheet_pooling import pool_sheets
from cat_desktop.services.calibration.persistence import CalibrationMetadata, save_calibration
from cat_desktop.services.calibration.roster_matching import suggest_matches
from cat_desktop.services.calibration.score_sources import create_sources
from cat_desktop.services.calibration.wizard_state import (
    CalibrationState,
    FitOptions,
    fit_candidates,
)
from cat_desktop.spreadsheets.reader import parse_pasted_text
from tests.support.sample_sheets import (
    HEADER,
    RESPONSE_MATRIX,
    STUDENT_ROWS,
    TOTALS,
    format_csv,
    insert_column,
    parse_sheet_rows,
)

CLEAN_ROWS = [HEADER, *STUDENT_ROWS]


def build_pool(*sheets, versions=()):
    return pool_sheets([parse_sheet_rows(rows) for rows in sheets], versions)


def build_custom_item_data(pool):
    return build_score_data(pool, dict.fromkeys(pool.item_names, ItemMapping()), Blueprint(()))


def test_pool_sheets_aligns_columns_by_heading():
    reversed_rows = [
        ["Q" + heading if heading[0].isdigit() else heading for heading in HEADER[::-1]],
        *(row[::-1] for row in STUDENT_ROWS[8:]),
    ]
    np.testing.assert_array_equal(
        build_pool(CLEAN_ROWS[:9], reversed_rows).response_matrix, RESPONSE_MATRIX
    )


def test_pool_sheets_joins_test_parts_by_student():
    second_part = [row[:2] + row[5:] for row in [HEADER, *STUDENT_ROWS[::-1]]]
    np.testing.assert_array_equal(
        build_pool([row[:5] for row in CLEAN_ROWS], second_part).response_matrix, RESPONSE_MATRIX
    )


def test_pool_sheets_separates_items_of_different_versions():
    pool = build_pool(CLEAN_ROWS[:9], [HEADER, *STUDENT_ROWS[8:]], versions=["", "B"])
    assert pool.item_names == HEADER[2:] + [f"{heading} (B)" for heading in HEADER[2:]]
    assert [item.response_count for item in pool.items] == [8] * 6 + [12] * 6


def test_pool_sheets_separates_items_with_different_max_scores():
    first_sheet = [HEADER, ["", "Max", 1, 1, 2, 2, 2, 4], *STUDENT_ROWS[:8]]
    pool = build_pool(first_sheet, [HEADER, ["", "Max", 1, 1, 2, 2, 2, 5], *STUDENT_ROWS[8:]])
    assert [item.max_score for item in pool.items] == [1, 1, 2, 2, 2, 4, 5]
    assert "another maximum" in str(pool.notes[0])


@pytest.mark.parametrize(
    ("conversion", "expected"),
    [
        (ScoreConversion.FULL, [0, 0, 0, 0, 2]),
        (ScoreConversion.SCALE, [0, 0, 1, 1, 2]),
        (ScoreConversion.SEPARATE, [0, 1, 2, 3, 4]),
    ],
)
def test_conversion_maps_scores_to_item_categories(conversion, expected):
    item = ItemSpec("area", (0, 1, 2), ("shapes",), "v1")
    pool, base_blueprint = (
        build_pool([["id", "Q1"], *([f"s{index}", index] for index in range(5))]),
        Blueprint((item,), ("shapes",)),
    )
    with pytest.raises(UserError, match="Choose how to convert"):
        build_score_data(pool, {"Q1": ItemMapping(item)}, base_blueprint)
    data = build_score_data(pool, {"Q1": ItemMapping(item, conversion=conversion)}, base_blueprint)
    assert data.response_matrix[:, 0].tolist() == expected
    assert data.blueprint.items[0].skills == ("shapes",)
    assert (data.blueprint.items[0] == item) == (conversion is not ScoreConversion.SEPARATE)


def test_score_outside_bank_categories_requires_conversion():
    item = ItemSpec("area", (0, 2), version="v1")
    pool = build_pool([["id", "Q1"], ["s1", 0], ["s2", 1], ["s3", 2]])
    with pytest.raises(UserError, match="0 / 1 / 2 on paper, but the bank's item area gives 0 / 2"):
        build_score_data(pool, {"Q1": ItemMapping(item)}, Blueprint((item,)))


def test_form_statistics_match_pandas():
    grades = np.clip(5 - TOTALS // 2, 1, 5)
    pool = build_pool(
        insert_column("Grade", grades, rows=insert_column("School", ["North", "South"] * 10))
    )
    (form,) = compute_form_statistics(build_custom_item_data(pool), pool.covariates)
    scores = pd.DataFrame(RESPONSE_MATRIX)
    covariances, totals = scores.cov().to_numpy(), scores.sum(axis=1)
    mean_covariance = (covariances.sum() - covariances.trace()) / 30
    assert form.reliability == pytest.approx(36 * mean_covariance / covariances.sum())
    assert form.bin_counts.tolist() == np.bincount(TOTALS).tolist()
    assert [group.mean for group in form.group_means if group.column == "School"] == [
        TOTALS[::2].mean(),
        TOTALS[1::2].mean(),
    ]
    assert form.correlations == [("Grade", 20, pytest.approx(totals.corr(pd.Series(grades))))]
    assert form.items[2].item_rest_correlation == pytest.approx(scores[2].corr(totals - scores[2]))


def test_form_statistics_flag_easy_hard_and_miskeyed_items():
    is_best, is_worst = TOTALS.argmax() == np.arange(20), TOTALS.argmin() == np.arange(20)
    rows = CLEAN_ROWS
    for heading, scores in [("5", ~is_worst), ("6", is_best), ("7", TOTALS < 4)]:
        rows = insert_column(heading, scores.astype(int), rows=rows)
    (form,) = compute_form_statistics(build_custom_item_data(build_pool(rows)), {})
    assert {item.id: str(item.warning).split(":")[0] for item in form.items if item.warning} == {
        "5": "Too easy",
        "6": "Too hard",
        "7": "Check the key",
    }


def test_suggest_matches_omits_ambiguous_rows(school):
    roster = [("Jan Novák", "7"), ("Jan Novák", "8"), ("Eva Malá", "9"), ("Al Li", "")]
    students = school.classes.add_students(school.classes.create_class("2B").id, roster)
    rows = [
        ["008", "novak jan"],
        ["20", "Jan Novák"],
        ["9", "Bo Ek"],
        ["3", "Al Li"],
        ["4", "Al Li"],
    ]
    pool = build_pool([["id", "name", "Q1"], *([*row, 1] for row in rows)])
    matches = suggest_matches(pool, students)
    assert {row: match.student for row, match in matches.items()} == {0: students[1]}


def test_stored_responses_exclude_duplicate_of_imported_sheet(school):
    item_ids = [
        item.id
        for item in school.content.get_bank("fractions").items
        if item.score_categories == (0, 1)
    ][:8]

    def create_state(seed):
        scores = np.random.default_rng(seed).integers(2, size=(12, 8))
        text = format_csv(
            [["id", *item_ids], *([f"s{index}", *row] for index, row in enumerate(scores))]
        )
        state = CalibrationState(school)
        state.add_sources(create_sources([parse_pasted_text("marks", text)], state.banks))
        state.infer_bank()
        return state

    first_state = create_state(1)
    save_calibration(
        first_state,
        fit_candidates(
            first_state.build_score_data(), FitOptions(("b2",), fold_count=2), ignore_progress
        ),
        CalibrationMetadata("A"),
    )
    for seed, student_count in [(1, 12), (2, 24)]:
        later_state = create_state(seed)
        later_state.stored_result_kinds = ("paper",)
        assert later_state.build_score_data().response_matrix.shape == (student_count, 8)
