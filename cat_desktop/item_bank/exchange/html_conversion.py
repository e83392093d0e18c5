"""Conversion of rich text (HTML, Markdown, MathML and delimited TeX) to item text."""

import re
from collections.abc import Callable, Iterator
from itertools import zip_longest
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from cat_desktop.common.messages import Message, UserError
from cat_desktop.item_bank.exchange.markup_parsing import (
    decode_wiris_attribute,
    get_color,
    get_style,
    parse_html,
    remove_hidden_elements,
    validate_text_length,
)
from cat_desktop.item_bank.exchange.math_markup import find_tex, mathml_to_latex, normalize_latex
from cat_desktop.item_bank.exchange.pictures import decode_data_url
from cat_desktop.item_bank.exchange.styled_text import (
    FONT_COMMANDS,
    Run,
    Style,
    is_typesettable,
    render_runs,
    render_table,
    split_into_runs,
)
from cat_desktop.item_bank.typesetting import MAX_FORMULA_LENGTH, to_plain_text

FileResolver = Callable[[str], bytes | None]
"""Returns the content for an image URL, or None if it is unavailable."""

_BLOCK_TAGS = {
    "p", "div", "br", "li", "tr", "pre", "blockquote", "hr", "prompt", "caption", "figcaption",
    "dt", "dd", "summary", "center", "section", "h1", "h2", "h3", "h4", "h5", "h6",
}  # fmt: skip
_IGNORED_TAGS = {"script", "style", "head", "title", "xml"}
_MEDIA_TAGS = {"audio", "video", "iframe", "embed", "canvas", "applet", "select", "textarea"}
_COMMAND_BY_TAG = {
    **dict.fromkeys(("b", "strong", "mark"), "textbf"),
    **dict.fromkeys(("i", "em"), "textit"),
    **dict.fromkeys(("s", "strike", "del"), "sout"),
    **dict.fromkeys(("u", "ins"), "underline"),
}
_COMMAND_BY_STYLE = {
    ("font-weight", r"bold|[6-9]00"): "textbf",
    ("font-style", "italic|oblique"): "textit",
    ("text-decoration(?:-line)?", "line-through"): "sout",
    ("text-decoration(?:-line)?", "underline"): "underline",
    ("text-decoration(?:-line)?", "overline"): "overline",
}
_SCRIPT_BY_NAME = {"sup": "^", "super": "^", "sub": "_"}
_LIST_TYPE_BY_STYLE = {
    "lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A",
    "lower-roman": "i", "upper-roman": "I", "decimal": "1", "none": "none",
}  # fmt: skip
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_LANGUAGE_BLOCK_PATTERN = re.compile(r"\{mlang ([^{}]+)\}((?:(?!\{mlang).)*)\{mlang\}", re.DOTALL)
_MAX_TABLE_WIDTH = 70
"""In characters. A wider table becomes rows of text, since a formula cannot wrap."""
_MIN_CHROMA = 60
_PARAGRAPH_BREAK = Run("\n\n")


