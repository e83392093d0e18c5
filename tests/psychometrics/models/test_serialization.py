import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.inference import diagnose_students
from cat_desktop.psychometrics.models.serialization import (
    model_from_json,
    model_to_json,
    read_model,
)
from cat_desktop.psychometrics.models.table_inference import compute_posterior
from tests.support.fitted_models import COVARIATES, RESPONSE_MATRIX, fit_sample_model


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("model_id", ["n3+", "dina", "2pl"])
def test_json_round_trip_preserves_the_model(model_id, encoding, tmp_path):
    model = fit_sample_model(model_id)
    (tmp_path / "m.json").write_text(model_to_json(model, {"files": "á.csv"}), encoding=encoding)
    loaded_model = read_model(tmp_path / "m.json")
    assert (loaded_model.id, loaded_model.blueprint, loaded_model.variables) == (
        model.id,
        model.blueprint,
        model.variables,
    )
    assert np.array_equal(
        compute_posterior(loaded_model, RESPONSE_MATRIX, COVARIATES),
        compute_posterior(model, RESPONSE_MATRIX, COVARIATES),
    )


def serialize_with_change(path, value):
    document = container = json.loads(model_to_json(fit_sample_model("n3+")))
    for key in path[:-1]:
        container = container[key]
    container[path[-1]] = value
    return json.dumps(document)


@pytest.mark.parametrize(
    ("path", "value", "expected_text"),
    [
        (["version"], 3, "newer CAT Desktop"),
        (["format"], "other", "not a CAT Desktop model"),
        (["prior", 0], float("nan"), "prior.0"),
        (["prior", 0], 0.999, "does not sum to 1"),
        (["prior"], [1], "wrong size"),
        (["items", 0, "parents"], [1], "parents of “1 a"),
        (["items", 0, "probabilities", 1], [1.0], "wrong size"),
        (["items", 0, "scores"], [1, 0, 2], "do not rise"),
        (["items", 0, "outcome_of_score", 0], 1, "do not match its scores"),
        (["items", 0, "id"], "data", "appears twice"),
        (["items", 0, "skills"], ["x"], "not listed"),
        (["personal", 0, "edges"], [1], "bands"),
        (["variables", 0, "levels"], None, "no variable is reported"),
        (["variables", 0], {"name": "x", "size": 10**9, "levels": None}, "limit is 262,144"),
    ],
)
def test_invalid_field_error_names_the_cause(path, value, expected_text):
    with pytest.raises(UserError, match=expected_text):
        model_from_json(serialize_with_change(path, value))


@pytest.mark.parametrize(
    "text", ["", "[]", "student,q1", "[" * 10**5, b"\xff\x00\x81", "9" * 9999], ids=len
)
def test_non_model_content_raises_user_error(text):
    with pytest.raises(UserError, match="model file"):
        model_from_json(text)


def list_key_paths(value, path=()):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    return [
        key_path
        for key in keys
        for key_path in [(*path, key), *list_key_paths(value[key], (*path, key))]
    ]


@given(st.data(), st.sampled_from([None, -1, 0, 7, 0.5, 1e308, "x", [], [0], [[]], {}]))
def test_any_single_mutation_is_rejected_or_gives_a_usable_model(data, value):
    path = data.draw(
        st.sampled_from(list_key_paths(json.loads(model_to_json(fit_sample_model("n3+")))))
    )
    try:
        model = model_from_json(serialize_with_change(path, value))
    except UserError:
        return
    assert np.isfinite(
        diagnose_students(model, np.zeros((1, len(model.item_tables)))).skill_estimates
    ).all()


def test_document_has_exactly_the_version_1_keys():
    document = json.loads(model_to_json(fit_sample_model("n3+")))
    assert (document["format"], document["version"]) == ("cat-desktop-model", 1)
    records = [document, *(document[key][0] for key in ("variables", "items", "personal"))]
    assert [" ".join(sorted(record)) for record in records] == [
        "format items model personal prerequisites prior skills source variables version",
        "levels name size",
        "chance difficulty id observations outcome_of_score parents probabilities score_weights "
        "scores skills version",
        "categories edges name parents probabilities",
    ]
