"""Parser for Moodle XML. The defaults are those of Moodle's own importer."""

import html
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, tostring

from cat_desktop.common.messages import Message, UserError
from cat_desktop.item_bank.exchange.external_item import (
    ConversionNote,
    ExternalAnswer,
    ExternalItem,
    ExternalPart,
    build_ordering_part,
    build_true_false_part,
    create_unsupported_kind_error,
    get_gap_marker,
    parse_decimal,
)
from cat_desktop.item_bank.exchange.html_conversion import RichTextConverter
from cat_desktop.item_bank.exchange.markup_parsing import validate_text_length
from cat_desktop.item_bank.exchange.moodle_calculated import CalculatedTemplate
from cat_desktop.item_bank.exchange.moodle_cloze import extract_cloze_parts
from cat_desktop.item_bank.exchange.pictures import decode_base64_image

_NOMINAL_TOLERANCE, _GEOMETRIC_TOLERANCE = "2", "3"


def parse_moodle_xml(quiz: Element) -> Iterator[ExternalItem | ConversionNote]:
    """Yield each item in `quiz`, or a `ConversionNote` for one that cannot be converted."""
    category = ""
    for item_number, node in enumerate(quiz.findall("question"), 1):
        if node.get("type") == "category":
            category = _get_text(node, "category/text")
            continue
        name = html.unescape(_get_text(node, "name/text"))
        try:
            external_item = _QuestionParser(node).parse_item(name)
        except UserError as error:
            yield ConversionNote(name or f"#{item_number}", error.message)
        else:
            external_item.category = category
            yield external_item


def _get_text(node: Element, path: str, default: str = "") -> str:
    return (node.findtext(path) or "").strip() or default


def _get_boolean(node: Element, path: str, default: bool) -> bool:
    return _get_text(node, path, str(default)).lower() not in ("0", "false")


def _get_credit(answer: Element) -> float:
    if fraction := _get_text(answer, "fraction"):  # The syntax of old exports.
        return float(parse_decimal(fraction))
    return float(parse_decimal(answer.get("fraction", "0"))) / 100


