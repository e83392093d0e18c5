"""The login to an assignment in this computer's own database."""

from functools import partial

from cat_desktop.services.local_session import LocalSession, log_in_student
from cat_desktop.services.school import School
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.student.login import AssignmentOption, LoginPanel, SessionOpener, StudentOption


def create_local_login_panel(school: School, open_session: SessionOpener) -> LoginPanel:
    """Return a login panel for the open assignments of `school`.

    `open_session` receives the session, and whether it is unstarted and so needs the practice.
    """

    def start_session(assignment_id: int, student_id: int, pin: str) -> tuple[LocalSession, bool]:
        session = log_in_student(school, assignment_id, student_id, pin)
        return session, session.is_unstarted()

    def load_students(assignment_id: int) -> list[StudentOption]:
        return [
            StudentOption(*id_and_name)
            for id_and_name in school.assignments.get_login_names(assignment_id).items()
        ]

    assignments = [
        AssignmentOption(
            assignment.id,
            tr("{class_name}: {title}", class_name=class_name, title=assignment.title),
            partial(load_students, assignment.id),
        )
        for assignment, class_name in school.assignments.list_available_to_students()
    ]
    panel = LoginPanel(start_session, assignments)
    panel.logged_in.connect(lambda result: open_session(*result))
    return panel
