"""Generation of the item instance that one student gets from an item template."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from random import Random
from typing import Literal

from cat_desktop.common.messages import UserError
from cat_desktop.expressions.answer_format import AnswerFormat, AnswerKind, DecimalSeparator
from cat_desktop.expressions.key_formatting import format_key_latex, get_key_variables
from cat_desktop.item_bank.answer_context import add_item_context, style_money_keys
from cat_desktop.item_bank.arrangements import generate_arrangement_input
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.diagrams.generator import generate_diagram
from cat_desktop.item_bank.item_instance import AnswerKey, ItemInstance, PartKeys
from cat_desktop.item_bank.item_presentation import (
    ChoiceInputSpec,
    Figure,
    GraphInputSpec,
    ImageFigure,
    InputSpec,
    ItemPresentation,
    MathInputSpec,
    PartPresentation,
    Plot,
    TextInputSpec,
)
from cat_desktop.item_bank.item_template import (
    ARRANGEMENT_KINDS,
    CHOICE_KINDS,
    MATH_KINDS,
    ItemTemplate,
    PartTemplate,
    PlotTemplate,
    Stem,
)
from cat_desktop.item_bank.plot_generator import compute_key_handles, generate_plot
from cat_desktop.item_bank.stored_keys import ITEM_INSTANCE_FORMAT_VERSION
from cat_desktop.item_bank.template_parameters import (
    TemplateParameters,
    UndefinedValueError,
    UnsatisfiedConstraintsError,
    create_uniform_sampler,
    sample_parameters,
    split_outside_brackets,
)
from cat_desktop.item_bank.text_matching import strip_wildcards
from cat_desktop.item_bank.text_substitution import (
    split_mixed_number,
    substitute_placeholders,
    substitute_text_key,
)
from cat_desktop.item_bank.typesetting import TEXT_COMMAND_PATTERN, escape_item_text, split_segments

_MAX_RETRY_COUNT = 20
_SHAPE_BY_KIND: dict[str, Literal["points", "line", "parabola"]] = {
    "draw-points": "points",
    "draw-line": "line",
    "draw-parabola": "parabola",
}


def generate_item(
    bank: Bank, item_id: str, seed: int, decimal_separator: DecimalSeparator = "point"
) -> ItemInstance:
    """Return the instance of item `item_id` in `bank` that `seed` determines."""
    return instantiate_template(bank.get_item(item_id), bank.images, seed, decimal_separator)


def instantiate_template(
    item: ItemTemplate, images: Mapping[str, bytes], seed: int, decimal_separator: DecimalSeparator
) -> ItemInstance:
    """Return the instance of `item` that `seed` determines.

    Parameter values that make the item invalid are resampled, so that an authoring error does
    not reach a student.

    Args:
        item: The template.
        images: Image contents by file name.
        seed: Determines the parameter values and the order of choices.
        decimal_separator: Used in the text and for parsing answers.

    Raises:
        UserError: If no attempt yields a valid instance.
    """
    retry_count = _MAX_RETRY_COUNT if any(stem.parameters for stem in item.stems) else 0
    for retry_index in range(retry_count):
        try:
            return _generate_once(item, images, f"{seed}/{retry_index}", decimal_separator)
        except UserError as error:
            if isinstance(error, UnsatisfiedConstraintsError) and not item.shared_stem:
                raise
    return _generate_once(item, images, f"{seed}/{retry_count}", decimal_separator)


def _generate_once(
    item: ItemTemplate, images: Mapping[str, bytes], seed: str, decimal_separator: DecimalSeparator
) -> ItemInstance:
    parameters = TemplateParameters()
    for stem in item.stems:
        # A shared stem is seeded by the testlet id, so that its items get the same values.
        rng = Random(f"{seed}/item/{item.id}" if stem is item else f"{seed}/{item.testlet_id}")
        parameters = sample_parameters(stem, create_uniform_sampler(rng), parameters)
    return ItemGenerator(item, images, parameters, rng, decimal_separator).generate()


@dataclass
class ItemGenerator:
    """Builds an instance of `item` from sampled `parameters`. `rng` shuffles the choices."""

    item: ItemTemplate
    images: Mapping[str, bytes]
    parameters: TemplateParameters
    rng: Random
    decimal_separator: DecimalSeparator

    def generate(self) -> ItemInstance:
        """Return the item instance, or raise `UserError` if the parameters make it invalid."""
        item = self.item
        text = "\n\n".join(self._substitute(stem.text) for stem in item.stems if stem.text)
        parts, keys, formatted_keys = zip(
            *(self._generate_part(part, text) for part in item.parts), strict=True
        )
        figures = tuple(figure for stem in item.stems for figure in self._generate_figures(stem))
        return ItemInstance(
            format_version=ITEM_INSTANCE_FORMAT_VERSION,
            item_id=item.id,
            version=item.version,
            presentation=ItemPresentation(
                text=text, figures=figures, parts=parts, allows_calculator=item.allows_calculator
            ),
            keys=keys,
            formatted_keys=formatted_keys,
            hint=self._substitute(item.hint),
            solution=self._substitute(style_money_keys(item)),
            parameter_values=self.parameters.format_values(),
        )

    def _substitute(self, text: str) -> str:
        return (
            substitute_placeholders(text, self.parameters, self.decimal_separator) if text else ""
        )

    def _generate_plot(self, template: PlotTemplate) -> Plot:
        return generate_plot(template, self.parameters, self.decimal_separator)

    def _generate_figures(self, stem: Stem) -> list[Figure]:
        image_figures = [
            ImageFigure(
                content=self.images.get(image.file, b""),
                description=self._substitute(image.description),
            )
            for image in stem.images
        ]
        diagrams = [
            generate_diagram(template, self.parameters, self.decimal_separator)
            for template in stem.diagrams
        ]
        return [*image_figures, *diagrams, *map(self._generate_plot, stem.plots)]

    def _generate_part(
        self, part: PartTemplate, stem_text: str
    ) -> tuple[PartPresentation, PartKeys, str]:
        text = self._substitute(part.text)
        input_spec: InputSpec
        if part.kind in CHOICE_KINDS:
            input_spec, keys, formatted_key = self._generate_choice_input(part)
        elif part.kind in ARRANGEMENT_KINDS:
            input_spec, keys, formatted_key = generate_arrangement_input(
                part, self.parameters, self._substitute, self.rng
            )
        elif part.kind in MATH_KINDS:
            input_spec, keys, formatted_key = self._generate_math_input(
                part, part.kind, f"{stem_text} {text}"
            )
        elif part.kind == "word":
            input_spec, keys, formatted_key = self._generate_text_input(part)
        else:
            input_spec, keys, formatted_key = self._generate_graph_input(part)
        return (
            PartPresentation(text=text, max_score=part.max_score, input_spec=input_spec),
            keys,
            formatted_key,
        )

    def _generate_choice_input(self, part: PartTemplate) -> tuple[ChoiceInputSpec, PartKeys, str]:
        candidates = [
            (
                self._substitute(choice.text),
                self.parameters.evaluate_condition(choice.correct_condition),
                choice,
            )
            for choice in part.choices
        ]
        # Of choices with identical text, keep the highest-scoring, so a correct one is not lost.
        best_by_text = {
            candidate[0]: candidate
            for candidate in sorted(
                candidates, key=lambda candidate: (candidate[1], candidate[2].score)
            )
        }
        candidates = [
            candidate for candidate in candidates if best_by_text[candidate[0]] is candidate
        ]
        if part.shuffle:
            self.rng.shuffle(candidates)
        correct_indices = tuple(
            index for index, (_, is_correct, _) in enumerate(candidates) if is_correct
        )
        if not correct_indices:
            raise UndefinedValueError("No choice is right.")
        allows_multiple = part.kind == "multiple"
        keys = PartKeys(
            correct=(AnswerKey(choice_indices=correct_indices),)
            if allows_multiple
            else tuple(AnswerKey(choice_indices=(index,)) for index in correct_indices),
            distractors=tuple(
                AnswerKey(
                    choice_indices=(index,), score=choice.score, misconception=choice.misconception
                )
                for index, (_, is_correct, choice) in enumerate(candidates)
                if not is_correct and (choice.score or choice.misconception)
            ),
        )
        input_spec = ChoiceInputSpec(
            choices=tuple(text for text, _, _ in candidates), allows_multiple=allows_multiple
        )
        return input_spec, keys, "; ".join(input_spec.choices[index] for index in correct_indices)

    def _generate_keys(self, part: PartTemplate, build_key: Callable[[str], AnswerKey]) -> PartKeys:
        def build_tolerant_key(answer: str, tolerance: str) -> AnswerKey:
            key = build_key(answer)
            if tolerance.endswith("%"):
                error = abs(self.parameters.evaluate_float(answer)) * float(tolerance[:-1]) / 100
                tolerance = format(Decimal(f"{error:.12g}"), "f")
            return key.model_copy(update={"tolerance": tolerance}) if tolerance else key

        # A relative tolerance stays in the keys, since its absolute value reveals the answer.
        relative_tolerance = part.tolerance if part.tolerance.endswith("%") else ""
        correct_keys = tuple(
            build_tolerant_key(answer, relative_tolerance)
            for answer in (part.answer, *part.alternative_answers)
        )
        distractor_keys = []
        for distractor in part.distractors:
            # Skip a distractor that is undefined for these parameters: no student can enter it.
            with suppress(UndefinedValueError):
                key = build_tolerant_key(
                    distractor.answer, distractor.tolerance or relative_tolerance
                )
                update = {
                    "has_priority": distractor.has_priority,
                    "score": distractor.score,
                    "misconception": distractor.misconception,
                }
                distractor_keys.append(key.model_copy(update=update))
        return PartKeys(
            correct=correct_keys,
            distractors=tuple(distractor_keys),
            wrong_form_score=part.wrong_form_score,
            is_case_sensitive=part.is_case_sensitive,
        )

    def _generate_text_input(self, part: PartTemplate) -> tuple[TextInputSpec, PartKeys, str]:
        keys = self._generate_keys(
            part, lambda answer: AnswerKey(text=substitute_text_key(answer, self.parameters))
        )
        formatted_key = escape_item_text(strip_wildcards(keys.correct[0].text))
        return TextInputSpec(prefix=self._substitute(part.prefix)), keys, formatted_key

    def _generate_math_input(
        self, part: PartTemplate, kind: AnswerKind, text: str
    ) -> tuple[MathInputSpec, PartKeys, str]:
        keys = self._generate_keys(
            part, lambda answer: AnswerKey(text=self._format_key(answer, part, kind))
        )
        prefix = self._substitute(part.prefix)
        variables = {*part.variables, *part.solved_for}
        for key in keys.correct + keys.distractors:
            variables.update(get_key_variables(key.text, kind))
        if kind in ("expression", "equation"):
            # Allow every variable in the text, or the preview would reveal which ones the key uses.
            # The x of a prefix "x =" is excluded, so that a student may repeat the prefix.
            variables.update(_extract_variables(text) - set(re.findall(r"^\$(\w) ?=\$$", prefix)))
        answer_format = AnswerFormat(
            kind=kind,
            variables=tuple(sorted(variables)),
            forms=part.forms,
            solved_for=part.solved_for,
            unit=part.unit,
            decimal_places=part.decimal_places,
            significant_figures=part.significant_figures,
            tolerance="" if part.tolerance.endswith("%") else part.tolerance,
            tolerance_percent=part.tolerance[:-1].strip() if part.tolerance.endswith("%") else "",
            decimal_separator=self.decimal_separator,
        )
        key = keys.correct[0]
        answer_format = add_item_context(answer_format, self.item, part, text, keys.correct[0].text)
        variable = next(iter(part.variables), "")
        formatted_key = (
            f"${format_key_latex(key.text, key.apply_tolerance(answer_format), variable)}$"
        )
        return MathInputSpec(answer_format=answer_format, prefix=prefix), keys, formatted_key

    def _format_key(self, answer: str, part: PartTemplate, kind: AnswerKind) -> str:
        formula = self.parameters.substitute(
            answer,
            kind,
            simplify="power" not in part.forms,
            use_decimals={"": None, "decimal": True}.get(part.key_style, False),
        )
        if part.key_style == "mixed" and kind == "number":
            sign, integer_part, fractional_part = split_mixed_number(formula.evaluate_exact())
            if integer_part and fractional_part:
                return f"{sign}{integer_part} {fractional_part}"
        return formula.to_text()

    def _generate_graph_input(self, part: PartTemplate) -> tuple[GraphInputSpec, PartKeys, str]:
        axes = self._generate_plot(part.axes or PlotTemplate())

        def build_key(answer: str) -> AnswerKey:
            if handles := compute_key_handles(
                part.kind, answer, part.handle_count, self.parameters, axes
            ):
                return AnswerKey(handles=handles)
            raise UndefinedValueError(
                "“{text}” cannot be drawn on the grid of its axes.", text=answer
            )

        keys = self._generate_keys(part, build_key)
        shape = _SHAPE_BY_KIND[part.kind]
        if shape == "points" and not part.handle_count:
            points = split_outside_brackets(part.answer, ";,")
            formulas = [self.parameters.substitute(point, "point") for point in points]
        else:
            equation = part.answer if "=" in part.answer else f"y = {part.answer}"
            formulas = [self.parameters.substitute(equation)]
        input_spec = GraphInputSpec(
            shape=shape, handle_count=part.handle_count or len(keys.correct[0].handles), axes=axes
        )
        return (
            input_spec,
            keys,
            "; ".join(f"${formula.to_latex(self.decimal_separator)}$" for formula in formulas),
        )


def _extract_variables(text: str) -> set[str]:
    """Return the variables in the math of `text`, excluding function names and Euler's number."""
    latex = " ".join(segment.text for segment in split_segments(text) if segment.is_math)
    non_variable_pattern = (
        r"\\(?:begin|end|math\w+|operatorname)(?:\{[^{}]*\})+|\\[A-Za-z]+|[fgh](?=\(|\\left|\^\{-)"
    )
    return set(
        re.findall(
            "[a-df-z]", re.sub(f"{TEXT_COMMAND_PATTERN.pattern}|{non_variable_pattern}", " ", latex)
        )
    )
