"""Model-based scores, which are comparable between students who answered different items."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import Message
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.paper_assembly import assemble_paper
from cat_desktop.psychometrics.models.inference import Posterior
from cat_desktop.psychometrics.models.mastery_classification import MAX_TOPIC_SKILL_COUNT
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.student_model import StudentModel

INTERVAL_PROBABILITY = 0.9
MIN_PEER_COUNT = 4
_ASSEMBLED_ITEM_COUNT = 30


class ScorePrediction(NamedTuple):
    """The predicted total score on a paper test, with its central interval from `low` to `high`."""

    paper: Message
    item_count: int
    uncalibrated_count: int
    mean: float
    low: float
    high: float
    max_score: float


class PercentileRank(NamedTuple):
    """The proportion of peers with a lower score, with its posterior interval."""

    proportion: float
    low: float
    high: float


def find_items_within_skills(model: StudentModel, skills: Collection[str]) -> list[int]:
    """Return the indices of the items that need only `skills`, or all indices if it is empty."""
    return [
        index
        for index, item in enumerate(model.blueprint.items)
        if not skills or (item.skills and set(item.skills) <= set(skills))
    ]


def find_common_items(model: StudentModel, other_model: StudentModel) -> set[str]:
    """Return the ids of the items that are identical in `model` and `other_model`.

    A paper-only item has no version, and two papers may both have a "1a". Such items match only if
    their parameters are equal, which implies that both models come from one fit.
    """
    other_indices = other_model.blueprint.index_by_item_id

    def is_identical(index: int, other_index: int) -> bool:
        item, other_item = model.blueprint.items[index], other_model.blueprint.items[other_index]
        if item.version or other_item.version:
            return (item.version, item.max_score) == (other_item.version, other_item.max_score)
        return np.array_equal(
            _get_parameters(model, index), _get_parameters(other_model, other_index)
        )

    return {
        item.id
        for index, item in enumerate(model.blueprint.items)
        if item.id in other_indices and is_identical(index, other_indices[item.id])
    }


def _get_parameters(model: StudentModel, item_index: int) -> FloatArray:
    if isinstance(model, MasteryNetwork):
        return np.asarray(model.item_parameters[item_index])
    return model.item_tables[item_index].probabilities


def compute_percentile_rank(
    peer_scores: FloatArray, mean_score: float, true_scores: FloatArray, weights: FloatArray
) -> PercentileRank | None:
    """Return the mid-rank of a student's mean score, or None with under `MIN_PEER_COUNT` peers.

    Args:
        peer_scores: The other students' posterior mean scores, shape (peer_count,).
        mean_score: The student's own.
        true_scores: The values that the student's true score may have.
        weights: The posterior probability of each of `true_scores`.
    """
    if len(peer_scores) < MIN_PEER_COUNT:
        return None
    order = np.argsort(true_scores)
    quantile_indices = np.searchsorted(
        weights[order].cumsum(), [(1 - INTERVAL_PROBABILITY) / 2, (1 + INTERVAL_PROBABILITY) / 2]
    )
    scores = np.append(mean_score, true_scores[order.take(quantile_indices, mode="clip")])[:, None]
    is_tied = np.isclose(peer_scores, scores, rtol=0, atol=1e-9)
    proportion, low, high = np.where(is_tied, 0.5, peer_scores < scores).mean(axis=1).tolist()
    return PercentileRank(proportion, min(low, proportion), max(high, proportion))


def select_reference_paper(
    model: StudentModel, bank: Bank | None, skills: Collection[str]
) -> tuple[Message, list[str]]:
    """Return the title and item ids of the paper test whose score a report predicts.

    The candidates are the paper-only items of `model`, the forms of `bank`, and all items, in that
    order. Items that need a skill outside `skills` are omitted. A placement test gets a paper
    assembled across its skills instead.
    """
    items = model.blueprint.items
    tested_ids = {items[index].id for index in find_items_within_skills(model, skills)}
    skill_ids = skills or model.blueprint.skills
    if bank and len(skill_ids) > MAX_TOPIC_SKILL_COUNT:
        excluded_ids = {item.id for item in bank.items} - tested_ids
        if item_ids := assemble_paper(bank, skill_ids, _ASSEMBLED_ITEM_COUNT, 0, excluded_ids):
            name = Message("a paper of {count} questions across these skills", count=len(item_ids))
            return name, item_ids
    papers = [
        (
            Message("the paper test behind the model"),
            [item.id for item in items if not item.version],
        ),
        *(
            (Message("“{title}”", title=form.title or form.id), list(form.items))
            for form in (bank.forms if bank else ())
        ),
        (Message("all the questions in the bank"), [item.id for item in items]),
    ]
    name, paper_item_ids = next(paper for paper in papers if tested_ids.intersection(paper[1]))
    if not tested_ids.issuperset(paper_item_ids):
        name = Message("{paper}, on the tested skills only", paper=name)
    return name, [item for item in paper_item_ids if item in tested_ids]


def predict_paper_score(
    posterior: Posterior, paper: Message, item_ids: Sequence[str]
) -> ScorePrediction:
    """Predict the total score on `item_ids` from the `posterior` of one student."""
    model = posterior.model
    indices = [model.blueprint.index_by_item_id[item_id] for item_id in item_ids]
    distribution = posterior.predict_total_score(0, indices)
    uncalibrated_count = int((model.response_counts[indices] == 0).sum())
    return ScorePrediction(
        paper,
        len(indices),
        uncalibrated_count,
        distribution.mean,
        *distribution.compute_interval(INTERVAL_PROBABILITY),
        distribution.max_score,
    )
