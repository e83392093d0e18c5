"""Decoding of text files whose encoding is not stated."""

from cat_desktop.common.messages import UserError

ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{number}" for number in range(1250, 1259)),
]


def decode_text(content: bytes, file_name: str) -> tuple[str, str]:
    """Return the text of `content` and its encoding, or raise `UserError` citing `file_name`."""
    import chardet

    detection = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=ENCODINGS)
    encoding = detection["encoding"] or ""
    try:
        return content.decode(encoding).removeprefix("\ufeff"), encoding
    except UnicodeError, LookupError:
        raise UserError("{file} is not text. Save it again as UTF-8.", file=file_name) from None
