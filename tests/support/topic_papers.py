"""A simulated paper with six 2-mark questions on Ratio, then six on Area."""

import math

from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from tests.support.completed_assignment import save_paper_results

NAN = math.nan
TOPICS = ("Ratio", "Area")


def save_topic_paper(
    school, title, response_matrix, students=None, taken_at=None, prerequisites=()
):
    items = [ItemSpec(f"Q{n + 1}", (0.0, 1.0, 2.0), (TOPICS[n // 6],)) for n in range(12)]
    model = build_uncalibrated_model(Blueprint(tuple(items), TOPICS, prerequisites))
    return save_paper_results(school, response_matrix, students, model, title, taken_at)
