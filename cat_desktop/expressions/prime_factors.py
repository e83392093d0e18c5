"""Products of prime factors."""

import math
from collections import Counter

from cat_desktop.expressions.evaluator import Evaluator
from cat_desktop.expressions.syntax_tree import Node, build_node, build_rational, join_nodes

_DIVISIONS_PER_BUDGET_UNIT = 20


def factorize_integer(evaluator: Evaluator, number: int) -> Counter[int]:
    """Return the exponent of each prime factor of the positive `number`, by trial division."""
    exponents: Counter[int] = Counter()
    divisor = 2
    while divisor <= math.isqrt(number):
        if divisor % _DIVISIONS_PER_BUDGET_UNIT == 0:
            evaluator.consume_budget(1 + number.bit_length() // 30)
        if number % divisor:
            divisor += 1
        else:
            exponents[divisor] += 1
            number //= divisor
    if number > 1:
        exponents[number] += 1
    return exponents


def build_prime_product(evaluator: Evaluator, number: int) -> Node:
    """Return `number`, which is at least 2, as a product of prime powers."""
    powers = [
        build_node("pow", build_rational(prime), build_rational(exponent))
        if exponent > 1
        else build_rational(prime)
        for prime, exponent in factorize_integer(evaluator, number).items()
    ]
    return join_nodes("product", powers)


def is_prime_product(evaluator: Evaluator, node: Node) -> bool:
    """Return whether `node` is a product of primes and of their positive integer powers."""
    if node.op == "product":
        return all(is_prime_product(evaluator, factor) for factor in node.args)
    if node.op == "pow" and node.args[1].is_integer and node.args[1].value:
        node = node.args[0]
    return node.is_integer and factorize_integer(evaluator, int(node.value)).total() == 1
