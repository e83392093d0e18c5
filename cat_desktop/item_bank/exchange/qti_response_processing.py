"""Extraction of scored answers from a QTI 2 or 3 response declaration and processing rules."""

from collections.abc import Iterator
from decimal import Decimal
from xml.etree.ElementTree import Element

from cat_desktop.common.messages import Message
from cat_desktop.item_bank.exchange.external_item import (
    ExternalAnswer,
    create_unsupported_rules_error,
    parse_decimal,
    set_answer_range,
)

_EQUALITY_TAGS = ("match", "equal", "equalRounded", "stringMatch", "member")
_INEQUALITY_TAGS = ("gt", "gte", "lt", "lte")


def get_outcome_default(item: Element, outcome: str) -> float:
    """Return the default value that `item` declares for `outcome`, or 0."""
    value = _find_declaration(item, "outcomeDeclaration", outcome).findtext("defaultValue/value")
    return float(parse_decimal(value)) if value else 0


def _find_declaration(item: Element, tag: str, identifier: str) -> Element:
    return next(
        (node for node in item.findall(tag) if node.get("identifier") == identifier), Element("")
    )


class ResponseRules:
    """The scoring rules of one response variable.

    Internally an answer's `credit` is a raw score, until `extract_answers` normalizes it.
    """

    def __init__(self, item: Element, response_id: str, warnings: list[Message]) -> None:
        self._item, self._response_id, self._warnings = item, response_id, warnings
        declaration = self._declaration = _find_declaration(
            item, "responseDeclaration", response_id
        )
        self.has_multiple_cardinality = declaration.get("cardinality") == "multiple"
        self.is_numeric = declaration.get("baseType") in ("float", "integer")
        self._correct_values = [
            (value_node.text or "").strip()
            for value_node in declaration.findall("correctResponse/value")
        ]
        self._score_by_value = self._parse_mapping()

    @property
    def is_case_sensitive(self) -> bool:
        """Whether letter case affects the score. `match` compares strings exactly."""
        nodes = [*self._declaration.iter("mapEntry"), *self._find_comparisons(self._item)]
        scores_by_folded_key: dict[str, set[float]] = {}
        for key, score in self._score_by_value.items():
            scores_by_folded_key.setdefault(key.casefold(), set()).add(score)
        return (
            self._uses_match_template()
            or any(node.get("caseSensitive") in ("true", "1") for node in nodes)
            or any(node.tag == "match" for node in nodes)
            or any(len(scores) > 1 for scores in scores_by_folded_key.values())
        )

    @property
    def has_partial_credit(self) -> bool:
        """Whether a response with several values can earn part of the score."""
        return bool(self._score_by_value) or len(self._find_branches()) > 2

    def _uses_match_template(self) -> bool:
        templates = (node.get("template", "") for node in self._item.findall("responseProcessing"))
        return any("match_correct" in template for template in templates)

    def extract_required_choices(self) -> tuple[list[ExternalAnswer], float]:
        """Return the choices that must all be selected, and the maximum score."""
        positive_scores = {key: score for key, score in self._score_by_value.items() if score > 0}
        correct_answers = [
            ExternalAnswer(key, 1) for key in self._correct_values or positive_scores
        ]
        return correct_answers, self._clip_to_upper_bound(sum(positive_scores.values()) or 1)

    def extract_answers(self) -> tuple[list[ExternalAnswer], float]:
        """Return the anticipated answers in matching order, and the maximum score."""
        mapped_answers = [
            ExternalAnswer(key, self._clip_to_upper_bound(score))
            for key, score in self._score_by_value.items()
        ]
        rule_answers = [
            answer
            for branch in self._find_branches()
            for answer in self._extract_branch_answers(branch)
        ]
        max_score = max([0, *(answer.credit for answer in rule_answers + mapped_answers)]) or 1
        # Rule answers take precedence, since they may add a tolerance to the declared answer.
        candidates = [
            answer._replace(credit=answer.credit / max_score or 1) for answer in rule_answers
        ]
        candidates += [ExternalAnswer(key, 1) for key in self._correct_values]
        candidates += [
            answer._replace(credit=answer.credit / max_score) for answer in mapped_answers
        ]
        # A branch for an exact value shadows the ranges in later branches.
        shadowing_answers = [
            answer._replace(credit=answer.credit / max_score)
            for index, answer in enumerate(rule_answers)
            if answer.credit
            and not answer.tolerance
            and any(
                later.tolerance and later.credit > answer.credit for later in rule_answers[index:]
            )
        ]
        best_by_value: dict[tuple[str, Decimal], ExternalAnswer] = {}
        for answer in sorted(candidates, key=lambda answer: -answer.credit):
            best_by_value.setdefault((answer.text, answer.tolerance), answer)
        return list(dict.fromkeys([*shadowing_answers, *best_by_value.values()])), max_score

    def _parse_mapping(self) -> dict[str, float]:
        if self._uses_match_template():
            return {}
        for mapping in self._declaration.findall("mapping"):
            if parse_decimal(mapping.get("defaultValue", "0")) > 0:
                self._warnings.append(Message("Credit for any answer at all was left out."))
        score_by_value = {
            entry.get("mapKey", "").strip(): float(parse_decimal(entry.get("mappedValue", "0")))
            for entry in self._declaration.iter("mapEntry")
        }
        # A negative score on a correct value is a sentinel that its alternative spellings share.
        sentinels = {
            score
            for key, score in score_by_value.items()
            if key in self._correct_values and score < 0
        }
        return {key: 1 if score in sentinels else score for key, score in score_by_value.items()}

    def _clip_to_upper_bound(self, score: float) -> float:
        bounds = (node.get("upperBound") for node in self._declaration.findall("mapping"))
        return min([score, *(float(parse_decimal(bound)) for bound in bounds if bound)])

    def _find_branches(self) -> list[Element]:
        conditions = self._item.findall("responseProcessing//responseCondition/*")
        return [branch for branch in conditions if branch.tag != "responseElse" and len(branch)]

    def _is_response(self, node: Element) -> bool:
        return node.tag == "variable" and node.get("identifier") == self._response_id

    def _find_comparisons(self, root: Element) -> list[Element]:
        """Return the operators under `root` that have the response as an operand."""
        return [
            node
            for node in root.iter()
            if node.tag != "isNull" and any(map(self._is_response, node))
        ]

    def _get_branch_score(self, branch: Element) -> float | None:
        """Return the score that `branch` sets, or None if it sets none, as in a feedback branch."""
        for action in branch.findall("setOutcomeValue"):
            name = action.get("identifier", "")
            kind = _find_declaration(self._item, "outcomeDeclaration", name).get("baseType")
            if kind in ("float", "integer") or name == "SCORE":
                literal_total = sum(
                    float(parse_decimal(value_node.text or ""))
                    for value_node in action.iter("baseValue")
                )
                outcome_names = (node.get("identifier", "") for node in action.iter("variable"))
                return literal_total + sum(
                    get_outcome_default(self._item, name) for name in outcome_names
                )
        return None

    def _extract_branch_answers(self, branch: Element) -> Iterator[ExternalAnswer]:
        """Yield the answers that `branch` accepts, with credit 0 if it states no score."""
        comparisons, branch_score = (
            self._find_comparisons(branch[0]),
            self._get_branch_score(branch),
        )
        score = max(branch_score or 0, 0)
        negated = [
            comparison
            for node in branch[0].iter("not")
            for comparison in self._find_comparisons(node)
        ]
        if score and negated:
            raise create_unsupported_rules_error()
        bounds = [comparison for comparison in comparisons if comparison.tag in _INEQUALITY_TAGS]
        if bounds and (score or not self._correct_values):
            yield self._parse_range(bounds, branch[0])._replace(credit=score)
        for comparison in (comparison for comparison in comparisons if comparison not in bounds):
            uses_correct_value = comparison.find("correct") is not None
            if branch_score is None and not uses_correct_value and comparison.tag in _EQUALITY_TAGS:
                continue
            if comparison.tag not in _EQUALITY_TAGS or comparison.get("substring") in ("true", "1"):
                raise create_unsupported_rules_error()
            if uses_correct_value or score or comparison in negated:
                values = (
                    self._correct_values
                    if uses_correct_value
                    else self._get_operand_values(comparison)
                )
                yield from (
                    self._apply_tolerance(comparison, ExternalAnswer(text, score))
                    for text in values
                )

    def _get_operand_values(self, comparison: Element) -> list[str]:
        operands = [node for node in comparison if not self._is_response(node)]
        values = [
            value_node
            for node in operands
            for value_node in (node if node.tag == "multiple" else [node])
        ]
        if any(value.tag != "baseValue" for value in values):
            raise create_unsupported_rules_error()
        return [(value.text or "").strip() for value in values]

    def _parse_range(self, bounds: list[Element], condition: Element) -> ExternalAnswer:
        """Convert two inequalities, which some programs write for a tolerance, to one answer."""
        limits = [
            parse_decimal(text)
            for comparison in bounds
            for text in self._get_operand_values(comparison)
        ]
        if len(limits) != 2 or any(self._find_comparisons(node) for node in condition.iter("or")):
            raise create_unsupported_rules_error()
        self._warnings.append(Message("Its range of answers became a value with a tolerance."))
        return set_answer_range(ExternalAnswer("", 0), *limits)

    def _apply_tolerance(self, comparison: Element, answer: ExternalAnswer) -> ExternalAnswer:
        mode = comparison.get("toleranceMode", "exact")
        if comparison.tag == "equal" and mode != "exact":
            tolerances = {
                abs(parse_decimal(tolerance))
                for tolerance in comparison.get("tolerance", "").split() or ["0"]
            }
            # The sides depend on the operand order, which exporters do not follow consistently.
            if len(tolerances) > 1:
                self._warnings.append(Message("Its wider tolerance now holds on both sides."))
            scale = abs(parse_decimal(answer.text)) / 100 if mode == "relative" else 1
            return answer._replace(tolerance=(max(tolerances) * scale).normalize())
        if comparison.tag != "equalRounded":
            return answer
        value = parse_decimal(answer.text)
        decimal_places = min(max(int(parse_decimal(comparison.get("figures", "0"))), 0), 50)
        if comparison.get("roundingMode", "significantFigures") == "significantFigures":
            decimal_places -= value.adjusted() + 1
        step = Decimal(10) ** -decimal_places
        rounded = (value / step).to_integral_value("ROUND_HALF_UP") * step
        return set_answer_range(answer, rounded - step / 2, rounded + step / 2)
