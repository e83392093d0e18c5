"""Message passing against pgmpy, and the properties that make a verdict defensible."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pgmpy.inference import VariableElimination

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.bayesian_networks.exporter import to_network
from cat_desktop.psychometrics.models.bayesian_networks.file_formats import to_pgmpy
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.mastery_network.ability_tree import ABILITY_GRID
from cat_desktop.psychometrics.models.mastery_network.network import build_uncalibrated_network
from cat_desktop.psychometrics.models.mastery_network.posterior import MasteryPosterior
from tests.support.mastery_simulation import build_graded_blueprint


def build_random_network(rng, skill_sets, **structure):
    """Return a network with random item parameters, one item for each of `skill_sets`."""
    items = tuple(
        ItemSpec(
            f"q{index}",
            tuple(map(float, range(rng.choice([2, 2, 3, 6])))),
            tuple(skills),
            guessing_probability=rng.choice([0, 0.25]),
        )
        for index, skills in enumerate(skill_sets)
    )
    skills = tuple(sorted({skill for skills in skill_sets for skill in skills}))
    network = build_uncalibrated_network(Blueprint(items, skills, **structure))
    return replace(network, item_parameters=rng.normal(0, (1.2, 0.3, 1), (len(items), 3)))


def sample_scores(rng, network, missing_rate=0.2):
    scores = np.array([rng.choice(item.score_categories) for item in network.blueprint.items])
    return np.where(rng.random(len(scores)) < missing_rate, np.nan, scores)


def query_pgmpy(network, scores, node):
    evidence = {
        item.id: f"points_{score:g}"
        for item, score in zip(network.blueprint.items, scores, strict=True)
        if not np.isnan(score)
    }
    engine = VariableElimination(to_pgmpy(to_network(network)))
    return engine.query([node], evidence, elimination_order="MinFill", show_progress=False).values


def estimate_mastery(skill_sets, *rows):
    items = tuple(ItemSpec(f"q{n}", skills=tuple(skills)) for n, skills in enumerate(skill_sets))
    network = build_uncalibrated_network(Blueprint(items, ("a", "b")))
    return MasteryPosterior(network, np.array(rows, float)).skill_estimates


@pytest.mark.parametrize("seed", range(2))
def test_single_skill_posterior_equals_pgmpy_with_strands_levels_and_prerequisites(seed):
    rng = np.random.default_rng(seed)
    network = build_random_network(
        rng,
        [*"aabbccddee", ""],
        prerequisites=(("a", "b"), ("b", "c"), ("c", "d")),
        strands=tuple(zip("abcd", "xxxy", strict=True)),
        levels=tuple(zip("abc", (7, 8, 10), strict=True)),
    )
    scores = sample_scores(rng, network)
    scores[0] = np.nan
    posterior = MasteryPosterior(network, scores[None])
    expected = [query_pgmpy(network, scores, skill)[1] for skill in "abcde"]
    assert posterior.skill_estimates[0] == pytest.approx(expected, abs=1e-9)
    assert posterior.max_score_probabilities[0, 0] == pytest.approx(
        query_pgmpy(network, scores, "q0")[-1], abs=1e-9
    )


def test_multi_skill_posterior_is_close_to_pgmpy():
    errors, prediction_errors = [], []
    for seed in range(6):
        rng = np.random.default_rng(seed)
        network = build_random_network(rng, [*"aaabbbccc", "ab", "ab", "bc"])
        scores = sample_scores(rng, network)
        scores[-1] = np.nan
        posterior = MasteryPosterior(network, scores[None])
        expected = [query_pgmpy(network, scores, skill)[1] for skill in "abc"]
        errors += list(abs(posterior.skill_estimates[0] - expected))
        expected_rate = query_pgmpy(network, scores, "q11")[-1]
        prediction_errors.append(abs(posterior.max_score_probabilities[0, -1] - expected_rate))
    assert np.mean(errors) < 0.03
    assert max(errors) < 0.12
    assert max(prediction_errors) < 0.05


@settings(max_examples=150)
@given(st.integers(0, 2**32), st.booleans())
def test_raising_a_score_never_lowers_an_estimate(seed, has_multi_skill_items):
    rng = np.random.default_rng(seed)
    sizes = rng.integers(1, 5 if has_multi_skill_items else 2, 14)
    skill_sets = [*"abcde", *(rng.choice(list("abcde"), size, False).tolist() for size in sizes)]
    network = build_random_network(
        rng, skill_sets, prerequisites=(("a", "b"),), strands=(("a", "x"), ("b", "x"), ("c", "y"))
    )
    scores = sample_scores(rng, network, rng.choice([0, 0.6]))
    raised = np.minimum(scores + np.eye(len(scores)), network.structure.outcomes.max_scores)
    before, *after = MasteryPosterior(network, np.vstack([scores, raised])).skill_estimates
    is_guaranteed = network.blueprint.q_matrix | (not has_multi_skill_items)
    assert (after - before)[is_guaranteed].min() > -1e-9


def test_failed_two_skill_items_point_at_the_skill_that_was_not_shown():
    skill_sets = ["a"] * 4 + ["b"] * 4 + ["ab"] * 4
    shown, unasked, failed = [1] * 4, [np.nan] * 4, [0] * 4
    knows_a, knows_b = estimate_mastery(
        skill_sets, shown + unasked + failed, unasked + shown + failed
    )
    assert knows_a[0] > 0.6 > 0.1 > knows_a[1]
    assert knows_b == pytest.approx(knows_a[::-1])


@pytest.mark.parametrize("standard", [0.5, 2 / 3, 0.8])
def test_cut_is_where_the_expected_share_of_marks_equals_the_standard(standard):
    network = build_random_network(np.random.default_rng(0), "aaaabbb")
    network = replace(network, standard=standard)
    outcomes = network.structure.outcomes
    is_own = outcomes.item_by_column < 4
    shares = outcomes.scores[is_own] @ network.probabilities[is_own] / outcomes.max_scores[:4].sum()
    assert np.interp(network.cuts[0], ABILITY_GRID, shares) == pytest.approx(standard)


def test_total_score_distribution_has_the_predicted_mean_for_short_and_long_tests():
    network = build_uncalibrated_network(build_graded_blueprint(30))
    scores = sample_scores(np.random.default_rng(0), network, 0.85)
    posterior = MasteryPosterior(network, scores[None])
    intervals = []
    for item_count in (100, 101):
        total = posterior.predict_total_score(0, range(item_count))
        expected_mean = posterior.expected_scores[0, :item_count].sum()
        assert total.mean == pytest.approx(expected_mean, abs=0.5)
        intervals.append(total.compute_interval())
    assert intervals[1] == pytest.approx(intervals[0], abs=2)


def test_score_above_the_maximum_is_refused():
    with pytest.raises(UserError, match="q1 is marked out of 1"):
        estimate_mastery("ab", [1, 2])
