"""Random sequences of school operations must never lose, double or misattribute an answer."""

import random
from collections import Counter
from contextlib import closing

import pytest

from cat_desktop.delivery.network.host import start_hosted_session
from cat_desktop.delivery.network.remote_session import log_in
from cat_desktop.delivery.offline.offline_session import PackageFile
from cat_desktop.delivery.offline.package_writer import write_package
from cat_desktop.delivery.offline.result_importer import import_results
from cat_desktop.delivery.offline.teacher_secrets import derive_package_code
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.local_session import log_in_student
from cat_desktop.services.privacy.erasure import erase_students
from cat_desktop.services.school import School
from cat_desktop.storage.backups import create_backup, list_backups
from cat_desktop.storage.rows import Attempt, Response, Student
from tests.support.classroom import create_classroom
from tests.support.network.answer_generator import generate_answer
from tests.support.network.host_process import LOOPBACK_CONFIG
from tests.support.records import PASSWORD, restore_file

pytestmark = pytest.mark.recovery


class SchoolMachine:
    """A school beside a model of it. Names identify students, and are never reused.

    The model counts answers as (author, position, answer JSON): `stored` in the records, `on_usb`
    in result files, and `imported` in both.
    """

    def __init__(self, home_directory, usb_directory, seed):
        self.rng, self.usb_directory = random.Random(seed), usb_directory
        self.path = home_directory / "records.sqlite"
        self.school = School(self.path)
        self.school.authentication.set_password(PASSWORD)
        self.assignment, students = create_classroom(self.school, student_count=4, length=4)
        self.step_index = 0
        self.owners = {student.name: student.name for student in students}
        """The present name of each student whom the records know, after merges."""
        self.stored, self.on_usb, self.imported = Counter(), Counter(), Counter()
        self.usb_authors, self.snapshots = set(), {}
        self.back_up()

    def choose_student(self):
        return self.rng.choice(self.school.database.find(Student))

    def submit_answers(self, session, student, acknowledged):
        for _ in range(self.rng.randint(1, 3)):
            view = session.get_view()
            if view.status != "answering":
                break
            answer = generate_answer(view.item, self.step_index * 10 + view.position)
            assert session.submit_answer(view.position, answer).position == view.position + 1
            acknowledged[student.name, view.position, answer.model_dump_json()] += 1
        session.get_view()  # The window polls, which is when a USB result file is rewritten.

    def add_student(self):
        name = f"Added {self.step_index}"
        self.school.classes.add_student(self.assignment.class_id, name)
        self.owners[name] = name

    def sit_locally(self):
        student = self.choose_student()
        session = log_in_student(self.school, self.assignment.id, student.id, student.pin)
        self.submit_answers(session, student, self.stored)

    def sit_by_network(self):
        student = self.choose_student()
        host = start_hosted_session(self.school, self.assignment, LOOPBACK_CONFIG)
        try:
            session = log_in(host.join_code, student.id, student.pin, client_id="client")
            with closing(session.connection):
                self.submit_answers(session, student, self.stored)
        finally:
            host.stop()

    def sit_by_usb(self):
        student = self.choose_student()
        if student.name in self.usb_authors:
            return
        self.usb_authors.add(student.name)
        directory = self.usb_directory / str(self.step_index)
        directory.mkdir()
        package_path = write_package(self.school, self.assignment.id, directory)
        package = PackageFile(package_path, derive_package_code(self.school, self.assignment.uid))
        self.submit_answers(package.log_in(student.id, student.pin), student, self.on_usb)

    def import_twice(self):
        for _ in range(2):
            import_results(self.school, self.usb_directory)
        imported = Counter({key: 1 for key in self.on_usb if key[0] in self.owners})
        self.stored += imported - self.imported
        self.imported |= imported

    def merge(self):
        target, duplicate = self.choose_student(), self.choose_student()
        if target != duplicate:
            self.school.classes.merge_students(target.id, duplicate.id)
            for name, owner in self.owners.items():
                self.owners[name] = target.name if owner == duplicate.name else owner

    def choose_response(self):
        responses = [row for row in self.school.database.find(Response) if row.score is not None]
        return self.rng.choice(responses) if responses else None

    def correct(self):
        if response := self.choose_response():
            self.school.corrections.override_scores([response], response.max_score)

    def void(self):
        if response := self.choose_response():
            self.school.corrections.void_item(self.assignment.id, response.item_id)

    def back_up(self):
        create_backup(self.school.database, "kept")
        path = next(path for path in list_backups(self.path) if path.stem.endswith("kept"))
        self.snapshots[path] = dict(self.owners), self.stored.copy(), self.imported.copy()

    def restore(self):
        path = self.rng.choice(sorted(self.snapshots))
        previous = self.stored
        self.owners, self.stored, self.imported = (part.copy() for part in self.snapshots[path])
        loss = restore_file(path, self.school.database)
        assert loss.response_count == (previous - self.stored).total()
        self.school = School(self.path, password=PASSWORD)

    def erase(self):
        student = self.choose_student()
        erase_students(self.school, [student.id])
        erased_names = {name for name, owner in self.owners.items() if owner == student.name}
        for owners, *counters in [
            (self.owners, self.stored, self.imported),
            *self.snapshots.values(),
        ]:
            for name in erased_names:
                owners.pop(name, None)
            for counter in counters:
                for key in [key for key in counter if key[0] in erased_names]:
                    del counter[key]
        self.add_student()

    def assert_matches_model(self):
        database = self.school.database
        actual = Counter(
            (
                database.get(Student, attempt.student_id).name,
                response.position,
                parse_stored_answer(response).model_dump_json(),
            )
            for attempt in database.find(Attempt)
            for response in database.find(Response, attempt_id=attempt.id)
            if response.score is not None
        )
        assert actual == Counter(
            (self.owners[name], *rest) for name, *rest in self.stored.elements()
        )
        assert {student.name for student in database.find(Student)} == set(self.owners.values())


@pytest.mark.parametrize("seed", range(2))
def test_no_acknowledged_answer_is_lost_doubled_or_misattributed(home_directory, tmp_path, seed):
    machine = SchoolMachine(home_directory, tmp_path, seed)
    operations = [
        *[machine.sit_locally, machine.sit_by_network, machine.sit_by_usb] * 2,
        *[machine.import_twice, machine.back_up, machine.restore] * 2,
        *[machine.add_student, machine.merge, machine.correct, machine.void, machine.erase],
    ]
    try:
        for operation in [
            *machine.rng.sample(operations * 2, len(operations) * 2),
            machine.import_twice,
        ]:
            machine.step_index += 1
            print(machine.step_index, operation.__name__)
            operation()
            machine.assert_matches_model()
    finally:
        machine.school.close()
