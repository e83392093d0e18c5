"""QTI 1.2 in the structures that Canvas exports, and QTI 3. The items are original."""

import io
import zipfile

import pytest

from cat_desktop.item_bank.item_generator import generate_item
from tests.support.item_import import compute_score, join_messages

TEXT_FIELD = (
    '<response_str ident="r"><render_fib><response_label ident="a"/></render_fib></response_str>'
)
NUMBER_FIELD = TEXT_FIELD.replace("<render_fib>", '<render_fib fibtype="Decimal">')


def build_material(text):
    return f'<material><mattext texttype="text/html"><![CDATA[{text}]]></mattext></material>'


def build_choices(response_id, texts, cardinality="Single", prompt=""):
    labels = "".join(
        f'<response_label ident="{text}">{build_material(text)}</response_label>' for text in texts
    )
    return (
        f'<response_lid ident="{response_id}" rcardinality="{cardinality}">'
        f"{prompt and build_material(prompt)}<render_choice>{labels}</render_choice></response_lid>"
    )


def build_test(value, response_id="r", tag="varequal"):
    return f'<{tag} respident="{response_id}">{value}</{tag}>'


def build_condition(test, score=100, action="Set"):
    return (
        f"<respcondition><conditionvar>{test}</conditionvar>"
        f'<setvar action="{action}">{score}</setvar></respcondition>'
    )


def build_item(kind, responses, conditions, text="Answer.", extension=""):
    fields = "".join(
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry>"
        "</qtimetadatafield>"
        for label, entry in (("question_type", f"{kind}_question"), ("points_possible", "2.0"))
    )
    return (
        f'<questestinterop><item title="q"><itemmetadata><qtimetadata>{fields}</qtimetadata>'
        f"</itemmetadata><presentation>{build_material(text)}{responses}</presentation>"
        f"<resprocessing>{conditions}</resprocessing>{extension}</item></questestinterop>"
    )


def build_qti3_item(declaration, values, interaction):
    correct_values = "".join(f"<qti-value>{value}</qti-value>" for value in values)
    return (
        '<qti-assessment-item xmlns="http://www.imsglobal.org/xsd/imsqtiasi_v3p0" title="q">'
        f'<qti-response-declaration identifier="R" {declaration}><qti-correct-response>'
        f"{correct_values}</qti-correct-response></qti-response-declaration><qti-item-body>"
        '<p>Answer.</p><qti-rubric-block view="scorer">Secret</qti-rubric-block>'
        f"{interaction}</qti-item-body></qti-assessment-item>"
    )


def build_qti3_choices(texts, tag="qti-simple-choice"):
    return "".join(f'<{tag} identifier="{text}">{text}</{tag}>' for text in texts)


def build_qti3_interaction(name, content):
    tag = f"qti-{name}-interaction"
    return f'<{tag} response-identifier="R" max-choices="0">{content}</{tag}>'


