"""Import tests for the structures that other programs export, using original items."""

import pytest

from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.typesetting import to_plain_text
from tests.support.item_import import compute_score

RESPONSE_XML = '<variable identifier="R"/>'
CORRECT_XML = '<correct identifier="R"/>'
TEXT_ENTRY_XML = '<p>Answer: <textEntryInteraction responseIdentifier="R"/></p>'


def build_value(text):
    return f"<baseValue>{text}</baseValue>"


def build_tolerance_condition(tolerance, operand=CORRECT_XML):
    return (
        f'<equal toleranceMode="absolute" tolerance="{tolerance}">{RESPONSE_XML}{operand}</equal>'
    )


def build_rules(*branches, outcome="SCORE"):
    tags = ["responseIf"] + ["responseElseIf"] * len(branches)
    content = "".join(
        f"<{tag}>{condition}"
        f'<setOutcomeValue identifier="{outcome}">{value}</setOutcomeValue></{tag}>'
        for tag, (condition, value) in zip(tags, branches, strict=False)
    )
    return (
        f"<responseProcessing><responseCondition>{content}</responseCondition></responseProcessing>"
    )


def build_qti_item(
    base_type, correct_value="", rules="", body=TEXT_ENTRY_XML, mapping=(), cardinality="single"
):
    entries = "".join(f'<mapEntry mapKey="{key}" mappedValue="{score}"/>' for key, score in mapping)
    return (
        '<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" title="q">'
        f'<responseDeclaration identifier="R" baseType="{base_type}" cardinality="{cardinality}">'
        + (correct_value and f"<correctResponse><value>{correct_value}</value></correctResponse>")
        + (entries and f"<mapping>{entries}</mapping>")
        + '</responseDeclaration><outcomeDeclaration identifier="SCORE" baseType="float"/>'
        '<outcomeDeclaration identifier="MOST_R" baseType="float">'
        "<defaultValue><value>3</value></defaultValue></outcomeDeclaration>"
        f"<itemBody>{body}</itemBody>{rules}</assessmentItem>"
    )


def build_choice_interaction(max_choices=1):
    choice_elements = "".join(
        f'<simpleChoice identifier="{identifier}">{identifier}{identifier}</simpleChoice>'
        for identifier in "ABC"
    )
    return (
        f'<choiceInteraction responseIdentifier="R" maxChoices="{max_choices}">'
        f"<prompt>Pick.</prompt>{choice_elements}</choiceInteraction>"
    )


def build_comparison(text, operator="match"):
    return f"<{operator}>{RESPONSE_XML}{build_value(text)}</{operator}>"


