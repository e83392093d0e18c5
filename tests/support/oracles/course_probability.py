"""Oracles for the course's Probability strand. Most enumerate the equally likely outcomes."""

import operator
from fractions import Fraction
from itertools import combinations, permutations, product

from tests.support.oracles.numeric_search import find_integer

DIE = range(1, 7)


def compute_probability(outcomes, is_event, is_given=lambda _: True):
    """Return the probability of `is_event` among the equally likely `outcomes` with `is_given`."""
    possible_outcomes = list(filter(is_given, outcomes))
    return Fraction(sum(map(bool, map(is_event, possible_outcomes))), len(possible_outcomes))


def build_bag(**count_by_name):
    return [name for name, count in count_by_name.items() for _ in range(count)]


def build_trial(probability):
    """Return equally likely booleans, of which the share `probability` is true."""
    return [index < probability.numerator for index in range(probability.denominator)]


def count_outcomes(outcomes, is_event=lambda _: True):
    return sum(1 for outcome in outcomes if is_event(outcome))


def describe_chance(event):
    """Return the word for the chance of a die's score, where `event` is such as `More than 2`."""
    words = event.split()
    compare = {"Exactly": operator.eq, "More": operator.gt, "Less": operator.lt}[words[0]]
    face_count = count_outcomes(DIE, lambda face: compare(face, int(words[-1])))
    return ("Impossible", *["Unlikely"] * 2, "Even chance", *["Likely"] * 2, "Certain")[face_count]


