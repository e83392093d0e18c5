"""Simulated and real response data for tests and benchmarks."""

import csv
from typing import NamedTuple

import numpy as np

from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from tests.support.paths import SHARED_DIRECTORY

# Model-labelled. The exam's data has no item texts, so these are not topics: they are Ward clusters
# of the items' correlations, net of the total, among students outside `load_matura_sample`.
MATURA_SKILLS = {
    "A": ("b1", "b2", "b6", "b10", "b11", "b13", "b14", "b15"),
    "B": ("b3.1", "b3.2"),
    "C": ("b4", "b5", "b7", "b12"),
    "D": ("b8.1", "b8.2", "b8.3"),
    "E": ("b9.1", "b9.2"),
    "F": ("b16", "b17", "b18", "b19", "b20"),
    "G": ("b21", "b22", "b23", "b24", "b25", "b26"),
}


class SimulatedClass(NamedTuple):
    blueprint: Blueprint
    response_matrix: np.ndarray
    mastery: np.ndarray
    probabilities: np.ndarray
    """The probability of earning each single point, shape (student_count, item_count)."""


def build_blueprint(q_matrix, max_scores=None):
    skills = tuple(f"s{k}" for k in range(q_matrix.shape[1]))
    items = tuple(
        ItemSpec(
            f"q{j}",
            tuple(map(float, range(1 + (1 if max_scores is None else max_scores[j])))),
            tuple(skill for skill, is_required in zip(skills, row, strict=True) if is_required),
        )
        for j, row in enumerate(q_matrix)
    )
    return Blueprint(items, skills)


def simulate_class(
    seed,
    student_count,
    noise_range=(0.05, 0.3),
    rule="dina",
    skill_count=5,
    item_count=30,
    max_score=1,
):
    """Simulate responses to two single-skill items per skill, and items with 1 to 3 random skills.

    `rule` is how skills combine: "dina" requires all; "additive" adds each skill's weight to the
    probability; "logistic" adds it to the log-odds, together with a general ability.
    """
    rng = np.random.default_rng(seed)
    q_matrix = np.zeros((item_count, skill_count))
    q_matrix[: 2 * skill_count] = np.tile(np.eye(skill_count), (2, 1))
    for row in q_matrix[2 * skill_count :]:
        row[rng.choice(skill_count, min(rng.integers(1, 4), skill_count), replace=False)] = 1
    guess, slip = rng.uniform(*noise_range, (2, item_count))
    weights = q_matrix * rng.uniform(0.3, 1.7, q_matrix.shape)
    max_scores = rng.integers(1, max_score + 1, item_count)
    offsets = rng.uniform(-0.5, 0.5, skill_count)
    ability = rng.normal(size=(student_count, 1))
    is_mastered = rng.logistic(size=(student_count, skill_count)) < 1.2 * ability + offsets
    proportion = is_mastered @ weights.T / weights.sum(axis=1)
    if rule == "logistic":
        low, high = np.log(guess / (1 - guess)), np.log((1 - slip) / slip)
        probabilities = 1 / (1 + np.exp(-(low + (high - low) * proportion + 0.4 * ability)))
    else:
        probabilities = guess + (1 - slip - guess) * (
            proportion > 0.999 if rule == "dina" else proportion
        )
    response_matrix = rng.binomial(max_scores, probabilities).astype(float)
    return SimulatedClass(
        build_blueprint(q_matrix, max_scores), response_matrix, is_mastered, probabilities
    )


def load_real_class(name, skills_file="skills.csv"):
    """Return the blueprint, response matrix and covariates of the shared data set `name`."""
    directory = SHARED_DIRECTORY / "data" / name
    with (directory / "scores.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    covariate_names = [
        heading for heading in rows[0] if heading in {"school_type", "first_attempt"}
    ]
    item_ids = [
        heading for heading in rows[0] if heading not in {"student", "booklet", *covariate_names}
    ]
    skills = MATURA_SKILLS
    if name != "matura2019":
        with (directory / skills_file).open(encoding="utf-8") as file:
            q_matrix_rows = list(csv.DictReader(file))
        skill_names = list(q_matrix_rows[0])[1:]
        skills = {
            skill: [row["item"] for row in q_matrix_rows if row[skill] == "1"]
            for skill in skill_names
        }
    response_matrix = np.array([[float(row[item] or "nan") for item in item_ids] for row in rows])
    items = tuple(
        ItemSpec(
            item,
            tuple(map(float, range(int(max_score) + 1))),
            tuple(skill for skill in skills if item in skills[skill]),
        )
        for item, max_score in zip(item_ids, np.nanmax(response_matrix, axis=0), strict=True)
    )
    covariates = {heading: [row[heading] for row in rows] for heading in covariate_names}
    return Blueprint(items, tuple(skills)), response_matrix, covariates


def load_matura_sample():
    """Return a sample of 281 students, the sample size of Plajner and Vomlel."""
    blueprint, response_matrix, covariates = load_real_class("matura2019")
    row_indices = np.random.default_rng(0).permutation(len(response_matrix))[:281]
    return (
        blueprint,
        response_matrix[row_indices],
        {name: [values[index] for index in row_indices] for name, values in covariates.items()},
    )
