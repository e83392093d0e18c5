"""Parser for the inputs that Moodle embeds in a question's text."""

import html
import re

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.exchange.external_item import (
    ExternalAnswer,
    ExternalPart,
    create_unsupported_kind_error,
    get_gap_marker,
    parse_decimal,
)
from cat_desktop.item_bank.exchange.html_conversion import RichTextConverter

_GAP_PATTERN = re.compile(r"\{(\d{0,9}):([A-Z_]+):((?:\\.|[^\\}])+)\}", re.DOTALL)
_ALTERNATIVE_PATTERN = re.compile(
    r"(?:(=)|%(-?\d+(?:[.,]\d*)?)%)?(.*?)(?:(?<![\\&])(?<!&amp;)#(.*))?", re.DOTALL
)
_ABBREVIATION_BY_TYPE = {
    "NUMERICAL": "NM",
    "SHORTANSWER": "SA",
    "MULTICHOICE": "MC",
    "MULTIRESPONSE": "MR",
}


def extract_cloze_parts(
    source: str, converter: RichTextConverter
) -> tuple[str, list[ExternalPart]]:
    """Return `source` with a gap marker for each `{weight:TYPE:answers}`, and their parts."""
    parts: list[ExternalPart] = []

    def replace_gap(match: re.Match[str]) -> str:
        parts.append(_parse_gap(match[2], match[3], converter))
        parts[-1].max_score = int(match[1] or 1)
        return get_gap_marker(len(parts) - 1)

    text = _GAP_PATTERN.sub(replace_gap, source)
    if not parts:
        raise UserError("It asks for no answer.")
    return text, parts


def _parse_gap(type_name: str, source: str, converter: RichTextConverter) -> ExternalPart:
    name, _, options = type_name.partition("_")
    code = _ABBREVIATION_BY_TYPE.get(name, name) + options
    answers = [
        _parse_alternative(text, converter) for text in re.split(r"(?<!\\)~", source) if text
    ]
    if code == "NM":
        return ExternalPart("number", [parse_value_and_tolerance(answer) for answer in answers])
    if code in ("SA", "SAC", "MW", "MWC"):
        answers = [answer._replace(text=html.unescape(answer.text).strip()) for answer in answers]
        return ExternalPart("text", answers, is_case_sensitive=code.endswith("C"))
    if not re.fullmatch("MC[VH]?S?|MRH?S?", code):
        raise create_unsupported_kind_error(type_name)
    choices = [answer._replace(text=converter.convert_choice(answer.text)) for answer in answers]
    return ExternalPart(
        "multiple" if code.startswith("MR") else "choice", choices, shuffle=code.endswith("S")
    )


def _parse_alternative(source: str, converter: RichTextConverter) -> ExternalAnswer:
    match = _ALTERNATIVE_PATTERN.fullmatch(source)
    assert match
    text, feedback = (re.sub(r"\\([}#~])", r"\1", group or "") for group in match.group(3, 4))
    credit = 1 if match[1] else float(parse_decimal(match[2] or "0")) / 100
    return ExternalAnswer(text, credit, converter.convert_feedback(feedback))


def parse_value_and_tolerance(answer: ExternalAnswer) -> ExternalAnswer:
    """Split the text of `answer`, which is `value` or `value:tolerance`."""
    value, _, tolerance = answer.text.partition(":")
    return answer._replace(text=value.strip(), tolerance=abs(parse_decimal(tolerance or "0")))
