"""False positive and detection rates of Q-matrix validation, with planted errors.

The students are simulated, on 30 items and 5 skills.
"""

from dataclasses import replace

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.psychometrics.fitting.diagnostics.report import compute_diagnostics
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from tests.support.simulated_classes import simulate_class

SEEDS = range(2000, 2008)


def find_flagged_entries(blueprint, response_matrix):
    diagnostics = compute_diagnostics(
        fit_blueprint("recommended", blueprint, response_matrix).model, response_matrix
    )
    return {
        (contradiction.item_id, contradiction.skill)
        for contradiction in diagnostics.q_matrix_conflicts
    }


def measure_detection(rule, student_count, seed):
    blueprint, response_matrix, *_ = simulate_class(seed, student_count, rule=rule)
    two_skill_item = next(item for item in blueprint.items if len(item.skills) == 2)
    corrupted_skills = {
        "q0": ("s0", "s3"),
        "q1": ("s4",),
        two_skill_item.id: two_skill_item.skills[:1],
    }
    items = tuple(
        replace(item, skills=corrupted_skills.get(item.id, item.skills)) for item in blueprint.items
    )
    flagged_entries = find_flagged_entries(replace(blueprint, items=items), response_matrix)
    needless, missing = {("q0", "s3")}, {(two_skill_item.id, two_skill_item.skills[1])}
    replaced = {("q1", "s1"), ("q1", "s4")}
    return (
        len(find_flagged_entries(blueprint, response_matrix)),
        len(flagged_entries - needless - missing - replaced),
        *(entries <= flagged_entries for entries in (needless, missing, replaced)),
    )


if __name__ == "__main__":
    rows = (
        [
            rule,
            student_count,
            *np.mean([measure_detection(rule, student_count, seed) for seed in SEEDS], axis=0),
        ]
        for rule in ("dina", "additive", "logistic")
        for student_count in (30, 300, 2000)
    )
    headers = ["generator", "students", "false flags, right", "false flags, wrong"]
    headers += ["needless found", "missing found", "replaced found"]
    print(format_table(headers, rows))
