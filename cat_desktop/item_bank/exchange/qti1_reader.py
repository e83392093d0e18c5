"""Parser for IMS QTI 1.2, including the question types of Canvas."""

import html
from collections.abc import Iterator
from xml.etree.ElementTree import Element, tostring

from cat_desktop.common.messages import Message, UserError
from cat_desktop.item_bank.exchange.external_item import (
    ConversionNote,
    ExternalAnswer,
    ExternalItem,
    ExternalPart,
    add_placeholder,
    create_unsupported_kind_error,
    create_unsupported_rules_error,
    get_gap_marker,
    parse_decimal,
)
from cat_desktop.item_bank.exchange.html_conversion import FileResolver, RichTextConverter
from cat_desktop.item_bank.exchange.moodle_calculated import (
    assign_parameter_names,
    build_parameter_table,
)
from cat_desktop.item_bank.exchange.qti1_response_processing import ResponseConditions
from cat_desktop.item_bank.item_template import MAX_PART_SCORE
from cat_desktop.item_bank.text_matching import escape_wildcards

_RESPONSE_TAGS = ("response_lid", "response_str", "response_num", "response_xy", "response_grp")
_UNSUPPORTED_TYPES = ("essay_question", "file_upload_question", "cc.essay.v0p1")
_NAMED_GAP_TYPES = ("fill_in_multiple_blanks_question", "multiple_dropdowns_question")
_ANSWER_COLUMN = "\0answer"


def parse_qti1_items(
    root: Element, resolve_file: FileResolver
) -> Iterator[ExternalItem | ConversionNote]:
    """Yield each item under `root`, or a `ConversionNote` for one that cannot be converted."""
    category = next(
        (_get_metadata(bank).get("bank_title", "") for bank in root.iter("objectbank")), ""
    )
    for node in root.iter("item"):
        name = node.get("title") or node.get("ident", "")
        try:
            external_item = _ItemParser(node, resolve_file).parse_item(name)
        except UserError as error:
            yield ConversionNote(name, error.message)
        else:
            external_item.category = category.replace("/", "//")
            yield external_item
    for reference in root.iter("sourcebank_ref"):
        yield ConversionNote(
            (reference.text or "").strip(),
            Message("It draws from a question bank. Export that bank too, if it is not here."),
        )


def _get_metadata(node: Element) -> dict[str, str]:
    fields = [*node.findall("qtimetadata/*"), *node.findall("itemmetadata/qtimetadata/*")]
    return {
        field.findtext("fieldlabel", "").strip(): field.findtext("fieldentry", "").strip()
        for field in fields
    }


def _to_html(node: Element, response_ids: list[str] | None = None) -> str:
    """Return the material under `node` as HTML, with a gap marker in each inline response."""
    if node.tag in ("mattext", "matemtext", "mat_formattedtext"):
        text = node.text or ""
        if len(node):
            text = html.escape(text) + "".join(tostring(child, "unicode") for child in node)
        elif "html" not in (node.get("texttype", "") + node.get("type", "")).lower():
            text = html.escape(text, quote=False).replace("\n", "<br>")
        return f"<em>{text}</em>" if node.tag == "matemtext" else text
    if node.tag == "matimage":
        url = node.get("uri") or f"data:;base64,{''.join((node.text or '').split())}"
        return f'<img src="{html.escape(url)}" alt="{html.escape(node.get("label", ""))}">'
    if node.tag in (
        "mataudio",
        "matvideo",
        "matapplet",
        "matapplication",
        "material_ref",
        "matref",
    ):
        raise UserError("It has a {kind} element, which a bank cannot show.", kind=node.tag)
    if node.tag == "matbreak":
        return "<br>"
    if node.tag == "altmaterial" or (
        node.tag in _RESPONSE_TAGS and node.find("render_fib") is None
    ):
        return ""
    content = "".join(_to_html(child, response_ids) for child in node)
    if node.tag in _RESPONSE_TAGS and response_ids:
        return f"{content} {get_gap_marker(response_ids.index(node.get('ident', '')))} "
    return f"<div>{content}</div>" if node.tag in ("flow", "flow_mat") else content


