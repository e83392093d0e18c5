"""The ability at which a student's test starts, from their earlier results."""

from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.mastery_network.network import (
    MasteryNetwork,
    build_uncalibrated_network,
)
from cat_desktop.psychometrics.models.mastery_network.posterior import MasteryPosterior
from cat_desktop.services.content_repository import ContentRepository
from cat_desktop.services.engagement_flags import load_engagement_flags
from cat_desktop.storage.database import Database
from cat_desktop.storage.evidence_queries import get_student_attempts
from cat_desktop.storage.queries import get_effective_scores

_MIN_RESPONSE_COUNT = 3


def estimate_initial_ability(
    database: Database, content: ContentRepository, student_id: int, bank_id: str
) -> float | None:
    """Return the general ability in logits in the student's latest usable attempt, or None.

    An attempt on `bank_id` is preferred. A flagged or very short attempt is not usable.
    """
    for attempt_id, document_id in get_student_attempts(database, student_id, bank_id):
        scores = [
            pair for pair in get_effective_scores(database, attempt_id) if pair[1] is not None
        ]
        if len(scores) < _MIN_RESPONSE_COUNT or load_engagement_flags(
            database, content.load_model, [(attempt_id, document_id)]
        ):
            continue
        model = content.load_model(document_id)
        if not isinstance(model, MasteryNetwork):
            model = build_uncalibrated_network(model.blueprint)
        posterior = inference.compute_history_posterior(model, scores)
        assert isinstance(posterior, MasteryPosterior)
        return round(float(posterior.general_abilities[0]), 3)
    return None
