import math
from fractions import Fraction

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.paper_forms import generate_paper_versions
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.item_bank.typesetting import split_paragraphs, to_plain_text, typeset_formula

PARAMETERS_YAML = "numbers: {a: -1, b: -3, c: 7/2, p: 0.25, f: x + b, t: pi/6, w: word rises}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$<<a*x^2 + b*x + 0*c>>$", "−x^2−3x"),
        ("$<<a>>x + <<b>>$", "−x−3"),
        ("$x - <<b>>$", "x+3"),
        ("$y = -<<b>> - <<a>>x$", "y=3+x"),
        (r"$<<b>>^2 \cdot <<a>>$", "(−3)^2·(−1)"),
        ("$5 - <<b:bracket>>$", "5−(−3)"),
        ("$<<c>>^2$", "(7/2)^2"),
        ("$2<<f>> - <<f>> + <<f>>x$", "2(x−3)−(x−3)+(x−3)x"),
        (r"$\frac{1}{2}<<f>>$", "(1/2)(x−3)"),
        (r"$\frac{<<f>>}{<<b>>}$", "(x−3)/(−3)"),
        ("$2^<<b>>$", "2^(−3)"),
        ("<<c:decimal>> and <<p>> and <<p:fraction>>", "3.5and0.25and1/4"),
        ("$<<t>>$, it <<w>> by <<b>>", "π/6,itrisesby−3"),
        ("$x<<<b>>$", "x<−3"),
        ("$<<2^b:raw>>$", "2^(−3)"),
    ],
)
def test_substitution_normalizes_signs_and_brackets(generate_instance, text, expected):
    instance = generate_instance(PARAMETERS_YAML, f"text: '{text}'", "answer: 1")
    assert to_plain_text(instance.presentation.text).replace(" ", "") == expected


def test_decimal_comma_applies_to_text_choices_and_coordinates(generate_instance):
    instance = generate_instance(
        r"text: On 1.2.2020, pay \$1.50, at $(0.5, 2)$ or $1\,200$.",
        "choices: [{text: $2.5$, right: yes}, '3.5']",
        decimal_separator="comma",
    )
    assert instance.presentation.text == r"On 1.2.2020, pay \$1,50, at $(0{,}5; 2)$ or $1\,200$."
    assert set(instance.presentation.parts[0].input_spec.choices) == {"$2{,}5$", "3,5"}


def test_sampling_covers_exactly_the_valid_parameter_values(build_single_item_bank):
    bank = build_single_item_bank(
        "numbers: {a: '-2..3 except 0, 1', b: a..a+1 step 1/2, 'c, d': [[3, 4], [5, 12]]}",
        "where: b != 3",
        "answer: a/b + c*d",
    )
    instances = [generate_item(bank, "q", seed) for seed in range(300)]
    sampled_values = {
        tuple(Fraction(instance.parameter_values[name]) for name in "abcd")
        for instance in instances
    }
    assert sampled_values == {
        (a, a + offset, *row)
        for a in (-2, -1, 2, 3)
        for offset in (0, Fraction(1, 2), 1)
        for row in ((3, 4), (5, 12))
        if a + offset not in (0, 3)  # Zero is resampled: it would divide by zero.
    }
    for instance in instances:
        a, b, c, d = (Fraction(instance.parameter_values[name]) for name in "abcd")
        assert Fraction(instance.keys[0].correct[0].text) == a / b + c * d


def test_instance_is_deterministic_and_round_trips_through_json():
    bank = load_bank("fractions")
    for item in bank.items:
        instance = generate_item(bank, item.id, 7)
        assert ItemInstance.model_validate_json(instance.model_dump_json()) == generate_item(
            bank, item.id, 7
        )


TESTLET_YAML = """
- problem: p
  numbers: {a: 1..1000}
  text: Take <<a>>.
  items:
  - {id: double, text: Double it., answer: 2*a}
  - {id: add, numbers: {b: 1..9}, text: Add <<b>>., answer: a + b}
- {id: coin, numbers: {n: 1..2}, text: Say <<n>>., answer: n}
"""


def test_testlet_items_share_parameter_values(write_bank):
    bank = load_bank(write_bank(TESTLET_YAML))
    first_values, second_values = (
        [generate_item(bank, item_id, seed).parameter_values["a"] for seed in range(20)]
        for item_id in ("double", "add")
    )
    assert first_values == second_values
    assert len(set(first_values)) > 15