class RichTextConverter:
    """Converts the texts of one item, collecting `images` and appending to `warnings`."""

    def __init__(self, warnings: list[Message], resolve_file: FileResolver | None = None) -> None:
        self.warnings = warnings
        self.images: list[tuple[bytes, str]] = []
        self._resolve_file = resolve_file

    def convert_text(self, text: str, text_format: str) -> str:
        """Convert `text` from a Moodle `text_format`. The auto format may contain HTML tags."""
        validate_text_length(text)
        text = self._select_language_blocks(text)
        if text_format == "markdown":
            return self.convert_element(parse_html(_render_markdown(text)))
        has_tags = re.search(r"</\w+>|<(br|img|hr)\b[^<>]*>|<!--|&#?\w+;|«math", text)
        if text_format.startswith("plain") or (text_format != "html" and not has_tags):
            return render_runs([Run(re.sub(r"[\r\n]+", "\n\n", text))])
        if text_format != "html":
            text = re.sub(r"(?<=[^>\s])[ \t\r]*\n(?![^<>]*>)", "<br>", text)
        return self.convert_element(parse_html(text))

    def convert_element(self, node: Element) -> str:
        """Return the content of `node` as item text."""
        if remove_hidden_elements(node):
            self.warnings.append(Message("Its hidden text was left out."))
        self._select_language_elements(node)
        runs = list(self._convert_children(node, Style()))
        visible_styles = [run.style.commands for run in runs if run.text.strip()]
        # A font that a whole sentence shares distinguishes nothing.
        if sum(len(run.text.split()) for run in runs) > 3:
            shared_fonts = frozenset(FONT_COMMANDS).intersection(*visible_styles)
            runs = [
                run._replace(style=run.style._replace(commands=run.style.commands - shared_fonts))
                for run in runs
            ]
        if any(
            run.style.commands and not is_typesettable(run.text.replace("\\", "")) for run in runs
        ):
            self.warnings.append(Message("Some of its emphasis was lost."))
        return render_runs(runs)

    def convert_choice(self, source: str | Element, text_format: str = "html") -> str:
        """Convert the choice `source`, or raise `UserError` if it has an image."""
        converter = RichTextConverter(self.warnings, lambda _url: b"")
        text = converter._convert_source(source, text_format)
        if converter.images:
            raise UserError("Its choices are pictures, which a bank cannot show.")
        return text

    def convert_feedback(self, source: str | Element, text_format: str = "html") -> str:
        """Convert the feedback `source`. What cannot be shown is dropped with a warning."""
        converter = RichTextConverter([], lambda _url: b"")
        try:
            text = converter._convert_source(source, text_format)
        except UserError as error:
            self.warnings.append(
                Message("Some of its feedback was left out. {error}", error=error.message)
            )
            return ""
        if converter.images:
            self.warnings.append(Message("Pictures in its feedback were left out."))
        return text

    def _convert_source(self, source: str | Element, text_format: str) -> str:
        if isinstance(source, str):
            return self.convert_text(source, text_format)
        return self.convert_element(source)

    def _warn_of_language(self, language: str) -> None:
        self.warnings.append(
            Message("Only its first language, {language}, was kept.", language=language)
        )

    def _select_language_blocks(self, text: str) -> str:
        languages = [match[1] for match in _LANGUAGE_BLOCK_PATTERN.finditer(text)]
        if len(set(languages)) > 1:
            self._warn_of_language(languages[0])
        return _LANGUAGE_BLOCK_PATTERN.sub(
            lambda match: match[2] if match[1] == languages[0] else "", text
        )

    def _select_language_elements(self, root: Element) -> None:
        nodes = [node for node in root.iter() if "multilang" in node.get("class", "").split()]
        for node in nodes:
            if node.get("lang") != nodes[0].get("lang"):
                node.text, node[:] = "", []
                self._warn_of_language(nodes[0].get("lang", ""))

    def _convert_children(self, node: Element, style: Style) -> Iterator[Run]:
        def convert_prose(text: str | None) -> Run:
            if node.tag == "pre":
                return Run((text or "").replace("\n", "\n\n"), style)
            return Run(re.sub(r"[ \t\r\n]+", " ", text or ""), style)

        if node.tag in ("ol", "ul"):
            _assign_list_markers(node)
        yield convert_prose(node.text)
        for child in node:
            yield from self._convert_node(child, style)
            yield convert_prose(child.tail)

    def _convert_node(self, node: Element, style: Style) -> Iterator[Run]:
        tag = node.tag
        if tag in _MEDIA_TAGS or (tag == "input" and node.get("type") != "hidden"):
            raise UserError("It has a {kind} element, which a bank cannot show.", kind=tag)
        self._check_lost_content(node)
        style = _apply_style(node, style)
        if (latex := _extract_latex(node)) is not None:
            is_display = node.get("display") == "block"
            yield from [Run(latex, style, True, is_display)] if latex else []
        elif tag == "svg":
            node.tail, tail = None, node.tail
            node.set("xmlns", "http://www.w3.org/2000/svg")
            self.images.append((tostring(node), node.findtext("title", "")))
            node.tail = tail
        elif tag in ("img", "object"):
            self._collect_image(node.get("src") or node.get("data", ""), node.get("alt", ""))
        elif tag == "table":
            yield from self._convert_table(node, style)
        elif tag in _BLOCK_TAGS:
            runs = list(self._convert_children(node, style))
            if marker := node.get("marker"):
                # The marker stays on the line of the first paragraph.
                first_index = next((i for i, run in enumerate(runs) if run.text.strip()), 0)
                runs = [Run(f"{marker} "), *runs[first_index:]]
            yield from (_PARAGRAPH_BREAK, *runs, _PARAGRAPH_BREAK)
        elif tag not in _IGNORED_TAGS:
            yield from self._convert_children(node, style)

    def _check_lost_content(self, node: Element) -> None:
        """Report the links, scripts and colors of `node`, none of which item text has."""
        has_text = bool((node.text or "").strip() or len(node))
        url = node.get("href", "") if node.tag == "a" else ""
        if re.match(r"https?:|mailto:", url) and "pluginfile.php" not in url:
            self.warnings.append(Message("Its link to {url} was left out.", url=url[:80]))
        elif url and not url.startswith("#") and "".join(node.itertext()).strip():
            name = unquote(url.partition("?")[0].rpartition("/")[2])[:80]
            raise UserError("It links to the file {name}, which a bank cannot hold.", name=name)
        if node.tag == "script" and "math/tex" not in node.get("type", ""):
            self.warnings.append(Message("Its script was left out."))
        colors = filter(None, (get_color(node), get_color(node, is_background=True)))
        if has_text and any(max(color) - min(color) > _MIN_CHROMA for color in colors):
            self.warnings.append(Message("Its colours were lost."))

    def _convert_table(self, table: Element, style: Style) -> Iterator[Run]:
        for caption in table.findall("caption"):
            yield from self._convert_node(caption, style)
        rows = []
        for row in table.findall("tr") + table.findall("*/tr"):
            cells = []
            for cell in row:
                cell_runs = list(self._convert_children(cell, _apply_style(cell, style)))
                cells.append(render_runs(cell_runs))
                self._check_lost_content(cell)
                if {cell.get("colspan", "1"), cell.get("rowspan", "1")} != {"1"}:
                    self.warnings.append(Message("The merged cells of its table were split."))
                    cells += [""] * (min(_parse_integer(cell.get("colspan"), 1), 20) - 1)
            rows.append(cells)
        if not (rows := [row for row in rows if row]):
            return
        if _fits_in_array(rows) and len(latex := render_table(rows)) < MAX_FORMULA_LENGTH * 0.8:
            yield Run(latex, is_math=True, is_display=True)
            return
        for cells in rows:
            yield _PARAGRAPH_BREAK
            for index, text in enumerate(cells):
                yield Run(" | " if index else "")
                yield from split_into_runs(text if len(cells) == 1 else " ".join(text.split()))
        yield _PARAGRAPH_BREAK

    def _collect_image(self, url: str, description: str) -> None:
        if url.startswith("data:"):
            content: bytes | None = decode_data_url(url)
        else:
            name = unquote(url.partition("?")[0])
            content = self._resolve_file(name) if self._resolve_file else None
        if content is None:
            raise UserError("Its picture {name} is not inside the file.", name=url[:80])
        self.images.append((content, description))


