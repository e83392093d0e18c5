"""Conversion of the markup that editors write."""

import base64
import io

import pytest
from PIL import Image

from tests.support.item_import import build_moodle_answer, build_moodle_question, join_messages


@pytest.fixture
def import_markup(import_content):
    def run_import(markup, text_format="html"):
        document = build_moodle_question("numerical", markup, build_moodle_answer(1), text_format)
        return import_content("a.xml", document)

    return run_import


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (r"A\[ \]$$$$\( \)B", "AB"),
        (r"\(a \\[2pt] b\)", r"$a \\[2pt] b$"),
        (r"\(x<sup>2</sup> <b>+</b><br>1\)", "$x^{2} + 1$"),
        (r"\[\begin{eqnarray*}x&=&1\end{eqnarray*}\]", r"$$\begin{array}{rcl}x&=&1\end{array}$$"),
        ("Solve $x^2=4$ for $5 or $6.", r"Solve $x^2=4$ for \$5 or \$6."),
        (r"<p>Add.</p><p>\frac{1}{2}</p>", "Add.\n\n$\\frac{1}{2}$"),
        (r"\frac{1}{2}", r"$\frac{1}{2}$"),
        ("x<sub>n<sup>2</sup></sub> 1<sup>st</sup>", r"x${}_{n^{2}}$ 1${}^{\text{st}}$"),
        (r"2<sup>\(n\)+1</sup>", "2${}^{n+1}$"),
        ('3<span style="font-weight: 700">5</span>', r"3$\textbf{5}$"),
        ("<b><u>5</u></b>0", r"$\underline{\textbf{5}}$0"),
        (r"<del>\(x\)</del>", r"$\sout{x}$"),
        ("<b>Find the sum of these.</b>", "Find the sum of these."),
        ('<b style="font-weight:normal">A</b> b', "A b"),
        ('<ol type="I" start="4"><li><p>x</p><li>y</ol>', "IV. x\n\nV. y"),
        ('<ol style="list-style-type: upper-alpha"><li>x</li></ol>', "A. x"),
        ('<img class="equation_image" src="/e" data-equation-content="x^2">', "$x^2$"),
        ('<img src="/e" data-mathml="«math»«mi»x«/mi»«/math»">', "$x$"),
        ("&laquo;math&raquo;«mn»1«/mn»«mo»§#60;«/mo»«mi»x«/mi»«/math»", "$1 < x$"),
        ('<script type="math/tex">x^2</script>', "$x^2$"),
        ('<p style="background:black;color:white">A</p>', "A"),
        (
            "<table><tr><th>x</th><td>1</td></tr><tr><th>y</th><td></td></tr></table>",
            r"$$\begin{array}{c|c} \text{x} & \text{1} \\ \hline \text{y} & \; \end{array}$$",
        ),
    ],
)
def test_markup_is_converted_without_a_warning(import_markup, markup, expected):
    result = import_markup(markup)
    assert result.skipped + result.warnings == []
    assert result.bank.items[0].text == expected


def test_markdown_is_converted(import_markup):
    result = import_markup(r"Is **3** in \\(a_1 * b_1 * \{c\}\\)?", "markdown")
    assert result.bank.items[0].text == r"Is $\textbf{3}$ in $a_1 * b_1 * \{c\}$?"


@pytest.mark.parametrize(
    ("markup", "expected_message"),
    [
        ("A<span hidden>42</span>", "hidden"),
        ('A<span style="VISIBILITY: hidden">42</span>', "hidden"),
        ('A<span style="font-size:0px">42</span>', "hidden"),
        ('A<span style="color: rgb(255, 255, 255)">42</span>', "hidden"),
        ('A<font color="#FFF">42</font>', "hidden"),
        ('A<span class="accesshide">42</span>', "hidden"),
        ('<style>p.key {display: none}</style>A<p class="key">42</p>', "hidden"),
        ("A<details><summary>Answer</summary>42</details>", "hidden"),
        ('<span style="color: red">A</span>', "colours"),
        ('<a href="https://example.org/x">A</a>', "link"),
        ("{mlang en}A{mlang}{mlang de}B{mlang}", "language"),
        ('<span lang="en" class="multilang">A</span><i lang="de" class="multilang">B</i>', "lang"),
    ],
)
def test_lost_content_is_reported(import_markup, markup, expected_message):
    result = import_markup(markup)
    assert result.bank.items[0].text == "A"
    assert expected_message in join_messages(result.warnings)


@pytest.mark.parametrize("markup", [r"Find \(x", r"Work out \frac{1}{2}.", "Is {1:SA:=x} right?"])
def test_item_with_raw_markup_is_skipped(import_markup, markup):
    assert "raw markup" in join_messages(import_markup(markup).skipped)


def test_gif_and_inline_svg_become_pictures(import_markup):
    content = io.BytesIO()
    Image.new("P", (4, 4)).save(content, "GIF")
    url = f"data:image/gif;base64,{base64.b64encode(content.getvalue()).decode()}"
    result = import_markup(f'A<img src="{url}"><svg viewBox="0 0 9 9"><circle r="4"/></svg>')
    png_content, svg_content = result.bank.images.values()
    assert png_content.startswith(b"\x89PNG")
    assert b'viewBox="0 0 9 9"' in svg_content
