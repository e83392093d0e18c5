"""User-facing messages, stored as a template and values so that the UI can translate them."""

import json
from typing import Any


class Message:
    """A literal English `str.format` template and the values that fill it."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def to_json(self) -> str:
        """Serialize the template and values. Nested messages are preserved."""
        return json.dumps(self, default=_encode_value)

    @staticmethod
    def from_json(text: str) -> Message:
        """Parse `text` that was produced by `to_json`."""
        message: Message = json.loads(text, object_hook=_decode_message)
        return message


def _encode_value(value: object) -> object:
    return {"": value.template, **value.values} if isinstance(value, Message) else str(value)


def _decode_message(data: dict[str, Any]) -> Message:
    return Message(data.pop(""), **data)


class UserError(Exception):
    """An error that the user can correct. Its `message` is displayed without a traceback."""

    def __init__(self, template: str | Message, /, **values: object) -> None:
        self.message = template if isinstance(template, Message) else Message(template, **values)
        super().__init__(str(self.message))
