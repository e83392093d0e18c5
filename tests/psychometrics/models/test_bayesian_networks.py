import re
from pathlib import Path

import numpy as np
import pytest
from pgmpy import readwrite
from pgmpy.inference import VariableElimination

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.bayesian_networks.exporter import export_network, to_network
from cat_desktop.psychometrics.models.bayesian_networks.file_formats import (
    get_network_format,
    to_pgmpy,
)
from cat_desktop.psychometrics.models.bayesian_networks.importer import import_network
from cat_desktop.psychometrics.models.bayesian_networks.metadata import (
    build_metadata,
    encode_metadata,
)
from cat_desktop.psychometrics.models.bayesian_networks.network import NetworkNode
from cat_desktop.psychometrics.models.inference import diagnose_students
from cat_desktop.psychometrics.models.serialization import model_to_json, read_model
from cat_desktop.psychometrics.models.table_inference import compute_posterior
from tests.support.fitted_models import COVARIATES, RESPONSE_MATRIX, fit_sample_model

HUGIN_PATH = Path(__file__).parent / "samples" / "hugin.net"
READERS = {
    "net": readwrite.NETReader,
    "bif": readwrite.BIFReader,
    "xmlbif": readwrite.XMLBIFReader,
    "xdsl": readwrite.XDSLReader,
}
parametrize_formats = pytest.mark.parametrize("suffix", READERS)


def write_network(network, path, comments=""):
    path.write_text(
        get_network_format(path).write(to_pgmpy(network)) + "\n" + comments, encoding="utf-8"
    )
    return path


@parametrize_formats
@pytest.mark.parametrize("model_id", ["n3+", "dina", "n2ep", "2pl"])
def test_round_trip_preserves_names_scores_and_posteriors(model_id, suffix, tmp_path):
    model, path = fit_sample_model(model_id, regularized=False), tmp_path / f"m.{suffix}"
    export_network(model, path)
    assert path.read_bytes().isascii()
    loaded_model, notes = import_network(path)
    assert (loaded_model.id, loaded_model.blueprint, loaded_model.variables) == (
        model.id,
        model.blueprint,
        model.variables,
    )
    assert not notes
    aberrant_responses = np.vstack([RESPONSE_MATRIX[:, :2].T, RESPONSE_MATRIX[::-1, 2:].T]).T
    np.testing.assert_allclose(
        compute_posterior(loaded_model, aberrant_responses, COVARIATES),
        compute_posterior(model, aberrant_responses, COVARIATES),
        atol=1e-9,
    )


@pytest.mark.parametrize(
    ("model_id", "suffix"),
    [
        ("n3+", "net"),
        ("b3", "bif"),
        ("n2ep", "xmlbif"),
        ("dina", "xdsl"),
    ],
)
def test_posteriors_match_pgmpy_variable_elimination(model_id, suffix, tmp_path):
    model, path = fit_sample_model(model_id), tmp_path / f"m.{suffix}"
    network, metadata = export_network(model, path), build_metadata(model)
    oracle = VariableElimination(READERS[suffix](str(path)).get_model())
    latent_nodes = [entry["node"] for entry in metadata["variables"]]
    response_matrix = RESPONSE_MATRIX[:6].copy()
    np.fill_diagonal(response_matrix, np.nan)
    for student, actual in enumerate(
        compute_posterior(
            model, response_matrix, {name: values[:6] for name, values in COVARIATES.items()}
        )
    ):
        observed_states = {
            entry["node"]: entry["outcome_of_score"][entry["scores"].index(score)]
            for entry, score in zip(metadata["items"], response_matrix[student], strict=True)
            if not np.isnan(score)
        }
        for entry, table in zip(metadata["personal"], model.covariate_tables, strict=True):
            observed_states[entry["node"]] = table.get_category_index(
                COVARIATES[table.name][student]
            )
        evidence = {node: network[node].states[state] for node, state in observed_states.items()}
        exact = oracle.query(latent_nodes, evidence, show_progress=False)
        expected = exact.values.transpose([exact.variables.index(node) for node in latent_nodes])
        np.testing.assert_allclose(actual, expected.ravel(), atol=1e-9)


def test_expert_network_exports_only_prerequisite_arcs():
    for model_id, arcs in [("n2e", []), ("n2ep", [("x", "Scitani_zlomku")])]:
        skills = list(to_network(fit_sample_model(model_id)).items())[:3]
        assert [(parent, name) for name, node in skills for parent in node.parents] == arcs


def test_hugin_syntax_imports_with_expected_posteriors():
    model, notes = import_network(HUGIN_PATH)
    assert not notes
    assert model.blueprint.prerequisites == (("Algebra (základy)", "Functions"),)
    assert [item.score_categories for item in model.blueprint.items] == [
        (0, 1),
        (0, 0.5, 1),
        (0, 1),
    ]
    skill_estimates = diagnose_students(
        model, np.array([[1, np.nan, np.nan], [np.nan, 1, np.nan]])
    ).skill_estimates
    assert skill_estimates[0, 0] == pytest.approx(0.6 * 0.9 / (0.6 * 0.9 + 0.4 * 0.2))
    high, low = 0.6 * 0.7 * 0.8 + 0.4 * 0.1 / 3, 0.6 * 0.3 * 0.2 + 0.4 * 0.9 * 0.1
    assert skill_estimates[1, 1] == pytest.approx(high / (high + low))


