"""Recognition of TeX in imported text, and conversion of MathML to LaTeX."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cat_desktop.common.messages import UserError

LATEX_ESCAPES = {
    **{ord(mark): f"\\{mark}" for mark in "{}%$#&_"},
    **dict.fromkeys(range(0x2061, 0x2065), ""),
    ord("−"): "-",
}
_TEX_DELIMITERS = [(r"\(", r"\)"), (r"\[", r"\]"), ("$$", "$$"), ("[tex]", "[/tex]")]
_TEX_PATTERN = re.compile(
    "|".join(
        [
            *(
                # A row break is consumed whole, since "\\[2pt]" opens no formula.
                rf"{re.escape(start)}((?:(?>\\\\|(?!{re.escape(start)}).))*?){re.escape(end)}"
                for start, end in _TEX_DELIMITERS
            ),
            r"(\\begin\{(?P<name>\w+\*?)\}(?:(?!\\begin\{(?P=name)\}).)*?\\end\{(?P=name)\})",
            # Prices do not match: no space inside either dollar sign, and no digit outside.
            r"(?<![\d\\$])\$(?![\s$])([^$\n]*[^\s$\\])\$(?![\d\U00100000-\U0010feff])",
        ]
    ),
    re.DOTALL,
)
_DISPLAY_GROUPS = (2, 5)
# The typesetter numbers the rows of some environments, and lacks others.
_ENVIRONMENT_REPLACEMENTS = {
    "align": (r"\begin{aligned}", r"\end{aligned}"),
    "eqnarray": (r"\begin{array}{rcl}", r"\end{array}"),
    "gather": (r"\begin{array}{c}", r"\end{array}"),
    "gathered": (r"\begin{array}{c}", r"\end{array}"),
    "multline": (r"\begin{array}{l}", r"\end{array}"),
    "equation": ("", ""),
    "displaymath": ("", ""),
}
_COMMAND_BY_NOTATION = {
    "radical": "sqrt",
    "top": "overline",
    "bottom": "underline",
    "box": "boxed",
    "roundedbox": "boxed",
    "horizontalstrike": "sout",
    "updiagonalstrike": "cancel",
    "downdiagonalstrike": "bcancel",
}
_LATEX_TEMPLATE_BY_TAG = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "msup": "{{{0}}}^{{{1}}}",
    "msub": "{{{0}}}_{{{1}}}",
    "msubsup": "{{{0}}}_{{{1}}}^{{{2}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
    "mover": r"\overset{{{1}}}{{{0}}}",
    "munder": r"\underset{{{1}}}{{{0}}}",
    "munderover": "{0}_{{{1}}}^{{{2}}}",
}


def find_tex(text: str) -> Iterator[tuple[int, int, int, int, bool]]:
    """Yield each formula's outer start, inner start, inner end, outer end and display flag."""
    for match in _TEX_PATTERN.finditer(text):
        group = match.lastindex or 0
        yield match.start(), *match.span(group), match.end(), group in _DISPLAY_GROUPS


def normalize_latex(latex: str) -> str:
    """Return `latex` on one line, with MathJax's environments replaced by supported ones."""

    def replace_environment(match: re.Match[str]) -> str:
        replacements = _ENVIRONMENT_REPLACEMENTS.get(match[2])
        return replacements[match[1] == "end"] if replacements else match[0]

    latex = re.sub(r"\\(begin|end)\{(\w+)\*?\}", replace_environment, latex)
    latex = re.sub(r"\\(?:label|require)\{[^{}]*\}|\\no(?:number|tag)\b", "", latex)
    latex = re.sub(r"(?<!\\)\$", r"\\$", " ".join(latex.split()))
    # A final control space has lost its space.
    return re.sub(r"(?<!\\)\\$", "", latex).strip()


def mathml_to_latex(node: Element) -> str:
    """Return the Presentation MathML in `node` as LaTeX."""
    for annotation in node.findall("annotation"):
        if "tex" in annotation.get("encoding", "").lower() and annotation.text:
            return annotation.text
    children = [mathml_to_latex(child) for child in node if not child.tag.startswith("annotation")]
    match node.tag:
        case "mtext" | "ms" | "mi" | "mo" | "mn" | "mspace" | "mphantom":
            return _convert_token(node)
        case "menclose" if node.get("notation") in _COMMAND_BY_NOTATION:
            return rf"\{_COMMAND_BY_NOTATION[node.attrib['notation']]}{{{' '.join(children)}}}"
        case "mfrac" if len(children) == 2 and re.fullmatch(r"0\D*", node.get("linethickness", "")):
            return rf"\begin{{matrix}}{children[0]} \\ {children[1]}\end{{matrix}}"
        case "msqrt":
            return rf"\sqrt{{{' '.join(children)}}}"
        case "mfenced":
            left, right = node.get("open", "("), node.get("close", ")")
            left, right = (delimiter.translate(LATEX_ESCAPES) or "." for delimiter in (left, right))
            return rf"\left{left} {node.get('separators', ',')[:1].join(children)} \right{right}"
        case "mtable":
            return r"\begin{matrix}" + r" \\ ".join(children) + r"\end{matrix}"
        case "math" | "mrow" | "mstyle" | "semantics" | "mtr" | "mtd" | "mpadded":
            return (" & " if node.tag == "mtr" else " ").join(children)
    if node.tag not in _LATEX_TEMPLATE_BY_TAG or len(children) < 2 + (
        node.tag in ("msubsup", "munderover")
    ):
        raise UserError("Its maths uses {tag}, which cannot be converted.", tag=node.tag)
    return _LATEX_TEMPLATE_BY_TAG[node.tag].format(*children)


def _convert_token(node: Element) -> str:
    text, variant = (node.text or "").translate(LATEX_ESCAPES), node.get("mathvariant", "")
    if node.tag in ("mspace", "mphantom"):
        return r"\;"
    if node.tag in ("mtext", "ms"):
        return rf"\text{{{text}}}"
    text = text.strip()
    if variant.startswith("bold") or variant == "double-struck":
        return rf"\math{'bb' if variant == 'double-struck' else 'bf'}{{{text}}}"
    return rf"\operatorname{{{text}}}" if text.isalpha() and len(text) > 1 else text
