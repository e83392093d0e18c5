"""The public API: input conversion, validation, and agreement with the internal functions."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from cat_desktop import psychometrics
from cat_desktop.psychometrics import (
    Blueprint,
    ItemSpec,
    estimate_skills,
    fit_model,
    load_model,
    save_model,
)
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.models.table_inference import compute_posterior
from tests.support.simulated_classes import simulate_class

BLUEPRINT, SCORES, *_ = simulate_class(0, 120, skill_count=2, item_count=5)
SCORES[::7, 2] = np.nan
RESPONSES = pd.DataFrame(SCORES, columns=list(BLUEPRINT.index_by_item_id))
Q_MATRIX = pd.DataFrame(BLUEPRINT.q_matrix * 1, index=RESPONSES.columns, columns=BLUEPRINT.skills)
SHUFFLED_IDS = ["q3", "q0", "q4", "q2", "q1"]


@pytest.fixture(scope="module")
def model():
    return fit_model(RESPONSES, Q_MATRIX, "dina").model


def replace_first_item(**changes):
    return replace(BLUEPRINT, items=(replace(BLUEPRINT.items[0], **changes), *BLUEPRINT.items[1:]))


@pytest.mark.parametrize(
    ("responses", "q_matrix"),
    [
        (RESPONSES, Q_MATRIX),
        (RESPONSES, Q_MATRIX.loc[SHUFFLED_IDS]),
        (RESPONSES.astype("Int64"), Q_MATRIX.astype(bool)),
        (RESPONSES, Q_MATRIX.reset_index(drop=True)),
        (RESPONSES[SHUFFLED_IDS], BLUEPRINT),
        (SCORES, Q_MATRIX),
        (SCORES.tolist(), Q_MATRIX.to_numpy()),
        (np.ma.masked_equal(np.nan_to_num(SCORES, nan=9), 9), BLUEPRINT),
    ],
)
def test_every_input_form_gives_the_internal_fit(responses, q_matrix):
    expected = fit_blueprint("dina", BLUEPRINT, SCORES, regularized=False, seed=2)
    actual = fit_model(responses, q_matrix, model="dina", regularized=False, seed=2)
    assert actual.log_likelihood == expected.log_likelihood
    np.testing.assert_array_equal(actual.model.prior, expected.model.prior)


def test_estimates_equal_posterior_mastery_in_any_column_order(model):
    expected = compute_posterior(model, SCORES) @ model.levels
    assert model.skill_names == ("s0", "s1")
    for responses in (SCORES, pd.DataFrame(SCORES), RESPONSES[SHUFFLED_IDS]):
        np.testing.assert_allclose(estimate_skills(model, responses), expected)


def test_score_categories_include_fractions_and_unobserved_integers():
    responses = [[0, 0, 0.1 + 0.2, np.nan], [3, 0, 0.3, np.nan], [0.5, 0, 1, np.nan]]
    items = fit_model(responses, model="n2").model.blueprint.items
    expected = [(0, 0.5, 1, 2, 3), (0, 1), (0, 0.3, 1), (0, 1)]
    assert [item.score_categories for item in items] == expected


@pytest.mark.parametrize("missing", [None, np.nan, pd.NA])
def test_missing_covariate_is_not_a_category(missing):
    covariates = {"group": ["a", "b", missing] * 40}
    model = fit_model(RESPONSES, model="b2+", covariates=covariates).model
    assert model.covariate_tables[0].categories == ("a", "b")


def test_blueprint_built_from_lists_survives_save_and_load(tmp_path):
    items = [ItemSpec(item.id, [0, 1], list(item.skills)) for item in BLUEPRINT.items]
    model = fit_model(SCORES, Blueprint(items, ["s0", "s1"], [["s0", "s1"]]), "b2ep").model
    save_model(model, str(tmp_path / "model.json"))
    loaded_model = load_model(tmp_path / "model.json")
    assert loaded_model.blueprint == model.blueprint
    np.testing.assert_array_equal(
        estimate_skills(loaded_model, SCORES), estimate_skills(model, SCORES)
    )


@pytest.mark.parametrize(
    ("arguments", "expected_text"),
    [
        ({"responses": SCORES[:, :3]}, "responses has 3 columns, and q_matrix has 5 items"),
        ({"responses": SCORES[0]}, r"responses must be 2-dimensional, got shape \(5,\)"),
        ({"responses": SCORES * np.nan}, "responses has no observed score"),
        ({"responses": SCORES - 2}, r"responses has -\d in row 0 for item 'q0'"),
        ({"responses": SCORES + np.inf}, "responses has inf in row 0"),
        ({"responses": [[0, 1], [1]]}, "responses is not a numeric matrix"),
        ({"responses": RESPONSES.assign(q1="x")}, "responses column 'q1' is not numeric"),
        ({"responses": RESPONSES.rename(columns={"q1": "z"})}, r"\['q1'\].*\['z'\]"),
        ({"responses": RESPONSES.rename(columns={"q1": "q0"})}, "column 'q0' 2 times"),
        ({"responses": np.arange(1500).reshape(-1, 5)}, "300 distinct scores for item 'q0'"),
        ({"q_matrix": Q_MATRIX * 2}, "only 0 and 1, got 2 for item 'q0' and skill 's0'"),
        ({"q_matrix": Q_MATRIX.T}, "5 columns, and q_matrix has 2 items"),
        ({"q_matrix": Q_MATRIX[["s0", "s0"]]}, "skill 's0' 2 times"),
        ({"standard": 1.5}, "standard must be from 0.1 to 0.95, got 1.5"),
        ({"q_matrix": None}, "model='dina' requires a q_matrix"),
        ({"q_matrix": replace_first_item(skills=("z",))}, "item 'q0': skill 'z' is not in"),
        ({"q_matrix": replace_first_item(id="q1")}, "item 'q1' 2 times"),
        ({"q_matrix": replace_first_item(score_categories=(1, 0))}, r"got \(1, 0\)"),
        ({"q_matrix": replace_first_item(difficulty=np.nan)}, "difficulty .* got nan"),
        ({"q_matrix": replace_first_item(guessing_probability=2)}, "guessing_probability .* got 2"),
        ({"q_matrix": replace(BLUEPRINT, prerequisites=(("s0", "z"),))}, r"has \('s0', 'z'\)"),
        ({"q_matrix": replace(BLUEPRINT, prerequisites=(("s0", "s0"),))}, "cycle"),
        ({"model": "dinner"}, "model='dinner'"),
        ({"model": "b2+"}, "requires covariates"),
        ({"model": "b2ep"}, "Blueprint with prerequisites"),
        ({"covariates": {"age": [1, 2]}}, r"covariates\['age'\] has shape \(2,\).*120 rows"),
        ({"seed": -1}, "seed must be non-negative, got -1"),
    ],
)
def test_fit_model_value_error_names_the_parameter_and_value(arguments, expected_text):
    with pytest.raises(ValueError, match=expected_text):
        fit_model(**{"responses": RESPONSES, "q_matrix": Q_MATRIX, "model": "dina"} | arguments)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("model", 3),
        ("regularized", "no"),
        ("seed", 0.5),
        ("covariates", [1]),
        ("q_matrix", replace_first_item(skills="s0")),
    ],
)
def test_fit_model_type_error_names_the_parameter(name, value):
    with pytest.raises(TypeError, match=f"^{name} "):
        fit_model(RESPONSES, **{name: value})


@pytest.mark.parametrize("function", [estimate_skills, psychometrics.diagnose_fit])
def test_responses_must_match_the_model(model, function):
    with pytest.raises(ValueError, match="responses has 3 columns, and the model has 5 items"):
        function(model, SCORES[:, :3])
    with pytest.raises(
        ValueError, match="has 4 in row 0 for item 'q0'; scores must be from 0 to 1"
    ):
        function(model, np.full((1, 5), 4))
    with pytest.raises(TypeError, match=r"model must be a StudentModel.* got str"):
        function("dina", SCORES)


def test_load_model_distinguishes_missing_and_invalid_files(tmp_path):
    path = tmp_path / "model.json"
    with pytest.raises(FileNotFoundError):
        load_model(path)
    path.write_text("{}", encoding="utf-8")
    with pytest.raises(ValueError, match=r"path=.*model\.json.*not a CAT Desktop model"):
        load_model(path)


def test_import_is_lazy_and_exports_load_no_heavy_library():
    script = (
        "import sys, cat_desktop.psychometrics\n"
        "print('numpy' in sys.modules)\n"
        "from cat_desktop.psychometrics import *\n"
        "print(sorted({'PySide6', 'pandas', 'pgmpy'} & set(sys.modules)))"
    )
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == ["False", "[]"]
