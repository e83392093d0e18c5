import json

import pytest

from cat_desktop.cli.main import main
from cat_desktop.item_bank.validation import validate_bank

CORRECT_CHOICE = "{text: '$\\frac{1}{2}$', right: yes}"


@pytest.mark.parametrize(
    ("kind", "lines"),
    [
        ("key", ["kind: expression", "answer: x*(x+2)", "form: expanded"]),
        ("equal-choices", [f"choices: [{CORRECT_CHOICE}, '0.5']"]),
        ("equal-choices", ["choices: [{text: $2(x+1)$, right: yes}, $2x+2$]"]),
        (
            "equal-choices",
            ["numbers: {a: 1..60}", "choices: [{text: <<a^2>>, right: yes}, <<37*a>>]"],
        ),
        ("no-value", ["numbers: {a: 1..900}", "answer: 1/(a - 613)"]),
        ("no-value", ["numbers: {a: -999..999, b: -999..999, c: 1..999}", "answer: c/(a + b)"]),
        ("no-value", ["numbers: {a: -400..400, b: 1/a}", "answer: a"]),
        ("no-value", ["numbers: {a: 0..900}", "answer: a", "solution: $<<1/(a-77)>>$"]),
        ("no-value", ["kind: draw-line", "answer: x/7 + 1/3"]),
        ("no-value", ["numbers: {a: 0..9}", "choices: [{text: up, right: a > 0}, down]"]),
        ("template", ["numbers: {a: 1..9}", "where: a > 9", "answer: a"]),
        ("template", ["answer: 2 +* 3"]),
        ("template", ["kind: draw-line", "answer: x^2"]),
        ("typesetting", ["answer: 1", r"solution: $\fraq{1}{2}$"]),
        ("typesetting", ["answer: 1", "solution: It costs $5."]),
        ("plot", ["answer: 1", "plot: {curves: x^2 + 50}"]),
    ],
)
def test_validate_bank_detects_each_issue_kind(build_single_item_bank, kind, lines):
    issues = validate_bank(build_single_item_bank("text: Question", *lines))
    assert [(issue.file, issue.item_id, issue.kind) for issue in issues] == [
        ("items.yaml", "q", kind)
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["numbers: {a: -3..3, b: 1/a}", "where: a != 0", "answer: b"],
        ["numbers: {a: -3..3}", "answer: a", "wrong: 1/a"],
        [f"choices: [{CORRECT_CHOICE}, 2/4]", "form: lowest-terms"],
        ["choices: [{text: 'on', right: yes}, 'no']"],
    ],
)
def test_valid_items_have_no_issues(build_single_item_bank, lines):
    assert validate_bank(build_single_item_bank("text: Question", *lines)) == []


def test_bank_check_lists_every_issue_and_exits_with_1(write_bank, capsys):
    skills = "skills: [{id: a, name: A}, {id: b, name: B}, {id: c, name: C}]"
    items = "- {id: q, text: Q, skills: [a, b], numbers: {n: 0..3}, answer: 1/n}"
    assert main(["bank", "check", str(write_bank(items, skills)), "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["items"], report["skills"]) == (1, 3)
    assert [issue["kind"] for issue in report["faults"]] == [
        "twin-skills",
        "unmeasured-skill",
        "no-value",
    ]
    assert "n = 0" in report["faults"][2]["message"]


def test_bank_check_continues_after_an_unparsable_item(write_bank, capsys):
    directory = write_bank("- {id: first, text: Q}\n- {id: second, text: $x^$, answer: 1}")
    assert main(["bank", "check", str(directory)]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert [line.partition(":")[0] for line in lines[:2]] == [
        "items.yaml, first",
        "items.yaml, second",
    ]
