"""The most frequent incorrect answers.

Template parameters differ between students, so answers that show a known misconception are
grouped by that misconception, across items and regardless of the typed text.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass

from cat_desktop.common.messages import Message
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.item_bank.scoring import ItemScore
from cat_desktop.item_bank.typesetting import to_plain_text


@dataclass(frozen=True)
class ErrorPattern[Case]:
    """A group of incorrect answers with the same cause."""

    key: Hashable
    """Identifies the group as more answers arrive."""
    description: Message
    cases: dict[int, Case]
    """One example for each student in the group, by attempt id."""
    item_ids: list[str]


@dataclass(frozen=True)
class IncorrectAnswer[Case]:
    """An answer below the maximum score, with the caller's own record of it in `case`."""

    case: Case
    attempt_id: int
    item_id: str
    answer: Answer
    score: ItemScore
    describe: Callable[[], tuple[str, Hashable]]
    """Returns the answer's text, and a key that is equal for equal answers to equal item instances.
    """


def find_error_patterns[Case](
    incorrect_answers: Iterable[IncorrectAnswer[Case]],
) -> list[ErrorPattern[Case]]:
    """Group `incorrect_answers`, most students first. "I don't know" answers are excluded."""
    answers_by_key: dict[Hashable, list[IncorrectAnswer[Case]]] = defaultdict(list)
    description_by_key: dict[Hashable, Message] = {}
    for incorrect in incorrect_answers:
        if not incorrect.answer.is_dont_know:
            for key, description in dict(_classify_errors(incorrect)).items():
                description_by_key.setdefault(key, description)
                answers_by_key[key].append(incorrect)
    patterns = [
        ErrorPattern(
            key,
            description_by_key[key],
            {incorrect.attempt_id: incorrect.case for incorrect in group},
            list(dict.fromkeys(incorrect.item_id for incorrect in group)),
        )
        for key, group in answers_by_key.items()
    ]
    return sorted(patterns, key=lambda pattern: -len(pattern.cases))


def _classify_errors[Case](incorrect: IncorrectAnswer[Case]) -> Iterator[tuple[Hashable, Message]]:
    """Yield the grouping key and the description of each error in `incorrect`."""
    has_known_cause = False
    for part in incorrect.score.parts:
        if part.misconception and part.verdict != "correct":
            yield part.misconception, Message("{text}", text=to_plain_text(part.misconception))
            has_known_cause = True
        elif part.verdict == "wrong-form":
            yield (incorrect.item_id,), Message("Right value, but not in the form asked for")
            has_known_cause = True
    if not has_known_cause:
        answer_text, answer_key = incorrect.describe()
        yield (incorrect.item_id, answer_key), Message("Answered {answer}", answer=answer_text)
