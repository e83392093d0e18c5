"""Parser for IMS QTI 2 and 3 items."""

import re
from xml.etree.ElementTree import Element

from cat_desktop.common.messages import Message, UserError
from cat_desktop.item_bank.exchange.external_item import (
    ConversionNote,
    ExternalAnswer,
    ExternalItem,
    ExternalPart,
    create_unsupported_kind_error,
    create_unsupported_rules_error,
    get_gap_marker,
)
from cat_desktop.item_bank.exchange.html_conversion import FileResolver, RichTextConverter
from cat_desktop.item_bank.exchange.qti_response_processing import (
    ResponseRules,
    get_outcome_default,
)
from cat_desktop.item_bank.text_matching import escape_wildcards

_CHOICE_TAG_BY_INTERACTION = {
    "choiceInteraction": "simpleChoice",
    "inlineChoiceInteraction": "inlineChoice",
}
_FEEDBACK_TAGS = ("feedbackInline", "feedbackBlock")
_INLINE_INTERACTIONS = ("inlineChoiceInteraction", "textEntryInteraction")


def parse_qti_item(item: Element, resolve_file: FileResolver) -> ExternalItem | ConversionNote:
    """Convert the root element `item`, or return a note on why that is impossible."""
    _rename_to_version_2(item)
    name = item.get("title") or item.get("identifier", "")
    try:
        return _parse_item(name, item, RichTextConverter([], resolve_file))
    except UserError as error:
        return ConversionNote(name, error.message)


def _rename_to_version_2(item: Element) -> None:
    """Rename QTI 3's `qti-item-body` and `max-choices` to `itemBody` and `maxChoices`."""

    def to_camel_case(name: str) -> str:
        return re.sub(r"-(\w)", lambda match: match[1].upper(), name)

    for node in item.iter():
        if node.tag.startswith("qti-"):
            node.tag = to_camel_case(node.tag.removeprefix("qti-"))
            node.attrib = {to_camel_case(name): value for name, value in node.items()}


def _parse_item(name: str, item: Element, converter: RichTextConverter) -> ExternalItem:
    if item.find("templateDeclaration") is not None:
        raise UserError("It draws its own numbers (a QTI template), which cannot be converted.")
    if item.get("adaptive") in ("true", "1"):
        raise UserError("It changes while it is answered, which cannot be converted.")
    body = item.find("itemBody")
    if item.find(".//include") is not None or item.find("assessmentStimulusRef") is not None:
        raise UserError("Part of its text is in another file.")
    interactions = [] if body is None else list(filter(_is_answer_interaction, body.iter()))
    if body is None or not interactions:
        raise UserError("It asks for no answer.")
    warnings = converter.warnings
    if item.find("modalFeedback") is not None or body.find(".//feedbackBlock") is not None:
        warnings.append(Message("Its general feedback was left out."))
    if item.find("stylesheet") is not None:
        warnings.append(Message("Its style sheet was not applied."))
    _remove_hidden_content(body)
    parts = [_parse_part(interaction, item, converter) for interaction in interactions]
    if len(parts) == 1:
        parts[0].max_score = get_outcome_default(item, "MAXSCORE") or parts[0].max_score
    else:
        warnings.append(Message("Each of its parts scores on its own."))
    for index, interaction in enumerate(interactions):
        interaction[:] = []
        interaction.text = get_gap_marker(index) if interaction.tag in _INLINE_INTERACTIONS else ""
    text = converter.convert_element(body)
    if len(parts) == 1:
        text, parts[0].text = f"{text}\n\n{parts[0].text}".strip(), ""
    return ExternalItem(name, text, parts, images=converter.images, warnings=warnings)


def _is_answer_interaction(node: Element) -> bool:
    """Exclude `endAttemptInteraction`, which is only a button, such as a hint request."""
    return node.tag.endswith("Interaction") and node.tag != "endAttemptInteraction"


def _remove_hidden_content(body: Element) -> None:
    """Empty the inline feedback and scorer rubrics in `body`, which would reveal the answer."""
    for node in list(body.iter()):
        is_scorer_rubric = node.tag == "rubricBlock" and "candidate" not in node.get("view", "")
        if node.tag in _FEEDBACK_TAGS or is_scorer_rubric:
            node.set("feedback-text", "".join(node.itertext()))
            node[:], node.text = [], ""


