"""Separation of stored keys from attribute names, so that a rename cannot change a format."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict


class StoredKeys:
    """The key under which each attribute of one record type is stored.

    An instance is a pydantic `alias_generator`. It raises for an undeclared attribute, so renaming
    a field without declaring its stored key fails on import.

    Args:
        *unchanged: Attributes that are stored under their own names.
        **renamed: The stored key of each other attribute.
    """

    def __init__(self, *unchanged: str, **renamed: str) -> None:
        self.key_by_attribute = {name: name for name in unchanged} | renamed

    def __call__(self, attribute: str) -> str:
        if attribute not in self.key_by_attribute:
            raise TypeError(f"attribute {attribute!r} has no declared stored key")
        return self.key_by_attribute[attribute]

    def extend(self, *unchanged: str, **renamed: str) -> StoredKeys:
        """Return the keys of a subclass that adds attributes."""
        return StoredKeys(*unchanged, **self.key_by_attribute, **renamed)

    def to_dict(self, record: object) -> dict[str, Any]:
        """Return the declared attributes of `record` by stored key."""
        return {key: getattr(record, name) for name, key in self.key_by_attribute.items()}

    def encode(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Return `values`, given by attribute name, by stored key."""
        return {self(name): value for name, value in values.items()}

    def decode(self, stored: Mapping[str, Any]) -> dict[str, Any]:
        """Return the declared values in `stored` by attribute name, ignoring other keys."""
        return {name: stored[key] for name, key in self.key_by_attribute.items() if key in stored}


class StoredModel(BaseModel):
    """A record that code constructs by attribute name and that serializes by stored key.

    Subclasses pass their `StoredKeys` as the class argument `alias_generator`.
    """

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)


class FrozenModel(StoredModel):
    """An immutable stored record that rejects unknown keys and non-finite numbers."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        ser_json_bytes="base64",
        val_json_bytes="base64",
        defer_build=True,
    )
