"""Oracles for the fractions bank, which compute each answer from the item's presentation."""

from sympy import floor, gcd, lcm

from tests.support.oracles.solver import ExtremeChoice, get_single, match_value, solve_unique

ORACLES = {
    # 1-wholes-and-parts.yaml
    "whole-in-parts": lambda stem: solve_unique(stem[0]),
    "whole-missing-denominator": lambda stem: solve_unique(stem[0]),
    "pizza-slices": lambda stem: stem[1] / stem[0],
    "mixed-to-improper": lambda stem: stem[0],
    "which-equal-the-whole": lambda stem: match_value(stem[0]),
    "scoops-for-two-bags": lambda stem: (stem[1] + stem[2]) / stem[0],
    "ribbon-pieces": lambda stem: stem[0] / stem[1],
    "mixed-as-a-sum": lambda stem: solve_unique(stem[0]),
    "take-wholes-away": lambda stem: stem[0],
    "take-the-fraction-part-away": lambda stem: stem[0] - stem[1],
    "same-fraction-parts": lambda stem: stem[0] - stem[1],
    "meaning-of-a-mixed-number": lambda stem: match_value(stem[0]),
    "oil-left-in-the-can": lambda stem: stem[0] % stem[1],
    "missing-mixed-start": lambda stem: solve_unique(stem[0]),
    "borrow-fill-numerator": lambda stem: solve_unique(stem[0]),
    "borrow-which-is-equal": lambda stem: match_value(stem[0]),
    "borrow-from-a-whole-number": lambda stem: solve_unique(stem[0]),
    "borrow-fill-whole": lambda stem: solve_unique(stem[0]),
    "borrow-two-wholes": lambda stem: (stem[0] - stem[1]) * stem[2],
    "borrow-chocolate-bars": lambda stem: (stem[0] - stem[1] + 1) / stem[2],
    "borrow-undo": lambda stem: solve_unique(stem[0]),
    # 2-simplifying.yaml
    "improper-to-mixed": lambda stem: stem[0],
    "fraction-that-is-whole": lambda stem: stem[0],
    "tidy-an-overfull-mixed-number": lambda stem: stem[0],
    "same-as-simplified": lambda stem: match_value(stem[0]),
    "hidden-wholes": lambda stem: stem[0],
    "whole-number-just-below": lambda stem: floor(stem[0]),
    "largest-after-simplifying": lambda: ExtremeChoice(max),
    "halve-to-lowest-terms": lambda stem: stem[0],
    "number-to-cancel-by": lambda a, d, k: gcd(a * k, d * k),
    "already-in-lowest-terms": lambda: lambda choice: gcd(*choice.integers) == 1,
    "minutes-as-part-of-an-hour": lambda stem: stem[1] / stem[0],
    "reduce-a-mixed-number": lambda stem: stem[0],
    "reduce-in-several-steps": lambda stem: stem[1] / stem[0],
    "before-it-was-reduced": lambda stem: stem[0] / stem[1],
    # 3-denominators-and-numerators.yaml
    "equivalent-numerator": lambda stem: solve_unique(stem[0]),
    "lowest-common-denominator": lambda stem: lcm(stem[0].q, stem[1].q),
    "usable-denominators": lambda stem: (
        lambda choice: all((choice[0] * part).is_integer for part in (stem[0], stem[1]))
    ),
    "rewrite-both-fractions": lambda stem: [solve_unique(stem[2]), solve_unique(stem[3])],
    "three-denominators": lambda stem: lcm([stem[0].q, stem[1].q, stem[2].q]),
    "fraction-in-between": lambda stem: get_single(
        numerator for numerator in range(99) if stem[1] < numerator / stem[0] < stem[2]
    ),
    "like-denominators": lambda stem: stem[0],
    "juice-left": lambda stem: stem[0] - stem[1],
    "missing-subtrahend": lambda stem: solve_unique(stem[0]),
    "subtract-twice": lambda stem: stem[0],
    "spot-the-denominator-slip": lambda stem: match_value(stem[0]),
    "bracket-of-numerators": lambda stem: stem[0],
    "falling-sequence": lambda stem: 2 * stem[2] - stem[1],
    "two-digit-borrow": lambda stem: stem[0],
    "ones-after-exchange": lambda stem: solve_unique(stem[1]),
    "borrow-from-a-round-ten": lambda stem: stem[0] - stem[1],
    "missing-part-with-borrow": lambda stem: solve_unique(stem[0]),
    "which-need-a-borrow": lambda: lambda choice: choice.integers[0] % 10 < choice.integers[1] % 10,
    "borrow-across-a-zero": lambda stem: stem[0],
    "hidden-digit": lambda stem: get_single(
        n for n in range(stem[0], 100, 10) if stem[2] < stem[1] - n < stem[3]
    ),
    # 4-subtractions.yaml
    "rewrite-then-subtract": lambda stem: [stem[1] * stem[2], stem[0]],
    "unlike-denominators": lambda stem: stem[0],
    "further-to-school": lambda stem: stem[0] - stem[1],
    "unlike-with-column-borrow": lambda stem: stem[0] - stem[1],
    "large-numerators": lambda stem: stem[0],
    "subtract-and-reduce": lambda stem: stem[0],
    "whole-minus-fraction": lambda stem: stem[0],
    "rest-of-the-garden": lambda stem: 1 - stem[0] - stem[1],
    "whole-minus-mixed": lambda stem: stem[0] - stem[1],
    "mixed-minus-mixed": lambda stem: stem[0],
    "plant-growth": lambda stem: stem[1] - stem[0],
    "mixed-with-borrow": lambda stem: stem[0],
    "lighter-bag-of-flour": lambda stem: stem[0] - stem[1],
    "borrow-and-reduce": lambda stem: stem[0] - stem[1],
    "unlike-mixed-and-reduce": lambda stem: stem[0],
    "unlike-mixed-with-borrow": lambda stem: stem[0],
    "borrow-twice-over": lambda stem: stem[0],
    "overfull-subtrahend": lambda stem: stem[0],
    "cups-from-a-tank": lambda stem: stem[0] - stem[1] * stem[2],
    "whole-minus-overfull": lambda stem: stem[0],
    "cancel-before-subtracting": lambda stem: stem[0],
}
