"""The models that can be fitted: their ids, display names and requirements."""

import re
from dataclasses import dataclass
from typing import Literal

from cat_desktop.common.messages import Message, UserError
from cat_desktop.psychometrics.models.blueprint import Blueprint

DEFAULT_MODEL = "recommended"
MAX_LEVELS = 50

PAPER_MODELS = tuple(
    scale + suffix for scale in "bn" for suffix in ("2", "2+", "3", "3+", "3o", "3o+", "2e")
)
"""The fourteen networks of Plajner and Vomlel (2015), Table 3."""

ModelFamily = Literal[
    "recommended", "classes", "groups", "expert", "dina", "dino", "ncrum", "gdina", "rasch", "2pl"
]

_NETWORK_ID_PATTERN = re.compile(r"([bn])([1-9][0-9]{0,5})(\+?|o\+?|ep?)")


@dataclass(frozen=True)
class ModelSpec:
    """The structure that a model id selects."""

    id: str
    family: ModelFamily
    name: Message
    description: Message
    state_count: int = 2
    """The number of states of each latent variable, for a network."""
    has_partial_credit: bool = False
    """If False, the model is dichotomous: only `max_score` counts as correct."""
    uses_covariates: bool = False
    uses_prerequisites: bool = False

    @property
    def requires_skills(self) -> bool:
        return self.family in {"expert", "dina", "dino", "ncrum", "gdina"}

    @property
    def is_irt(self) -> bool:
        """Whether the states are quadrature points of a continuous ability."""
        return self.family in {"rasch", "2pl"}


def _create_named_spec(family: ModelFamily, name: Message, description: Message) -> ModelSpec:
    has_partial_credit = family in {"recommended", "rasch", "2pl"}
    return ModelSpec(family, family, name, description, has_partial_credit=has_partial_credit)


_NAMED_MODELS = (
    _create_named_spec(
        "recommended",
        Message("Recommended"),
        Message("Reports every skill and uses part marks. One class is enough to calibrate it."),
    ),
    _create_named_spec(
        "dina",
        Message("Every skill needed (DINA)"),
        Message("A student needs all of a question's skills to answer it."),
    ),
    _create_named_spec(
        "dino",
        Message("Any skill will do (DINO)"),
        Message("Any one of a question's skills is enough to answer it."),
    ),
    _create_named_spec(
        "ncrum",
        Message("Each missing skill hurts (NC-RUM)"),
        Message("Each skill that a student lacks cuts the chance of full marks by its own share."),
    ),
    _create_named_spec(
        "gdina",
        Message("Any mix of skills (G-DINA)"),
        Message("Each mix of a question's skills has its own chance. Needs hundreds of students."),
    ),
    _create_named_spec(
        "rasch",
        Message("One ability, equal questions (Rasch)"),
        Message("One overall ability. Questions differ only in how hard they are."),
    ),
    _create_named_spec(
        "2pl",
        Message("One ability, weighted questions (2PL)"),
        Message("One overall ability. Some questions tell more about it than others."),
    ),
)


def get_model_spec(model_id: str) -> ModelSpec:
    """Parse `model_id`, ignoring case, or raise `UserError` if no model has that id."""
    model_id = model_id.strip().lower()
    for spec in _NAMED_MODELS:
        if spec.id == model_id:
            return spec
    match = _NETWORK_ID_PATTERN.fullmatch(model_id)
    if match is None:
        raise UserError(
            "There is no model called “{id}”. Choose one of {named}, or a network such as "
            "b2, b3+, b3o, b2e, n3 or n3ep.",
            id=model_id,
            named=", ".join(spec.id for spec in _NAMED_MODELS),
        )
    scale, state_count, variant = match[1], int(match[2]), match[3]
    if not 2 <= state_count <= MAX_LEVELS:
        raise UserError(
            "A network takes from 2 to {limit} levels, and {id} asks for {states}.",
            limit=MAX_LEVELS,
            id=model_id,
            states=state_count,
        )
    family: ModelFamily = "expert" if "e" in variant else "groups" if "o" in variant else "classes"
    name, description = _describe_network(variant, state_count)
    scoring = Message("part marks") if scale == "n" else Message("right or wrong")
    if "+" in variant:
        name = Message("{name} and personal information", name=name)
    name = Message("{name}, {marks} ({id})", name=name, marks=scoring, id=model_id)
    return ModelSpec(
        model_id,
        family,
        name,
        description,
        state_count,
        scale == "n",
        "+" in variant,
        "p" in variant,
    )


def _describe_network(variant: str, state_count: int) -> tuple[Message, Message]:
    if "p" in variant:
        return (
            Message("Linked skills of {states} levels", states=state_count),
            Message("Reports every skill, each depending on its prerequisites."),
        )
    if "e" in variant:
        return (
            Message("Separate skills of {states} levels", states=state_count),
            Message("Reports every skill, each on its own. Needs hundreds of students."),
        )
    if "o" in variant:
        return (
            Message("{states} score groups", states=state_count),
            Message("Places a student in one of the groups that the paper's totals make."),
        )
    return (
        Message("{states} overall levels", states=state_count),
        Message("Places a student at one overall level. It does not tell skills apart."),
    )


def list_model_specs() -> tuple[ModelSpec, ...]:
    """Return the models offered in the interface, the default first."""
    networks = (*PAPER_MODELS, "b2ep", "n2ep", "n3e", "n4", "n5")
    return (*_NAMED_MODELS, *map(get_model_spec, networks))


def find_unmet_requirement(
    spec: ModelSpec, blueprint: Blueprint, has_covariates: bool
) -> Message | None:
    """Return why `spec` cannot be fitted to `blueprint`, or None if it can."""
    if spec.requires_skills and not any(item.skills for item in blueprint.items):
        return Message(
            "The model {id} needs to know which skills each question tests. Give a skills file "
            "or a bank, or choose a model with one overall ability, such as 2pl.",
            id=spec.id,
        )
    if spec.uses_prerequisites and not blueprint.prerequisites:
        return Message(
            "The model {id} links skills by their prerequisites, and these skills have none. "
            "Use a bank that lists them, or choose {other}.",
            id=spec.id,
            other=spec.id.removesuffix("p"),
        )
    if spec.uses_covariates and not has_covariates:
        return Message(
            "The model {id} uses personal information. Name the columns that hold it "
            "(--covariates), or choose {other}.",
            id=spec.id,
            other=spec.id.removesuffix("+"),
        )
    return None
