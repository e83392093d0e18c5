"""Sessions on an in-memory database: "Try it", and the teacher's preview of an assignment."""

from dataclasses import replace

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.content_repository import ModelChoice
from cat_desktop.services.local_session import LocalSession
from cat_desktop.services.school import School

TRIAL_BANK_ID = "fractions"


def start_trial_session(
    student_name: str, bank_id: str = TRIAL_BANK_ID, decimal_separator: DecimalSeparator = "point"
) -> LocalSession:
    """Start a short test on a built-in bank. It hides solutions, as a class may use that bank."""
    school = School()
    config = AssignmentConfig(
        school.content.get_bank(bank_id).title,
        bank_id,
        adaptive_config=AdaptiveConfig(max_length=12),
    )
    return _start_session(school, config, student_name, decimal_separator)


def start_preview_session(
    school: School, config: AssignmentConfig, student_name: str
) -> LocalSession:
    """Start the test as a student would see it, without writing to `school` or its exposures."""
    temporary_school = School()
    bank = school.content.get_bank(config.bank_id)
    temporary_school.content.save_bank(bank)
    choice = config.model_choice or school.content.get_default_model_choice(bank.id)
    model = school.content.bind_model(choice, bank, config.adaptive_config.skills)
    choice = ModelChoice(
        choice.family, temporary_school.content.save_model(bank.id, bank.title, model, {})
    )
    decimal_separator = (
        school.classes.get_class(config.class_id).decimal_separator if config.class_id else "point"
    )
    return _start_session(
        temporary_school,
        replace(config, model_choice=choice, release_solutions=True),
        student_name,
        decimal_separator,
    )


def _start_session(
    temporary_school: School,
    config: AssignmentConfig,
    student_name: str,
    decimal_separator: DecimalSeparator,
) -> LocalSession:
    school_class = temporary_school.classes.create_class(
        student_name, decimal_separator=decimal_separator
    )
    assignment = temporary_school.assignments.create_assignment(
        replace(config, class_id=school_class.id)
    )
    student = temporary_school.classes.add_student(school_class.id, student_name)
    return LocalSession(
        temporary_school, temporary_school.attempts.start_attempt(assignment.id, student.id).id
    )
