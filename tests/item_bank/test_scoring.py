import pytest
from hypothesis import given
from hypothesis import strategies as st

from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.item_bank.scoring import format_answer, score_item
from cat_desktop.item_bank.serialization import load_bank


def score_texts(instance, *texts):
    return score_item(instance, Answer(parts=[PartAnswer(text=text) for text in texts]))


def get_graph_verdict(instance, *handles):
    return score_item(instance, Answer(parts=[PartAnswer(handles=handles)])).parts[0].verdict


def score_choices(instance, *texts):
    choice_indices = [
        instance.presentation.parts[0].input_spec.choices.index(text) for text in texts
    ]
    return score_item(instance, Answer(parts=[PartAnswer(choice_indices=choice_indices)]))


def test_distractor_gives_partial_credit_and_its_misconception(generate_instance):
    distractor_yaml = "wrong: {answer: 2/7, points: 0.5, misconception: Adds across}"
    instance = generate_instance(
        "answer: 7/12", "points: 2", "form: lowest-terms", "form_points: 1", distractor_yaml
    )
    results = [score_texts(instance, text).parts[0] for text in ("7/12", "14/24", "2/7", "1/7")]
    assert [(result.verdict, result.score, result.misconception) for result in results] == [
        ("correct", 2, ""),
        ("wrong-form", 1, ""),
        ("wrong", 0.5, "Adds across"),
        ("wrong", 0, ""),
    ]


def test_distractor_that_equals_the_key_or_is_undefined_is_ignored(generate_instance):
    distractor_yaml = "wrong: [{answer: a+a, misconception: Doubles}, 1/(a-2)]"
    result = score_texts(generate_instance("numbers: {a: 2}", "answer: a^2", distractor_yaml), "4")
    assert (result.score, result.parts[0].misconception) == (1, "")


def test_incorrect_duplicate_of_the_correct_choice_is_removed(generate_instance):
    choices = "choices: [<<a+a>>, {text: <<a^2>>, right: yes}, '5']"
    instance = generate_instance("numbers: {a: 2}", choices)
    assert sorted(instance.presentation.parts[0].input_spec.choices) == ["4", "5"]
    assert score_choices(instance, "4").score == 1


def test_choices_are_shuffled_with_their_keys(build_single_item_bank):
    bank = build_single_item_bank("choices: [{text: a, right: yes}, {text: b, points: 0.5}, c]")
    instances = [generate_item(bank, "q", seed) for seed in range(40)]
    assert len({instance.presentation for instance in instances}) == 6
    assert {
        tuple(score_choices(instance, choice).score for choice in "abc") for instance in instances
    } == {(1, 0.5, 0)}
    assert score_choices(instances[0], "a", "b").has_parse_error


def test_multi_select_requires_exactly_the_correct_choices(generate_instance):
    instance = generate_instance(
        "kind: multiple", "choices: [{text: a, right: yes}, {text: b, right: 1<2}, c]"
    )
    assert [score_choices(instance, *selection).score for selection in ("ba", "a", "abc")] == [
        1,
        0,
        0,
    ]


def test_part_scores_are_summed_and_an_empty_part_scores_zero(generate_instance):
    instance = generate_instance("parts: [{answer: 1}, {answer: 2, points: 3}]")
    assert [score_texts(instance, *texts).score for texts in ("12", "13", (" ", "2"))] == [4, 1, 3]
    assert not score_texts(instance, "1").has_parse_error
    assert score_texts(instance, "", "").has_parse_error
    assert score_texts(instance, "1", "2+").has_parse_error
    assert not score_item(instance, Answer(is_dont_know=True)).has_parse_error
    assert (
        format_answer(instance.presentation, Answer(parts=[PartAnswer(text="1")])) == "(a) 1  (b) –"
    )


def test_any_handles_that_define_the_key_curve_are_correct(generate_instance):
    line = generate_instance("kind: draw-line", "answer: y = x/2 - 1")
    assert (
        get_graph_verdict(line, (4, 1), (0, -1))
        == get_graph_verdict(line, (-2, -2), (2, 0))
        == "correct"
    )
    assert get_graph_verdict(line, (0, -1), (1, 1)) == "wrong"
    assert get_graph_verdict(line, (0, -1), (0, -1)) == "unreadable"
    assert (
        get_graph_verdict(generate_instance("kind: draw-line", "answer: x = 2"), (2, 1), (2, 0))
        == "correct"
    )
    parabola = generate_instance("kind: draw-parabola", "answer: -(x+1)*(x-3)")
    assert (
        get_graph_verdict(parabola, (1, 4), (-1, 0))
        == get_graph_verdict(parabola, (1, 4), (2, 3))
        == "correct"
    )
    assert (
        get_graph_verdict(parabola, (-1, 0), (1, 4))
        == get_graph_verdict(parabola, (1, 4), (2, 5))
        == "wrong"
    )


