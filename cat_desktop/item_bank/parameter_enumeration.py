"""Parameter samples for validating a template: exhaustive, or biased toward edge cases."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.item_bank.template_parameters import (
    Sampler,
    TemplateParameters,
    ValueRange,
    try_sample_parameters,
)


class ExhaustiveSampler:
    """A sampler that enumerates every combination of indices, like a mixed-radix counter."""

    def __init__(self) -> None:
        self._counters: list[list[int]] = []
        self._position = 0

    def __call__(self, value_range: ValueRange) -> int:
        if self._position == len(self._counters):
            self._counters.append([0, value_range.size])
        self._position += 1
        return self._counters[self._position - 1][0]

    def advance(self) -> bool:
        """Move to the next combination. Return False if there is none."""
        self._position = 0
        while self._counters and self._counters[-1][0] + 1 == self._counters[-1][1]:
            self._counters.pop()
        if self._counters:
            self._counters[-1][0] += 1
        return bool(self._counters)


class EdgeCaseSampler:
    """A single-use sampler biased toward 0, ±1, range endpoints and values already sampled."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._sampled_values: list[Fraction] = []

    def __call__(self, value_range: ValueRange) -> int:
        index = self._rng.randrange(value_range.size)
        if self._rng.random() < 0.5:
            magnitudes = [Fraction(0), Fraction(1), *self._sampled_values[-4:]]
            edge_values = [sign * magnitude for magnitude in magnitudes for sign in (1, -1)]
            positions = [(value - value_range.start) / value_range.step for value in edge_values]
            edge_indices = [
                int(position)
                for position in positions
                if position.denominator == 1 and 0 <= position < value_range.size
            ]
            index = self._rng.choice([0, value_range.size - 1, *edge_indices])
        self._sampled_values.append(value_range.start + index * value_range.step)
        return index


def try_sample_item_parameters(item: ItemTemplate, sampler: Sampler) -> TemplateParameters | None:
    """Sample the parameters of all stems of `item` once. Return None if a constraint fails."""
    parameters: TemplateParameters | None = TemplateParameters()
    for stem in item.stems:
        parameters = parameters and try_sample_parameters(stem, sampler, parameters)
    return parameters


def estimate_combination_count(item: ItemTemplate) -> int:
    """Estimate the number of distinct samples. Range sizes may depend on other parameters."""
    rng, max_count = Random(0), 1
    for _ in range(8):
        combination_count = 1

        def sample_and_count(value_range: ValueRange) -> int:
            nonlocal combination_count
            combination_count *= value_range.size
            return rng.randrange(value_range.size)

        try_sample_item_parameters(item, sample_and_count)
        max_count = max(max_count, combination_count)
    return max_count


def iterate_parameter_samples(item: ItemTemplate, max_count: int) -> Iterator[TemplateParameters]:
    """Yield every valid sample if there are at most about `max_count`, else edge-case samples."""
    if estimate_combination_count(item) <= max_count:
        sampler = ExhaustiveSampler()
        for _ in range(2 * max_count):
            if parameters := try_sample_item_parameters(item, sampler):
                yield parameters
            if not sampler.advance():
                return
    rng = Random(item.id)
    yield from filter(
        None, (try_sample_item_parameters(item, EdgeCaseSampler(rng)) for _ in range(max_count))
    )
