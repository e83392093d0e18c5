"""Measures of the default model on real responses."""

from typing import NamedTuple

import numpy as np

from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.table_model import compute_floored_log
from tests.support.mastery_simulation import CLASS_SIZE, compute_verdicts

_MAX_TRAINING_COUNT = 281


def sample_hidden_half(response_matrix, rng):
    return rng.permuted(np.indices(response_matrix.shape)[1] % 2 == 0, axis=1)


def measure_hidden_half_loss(blueprint, response_matrix, class_size, seed, model_id="recommended"):
    """Return the log-loss of full marks on half of new students' items, given the other half."""
    rng = np.random.default_rng(seed)
    shuffled = rng.permutation(response_matrix)
    new_students = shuffled[_MAX_TRAINING_COUNT:][:1000]
    is_hidden = sample_hidden_half(new_students, rng)
    model = fit_blueprint(
        model_id, blueprint, shuffled[:class_size], regularized=model_id == "recommended"
    ).model
    visible = np.where(is_hidden, np.nan, new_students)
    probabilities = inference.diagnose_students(model, visible).max_score_probabilities
    is_correct = new_students == [item.max_score for item in blueprint.items]
    losses = -compute_floored_log(np.where(is_correct, probabilities, 1 - probabilities))
    return losses[is_hidden & ~np.isnan(new_students)].mean()


class ClassDependence(NamedTuple):
    """The last two are for the worse of the two calibrations."""

    different_rate: float
    opposite_rate: float
    verdict_rate: float
    mastered_hidden_share: float
    not_yet_hidden_share: float


def measure_class_dependence(blueprint, response_matrix, seed):
    """Label 200 students after calibrating on a class from the bottom third, then from the top."""
    rng = np.random.default_rng(seed)
    new_students, others = np.split(rng.permutation(response_matrix), [200])
    max_scores = np.array([item.max_score for item in blueprint.items])
    attainment = np.nanmean(others / max_scores, axis=1)
    order = np.argsort(attainment / attainment.std() + rng.normal(0, 0.5, len(others)))
    is_hidden = sample_hidden_half(new_students, rng) & ~np.isnan(new_students)
    earned = np.where(is_hidden, new_students, 0) @ blueprint.q_matrix
    available = is_hidden * max_scores @ blueprint.q_matrix
    labels, shares = [], []
    for third in np.array_split(order, 3)[::2]:
        calibration = others[rng.choice(third, CLASS_SIZE, replace=False)]
        model = fit_blueprint("recommended", blueprint, calibration).model
        labels.append(compute_verdicts(model, new_students, False)[1])
        _, partial = compute_verdicts(model, np.where(is_hidden, np.nan, new_students), False)
        shares.append([earned[partial == v].sum() / available[partial == v].sum() for v in (1, -1)])
    weak, strong = labels
    return ClassDependence(
        (weak != strong).mean(),
        (weak * strong < 0).mean(),
        np.mean(np.array(labels) != 0),
        min(mastered for mastered, _ in shares),
        max(not_yet for _, not_yet in shares),
    )