ONE_XML, HALF_XML = build_value(1), build_value(0.5)
MATCH_CORRECT_XML = '<responseProcessing template="rptemplates/match_correct"/>'
HINT_XML = '<endAttemptInteraction responseIdentifier="HINT" title="Hint"/>'
RANGE_XML = f"<and>{build_comparison(6, 'gte')}{build_comparison(8, 'lte')}</and>"
QTI_CASES = {
    "two tolerances": (
        build_qti_item(
            "float",
            "7",
            build_rules(
                (build_tolerance_condition(0.1), build_value(2)),
                (build_tolerance_condition(1), ONE_XML),
            ),
        ),
        {"7.1": 2, "7.9": 1, "8.1": 0},
    ),
    "either of two values": (
        build_qti_item(
            "integer",
            "4",
            build_rules((f"<or>{build_comparison(4)}{build_comparison(-4)}</or>", ONE_XML)),
        ),
        {"4": 1, "-4": 1, "2": 0},
    ),
    "a key in the rules alone": (
        build_qti_item(
            "float", rules=build_rules((build_tolerance_condition(0.5, build_value(9)), ONE_XML))
        ),
        {"9.5": 1, "9.6": 0},
    ),
    "score in an outcome variable": (
        build_qti_item(
            "float",
            "7",
            build_rules((build_tolerance_condition(1), '<variable identifier="MOST_R"/>')),
        ),
        {"6": 3},
    ),
    "a negated condition": (
        build_qti_item(
            "float",
            "7",
            build_rules((f"<not>{build_tolerance_condition(1)}</not>", build_value(0))),
        ),
        {"8": 1, "9": 0},
    ),
    "a tolerance that only picks feedback": (
        build_qti_item(
            "float",
            "7",
            build_rules(
                (build_tolerance_condition(1, build_value(70)), build_value("slip")),
                outcome="FEEDBACK",
            ),
        ),
        {"7": 1, "8": 0, "70": 0},
    ),
    "a range": (
        build_qti_item("float", "7", build_rules((RANGE_XML, ONE_XML))),
        {"6": 1, "8": 1, "8.1": 0},
    ),
    "a range for partial credit": (
        build_qti_item(
            "float", "7", build_rules((build_comparison(7), ONE_XML), (RANGE_XML, HALF_XML))
        ),
        {"7": 1, "8": 0.5},
    ),
    "rounding": (
        build_qti_item(
            "float",
            "1249",
            build_rules(
                (f'<equalRounded figures="2">{RESPONSE_XML}{CORRECT_XML}</equalRounded>', ONE_XML)
            ),
        ),
        {"1160": 1, "1260": 0},
    ),
    "strings in the rules": (
        build_qti_item(
            "string",
            "rhombus",
            build_rules(
                (build_comparison("rhombus"), ONE_XML),
                (build_comparison("kite", "stringMatch"), HALF_XML),
            ),
        ),
        {"rhombus": 1, "kite": 0.5, "square": 0},
    ),
    "alternatives with one sentinel score": (
        build_qti_item("string", "trapezium", mapping=[("trapezium", -1), ("trapezoid", -1)]),
        {"trapezoid": 1, "kite": 0},
    ),
    "a mapping that the template ignores": (
        build_qti_item(
            "identifier", "A", MATCH_CORRECT_XML, build_choice_interaction(), [("A", 2), ("B", 1)]
        ),
        {"AA": 1, "BB": 0},
    ),
    "choices scored by rules": (
        build_qti_item(
            "identifier",
            "",
            build_rules((build_comparison("B"), ONE_XML), (build_comparison("C"), HALF_XML)),
            build_choice_interaction(),
        ),
        {"AA": 0, "BB": 1, "CC": 0.5},
    ),
    "single choice with multiple cardinality": (
        build_qti_item(
            "identifier", "A", "", build_choice_interaction(), [("A", 1), ("B", 0.5)], "multiple"
        ),
        {"AA": 1, "BB": 0.5},
    ),
    "multi-select scored by a mapping": (
        build_qti_item(
            "identifier",
            "",
            "",
            build_choice_interaction(0),
            [("A", 1), ("B", -1), ("C", 1)],
            "multiple",
        ),
        {"AA&CC": 2, "AA": 0},
    ),
    "a hint button": (build_qti_item("integer", "4", body=TEXT_ENTRY_XML + HINT_XML), {"4": 1}),
}


def score_answers(result, answers):
    assert result.skipped == []
    return {answer: compute_score(result.bank, result.added_ids[0], answer) for answer in answers}


@pytest.mark.parametrize("case_name", QTI_CASES)
def test_qti_import_preserves_scoring(import_content, case_name):
    item, expected = QTI_CASES[case_name]
    assert score_answers(import_content("item.xml", item), expected) == expected


def test_asymmetric_tolerance_is_widened_with_a_warning(import_content):
    result = import_content(
        "item.xml",
        build_qti_item("float", "12", build_rules((build_tolerance_condition("1 2"), ONE_XML))),
    )
    assert generate_item(result.bank, "q", 0).formatted_keys == ("$12$",)
    assert score_answers(result, ["10", "14", "15"]) == {"10": 1, "14": 1, "15": 0}
    assert "both sides" in str(result.warnings[0].message)


