"""The time to write and read each kind of file, in a simulated school and on the course."""

import argparse
import os
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from cat_desktop.cli.output import format_table
from cat_desktop.delivery.offline.offline_session import PackageFile
from cat_desktop.delivery.offline.package_writer import write_package
from cat_desktop.delivery.offline.result_importer import import_results
from cat_desktop.delivery.offline.teacher_secrets import derive_package_code
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.exchange.importer import import_items
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services import database_location
from cat_desktop.services.passwords import DatabaseCredentials
from cat_desktop.services.privacy.erasure import erase_students
from cat_desktop.services.results.records_export import load_all_results
from cat_desktop.services.school import School
from cat_desktop.services.share_package import (
    import_share_package,
    read_share_package,
    write_share_package,
)
from cat_desktop.spreadsheets.roster_reader import read_roster
from cat_desktop.storage.backups import create_results_backup
from cat_desktop.ui.teacher.editor.import_export import write_moodle_xml
from cat_desktop.ui.teacher.editor.paper_export import PaperTestConfig, write_paper_test
from tests.support.classroom import DONT_KNOW, create_classroom
from tests.support.large_school import CLASS_SIZE, populate_school
from tests.support.records import PASSWORD, restore_file

CLASS_COUNT, USB_STUDENT_COUNT = 80, 30


class Timings(list):
    @contextmanager
    def measure(self, name):
        start_time = time.perf_counter()
        yield
        self.append((name, time.perf_counter() - start_time))
        print(*self[-1], file=sys.stderr)


def measure_records(timings, directory, class_count):
    school = School(database_location.get_database_path())
    populate_school(school, class_count)
    with timings.measure("encrypt the records of version 0.1"):
        DatabaseCredentials(school.database).set_password(PASSWORD)
    with timings.measure("back up"):
        create_results_backup(school.database)
    with timings.measure("change the password"):
        DatabaseCredentials(school.database).set_password(PASSWORD)
    with timings.measure("export everything"):
        database_location.export_database(school.database, directory / "export.sqlite")
    with timings.measure("load for `records export`"):
        load_all_results(school)
    with timings.measure("share a bank with its scores"):
        write_share_package(school, directory / "bank.catshare", "fractions", None, True)
    with closing(School()) as other_school, timings.measure("import that share"):
        package = read_share_package(directory / "bank.catshare")
        import_share_package(other_school, package, "keep-ours")
    lines = (
        f"S{n},Name{n},Family{n},New {n // CLASS_SIZE}" for n in range(class_count * CLASS_SIZE)
    )
    (directory / "list.csv").write_text("\n".join(["ID,Forename,Surname,Class", *lines]))
    with timings.measure("import a list of as many students again"):
        roster = read_roster(directory / "list.csv")
        school.classes.import_roster(roster.entries, "", "point", False)
    with timings.measure("erase a student, with one backup"):
        erase_students(school, [1])
    with timings.measure("restore the export"):
        restore_file(directory / "export.sqlite", school.database)


def measure_offline_package(timings, directory, school):
    assignment, students = create_classroom(
        school, USB_STUDENT_COUNT, bank_id="course", adaptive_config=AdaptiveConfig()
    )
    with timings.measure("write a placement test to a USB stick"):
        path = write_package(school, assignment.id, directory)
    with timings.measure("open it on a student's computer"):
        package = PackageFile(path, derive_package_code(school, assignment.uid))
        package.log_in(students[0].id, students[0].pin).get_view()
    for student in students:
        session = package.log_in(student.id, student.pin)
        view = session.get_view()
        while view.status != "finished":
            view = session.submit_answer(view.position, DONT_KNOW)
    with timings.measure(f"import {USB_STUDENT_COUNT} results"):
        outcomes = import_results(school, directory)
    assert len(outcomes) == USB_STUDENT_COUNT


def measure_course(timings, directory, bank):
    item_ids = np.random.default_rng(0).choice([item.id for item in bank.items], 30, replace=False)
    with timings.measure("print a paper of 30 questions in 4 versions, with solutions"):
        config = PaperTestConfig("Paper", item_ids.tolist(), 4, 0, include_solutions=True)
        write_paper_test(bank, config, directory)
    with timings.measure("export the course to Moodle XML"):
        write_moodle_xml(bank, directory / "course.xml")
    with timings.measure("import that file"):
        result = import_items(directory / "course.xml", Bank(id="new", title="New"))
    print(len(result.bank.items), "items imported")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=1, help="multiplies the school's size")
    parser.add_argument("--only", choices=["records", "usb", "course"])
    arguments, timings, _app = parser.parse_args(), Timings(), QApplication([])
    with tempfile.TemporaryDirectory() as name, closing(School()) as school:
        directory = Path(name)
        os.environ["CAT_DESKTOP_HOME"] = str(directory / "home")
        (directory / "usb").mkdir()
        if arguments.only in (None, "records"):
            measure_records(timings, directory, CLASS_COUNT * arguments.times)
        if arguments.only in (None, "usb"):
            measure_offline_package(timings, directory / "usb", school)
        if arguments.only in (None, "course"):
            measure_course(timings, directory, school.content.get_bank("course"))
    print(format_table(["work", "seconds"], timings))


if __name__ == "__main__":
    main()