@parametrize_formats
def test_import_accepts_crlf_and_bom_without_metadata(suffix, tmp_path):
    model = fit_sample_model("n2ep")
    path = write_network(to_network(model), tmp_path / f"m.{suffix.upper()}")
    text = path.read_text(encoding="utf-8").strip().replace("\n", " \r\n")
    path.write_bytes(text.encode("utf-8-sig"))
    loaded_model = import_network(path, skills=["Scitani_zlomku", "node_2", "x"]).model
    ids = [entry["node"] for entry in build_metadata(model)["items"]]
    columns = [ids.index(item.id) for item in loaded_model.blueprint.items]
    skills = [
        loaded_model.blueprint.skills.index(name) for name in ("Scitani_zlomku", "node_2", "x")
    ]
    actual = diagnose_students(loaded_model, RESPONSE_MATRIX[:, columns]).skill_estimates[:, skills]
    np.testing.assert_allclose(actual, diagnose_students(model, RESPONSE_MATRIX).skill_estimates)


def create_uniform_node(*parents):
    return NetworkNode(("no", "yes"), parents, np.full((2,) * (len(parents) + 1), 0.5))


@parametrize_formats
def test_import_rejects_arcs_between_items(suffix, tmp_path):
    path = tmp_path / f"m.{suffix}"
    write_network(
        {
            "S": create_uniform_node(),
            "Q1": create_uniform_node("S"),
            "Q2": create_uniform_node("S", "Q1"),
            "Q3": create_uniform_node("S"),
        },
        path,
    )
    with pytest.raises(UserError, match=r"between questions, from “Q1” to “Q2”.*any order"):
        import_network(path)
    model = fit_sample_model("b2")
    network = to_network(model) | {"Q5": create_uniform_node("Overall", "data_2")}
    write_network(
        network,
        path,
        encode_metadata(build_metadata(model), get_network_format(path).comment_template),
    )
    with pytest.raises(UserError, match="between questions, from “data_2” to “Q5”"):
        import_network(path)


def test_ambiguous_node_requires_explicit_skills(tmp_path):
    network = {
        "add": create_uniform_node(),
        "carry": create_uniform_node("add"),
        "sum": create_uniform_node("carry"),
        "girl": create_uniform_node("add"),
    }
    path = write_network(network, tmp_path / "m.bif")
    with pytest.raises(UserError, match="“carry” could be a skill or a question"):
        import_network(path)
    model = import_network(path, ["add", "carry"], ["girl"]).model
    assert [item.id for item in model.blueprint.items] == ["sum"]
    assert model.covariate_tables[0].categories == ("no", "yes")


@parametrize_formats
def test_corrupt_file_raises_user_error(suffix, tmp_path):
    path = write_network(
        {
            "S": create_uniform_node(),
            "Q1": create_uniform_node("S"),
            "Q2": create_uniform_node("S"),
        },
        tmp_path / f"m.{suffix}",
    )
    text = path.read_text(encoding="utf-8")
    for corrupt_text in [
        "",
        "a,b\n1,2",
        text[: len(text) // 2],
        *(
            re.sub(r"0\.5", invalid_value, text, count=1)
            for invalid_value in ["0.9", "nan", "-0.5"]
        ),
    ]:
        path.write_text(corrupt_text, encoding="utf-8")
        with pytest.raises(UserError):
            import_network(path)


def test_import_rejects_non_table_nodes_and_xml_entities(tmp_path):
    path = tmp_path / "m.xdsl"
    path.write_text('<smile id="a"><nodes><noisymax id="Q"/></nodes></smile>', encoding="utf-8")
    with pytest.raises(UserError, match="noisymax"):
        import_network(path)
    path.write_text('<!DOCTYPE a [<!ENTITY b "c">]><smile>&b;</smile>', encoding="utf-8")
    with pytest.raises(UserError, match="XML entities"):
        import_network(path)


def test_model_export_and_import_commands_round_trip(run_cli, tmp_path):
    model_path, network_path, imported_path = (
        tmp_path / name for name in ("a.json", "a.net", "b.json")
    )
    model_path.write_text(model_to_json(fit_sample_model("n3+")), encoding="utf-8")
    assert run_cli("model", "export", model_path, network_path) == {
        "model": "n3+",
        "nodes": 8,
        "arcs": 7,
    }
    assert run_cli("model", "import", network_path, "--out", imported_path)["personal"] == list(
        COVARIATES
    )
    assert read_model(imported_path).blueprint == fit_sample_model("n3+").blueprint


@pytest.mark.parametrize("has_new_keys", [False, True])
def test_import_rejects_metadata_of_a_newer_version(has_new_keys, tmp_path):
    model, path = fit_sample_model("b2"), tmp_path / "m.bif"
    metadata = build_metadata(model) | {"version": 3}
    if has_new_keys:
        metadata["latent_variables"] = metadata.pop("variables")
    comments = encode_metadata(metadata, get_network_format(path).comment_template)
    write_network(to_network(model), path, comments)
    with pytest.raises(UserError, match="newer CAT Desktop"):
        import_network(path)
