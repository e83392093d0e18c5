"""The `.catshare` file: a bank, a model and optional anonymized scores, for a colleague."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from pydantic import PositiveInt, ValidationError

from cat_desktop.common.atomic_write import SHARED_FILE_MODE, write_atomically
from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.item_bank.bank import Bank, generate_unique_id
from cat_desktop.item_bank.serialization import pack_bank, unpack_bank
from cat_desktop.psychometrics.models.serialization import model_from_json, model_to_json
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import TableModel
from cat_desktop.services import stored_keys
from cat_desktop.services.content_repository import ModelChoice
from cat_desktop.services.model_binding import find_model_restriction
from cat_desktop.services.paper_results import PaperResults
from cat_desktop.services.school import School
from cat_desktop.storage.queries import get_attempt_uids
from cat_desktop.storage.rows import SavedModel

SHARE_SUFFIX = ".catshare"
MAX_SHARE_MB = 200
_IMPORTED_UID_PREFIX = "shared-"


class _ShareHeader(FrozenModel, extra="ignore", alias_generator=stored_keys.SHARE_HEADER):
    format: stored_keys.ShareFormat
    version: PositiveInt = 1


class _ShareFile(_ShareHeader, alias_generator=stored_keys.SHARE_FILE):
    bank: str
    model: str = ""
    model_name: str = ""
    """Read from older files only: a model is named after a mark sheet, which can name a class."""
    scores: dict[str, dict[str, float]]
    """Scores by anonymized attempt uid, then by item id."""


@dataclass(frozen=True)
class SharePackage:
    """The parsed and validated content of a `.catshare` file."""

    bank: Bank
    model: StudentModel | None
    model_name: str
    scores: dict[str, dict[str, float]]


class ShareImportResult(NamedTuple):
    """The id under which the bank is stored, and the counts of imported and skipped attempts."""

    bank_id: str
    new_attempt_count: int
    duplicate_attempt_count: int


def write_share_package(
    school: School, path: Path, bank_id: str, saved_model: SavedModel | None, include_scores: bool
) -> None:
    """Write a package to `path`. It has no names, classes, dates, typed answers or covariates."""
    bank = school.content.get_bank(bank_id)
    model = school.content.load_model(saved_model.document_id) if saved_model else None
    if isinstance(model, TableModel):
        model = replace(model, covariate_tables=())
    content = _ShareFile(
        format=stored_keys.SHARE_FORMAT,
        version=stored_keys.SHARE_VERSION,
        bank=pack_bank(bank).decode(),
        model=model_to_json(model) if model else "",
        scores=_collect_anonymized_scores(school, bank) if include_scores else {},
    )
    write_atomically(path, content.model_dump_json().encode(), SHARED_FILE_MODE)


def read_share_package(path: Path) -> SharePackage:
    """Read `path`. Raise `UserError` if it is too large, corrupt or from a newer version."""
    if path.stat().st_size > MAX_SHARE_MB * 1_000_000:
        raise UserError("{name} is over {size} MB.", name=path.name, size=MAX_SHARE_MB)
    try:
        text = path.read_text(encoding="utf-8-sig")
        header = _ShareHeader.model_validate_json(text, by_name=False)
        if header.version > stored_keys.SHARE_VERSION:
            raise UserError("{name} needs a newer CAT Desktop.", name=path.name)
        content = _ShareFile.model_validate_json(text, by_name=False)
    except (ValidationError, UnicodeDecodeError) as error:
        raise UserError(
            "{name} is damaged, or is not a file that CAT Desktop shared.", name=path.name
        ) from error
    bank = unpack_bank(content.bank.encode())
    max_scores = {item.id: item.max_score for item in bank.items}
    for row in content.scores.values():
        if not all(0 <= score <= max_scores.get(item, -1) for item, score in row.items()):
            raise UserError("{name} holds scores that do not fit its bank.", name=path.name)
    model = model_from_json(content.model) if content.model else None
    return SharePackage(bank, model, content.model_name, content.scores)


def has_bank_conflict(school: School, package: SharePackage) -> bool:
    """Return whether `school` has a different bank with the same id as the package's bank."""
    if package.bank.id not in school.content.list_bank_ids():
        return False
    return pack_bank(school.content.get_bank(package.bank.id)) != pack_bank(package.bank)


