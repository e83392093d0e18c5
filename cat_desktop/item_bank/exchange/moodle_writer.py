"""Export of a bank as Moodle XML."""

import base64
import html
import re
from collections.abc import Callable
from decimal import Decimal
from itertools import zip_longest
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.expressions.key_formatting import format_key_text
from cat_desktop.expressions.template_expression import TemplateExpression
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.exchange.external_item import ConversionNote
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_instance import AnswerKey, ItemInstance, PartKeys
from cat_desktop.item_bank.item_presentation import (
    ArrangementInputSpec,
    ChoiceInputSpec,
    Diagram,
    GraphInputSpec,
    ImageFigure,
    MathInputSpec,
    PartPresentation,
    Plot,
)
from cat_desktop.item_bank.item_template import ItemTemplate, compute_credit_steps
from cat_desktop.item_bank.scoring import get_part_label
from cat_desktop.item_bank.serialization import compute_image_name
from cat_desktop.item_bank.text_matching import escape_wildcards
from cat_desktop.item_bank.typesetting import (
    escape_item_text,
    split_paragraphs,
    split_segments,
    to_plain_text,
)

MAX_VARIANT_COUNT = 5
# Moodle rejects a question whose answers have any other percentage.
_ALLOWED_PERCENTAGES = (
    0, 5, 10, 100 / 9, 12.5, 100 / 7, 100 / 6, 20, 25, 30, 100 / 3, 40, 50, 60, 200 / 3, 70, 75, 80,
    250 / 3, 90, 100,
)  # fmt: skip
_INVALID_XML_PATTERN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class ExportResult(NamedTuple):
    """The XML document, the number of Moodle questions in it, and the conversion notes."""

    content: bytes
    question_count: int
    skipped: list[ConversionNote]
    warnings: list[ConversionNote]


def export_moodle_xml(
    bank: Bank,
    render_plot_png: Callable[[Plot | Diagram], bytes],
    progress: Progress = ignore_progress,
) -> ExportResult:
    """Convert `bank` to Moodle XML, using `render_plot_png` for its plots.

    Each part becomes one Moodle question. A parameterized part becomes several variants in a
    category of their own.
    """
    quiz = Element("quiz")
    skipped, warnings, question_count, current_category = [], [], 0, ""
    for item_index, item in enumerate(bank.items):
        progress(item_index / len(bank.items))
        writer = _ItemWriter(item, render_plot_png)
        try:
            categories = writer.build_questions(bank)
        except UserError as error:
            skipped.append(ConversionNote(item.id, error.message))
            continue
        for category, question_nodes in categories:
            if category != current_category:
                _add_text_element(
                    SubElement(quiz, "question", type="category"),
                    "category",
                    current_category := category,
                )
            quiz.extend(question_nodes)
            question_count += len(question_nodes)
        skipped += writer.skipped
        warnings += [ConversionNote(item.id, message) for message in dict.fromkeys(writer.warnings)]
    indent(quiz)
    return ExportResult(
        tostring(quiz, "utf-8", xml_declaration=True), question_count, skipped, warnings
    )


