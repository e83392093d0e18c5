"""The unrecorded exercises in typing math that come before a student's first item."""

from typing import NamedTuple

from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.comparison import compare_answer
from cat_desktop.item_bank.item_presentation import (
    ItemPresentation,
    MathInputSpec,
    PartPresentation,
)
from cat_desktop.services.wording.localization import tr

ANSWER_FORMAT = AnswerFormat(kind="expression", variables=("x",))


class Exercise(NamedTuple):
    """A prompt and the input that solves it."""

    text: str
    expected_input: str

    def to_presentation(self) -> ItemPresentation:
        part = PartPresentation(input_spec=MathInputSpec(answer_format=ANSWER_FORMAT))
        return ItemPresentation(text=self.text, parts=(part,))

    def check_input(self, text: str) -> str:
        """Return a correction of the typed `text`, or "" if it is right."""
        if compare_answer(self.expected_input, text, ANSWER_FORMAT).verdict == "correct":
            return ""
        return tr(
            "Not quite. Try typing this: {expected_input}", expected_input=self.expected_input
        )


def create_exercises() -> list[Exercise]:
    """Return the translated exercises, in order."""
    return [
        Exercise(tr(r"Type the fraction $\frac{3}{4}$. Use / for the fraction bar."), "3/4"),
        Exercise(
            tr(r"Type the mixed number $2\frac{1}{3}$. Leave a space after the $2$."), "2 1/3"
        ),
        Exercise(
            tr(r"Type $\frac{x^2+1}{5}$. Use ^ for the power, and brackets round the whole top."),
            "(x^2+1)/5",
        ),
    ]


def get_typing_tips() -> str:
    """Return a summary of the input syntax."""
    return tr(
        "Type 3/4 for a fraction, 2 1/3 for a mixed number, x^2 for a power and sqrt(2) for a "
        "root. Under the box you can see how your typing is read."
    )


def format_exercise_heading(index: int, exercise_count: int) -> str:
    return tr("Practice {step} of {step_count}", step=index + 1, step_count=exercise_count)


def get_test_instructions() -> list[str]:
    """Return what a student reads after the exercises."""
    return [
        tr("You get one question at a time, and you cannot go back."),
        tr("The test adapts to you, so some questions will feel hard. That is normal."),
        tr("If your typing cannot be read, you get another go. It costs you nothing."),
        tr("If you are stuck, press “I don't know”. It counts as a wrong answer."),
    ]
