"""The user's options for importing a score sheet, and the issues that need the user's input."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from cat_desktop.common.messages import Message
from cat_desktop.spreadsheets.grid import Cell
from cat_desktop.spreadsheets.identity_columns import ColumnRole

NO_HEADER = -1


class BlankPolicy(StrEnum):
    """How a blank score cell is interpreted."""

    MISSING = "missing"
    ZERO = "zero"


class AttemptPolicy(StrEnum):
    """Which row counts for a student who has several attempts."""

    FIRST = "first"
    LAST = "last"
    BEST = "best"


@dataclass(frozen=True)
class ImportOptions:
    """Overrides of automatic detection. Row and column indices apply after transposition."""

    is_transposed: bool | None = None
    """True if there is one column per student. None to detect the orientation."""
    header_row: int | None = None
    blank_policy: BlankPolicy | None = None
    roles: Mapping[int, ColumnRole] = field(default_factory=dict)
    roles_by_heading: Mapping[str, ColumnRole] = field(default_factory=dict)
    max_scores: Mapping[int, float] = field(default_factory=dict)
    corrections: Mapping[Cell, str] = field(default_factory=dict)
    is_student: Mapping[int, bool] = field(default_factory=dict)
    """Rows to include as students or to exclude, regardless of their contents."""
    attempt_policy: AttemptPolicy | None = None
    has_distinct_versions: bool = False
    """Whether the test versions named in a column have different items under the same headings."""
    known_items: tuple[str, ...] = ()
    """The item ids of a bank or model. A column with one of these headings is an item."""
    q_matrix_items: tuple[str, ...] = ()
    """The item names in a Q-matrix file, which resolve ambiguous headings."""
    known_max_scores: Mapping[str, float] = field(default_factory=dict)
    """The maximum score of each item of a fitted model. If set, no other column is an item."""


class IssueKind(Enum):
    """The input that resolves an issue: a cell correction, a column role or a policy."""

    CORRECTION = auto()
    ROLE = auto()
    BLANK = auto()
    ATTEMPT = auto()
    ANSWERS = auto()
    """The sheet holds typed answers, so another export is needed."""


@dataclass(frozen=True)
class ImportIssue:
    """An issue that must be resolved before the scores are used."""

    message: Message
    cell: Cell | None = None
    kind: IssueKind = IssueKind.CORRECTION
