"""Item selection criteria, before exposure control. Larger values are better.

A criterion maps a `PosteriorView` to an array of shape (student_count, item_count). Each concerns
the reported skill pattern: P(score | pattern) marginalizes any other latent variable under the
student's own posterior.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.models.factored_matrix import FactoredMatrix
from cat_desktop.psychometrics.models.outcome_matrix import OutcomeMatrix
from cat_desktop.psychometrics.models.pattern_conditionals import TermGenerator
from cat_desktop.psychometrics.models.skill_patterns import MIN_DENOMINATOR, SkillPatterns
from cat_desktop.psychometrics.models.table_model import compute_floored_log

TIE_TOLERANCE = 1e-10
"""Values this close are tied. Rounding error between batch sizes is far smaller."""

_CHUNK_CELL_COUNT = 1 << 18


def break_tie(values: FloatArray, uniform: float) -> int:
    """Return the index of a random maximum of the vector `values`, given `uniform` in [0, 1)."""
    indices = (values >= values.item(values.argmax()) - TIE_TOLERANCE).nonzero()[0]
    index: int = indices.item(int(uniform * len(indices)))
    return index


def break_ties(
    is_tied: BoolArray, uniforms: FloatArray, row_indices: IntArray | None = None
) -> IntArray:
    """Return a random true column of `is_tied` for each of `uniforms`.

    Args:
        is_tied: (row_count, column_count), with at least one true value in each row.
        uniforms: (sample_count,), random numbers in [0, 1).
        row_indices: (sample_count,), the row of each sample. None means one sample per row.
    """
    tied_rows, column_indices = np.divmod(np.flatnonzero(is_tied), is_tied.shape[1])
    counts = np.bincount(tied_rows, minlength=len(is_tied))
    offsets = counts.cumsum() - counts
    if row_indices is not None:
        counts, offsets = counts[row_indices], offsets[row_indices]
    return np.asarray(column_indices[offsets + (uniforms * counts).astype(np.intp)])


def mask_maxima(values: FloatArray) -> BoolArray:
    """Return a mask of the `values` within `TIE_TOLERANCE` of the maximum along the last axis."""
    return np.asarray(values >= np.maximum.reduce(values, axis=-1, keepdims=True) - TIE_TOLERANCE)


@dataclass
class PosteriorView:
    """The joint posteriors of some students, in the form that the criteria read."""

    outcomes: OutcomeMatrix
    patterns: SkillPatterns
    state_probabilities: FloatArray
    """(student_count, state_count)."""
    tie_breakers: FloatArray
    """(student_count,): uniform random numbers that break ties between modal patterns."""
    pattern_probabilities: FloatArray = field(init=False)
    """(student_count, pattern_count)."""

    def __post_init__(self) -> None:
        self.pattern_probabilities = self.patterns.compute_pattern_posterior(
            self.state_probabilities
        )

    def find_modal_patterns(self) -> IntArray:
        """Return the index of each student's most probable pattern, shape (student_count,)."""
        return break_ties(mask_maxima(self.pattern_probabilities), self.tie_breakers)

    def compute_expectations(
        self, columns: FactoredMatrix, terms: TermGenerator
    ) -> list[FloatArray]:
        """Return the posterior mean of each of `terms`, shape (student_count, column_count)."""
        conditionals = self.outcomes.get_pattern_conditionals(self.patterns, columns)
        return conditionals.compute_weighted_sums(
            terms, self.state_probabilities, self.pattern_probabilities
        )


Criterion = Callable[[PosteriorView], FloatArray]


def compute_p_log_p(probabilities: FloatArray) -> FloatArray:
    """Return p log p for each of `probabilities`, with 0 log 0 = 0."""
    terms = np.maximum(probabilities, MIN_DENOMINATOR)
    np.log(terms, out=terms)
    terms *= probabilities
    return terms


def _iterate_log_terms(values: FloatArray) -> Iterator[FloatArray]:
    yield compute_floored_log(values)


def _iterate_entropy_terms(values: FloatArray) -> Iterator[FloatArray]:
    yield values
    yield compute_p_log_p(values)


def _iterate_divergence_terms(values: FloatArray) -> Iterator[FloatArray]:
    yield values
    yield (terms := compute_floored_log(values))
    yield np.multiply(terms, values, out=terms)


