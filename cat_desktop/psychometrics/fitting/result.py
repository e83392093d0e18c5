"""The result of fitting a model."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto

from cat_desktop.psychometrics.models.student_model import StudentModel


class FitWarningCode(StrEnum):
    """The conditions that a fit warns about. Each value is the lower-case member name."""

    NOT_CONVERGED = auto()
    EMPTY_ROWS = auto()
    SMALL_SAMPLE = auto()
    REGULARIZATION_FORCED = auto()
    """`regularized=False` was ignored, because the model has no unregularized form."""
    OVERPARAMETERIZED = auto()
    """An unregularized fit has more parameters than students."""
    UNANSWERED_ITEMS = auto()
    CONSTANT_ITEMS = auto()
    NEVER_CORRECT_ITEMS = auto()
    """The model is dichotomous, and no student reached these items' `max_score`."""
    ROUNDED_SCORES = auto()
    """Scores between two categories of these items were rounded down."""
    ITEMS_WITHOUT_SKILLS = auto()
    UNMEASURED_SKILLS = auto()
    CONFOUNDED_SKILLS = auto()
    """These skills have identical Q-matrix columns."""
    INCOMPLETE_Q_MATRIX = auto()
    """These skills have no single-skill item, so DINA and DINO are not identified."""
    CONSTANT_COVARIATES = auto()
    UNUSED_COVARIATES = auto()


@dataclass(frozen=True)
class FitWarning:
    """A condition that limits a fit, as data. `reports.fit_messages` converts it to text."""

    code: FitWarningCode
    names: tuple[str, ...] = ()
    """The affected item ids, skills or covariates."""
    student_count: int | None = None
    """The number of dropped rows for `EMPTY_ROWS`, or the sample size where that is the cause."""
    parameter_count: int | None = None
    """Set for `OVERPARAMETERIZED`."""


@dataclass(frozen=True)
class FitResult:
    """A fitted model, with its fit statistics and any warnings about the data."""

    model: StudentModel
    log_likelihood: float
    """Of the responses, and of the covariates if the model uses them. It excludes the prior."""
    converged: bool
    iteration_count: int
    parameter_count: int
    student_count: int
    """Number of students with at least one response."""
    warnings: tuple[FitWarning, ...] = ()

    @property
    def aic(self) -> float:
        """Akaike's information criterion."""
        return 2 * self.parameter_count - 2 * self.log_likelihood

    @property
    def bic(self) -> float:
        """The Bayesian information criterion."""
        return math.log(self.student_count) * self.parameter_count - 2 * self.log_likelihood
