"""Moodle's cloze, calculated, matching and ordering questions, and its first-match rule."""

import math

import pytest

from cat_desktop.item_bank.exchange.moodle_writer import export_moodle_xml
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.serialization import load_bank
from tests.support.item_import import (
    build_moodle_answer,
    build_moodle_question,
    compute_score,
    join_messages,
)


@pytest.fixture
def import_question(import_content):
    return lambda *arguments: import_content("a.xml", build_moodle_question(*arguments))


def build_datasets(**values_by_name):
    definitions = (
        f"<dataset_definition><name><text>{name}</text></name><dataset_items>"
        + "".join(
            f"<dataset_item><number>{number}</number><value>{value}</value></dataset_item>"
            for number, value in enumerate(values, 1)
        )
        + "</dataset_items></dataset_definition>"
        for name, values in values_by_name.items()
    )
    return f"<dataset_definitions>{''.join(definitions)}</dataset_definitions>"


def test_cloze_keeps_each_gap_and_its_weight(import_question):
    result = import_question(
        "cloze",
        r"{2:NM:=4,5:0.1~%50%4:1#Near} and {:SAC:=Pi~*#No} and \(x^{{1:MCS:1~=2~a\}b}}\) "
        r"{1:MULTIRESPONSE:=3~=5~9}",
    )
    assert (
        result.bank.items[0].text
        == r"(a) _____ and (b) _____ and $x^{\boxed{\text{(c)}}}$ (d) _____"
    )
    assert compute_score(result.bank, "q", "4.6", "Pi", "2", "3&5") == 5
    assert compute_score(result.bank, "q", "3", "pi", "a}b", "3") == 1


def test_cloze_with_many_gaps_becomes_several_items(import_question):
    result = import_question("cloze", " ".join(f"{n}+1={{1:NM:={n + 1}}}" for n in range(10)))
    assert (result.imported_count, result.added_ids) == (1, ["q", "q-2"])
    assert "4+1=_____ 5+1=(a) _____" in result.bank.items[1].text
    assert compute_score(result.bank, "q-2", "6", "7", "8", "9", "0") == 4


def test_large_weights_keep_their_proportions(import_question):
    result = import_question("cloze", "{10:NM:=1} {5:NM:=2}")
    assert [part.max_score for part in result.bank.items[0].parts] == [4, 2]
    assert "not 15" in join_messages(result.warnings)


def test_missing_words_become_choices(import_question):
    options = "".join(
        f"<selectoption><text>{word}</text><group>{group}</group></selectoption>"
        for word, group in [("odd", 1), ("even", 1), ("prime", 2), ("square", 2)]
    )
    result = import_question("gapselect", "2 is [[2]] and [[3]].", options)
    assert compute_score(result.bank, "q", "even", "square") == 0.5


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("{a} - {e} * 2", 8.5),
        ("-{e}**2 + pow({e}, 3)", -36),
        ("({a} + 1) / ({e} - 1)", -0.875),
        ("log({a}) + log10(100) + log(8, 2)", math.log(2.5) + 5),
        ("sin(deg2rad({cost})) * pi()", math.pi / 2),
        ("rad2deg(atan({a}))", math.degrees(math.atan(2.5))),
        ("fmod({e}, 2) + 7.9 % {a}+5", 5),
        ("round(sqrt({cost}), 1) + max({a}, 1e1)", 15.5),
    ],
)
def test_calculated_formula_has_its_php_value(import_question, formula, expected):
    answer = build_moodle_answer(formula, tolerance=0.01, tolerancetype=1)
    datasets = build_datasets(a=["2.50"], e=[-3], cost=[30])
    result = import_question("calculated", "{a} {e} {cost}", answer + datasets)
    assert result.skipped == []
    scores = [compute_score(result.bank, "q", f"{expected * ratio:f}") for ratio in (1.009, 1.011)]
    assert scores == [1, 0]


