"""Network files as other programs and people write them."""

from pathlib import Path

import numpy as np
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.bayesian_networks.file_formats import parse_network
from cat_desktop.psychometrics.models.bayesian_networks.importer import import_network
from cat_desktop.psychometrics.models.inference import diagnose_students

SAMPLE_DIRECTORY = Path(__file__).parent / "samples"


def read_sample(name):
    return (SAMPLE_DIRECTORY / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("name", "skill", "likelihoods"),
    [
        ("labels.net", "Slope", (0.3, 0.99999)),
        ("unquoted-states.net", "Slope", (0.3, 0.99999)),
        ("unnormalised.net", "Slope", (0.3, 0.99999)),
        ("no-network-name.xml", "slope", (0.2, 0.9)),
        ("default-row.bif", "slope", (0.2, 0.9)),
    ],
)
def test_sample_gives_the_posterior_by_bayes_rule(tmp_path, name, skill, likelihoods, encoding):
    path = tmp_path / name.replace(".xml", ".bifxml")
    path.write_bytes(read_sample(name).replace("\n", "\r\n").encode(encoding))
    model, notes = import_network(path)
    assert (model.blueprint.skills, notes) == ((skill,), [])
    responses = np.array([[1, np.nan]])[:, : len(model.blueprint.items)]
    expected = 0.6 * likelihoods[1] / (0.4 * likelihoods[0] + 0.6 * likelihoods[1])
    assert diagnose_students(model, responses).skill_estimates[0, 0] == pytest.approx(expected)


def test_items_keep_their_ids_unless_generated(tmp_path):
    path = tmp_path / "a.net"
    text = read_sample("labels.net").replace("X2", "C2").replace("Second question", "Q2")
    path.write_text(text, encoding="utf-8")
    for skills in ([], ["Slope"], ["C1"]):
        items = import_network(path, skills).model.blueprint.items
        assert [(item.id, *item.skills) for item in items] == [("X1", "Slope"), ("Q2", "Slope")]
    assert import_network(path, retained_ids={"C1"}).model.blueprint.skills == ("C1",)


def test_bif_table_lists_the_node_state_slowest():
    text = read_sample("default-row.bif").replace("(yes) 0.1, 0.9", "table 0.7 0.1 0.3 0.9")
    table = parse_network(text.encode(), Path("a.bif"))["Q1"].table
    np.testing.assert_allclose(table, [[0.7, 0.3], [0.1, 0.9]])


def test_xdsl_labels_and_deterministic_nodes_are_read():
    states = '<state id="no"/><state id="yes"/>'
    text = (
        f'<smile><nodes><cpt id="S">{states}<probabilities>0.4 0.6</probabilities></cpt>'
        f'<deterministic id="Q">{states}<parents>S</parents>'
        "<resultingstates>yes no</resultingstates></deterministic></nodes>"
        '<extensions><genie><node id="S"><name>Sklon přímky</name></node></genie>'
        "</extensions></smile>"
    )
    network = parse_network(text.encode(), Path("a.xdsl"))
    assert (network["S"].label, network["Q"].table.tolist()) == ("Sklon přímky", [[0, 1], [1, 0]])


@pytest.mark.parametrize(
    ("name", "old", "new", "expected_message"),
    [
        ("labels.net", "(0.1 0.9)", "(0.5 0.9)", r"X2.*C1 = 1.*add up to 1\.4"),
        ("labels.net", "(0.1 0.9)", "(0.1)", "X2.*3 probabilities where 4"),
        ("labels.net", "0.4 0.6", "0,4 0,6", "C1.*“0,4” is not a probability"),
        ("labels.net", "X2 | C1", "X2 | C9", "X2.*“C9” is not declared"),
        ("labels.net", "potential (C1)", "potential (C1 | X1)", "C1.*circle"),
        ("labels.net", "node X2", "continuous node X2", "X2.*continuous"),
        ("labels.net", "node X2", "node X1", "X1.*twice"),
        ("default-row.bif", "default 0.8, 0.2;", "", "Q1.*no row for slope = no"),
        ("default-row.bif", "(yes)", "(maybe)", "Q1.*maybe"),
        ("no-network-name.xml", "<TABLE>0.4 0.6</TABLE>", "", "slope.*0 probabilities"),
    ],
)
def test_error_names_the_node_and_the_cause(name, old, new, expected_message):
    with pytest.raises(UserError, match=expected_message):
        parse_network(read_sample(name).replace(old, new).encode(), Path(name))
