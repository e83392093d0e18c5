"""The time to predict one student's total on every item of a simulated bank, with no paper form."""

import statistics
import time

from cat_desktop.cli.output import format_table
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models.inference import compute_history_posterior
from cat_desktop.psychometrics.studies.zheng_wang_designs import generate_random_model
from cat_desktop.reports.expected_scores import predict_paper_score, select_reference_paper

ITEM_COUNTS = (30, 100, 1300, 13_000)
STUDENT_COUNT, RESPONSE_COUNT = 5, 20


def time_prediction(model, student):
    start_time = time.perf_counter()
    items = model.blueprint.items[student : student + RESPONSE_COUNT]
    history = [(item.id, float(index % (student + 2) > 0)) for index, item in enumerate(items)]
    paper = select_reference_paper(model, None, ())
    predict_paper_score(compute_history_posterior(model, history), *paper)
    return 1000 * (time.perf_counter() - start_time)


def measure_model(model):
    first, *others = (time_prediction(model, student) for student in range(STUDENT_COUNT + 1))
    return f"{statistics.median(others):.1f} ({first:.0f})"


def main():
    rows = []
    for skill_count in (7, 10, 15):
        tables = [generate_random_model("dina", skill_count, count, 0) for count in ITEM_COUNTS]
        networks = [build_uncalibrated_model(table.blueprint) for table in tables]
        for models in (networks, tables):
            rows.append([f"{models[0].id}, {skill_count} skills", *map(measure_model, models)])
    print("Median milliseconds a student, and in brackets the first use of the model")
    print(format_table(["items", *map(str, ITEM_COUNTS)], rows))


if __name__ == "__main__":
    main()