GAP_CONDITIONS = build_condition(build_test("A", "x"), 50, "Add") + build_condition(
    build_test("C", "y"), 50, "Add"
)
RANGE_TEST = build_test(4.5, tag="vargte") + build_test(5.5, tag="varlte")
CALCULATED = (
    "<itemproc_extension><calculated><answer_tolerance>10%</answer_tolerance><var_sets><var_set>"
    '<var name="n">7</var><answer>14.0</answer></var_set></var_sets></calculated>'
    "</itemproc_extension>"
)
CASES = {
    "partial credit": (
        build_item(
            "multiple_choice",
            build_choices("r", "ABC"),
            build_condition(build_test("B"), 25) + build_condition(build_test("A")),
        ),
        {"A": 2, "B": 0.5, "C": 0},
    ),
    "several answers": (
        build_item(
            "multiple_answers",
            build_choices("r", "ABC", "Multiple"),
            build_condition(
                f"<and>{build_test('A')}<not>{build_test('B')}</not>{build_test('C')}</and>"
            ),
        ),
        {"A&C": 2, "A&B&C": 0},
    ),
    "alternative words": (
        build_item(
            "short_answer", TEXT_FIELD, build_condition(build_test("ten") + build_test("X"))
        ),
        {"Ten": 2, "x": 2, "nine": 0},
    ),
    "margin": (
        build_item(
            "numerical",
            NUMBER_FIELD,
            build_condition(f"<or>{build_test('5.0')}<and>{RANGE_TEST}</and></or>"),
        ),
        {"4.5": 2, "5.6": 0},
    ),
    "typed gaps": (
        build_item(
            "fill_in_multiple_blanks",
            build_choices("x", "AB", prompt="one") + build_choices("y", "C", prompt="two"),
            GAP_CONDITIONS,
            "[one] and [two]",
        ),
        {"B|C": 2, "A|D": 1},
    ),
    "drop-down gaps": (
        build_item(
            "multiple_dropdowns",
            build_choices("x", "AB", prompt="one") + build_choices("y", "CD", prompt="two"),
            GAP_CONDITIONS,
            "[one] and [two]",
        ),
        {"A|C": 2, "B|C": 1},
    ),
    "formula": (
        build_item("calculated", NUMBER_FIELD, build_condition("<other/>"), "2 × [n]", CALCULATED),
        {"15.4": 2, "15.5": 0},
    ),
    "ordering": (
        build_item(
            "ordering",
            build_choices("r", "ABC", "Ordered"),
            build_condition("".join(map(build_test, "CAB"))),
        ),
        {"C&A&B": 2, "A&B&C": 0},
    ),
    "version 3 choices": (
        build_qti3_item(
            'cardinality="multiple" base-type="identifier"',
            "AC",
            build_qti3_interaction("choice", build_qti3_choices("ABC")),
        ),
        {"A&C": 1, "A": 0},
    ),
    "version 3 number": (
        build_qti3_item('base-type="float"', ["0.5"], build_qti3_interaction("text-entry", "")),
        {"1/2": 1, "2": 0},
    ),
    "version 3 order": (
        build_qti3_item(
            'cardinality="ordered"',
            "BCA",
            build_qti3_interaction("order", build_qti3_choices("ABC")),
        ),
        {"B&C&A": 1, "A&B&C": 0},
    ),
}


@pytest.mark.parametrize("case_name", CASES)
def test_scoring_is_preserved(import_content, case_name):
    document, expected = CASES[case_name]
    result = import_content("a.xml", document)
    assert result.skipped == []
    assert {
        text: compute_score(result.bank, "q", *text.split("|")) for text in expected
    } == expected
    text = generate_item(result.bank, "q", 0).presentation.text
    assert "[" not in text
    assert "Secret" not in text


@pytest.mark.parametrize(
    "document",
    [
        build_item(
            "matching",
            build_choices("x", "ABC", prompt="P") + build_choices("y", "ABC", prompt="Q"),
            GAP_CONDITIONS,
        ),
        build_qti3_item(
            'cardinality="multiple"',
            ["Q C", "P A"],
            build_qti3_interaction(
                "match",
                "".join(
                    "<qti-simple-match-set>"
                    f"{build_qti3_choices(texts, 'qti-simple-associable-choice')}"
                    "</qti-simple-match-set>"
                    for texts in ("PQ", "ABC")
                ),
            ),
        ),
    ],
    ids=["1.2", "3"],
)
def test_matching_keeps_its_pairs(import_content, document):
    (part,) = import_content("a.xml", document).bank.items[0].parts
    assert [(pair.left, pair.right) for pair in part.pairs] == [("P", "A"), ("Q", "C")]
    assert part.extra_choices == ("B",)


def test_one_sided_range_is_reported(import_content):
    document = build_item("numerical", NUMBER_FIELD, build_condition(build_test(3, tag="vargt")))
    assert "rules of its own" in join_messages(import_content("a.xml", document).skipped)


def test_canvas_course_export_gives_each_item_once_with_its_picture(import_content, png_bytes):
    text = 'Count. <img src="%24IMS-CC-FILEBASE%24/Uploaded%20Media/a.png?canvas_download=1">'
    document = build_item("numerical", NUMBER_FIELD, build_condition(build_test(3)), text)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as package:
        package.writestr("imsmanifest.xml", "<manifest/>")
        package.writestr("g1/assessment_qti.xml", document)
        package.writestr("non_cc_assessments/g1.xml.qti", document)
        package.writestr("web_resources/Uploaded Media/a.png", png_bytes)
    result = import_content("course.imscc", content.getvalue())
    assert (result.added_ids, result.skipped) == (["q"], [])
    assert list(result.bank.images.values()) == [png_bytes]
