"""Tests of algebraic form (expanded, factored, simplified), independent of the answer key."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from typing import NamedTuple

from cat_desktop.expressions.evaluator import Evaluator
from cat_desktop.expressions.factorization import have_common_factor, is_reducible
from cat_desktop.expressions.numeric_forms import (
    is_in_lowest_terms,
    is_numeral_or_fraction,
    is_numeric_literal,
)
from cat_desktop.expressions.polynomials import compute_content
from cat_desktop.expressions.simplifier import extract_perfect_power
from cat_desktop.expressions.syntax_tree import ONE, Node, get_signed_value

Monomial = frozenset[tuple[Node, int]]


class Term(NamedTuple):
    """A flattened product or quotient.

    Attributes:
        coefficient: The signed product of `numeric_factors`.
        numeric_factors: (literal, exponent) pairs; the exponent is -1 in the denominator, else 1.
        factors: The other (base, integer exponent) pairs, negative in the denominator.
    """

    coefficient: Fraction
    numeric_factors: list[tuple[Node, int]]
    factors: list[tuple[Node, int]]

    @property
    def monomial(self) -> Monomial:
        exponents: Counter[Node] = Counter()
        for base, exponent in self.factors:
            exponents[_sort_operands(base)] += exponent
        return frozenset(pair for pair in exponents.items() if pair[1])


def _sort_operands(node: Node) -> Node:
    """Sort the operands of sums and products, so that x + 1 and 1 + x become equal trees."""
    args = [_sort_operands(arg) for arg in node.args]
    return node._replace(args=tuple(sorted(args) if node.op in ("sum", "product") else args))


def _get_integer_exponent(node: Node) -> int | None:
    if node.op != "pow" or not node.args[1].unsigned.is_integer:
        return None
    return int(get_signed_value(node.args[1]))


def flatten_term(evaluator: Evaluator, node: Node) -> Term:
    """Return `node` as a coefficient and a flat list of factors."""
    coefficient = Fraction(1)
    numeric_factors, factors = [], []
    stack = [(node, 1)]
    while stack:
        evaluator.consume_budget(1)
        operand, orientation = stack.pop()
        if operand.op == "neg":
            coefficient = -coefficient
            stack.append((operand.args[0], orientation))
        elif operand.op == "div" and not is_numeral_or_fraction(operand):
            stack += [(operand.args[0], orientation), (operand.args[1], -orientation)]
        elif is_numeric_literal(operand):
            value = evaluator.to_rational(evaluator.evaluate(operand)) or Fraction(0)
            coefficient *= value if orientation > 0 or not value else 1 / value
            numeric_factors.append((operand, orientation))
        elif operand.op == "product":
            stack += [(arg, orientation) for arg in operand.args]
        elif (exponent := _get_integer_exponent(operand)) is not None:
            factors.append((operand.args[0], orientation * exponent))
        else:
            factors.append((operand, orientation))
    return Term(coefficient, numeric_factors, factors)


def _get_summands(node: Node) -> tuple[Node, ...]:
    return node.args if node.op == "sum" else (node,)


def _is_normalized(term: Term) -> bool:
    """Return whether `term` has one reduced coefficient and no repeated base or zero exponent."""
    literals = [
        (node, exponent) for node, exponent in term.numeric_factors if (node, exponent) != (ONE, 1)
    ]
    if len(literals) == 2:
        first, second = sorted(literals, key=lambda pair: -pair[1])
        (numerator, first_exponent), (denominator, second_exponent) = first, second
        fraction = Node("div", (numerator, denominator))
        if first_exponent == second_exponent or not is_in_lowest_terms(fraction):
            return False
        if not (numerator.is_integer and denominator.is_integer):
            return False
    elif len(literals) > 2 or not all(is_in_lowest_terms(node) for node, _ in literals):
        return False
    bases = [_sort_operands(base.args[0] if base.op == "pow" else base) for base, _ in term.factors]
    return (
        (ONE, -1) not in literals
        and len(set(bases)) == len(bases)
        and (bool(term.coefficient) or not term.factors)
        and all(exponent and base.op not in ("product", "neg") for base, exponent in term.factors)
        and not any(base.op == "pow" and exponent not in (1, -1) for base, exponent in term.factors)
    )


def _is_collected(terms: list[Term]) -> bool:
    are_distinct = len({term.monomial for term in terms}) == len(terms)
    has_no_zero_term = len(terms) == 1 or all(term.coefficient for term in terms)
    return are_distinct and has_no_zero_term and all(map(_is_normalized, terms))


def is_expanded(evaluator: Evaluator, node: Node) -> bool:
    """Return whether `node` has no brackets to expand and no like terms to collect."""
    terms = [flatten_term(evaluator, term) for term in _get_summands(node)]
    has_variable_brackets = any(
        base.op == "sum" and exponent > 0 and base.variables
        for term in terms
        for base, exponent in term.factors
    )
    has_surd_brackets = not node.variables and any(
        base.op == "sum" for term in terms for base, _ in term.factors
    )
    return not (has_variable_brackets or has_surd_brackets) and _is_collected(terms)


def is_factored(evaluator: Evaluator, node: Node) -> bool:
    """Return whether `node` is fully factored over the rationals, integer content included."""
    outer_term = flatten_term(evaluator, node)
    if sum(exponent > 0 and number != ONE for number, exponent in outer_term.numeric_factors) > 1:
        return False
    scale, has_unscaled_factor, has_fraction = outer_term.coefficient, False, False
    for base, exponent in outer_term.factors:
        if base.op in ("product", "neg", "div") and not is_factored(evaluator, base):
            return False
        if base.op != "sum" or not base.variables:
            continue
        terms = [flatten_term(evaluator, term) for term in base.args]
        if not is_expanded(evaluator, base) or is_reducible(evaluator, base):
            return False
        content = compute_content([term.coefficient for term in terms])
        if content.numerator != 1 or have_common_base(terms):
            return False
        # x(2 + 3/x) takes out a factor that the terms do not have.
        divisors = [factor for term in terms for factor, power in term.factors if power < 0]
        if any(
            divisor.variables & other.variables
            for divisor in divisors
            for other, _ in outer_term.factors
            if other is not base
        ):
            return False
        has_fraction |= content != 1
        # Accept 2(x + 1/2) like 2x + 1, but reject 12(x/2 + 1), whose factored form is 6(x + 2).
        leading_term = max(terms, key=lambda term: sum(exponent for _, exponent in term.factors))
        has_unscaled_factor |= content != 1 and abs(leading_term.coefficient) != 1
        scale *= content ** max(-9, min(exponent, 9))
    # 10(x + 1.5) hides the integer factor of 5(2x + 3).
    hides_content = has_unscaled_factor or (has_fraction and abs(scale) != 1)
    return not (hides_content and scale.denominator == 1)


def have_common_base(terms: list[Term]) -> bool:
    """Return whether some base has a positive exponent in all of `terms`."""
    bases = [{base for base, exponent in term.monomial if exponent > 0} for term in terms]
    return bool(set.intersection(*bases))


def _expand_monomials(evaluator: Evaluator, node: Node) -> set[Monomial]:
    """Return the monomials that expanding the brackets in `node` would produce."""
    if node.op == "sum":
        return set().union(*(_expand_monomials(evaluator, term) for term in node.args))
    monomials: set[Monomial] = {frozenset()}
    for base, exponent in flatten_term(evaluator, node).monomial:
        is_expandable = base.op == "sum" and 0 < exponent < 5
        base_monomials = (
            _expand_monomials(evaluator, base) if is_expandable else {frozenset({(base, exponent)})}
        )
        for _ in range(exponent if is_expandable else 1):
            evaluator.consume_budget(3 * len(monomials) * len(base_monomials))
            monomials = {
                Term(Fraction(1), [], [*left, *right]).monomial
                for left, right in product(monomials, base_monomials)
            }
    return monomials


def _is_sum_simplified(evaluator: Evaluator, node: Node) -> bool:
    terms = [flatten_term(evaluator, term) for term in node.args]
    if not _is_collected(terms) or any(term.unsigned.op == "sum" for term in node.args):
        return False
    # Two fractions with the same bracketed denominator should have been added.
    denominators = [
        frozenset(factor for factor in term.monomial if factor[1] < 0 and factor[0].op == "sum")
        for term in terms
    ]
    if any(left and left == right for left, right in combinations(denominators, 2)):
        return False
    monomial_sets = [_expand_monomials(evaluator, term) for term in node.args]
    return len(set().union(*monomial_sets)) == sum(map(len, monomial_sets))


def can_cancel(evaluator: Evaluator, term: Term) -> bool:
    """Return whether the numerator and denominator of `term` have a common factor."""
    numerator_bases = [base for base, exponent in term.factors if exponent > 0]
    denominator_bases = [base for base, exponent in term.factors if exponent < 0]
    if any(
        have_common_factor(evaluator, *pair) for pair in product(numerator_bases, denominator_bases)
    ):
        return True
    numerator_content, denominator_content = 1, 1
    for base, exponent in [*term.factors, *term.numeric_factors]:
        if base.op == "sum" or base.is_integer:
            content = compute_content(
                [flatten_term(evaluator, summand).coefficient for summand in _get_summands(base)]
            )
            if exponent > 0:
                numerator_content *= content.numerator
            else:
                denominator_content *= content.numerator
    return compute_content([Fraction(numerator_content), Fraction(denominator_content)]) != 1


def _is_root_simplified(evaluator: Evaluator, node: Node) -> bool:
    radicand, index = flatten_term(evaluator, node.args[0]), node.args[1]
    if not index.is_integer or not 1 < index.value < 10:
        return True
    integers = (abs(radicand.coefficient.numerator), radicand.coefficient.denominator)
    evaluator.consume_budget(100)
    if any(extract_perfect_power(integer, int(index.value))[0] > 1 for integer in integers):
        return False
    return all(abs(exponent) < index.value for _, exponent in radicand.factors)


def _is_product_simplified(evaluator: Evaluator, node: Node) -> bool:
    term = flatten_term(evaluator, node)
    root_indices = [
        base.args[1] for base, _ in term.factors if base.op == "root" and not base.variables
    ]
    fraction_operands = [
        operand
        for descendant in node.walk()
        if descendant.op == "div"
        for operand in descendant.args
    ]
    has_nested_fraction = any(
        summand.unsigned.op == "div"
        for operand in fraction_operands
        for summand in _get_summands(operand)
    )
    has_power_of_root = any(
        base.op == "root" and abs(exponent) > 1 for base, exponent in term.factors
    )
    has_double_negative = node.op == "div" and all(arg.op == "neg" for arg in node.args)
    surd_bracket_count = sum(
        max(exponent, 0)
        for base, exponent in term.factors
        if base.op == "sum" and not base.variables
    )
    return (
        _is_normalized(term)
        and surd_bracket_count < 2
        and len(set(root_indices)) == len(root_indices)
        and not (
            has_nested_fraction
            or has_power_of_root
            or has_double_negative
            or can_cancel(evaluator, term)
        )
    )


def is_simplified(evaluator: Evaluator, tree: Node) -> bool:
    """Return whether no node of `tree` has like terms, common factors or a reducible root."""
    for node in tree.walk():
        if node.op == "pow" and node.args[1] == ONE:
            return False
        if node.op == "neg" and node.args[0].op == "neg":
            return False
        check = _SIMPLIFIED_CHECKS.get(node.op)
        if not is_in_lowest_terms(node) or (check and not check(evaluator, node)):
            return False
    return True


def is_rationalized(evaluator: Evaluator, tree: Node) -> bool:
    """Return whether `tree` has no root in a denominator and no fraction under a root."""

    def contains_surd(node: Node) -> bool:
        return any(
            descendant.op == "root"
            or (descendant.op == "pow" and _get_integer_exponent(descendant) is None)
            for descendant in node.walk()
        )

    return not any(
        (node.op == "div" and contains_surd(node.args[1]))
        or (node.op == "pow" and node.args[1].op == "neg" and contains_surd(node))
        or (node.op == "root" and node.args[0].contains("div"))
        for node in tree.walk()
    )


def is_vertex_form(evaluator: Evaluator, node: Node) -> bool:
    """Return whether `node` is a(x - h)² + k in any order, where a, h and k may be omitted."""
    terms = [flatten_term(evaluator, term) for term in _get_summands(node)]
    squares = [base for term in terms for base, exponent in term.factors if exponent == 2]
    candidates = {"x"} & node.variables or {name for base in squares for name in base.variables}
    return any(_is_vertex_form_in(evaluator, terms, variable) for variable in sorted(candidates))


def _is_vertex_form_in(evaluator: Evaluator, terms: list[Term], variable: str) -> bool:
    variable_factors = [
        pair for term in terms for pair in term.factors if variable in pair[0].variables
    ]
    if len(variable_factors) != 1 or variable_factors[0][1] != 2 or not _is_collected(terms):
        return False
    inner_terms = [flatten_term(evaluator, term) for term in _get_summands(variable_factors[0][0])]
    linear_terms = [
        term for term in inner_terms if any(variable in base.variables for base, _ in term.factors)
    ]
    return (
        len(linear_terms) == 1
        and abs(linear_terms[0].coefficient) == 1
        and [(base.op, exponent) for base, exponent in linear_terms[0].factors] == [("variable", 1)]
        and _is_collected(inner_terms)
    )


_SIMPLIFIED_CHECKS = {
    "sum": _is_sum_simplified,
    "product": _is_product_simplified,
    "div": _is_product_simplified,
    "pow": _is_product_simplified,
    "root": _is_root_simplified,
}
