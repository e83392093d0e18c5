"""The records of package and result files, and their container.

A file is a header line with its kind and version, followed by a payload of compressed JSON.
A result's payload is encrypted for the teacher, and a package's with the package code.
"""

import hashlib
import re
import zlib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from cat_desktop.common.messages import UserError
from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.delivery.network.protocol import SafeInteger, ShortString
from cat_desktop.delivery.offline import stored_keys
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.services.practice.plan import PracticePlan

FileKind = Literal["test", "result"]

MAX_MEGABYTES_BY_KIND = {"test": 150, "result": 2}
"""Applies to both the file and its decompressed payload."""
MAX_RESPONSES = 1000
_BYTES_PER_MEGABYTE = 1_000_000
_MAX_STEM_LENGTH = 60
_HEADER_PATTERN = re.compile(rf"{stored_keys.HEADER_PREFIX} (test|result) (\d{{1,4}})\n".encode())

Seconds = Annotated[float, Field(ge=0, le=1e7)]


class PackagedAssignment(FrozenModel, alias_generator=stored_keys.PACKAGED_ASSIGNMENT):
    """All that is needed to administer an assignment offline, including the answer keys."""

    uid: str
    title: str
    teacher_public_key: Annotated[bytes, Field(min_length=32, max_length=32)]
    bank_json: str
    model_json: str
    config_json: str
    exposure_json: str
    decimal_separator: DecimalSeparator
    time_limit_minutes: float | None
    show_skill_estimates: bool
    solutions_released: bool


class StudentTicket(FrozenModel, alias_generator=stored_keys.STUDENT_TICKET):
    """The per-student data that is encrypted with the student's PIN."""

    auth_token: bytes
    """Authenticates the student's results."""
    student_uid: str = ""
    """Empty in a version 1 package."""
    extra_time_percent: int
    covariates: dict[str, str]
    initial_ability: float | None = None
    practice_plan: PracticePlan | None = None
    """None in the package of a test."""


class PackagedStudent(FrozenModel, alias_generator=stored_keys.PACKAGED_STUDENT):
    """A roster entry of an offline package."""

    id: SafeInteger
    name: str
    salt: Annotated[bytes, Field(min_length=16, max_length=16)]
    encrypted_ticket: bytes
    """A `StudentTicket`, encrypted with a key derived from the PIN and `salt`."""


class PackagedRule(FrozenModel, alias_generator=stored_keys.PACKAGED_RULE):
    """A `CorrectionRule` of the packaged assignment."""

    item_id: str
    signature: str
    override_score: float | None
    is_voided: bool


class OfflinePackage(FrozenModel, alias_generator=stored_keys.OFFLINE_PACKAGE):
    """The payload of a `.cattest` file."""

    assignment: PackagedAssignment
    students: tuple[PackagedStudent, ...]
    withdrawn_item_ids: tuple[str, ...] = ()
    correction_rules: tuple[PackagedRule, ...] = ()


class ResponseRecord(FrozenModel, alias_generator=stored_keys.RESPONSE_RECORD):
    """One administered item and the student's answer or draft."""

    item_id: str
    instance_digest: ShortString
    """Detects an application version that generates a different item instance."""
    presented_at: Seconds
    duration_seconds: Seconds = 0
    answer: Answer | None = None


class AttemptRecord(FrozenModel, alias_generator=stored_keys.ATTEMPT_RECORD):
    """The payload of a `.catresult` file: one run of an attempt, with no keys or scores."""

    assignment_uid: ShortString
    student_id: SafeInteger
    """The row id, which is used only if `student_uid` is empty."""
    student_uid: str = ""
    """Empty for a run from a version 1 package."""
    student_name: str = ""
    """Empty in a version 1 result, which has the name in its file name."""
    is_seeded_by_run: bool = False
    """Whether the attempt seed depends on `run_id`. False for a run that version 1 started."""
    initial_ability: Annotated[float, Field(ge=-10, le=10)] | None = None
    auth_token: bytes
    run_id: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    started_at: float
    elapsed_seconds: Seconds
    responses: Annotated[tuple[ResponseRecord, ...], Field(max_length=MAX_RESPONSES)]
    pending_response: ResponseRecord | None
    """The item that was shown last and not submitted, with any draft."""
    stop_reason: Literal["", "skills", "pattern", "length", "exhausted", "time", "student"]
    """Empty until the attempt is finished."""


