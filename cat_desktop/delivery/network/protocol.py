"""What the two sides say to each other: JSON, posted over HTTPS to /v1/<call>."""

from typing import Annotated, Literal

from pydantic import Field

from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.rate_limiter import TooManyTries
from cat_desktop.item_bank.item_presentation import Answer, Frozen
from cat_desktop.services.session import SittingView

VERSION = 1
LARGEST_REQUEST = 32_000
LARGEST_REPLY = 100_000_000
"""Room for the solutions to a bank that is all pictures."""
BULKY = frozenset({"question", "worked"})
"""The fields of a view that are sent only when they change."""

Number = Annotated[int, Field(ge=0, lt=2**53)]
Word = Annotated[str, Field(max_length=64)]


class Join(Frozen):
    secret: Number


class SignIn(Join):
    student: Number
    pin: Word
    computer: Word
    """Made up by the client, to tell apart computers that share an address."""


class Ask(Frozen):
    known: Word = ""
    """The tag of the last view that the client got."""
    after_outage: bool = False
    """The last call got no reply, or this is the first. The time since then is not counted."""


class Give(Ask):
    position: Number
    answer: Answer


REQUESTS: dict[str, type[Join] | type[Ask]] = {
    "join": Join,
    "sign-in": SignIn,
    "current": Ask,
    "draft": Give,
    "submit": Give,
    "finish": Ask,
}


class Listed(Frozen):
    id: int
    name: str


class Roster(Frozen):
    title: str = ""
    students: tuple[Listed, ...] = ()
    rehearsal: bool = False


class Seated(Frozen):
    token: str
    untouched: bool
    """The student has not seen the test yet."""
    elsewhere: tuple[str, ...]
    """The host's names and other addresses, to try if the one in the code goes quiet."""


class Viewed(Frozen):
    view: SittingView
    tag: str
    """If it is the one that the client sent, the view comes without its bulky fields."""


class Done(Frozen):
    pass


Reason = Literal[
    "bad-request",
    "wrong-code",
    "wrong-pin",
    "no-seat",
    "ended",
    "too-large",
    "refused",
    "other-version",
    "wait",
    "failed",
]
STATUS = {
    "bad-request": 400,
    "no-seat": 401,
    "wrong-code": 403,
    "wrong-pin": 403,
    "other-version": 404,
    "refused": 409,
    "ended": 410,
    "too-large": 413,
    "wait": 429,
    "failed": 500,
}
_WORDS = {
    "bad-request": Message("The teacher's computer did not understand that."),
    "wrong-code": Message("That is not this sitting's code. Check it with your teacher."),
    "wrong-pin": Message("That is not the PIN for this name."),
    "no-seat": Message("You have signed in on another computer, so your test has moved there."),
    "ended": Message("This sitting has ended."),
    "too-large": Message("That answer is too long to send. Make it shorter."),
    "other-version": Message(
        "This computer and the teacher's have different versions of CAT Desktop. "
        "Install the same version on both."
    ),
    "failed": Message("Something went wrong on the teacher's computer. Tell your teacher."),
}


class Refusal(Frozen, extra="ignore"):
    """The body of every error. Its shape is the same in all versions."""

    error: str
    text: str = ""
    seconds: int = 0

    def message(self) -> Message:
        if self.error == "wait":
            return TooManyTries(self.seconds).message
        # Text from the wire is never a template: with its braces doubled it has no fields.
        plain = self.text.replace("{", "{{").replace("}", "}}")
        return _WORDS.get(self.error) or Message(plain)


class Refused(UserError):
    """Raised on the host to send a refusal, and on the client when one arrives."""

    def __init__(self, reason: Reason | Refusal) -> None:
        self.refusal = reason if isinstance(reason, Refusal) else Refusal(error=reason)
        super().__init__(self.refusal.message())
