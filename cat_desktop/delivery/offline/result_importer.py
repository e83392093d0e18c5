"""Import of result files. Only the answers are trusted, and they are scored again."""

import hashlib
import hmac
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.delivery.offline import encryption
from cat_desktop.delivery.offline.attempt_replay import derive_seed, replay_record
from cat_desktop.delivery.offline.file_formats import (
    AttemptRecord,
    parse_payload,
    read_payload,
)
from cat_desktop.delivery.offline.stored_keys import SUFFIX_BY_KIND
from cat_desktop.delivery.offline.student_matching import find_student, get_recorded_name
from cat_desktop.delivery.offline.teacher_secrets import derive_auth_token, derive_private_key
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.repeated_attempts import is_attempt_counted, list_repeated_attempts
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment, Attempt, DeletedAttempt, Student

MAX_RESULT_FILES = 2000
MAX_SEARCH_DEPTH = 3
_IMPORTED_UID_PREFIX = "usb-"

ImportStatus = Literal["added", "updated", "unchanged", "unmatched", "skipped"]
"""An unmatched file is valid, but the teacher must name its student with `assign_result`."""


class ImportOutcome(NamedTuple):
    """The outcome of importing one result file."""

    path: Path
    status: ImportStatus
    student_name: str = ""
    assignment_title: str = ""
    note: Message | None = None
    """Why the file was skipped, or that its attempt is unfinished or one of several."""
    assignment_id: int | None = None


def import_results(
    school: School, directory: Path, progress: Progress = ignore_progress
) -> list[ImportOutcome]:
    """Import each result file under `directory` into its assignment, in one transaction per file.

    Raises:
        UserError: There are more than `MAX_RESULT_FILES` result files.
    """
    paths = sorted(_find_result_files(directory))
    if len(paths) > MAX_RESULT_FILES:
        raise UserError(
            "That folder has over {count} results. Choose a smaller one.", count=MAX_RESULT_FILES
        )
    private_key = derive_private_key(school)
    outcomes, sort_keys = [], []
    for path in paths:
        progress(0)
        try:
            record = _read_record(private_key, path)
            sort_keys.append(
                (not record.stop_reason, record.started_at, -len(record.responses), path)
            )
        except UserError as error:
            outcomes.append(ImportOutcome(path, "skipped", note=error.message))
    # Of several copies of one run, the most advanced is imported first.
    for index, (*_, path) in enumerate(sorted(sort_keys)):
        progress(index / len(sort_keys))
        outcomes.append(_import_file(school, private_key, path))
    school.database.request_backup()
    return outcomes


def assign_result(school: School, path: Path, student_id: int) -> ImportOutcome:
    """Import the unmatched result file at `path` as the work of `student_id`."""
    student = school.classes.get_student(student_id)
    return _import_file(school, derive_private_key(school), path, student)


def _find_result_files(root: Path) -> Iterator[Path]:
    # Skip hidden names: trash directories, and the metadata files that macOS writes.
    for directory, subdirectories, file_names in os.walk(root):
        can_descend = len(Path(directory).relative_to(root).parts) < MAX_SEARCH_DEPTH
        subdirectories[:] = [
            name for name in subdirectories if can_descend and not name.startswith((".", "$"))
        ]
        for name in file_names:
            if name.lower().endswith(SUFFIX_BY_KIND["result"]) and not name.startswith("."):
                yield Path(directory, name)


def _read_record(private_key: bytes, path: Path) -> AttemptRecord:
    try:
        plaintext = encryption.decrypt_asymmetric(private_key, read_payload("result", path))
    except OSError as error:
        raise UserError("The file could not be read ({reason}).", reason=error.strerror) from error
    if plaintext is None:
        raise UserError("The file is damaged, or is for another teacher's records.")
    return parse_payload("result", plaintext, AttemptRecord)


def _import_file(
    school: School, private_key: bytes, path: Path, student: Student | None = None
) -> ImportOutcome:
    outcome = ImportOutcome(path, "skipped")
    try:
        # Read the file again, so that only one record is in memory at a time.
        record = _read_record(private_key, path)
        with school.database.transaction():
            assignment = _authenticate_record(school, record)
            name = get_recorded_name(record, path)
            outcome = ImportOutcome(path, "skipped", name, assignment.title, None, assignment.id)
            _validate_items(school, assignment, record)
            uid = _build_attempt_uid(record)
            if school.database.find(DeletedAttempt, uid=uid):
                raise UserError("You deleted this attempt.")
            status: ImportStatus = "added"
            if attempt := school.database.find_latest(Attempt, uid=uid):
                status = "updated" if _has_new_progress(school, attempt, record) else "unchanged"
                if status == "updated":
                    replay_record(school, attempt, _drop_draft(record))
            elif student := student or find_student(school, assignment, record, name):
                attempt = _add_attempt(school, assignment, student, uid, _drop_draft(record))
            else:
                note = Message("It is not certain which student this is. Choose the student.")
                return outcome._replace(status="unmatched", note=note)
            return outcome._replace(
                status=status,
                student_name=school.assignments.get_login_names(assignment.id)[
                    attempt.student_id or 0
                ],
                note=_describe_attempt(school, attempt),
            )
    except UserError as error:
        return outcome._replace(note=error.message)


