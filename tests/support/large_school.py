"""A large simulated school: by default 2,000 students, 20,000 attempts and one paper test."""

import numpy as np

from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.demo_data import sample_ability_states, simulate_attempt
from cat_desktop.services.paper_results import PaperResults
from cat_desktop.storage.rows import Assignment, Attempt, Response, Student
from cat_desktop.storage.stored_keys import COLUMNS_BY_TABLE

CLASS_SIZE, ASSIGNMENTS_PER_CLASS, PAPER_ITEM_COUNT = 25, 10, 30
SECONDS_PER_DAY = 24 * 3600


def copy_rows(database, row_type, sql_by_column, source):
    """Run INSERT ... SELECT from the alias `old`, replacing the columns in `sql_by_column`."""
    all_columns = map(COLUMNS_BY_TABLE[row_type.table], row_type.__match_args__)
    columns = [column for column in all_columns if column != "id" or column in sql_by_column]
    values = ", ".join(sql_by_column.get(column, f"old.{column}") for column in columns)
    database.query(
        f"INSERT INTO {row_type.table} ({', '.join(columns)}) SELECT {values} FROM {source}"
    )


def populate_school(school, class_count=80, paper_row_count=500):
    """Simulate one class with the real engine, and copy its rows for all other classes."""
    database, rng = school.database, np.random.default_rng(0)
    school_classes = [
        school.classes.create_class(f"Class {n}", f"School {n % 2}") for n in range(class_count)
    ]
    database.insert_many(
        Student,
        ["class_id", "name", "pin"],
        (
            (row.id, f"Simulated {row.id}-{n}", "0000")
            for row in school_classes
            for n in range(CLASS_SIZE)
        ),
    )
    assignment = school.assignments.create_assignment(
        AssignmentConfig("Simulated", "fractions", school_classes[0].id)
    )
    model = school.content.load_model(assignment.model_document_id)
    for student in school.classes.list_students(school_classes[0].id):
        simulate_attempt(school, assignment, student, sample_ability_states(model, rng), rng)
    counter_sql = f"""(WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c
        WHERE n < {class_count * ASSIGNMENTS_PER_CLASS - 1}) SELECT n FROM c) CROSS JOIN"""
    uid_sql = "lower(hex(randomblob(16)))"
    time_offset_sql = f"- n / {class_count} * {21 * SECONDS_PER_DAY}"
    assignment_sql = {
        "uid": uid_sql,
        "class_id": f"1 + n % {class_count}",
        "set_at": f"set_at {time_offset_sql}",
        "is_open": f"n < {class_count}",
        "released": "1",
    }
    attempt_sql = {
        "id": f"id + n * {CLASS_SIZE}",
        "uid": uid_sql,
        "assignment_id": "1 + n",
        "student_id": f"student_id + n % {class_count} * {CLASS_SIZE}",
        "started_at": f"started_at {time_offset_sql}",
    }
    response_sql = {"attempt_id": f"attempt_id + n * {CLASS_SIZE}"}
    for row_type, sql_by_column in (
        (Assignment, assignment_sql),
        (Attempt, attempt_sql),
        (Response, response_sql),
    ):
        copy_rows(database, row_type, sql_by_column, f"{counter_sql} {row_type.table} AS old")
    add_paper_results(school, paper_row_count, rng)


def add_paper_results(school, row_count, rng):
    skills = tuple(f"Skill {letter}" for letter in "ABCDEFG")
    items = [
        ItemSpec(f"Q{n + 1}", skills=(skills[n % len(skills)],)) for n in range(PAPER_ITEM_COUNT)
    ]
    model = build_uncalibrated_model(Blueprint(tuple(items), skills))
    states = np.column_stack([sample_ability_states(model, rng) for _ in range(20)])
    limiting_states = model.structure.get_limiting_states(states)[:, np.arange(row_count) % 20]
    probabilities = np.take_along_axis(model.expected_proportions, limiting_states, axis=1).T
    response_matrix = (rng.random(probabilities.shape) < probabilities).astype(float)
    labels = [f"Simulated row {row + 1}" for row in range(row_count)]
    school.content.save_model("", "Simulated paper", model, {})
    title = "Simulated paper"
    school.papers.save_results(
        PaperResults(title, None, model, title, response_matrix, labels, [None] * row_count)
    )
