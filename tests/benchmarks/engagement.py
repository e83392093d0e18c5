"""False alarms of the engagement flags on real students, and detection of simulated guessers.

Run `python -m tests.benchmarks.engagement DIRECTORY`, where it holds the PISA 2018 `scores.csv` and
`seconds.csv`. The simulated guessers are those students with some responses replaced.
"""

import sys
from pathlib import Path

import numpy as np

from cat_desktop.psychometrics.engagement import TimedScore, detect_disengagement

GUESSING_PROBABILITY = 0.25
SEED = 1


def compute_flag_rate(seconds, has_credit, is_dont_know=False, guessing_probability=0.0):
    """Return the proportion of flagged rows. The arrays have shape (student_count, item_count)."""
    cells = np.broadcast_arrays(seconds, has_credit, is_dont_know, guessing_probability)
    rows = zip(*(values.tolist() for values in cells), strict=True)
    return np.mean(
        [bool(detect_disengagement(list(map(TimedScore, *row, strict=True)))) for row in rows]
    )


def main(directory):
    scores, seconds = (
        np.genfromtxt(directory / name, delimiter=",", skip_header=1)[:, 1:]
        for name in ("scores.csv", "seconds.csv")
    )
    has_credit, rng = scores > 0, np.random.default_rng(SEED)
    for speed in (1, 4):
        print(f"real, {speed}× speed: {compute_flag_rate(seconds / speed, has_credit):.1%}")
    for count in (12, 6, 4):
        is_replaced = np.arange(scores.shape[1]) >= scores.shape[1] - count
        for label, median_seconds, probability, is_dont_know in (
            ("guesses on 4 choices", 2.5, GUESSING_PROBABILITY, False),
            ("typed guesses", 2.5, 0.0, False),
            ("I don't know", 3.0, 0.0, True),
        ):
            rate = compute_flag_rate(
                np.where(
                    is_replaced, median_seconds * rng.lognormal(0, 0.4, scores.shape), seconds
                ),
                np.where(is_replaced, rng.random(scores.shape) < probability, has_credit),
                is_replaced & is_dont_know,
                probability,
            )
            print(f"simulated, last {count} are {label}: {rate:.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
