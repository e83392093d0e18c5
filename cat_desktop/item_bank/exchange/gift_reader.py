"""Parser for Moodle's GIFT text format."""

import re
from collections.abc import Iterator
from itertools import groupby

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.exchange.external_item import (
    ConversionNote,
    ExternalAnswer,
    ExternalItem,
    ExternalPart,
    build_ordering_part,
    build_true_false_part,
    get_gap_marker,
    parse_decimal,
    set_answer_range,
)
from cat_desktop.item_bank.exchange.html_conversion import RichTextConverter
from cat_desktop.item_bank.exchange.moodle_cloze import parse_value_and_tolerance

# Escaped characters are mapped to a private-use block while the structure is parsed.
_ESCAPE_OFFSET = 0x10FF00
_UNESCAPE_TABLE = {_ESCAPE_OFFSET + ord(mark): mark for mark in "~=#{}:\\\n"}
_FORMAT_PATTERN = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_TAG_PATTERN = re.compile(r"\[tag:((?:\\\]|[^\]\n]){1,200})\]")
_ORDERING_HEADER_PATTERN = re.compile(
    r">\s*(\d{1,9})\s*(ALL|EXACT|RANDOM|REL|CONTIGUOUS|CONTIG)?\b([^\n]*)\n"
)
_WEIGHT_PATTERN = re.compile(r"\s*%(-?\d+(?:[.,]\d+)?)%")


def parse_gift(text: str) -> Iterator[ExternalItem | ConversionNote]:
    """Yield each item in `text`, or a `ConversionNote` for one that cannot be converted."""
    category = ""
    for block_number, (block, tags) in enumerate(_split_blocks(text), 1):
        if block.startswith("$CATEGORY:"):
            heading, _, block = block.partition("\n")
            category = heading.removeprefix("$CATEGORY:").strip()
            if not block.strip():
                continue
        title_match = re.match(r"\s*::(.*?)::", block, re.DOTALL)
        name = title_match[1].translate(_UNESCAPE_TABLE).strip() if title_match else ""
        body = block[title_match.end() :] if title_match else block
        try:
            external_item = _parse_item(name, body.strip())
        except UserError as error:
            excerpt = " ".join(body.translate(_UNESCAPE_TABLE).split())[:40]
            yield ConversionNote(name or excerpt or f"#{block_number}", error.message)
        else:
            external_item.category, external_item.tags = category, tags
            yield external_item


def _split_blocks(text: str) -> Iterator[tuple[str, list[str]]]:
    """Yield the text of each item, with the tags from its comments."""
    for is_nonblank, group in groupby(map(str.strip, text.splitlines()), key=bool):
        lines = list(group) if is_nonblank else []
        comments = "\n".join(line for line in lines if line.startswith("//"))
        if block := "\n".join(line for line in lines if not line.startswith("//")):
            # \neq and \notin are unescaped LaTeX commands, not newline escapes.
            escape_pattern = r"\\([~=#{}:\\]|n(?!(?:eq?|ot|otin)\b))"
            block = re.sub(
                escape_pattern,
                lambda match: chr(_ESCAPE_OFFSET + ord(match[1].replace("n", "\n"))),
                block,
            )
            yield block, [tag.replace(r"\]", "]").strip() for tag in _TAG_PATTERN.findall(comments)]


def _parse_item(name: str, body: str) -> ExternalItem:
    if "{" not in body and "}" not in body:
        raise UserError("It has no answers between curly brackets.")
    match = re.fullmatch(r"([^{}]*)\{([^{}]*)\}([^{}]*)", body)
    if not match:
        raise UserError(
            "It needs exactly one pair of curly brackets. Write a backslash before any others, "
            "and leave a blank line between questions but none inside one."
        )
    prefix, answers, suffix = match.groups()
    format_match = _FORMAT_PATTERN.match(prefix)
    text_format = format_match[1] if format_match else "moodle"
    converter = RichTextConverter([])
    stem = prefix + (get_gap_marker(0) + suffix if suffix.strip() else "")
    text = converter.convert_text(*_get_source(stem, text_format))
    answers, _, solution = answers.partition("####")
    return ExternalItem(
        name,
        text,
        [_parse_part(answers.strip(), text_format, converter)],
        converter.convert_feedback(*_get_source(solution, text_format)),
        images=converter.images,
        warnings=converter.warnings,
    )