def test_calculated_question_draws_whole_rows(import_question):
    answer = build_moodle_answer("{a}/{b}", tolerance=0.05, tolerancetype=2)
    text = r"\(\frac{{a}}{{b}} = \frac{a}{b}\), {={a}*2}, {=1/{b}}, {c}"
    datasets = build_datasets(a=[1, 2], b=[4, 3])
    bank = import_question("calculatedsimple", text, answer + datasets).bank
    assert {generate_item(bank, "q", seed).presentation.text for seed in range(12)} == {
        r"$\frac{1}{4} = \frac{1}{4}$, 2, 0.25, {c}",
        r"$\frac{2}{3} = \frac{2}{3}$, 4, 0.33333333, {c}",
    }


def test_calculated_choices_are_rounded_as_specified(import_question):
    answers = build_moodle_answer(
        "{={a}/3} m", correctanswerlength=1, correctanswerformat=1
    ) + build_moodle_answer("{={a}*6.17} m", 0, correctanswerlength=2, correctanswerformat=2)
    bank = import_question("calculatedmulti", "{a}?", answers + build_datasets(a=[20])).bank
    assert [compute_score(bank, "q", text) for text in ("6.7 m", "120 m")] == [1, 0]


@pytest.mark.parametrize("formula", ["{a}^2", "decbin({a})", "{b}", "{a} > 1 ? 2 : 3"])
def test_unconvertible_formula_is_reported(import_question, formula):
    content = build_moodle_answer(formula) + build_datasets(a=[2])
    assert formula in join_messages(import_question("calculated", "{a}", content).skipped)


def test_first_matching_short_answer_decides(import_question):
    answers = [("right angle", 100), ("*not*", 0), ("*angle*", 100), ("*", 0), ("corner", 100)]
    content = "".join(build_moodle_answer(*answer) for answer in answers)
    bank = import_question("shortanswer", "Name it.", content).bank
    expected = {"right angle": 1, "not an angle": 0, "an angle": 1, "corner": 0}
    assert {text: compute_score(bank, "q", text) for text in expected} == expected


def test_matching_keeps_spare_answers_and_hints(import_question):
    content = "".join(
        f"<subquestion><text>{prompt}</text><answer><text>{text}</text></answer></subquestion>"
        for prompt, text in [("1", "odd"), ("2", "even"), ("3", "odd"), ("4", "even"), ("", "no")]
    )
    hint = "<hint><text>Halve it.</text></hint>"
    item = import_question("matching", "Match.", content + hint).bank.items[0]
    assert item.hint == "Halve it."
    assert item.score_categories == (0, 0.25, 0.5, 0.75, 1)


def test_long_matching_is_split_into_parts(import_content):
    pairs = " ".join(f"={number} -> {number * 2}" for number in range(10))
    (item,) = import_content("a.gift", f"Double. {{{pairs}}}").bank.items
    assert ([len(part.pairs) for part in item.parts], item.max_score) == ([5, 5], 1)


def test_export_round_trip_preserves_the_new_kinds(write_bank, import_content):
    items = """
    - {id: sort, title: Sort, hint: Count., text: Sort., order: ['1', '2', '3']}
    - {id: pair, text: Pair., pairs: [[a, $x^2$], [b, two], [c, three]], extra: [four], points: 3}
    - {id: near, text: Near, answer: 200, tolerance: 5%,
       wrong: [{answer: 199, tolerance: 0, first: yes}]}
    """
    bank = import_content(
        "a.xml", export_moodle_xml(load_bank(write_bank(items)), bytes).content
    ).bank
    assert (bank.items[0].title, bank.items[0].hint) == ("Sort", "Count.")
    assert [compute_score(bank, "sort", text) for text in ("1&2&3", "2&1&3")] == [1, 0]
    (part,) = generate_item(bank, "pair", 0).presentation.parts
    assert sorted(part.input_spec.choices) == ["four", "three", "two", "x^2"]
    assert [compute_score(bank, "near", text) for text in ("199", "210", "211")] == [0, 1, 0]
