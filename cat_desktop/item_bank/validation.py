"""Validation of banks and item templates, by generating and scoring sample instances."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations, islice
from random import Random

from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.expressions.answer_format import AnswerFormat, AnswerKind, DecimalSeparator
from cat_desktop.expressions.comparison import compare_answer
from cat_desktop.expressions.key_formatting import get_key_variables
from cat_desktop.item_bank.bank import MANIFEST_FILE, Bank, ValidationIssue
from cat_desktop.item_bank.item_generator import ItemGenerator
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_presentation import GraphInputSpec, Plot
from cat_desktop.item_bank.item_template import MATH_KINDS, ItemTemplate, PartTemplate
from cat_desktop.item_bank.key_checks import (
    find_misread_key,
    find_rewarded_copy,
    find_unknown_function,
)
from cat_desktop.item_bank.parameter_enumeration import (
    iterate_parameter_samples,
    try_sample_item_parameters,
)
from cat_desktop.item_bank.scoring import score_part
from cat_desktop.item_bank.template_parameters import (
    MAX_SAMPLING_ATTEMPTS,
    TemplateParameters,
    UndefinedValueError,
    append_parameters,
    create_uniform_sampler,
    format_parameters,
    sample_parameters,
)
from cat_desktop.item_bank.text_substitution import substitute_placeholders
from cat_desktop.item_bank.typesetting import (
    has_unpaired_dollar,
    split_segments,
    to_plain_text,
    typeset_formula,
)

INSTANCE_SAMPLE_COUNT = 24
"""Number of samples that are generated in full and scored against their own keys."""
CHOICE_SAMPLE_COUNT = 200
FORMULA_SAMPLE_COUNT = 1500
"""Number of samples that are only substituted into formulas that may be undefined."""

_PARTIAL_FUNCTION_PATTERN = re.compile(r"[/√]|\^(?!\d)|sqrt|log|ln|tan|cot|sec|csc|arc|mod|gcd|lcm")

Diagnostic = tuple[str, Message]
"""An issue's kind and message, without its location."""


def validate_bank(
    bank: Bank,
    progress: Progress = ignore_progress,
    map_items: Callable[..., Iterable[list[ValidationIssue]]] = map,
) -> list[ValidationIssue]:
    """Return the issues in the skills and items of `bank`, reporting to `progress`.

    `map_items` replaces the built-in `map`, for example to validate items in other processes.
    """
    images = (
        {name: bank.images[name] for name in item.image_files if name in bank.images}
        for item in bank.items
    )
    results = map_items(validate_item, bank.items, images)
    issues = [ValidationIssue(MANIFEST_FILE, "", *diagnostic) for diagnostic in _check_skills(bank)]
    first_id_by_version: dict[str, str] = {}
    for item_index, (item, item_issues) in enumerate(zip(bank.items, results, strict=True)):
        progress(item_index / len(bank.items))
        issues += item_issues
        if bank.skills and not item.skills:
            issues.append(
                ValidationIssue(item.file, item.id, "no-skill", Message("It measures no skill."))
            )
        if first_id_by_version.setdefault(item.version, item.id) != item.id:
            message = Message("It is the same as {item}.", item=first_id_by_version[item.version])
            issues.append(ValidationIssue(item.file, item.id, "repeated-item", message))
    return issues


def _check_skills(bank: Bank) -> Iterator[Diagnostic]:
    if not bank.items:
        yield "no-items", Message("The bank has no items.")
    first_skill_by_items: dict[frozenset[str], str] = {}
    for skill in bank.skills:
        for kind, error in _check_typesetting([skill.explanation], [skill.explanation]):
            yield kind, Message("{location}: {error}", location=skill.id, error=error)
        item_ids = frozenset(item.id for item in bank.items if skill.id in item.skills)
        if not item_ids:
            yield "unmeasured-skill", Message("No item measures the skill {skill}.", skill=skill.id)
        elif first_skill_by_items.setdefault(item_ids, skill.id) != skill.id:
            yield (
                "twin-skills",
                Message(
                    "The skills {first} and {second} always come together, so no test can "
                    "tell them apart. Add an item that needs only one.",
                    first=first_skill_by_items[item_ids],
                    second=skill.id,
                ),
            )


def validate_item(item: ItemTemplate, images: Mapping[str, bytes]) -> list[ValidationIssue]:
    """Return the first issue of each kind in `item`, with the parameter values that cause it."""
    message_by_kind: dict[str, Message] = {}
    for part in item.parts:
        if message := find_misread_key(item, part):
            message_by_kind.setdefault("key-kind", message)
    try:
        for parameters, diagnostics in _check_samples(item, images):
            for kind, message in diagnostics:
                if kind not in message_by_kind:
                    message_by_kind[kind] = append_parameters(message, parameters)
    except UserError as error:
        message_by_kind.setdefault(_classify_error(error), error.message)
    return [
        ValidationIssue(item.file, item.id, kind, message)
        for kind, message in message_by_kind.items()
    ]


def _classify_error(error: UserError) -> str:
    return "no-value" if isinstance(error, UndefinedValueError) else "template"


