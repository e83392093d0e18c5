"""Extraction of keys and scores from the response conditions of a QTI 1.2 item."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cat_desktop.common.messages import Message, UserError
from cat_desktop.item_bank.exchange.external_item import (
    ExternalAnswer,
    create_unsupported_rules_error,
    parse_decimal,
    set_answer_range,
)

_LOWER_BOUND_TAGS, _UPPER_BOUND_TAGS = ("vargt", "vargte"), ("varlt", "varlte")


class _Condition(NamedTuple):
    test: Element
    action: str
    """`set`, `add`, or empty if the condition only selects feedback."""
    score: float
    is_final: bool
    feedback_id: str


def _parse_condition(node: Element) -> _Condition:
    test, action, score = node.find("conditionvar"), "", 0.0
    for assignment in node.findall("setvar")[:1]:
        action = assignment.get("action", "Set").lower()
        score = float(parse_decimal(assignment.text or "0"))
        if action == "subtract":
            action, score = "add", -score
        if action not in ("set", "add"):
            raise create_unsupported_rules_error()
    feedback_ids = [link.get("linkrefid", "") for link in node.findall("displayfeedback")]
    # Canvas omits continue="Yes" from conditions that add, although the default is "No".
    continues = node.get("continue", "no" if action == "set" else "yes").lower() == "yes"
    return _Condition(
        Element("and") if test is None else test,
        action,
        score,
        not continues,
        feedback_ids[0] if feedback_ids else "",
    )


def _find_required_tests(node: Element, response_id: str) -> Iterator[Element]:
    """Yield the tests of `response_id` under `node` that are not negated."""
    for child in node:
        if child.get("respident") == response_id:
            yield child
        elif child.tag != "not":
            yield from _find_required_tests(child, response_id)


def _get_value(test: Element) -> str:
    return (test.text or "").strip()


class ResponseConditions:
    """The `resprocessing` of `item`, whose response elements are `responses`."""

    def __init__(self, item: Element, responses: list[Element], warnings: list[Message]) -> None:
        self._conditions = list(map(_parse_condition, item.iter("respcondition")))
        self._warnings = warnings
        self._single_ids = {
            response.get("ident", "")
            for response in responses
            if response.get("rcardinality", "Single").lower() == "single"
        }
        self._rewards = [condition for condition in self._conditions if condition.score > 0]
        self.is_additive = sum(condition.action == "add" for condition in self._rewards) > 1
        self._key_by_id = {
            response.get("ident", ""): self._find_key(response.get("ident", ""))
            for response in responses
        }
        if len(responses) > 1 and not self.is_additive:
            warnings.append(Message("Each of its parts scores on its own."))

    def _find_rewards(self, response_id: str) -> list[_Condition]:
        return [
            condition
            for condition in self._rewards
            if list(_find_required_tests(condition.test, response_id))
        ]

    def _find_key(self, response_id: str) -> list[str]:
        if not (rewards := self._find_rewards(response_id)):
            raise UserError("No answer earns full marks.")
        if response_id in self._single_ids or not self.is_additive:
            rewards = [max(rewards, key=lambda condition: condition.score)]
        values = [
            _get_value(test)
            for condition in rewards
            for test in _find_required_tests(condition.test, response_id)
        ]
        return values[:1] if response_id in self._single_ids else list(dict.fromkeys(values))

    def get_key(self, response_id: str) -> tuple[list[str], float]:
        """Return the ids of the correct choices of `response_id`, and the score that they gain."""
        key = self._key_by_id[response_id]
        if (gain := self.compute_gain(response_id, key)) <= 0:
            raise create_unsupported_rules_error()
        return key, gain

    def compute_gain(self, response_id: str, values: list[str]) -> float:
        """Return the score of `values` over no answer, when the other responses are correct."""
        return self._compute_score(self._key_by_id | {response_id: values}) - max(
            self._compute_score(self._key_by_id | {response_id: []}), 0
        )

    def _compute_score(self, values_by_id: Mapping[str, list[str]]) -> float:
        score = 0.0
        for condition in self._conditions:
            if condition.action and self._evaluate(condition.test, values_by_id):
                score = condition.score + (score if condition.action == "add" else 0)
                if condition.is_final:
                    break
        return score

    def _evaluate(self, node: Element, values_by_id: Mapping[str, list[str]]) -> bool:
        values = values_by_id.get(node.get("respident", ""), [])
        results = [self._evaluate(child, values_by_id) for child in node]
        match node.tag:
            case "conditionvar" if self._lists_alternatives(node):
                return any(results)
            case "conditionvar" | "and":
                return all(results)
            case "or":
                return any(results)
            case "not":
                return not any(results)
            case "other":
                return self._is_unrewarded(values_by_id)
            case "unanswered":
                return not values
            case "varsubset":
                return set(_get_value(node).split(",")) <= set(values)
        return _get_value(node) in values

    def _is_unrewarded(self, values_by_id: Mapping[str, list[str]]) -> bool:
        return not any(
            self._evaluate(condition.test, values_by_id)
            for condition in self._rewards
            if condition.test.find(".//other") is None
        )

    def _lists_alternatives(self, node: Element) -> bool:
        """Detect Canvas's several `varequal` on one single response, which no answer all meets."""
        response_ids = {child.get("respident") for child in node}
        return (
            all(child.tag == "varequal" for child in node)
            and len(response_ids) == 1
            and response_ids <= self._single_ids
        )

    def get_feedback_id(self, response_id: str, value: str) -> str:
        """Return the id of the feedback for the choice `value`, or an empty string."""
        return next(
            (
                condition.feedback_id
                for condition in self._conditions
                if condition.feedback_id
                and value in map(_get_value, _find_required_tests(condition.test, response_id))
            ),
            "",
        )

    def is_case_sensitive(self, response_id: str) -> bool:
        """Return whether a rewarded test of `response_id` compares letter case."""
        return any(
            test.get("case", "").lower() == "yes"
            for condition in self._rewards
            for test in _find_required_tests(condition.test, response_id)
        )

    def extract_typed_answers(self, response_id: str) -> tuple[list[ExternalAnswer], float]:
        """Return the answers in matching order, with feedback ids, and the maximum score."""
        max_score = max(condition.score for condition in self._find_rewards(response_id))
        conditions = [condition for condition in self._conditions if condition.action]
        if not all(condition.is_final for condition in conditions):
            conditions.sort(key=lambda condition: -condition.score)
        answers = []
        for condition in conditions:
            negations = condition.test.findall(".//not//*[@respident]")
            if condition.score > 0 and any(
                test.get("respident") == response_id for test in negations
            ):
                raise create_unsupported_rules_error()
            answer = ExternalAnswer("", condition.score / max_score, condition.feedback_id)
            answers += self._extract_test_answers(condition.test, response_id, answer)
        return answers, max_score

    def _extract_test_answers(
        self, test: Element, response_id: str, answer: ExternalAnswer
    ) -> list[ExternalAnswer]:
        tests = list(_find_required_tests(test, response_id))
        values = [_get_value(node) for node in tests if node.tag == "varequal"]
        lower_bounds, upper_bounds = (
            [parse_decimal(_get_value(node)) for node in tests if node.tag in tags]
            for tags in (_LOWER_BOUND_TAGS, _UPPER_BOUND_TAGS)
        )
        bounds = list(zip(lower_bounds, upper_bounds, strict=False))
        if len(values) + 2 * len(bounds) != len(tests) or any(low > high for low, high in bounds):
            if answer.credit <= 0:
                return []
            raise create_unsupported_rules_error()
        if any(node.tag in ("vargt", "varlt") for node in tests):
            self._warnings.append(Message("Its range of answers now includes both ends."))
        return [set_answer_range(answer, low, high) for low, high in bounds] + [
            answer._replace(text=value)
            for value in values
            if not any(low <= parse_decimal(value) <= high for low, high in bounds)
        ]
