"""Conversion between attempts and their records. A replay regenerates and rescores each item."""

import hashlib
import json
from collections.abc import Sequence
from itertools import product

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.offline.file_formats import AttemptRecord, ResponseRecord
from cat_desktop.item_bank.item_generator import instantiate_template
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.psychometrics.adaptive.step import Step
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.practice.service import list_instance_seeds
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Attempt, Response

_SEED_BYTES = 6


def derive_seed(record: AttemptRecord) -> int:
    """Return the attempt seed of `record`: the same when it resumes, and new for each run."""
    run_id = record.run_id.encode() if record.is_seeded_by_run else b""
    return int.from_bytes(hashlib.sha256(record.auth_token + run_id).digest()[:_SEED_BYTES])


def remove_solution(item: ItemTemplate) -> ItemTemplate:
    """Return `item` without its worked solution and its hint."""
    return item.model_copy(update={"solution": "", "hint": ""})


def compute_instance_digest(instance: ItemInstance) -> str:
    """Hash the text, choices and template parameters of `instance`.

    Sampled curves are excluded, because their last digits differ between processors.
    """
    parts = [
        (part.text, getattr(part.input_spec, "choices", ())) for part in instance.presentation.parts
    ]
    serialized = json.dumps(
        [instance.presentation.text, parts, instance.parameter_values], sort_keys=True
    )
    return hashlib.sha256(serialized.encode()).hexdigest()[:16]


def to_response_record(school: School, response: Response) -> ResponseRecord:
    """Return the record of `response`, which has no key or score."""
    return ResponseRecord(
        item_id=response.item_id,
        instance_digest=compute_instance_digest(school.attempts.load_item_instance(response)),
        presented_at=response.presented_at,
        duration_seconds=response.duration_seconds or 0,
        answer=parse_stored_answer(response) if response.answer else None,
    )


def replay_record(school: School, attempt: Attempt, record: AttemptRecord) -> None:
    """Apply the responses in `record` that `attempt` lacks. Call it inside a transaction.

    Raises:
        UserError: A regenerated item differs from the one that the student saw.
    """
    attempts, database = school.attempts, school.database
    if pending_response := attempts.get_pending_response(attempt):
        database.delete(pending_response)
    shown_item_ids = []
    for response_record in record.responses[attempt.position :]:
        response = _regenerate_item(school, attempt, response_record)
        answer = response_record.answer or Answer()
        database.update(
            attempt, elapsed_seconds=response_record.presented_at + response_record.duration_seconds
        )
        attempts.record_score(
            attempt, response, answer, score_item(attempts.load_item_instance(response), answer)
        )
        shown_item_ids.append(response_record.item_id)
    if pending_record := record.pending_response:
        response = _regenerate_item(school, attempt, pending_record)
        if pending_record.answer:
            database.update(
                response, answer=pending_record.answer.model_dump_json(exclude_defaults=True)
            )
        shown_item_ids.append(pending_record.item_id)
    database.update(attempt, elapsed_seconds=record.elapsed_seconds)
    _record_exposure(
        school,
        attempt,
        shown_item_ids,
        is_new_attempt=pending_response is None and attempt.status != "finished",
    )
    if stop_reason := record.stop_reason or attempt.stop_reason:
        attempts.end_attempt(attempt, stop_reason)
    elif pending_record:
        school.skill_estimates.update_estimates(attempt)
    else:
        attempts.advance_attempt(attempt)


def _regenerate_item(school: School, attempt: Attempt, response_record: ResponseRecord) -> Response:
    school.database.update(attempt, elapsed_seconds=response_record.presented_at)
    assignment = school.assignments.get_assignment(attempt.assignment_id)
    bank = school.content.load_bank(assignment.bank_document_id)
    item = bank.get_item(response_record.item_id)
    # Parameters for which only the solution is undefined are valid in a package that omits it.
    seeds: Sequence[int] = [attempt.seed]
    if assignment.kind == "practice":
        seeds = list_instance_seeds(attempt.seed, attempt.position)
    for template, seed in product((item, remove_solution(item)), seeds):
        instance = instantiate_template(template, bank.images, seed, assignment.decimal_separator)
        if compute_instance_digest(instance) == response_record.instance_digest:
            return school.attempts.present_item(attempt, instance)
    raise UserError(
        "The student saw other questions than this computer makes, so the answers cannot be "
        "marked. Use the version of CAT Desktop that the test was taken with."
    )


def _record_exposure(
    school: School, attempt: Attempt, item_ids: list[str], is_new_attempt: bool
) -> None:
    if school.attempts.is_practice(attempt):
        return
    bank_id = school.assignments.get_assignment(attempt.assignment_id).bank_id
    with school.attempts.exposures.edit_counts(bank_id, attempt.seed) as exposure:
        if is_new_attempt:
            exposure.start_test(attempt.seed)
        for item_id in item_ids:
            exposure.record_step(attempt.seed, Step(item_id, "", 0, ()))
