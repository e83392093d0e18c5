"""A class that takes a test from an offline package."""

from cat_desktop.delivery.offline import encryption
from cat_desktop.delivery.offline.file_formats import (
    AttemptRecord,
    add_header,
    parse_payload,
    read_payload,
    serialize_payload,
)
from cat_desktop.delivery.offline.offline_session import PackageFile
from cat_desktop.delivery.offline.package_writer import write_package
from cat_desktop.delivery.offline.result_importer import import_results
from cat_desktop.delivery.offline.teacher_secrets import derive_package_code, derive_private_key
from cat_desktop.storage.rows import Attempt, Response
from tests.support.classroom import (
    DONT_KNOW,
    create_classroom,
    get_current_instance,
)


class OfflineClass:
    """A class of two students whose offline package is in `directory`."""

    def __init__(self, school, directory, length=4, **assignment_options):
        self.school, self.directory = school, directory
        self.assignment, self.students = create_classroom(
            school, student_count=2, length=length, time_limit_minutes=10, **assignment_options
        )
        self.package_path = write_package(school, self.assignment.id, directory)
        self.code = derive_package_code(school, self.assignment.uid)

    def log_in_student(self, student_index):
        return PackageFile(self.package_path, self.code).log_in(
            self.students[student_index].id, self.students[student_index].pin
        )

    def import_statuses(self):
        return [outcome.status for outcome in import_results(self.school, self.directory)]

    def get_attempt(self, student_index):
        return self.school.assignments.get_roster(self.assignment.id)[student_index].attempt

    def get_responses(self, student_index):
        return self.school.attempts.get_responses(self.get_attempt(student_index).id)

    def get_database_state(self):
        find = self.school.database.find
        return (
            find(Attempt),
            find(Response),
            self.school.attempts.exposures.load_counts(self.assignment.bank_id),
        )

    def forge_result(self, path, build_update):
        """Rewrite the result at `path`, as a modified student app could."""
        teacher_private_key = derive_private_key(self.school)
        record = parse_payload(
            "result",
            encryption.decrypt_asymmetric(teacher_private_key, read_payload("result", path)),
            AttemptRecord,
        )
        forged_payload = serialize_payload(record.model_copy(update=build_update(record)))
        path.write_bytes(
            add_header(
                "result",
                encryption.encrypt_asymmetric(
                    encryption.derive_public_key(teacher_private_key), forged_payload
                ),
            )
        )


def answer_items(session, *correct_flags):
    """Submit one correct or skipped answer per flag, and return the result file's path."""
    for is_correct in correct_flags:
        answer = (
            get_current_instance(session._local_session).build_correct_answer()
            if is_correct
            else DONT_KNOW
        )
        session.submit_answer(session.get_view().position, answer)
    session.get_view()
    return session.result_path