def _iterate_moment_terms(values: FloatArray) -> Iterator[FloatArray]:
    yield values
    yield np.square(values)


def compute_zeros(view: PosteriorView) -> FloatArray:
    """Return zero for every item, so that the tie-break selects uniformly at random."""
    return np.zeros((len(view.state_probabilities), len(view.outcomes.outcome_counts)))


def compute_skill_information(view: PosteriorView) -> FloatArray:
    """Return the expected decrease in the sum of skill entropies (Plajner and Vomlel, 2015).

    It equals the sum over skills of I(score; skill) = H(score) + H(skill) − H(score, skill).
    """
    outcomes, posterior, patterns = view.outcomes, view.state_probabilities, view.patterns
    levels = patterns.upper_level_indicators
    terms = np.empty((len(posterior), len(outcomes.item_by_column)))
    chunk_size = max(
        1, _CHUNK_CELL_COUNT // (levels.column_count * max(levels.state_count, terms.shape[1]))
    )
    for start in range(0, len(posterior), chunk_size):
        chunk = slice(start, start + chunk_size)
        joint = outcomes.compute_product_means(posterior[chunk], levels)
        lowest, upper = (
            compute_p_log_p(patterns.lowest_level_coefficients @ joint),
            compute_p_log_p(joint),
        )
        upper[:, 0] *= -len(patterns.shape)
        terms[chunk] = lowest.sum(axis=1) + upper.sum(axis=1)
    entropies = -compute_p_log_p(patterns.compute_marginals(posterior)).sum(axis=1, keepdims=True)
    return np.asarray(outcomes.sum_by_item(terms) + entropies)


def compute_pattern_information(view: PosteriorView) -> FloatArray:
    """Return the expected decrease in the pattern's Shannon entropy (SHE; Tatsuoka, 2002).

    It equals I(score; pattern) = H(score) − H(score | pattern).
    """
    outcomes, posterior = view.outcomes, view.state_probabilities
    if view.patterns.equals_states:
        # Each item's H(score | pattern) is then a fixed function of the state.
        information = outcomes.negative_entropies.compute_means(posterior)
        information -= outcomes.sum_by_item(compute_p_log_p(outcomes.predict(posterior)))
        return information
    predicted, terms = view.compute_expectations(outcomes.probabilities, _iterate_entropy_terms)
    terms -= compute_p_log_p(predicted)
    return view.outcomes.sum_by_item(terms)


def _compute_weighted_divergence(view: PosteriorView, weights: FloatArray) -> FloatArray:
    """Return the sum over patterns of weight × KL(modal pattern ‖ pattern). `weights` sum to 1."""
    conditionals = view.outcomes.get_pattern_conditionals(
        view.patterns, view.outcomes.probabilities
    )
    expected = conditionals.compute_conditional_means(
        view.state_probabilities, view.find_modal_patterns()
    )
    terms = compute_floored_log(expected)
    terms -= conditionals.compute_weighted_sums(
        _iterate_log_terms, view.state_probabilities, weights
    )[0]
    terms *= expected
    return view.outcomes.sum_by_item(terms)


def compute_kl(view: PosteriorView) -> FloatArray:
    """Return the KL index (Xu, Chang and Douglas, 2003), which weights patterns equally."""
    return _compute_weighted_divergence(
        view, np.full_like(view.pattern_probabilities, 1 / view.patterns.pattern_count)
    )


def compute_pwkl(view: PosteriorView) -> FloatArray:
    """Return the PWKL index (Cheng, 2009), which weights patterns by their posterior."""
    return _compute_weighted_divergence(view, view.pattern_probabilities)


def compute_mpwkl(view: PosteriorView) -> FloatArray:
    """Return MPWKL (Kaplan, de la Torre and Barrada, 2015): PWKL averaged over the posterior."""
    predicted, logs, terms = view.compute_expectations(
        view.outcomes.probabilities, _iterate_divergence_terms
    )
    terms -= predicted * logs
    return view.outcomes.sum_by_item(terms)


def compute_gdi(view: PosteriorView) -> FloatArray:
    """Return GDI (Kaplan, de la Torre and Barrada, 2015): the variance of P(correct | pattern)."""
    mean, variance = view.compute_expectations(
        view.outcomes.expected_proportions, _iterate_moment_terms
    )
    variance -= np.square(mean)
    return variance
