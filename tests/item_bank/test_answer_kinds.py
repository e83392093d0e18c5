"""Typed answer kinds and options, from an item's fields through to its score."""

import pytest
import ziamath

from cat_desktop.expressions.key_formatting import get_instructions
from cat_desktop.expressions.preview import preview_answer
from cat_desktop.item_bank.item_generator import instantiate_template
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.item_bank.validation import validate_item


def build_item(text="Find it.", solution="", **part):
    fields = {"id": "item", "text": text, "numbers": {"p": "6", "q": "4"}, "solution": solution}
    return ItemTemplate.model_validate({**fields, "parts": part.get("parts", [part])})


def generate(item, decimal_separator="point"):
    instance = instantiate_template(item, {}, 0, decimal_separator)
    return ItemInstance.model_validate_json(instance.model_dump_json())


def get_format(instance, index=0):
    return instance.presentation.parts[index].input_spec.answer_format


def get_verdict(instance, text):
    return score_item(instance, Answer(parts=(PartAnswer(text=text),))).parts[0].verdict


@pytest.mark.parametrize(
    ("part", "typed_text", "key_text"),
    [
        ({"kind": "ratio", "answer": "p:q", "form": "lowest-terms"}, "3 to 2", "3:2"),
        ({"kind": "time", "answer": "p+10:q+70"}, "5:14 pm", "17:14"),
        ({"kind": "duration", "answer": "q:p"}, "246 min", "4h6min"),
        ({"kind": "prime-factors", "answer": "p*q"}, "2x2x2x3", "2^3"),
        ({"kind": "vector", "answer": "(p, -q)"}, "6i-4j", "6"),
        ({"kind": "sequence", "answer": "q, p, p+q"}, "4<6<10", "4,6,10"),
        ({"kind": "solution", "answer": "x=p, y=-q"}, "y=-4, x=6", "x=6,y=-4"),
        ({"kind": "bearing", "answer": "p*q"}, "024", "024°"),
        ({"kind": "points", "answer": "(p, q), (0, 1)"}, "(0,1),(6,4)", "(6,4),(0,1)"),
        ({"kind": "general-solution", "answer": "pi/p + k*pi"}, "30+180n", "k∈"),
        ({"answer": "sqrt(p)", "decimal_places": 3}, "2.449", "2.449"),
        ({"answer": "p/q", "significant_figures": 3}, "1.50", "1.50"),
        ({"answer": "187/10", "unit": "£"}, "1870p", "£18.70"),
        ({"answer": "187/10", "unit": "$"}, "$18.70", "$18.70"),
        ({"kind": "interval", "answer": "(-inf, -p]", "letters": "x"}, "x<=-6", "x≤-6"),
    ],
)
def test_kind_is_valid_scored_and_displayed(part, typed_text, key_text):
    item = build_item(**part)
    assert validate_item(item, {}) == []
    instance = generate(item)
    assert get_verdict(instance, typed_text) == "correct"
    displayed = to_plain_text(instance.formatted_keys[0]).replace(" ", "").replace("−", "-")
    assert key_text in displayed.replace("³", "^3")


@pytest.mark.parametrize(
    ("text", "part", "expected"),
    [
        ("Share it.", {"answer": "2:3:5"}, "kind ratio"),
        ("When?", {"answer": "14:35"}, "kind time"),
        ("Split 84.", {"answer": "2^2*3*7"}, "kind prime-factors"),
        ("Which way?", {"answer": "045"}, "kind bearing"),
        ("Solve.", {"kind": "set", "answer": "x=1, y=2"}, "kind solution"),
        ("Find $f(x)$.", {"kind": "expression", "answer": "sgn(x)"}, "sgn is not a function"),
        (r"Simplify $\frac{<<p>>}{<<q>>}$.", {"answer": "p/q"}, "copied back"),
        ("Simplify 6/8.", {"answer": "3/4"}, "copied back"),
        ("Expand $2(x+3)$.", {"kind": "expression", "answer": "2x+6"}, "copied back"),
    ],
)
def test_bank_check_reports_a_key_that_changes_meaning_or_a_copied_question(text, part, expected):
    (issue,) = validate_item(build_item(text, **part), {})
    assert expected in str(issue.message)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Work out $2^2 \\times 3 \\times 7$.", {"answer": "2^2*3*7"}),
        ("Work out $12 : 4$.", {"answer": "12:4", "form": "whole-number"}),
        ("Which is larger, $3/4$ or $2/3$?", {"answer": "3/4"}),
        ("Expand $2(x+3)$.", {"kind": "expression", "answer": "2x+6", "form": "expanded"}),
        (
            "Factorise $abc + abcx$.",
            {"kind": "expression", "answer": "abc(1+x)", "form": "factored"},
        ),
        ("Find $f(x)$.", {"kind": "expression", "answer": "sinh(x)"}),
    ],
)
def test_bank_check_passes_a_key_that_means_what_it_says(text, part):
    assert validate_item(build_item(text, **part), {}) == []


