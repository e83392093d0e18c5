"""Teacher-facing text for the adaptive engine's selection reasons and config errors."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from cat_desktop.common.messages import Message, UserError
from cat_desktop.psychometrics.adaptive.errors import ConfigError, ConfigErrorCode
from cat_desktop.psychometrics.adaptive.step import ReasonCode, SelectionReason

_CONFIG_ERROR_MESSAGES = {
    ConfigErrorCode.UNKNOWN_SELECTOR: Message(
        "There is no selector called {selector}. Choose from: {known}."
    ),
    ConfigErrorCode.UNKNOWN_SKILL: Message("The model has no skill called {skill}."),
    ConfigErrorCode.TOO_MANY_SKILLS: Message(
        "This choice weighs every combination of skills, so it works for up to {limit} skills, "
        "and this test has {skill_count}."
    ),
    ConfigErrorCode.NO_ITEMS: Message(
        "There are no questions to ask: the bank is empty, or all are left out."
    ),
    ConfigErrorCode.REPEATED_TESTLET_ITEM: Message(
        "{item} is listed twice among the parts of problems."
    ),
    ConfigErrorCode.ENEMIES_IN_TESTLET: Message(
        "{first} and {second} must not meet, but they are parts of one problem."
    ),
    ConfigErrorCode.TESTLETS_TOO_LONG: Message(
        "Every problem has more parts than the {max_length} questions allowed."
    ),
    ConfigErrorCode.MIN_EXCEEDS_MAX: Message(
        "The shortest test ({min_length}) cannot be longer than the longest ({max_length})."
    ),
    ConfigErrorCode.TOO_FEW_ITEMS: Message(
        "The test needs {length} questions, but one student can be given at most {item_count}."
    ),
    ConfigErrorCode.UNREACHABLE_LENGTH: Message(
        "No way was found to make a test of {length} questions from whole problems and "
        "questions that may meet. Choose another length, or allow more questions."
    ),
    ConfigErrorCode.TOO_FEW_SKILL_ITEMS: Message(
        "Each skill needs {min_count} questions, but {skill} has only {item_count}."
    ),
    ConfigErrorCode.UNREACHABLE_SKILL_COUNTS: Message(
        "No way was found to ask {min_count} questions on each skill in a test of {max_length}. "
        "Allow a longer test, ask for fewer on each skill, or keep fewer questions apart."
    ),
}


def describe_config_error(code: ConfigErrorCode, values: Mapping[str, object]) -> Message:
    """Return the teacher-facing text of the error `code`, filled with `values`."""
    return Message(_CONFIG_ERROR_MESSAGES[code].template, **values)


@contextmanager
def convert_config_errors() -> Iterator[None]:
    """Re-raise a `ConfigError` from the block as a teacher-facing `UserError`."""
    try:
        yield
    except ConfigError as error:
        raise UserError(describe_config_error(error.code, error.values)) from error


def describe_selection(reason: SelectionReason, skill_names: Mapping[str, str]) -> Message:
    """Return the sentence for `reason`. `skill_names` maps skill ids to display names.

    The result is stored in `responses.why`, and its template is the translation key. Changing a
    template or a placeholder leaves the stored rows untranslated.
    """
    skill = reason.skill and skill_names.get(reason.skill, reason.skill)
    percentage = round(100 * (reason.max_score_probability or 0))
    messages = {
        ReasonCode.TESTLET: Message("It is the next part of the same problem."),
        ReasonCode.LEAST_USED: Message(
            "Every suitable question has had its share of use. This one has had least."
        ),
        ReasonCode.CONTENT_BALANCING: Message(
            "The test has not yet asked enough about {skill}.", skill=skill
        ),
        ReasonCode.RANDOM: Message("It was drawn at random."),
        ReasonCode.LINEAR_SEARCH: Message(
            "It is the nearest match to what the student seems able to do."
        ),
        ReasonCode.BINARY_SEARCH: Message(
            "The student is as near as possible to an even chance of being ready for it."
        ),
        ReasonCode.SKILL_INFORMATION: Message(
            "It should tell us most about {skill}. The chance of full marks is {chance}%.",
            skill=skill,
            chance=percentage,
        ),
        ReasonCode.OVERALL_INFORMATION: Message(
            "It should help to place the student's overall level. "
            "The chance of full marks is {chance}%.",
            chance=percentage,
        ),
        ReasonCode.LOW_INFORMATION: Message(
            "It checks what the answers so far suggest. The chance of full marks is {chance}%.",
            chance=percentage,
        ),
        ReasonCode.CUSTOM: Message("A custom selector chose it."),
    }
    return messages[reason.code]