class CorruptFileError(UserError):
    """The file's header or payload cannot be parsed."""

    def __init__(self) -> None:
        super().__init__("The file is damaged or incomplete. Copy it again from where it came.")


def compute_assignment_digest(assignment: PackagedAssignment) -> bytes:
    """Hash `assignment`. Tickets authenticate this hash, so none decrypts if it was modified.

    The hashed JSON lists the keys in their declared order, whatever the order of the fields.
    """
    value_by_key = assignment.model_dump(mode="json")
    keys = stored_keys.PACKAGED_ASSIGNMENT.key_by_attribute.values()
    canonical_json = TypeAdapter(dict).dump_json({key: value_by_key[key] for key in keys})
    return hashlib.sha256(canonical_json).digest()


def sanitize_stem(title: str) -> str:
    """Return `title` as the portable start of a file name."""
    return " ".join(re.sub(r"[^\w-]", " ", title).split())[:_MAX_STEM_LENGTH]


def build_file_name(kind: FileKind, title: str, unique_id: str) -> str:
    """Return a portable file name from `title`, disambiguated by a prefix of `unique_id`."""
    return f"{sanitize_stem(title)} {unique_id[:8]}{stored_keys.SUFFIX_BY_KIND[kind]}".lstrip()


def add_header(kind: FileKind, payload: bytes) -> bytes:
    """Return `payload` preceded by the header line of `kind`."""
    return f"{stored_keys.HEADER_PREFIX} {kind} {stored_keys.FILE_VERSION}\n".encode() + payload


def read_payload(kind: FileKind, path: Path) -> bytes:
    """Return the payload of `read_container`, for formats that are the same in each version."""
    return read_container(kind, path)[1]


def read_container(kind: FileKind, path: Path) -> tuple[int, bytes]:
    """Return the version in, and the bytes after, the header of the file at `path`.

    Raises:
        UserError: The file is too large, corrupt, not of `kind`, or of a newer version.
    """
    if path.stat().st_size > _get_max_bytes(kind):
        raise _create_size_error(kind)
    if not path.is_file():
        raise CorruptFileError
    content = path.read_bytes()
    header = _HEADER_PATTERN.match(content)
    if header is None:
        raise CorruptFileError
    if header[1].decode() != kind:
        if kind == "test":
            raise UserError("This is a student's result, not a test.")
        raise UserError("This is a test, not a student's result.")
    if not 1 <= int(header[2]) <= stored_keys.FILE_VERSION:
        raise UserError("The file was made by another version of CAT Desktop.")
    return int(header[2]), content[header.end() :]


def serialize_payload(record: FrozenModel) -> bytes:
    """Return `record` as compressed JSON."""
    return zlib.compress(record.model_dump_json(exclude_defaults=True).encode())


def parse_payload[RecordT: FrozenModel](
    kind: FileKind, payload: bytes, record_type: type[RecordT]
) -> RecordT:
    """Decompress `payload`, within the size limit of `kind`, and validate it as `record_type`."""
    decompressor = zlib.decompressobj()
    try:
        json_bytes = decompressor.decompress(payload, _get_max_bytes(kind))
        if decompressor.unconsumed_tail:
            raise _create_size_error(kind)
        if not decompressor.eof:
            raise CorruptFileError
        return record_type.model_validate_json(json_bytes, by_name=False)
    except (zlib.error, ValidationError) as error:
        raise CorruptFileError from error


def _get_max_bytes(kind: FileKind) -> int:
    return MAX_MEGABYTES_BY_KIND[kind] * _BYTES_PER_MEGABYTE


def _create_size_error(kind: FileKind) -> UserError:
    return UserError("The file is over the limit of {size} MB.", size=MAX_MEGABYTES_BY_KIND[kind])