def _check_samples(
    item: ItemTemplate, images: Mapping[str, bytes]
) -> Iterator[tuple[TemplateParameters, list[Diagnostic]]]:
    rng = Random(item.id)
    samples = _collect_samples(item, rng)
    formulas: set[tuple[str, AnswerKind | None]] = set()
    yield from _check_copied_question(item, images, samples)
    for sample_index, parameters in enumerate(samples):
        # The first sample uses both decimal separators, and later samples alternate.
        separators: list[DecimalSeparator] = ["point", "comma"]
        for decimal_separator in (
            separators if sample_index == 0 else [separators[sample_index % 2]]
        ):
            generator = ItemGenerator(item, images, parameters, rng, decimal_separator)
            yield parameters, list(_check_instance(generator, check_text=sample_index < 2))
        formulas |= parameters.substituted_formulas
    if len(samples) < 2:
        return
    if choice_parts := [part for part in item.parts if part.choices]:
        for parameters in iterate_parameter_samples(item, CHOICE_SAMPLE_COUNT):
            yield (
                parameters,
                [
                    diagnostic
                    for part in choice_parts
                    for diagnostic in _check_choices(part, parameters)
                ],
            )
    distractor_formulas = {
        distractor.answer for part in item.parts for distractor in part.distractors
    }
    distractor_formulas -= {part.answer for part in item.parts}
    partial_formulas = [
        (text, kind)
        for text, kind in formulas
        if text not in distractor_formulas and _can_be_undefined(text)
    ]
    if partial_formulas or any(_can_be_undefined(str(stem.parameters)) for stem in item.stems):
        for parameters in iterate_parameter_samples(item, FORMULA_SAMPLE_COUNT):
            yield parameters, list(_check_formulas(sorted(partial_formulas, key=str), parameters))


def _check_copied_question(
    item: ItemTemplate, images: Mapping[str, bytes], samples: list[TemplateParameters]
) -> Iterator[tuple[TemplateParameters, list[Diagnostic]]]:
    """Report a part in which the question earns points for every sample, so not by coincidence."""
    for index, part in enumerate(item.parts):
        copied_text = ""
        for parameters in samples if part.kind in MATH_KINDS else ():
            try:
                instance = ItemGenerator(item, images, parameters, Random(0), "point").generate()
                copied_text = find_rewarded_copy(instance, index)
            except UserError:
                return  # `_check_instance` reports it.
            if not copied_text:
                break
        if copied_text:
            message = Message(
                "The question's own “{text}”, copied back, earns points. Require a form that it "
                "does not meet, and give no points for another form.",
                text=copied_text,
            )
            yield parameters, [("copied-question", message)]


def _can_be_undefined(formula: str) -> bool:
    return bool(_PARTIAL_FUNCTION_PATTERN.search(re.sub(r"/\s*[1-9]", "", formula)))