def test_plotted_points_match_in_any_order_without_duplicates(generate_instance):
    fixed_points = generate_instance("kind: draw-points", "answer: (1, 2); (-3, 0)")
    assert get_graph_verdict(fixed_points, (-3, 0), (1, 2)) == "correct"
    assert (
        get_graph_verdict(fixed_points, (1, 2), (1, 2))
        == get_graph_verdict(fixed_points, (1, 2))
        == "wrong"
    )
    curve_points = generate_instance("kind: draw-points", "answer: 6/x", "handles: 2")
    assert get_graph_verdict(curve_points, (-2, -3), (6, 1)) == "correct"
    assert get_graph_verdict(curve_points, (2, 3), (3, 3)) == "wrong"


@pytest.mark.parametrize(
    ("key", "answer", "expected_score"),
    [
        ("right angle", "  Right   ANGLE. ", 1),
        ("right angle", "rightangle", 0),
        ("čtverec", "C\u030ctverec", 1),
        ("*rhomb*", "a rhombus", 1),
        ("a*a", "a", 0),
        (r"2\*x", "2 * x", 1),
        (r"2\*x", "2+x", 0),
    ],
)
def test_word_answers_match_after_normalization(generate_instance, key, answer, expected_score):
    assert (
        score_texts(generate_instance("kind: word", f"answer: '{key}'"), answer).score
        == expected_score
    )


_FINITE_FLOATS = st.floats(allow_nan=False, allow_infinity=False)
_PART_ANSWERS = st.builds(
    PartAnswer,
    text=st.text(max_size=20),
    chosen=st.lists(st.integers(-2, 9), max_size=3),
    handles=st.lists(st.tuples(_FINITE_FLOATS, _FINITE_FLOATS), max_size=3),
)


@pytest.fixture(scope="module")
def all_kinds_instance(tmp_path_factory):
    directory = tmp_path_factory.mktemp("kinds")
    (directory / "bank.yaml").write_text(
        "format: 1\nid: k\ntitle: K\nitems:\n- id: q\n"
        "  parts: [{answer: 1}, {kind: word, answer: a},"
        " {choices: [a, {text: b, right: yes}]}, {kind: draw-line, answer: x},"
        " {kind: draw-parabola, answer: x^2}, {kind: draw-points, answer: '(1, 1)'}]"
    )
    return generate_item(load_bank(directory), "q", 0)


@given(parts=st.lists(_PART_ANSWERS, min_size=5, max_size=8))
def test_arbitrary_answer_gets_an_attainable_score(all_kinds_instance, parts):
    assert score_item(all_kinds_instance, Answer(parts=parts)).score in range(7)
    assert "\n" not in format_answer(all_kinds_instance.presentation, Answer(parts=parts))


@pytest.mark.parametrize(
    ("kind", "key", "distractor", "answer"),
    [("interval", "(2, 5)", "(5, 2)", "(1, 2)"), ("expression", "x", "sqrt(-1-x^2)", "2x")],
)
def test_invalid_distractor_does_not_abort_scoring(
    generate_instance, kind, key, distractor, answer
):
    instance = generate_instance(f"kind: {kind}", f"answer: {key}", f"wrong: {distractor}")
    assert score_texts(instance, answer).parts[0].verdict == "wrong"


def test_unevaluated_calculation_earns_no_wrong_form_credit(generate_instance):
    instance = generate_instance("answer: 2/7", "points: 2", "form: lowest-terms", "form_points: 1")
    assert [score_texts(instance, text).score for text in ("4/14", "5/14 - 1/14")] == [1, 0]


def test_answer_may_repeat_the_input_prefix(generate_instance):
    fields = ["kind: expression", "before: $x =$", "answer: y/2"]
    instance = generate_instance("text: Make $x$ the subject of $y = 2x$.", *fields)
    assert score_texts(instance, "x = y/2").score == 1