def _add_text_element(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    node = SubElement(parent, tag, attributes)
    SubElement(node, "text").text = _INVALID_XML_PATTERN.sub(" ", text)
    return node


def _to_html(text: str) -> str:
    def format_segment(content: str, is_math: bool, is_display: bool) -> str:
        content = html.escape(content, quote=False)
        return rf"\[{content}\]" if is_display else rf"\({content}\)" if is_math else content

    return "".join(
        f"<p>{''.join(format_segment(*segment) for segment in paragraph)}</p>"
        for paragraph in split_paragraphs(text)
    )


def _add_answer(
    question_node: Element, text: str, credit: float, feedback: str, text_format: str
) -> Element:
    percent = min(_ALLOWED_PERCENTAGES, key=lambda allowed: abs(allowed - 100 * abs(credit)))
    fraction = f"{-percent if credit < 0 else percent:.7g}"
    node = _add_text_element(question_node, "answer", text, fraction=fraction, format=text_format)
    _add_text_element(node, "feedback", _to_html(escape_item_text(feedback)), format="html")
    return node


class _ItemWriter:
    def __init__(
        self, item: ItemTemplate, render_plot_png: Callable[[Plot | Diagram], bytes]
    ) -> None:
        self._item = item
        self._render_plot_png = render_plot_png
        self.skipped: list[ConversionNote] = []
        self.warnings: list[Message] = []

    def build_questions(self, bank: Bank) -> list[tuple[str, list[Element]]]:
        item = self._item
        variant_by_values: dict[str, ItemInstance] = {}
        for seed in range(3 * MAX_VARIANT_COUNT):
            instance = generate_item(bank, item.id, seed)
            variant_by_values.setdefault(str(instance.parameter_values), instance)
            if len(variant_by_values) == MAX_VARIANT_COUNT or not instance.parameter_values:
                break
        variants = list(variant_by_values.values())
        if len(item.parts) > 1:
            self.warnings.append(Message("Each of its parts is a question of its own."))
        root_category = f"$course$/top/{bank.title.replace('/', '//')}"
        categories = []
        for index, part in enumerate(variants[0].presentation.parts):
            name = item.title or item.id
            name += f" ({get_part_label(index)})" if len(item.parts) > 1 else ""
            if isinstance(part.input_spec, GraphInputSpec):
                self.skipped.append(
                    ConversionNote(name, Message("Moodle has no answers drawn on axes."))
                )
            elif len(variants) == 1:
                categories.append((root_category, [self._build_question(name, variants[0], index)]))
            else:
                numbered_variants = enumerate(variants, 1)
                question_nodes = [
                    self._build_question(f"{name} #{number}", instance, index)
                    for number, instance in numbered_variants
                ]
                categories.append((f"{root_category}/{name.replace('/', '//')}", question_nodes))
        return categories

    def _build_question(self, name: str, instance: ItemInstance, part_index: int) -> Element:
        part, keys = instance.presentation.parts[part_index], instance.keys[part_index]
        node = Element("question")
        _add_text_element(node, "name", name)
        stem = SubElement(node, "questiontext", format="html")
        text = SubElement(stem, "text")
        _add_text_element(node, "generalfeedback", _to_html(instance.solution), format="html")
        SubElement(node, "defaultgrade").text = f"{part.max_score:g}"
        if instance.hint:
            _add_text_element(node, "hint", _to_html(instance.hint), format="html")
        instructions = ""
        if isinstance(part.input_spec, ChoiceInputSpec):
            self._add_choices(
                node, part, part.input_spec, keys, self._item.parts[part_index].shuffle
            )
        elif isinstance(part.input_spec, ArrangementInputSpec):
            self._add_arrangement(node, part.input_spec, keys.correct[0].choice_indices)
        elif isinstance(part.input_spec, MathInputSpec) and _is_numeric(part.input_spec, keys):
            instructions = self._add_numeric_answers(node, part, part.input_spec, keys)
        else:
            self._add_short_answers(node, part, keys)
        # A part often depends on the text of the parts before it.
        earlier_texts = [
            earlier_part.text for earlier_part in instance.presentation.parts[:part_index]
        ]
        if any(earlier_texts):
            earlier_texts = [
                "Earlier parts, which you need not answer here:",
                *earlier_texts,
                "Your question:",
            ]
        part_texts = [
            *earlier_texts,
            part.text,
            instructions,
            getattr(part.input_spec, "prefix", ""),
        ]
        body = (
            _to_html(instance.presentation.text)
            + self._add_figures(stem, instance)
            + _to_html("\n\n".join(part_texts))
        )
        text.text = _INVALID_XML_PATTERN.sub(" ", body)
        tags = SubElement(node, "tags")
        for skill in self._item.skills:
            _add_text_element(tags, "tag", skill)
        return node

    def _add_figures(self, stem: Element, instance: ItemInstance) -> str:
        markup = ""
        for number, figure in enumerate(instance.presentation.figures, 1):
            content = (
                figure.content if isinstance(figure, ImageFigure) else self._render_plot_png(figure)
            )
            name = f"{number}-{compute_image_name(content).rpartition('/')[2]}"
            file = SubElement(stem, "file", name=name, path="/", encoding="base64")
            file.text = base64.b64encode(content).decode()
            description = html.escape(figure.description)
            markup += f'<p><img src="@@PLUGINFILE@@/{name}" alt="{description}"></p>'
        return markup

    def _add_choices(
        self,
        node: Element,
        part: PartPresentation,
        input_spec: ChoiceInputSpec,
        keys: PartKeys,
        shuffle: bool,
    ) -> None:
        node.set("type", "multichoice")
        SubElement(node, "single").text = str(not input_spec.allows_multiple).lower()
        SubElement(node, "shuffleanswers").text = str(shuffle).lower()
        correct_indices = {index for key in keys.correct for index in key.choice_indices}
        if input_spec.allows_multiple and len(correct_indices) > 10:
            raise UserError("Moodle cannot share the marks among more than ten right choices.")
        if input_spec.allows_multiple:
            self.warnings.append(
                Message("Moodle gives credit for ticking only some right choices.")
            )
        distractor_by_index = {key.choice_indices[0]: key for key in keys.distractors}
        for index, choice in enumerate(input_spec.choices):
            key = distractor_by_index.get(index, AnswerKey())
            if index in correct_indices:
                credit = 1 / len(correct_indices) if input_spec.allows_multiple else 1
            else:
                credit = -1 if input_spec.allows_multiple else key.score / part.max_score
            _add_answer(node, _to_html(choice), credit, key.misconception, "html")

    def _add_arrangement(
        self, node: Element, input_spec: ArrangementInputSpec, key_indices: tuple[int, ...]
    ) -> None:
        texts = [input_spec.choices[index] for index in key_indices]
        if input_spec.kind == "order":
            node.set("type", "ordering")
            SubElement(node, "selecttype").text = "ALL"
            SubElement(node, "selectcount").text = str(len(texts))
            SubElement(node, "gradingtype").text = "ALL_OR_NOTHING"
            if len(compute_credit_steps("order", len(texts), 1)) > 2:
                self.warnings.append(Message("Moodle gives no credit for a partly right order."))
            for rank, text in enumerate(texts, 1):
                _add_text_element(node, "answer", _to_html(text), fraction=str(rank), format="html")
            return
        node.set("type", "matching")
        SubElement(node, "shuffleanswers").text = "true"
        spare_texts = [text for text in input_spec.choices if text not in texts]
        for prompt, text in zip_longest(input_spec.prompts, texts + spare_texts, fillvalue=""):
            pair = _add_text_element(node, "subquestion", _to_html(prompt), format="html")
            _add_text_element(pair, "answer", to_plain_text(text))
            if any(segment.is_math for segment in split_segments(text)):
                self.warnings.append(Message("Moodle lists the maths to match as plain text."))

    def _add_numeric_answers(
        self, node: Element, part: PartPresentation, input_spec: MathInputSpec, keys: PartKeys
    ) -> str:
        """Add the answers, and return input instructions, since Moodle accepts only decimals."""
        node.set("type", "numerical")
        is_rounded = False
        for key in _order_keys(keys):
            value, is_exact = _to_decimal(key.text)
            is_rounded |= not is_exact and key in keys.correct
            credit = 1 if key in keys.correct else key.score / part.max_score
            answer = _add_answer(node, value, credit, key.misconception, "moodle_auto_format")
            tolerance = (
                key.tolerance
                or input_spec.answer_format.tolerance
                or ("0" if is_exact else "0.0005")
            )
            SubElement(answer, "tolerance").text = tolerance
        instructions = (
            [f"Answer in {escape_item_text(input_spec.answer_format.unit)}."]
            if input_spec.answer_format.unit
            else []
        )
        if is_rounded and not keys.correct[0].apply_tolerance(input_spec.answer_format).tolerance:
            self.warnings.append(Message("Moodle asks for it as a decimal, to three places."))
            instructions.append("Type a decimal, to three places.")
        elif "/" in keys.correct[0].text:
            instructions.append("Type a decimal.")
        return " ".join(instructions)

    def _add_short_answers(self, node: Element, part: PartPresentation, keys: PartKeys) -> None:
        node.set("type", "shortanswer")
        SubElement(node, "usecase").text = str(int(keys.is_case_sensitive))
        for key in _order_keys(keys):
            answer_texts = [key.text]
            if isinstance(part.input_spec, MathInputSpec):
                self.warnings.append(
                    Message(
                        "Moodle compares its answer as text, so other ways to write it are wrong."
                    )
                )
                formatted = format_key_text(key.text, part.input_spec.answer_format)
                compact = re.sub(r"(?<!\d) | (?!\d)", "", formatted)
                answer_texts = [
                    escape_wildcards(text) for text in dict.fromkeys([formatted, compact])
                ]
            credit = 1 if key in keys.correct else key.score / part.max_score
            for answer_text in answer_texts:
                _add_answer(node, answer_text, credit, key.misconception, "moodle_auto_format")


def _order_keys(keys: PartKeys) -> list[AnswerKey]:
    """Return the keys in the order in which Moodle's first match gives the bank's score."""
    priority_keys = [key for key in keys.distractors if key.has_priority]
    other_keys = [key for key in keys.distractors if not key.has_priority]
    return [*priority_keys, *keys.correct, *sorted(other_keys, key=lambda key: -key.score)]


def _is_numeric(input_spec: MathInputSpec, keys: PartKeys) -> bool:
    is_plain_number = input_spec.answer_format.kind == "number" and set(
        input_spec.answer_format.forms
    ) <= {"decimal"}
    return is_plain_number and not any(
        TemplateExpression(key.text).variables for key in keys.distractors
    )


def _to_decimal(key: str) -> tuple[str, bool]:
    """Return `key` as decimal text, and whether that text is exact."""
    formula = TemplateExpression(key, "number").substitute({}, use_decimals=True)
    if re.fullmatch(r"-?[\d.]+", formula.to_text()):
        return formula.to_text(), True
    return format(Decimal(f"{formula.evaluate_float():.12g}"), "f"), False
