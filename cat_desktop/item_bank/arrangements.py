"""Generation and scoring of ordering and matching parts.

An answer holds one choice index per position (ordering) or per prompt (matching).
"""

from collections.abc import Callable, Sequence
from random import Random

from cat_desktop.item_bank.item_instance import AnswerKey, PartKeys
from cat_desktop.item_bank.item_presentation import UNMATCHED, ArrangementInputSpec
from cat_desktop.item_bank.item_template import PartTemplate, compute_credit_steps
from cat_desktop.item_bank.template_parameters import TemplateParameters, UndefinedValueError


def generate_arrangement_input(
    part: PartTemplate,
    parameters: TemplateParameters,
    substitute: Callable[[str], str],
    rng: Random,
) -> tuple[ArrangementInputSpec, PartKeys, str]:
    """Return the input, keys and formatted key of `part`. `substitute` fills in item text."""
    prompts = [substitute(pair.left) for pair in part.pairs]
    if part.kind == "order":
        entries = list(part.ordered_entries)
        if entries[0].value:
            entries.sort(key=lambda entry: parameters.evaluate_float(entry.value))
            _validate_distinct(
                [f"{parameters.evaluate_float(entry.value):.12g}" for entry in entries]
            )
        expected = [substitute(entry.text) for entry in entries]
    else:
        expected = [substitute(pair.right) for pair in part.pairs]
    _validate_distinct(prompts or expected)
    choices = list(dict.fromkeys([*expected, *map(substitute, part.extra_choices)]))
    rng.shuffle(choices)
    # An untouched list is a blank answer, so it must not start in the correct order.
    while part.kind == "order" and choices == expected:
        rng.shuffle(choices)
    input_spec = ArrangementInputSpec(
        kind="order" if part.kind == "order" else "match",
        choices=tuple(choices),
        prompts=tuple(prompts),
    )
    key = AnswerKey(choice_indices=tuple(map(choices.index, expected)))
    return input_spec, PartKeys(correct=(key,)), format_arrangement(input_spec, key.choice_indices)


def _validate_distinct(texts: Sequence[str]) -> None:
    if len({"".join(text.split()) for text in texts}) < len(texts):
        raise UndefinedValueError("Two entries are equal, so more than one answer is right.")


def format_arrangement(input_spec: ArrangementInputSpec, indices: Sequence[int]) -> str:
    """Return the answer `indices` as item text, or an empty string if it is malformed."""
    if not is_valid_arrangement(input_spec, indices):
        return ""
    if input_spec.kind == "order":
        return "; ".join(input_spec.choices[index] for index in indices)
    return "; ".join(
        f"{prompt} → {input_spec.choices[index]}"
        for prompt, index in zip(input_spec.prompts, indices, strict=True)
        if index != UNMATCHED
    )


def is_valid_arrangement(input_spec: ArrangementInputSpec, indices: Sequence[int]) -> bool:
    """Return whether `indices` is a permutation, or has a choice or `UNMATCHED` per prompt."""
    choice_indices = list(range(len(input_spec.choices)))
    if input_spec.kind == "order":
        return sorted(indices) == choice_indices
    return len(indices) == len(input_spec.prompts) and set(indices) <= {UNMATCHED, *choice_indices}


def score_arrangement(
    kind: str, expected: Sequence[int], actual: Sequence[int], max_score: float
) -> float:
    """Return the score of the valid answer `actual` against the key `expected`."""
    steps = compute_credit_steps(kind, len(expected), max_score)
    if kind == "match":
        return steps[sum(first == second for first, second in zip(expected, actual, strict=True))]
    if list(actual) == list(expected):
        return max_score
    has_one_misplaced = any(
        [index for index in actual if index != removed]
        == [index for index in expected if index != removed]
        for removed in expected
    )
    return steps[-2] if has_one_misplaced else 0
