"""Reading of a question file or zip package, and selection of the parser for each document."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.text_decoding import decode_text
from cat_desktop.item_bank.exchange.external_item import ConversionNote, ExternalItem
from cat_desktop.item_bank.exchange.gift_reader import parse_gift
from cat_desktop.item_bank.exchange.html_conversion import FileResolver
from cat_desktop.item_bank.exchange.markup_parsing import parse_xml
from cat_desktop.item_bank.exchange.moodle_reader import parse_moodle_xml
from cat_desktop.item_bank.exchange.qti1_reader import parse_qti1_items
from cat_desktop.item_bank.exchange.qti_reader import parse_qti_item
from cat_desktop.item_bank.serialization import MAX_BANK_BYTES, MEGABYTE, DirectoryReader

ParsedItems = Iterator[ExternalItem | ConversionNote]

_XML_SUFFIXES = (".xml", ".qti")
_GIFT_SUFFIXES = (".gift", ".txt")
_XML_START_PATTERN = re.compile(r"\s*<(\?xml|!--|!DOCTYPE|quiz|assessment|questestinterop|qti-)")
_FILE_BASE_PATTERN = re.compile(r"^\$(IMS[-_]CC[-_]FILEBASE|CANVAS_COURSE_REFERENCE)\$/?")


def parse_file(path: Path, file_warnings: list[ConversionNote]) -> ParsedItems:
    """Return the items in the file at `path`, appending notes on whole files to `file_warnings`."""
    _validate_size(path.stat().st_size)
    content = path.read_bytes()
    if content.startswith(b"PK\x03\x04"):
        return _parse_package(content, file_warnings)
    directory = DirectoryReader(path.parent)

    def read_sibling_file(name: str) -> bytes | None:
        try:
            return directory.read_file(_FILE_BASE_PATTERN.sub("", name))
        except UserError:
            return None

    items = _parse_document(path.name, content, read_sibling_file, file_warnings)
    if items is None:
        raise UserError(
            "This is neither Moodle XML nor QTI questions. For a QTI test, choose its zip file."
        )
    return items


def _validate_size(byte_count: int) -> None:
    if byte_count > MAX_BANK_BYTES:
        raise UserError("The file holds more than {limit} MB.", limit=MAX_BANK_BYTES // MEGABYTE)


def _decode_text(name: str, content: bytes, file_warnings: list[ConversionNote]) -> str:
    text, encoding = decode_text(content, name)
    if not (text.isascii() or encoding.lower().startswith("utf")):
        message = Message(
            "It is not UTF-8, and was read as {encoding}. Check its accents and symbols.",
            encoding=encoding,
        )
        file_warnings.append(ConversionNote(name, message))
    return text


def _parse_document(
    name: str, content: bytes, resolve_file: FileResolver, file_warnings: list[ConversionNote]
) -> ParsedItems | None:
    """Return the items in `content`, or None if it is XML of another kind."""
    text = _decode_text(name, content, file_warnings)
    if text.startswith("{\\rtf"):
        raise _create_office_document_error()
    if not name.lower().endswith(_XML_SUFFIXES) and not _XML_START_PATTERN.match(text):
        return parse_gift(text)
    root = parse_xml(text)
    if root.tag == "quiz":
        return parse_moodle_xml(root)
    if root.tag == "questestinterop":
        return parse_qti1_items(root, resolve_file)
    if root.tag in ("assessmentItem", "qti-assessment-item"):
        return iter([parse_qti_item(root, resolve_file)])
    return None


def _create_office_document_error() -> UserError:
    return UserError("This is an office document. Save the questions as plain text in GIFT.")


def _read_archive(content: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            _validate_size(sum(entry.file_size for entry in archive.infolist()))
            return {name.replace("\\", "/"): archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise UserError("The zip file is damaged or has a password.") from error


def _resolve_member(files: dict[str, bytes], directory: str, url: str) -> bytes | None:
    """Find `url` from `directory`. Canvas's file base is a directory at any level above it."""
    name, has_file_base = _FILE_BASE_PATTERN.subn("", url)
    steps = directory.split("/")
    bases = [directory]
    if has_file_base:
        ancestors = ["/".join(steps[:length]) for length in range(len(steps) + 1)]
        bases = [posixpath.join(base, end) for base in ancestors for end in ("", "web_resources")]
    paths = (posixpath.normpath(posixpath.join(base, name)) for base in bases)
    return next((files[path] for path in paths if path in files), None)


def _parse_package(content: bytes, file_warnings: list[ConversionNote]) -> ParsedItems:
    """Parse a zip file in memory, without extracting it to disk."""
    files = _read_archive(content)
    if "[Content_Types].xml" in files or "mimetype" in files:
        raise _create_office_document_error()
    has_manifest = any(name.endswith("imsmanifest.xml") for name in files)
    suffixes = _XML_SUFFIXES if has_manifest else _XML_SUFFIXES + _GIFT_SUFFIXES
    # A Canvas course export holds each quiz twice, and only its .xml.qti has every question.
    complete_quiz_ids = {
        posixpath.basename(name).removesuffix(".xml.qti") for name in files if name.endswith(".qti")
    }
    for name, document in files.items():
        directory = posixpath.dirname(name)
        if name.lower().endswith(".zip") and not has_manifest:
            yield ConversionNote(name, Message("Unpack this zip file, and import it by itself."))
        if (
            not name.lower().endswith(suffixes)
            or name.startswith("__MACOSX/")
            or posixpath.basename(directory) in complete_quiz_ids
        ):
            continue
        resolve_file = partial(_resolve_member, files, directory)
        try:
            yield from _parse_document(name, document, resolve_file, file_warnings) or ()
        except UserError as error:
            yield ConversionNote(name, error.message)