def _collect_samples(item: ItemTemplate, rng: Random) -> list[TemplateParameters]:
    """Return distinct parameter samples: half uniform, and half edge cases."""
    if not any(stem.parameters for stem in item.stems):
        return [sample_parameters(item, create_uniform_sampler(rng), TemplateParameters())]
    attempts = (
        try_sample_item_parameters(item, create_uniform_sampler(rng))
        for _ in range(MAX_SAMPLING_ATTEMPTS)
    )
    uniform_samples = list(islice(filter(None, attempts), INSTANCE_SAMPLE_COUNT // 2))
    if len(uniform_samples) < INSTANCE_SAMPLE_COUNT // 2:
        raise UserError("The conditions are met too rarely, or never. Narrow the ranges instead.")
    if item.shared_stem and item.constraints:
        for _ in range(INSTANCE_SAMPLE_COUNT):
            shared_parameters = sample_parameters(
                item.shared_stem, create_uniform_sampler(rng), TemplateParameters()
            )
            sample_parameters(item, create_uniform_sampler(rng), shared_parameters)
    all_samples = [*uniform_samples, *iterate_parameter_samples(item, INSTANCE_SAMPLE_COUNT // 2)]
    return list({format_parameters(parameters): parameters for parameters in all_samples}.values())


def _check_formulas(
    formulas: list[tuple[str, AnswerKind | None]], parameters: TemplateParameters
) -> Iterator[Diagnostic]:
    for text, kind in formulas:
        try:
            parameters.substitute(text, kind)
        except UserError as error:
            yield _classify_error(error), error.message


def _check_instance(generator: ItemGenerator, check_text: bool) -> Iterator[Diagnostic]:
    try:
        instance = generator.generate()
        yield from _check_keys(instance)
    except UserError as error:
        yield _classify_error(error), error.message
        return
    for part in generator.item.parts:
        yield from _check_choices(part, generator.parameters)
    if any(not curve.polylines for plot in _collect_plots(instance) for curve in plot.curves):
        yield "plot", Message("A curve lies wholly outside its axes.")
    if check_text:
        for index, part in enumerate(generator.item.parts):
            if message := find_unknown_function(instance, part, index):
                yield "key-kind", message
        yield from _check_texts(generator.item, instance)


def _check_keys(instance: ItemInstance) -> Iterator[Diagnostic]:
    for index, (part, keys) in enumerate(
        zip(instance.presentation.parts, instance.keys, strict=True)
    ):
        for key in keys.correct:
            answer = instance.key_to_answer(index, key)
            verdict = score_part(part, answer, keys).verdict
            if verdict != "correct":
                yield (
                    "key",
                    Message(
                        "The key {key} fails its own marking ({verdict}).",
                        key=answer.text or to_plain_text(instance.formatted_keys[index]),
                        verdict=verdict,
                    ),
                )


def _check_choices(part: PartTemplate, parameters: TemplateParameters) -> Iterator[Diagnostic]:
    try:
        choices = [
            (
                substitute_placeholders(choice.text, parameters, "point"),
                parameters.evaluate_condition(choice.correct_condition),
            )
            for choice in part.choices
        ]
    except UserError as error:
        yield _classify_error(error), error.message
        return
    if choices and not any(is_correct for _, is_correct in choices):
        yield "no-value", Message("No choice is right.")
    for (first, is_first_correct), (second, is_second_correct) in combinations(choices, 2):
        # Several correct choices may legitimately be one value in different forms.
        compare_values = not part.forms and not (is_first_correct and is_second_correct)
        if _remove_whitespace(first) == _remove_whitespace(second) or (
            compare_values and _are_equivalent(first, second)
        ):
            yield (
                "equal-choices",
                Message(
                    "The choices “{first}” and “{second}” are equal.",
                    first=to_plain_text(first),
                    second=to_plain_text(second),
                ),
            )


def _remove_whitespace(text: str) -> str:
    return "".join(text.split())


@lru_cache(maxsize=4096)
def _choice_to_key(choice: str) -> str:
    """Return `choice` in key syntax if it is a bare number or expression, else an empty string."""
    prose = "".join(segment.text for segment in split_segments(choice) if not segment.is_math)
    text = to_plain_text(choice)
    if re.search(r"[^\W\d]", prose) or re.search(r"[,;:<>≤≥≠]|\\text", choice + text):
        return ""
    text = re.sub(r"^\s*(?:y|[fgh]\(x\))\s*=(?=[^=]*$)", "", text)
    return "" if "=" in text else text


@lru_cache(maxsize=4096)
def _are_equivalent(first: str, second: str) -> bool:
    first_key, second_key = _choice_to_key(first), _choice_to_key(second)
    if not first_key or not second_key:
        return False
    try:
        variables = tuple(
            {
                *get_key_variables(first_key, "expression"),
                *get_key_variables(second_key, "expression"),
            }
        )
        answer_format = AnswerFormat(kind="expression", variables=variables)
        return all(
            compare_answer(key, answer, answer_format).verdict == "correct"
            for key, answer in ((first_key, second_key), (second_key, first_key))
        )
    except UserError:
        return False


def _collect_plots(instance: ItemInstance) -> list[Plot]:
    input_specs = [part.input_spec for part in instance.presentation.parts]
    axes = [input_spec.axes for input_spec in input_specs if isinstance(input_spec, GraphInputSpec)]
    return [
        *axes,
        *(figure for figure in instance.presentation.figures if isinstance(figure, Plot)),
    ]


def iterate_display_texts(instance: ItemInstance) -> Iterator[str]:
    """Yield every item text of `instance` that is displayed, including keys and solution."""
    yield from (
        instance.presentation.text,
        instance.hint,
        instance.solution,
        *instance.formatted_keys,
    )
    for part in instance.presentation.parts:
        yield part.text
        yield getattr(part.input_spec, "prefix", "")
        yield from getattr(part.input_spec, "choices", ())
        yield from getattr(part.input_spec, "prompts", ())
    for plot in _collect_plots(instance):
        yield from (curve.label for curve in plot.curves)
        yield from (dot.label for dot in plot.dots)


def _check_texts(item: ItemTemplate, instance: ItemInstance) -> Iterator[Diagnostic]:
    presentation = instance.presentation
    if not (
        presentation.text or presentation.figures or any(part.text for part in presentation.parts)
    ):
        yield "text", Message("It has no question text.")
    template_texts = [item.hint, item.solution, *(stem.text for stem in item.stems)]
    for part in item.parts:
        template_texts += [part.text, part.prefix, *(choice.text for choice in part.choices)]
        template_texts += [*(entry.text for entry in part.ordered_entries), *part.extra_choices]
        template_texts += [text for pair in part.pairs for text in (pair.left, pair.right)]
    yield from _check_typesetting(template_texts, iterate_display_texts(instance))


def _check_typesetting(
    source_texts: Iterable[str], display_texts: Iterable[str]
) -> Iterator[Diagnostic]:
    if any(map(has_unpaired_dollar, source_texts)):
        yield "typesetting", Message("A dollar sign has no partner. Write \\$ for money.")
    for segment in (segment for text in display_texts for segment in split_segments(text)):
        if "<<" in segment.text:
            yield "text", Message("A << has no >> after it.")
        if segment.is_math:
            try:
                typeset_formula(segment.text, segment.is_display)
            except UserError as error:
                yield "typesetting", error.message