def _describe_attempt(school: School, attempt: Attempt) -> Message | None:
    if len(list_repeated_attempts(school, attempt)) > 1:
        if is_attempt_counted(school, attempt):
            return Message("The student has several attempts. This one counts.")
        return Message("Kept, but another attempt counts. Change that in the student's results.")
    if attempt.status != "finished":
        return Message("Not finished. Answers so far: {count}.", count=attempt.position)
    return None


def _authenticate_record(school: School, record: AttemptRecord) -> Assignment:
    """Return the assignment of `record`, after verifying its token."""
    assignment = school.database.find_latest(Assignment, uid=record.assignment_uid)
    if assignment is None or assignment.kind == "paper":
        raise UserError("The test that this is for is no longer in your records.")
    student_key = record.student_uid or record.student_id
    if not hmac.compare_digest(
        record.auth_token, derive_auth_token(school, assignment.uid, student_key)
    ):
        raise UserError("This was not made with the PIN of the student that it names.")
    return assignment


def _validate_items(school: School, assignment: Assignment, record: AttemptRecord) -> None:
    """Reject a record with excluded, unknown or too many items, or a test with repeated ones."""
    config = school.content.load_config(assignment.config_document_id)
    allowed_item_ids = {
        item.id for item in school.content.load_bank(assignment.bank_document_id).items
    } - set(config.excluded_items)
    item_ids = [
        response.item_id for response in (*record.responses, record.pending_response) if response
    ]
    has_repeats = assignment.kind != "practice" and len(set(item_ids)) < len(item_ids)
    if has_repeats or len(item_ids) > config.max_length or not allowed_item_ids >= set(item_ids):
        raise UserError("The file has questions that this test could not have asked.")


def _build_attempt_uid(record: AttemptRecord) -> str:
    """Return a uid that is the same for each copy of a run, and that contains no name."""
    student_key = (
        hashlib.sha256(record.student_uid.encode()).hexdigest()[:16]
        if record.student_uid
        else record.student_id
    )
    return f"{_IMPORTED_UID_PREFIX}{record.assignment_uid}-{student_key}-{record.run_id}"


def _drop_draft(record: AttemptRecord) -> AttemptRecord:
    """Drop an unfinished run's draft, which may still change, so "End for all" cannot score it."""
    if record.stop_reason or not record.pending_response:
        return record
    pending_response = record.pending_response.model_copy(update={"answer": None})
    return record.model_copy(update={"pending_response": pending_response})


def _add_attempt(
    school: School, assignment: Assignment, student: Student, uid: str, record: AttemptRecord
) -> Attempt:
    attempt = school.attempts.create_attempt(
        assignment, student, derive_seed(record), uid, record.initial_ability
    )
    # The student's clock may be wrong by years.
    now = time.time()
    started_at = min(max(record.started_at, assignment.created_at), now)
    school.database.update(attempt, started_at=started_at)
    replay_record(school, attempt, record)
    if record.stop_reason:
        school.database.update(attempt, finished_at=min(started_at + record.elapsed_seconds, now))
    return attempt


def _has_new_progress(school: School, attempt: Attempt, record: AttemptRecord) -> bool:
    """Return whether `record` extends or finishes `attempt`. Raise if their answers conflict."""
    stored_responses = school.attempts.get_responses(attempt.id)[: attempt.position]
    for response, response_record in zip(stored_responses, record.responses, strict=False):
        stored = (response.item_id, parse_stored_answer(response))
        if stored != (response_record.item_id, response_record.answer or Answer()):
            raise UserError("The answers differ from those already in, which are kept.")
    if len(record.responses) != attempt.position:
        return len(record.responses) > attempt.position
    was_reopened = any(event.kind == "reopen" for event in school.attempts.get_events(attempt.id))
    return bool(record.stop_reason) and attempt.status != "finished" and not was_reopened