class _ItemParser:
    def __init__(self, item: Element, resolve_file: FileResolver) -> None:
        self._item = item
        self._metadata = _get_metadata(item)
        self._kind = self._metadata.get("question_type") or self._metadata.get("cc_profile", "")
        self._warnings: list[Message] = []
        self._converter = RichTextConverter(self._warnings, resolve_file)

    def parse_item(self, name: str) -> ExternalItem:
        if self._kind in _UNSUPPORTED_TYPES:
            raise create_unsupported_kind_error(self._kind)
        presentation = self._item.find("presentation")
        nodes = [] if presentation is None else presentation.iter()
        responses = [node for node in nodes if node.tag in _RESPONSE_TAGS]
        if presentation is None or not responses:
            raise UserError("It asks for no answer.")
        response_ids = [response.get("ident", "") for response in responses]
        source = _to_html(presentation, response_ids).strip()
        if len(responses) == 1:
            source = source.removesuffix(get_gap_marker(0))
        result = ExternalItem(name, "", [], images=self._converter.images, warnings=self._warnings)
        if (calculated := self._item.find(".//calculated")) is not None:
            source = _convert_calculated(calculated, source, result)
        else:
            conditions = ResponseConditions(self._item, responses, self._warnings)
            result.parts = [self._parse_part(response, conditions) for response in responses]
        if self._kind in _NAMED_GAP_TYPES:
            for index, (response, part) in enumerate(zip(responses, result.parts, strict=True)):
                gap_name = response.findtext("material/mattext", "").strip()
                source, part.text = source.replace(f"[{gap_name}]", get_gap_marker(index)), ""
        elif self._kind == "matching_question" and len(responses) > 1:
            result.parts = [_merge_into_matching(result.parts)]
        self._scale_scores(result.parts)
        result.text = self._converter.convert_text(source, "html")
        result.solution = self._convert_feedback("general_fb") or "\n\n".join(
            self._converter.convert_feedback(_to_html(node)) for node in self._item.iter("solution")
        )
        result.hints = [
            self._converter.convert_feedback(_to_html(node))
            for node in self._item.iter("hintmaterial")
        ]
        return result

    def _scale_scores(self, parts: list[ExternalPart]) -> None:
        """Scale to the stated points. Otherwise a large total, such as 100, is a percentage."""
        total = sum(part.max_score for part in parts)
        stated_points = self._metadata.get("points_possible") or self._metadata.get("cc_weighting")
        if stated_points:
            points = float(parse_decimal(stated_points))
        else:
            points = total if total <= MAX_PART_SCORE * len(parts) else len(parts)
        for part in parts:
            part.max_score *= points / total

    def _convert_feedback(self, feedback_id: str) -> str:
        return " ".join(
            self._converter.convert_feedback(_to_html(node))
            for node in self._item.findall("itemfeedback")
            if node.get("ident") == feedback_id
        )

    def _parse_part(self, response: Element, conditions: ResponseConditions) -> ExternalPart:
        response_id = response.get("ident", "")
        if (field := response.find("render_fib")) is not None:
            answers, max_score = conditions.extract_typed_answers(response_id)
            answers = [
                answer._replace(feedback=self._convert_feedback(answer.feedback))
                for answer in answers
            ]
            if response.tag == "response_num" or field.get("fibtype", "String") != "String":
                return ExternalPart("number", answers, max_score=max_score)
            if any(answer.tolerance for answer in answers):
                return ExternalPart("number", answers, max_score=max_score)
            return ExternalPart(
                "text",
                [answer._replace(text=escape_wildcards(answer.text)) for answer in answers],
                max_score=max_score,
                is_case_sensitive=conditions.is_case_sensitive(response_id),
            )
        rendering = next((node for node in response if node.tag.startswith("render_")), response)
        if response.tag != "response_lid" or rendering.tag not in (
            "render_choice",
            "render_extension",
        ):
            raise create_unsupported_kind_error(rendering.tag)
        return self._parse_choices(response, rendering, conditions)

    def _parse_choices(
        self, response: Element, rendering: Element, conditions: ResponseConditions
    ) -> ExternalPart:
        response_id, labels = response.get("ident", ""), list(rendering.iter("response_label"))
        key, max_score = conditions.get_key(response_id)
        if self._kind == "fill_in_multiple_blanks_question":
            # Canvas lists the accepted spellings as choices, and scores only the first.
            texts = [escape_wildcards("".join(label.itertext()).strip()) for label in labels]
            answers = [ExternalAnswer(text, 1) for text in texts]
            return ExternalPart("text", answers, max_score=max_score)
        text_by_id = {
            label.get("ident", ""): self._converter.convert_choice(
                _to_html(label) or html.escape(label.text or "")
            )
            for label in labels
        }
        prompt = "".join(map(_to_html, response.findall("material")))
        part = ExternalPart("choice", [], self._converter.convert_text(prompt, "html"), max_score)
        part.shuffle = rendering.get("shuffle", "").lower() == "yes" and not any(
            label.get("rshuffle", "").lower() == "no" for label in labels
        )
        part.has_partial_credit = (
            conditions.is_additive or self._kind == "multiple_answers_question"
        )
        cardinality = response.get("rcardinality", "").lower()
        if cardinality == "ordered":
            part.kind = "order"
            if sorted(key) != sorted(text_by_id):
                raise create_unsupported_rules_error()
            part.answers = [ExternalAnswer(text_by_id[label_id], 1) for label_id in key]
            return part
        part.kind = "multiple" if cardinality == "multiple" else "choice"
        for label_id, text in text_by_id.items():
            credit = (
                float(label_id in key)
                if part.kind == "multiple"
                else conditions.compute_gain(response_id, [label_id]) / max_score
            )
            feedback = self._convert_feedback(conditions.get_feedback_id(response_id, label_id))
            part.answers.append(ExternalAnswer(text, credit, feedback))
        return part


def _merge_into_matching(parts: list[ExternalPart]) -> ExternalPart:
    """Return the matching part for choice `parts`, which share their choices."""
    pairs = [
        max(part.answers, key=lambda answer: answer.credit)._replace(prompt=part.text)
        for part in parts
    ]
    used_texts = {pair.text for pair in pairs}
    spare_answers = [answer for answer in parts[0].answers if answer.text not in used_texts]
    return ExternalPart("match", pairs + spare_answers)


def _convert_calculated(calculated: Element, source: str, result: ExternalItem) -> str:
    """Set the parameters and part of `result` from Canvas's table of values and answers."""
    rows = [
        {_ANSWER_COLUMN: row.findtext("answer", "")}
        | {node.get("name", ""): node.text or "" for node in row.findall("var")}
        for row in calculated.iter("var_set")
    ]
    if not rows:
        raise UserError("It has no generated answers.")
    names = assign_parameter_names(rows[0])
    result.parameters = build_parameter_table(
        {name: [row.get(variable, "") for row in rows] for variable, name in names.items()}
    )
    for variable, name in names.items():
        source = source.replace(f"[{variable}]", add_placeholder(result.placeholders, name))
    tolerance = (calculated.findtext("answer_tolerance") or "").strip() or "0"
    answer = ExternalAnswer(
        names[_ANSWER_COLUMN],
        1,
        tolerance=abs(parse_decimal(tolerance.removesuffix("%"))),
        is_relative=tolerance.endswith("%"),
    )
    result.parts = [ExternalPart("formula", [answer])]
    return source