def _parse_part(interaction: Element, item: Element, converter: RichTextConverter) -> ExternalPart:
    rules = ResponseRules(item, interaction.get("responseIdentifier", ""), converter.warnings)
    if interaction.tag in _CHOICE_TAG_BY_INTERACTION:
        part = _parse_choices(interaction, rules, converter)
    elif interaction.tag in ("orderInteraction", "matchInteraction"):
        part = _parse_arrangement(interaction, rules, converter)
    elif interaction.tag == "textEntryInteraction":
        answers, max_score = rules.extract_answers()
        part = ExternalPart("number", answers, max_score=max_score)
        if not rules.is_numeric:
            part.kind, part.is_case_sensitive = "text", rules.is_case_sensitive
            part.answers = [
                answer._replace(text=escape_wildcards(answer.text)) for answer in answers
            ]
    else:
        raise create_unsupported_kind_error(interaction.tag)
    part.has_partial_credit = rules.has_partial_credit
    prompt = interaction.find("prompt")
    part.text = "" if prompt is None else converter.convert_element(prompt)
    return part


def _parse_choices(
    interaction: Element, rules: ResponseRules, converter: RichTextConverter
) -> ExternalPart:
    allows_multiple = rules.has_multiple_cardinality and interaction.get("maxChoices") != "1"
    answers, max_score = (
        rules.extract_required_choices() if allows_multiple else rules.extract_answers()
    )
    credit_by_id = {answer.text: answer.credit for answer in answers}
    choices = [
        ExternalAnswer(
            converter.convert_choice(choice),
            credit_by_id.get(choice.get("identifier", ""), 0),
            " ".join(
                converter.convert_feedback(feedback.get("feedback-text", ""), "plain")
                for feedback in choice.iter("feedbackInline")
            ),
        )
        for choice in interaction.findall(_CHOICE_TAG_BY_INTERACTION[interaction.tag])
    ]
    shuffle = (
        interaction.get("shuffle") in ("true", "1") and interaction.find("*[@fixed='true']") is None
    )
    return ExternalPart(
        "multiple" if allows_multiple else "choice", choices, max_score=max_score, shuffle=shuffle
    )


def _parse_arrangement(
    interaction: Element, rules: ResponseRules, converter: RichTextConverter
) -> ExternalPart:
    """Return the part for an order or match interaction."""
    correct_values, max_score = rules.extract_required_choices()
    key = [answer.text.split() for answer in correct_values]
    text_by_id = {
        choice.get("identifier", ""): converter.convert_choice(choice)
        for choice in interaction.iter()
        if choice.tag in ("simpleChoice", "simpleAssociableChoice")
    }
    if interaction.tag == "orderInteraction":
        if sorted(key) != sorted([choice_id] for choice_id in text_by_id):
            raise create_unsupported_rules_error()
        answers = [ExternalAnswer(text_by_id[choice_id], 1) for (choice_id,) in key]
        return ExternalPart("order", answers, max_score=max_score)
    id_sets = [
        [choice.get("identifier", "") for choice in choices]
        for choices in interaction.findall("simpleMatchSet")
    ]
    if len(id_sets) != 2 or any(len(pair) != 2 or set(pair) - set(text_by_id) for pair in key):
        raise create_unsupported_rules_error()
    # Either set may hold the prompts, provided that each prompt has exactly one answer.
    for prompt_ids, answer_ids, step in ((id_sets[0], id_sets[1], 1), (id_sets[1], id_sets[0], -1)):
        pairs = [pair[::step] for pair in key]
        if sorted(prompt_id for prompt_id, _ in pairs) == sorted(prompt_ids):
            answer_id_by_prompt = {pair[0]: pair[1] for pair in pairs}
            answers = [
                ExternalAnswer(text_by_id[answer_id_by_prompt[name]], 1, prompt=text_by_id[name])
                for name in prompt_ids
            ] + [
                ExternalAnswer(text_by_id[name], 0)
                for name in answer_ids
                if name not in answer_id_by_prompt.values()
            ]
            return ExternalPart("match", answers, max_score=max_score)
    raise UserError("It matches some entries more than once, or not at all.")
