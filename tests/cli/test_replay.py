import json

import numpy as np
import pytest

from cat_desktop.cli.main import main
from tests.support.timed_sessions import write_large_bank

SKILLS = ("s0", "s7", "s19")


@pytest.fixture
def run_command(tmp_path, capsys):
    """Run a command on a sheet that covers `SKILLS` of a 20-skill bank. Nobody has s0-2."""
    write_large_bank(tmp_path / "large", 20)
    item_ids = [f"{skill}-{grade}" for skill in SKILLS for grade in range(1, 5)]
    rng, lines = np.random.default_rng(0), [",".join(["student", *item_ids])]
    for row, probability in enumerate(np.linspace(0.1, 0.9, 12)):
        cells = [
            "" if item == "s0-2" else str(int(rng.random() < probability)) for item in item_ids
        ]
        lines.append(",".join([f"p{row}", *cells]))
    (tmp_path / "scores.csv").write_text("\n".join(lines))

    def run(command, *options):
        paths = [str(tmp_path / "scores.csv"), "--bank", str(tmp_path / "large")]
        status = main([command, *paths, "--blank", "missing", "--json", *map(str, options)])
        output = capsys.readouterr()
        return output.err if status else json.loads(output.out)

    return run


def test_placement_replay_never_asks_empty_cells(run_command):
    students = run_command("replay", "--length", 9)["students"]
    assert [student["id"] for student in students] == [f"p{row}" for row in range(12)]
    for student in students:
        assert len(student["skills"]) == 20
        assert 0 < len(set(student["items"])) == len(student["items"]) <= 9
        assert all(item.startswith(SKILLS) and item != "s0-2" for item in student["items"])


def test_higher_standard_lowers_every_bar(run_command):
    low, high = (
        run_command("replay", "--skills", "s7", "--standard", standard)["students"]
        for standard in ("1/2", "0.9")
    )
    assert all(a["skills"]["s7"] > b["skills"]["s7"] for a, b in zip(low, high, strict=True))


@pytest.mark.parametrize("model", ["recommended", "dina", "b3e"])
def test_model_fitted_to_few_skills_of_large_bank_replays(run_command, tmp_path, model):
    path = tmp_path / "model.json"
    assert run_command("fit", "--model", model, "--standard", 0.75, "--out", path)["students"] == 12
    students = run_command("replay", "--model", path, "--skills", "s0,s19")["students"]
    assert list(students[0]["skills"]) == ["s0", "s19"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [(("--skills", "s99"), "no skill called s99"), (("--model", "dina"), "up to 15 skills")],
)
def test_replay_names_the_cause_of_a_refusal(run_command, options, expected):
    assert expected in run_command("replay", *options)
