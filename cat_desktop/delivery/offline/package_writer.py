"""Export of an assignment as an offline package."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cat_desktop.common.atomic_write import SHARED_FILE_MODE, write_atomically
from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.delivery.offline import encryption
from cat_desktop.delivery.offline.attempt_replay import remove_solution
from cat_desktop.delivery.offline.file_formats import (
    OfflinePackage,
    PackagedAssignment,
    PackagedRule,
    PackagedStudent,
    StudentTicket,
    add_header,
    build_file_name,
    compute_assignment_digest,
    serialize_payload,
)
from cat_desktop.delivery.offline.package_code import encrypt_package
from cat_desktop.delivery.offline.teacher_secrets import (
    derive_auth_token,
    derive_package_code,
    derive_private_key,
)
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.serialization import pack_bank
from cat_desktop.services.initial_ability import estimate_initial_ability
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment, CorrectionRule, Student, StudentIdentity

_THREAD_COUNT = 4
"""Each thread holds 64 MB while it derives a key."""


def write_package(
    school: School, assignment_id: int, directory: Path, progress: Progress = ignore_progress
) -> Path:
    """Write the package of `assignment_id` into `directory` and return its path.

    It is encrypted with the code that `derive_package_code` returns.

    Raises:
        UserError: The assignment's class has no students.
    """
    assignment = school.assignments.get_assignment(assignment_id)
    students = school.assignments.list_recipients(assignment_id)
    if not students:
        raise UserError("This class has no students yet.")
    packaged_assignment = _package_assignment(school, assignment)
    assignment_digest = compute_assignment_digest(packaged_assignment)
    name_by_student_id = school.assignments.get_login_names(assignment.id)
    packaged_students: list[PackagedStudent] = []
    salts = [secrets.token_bytes(16) for _ in students]
    # Key derivation is deliberately slow, and releases the GIL.
    with ThreadPoolExecutor(_THREAD_COUNT) as executor:
        pins = [student.pin for student in students]
        keys = executor.map(encryption.derive_key, pins, salts, buffersize=_THREAD_COUNT)
        for student, salt, key in zip(students, salts, keys, strict=True):
            progress(len(packaged_students) / len(students))
            ticket = serialize_payload(_build_ticket(school, assignment, student))
            packaged_students.append(
                PackagedStudent(
                    id=student.id,
                    name=name_by_student_id[student.id],
                    salt=salt,
                    encrypted_ticket=encryption.encrypt_symmetric(key, ticket, assignment_digest),
                )
            )
    path = directory / build_file_name("test", assignment.title, assignment.uid)
    package = OfflinePackage(
        assignment=packaged_assignment,
        students=tuple(packaged_students),
        withdrawn_item_ids=tuple(school.corrections.get_withdrawn_item_ids(assignment.id)),
        correction_rules=tuple(
            PackagedRule.model_validate(rule, from_attributes=True)
            for rule in school.database.find(CorrectionRule, assignment_id=assignment.id)
        ),
    )
    code = derive_package_code(school, assignment.uid)
    payload = encrypt_package(code, serialize_payload(package))
    write_atomically(path, add_header("test", payload), SHARED_FILE_MODE)
    # Its results can be imported only into records that have this assignment.
    school.database.request_backup()
    return path


def _build_packaged_bank(school: School, assignment: Assignment) -> Bank:
    """Return only the items that `assignment` can administer, without unreleased solutions."""
    bank = school.content.load_bank(assignment.bank_document_id)
    omitted_ids = {
        *school.content.load_config(assignment.config_document_id).excluded_items,
        *school.corrections.get_withdrawn_item_ids(assignment.id),
    }
    key_guard = school.attempts.practice.key_guard
    items = tuple(
        item if assignment.solutions_released else remove_solution(item)
        for item in bank.items
        if item.id not in omitted_ids
        and not (assignment.kind == "practice" and key_guard.is_item_withheld(bank, item))
    )
    images = {name: bank.images[name] for item in items for name in item.image_files}
    return bank.replace(items=items, images=images, forms=())


def _package_assignment(school: School, assignment: Assignment) -> PackagedAssignment:
    def read_document(document_id: int | None) -> str:
        assert document_id is not None
        return school.database.load_document(document_id).decode()

    return PackagedAssignment(
        uid=assignment.uid,
        title=assignment.title,
        teacher_public_key=encryption.derive_public_key(derive_private_key(school)),
        bank_json=pack_bank(_build_packaged_bank(school, assignment)).decode(),
        model_json=read_document(assignment.model_document_id),
        config_json=read_document(assignment.config_document_id),
        exposure_json=school.attempts.exposures.load_counts(assignment.bank_id).model_dump_json(),
        decimal_separator=assignment.decimal_separator,
        time_limit_minutes=assignment.time_limit_minutes,
        show_skill_estimates=bool(assignment.show_skill_estimates),
        solutions_released=bool(assignment.solutions_released),
    )


def _build_ticket(school: School, assignment: Assignment, student: Student) -> StudentTicket:
    model_covariate_names = {
        table.name
        for table in school.content.load_model(assignment.model_document_id).covariate_tables
    }
    covariates = json.loads(student.covariates)
    student_uid = school.database.find(StudentIdentity, student_id=student.id)[0].uid
    return StudentTicket(
        student_uid=student_uid,
        auth_token=derive_auth_token(school, assignment.uid, student_uid),
        initial_ability=estimate_initial_ability(
            school.database, school.content, student.id, assignment.bank_id
        ),
        practice_plan=school.attempts.practice.load_plan(assignment.id, student.id)
        if assignment.kind == "practice"
        else None,
        extra_time_percent=student.extra_time_percent,
        covariates={
            covariate_name: value
            for covariate_name, value in covariates.items()
            if covariate_name in model_covariate_names
        },
    )