class _QuestionParser:
    def __init__(self, question: Element) -> None:
        self._question, self._kind = question, question.get("type", "")
        self._warnings: list[Message] = []
        self._converter = RichTextConverter(self._warnings, self._resolve_file)
        self._template = CalculatedTemplate(question) if "calculated" in self._kind else None
        stem = question.find("questiontext")
        self._default_format = "html" if stem is None else stem.get("format", "moodle_auto_format")

    def parse_item(self, name: str) -> ExternalItem:
        question, converter = self._question, self._converter
        source, text_format = self._get_source(question.find("questiontext"))
        if self._kind in ("cloze", "multianswer"):
            source, parts = extract_cloze_parts(source, converter)
        else:
            if self._kind in ("gapselect", "ddwtos"):
                source, parts = self._extract_missing_words(source)
            else:
                parts = [self._parse_part()]
            for part in parts:
                part.max_score = float(parse_decimal(_get_text(question, "defaultgrade", "1")))
                part.max_score /= len(parts)
        text = converter.convert_text(source, text_format)
        if encoded_image := _get_text(question, "image_base64"):
            converter.images.append((decode_base64_image(encoded_image), ""))
        return ExternalItem(
            name,
            text,
            parts,
            solution=self._convert_feedback(question.find("generalfeedback")),
            hints=list(filter(None, map(self._convert_feedback, question.findall("hint")))),
            tags=[_get_text(tag, "text") for tag in question.findall("tags/tag")],
            images=converter.images,
            warnings=self._warnings,
            parameters=self._template.parameters if self._template else {},
            placeholders=self._template.placeholders if self._template else [],
        )

    def _resolve_file(self, url: str) -> bytes | None:
        for file in self._question.findall("questiontext/file"):
            if url == f"@@PLUGINFILE@@{file.get('path', '/')}{file.get('name')}":
                return decode_base64_image(file.text or "")
        return None

    def _get_source(self, node: Element | None) -> tuple[str, str]:
        """Return the markup in the `text` child of `node`, and its format."""
        text = None if node is None else node.find("text")
        if node is None or text is None:
            return "", "html"
        source, text_format = text.text or "", node.get("format", self._default_format)
        if len(text):  # HTML that was written without CDATA.
            children = (tostring(child, "unicode", method="html") for child in text)
            source, text_format = html.escape(source, quote=False) + "".join(children), "html"
        validate_text_length(source)
        if self._template:
            source = self._template.replace_wildcards(source, node)
        return source, text_format

    def _convert_feedback(self, node: Element | None) -> str:
        return self._converter.convert_feedback(*self._get_source(node))

    def _convert_choice(self, node: Element) -> str:
        return self._converter.convert_choice(*self._get_source(node))

    def _parse_part(self) -> ExternalPart:
        question = self._question
        match self._kind:
            case "multichoice" | "calculatedmulti":
                is_single = _get_boolean(question, "single", True)
                shuffle = _get_boolean(question, "shuffleanswers", False)
                answers = self._parse_answers(are_choices=True)
                return ExternalPart("choice" if is_single else "multiple", answers, shuffle=shuffle)
            case "shortanswer":
                is_case_sensitive = _get_boolean(question, "usecase", False)
                return ExternalPart(
                    "text", self._parse_answers(), is_case_sensitive=is_case_sensitive
                )
            case "truefalse":
                return self._parse_true_false()
            case "numerical":
                return ExternalPart("number", self._parse_answers(), unit=self._parse_unit())
            case "calculated" | "calculatedsimple":
                return ExternalPart("formula", self._parse_answers(), unit=self._parse_unit())
            case "matching" | "match":
                return ExternalPart(
                    "match", list(map(self._parse_pair, question.iter("subquestion")))
                )
            case "ordering":
                return build_ordering_part(
                    [self._convert_choice(answer) for answer in question.findall("answer")],
                    _get_text(question, "selecttype", "RANDOM"),
                    int(parse_decimal(_get_text(question, "selectcount", "6"))),
                    _get_text(question, "gradingtype"),
                    self._warnings,
                )
        raise create_unsupported_kind_error(self._kind)

    def _parse_answers(self, are_choices: bool = False) -> list[ExternalAnswer]:
        answers = []
        for node in self._question.findall("answer"):
            text = _get_text(node, "text", (node.text or "").strip())
            answer = ExternalAnswer(
                self._convert_choice(node) if are_choices else text,
                _get_credit(node),
                self._convert_feedback(node.find("feedback")),
                abs(parse_decimal(_get_text(node, "tolerance", "0"))),
            )
            if self._template and not are_choices and text not in ("", "*"):
                answer = answer._replace(text=self._template.translate_formula(text))
                answer = self._apply_tolerance_type(answer, _get_text(node, "tolerancetype", "1"))
            answers.append(answer)
        # Moodle does not save a blank choice.
        return [answer for answer in answers if answer.text]

    def _apply_tolerance_type(self, answer: ExternalAnswer, tolerance_type: str) -> ExternalAnswer:
        if tolerance_type == _NOMINAL_TOLERANCE or not answer.tolerance:
            return answer
        if tolerance_type == _GEOMETRIC_TOLERANCE:
            self._warnings.append(Message("Its wider tolerance now holds on both sides."))
        return answer._replace(tolerance=(answer.tolerance * 100).normalize(), is_relative=True)

    def _parse_true_false(self) -> ExternalPart:
        answers = self._parse_answers()
        # Old exports have translated texts, with true first.
        correct_values = [
            {"true": True, "false": False}.get(answer.text.lower(), index == 0)
            for index, answer in enumerate(answers)
            if answer.credit > 0
        ]
        if len(correct_values) != 1:
            raise UserError("It does not say whether true or false is right.")
        feedback = "".join(answer.feedback for answer in answers if answer.credit <= 0)
        return build_true_false_part(correct_values[0], feedback)

    def _parse_unit(self) -> str:
        units = self._question.findall("units/unit")
        if len(units) > 1:
            self._warnings.append(Message("Only its main unit is accepted."))
        if units and _get_text(self._question, "unitgradingtype", "0") != "0":
            self._warnings.append(Message("Its unit is shown, and is no longer marked."))
        return next(
            (
                _get_text(unit, "unit_name")
                for unit in units
                if parse_decimal(_get_text(unit, "multiplier", "1")) == 1
            ),
            "",
        )

    def _parse_pair(self, subquestion: Element) -> ExternalAnswer:
        text = self._converter.convert_choice(_get_text(subquestion, "answer/text"), "auto")
        return ExternalAnswer(text, 1, prompt=self._convert_choice(subquestion))

    def _extract_missing_words(self, source: str) -> tuple[str, list[ExternalPart]]:
        """Replace each `[[n]]` in `source` by a choice among the words of word n's group."""
        words = self._question.findall("selectoption") + self._question.findall("dragbox")
        shuffle = _get_boolean(self._question, "shuffleanswers", True)
        parts: list[ExternalPart] = []

        def replace_gap(match: re.Match[str]) -> str:
            if not 0 < int(match[1]) <= len(words):
                raise UserError("Its gap {gap} has no word.", gap=match[0])
            correct_word = words[int(match[1]) - 1]
            choices = [
                ExternalAnswer(self._convert_choice(word), word is correct_word)
                for word in words
                if _get_text(word, "group") == _get_text(correct_word, "group")
            ]
            parts.append(ExternalPart("choice", choices, shuffle=shuffle))
            return get_gap_marker(len(parts) - 1)

        text = re.sub(r"\[\[(\d{1,4})\]\]", replace_gap, source)
        if not parts:
            raise UserError("It asks for no answer.")
        return text, parts