def import_share_package(
    school: School,
    package: SharePackage,
    on_conflict: Literal["keep-ours", "take-theirs", "keep-both"],
) -> ShareImportResult:
    """Import `package` idempotently, resolving a bank id conflict as `on_conflict` specifies.

    Scores are pooled only on items whose version is the same in both banks.
    """
    bank = package.bank
    with school.database.transaction():
        has_conflict = has_bank_conflict(school, package)
        if has_conflict and on_conflict == "keep-both":
            bank = _rename_conflicting_bank(school, bank)
        if bank.id not in school.content.list_bank_ids() or (
            has_conflict and on_conflict == "take-theirs"
        ):
            school.content.save_bank(bank)
        choice = _import_model(school, bank, package)
        existing_uids = {_anonymize_uid(uid) for uid in get_attempt_uids(school.database)}
        new_rows = {
            _IMPORTED_UID_PREFIX + uid: row
            for uid, row in package.scores.items()
            if uid not in existing_uids
        }
        if new_rows:
            _import_scores(school, bank, choice, new_rows)
    return ShareImportResult(bank.id, len(new_rows), len(package.scores) - len(new_rows))


def _anonymize_uid(uid: str) -> str:
    """Return an id that is the same in every school and does not reveal the roster row."""
    if uid.startswith(_IMPORTED_UID_PREFIX):
        return uid.removeprefix(_IMPORTED_UID_PREFIX)
    return hashlib.sha256(uid.encode()).hexdigest()[:24]


def _collect_anonymized_scores(school: School, bank: Bank) -> dict[str, dict[str, float]]:
    items = bank.build_blueprint().items
    rows = {}
    for kind in ("paper", "adaptive"):
        for uid, scores in zip(*school.papers.load_scores(bank.id, items, kind), strict=True):
            item_indices = np.flatnonzero(~np.isnan(scores))
            rows[_anonymize_uid(uid)] = {
                items[index].id: float(scores[index]) for index in item_indices
            }
    return dict(sorted(rows.items()))


def _rename_conflicting_bank(school: School, bank: Bank) -> Bank:
    title = str(Message("{title} (from a colleague)", title=bank.title))
    for existing in school.content.list_banks():
        if pack_bank(existing) == pack_bank(bank.replace(id=existing.id, title=title)):
            return existing
    used_ids = {existing.casefold() for existing in school.content.list_bank_ids()}
    return bank.replace(id=generate_unique_id(bank.id, used_ids), title=title)


def _import_model(school: School, bank: Bank, package: SharePackage) -> ModelChoice:
    if package.model is None:
        return ModelChoice()
    document_id = school.content.store_model(package.model)
    for saved_model in school.content.list_saved_models(bank.id):
        if saved_model.document_id == document_id:
            return ModelChoice(saved_model.family, saved_model)
    name, source = package.model_name or bank.title, {"From": "a colleague's shared file"}
    return ModelChoice(
        package.model.id, school.content.save_model(bank.id, name, package.model, source)
    )


def _import_scores(
    school: School, bank: Bank, choice: ModelChoice, rows: dict[str, dict[str, float]]
) -> None:
    if find_model_restriction(school.content.get_model_source(choice), len(bank.skills)):
        choice = ModelChoice()
    model = school.content.bind_model(choice, bank)
    items = model.blueprint.items
    school.papers.save_results(
        PaperResults(
            title=str(Message("Shared scores: {title}", title=bank.title)),
            bank=bank,
            model=model,
            model_name=choice.name,
            response_matrix=np.array(
                [[row.get(item.id, np.nan) for item in items] for row in rows.values()]
            ),
            labels=[""] * len(rows),
            student_ids=[None] * len(rows),
            uids=list(rows),
        )
    )
