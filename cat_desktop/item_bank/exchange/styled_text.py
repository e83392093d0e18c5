"""Rendering of styled runs of prose and math as item text, which has no markup but LaTeX."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.exchange.external_item import GAP_PATTERN
from cat_desktop.item_bank.exchange.math_markup import LATEX_ESCAPES, find_tex, normalize_latex
from cat_desktop.item_bank.typesetting import escape_item_text, split_segments

FONT_COMMANDS = ("textbf", "textit")
_MATH_MARKER = "\ufffc"
_RAW_MARKUP_PATTERN = re.compile(
    r"\\[A-Za-z]{2,}|\\[()\[\]]|«/?m[a-z]+|@@PLUGINFILE@@|\[/?tex\]|\{\d*:[A-Z_]+:|\[\[/?jsxgraph"
)
# The math font covers Latin, Greek, Cyrillic and symbols.
_UNTYPESETTABLE_PATTERN = re.compile("[\u0530-\u1dff\u2c00-\U000effff\\\\]")


class Style(NamedTuple):
    """The formatting of a run."""

    commands: frozenset[str] = frozenset()
    """LaTeX commands for emphasis, such as `textbf` and `sout`."""
    scripts: tuple[str, ...] = ()
    """`^` or `_` for each enclosing superscript or subscript, outermost first."""


class Run(NamedTuple):
    """Prose or LaTeX in one style."""

    text: str
    style: Style = Style()
    is_math: bool = False
    is_display: bool = False


def render_runs(runs: Sequence[Run]) -> str:
    """Return `runs` as item text, or raise `UserError` if markup would remain visible."""
    fragments: list[str] = []
    for scripts, group in groupby(_extract_tex(runs), lambda run: run.style.scripts[:1]):
        members = list(group)
        if scripts and any(run.text.strip() for run in members):
            fragments.append(f"${{}}{_render_scripts(members, 0)}$")
        else:
            fragments += map(_render_run, members)
    # "<<" would open a parameter placeholder.
    text = re.sub(r"<(?=<)", "< ", "".join(fragments))
    return "\n\n".join(filter(None, (block.strip() for block in re.split(r"\n\s*\n", text))))


def _extract_tex(runs: Sequence[Run]) -> Iterator[Run]:
    """Turn delimited TeX into math runs. A formula may span several runs of prose."""
    characters = [
        character
        for run in runs
        for character in ([run] if run.is_math else (Run(text, run.style) for text in run.text))
    ]
    text = "".join(_MATH_MARKER if run.is_math else run.text for run in characters)
    position = 0
    for start, inner_start, inner_end, end, is_display in find_tex(text):
        yield from _merge_prose(characters[position:start])
        style = characters[start].style
        source = [run._replace(is_math=True) for run in characters[inner_start:inner_end]]
        if latex := normalize_latex(_render_scripts(source, len(style.scripts), is_styled=False)):
            yield Run(latex, style, is_math=True, is_display=is_display)
        position = end
    yield from _merge_prose(characters[position:])


def _merge_prose(characters: Sequence[Run]) -> Iterator[Run]:
    for (style, is_math), group in groupby(characters, lambda run: (run.style, run.is_math)):
        if is_math:
            yield from group
            continue
        for text in re.split(r"(\n\s*\n)", "".join(run.text for run in group)):
            if not (markup := _RAW_MARKUP_PATTERN.search(text)):
                yield Run(text, style)
            elif re.search(r"(?<![\\\w])[^\W\d]{2}|\\[()\[\]]", text):
                raise UserError("Students would see the raw markup “{markup}”.", markup=markup[0])
            else:  # A paragraph of TeX, without delimiters or words.
                yield Run(normalize_latex(text), style, is_math=True)


def _render_scripts(runs: Sequence[Run], depth: int, is_styled: bool = True) -> str:
    """Return `runs` as LaTeX, with the scripts from nesting level `depth` on."""
    latex = ""
    for script, group in groupby(runs, lambda run: run.style.scripts[depth : depth + 1]):
        if script:
            latex += f"{script[0]}{{{_render_scripts(list(group), depth + 1, is_styled)}}}"
        else:
            latex += "".join(_to_latex(run) if is_styled else run.text for run in group)
    return latex


def _to_latex(run: Run) -> str:
    commands = run.style.commands
    font = next((command for command in FONT_COMMANDS if command in commands), "text")
    if run.is_math:
        latex = run.text
    elif font == "text" and run.style.scripts and not re.search(r"[^\W\d]{2}", run.text):
        latex = " ".join(run.text.translate(LATEX_ESCAPES).split())
    else:
        latex = _wrap_prose(run.text, font)
    for command in sorted(commands.difference(FONT_COMMANDS)):
        latex = rf"\{command}{{{latex}}}"
    return latex


def _wrap_prose(prose: str, command: str) -> str:
    return "".join(
        text if index % 2 else text and rf"\{command}{{{text.translate(LATEX_ESCAPES)}}}"
        for index, text in enumerate(GAP_PATTERN.split(prose))
    )


def _render_run(run: Run) -> str:
    if run.is_math:
        delimiter = "$$" if run.is_display else "$"
        return f"{delimiter}{_to_latex(run)}{delimiter}"
    if not run.style.commands or not is_typesettable(run.text):
        return escape_item_text(run.text)
    # One formula for each word, since a formula cannot wrap.
    return re.sub(
        "[^\\s\U000f0000-\U000fffff]+",
        lambda word: f"${_to_latex(run._replace(text=word[0]))}$",
        run.text,
    )


def is_typesettable(prose: str) -> bool:
    """Return whether the math font can show `prose`."""
    return not _UNTYPESETTABLE_PATTERN.search(prose)


def render_table(rows: Sequence[Sequence[str]]) -> str:
    """Return a ruled LaTeX array for `rows` of item text."""
    column_count = max(map(len, rows))

    def render_cell(text: str) -> str:
        return " ".join(
            segment.text if segment.is_math else _wrap_prose(segment.text, "text")
            for segment in split_segments(text)
        )

    lines = [
        " & ".join(render_cell(cell) or r"\;" for cell in [*row, *[""] * (column_count - len(row))])
        for row in rows
    ]
    body = r" \\ \hline ".join(lines)
    return rf"\begin{{array}}{{{'|'.join('c' * column_count)}}} {body} \end{{array}}"


def split_into_runs(text: str) -> list[Run]:
    """Return the runs of the item text `text`."""
    return [
        Run(segment.text, is_math=segment.is_math, is_display=segment.is_display)
        for segment in split_segments(text)
    ]
