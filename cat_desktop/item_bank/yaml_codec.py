"""A restricted YAML codec: every scalar is a string, and tags and aliases are not resolved."""

import re
from typing import Any

import yaml

from cat_desktop.common.messages import UserError

MAX_NESTING_DEPTH = 12
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# The control characters that "\times", "\frac" or "\right" become inside double quotes.
_MISREAD_LATEX_PATTERN = re.compile(r"[\a\b\t\v\f\r\x1b]|\n(?=eq?\b|ot(in)?\b)")


def parse_yaml(content: bytes | str) -> Any:
    """Return `content` as nested lists, dicts and strings, or None if it is empty."""
    try:
        return _build_document(content)
    except yaml.reader.ReaderError as error:
        raise UserError("This is not UTF-8 text. Save the file again as UTF-8.") from error
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise UserError(
            "Line {line} cannot be read ({reason}). Indent with spaces, and put text in 'single "
            "quotes' if it has a colon or starts with a bracket.",
            line=mark.line + 1 if mark else 1,
            reason=error.problem,
        ) from error


def _build_document(content: bytes | str) -> Any:
    # Build from parser events, so that the depth limit applies before any deep recursion.
    stack: list[list[Any]] = [[]]
    for event in yaml.parse(content, Loader=_LOADER):
        if isinstance(event, yaml.ScalarEvent):
            if event.style == '"' and _MISREAD_LATEX_PATTERN.search(event.value):
                raise UserError(
                    "Line {line}: double quotes swallow backslashes. Use 'single quotes'.",
                    line=_get_line_number(event),
                )
            stack[-1].append(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append([])
            if len(stack) > MAX_NESTING_DEPTH:
                raise UserError("Line {line} is nested too deeply.", line=_get_line_number(event))
        elif isinstance(event, yaml.CollectionEndEvent):
            values = stack.pop()
            is_mapping = isinstance(event, yaml.MappingEndEvent)
            stack[-1].append(
                _build_mapping(values, _get_line_number(event)) if is_mapping else values
            )
        elif isinstance(event, yaml.AliasEvent):
            raise UserError(
                "Line {line}: a bank cannot use aliases (*name).", line=_get_line_number(event)
            )
    documents = [document for document in stack[0] if document != ""]
    if len(documents) > 1:
        raise UserError("A file holds one document. Remove the --- lines inside it.")
    return documents[0] if documents else None


def _get_line_number(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _build_mapping(values: list[Any], line_number: int) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in zip(values[::2], values[1::2], strict=True):
        if not isinstance(key, str):
            raise UserError("Near line {line}: put this text in 'single quotes'.", line=line_number)
        if key in mapping:
            raise UserError(
                "“{name}” is given twice in the block that ends at line {line}.",
                name=key,
                line=line_number,
            )
        mapping[key] = value
    return mapping


class _Dumper(yaml.BaseDumper):
    """A dumper without implicit resolvers, so that `no` and `1.10` need no quotes."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, dict):
            pairs = [(self.represent_data(k), self.represent_data(v)) for k, v in data.items()]
            return yaml.MappingNode(self.DEFAULT_MAPPING_TAG, pairs, flow_style=False)
        if isinstance(data, list | tuple):
            use_flow_style = all(isinstance(v, str) and re.fullmatch(r"[\w./*-]+", v) for v in data)
            nodes = [self.represent_data(value) for value in data]
            return yaml.SequenceNode(self.DEFAULT_SEQUENCE_TAG, nodes, flow_style=use_flow_style)
        if isinstance(data, bool):
            data = "yes" if data else "no"
        text = f"{data:.10g}" if isinstance(data, float) else str(data)
        text = re.sub(r" +\n", "\n", re.sub(r"[\a\b\t\v\f\x1b]", " ", text.replace("\r", "")))
        return yaml.ScalarNode(self.DEFAULT_SCALAR_TAG, text, style="|" if "\n" in text else None)


def dump_yaml(data: Any) -> str:
    """Return `data` as YAML text that `parse_yaml` reads back, with scalars as strings."""
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, width=100)
