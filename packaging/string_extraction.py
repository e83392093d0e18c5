"""Extraction of translatable strings. Qt's lupdate recognizes only Qt's own `tr`."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# The Qt, matplotlib and app callables that display text on a screen, a chart or a page.
_LIBRARY_DISPLAY_PATTERN = re.compile(
    r"set(Text|Title|WindowTitle|ToolTip|PlaceholderText|Accessible\w+|Suffix|Prefix)"
    r"|set(SpecialValueText|\w*HeaderLabels)|add(Items?|Tab|Action|Row|Menu)|drawText"
    r"|Q(Label|PushButton|CheckBox|RadioButton|GroupBox|Action)|set_([xy]label|title)|annotate"
)
APP_DISPLAY_CALLABLES = frozenset(
    {
        *("create_label", "create_button", "create_check_box", "create_combo_box", "create_form"),
        *("show_message", "confirm", "run_with_progress"),
        *("add_heading", "add_paragraph", "add_blank_fields"),
        *("Card", "Column", "Dialog", "Document", "EmptyState", "Notice"),
    }
)
# Roles and tones are single lowercase words, such as "muted". Display text is not.
_DISPLAY_TEXT_PATTERN = re.compile(r"[A-Z][a-z]{2}|[a-z]{2} | [a-z]{2}")
_PROPER_NAMES = ("CAT Desktop",)


class SourceLocation(NamedTuple):
    """A line in a file, whose path starts at the package's directory."""

    file: str
    line: int


def _get_node_name(node: ast.expr) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")


def _parse_modules(source_directory: Path) -> dict[str, ast.Module]:
    return {
        file.relative_to(source_directory.parent).as_posix(): ast.parse(file.read_text("utf-8"))
        for file in sorted(source_directory.rglob("*.py"))
    }


def _find_translating_callables(trees: dict[str, ast.Module]) -> set[str]:
    """Return `tr`, `Message`, `UserError` and the names of all their subclasses."""
    nodes = (node for tree in trees.values() for node in ast.walk(tree))
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    names = {"tr", "Message", "UserError"}
    while (
        subclass_names := {
            definition.name
            for definition in classes
            if names & set(map(_get_node_name, definition.bases))
        }
        - names
    ):
        names |= subclass_names
    return names


def _find_template_arguments(tree: ast.Module, names: set[str]) -> Iterator[ast.expr]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and _get_node_name(node.func) in names:
            yield from node.args[:1]
        elif isinstance(node, ast.ClassDef) and node.name in names:
            yield from _find_template_arguments(ast.Module(node.body, []), {"__init__"})


def _find_string_literals(node: ast.expr) -> Iterator[tuple[str, int]]:
    """Yield the text and line of each literal that `node` is built from, excluding nested calls."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value, node.lineno
    elif isinstance(node, ast.IfExp):
        yield from _find_string_literals(node.body)
        yield from _find_string_literals(node.orelse)
    elif isinstance(node, ast.BinOp | ast.BoolOp | ast.JoinedStr | ast.List | ast.Tuple):
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                yield from _find_string_literals(child)


def find_translatable_strings(source_directory: Path) -> dict[str, list[SourceLocation]]:
    """Return the locations of each translatable string under `source_directory`."""
    trees = _parse_modules(source_directory)
    names = _find_translating_callables(trees)
    locations_by_text: dict[str, list[SourceLocation]] = {}
    for file, tree in trees.items():
        literals = (
            literal
            for template in _find_template_arguments(tree, names)
            for literal in _find_string_literals(template)
        )
        for text, line in sorted(literals, key=lambda literal: literal[1]):
            locations_by_text.setdefault(text, []).append(SourceLocation(file, line))
    return locations_by_text


def _is_display_callable(name: str) -> bool:
    return name in APP_DISPLAY_CALLABLES or bool(_LIBRARY_DISPLAY_PATTERN.fullmatch(name))


def _find_displayed_literals(tree: ast.Module) -> Iterator[ast.expr]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and _is_display_callable(_get_node_name(node.func)):
            for value in [*node.args, *(keyword.value for keyword in node.keywords)]:
                if any(
                    _DISPLAY_TEXT_PATTERN.search(text) and text not in _PROPER_NAMES
                    for text, _ in _find_string_literals(value)
                ):
                    yield value


def find_untranslated_strings(source_directory: Path) -> list[tuple[SourceLocation, str]]:
    """Return the location and code of each concatenated template and untranslated literal."""
    trees = _parse_modules(source_directory)
    names = _find_translating_callables(trees)
    violations = []
    for file, tree in trees.items():
        concatenated = [
            template
            for template in _find_template_arguments(tree, names)
            if isinstance(template, ast.JoinedStr | ast.BinOp)
        ]
        displayed_literals = _find_displayed_literals(tree) if "/ui/" in file else ()
        violations += [
            (SourceLocation(file, node.lineno), ast.unparse(node))
            for node in [*concatenated, *displayed_literals]
        ]
    return violations