def _get_source(source: str, text_format: str) -> tuple[str, str]:
    """Return the unescaped markup of `source` and its format, which defaults to `text_format`."""
    if format_match := _FORMAT_PATTERN.match(source):
        text_format, source = format_match[1], source[format_match.end() :]
    return source.translate(_UNESCAPE_TABLE).strip(), text_format


def _parse_part(answers: str, text_format: str, converter: RichTextConverter) -> ExternalPart:
    def convert_choice(source: str) -> str:
        return converter.convert_choice(*_get_source(source, text_format))

    if not answers:
        raise UserError("Essay questions cannot be marked by a computer.")
    if answers.startswith("#"):
        # What follows a tilde is the feedback for any other number.
        numbers = _parse_answers(answers[1:].partition("~")[0], text_format, converter)
        return ExternalPart("number", [_parse_numeric_answer(answer) for answer in numbers])
    if header := _ORDERING_HEADER_PATTERN.match(answers):
        return build_ordering_part(
            [convert_choice(line) for line in answers[header.end() :].splitlines()],
            header[2] or "",
            int(header[1]),
            "ALL_OR_NOTHING" if "ALL_OR_NOTHING" in header[0] else "",
            converter.warnings,
        )
    if (truth := answers.partition("#")[0].strip().upper()) in ("T", "TRUE", "F", "FALSE"):
        feedback = _get_source(answers.partition("#")[2].partition("#")[0], text_format)
        return build_true_false_part(truth.startswith("T"), converter.convert_feedback(*feedback))
    parsed_answers = _parse_answers(answers, text_format, converter)
    if "~" in answers:
        choices = [answer._replace(text=convert_choice(answer.text)) for answer in parsed_answers]
        is_single_choice = any(answer.credit >= 1 for answer in parsed_answers)
        return ExternalPart("choice" if is_single_choice else "multiple", choices)
    if "->" in answers and "=" in answers:
        pairs = [answer.text.partition("->") for answer in parsed_answers]
        if not all(arrow for _, arrow, _ in pairs):
            raise UserError("One of its pairs has no arrow, ->.")
        return ExternalPart(
            "match",
            [
                ExternalAnswer(convert_choice(text), 1, prompt=convert_choice(prompt))
                for prompt, _, text in pairs
            ],
        )
    return ExternalPart(
        "text",
        [answer._replace(text=answer.text.translate(_UNESCAPE_TABLE)) for answer in parsed_answers],
    )


def _parse_answers(
    answers: str, text_format: str, converter: RichTextConverter
) -> list[ExternalAnswer]:
    if _has_unescaped_equals_sign(answers.strip()):
        raise UserError("An = or ~ seems to be inside an answer. Write a backslash before it.")
    parsed_answers = []
    for marker, body in re.findall(r"([=~]?)([^=~]*)", answers.strip()):
        if not marker and not body.strip():
            continue
        credit = 0.0 if marker == "~" else 1.0
        if weight := _WEIGHT_PATTERN.match(body):
            credit, body = float(parse_decimal(weight[1])) / 100, body[weight.end() :]
        text, _, feedback = body.partition("#")
        feedback = converter.convert_feedback(*_get_source(feedback, text_format))
        parsed_answers.append(ExternalAnswer(text.strip(), credit, feedback))
    return parsed_answers


def _has_unescaped_equals_sign(answers: str) -> bool:
    """Detect input such as `{=x = 3 ~x = 4}`: valid GIFT for four choices, but never intended."""
    marker_indices = [match.start() for match in re.finditer("[=~]", answers)]
    if not marker_indices or marker_indices[0] > 0:
        return bool(marker_indices)
    follows_space = {index: answers[index - 1].isspace() for index in marker_indices[1:]}
    is_unspaced = "~" in answers and not any(follows_space.values())
    return any(
        not (follows_space[index] or is_unspaced)
        or (answers[index + 1 : index + 2].isspace() and not answers[1].isspace())
        for index in marker_indices[1:]
        if answers[index] == "="
    )


def _parse_numeric_answer(answer: ExternalAnswer) -> ExternalAnswer:
    if ".." in answer.text:
        return set_answer_range(answer, *map(parse_decimal, answer.text.split("..", 1)))
    return parse_value_and_tolerance(answer)