@pytest.mark.parametrize(
    ("condition", "body", "expected_message"),
    [
        (
            f"<match><round>{RESPONSE_XML}</round>{CORRECT_XML}</match>",
            TEXT_ENTRY_XML,
            "rules of its own",
        ),
        (build_comparison(7, "gt"), TEXT_ENTRY_XML, "rules of its own"),
        (
            f"<or>{build_comparison(2, 'lt')}{build_comparison(6, 'gt')}</or>",
            TEXT_ENTRY_XML,
            "rules of its own",
        ),
        (f"<not>{build_comparison(0)}</not>", TEXT_ENTRY_XML, "rules of its own"),
        (
            build_tolerance_condition(1, f"<sum>{CORRECT_XML}{ONE_XML}</sum>"),
            TEXT_ENTRY_XML,
            "rules of its own",
        ),
        (build_comparison(7), f'<include href="story.xml"/>{TEXT_ENTRY_XML}', "another file"),
    ],
    ids=range(6),
)
def test_qti_item_with_unsupported_rules_is_skipped(
    import_content, condition, body, expected_message
):
    result = import_content(
        "item.xml", build_qti_item("float", "7", build_rules((condition, ONE_XML)), body)
    )
    assert expected_message in str(result.skipped[0].message)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (r"=x\=3", {"x = 3": 1, "3=x": 1, "2x=6": 0}),
        ("=0.75", {"0,75": 1, "3/4": 0}),
        ("=7/3", {"7 / 3": 1, "2 1/3": 0, "14/6": 0}),
        ("=6/8", {"6/8": 1, "3/4": 0}),
        ("=3", {"3": 1, "12/4": 0}),
        ("=2^5", {"2⁵": 1, "32": 0}),
        ("=0.5 =1/2", {".5": 1, "½": 1}),
        ("=2sqrt(2)", {"2√2": 1, "√8": 0}),
    ],
)
def test_imported_short_answer_requires_the_form_of_its_key(import_content, answers, expected):
    assert (
        score_answers(import_content("a.gift", f"Rewrite it. {{{answers}}}"), expected) == expected
    )


EXPORTED_GIFT = r"""// question: 0  name: Switch category to $course$/top/Default for 8B
$CATEGORY: $course$/top/Default for 8B


// question: 41  name: half
// [id:h1] [tag:fractions] [tag:sets [a\]]
::half::[html]<p dir\="ltr" style\="text-align\: left;">Find \\(\\frac\{1\}\{2\}\\) of 9.<br></p>{#
	=%100%4.5:0#<p>Yes.</p>
	=%50%4:1#
	~#<p>Halve it.</p>
	####<p>\\(9 \\div 2 \= 4.5\\)</p>
}


// question: 42  name: odd
::odd::[html]<p>Nine is even.</p>{FALSE#<p>Two does not divide it.</p>#<p>Good.</p>}
"""


def test_gift_import_reads_moodle_export_syntax(import_content):
    result = import_content("a.txt", EXPORTED_GIFT)
    assert score_answers(result, ["4.5", "5", "6"]) == {"4.5": 1, "5": 0.5, "6": 0}
    assert result.bank.get_item("half").text == r"Find $\frac{1}{2}$ of 9."
    assert [skill.name for skill in result.bank.skills] == ["fractions", "sets [a]"]
    (distractor,) = generate_item(result.bank, "odd", 0).keys[0].distractors
    assert distractor.misconception == "Two does not divide it."


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("3<u>4</u>5", r"3$\underline{\text{4}}$5"),
        ('0.<span style="text-decoration: overline;">3</span>', r"0.$\overline{\text{3}}$"),
        ('<span class="math" title="x%5E2">x^2</span>', "$x^2$"),
        (r'<span class="math inline">\(x^2\)</span>', "$x^2$"),
        (
            '<math><mfrac linethickness="0"><mn>5</mn><mn>2</mn></mfrac></math>',
            r"$\begin{matrix}5 \\ 2\end{matrix}$",
        ),
    ],
)
def test_semantic_markup_is_converted_to_latex(import_content, markup, expected):
    result = import_content(
        "item.xml", build_qti_item("integer", "4", body=f"<p>{markup}</p>{TEXT_ENTRY_XML}")
    )
    assert result.bank.get_item("q").text.split("\n")[0] == expected


def test_adjacent_formulas_remain_inline(import_content):
    body = f"<p>Find x<sub>1</sub><sup>2</sup> and y<sub>1</sub><sup>2</sup>.</p>{TEXT_ENTRY_XML}"
    text = (
        import_content("item.xml", build_qti_item("integer", "4", body=body))
        .bank.get_item("q")
        .text
    )
    assert to_plain_text(text).replace(" ", "").startswith("Findx_1^2andy_1^2.")
