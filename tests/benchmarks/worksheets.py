"""The time from a paper's results to one PDF of named worksheets.

QT_QPA_PLATFORM=offscreen python -m tests.benchmarks.worksheets
"""

import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from cat_desktop.cli.output import format_table
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.services.follow_up.worksheets import build_worksheet
from cat_desktop.services.school import School
from cat_desktop.ui.core import theme
from cat_desktop.ui.teacher.follow_up.worksheet_pdf import build_worksheet_document
from tests.support.completed_assignment import save_paper_results
from tests.support.follow_up import create_planner

STUDENT_COUNT, ITEMS_PER_TOPIC = 30, 6
TOPICS = ("Percentage change", "Sharing in a ratio", "Two-step equations", "Factorising quadratics")


def simulate_paper(school, rng):
    """Save a simulated class's paper."""
    class_id = school.classes.create_class("9A").id
    students = school.classes.add_students(
        class_id, [(f"Simulated {index + 1}", "") for index in range(STUDENT_COUNT)]
    )
    topics = np.repeat(TOPICS, ITEMS_PER_TOPIC).tolist()
    items = [ItemSpec(f"Q{n + 1}", (0.0, 1.0), (topic,)) for n, topic in enumerate(topics)]
    abilities = rng.normal(0.3, 1, (STUDENT_COUNT, 1)) + rng.normal(size=(STUDENT_COUNT, 4))
    scores = rng.binomial(1, 1 / (1 + np.exp(-abilities.repeat(ITEMS_PER_TOPIC, axis=1))))
    model = build_uncalibrated_model(Blueprint(tuple(items), TOPICS))
    return save_paper_results(school, scores, students, model, "Autumn paper")


if __name__ == "__main__":
    app, rng, school = QApplication([]), np.random.default_rng(0), School()
    theme.apply_theme("light", 1)
    paper = simulate_paper(school, rng)
    path, rows = Path(tempfile.gettempdir()) / "worksheets.pdf", []

    def measure(name, operation):
        start_time = time.perf_counter()
        result = operation()
        rows.append((name, time.perf_counter() - start_time))
        return result

    measure("load the banks (once a run)", school.content.list_banks)
    planner = create_planner(school, paper)
    measure("bind the model", lambda: planner.network)
    students = measure("plan 30 students", planner.plan_students)
    sheets = measure("generate", lambda: [build_worksheet(planner, row) for row in students])
    document = measure("lay out", lambda: build_worksheet_document("Practice", sheets))
    page_count = measure("write", lambda: document.save(path))
    total = ("total", sum(seconds for _, seconds in rows))
    print(format_table([f"{page_count} pages in {path}", "seconds"], [*rows, total]))