ORACLES = {
    "chance-counter-from-a-bag": lambda a, b: compute_probability(
        build_bag(red=a, blue=b), "red".__eq__
    ),
    "chance-match-the-words": lambda: describe_chance,
    "chance-numbered-cards": lambda n, a: compute_probability(
        range(1, n + 1), lambda card: card > a
    ),
    "chance-best-bag": lambda k, j: "{} gold and {} silver".format(
        *max(
            [(2 * k, k), (3 * j, 2 * j), (1, 1), (2 * k + 1, 2 * k + 3)],
            key=lambda bag: bag[0] / sum(bag),
        )
    ),
    "chance-how-many-sweets": lambda a, d, k: find_integer(
        lambda toffees: Fraction(a * k, a * k + toffees) == Fraction(a, d), range(99)
    ),
    "chance-add-some-beads": lambda a, b, p, q: find_integer(
        lambda added: Fraction(a + added, a + added + b) == Fraction(p, q), range(99)
    ),
    "complement-train-late": lambda p: compute_probability(
        build_trial(p), lambda is_late: not is_late
    ),
    "complement-as-a-fraction": lambda a, d: compute_probability(
        range(d), lambda outcome: outcome >= a
    ),
    "complement-gap-in-a-table": lambda a, b, c: Fraction(
        find_integer(lambda rest: sum((a, b, c)) * 100 + rest == 100), 100
    ),
    "complement-neither": lambda a, p, b: compute_probability(
        range(100), lambda pupil: Fraction(100 * a, p) <= pupil < 100 - b
    ),
    "complement-share-the-rest": lambda a, k: Fraction(
        k * find_integer(lambda draw: 100 * a + draw + k * draw == 100), 100
    ),
    "complement-two-negatives": lambda a, b: (1 - a) + (1 - b) - 1,
    "expected-dice-rolls": lambda k, a: (list(DIE) * k).count(a),
    "expected-relative-frequency": lambda n, a: compute_probability(
        build_bag(up=a, down=n - a), "up".__eq__
    ),
    "expected-best-estimate": lambda: "added together",
    "expected-from-a-sample": lambda n, a, k: (build_bag(grows=n - a, fails=a) * k).count("grows"),
    "expected-number-of-trials": lambda p, n: find_integer(
        lambda spin_count: spin_count * p == p * n, range(1000)
    ),
    "expected-stall-profit": lambda d, a, k, c, w: sum(
        c - w * (spin % d < a) for spin in range(d * k)
    ),
    "venn-count-a-set": lambda a, b, c: count_outcomes(
        build_bag(c=a, cd=b, d=c), lambda pets: "c" in pets
    ),
    "venn-probability-of-both": lambda a, b, c, d: compute_probability(
        build_bag(tea=a, both=b, coffee=c, none=d), "both".__eq__
    ),
    "venn-set-notation": lambda a, b, c, d: [
        compute_probability(build_bag(a=a, ab=b, b=c, none=d), is_event)
        for is_event in (
            lambda sets: "a" in sets or "b" in sets,
            lambda sets: "a" not in sets and "b" in sets,
        )
    ],
    "venn-find-neither": lambda a, b, c, d: len(
        set(range(a + b + c + d)) - set(range(a + b)) - set(range(a, a + b + c))
    ),
    "venn-find-the-overlap": lambda n, b, c, d: Fraction(n - d - (b + c), n),
    "venn-three-sets": lambda a, p, q, t: (a + p + q + t) - (p + t) - (q + t) + t,
    "two-way-missing-cell": lambda c, d: len(range(c, c + d)),
    "two-way-probability": lambda a, b, c, d: compute_probability(
        build_bag(other=a + b + c, child_evening=d), "child_evening".__eq__
    ),
    "two-way-two-steps": lambda a, b, c, d: (
        (a + b + c + d) - (a + b) - ((a + b + c + d) - (b + d) - a)
    ),
    "two-way-frequency-tree": lambda n, b, d: n - b - d,
    "two-way-one-or-the-other": lambda d, n: 1 - Fraction(d, n),
    "two-way-build-a-table": lambda n, a, b, c, d, f: Fraction(n - (a + b + c) - d - f, n),
    "sample-space-coin-and-spinner": lambda n: count_outcomes(product("HT", range(n))),
    "sample-space-read-a-grid": lambda a, t: compute_probability(
        product((a, a + 1, a + 2), (1, 2, 3)), lambda spins: sum(spins) == t
    ),
    "sample-space-two-dice": lambda t: compute_probability(
        product(DIE, DIE), lambda dice: sum(dice) == t
    ),
    "sample-space-three-coins": lambda k: compute_probability(
        product("HT", repeat=3), lambda coins: coins.count("H") == k
    ),
    "sample-space-higher-score": lambda n: compute_probability(
        product(DIE, range(1, n + 1)), lambda scores: scores[0] > scores[1]
    ),
    "sample-space-pairs-of-cards": lambda n: compute_probability(
        permutations(range(1, n + 1), 2), lambda cards: sum(cards) % 2
    ),
    "independent-coin-and-spinner": lambda a, d: compute_probability(
        product(build_trial(Fraction(a, d)), (True, False)), all
    ),
    "independent-read-a-tree": lambda p, q: compute_probability(
        product(build_trial(p), build_trial(q)), lambda rain: not any(rain)
    ),
    "independent-exactly-one": lambda p, q: compute_probability(
        product(build_trial(p), build_trial(q)), lambda goals: sum(goals) == 1
    ),
    "independent-same-colour": lambda a, b: compute_probability(
        product(build_bag(black=a, white=b), repeat=2), lambda balls: len(set(balls)) == 1
    ),
    "independent-at-least-one": lambda a, d: compute_probability(
        product(build_trial(Fraction(a, d)), repeat=3), any
    ),
    "independent-work-backwards": lambda p, q: 1 - (p + q - p * q),
    "counting-outfits": lambda a, b: count_outcomes(product(range(a), range(b))),
    "counting-codes": lambda a, b: count_outcomes(product(range(a), range(b), range(b))),
    "counting-medals": lambda n: count_outcomes(permutations(range(n), 3)),
    "counting-two-course-meals": lambda a, b, c: count_outcomes(
        combinations(build_bag(starter=a, main=b, dessert=c), 2),
        lambda meal: meal.count("main") == 1,
    ),
    "counting-league-matches": lambda n: count_outcomes(combinations(range(n), 2)),
    "counting-odd-numbers": lambda n, k: count_outcomes(
        permutations(range(1, n + 1), k), lambda digits: digits[-1] % 2
    ),
    "conditional-second-pick": lambda a, b: compute_probability(
        build_bag(milk=a, dark=b)[1:], "milk".__eq__
    ),
    "conditional-from-a-table": lambda a, b, c, d: compute_probability(
        build_bag(bus_late=b, bus=a, train_late=d, train=c),
        lambda worker: "late" in worker,
        lambda worker: "bus" in worker,
    ),
    "conditional-from-a-venn-diagram": lambda a, b, c, d: compute_probability(
        build_bag(h=a, hg=b, g=c, none=d),
        lambda subjects: "h" in subjects,
        lambda subjects: "g" in subjects,
    ),
    "conditional-dependent-tree": lambda p, q, r: compute_probability(
        product(*map(build_trial, (p, q, r))), lambda day: day[1] if day[0] else day[2]
    ),
    "conditional-without-replacement": lambda a, b: compute_probability(
        permutations(build_bag(grey=a, blue=b), 2), lambda socks: len(set(socks)) == 2
    ),
    "conditional-reverse-the-tree": lambda p, q, r: compute_probability(
        product(range(100), repeat=2),
        lambda cup: cup[0] < p,
        lambda cup: cup[1] < (q if cup[0] < p else r),
    ),
}