def test_blank_accepts_its_content_alone_or_in_context():
    instance = generate(build_item(r"$$\frac{2}{5} = \frac{\square}{15}$$", answer="6"))
    texts = ("6", "6/15", "2/5 = 6/15", "7/15", "2/5")
    assert [get_verdict(instance, text) for text in texts] == [*["correct"] * 3, "wrong", "wrong"]
    latex = preview_answer("7/15", get_format(instance)).latex
    assert latex == r"\frac{2}{5} = \frac{\boxed{7}}{15}"
    assert "\\" not in ziamath.Latex(latex).mathmlstr()


def test_parts_fill_the_blanks_of_the_stem_in_order():
    item = build_item(r"$\square x + \square$", parts=[{"answer": "1"}, {"answer": "2"}])
    assert preview_answer("2", get_format(generate(item), 1)).latex == r"\Box x + \boxed{2}"


def test_unit_is_not_converted_where_converting_is_the_task():
    conversion = generate(build_item("Write $250$ cm in metres.", answer="2.5", unit="m"))
    assert get_verdict(conversion, "250 cm") == "wrong-form"
    length = generate(build_item("Halve 5 m in your head.", answer="2.5", unit="m"))
    assert get_verdict(length, "250 cm") == "correct"


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        ({"kind": "duration", "answer": "1 h 45 min"}, "1 h 45 min"),
        ({"kind": "duration", "answer": "45 min"}, "45 min"),
        ({"kind": "interval", "answer": "(-inf, -7]", "letters": "y, x"}, "y ≤ −7 ⇔ y ∈ (−∞, −7]"),
    ],
)
def test_key_is_displayed_as_the_class_writes_it(part, expected):
    assert to_plain_text(generate(build_item(**part)).formatted_keys[0]) == expected


def test_text_that_resembles_a_tex_length_keeps_its_spaces():
    assert to_plain_text(r"$\text{5 cm}$ and $\text {3 in 4 pt}$") == "5 cm and 3 in 4 pt"


@pytest.mark.parametrize(("separator", "expected"), [("point", "2.5%"), ("comma", "2,5%")])
def test_percentage_tolerance_is_stated_in_the_instructions(separator, expected):
    instance = generate(build_item(answer="sqrt(p)", tolerance="2.5%"), separator)
    instructions = list(map(str, get_instructions(get_format(instance))))
    assert instructions == [f"Your answer may be out by {expected} at most."]


def test_solution_shows_money_with_two_places():
    item = build_item(solution="£<<p/q>> each, so $<<p*q/10>>$.", answer="p*q/10", unit="£")
    assert to_plain_text(generate(item).solution) == "£1.50 each, so 2.40."


@pytest.mark.parametrize(("key", "instruction_count"), [("p*q", 0), ("p/2", 1), ("sqrt(p)", 1)])
def test_exact_value_is_requested_only_if_a_key_can_be_rounded(key, instruction_count):
    assert len(get_instructions(get_format(generate(build_item(answer=key))))) == instruction_count


@pytest.mark.parametrize(
    ("part", "typed_text", "expected"),
    [
        ({"answer": "1"}, "3 and", "“and”"),
        ({"answer": "1"}, "3 <= 4", "“<=”"),
        ({"answer": "1"}, "half of 2", "“half”"),
        ({"kind": "expression", "answer": "y"}, "y-6 /2", "(y-6)/2 or y - 6/2"),
    ],
)
def test_error_quotes_the_typed_text(part, typed_text, expected):
    assert expected in str(
        preview_answer(typed_text, get_format(generate(build_item(**part)))).error
    )