def _fits_in_array(rows: list[list[str]]) -> bool:
    texts = [[to_plain_text(cell) for cell in row] for row in rows]
    width = sum(max(map(len, column)) + 2 for column in zip_longest(*texts, fillvalue=""))
    return (
        min(len(rows), max(map(len, rows))) > 1
        and width <= _MAX_TABLE_WIDTH
        and all(is_typesettable(text) for row in texts for text in row)
        and not any("\n" in cell for row in rows for cell in row)
    )


def _render_markdown(source: str) -> str:
    from markdown_it import MarkdownIt

    # Moodle's authors double the backslashes of TeX delimiters in Markdown.
    source = re.sub(r"\\\\([()]|[\[\]](?!\d))", r"\\\1", source)
    fragments, position = [], 0
    for start, _, _, end, _ in find_tex(source):
        # Character references keep Markdown from reading TeX as emphasis and escapes.
        escaped = "".join(
            f"&#{ord(mark)};" if mark.isascii() else mark for mark in source[start:end]
        )
        fragments += [source[position:start], escaped]
        position = end
    source = "".join(fragments) + source[position:]
    parser = MarkdownIt().enable(["table", "strikethrough"])
    return str(parser.render(source) if "\n" in source.strip() else parser.renderInline(source))


def _extract_latex(node: Element) -> str | None:
    """Return the formula that `node` stores in one of the editors' ways, or None."""
    if node.tag == "math":
        return normalize_latex(mathml_to_latex(node))
    if node.tag == "img" and (mathml := node.get("data-mathml")):
        return "".join(normalize_latex(mathml_to_latex(n)) for n in decode_wiris_attribute(mathml))
    classes = node.get("class", "").split()
    if node.tag == "img" and "equation_image" in classes:
        latex = node.get("data-equation-content") or node.get("title") or node.get("alt", "")
        return normalize_latex(latex.removeprefix("LaTeX:"))
    if (node.tag == "span" and "math" in classes) or "math/tex" in node.get("type", ""):
        latex = "".join(node.itertext())
        return None if len(node) or any(find_tex(latex)) else normalize_latex(latex)
    return None


def _apply_style(node: Element, style: Style) -> Style:
    commands = {_COMMAND_BY_TAG[node.tag]} if node.tag in _COMMAND_BY_TAG else set()
    if "style" in node.attrib:
        commands.update(
            command
            for (name, pattern), command in _COMMAND_BY_STYLE.items()
            if re.search(pattern, get_style(node, name))
        )
        if re.fullmatch("normal|400", get_style(node, "font-weight")):
            commands.discard("textbf")
    alignment = get_style(node, "vertical-align") if node.tag == "span" else node.tag
    script = _SCRIPT_BY_NAME.get(alignment, "")
    return Style(style.commands | commands, (*style.scripts, *script))


def _parse_integer(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"-?[0-9]{1,6}", text) else default


def _assign_list_markers(node: Element) -> None:
    """Set the attribute `marker` of each item of the list `node`, as a browser would label it."""
    list_type = _LIST_TYPE_BY_STYLE.get(get_style(node, "list-style(?:-type)?")) or (
        node.get("type", "1") if node.tag == "ol" else "bullet"
    )
    number = _parse_integer(node.get("start"), 1) - 1
    for child in node.findall("li"):
        number = _parse_integer(child.get("value"), number + 1)
        label = str(number)
        if list_type in ("a", "A") and 0 < number <= 26:
            label = chr(ord("a") + number - 1)
        elif list_type in ("i", "I") and 0 < number < 40:
            label = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
        label = label.upper() if list_type.isupper() else label
        child.set("marker", {"bullet": "•", "none": ""}.get(list_type, f"{label}."))