def test_paper_versions_differ_and_include_a_shared_stem_once(write_bank):
    bank = load_bank(write_bank(TESTLET_YAML))
    for seed in range(5):
        first, second = generate_paper_versions(bank, ["double", "coin", "add"], 2, seed, "point")
        assert [item.number for item in first.items] == ["1.1", "1.2", "2"]
        assert first.testlets[0].text.startswith("Take ")
        assert first.items[0].presentation.text == "Double it."
        assert first.items[2].presentation != second.items[2].presentation


def test_answer_format_allows_every_variable_in_the_text(generate_instance):
    instance = generate_instance(
        r"text: Simplify $f(x) = \sin x + y - y$.", "kind: expression", "answer: sin(x)"
    )
    assert instance.presentation.parts[0].input_spec.answer_format.variables == ("x", "y")


@pytest.fixture
def sample_curve(generate_instance):
    def sample(curve):
        return (
            generate_instance("answer: 1", "plot:", f"  curves: {curve}")
            .presentation.figures[0]
            .curves[0]
            .polylines
        )

    return sample


@pytest.mark.parametrize(
    ("formula", "expected_count", "function"),
    [
        ("1/(x - 0.37)", 2, lambda x: 1 / (x - 0.37)),
        ("0.01/x", 2, None),
        ("tan(x)", 5, math.tan),
        ("100*x", 1, lambda x: 100 * x),
        ("x^2 - 4", 1, lambda x: x * x - 4),
        ("floor(x/4 + 0.1)", 4, None),
    ],
)
def test_curves_break_at_asymptotes_and_jumps_only(sample_curve, formula, expected_count, function):
    polylines = sample_curve(formula)
    assert len(polylines) == expected_count
    for x, y in (point for polyline in polylines for point in polyline):
        if function and abs(y) <= 6:
            assert y == pytest.approx(function(x), abs=0.01)


def test_curves_extend_to_their_domain_boundaries(sample_curve):
    assert sample_curve("sqrt(x - 1.03)")[0][0] == pytest.approx((1.03, 0), abs=0.002)
    assert sample_curve("log(x - 1.03)")[0][0][1] < -6
    (polyline,) = sample_curve("{y: x + 1, domain: -2..3}")
    assert (polyline[0], polyline[-1]) == ((-2, -1), (3, 4))


def test_split_paragraphs_separates_prose_and_math():
    actual = split_paragraphs("Pay \\$2\nfor $x$.\n\nThen $$y$$ or $ 3")
    assert [[tuple(segment) for segment in paragraph] for paragraph in actual] == [
        [("Pay $2 for ", False, False), ("x", True, False), (".", False, False)],
        [("Then", False, False)],
        [("y", True, True)],
        [("or $ 3", False, False)],
    ]


def test_unary_minus_has_less_spacing_than_binary_minus():
    widths = {latex: typeset_formula(latex).width for latex in ("a=-b", "a=b", "a-b", "ab")}
    assert widths["a=-b"] - widths["a=b"] < widths["a-b"] - widths["ab"] - 0.3
    assert b"<symbol" not in typeset_formula(r"\text{a<b & c}").svg


@pytest.mark.parametrize(
    "latex", [r"\fraq{1}{2}", r"\frac{1}", "x^", "{x", r"\sqrt{" * 30 + "}" * 30]
)
def test_typeset_formula_rejects_invalid_latex(latex):
    with pytest.raises(UserError):
        typeset_formula(latex)


@pytest.mark.parametrize(
    ("second_curve", "expected_counts"),
    [
        ("{y: 2, domain: 0..3}", [2]),
        ("{y: 2, domain: -1..3}", [1, 1]),
        ("{y: 2, domain: 0..3, dashed: yes}", [1, 1]),
        ("{y: 2, domain: 0..3, label: g}", [1, 1]),
        ("{x: 2}", [1, 1]),
    ],
)
def test_only_pieces_of_one_function_are_merged(generate_instance, second_curve, expected_counts):
    instance = generate_instance(
        "answer: 1", f"plot: {{curves: [{{y: x, domain: -3..0, label: f}}, {second_curve}]}}"
    )
    assert [
        len(curve.polylines) for curve in instance.presentation.figures[0].curves
    ] == expected_counts
