"""Small fitted models whose names contain characters and keywords that file formats reserve."""

from functools import cache

import numpy as np

from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec

SKILLS = ("Sčítání zlomků", "node", "分数 -->")
BLUEPRINT = Blueprint(
    (
        ItemSpec("1 a)", (0.0, 0.5, 1.0), SKILLS[:1], "v1", 2.0, 0.25),
        ItemSpec("1 A", (0.0, 1.0, 2.0), SKILLS[1:2]),
        ItemSpec('Úloha "2"; 50%', (0.0, 1.0), SKILLS[2:]),
        ItemSpec("data", (0.0, 2.0), SKILLS),
        ItemSpec("Q5", (0.0, 1.0), ()),
    ),
    SKILLS,
    ((SKILLS[2], SKILLS[0]),),
)
_rng = np.random.default_rng(0)
_abilities = _rng.random(60)
RESPONSE_MATRIX = np.column_stack(
    [
        np.take(item.score_categories, _rng.binomial(len(item.score_categories) - 1, _abilities))
        for item in BLUEPRINT.items
    ]
)
COVARIATES = {
    "známka": [f"{5 - 4 * ability:.2f}" for ability in _abilities],
    "Třída": _rng.choice(["8.A", "8 a, nová"], 60).tolist(),
}


@cache
def fit_sample_model(model_id, regularized=True):
    return fit_blueprint(
        model_id, BLUEPRINT, RESPONSE_MATRIX, covariates=COVARIATES, regularized=regularized
    ).model
