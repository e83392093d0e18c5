import pytest

from cat_desktop.cli.main import main
from tests.support.released_files import read_released_csv

MANIFEST = """
format: 1
id: sample
title: Sample
skills:
  - {id: add, name: Adding}
  - {id: multiply, name: Multiplying, prerequisites: [add]}
"""
ITEMS = """
- {id: sum, skills: [add], difficulty: 1, text: 'Work out $2 + 3$.', answer: 5}
- id: two-parts
  skills: [add, multiply]
  difficulty: 4
  text: Answer both parts.
  parts:
    - {text: 'Work out $2 + 2$.', answer: 4, points: 0.5}
    - {text: 'Work out $2 (3 + 1)$.', answer: 8, points: 2}
- id: choice
  skills: [multiply]
  text: Which number is even?
  choices: [{text: '2', right: true}, '3', '5', '7']
"""


@pytest.fixture
def bank_directory(tmp_path):
    (tmp_path / "bank.yaml").write_text(MANIFEST, "utf-8")
    (tmp_path / "items.yaml").write_text(ITEMS, "utf-8")
    return tmp_path


def test_bank_show_lists_skills_with_prerequisites(run_cli, bank_directory):
    unset = {"strand": None, "level": None}
    assert run_cli("bank", "show", bank_directory)["skills"] == [
        {"id": "add", "name": "Adding", "prerequisites": [], **unset},
        {"id": "multiply", "name": "Multiplying", "prerequisites": ["add"], **unset},
    ]


def test_bank_show_lists_attainable_scores_and_guessing_probability(run_cli, bank_directory):
    keys = ("id", "skills", "difficulty", "scores", "guessing_probability")
    items = run_cli("bank", "show", bank_directory)["items"]
    assert [tuple(item[key] for key in keys) for item in items] == [
        ("sum", ["add"], 1, [0, 1], 0),
        ("two-parts", ["add", "multiply"], 4, [0, 0.5, 2, 2.5], 0),
        ("choice", ["multiply"], 3, [0, 1], 0.25),
    ]


def test_bank_show_reports_released_item_versions(run_cli):
    rows = read_released_csv("shipped-item-versions.csv")
    expected = {row["item"]: row["version"] for row in rows if row["bank"] == "algebra"}
    items = run_cli("bank", "show", "algebra")["items"]
    assert {item["id"]: item["version"] for item in items} == expected


def test_bank_show_prints_tables_without_json(bank_directory, capsys):
    assert main(["bank", "show", str(bank_directory)]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "multiply Multiplying add" in lines
    assert lines[-2].endswith("4 0 0.5 2 2.5 0.000 add, multiply")


def test_bank_show_rejects_unknown_bank(capsys):
    assert main(["bank", "show", "no-such-bank"]) == 1
    output = capsys.readouterr()
    assert output.out == ""
    assert "no-such-bank" in output.err
