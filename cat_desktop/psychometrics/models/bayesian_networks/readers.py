"""Parsers for Hugin NET, BIF, XMLBIF and XDSL.

pgmpy's readers drop labels, misread default rows and raise errors that name no node.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from cat_desktop.common.messages import Message, UserError
from cat_desktop.psychometrics.models.bayesian_networks.network import (
    Declarations,
    NodeDeclaration,
    TableDeclaration,
    create_node_error,
)

_STRING = r'"(?:[^"\\]|\\.)*+"'
_NET_TOKEN_PATTERN = re.compile(rf'%[^\r\n]*|({_STRING}|[{{}}();=|]|[^\s{{}}();=|%"]+)', re.DOTALL)
_BIF_TOKEN_PATTERN = re.compile(
    rf'//[^\r\n]*|/\*.*?(?:\*/|\Z)|({_STRING}|[{{}}()\[\];]|[^\s{{}}()\[\];,|"]+)', re.DOTALL
)
_NET_UNSUPPORTED_KINDS = {"continuous", "decision", "utility", "function", "instance", "temporal"}

Tokens = list[str]


def _create_unsupported_node_error(name: str, kind: str) -> UserError:
    cause = Message(
        "it is a “{kind}” node, without a full table of probabilities. Convert it or delete it.",
        kind=kind,
    )
    return create_node_error(name, cause)


def _unquote(token: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", token[1:-1]) if token.startswith('"') else token


def _get_words(tokens: Tokens) -> list[str]:
    return [_unquote(token) for token in tokens if token not in ("(", ")", "|", "=")]


def _split_blocks(tokens: Tokens) -> Iterator[tuple[Tokens, list[Tokens]]]:
    """Yield the header and the statements of each `header { statement; ... }` in `tokens`."""
    header: Tokens = []
    statements: list[Tokens] = [[]]
    depth = 0
    for token in tokens:
        depth += (token == "{") - (token == "}" and depth > 0)
        if depth == 0 and token == "}":
            yield header, list(filter(None, statements))
            header, statements = [], [[]]
        elif depth == 0:
            header.append(token)
        elif token == ";":
            statements.append([])
        elif token != "{" or depth > 1:
            statements[-1].append(token)
    if depth:
        raise UserError("The file ends inside “{block}”.", block=" ".join(header)[-80:])


def read_net(text: str) -> Declarations:
    """Parse Hugin NET, in which a class may enclose the network."""
    tokens = list(filter(None, _NET_TOKEN_PATTERN.findall(text)))
    if tokens[:1] == ["class"]:
        tokens = tokens[3:-1]
    nodes, tables = [], []
    for header, statements in _split_blocks(tokens):
        # A class's own attributes precede its first node.
        header = header[max((i + 1 for i, token in enumerate(header) if token == ";"), default=0) :]
        words = _get_words(header) or [""]
        attributes = {statement[0]: _get_words(statement[1:]) for statement in statements}
        if words[0] in _NET_UNSUPPORTED_KINDS and len(words) > 1:
            raise _create_unsupported_node_error(words[2 if words[1] == "node" else 1], words[0])
        if words[0] == "potential" and len(words) > 1:
            if "model_data" in attributes and "data" not in attributes:
                raise _create_unsupported_node_error(words[1], "model_data")
            tables.append(TableDeclaration(words[1], words[2:], attributes.get("data", [])))
        elif words[-2:-1] == ["node"]:
            states = attributes.get("states", [])
            if not any(states):  # A numbered node has values in place of labels.
                states = attributes.get("state_values", states)
            nodes.append(NodeDeclaration(words[-1], states, "".join(attributes.get("label", []))))
    return nodes, tables


def read_bif(text: str) -> Declarations:
    """Parse BIF, in which commas and bars are only separators."""
    nodes, tables = [], []
    for header, statements in _split_blocks(list(filter(None, _BIF_TOKEN_PATTERN.findall(text)))):
        if header[-2:-1] == ["variable"]:
            nodes.append(_parse_bif_variable(_unquote(header[-1]), statements))
        elif "probability" in header and (
            names := _get_words(header[header.index("probability") :])[1:]
        ):
            table = TableDeclaration(names[0], names[1:], is_node_axis_first=True)
            for keyword, *operands in statements:
                if keyword == "table":
                    table.values = _get_words(operands)
                elif keyword == "default":
                    table.default_row = operands
                elif keyword == "(" and ")" in operands:
                    end = operands.index(")")
                    table.rows[tuple(_get_words(operands[:end]))] = operands[end + 1 :]
            tables.append(table)
    return nodes, tables


def _parse_bif_variable(name: str, statements: list[Tokens]) -> NodeDeclaration:
    states, properties = [], []
    for keyword, *operands in statements:
        if keyword == "property":
            properties.append(" ".join(map(_unquote, operands)))
        elif keyword == "type" and operands[:1] != ["discrete"]:
            raise _create_unsupported_node_error(name, "".join(operands[:1]))
        elif keyword == "type" and "{" in operands:
            states = _get_words(operands[operands.index("{") + 1 : -1])
    return NodeDeclaration(name, states, _find_label(properties))


def _find_label(properties: list[str]) -> str:
    matches = (re.fullmatch(r"label\s*=\s*(.+)", text.strip()) for text in properties)
    return next((match[1] for match in matches if match), "")


def _parse_xml(text: str) -> Element:
    """Return the root, with lower-case tags and collapsed whitespace."""
    try:
        root: Element = fromstring(text.lstrip())
    except DefusedXmlException:
        raise UserError("The file declares XML entities, which are not read.") from None
    except (ParseError, ValueError) as error:
        raise UserError("The file is not well-formed XML: {reason}.", reason=str(error)) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
        element.text = " ".join((element.text or "").split())
    return root


def _get_texts(element: Element, *tags: str) -> list[str]:
    return [child.text or "" for child in element if child.tag in tags]


def read_xmlbif(text: str) -> Declarations:
    """Parse XMLBIF 0.3."""
    root, nodes = _parse_xml(text), []
    for variable in root.iter("variable"):
        name, kind = variable.findtext("name", ""), variable.get("TYPE", "nature")
        if kind not in ("nature", "chance"):
            raise _create_unsupported_node_error(name, kind)
        label = _find_label(_get_texts(variable, "property"))
        nodes.append(NodeDeclaration(name, _get_texts(variable, "outcome"), label))
    tables = [
        TableDeclaration(
            node.findtext("for", ""), _get_texts(node, "given"), node.findtext("table", "").split()
        )
        for node in root.iter("definition")
    ]
    return nodes, tables


def read_xdsl(text: str) -> Declarations:
    """Parse GeNIe's XDSL, whose labels are in its layout extension."""
    root, nodes, tables = _parse_xml(text), [], []
    label_by_id = {node.get("id"): node.findtext("name", "") for node in root.iter("node")}
    for node in root.iterfind("nodes/*"):
        name, states = node.get("id", ""), [state.get("id", "") for state in node.findall("state")]
        values = node.findtext("probabilities", "").split()
        if node.tag == "deterministic":
            results = node.findtext("resultingstates", "").split()
            values = [str(int(state == result)) for result in results for state in states]
        elif node.tag != "cpt":
            raise _create_unsupported_node_error(name, node.tag)
        nodes.append(NodeDeclaration(name, states, label_by_id.get(name, "")))
        tables.append(TableDeclaration(name, node.findtext("parents", "").split(), values))
    return nodes, tables
