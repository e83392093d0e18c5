"""The version check that every stored format of this package applies on reading."""

from pydantic import AfterValidator

from cat_desktop.common.messages import UserError


def validate_format_version(version: int, supported_version: int) -> int:
    """Return `version`, or raise `UserError` if it is newer than `supported_version`."""
    if version > supported_version:
        raise UserError(
            "This was saved in format {version} by a newer CAT Desktop, and this one reads "
            "format {supported_version}. Update CAT Desktop.",
            version=version,
            supported_version=supported_version,
        )
    return version


def create_version_validator(supported_version: int) -> AfterValidator:
    """Return a field validator that rejects versions newer than `supported_version`.

    Pydantic does not catch `UserError`, so it takes precedence over errors about the keys that a
    newer format adds.
    """
    return AfterValidator(lambda version: validate_format_version(version, supported_version))
