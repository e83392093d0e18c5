"""Simulation of students who take an adaptive test twice, for testing change detection."""

from collections import Counter, defaultdict

import numpy as np

from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models import inference
from cat_desktop.reports.change_detection import detect_score_change, detect_skill_change
from tests.support.mastery_simulation import administer_tests

_LEARNED_ABILITY = 3.0


def simulate_change_verdicts(generator, config, class_means, learning_probability):
    """Count the verdicts for "unchanged" and "learned" skills, and "overall" if none is learned.

    As in the app, the second test uses a model refitted on the first, and avoids its items.
    """
    blueprint, abilities = generator.blueprint, generator.sample_abilities(class_means)
    has_learned = generator.rng.random(abilities.shape) < learning_probability
    has_learned &= ~generator.get_true_mastery(abilities)
    model = build_uncalibrated_model(blueprint)
    first = administer_tests(model, config, generator.sample_responses(abilities))
    model = fit_blueprint(model.id, blueprint, first).model
    later_responses = generator.sample_responses(np.where(has_learned, _LEARNED_ABILITY, abilities))
    second = administer_tests(model, config, later_responses, ~np.isnan(first))
    posterior = inference.compute_posterior(model, np.vstack([first, second]))
    counts = defaultdict(Counter)
    for row, flags in enumerate(has_learned):
        rows = row, row + len(first)
        for skill, is_learned in zip(blueprint.skills, flags, strict=True):
            verdict = detect_skill_change(skill, "mastery", skill, posterior, rows).verdict
            counts["learned" if is_learned else "unchanged"][verdict] += 1
        if not flags.any():
            change = detect_score_change(posterior, range(len(blueprint.items)), rows)
            counts["overall"][change.verdict] += 1
    return counts
