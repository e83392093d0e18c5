"""Oracles for the algebra bank, which compute each answer from the item's presentation."""

from sympy import EmptySet, Eq, FiniteSet, Interval, Reals, expand, factor, solve, solveset

from tests.support.oracles.solver import (
    box,
    get_single,
    match_prefix,
    match_value,
    solve_inequality,
    solve_unique,
    substitute,
    x,
)

ORACLES = {
    # 1-expressions.yaml
    "value-of-a-linear-expression": lambda stem: substitute(stem[0], stem[1]),
    "value-with-two-letters": lambda stem: substitute(stem[0], stem[1], stem[2]),
    "value-at-a-negative": lambda stem: substitute(stem[0], stem[1]),
    "value-with-a-square": lambda stem: substitute(stem[0], stem[1]),
    "area-from-a-formula": lambda stem: substitute(stem[0].rhs, stem[1], stem[2], stem[3]),
    "value-of-a-quotient": lambda stem: substitute(stem[0], stem[1], stem[2]),
    "which-have-this-value": lambda stem: lambda choice: substitute(choice[0], stem[1]) == stem[0],
    "compare-two-prices": lambda stem: (stem[2] - stem[1]).subs(stem[0], stem[3]),
    "collect-one-letter": lambda stem: stem[0],
    "collect-terms-and-numbers": lambda stem: stem[0],
    "collect-two-letters": lambda stem: stem[0],
    "collect-with-squares": lambda stem: stem[0],
    "find-the-like-terms": lambda stem: lambda choice: (choice[0] / stem[0]).is_number,
    "perimeter-of-a-triangle": lambda stem: stem[0] + stem[1] + stem[2],
    "missing-terms": lambda stem: solve(stem[0], box)[0],
    "collect-fractions-of-x": lambda stem: stem[0],
    "expand-one-bracket": lambda stem: expand(stem[0]),
    "expand-with-a-negative": lambda stem: expand(stem[0]),
    "expand-with-a-letter": lambda stem: expand(stem[0]),
    "take-out-a-number": lambda stem: factor(stem[0]),
    "take-out-a-letter-too": lambda stem: factor(stem[0]),
    "missing-number-in-expansion": lambda stem: solve(stem[0], box)[0],
    "minus-before-a-bracket": lambda stem: match_value(stem[0]),
    "divide-a-sum": lambda stem: expand(stem[0]),
    "expand-and-collect": lambda stem: expand(stem[0]),
    "subtract-a-bracket": lambda stem: expand(stem[0]),
    "two-brackets": lambda stem: expand(stem[0]),
    # 2-equations.yaml
    "undo-an-addition": lambda stem: solve_unique(stem[0]),
    "undo-a-division": lambda stem: solve_unique(stem[0]),
    "two-steps": lambda stem: solve_unique(stem[0]),
    "negative-coefficient": lambda stem: solve_unique(stem[0]),
    "fractional-solution": lambda stem: solve_unique(stem[0]),
    "sum-over-a-number": lambda stem: solve_unique(stem[0]),
    "change-the-subject": lambda stem: solve(stem[1], stem[0])[0],
    "subject-from-three-letters": lambda stem: solve(stem[1], stem[0])[0],
    "unknown-on-both-sides": lambda stem: solve_unique(stem[0]),
    "one-more-x": lambda stem: solve_unique(stem[0]),
    "opposite-signs": lambda stem: solve_unique(stem[0]),
    "more-on-the-right": lambda stem: solve_unique(Eq(stem[1], stem[2])),
    "valid-next-line": lambda stem: lambda choice: solve_unique(choice[0]) == solve_unique(stem[0]),
    "how-many-solutions": lambda stem: match_prefix(
        {EmptySet: "None", Reals: "Infinitely many"}.get(solveset(stem[0], x, Reals), "Exactly one")
    ),
    "fractions-on-both-sides": lambda stem: solve_unique(stem[0]),
    "subject-on-both-sides": lambda stem: solve(stem[1], stem[0])[0],
    "equation-with-a-bracket": lambda stem: solve_unique(stem[0]),
    "collect-then-solve": lambda stem: solve_unique(stem[0]),
    "brackets-on-both-sides": lambda stem: solve_unique(stem[0]),
    "two-fractions-equal": lambda stem: solve_unique(stem[0]),
    "find-the-coefficient": lambda stem: solve_unique(substitute(stem[0], stem[1])),
    # 3-inequalities.yaml
    "one-step-inequality": lambda stem: solve_inequality(stem[0]),
    "words-to-inequality": lambda stem: Interval.Ropen(stem[1], stem[2]),
    "whole-numbers-between": lambda stem: FiniteSet(
        *(n for n in range(-20, 20) if stem[1].subs(stem[0], n))
    ),
    "divide-by-a-negative": lambda stem: solve_inequality(stem[0]),
    "which-steps-reverse": lambda: (
        lambda choice: all(choice[0].subs({"p": low, "q": low + 2}) for low in range(-9, 9))
    ),
    "both-conditions": lambda stem: (
        solve_inequality(stem[1]) & solve_inequality(stem[2]) & solve_inequality(stem[3])
    ),
    "largest-integer": lambda stem: max(n for n in range(-99, 99) if stem[1].subs(stem[0], n)),
    "two-step-inequality": lambda stem: solve_inequality(stem[0]),
    "double-inequality": lambda stem: solve_inequality(stem[0]),
    "inequality-on-both-sides": lambda stem: solve_inequality(stem[0]),
    # 4-words.yaml
    "phrase-to-expression": lambda stem: stem[0] * stem[1] + stem[2],
    "less-than-a-multiple": lambda stem: stem[1] * stem[2] - stem[0],
    "taxi-fare": lambda stem: stem[0] + stem[1] * stem[2],
    "change-from-a-note": lambda stem: stem[4] - stem[0] * stem[2] - stem[1] * stem[3],
    "students-and-teachers": lambda stem: Eq(stem[0] / stem[1], stem[2]),
    "share-the-bill": lambda stem: (stem[0] + stem[2]) / stem[1],
    "which-equation-fits": lambda stem: (
        lambda choice: solve_unique(choice[0]) == stem[3] / stem[2] - stem[1]
    ),
    "matchstick-pattern": lambda stem: stem[0] * stem[1] - (stem[1] - 1),
    "think-of-a-number": lambda stem: solve_unique(Eq(x * stem[0] + stem[1], stem[2])),
    "rectangle-from-perimeter": lambda stem: [
        2 * (stem[2] + stem[2] + stem[0]),
        solve_unique(Eq(2 * (x + x + stem[0]), stem[1])),
    ],
    "savings-meet": lambda stem: solve_unique(Eq(stem[0] + stem[1] * x, stem[2] + stem[3] * x)),
    "most-rides": lambda stem: max(n for n in range(99) if stem[0] + stem[1] * n <= stem[2]),
    "two-kinds-of-ticket": lambda stem: get_single(
        adults
        for adults in range(stem[0])
        if adults * stem[2] + (stem[0] - adults) * stem[3] == stem[1]
    ),
}
