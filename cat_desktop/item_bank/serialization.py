"""Bank storage: a directory of YAML and image files, or one JSON document for the database."""

import hashlib
import io
import json
import re
from pathlib import Path, PureWindowsPath
from typing import Any

from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.paths import ITEM_BANKS_DIRECTORY
from cat_desktop.item_bank.bank import MANIFEST_FILE, Bank, ValidationIssue
from cat_desktop.item_bank.format_version import validate_format_version
from cat_desktop.item_bank.item_references import list_builtin_banks as list_builtin_banks
from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.item_bank.stored_keys import BANK_FORMAT_VERSION
from cat_desktop.item_bank.yaml_codec import dump_yaml, parse_yaml
from cat_desktop.item_bank.yaml_schema import (
    parse_entries,
    serialize_entries,
    serialize_fields,
    validate_record,
)

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 4 * MEGABYTE
MAX_BANK_BYTES = 64 * MEGABYTE
MAX_PIXEL_COUNT = 16_000_000


def resolve_bank_directory(path_or_name: Path | str) -> Path:
    """Return the directory for `path_or_name`: a directory, its manifest or a built-in name."""
    path = Path(path_or_name)
    if path.name == MANIFEST_FILE and path.is_file():
        return path.parent
    if (path / MANIFEST_FILE).is_file():
        return path
    if str(path_or_name) in list_builtin_banks():
        return ITEM_BANKS_DIRECTORY / path
    raise UserError(
        "{path} is not a folder with a bank.yaml in it, nor a shipped bank ({names}).",
        path=str(path_or_name),
        names=", ".join(list_builtin_banks()),
    )


def load_bank(path_or_name: Path | str) -> Bank:
    """Return the bank at `path_or_name`, or raise `UserError` for its first issue."""
    bank, issues = read_bank(path_or_name)
    if issues or bank is None:
        raise UserError(issues[0].format_with_location())
    return bank


def read_bank_title(path_or_name: Path | str) -> str:
    """Return the title of the valid bank at `path_or_name`, without reading its item files."""
    directory = DirectoryReader(resolve_bank_directory(path_or_name))
    return str(parse_yaml(directory.read_file(MANIFEST_FILE))["title"])


def read_bank(path_or_name: Path | str) -> tuple[Bank | None, list[ValidationIssue]]:
    """Return the readable part of the bank at `path_or_name`, and the issues with the rest.

    The bank is None if its manifest is invalid.
    """
    directory = DirectoryReader(resolve_bank_directory(path_or_name))
    items: list[ItemTemplate] = []
    issues: list[ValidationIssue] = []
    try:
        manifest = _validate_manifest(parse_yaml(directory.read_file(MANIFEST_FILE)))
        for name in [MANIFEST_FILE, *_list_item_files(directory.path)]:
            file_items, new_issues = _read_items(directory, name, manifest)
            items += file_items
            issues += new_issues
        images, new_issues = _read_images(directory, items)
        bank = validate_record(Bank, {**manifest, "images": images, "items": items})
    except UserError as error:
        return None, [ValidationIssue(MANIFEST_FILE, "", "format", error.message), *issues]
    bank = _expand_testlets_in_forms(bank)
    return bank, [
        *issues,
        *new_issues,
        *bank.find_reference_issues(),
        *_find_duplicate_testlets(items),
    ]


class DirectoryReader:
    """Reads files confined to one directory, with size limits. All bank files go through it."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._bytes_read = 0

    def read_file(self, name: str) -> bytes:
        """Return the content of the relative path `name`, or raise `UserError`."""
        file = _resolve_confined_path(self.path, name)
        if not file.is_file():
            raise UserError("The file {name} is missing.", name=name)
        size = file.stat().st_size
        self._bytes_read += size
        if size > MAX_FILE_BYTES or self._bytes_read > MAX_BANK_BYTES:
            raise UserError(
                "{name} is too large. A file may have {file} MB, and a bank {bank} MB.",
                name=name,
                file=MAX_FILE_BYTES // MEGABYTE,
                bank=MAX_BANK_BYTES // MEGABYTE,
            )
        return file.read_bytes()


def _resolve_confined_path(directory: Path, name: str) -> Path:
    # Check the path lexically first: resolving //host/share would contact that host.
    relative_path = PureWindowsPath(name)
    if not (
        relative_path.anchor
        or ".." in relative_path.parts
        or re.search(r"[\x00-\x1f:]|[^\\/]{200}", name)
    ):
        file = directory.joinpath(*relative_path.parts).resolve()
        if file.is_relative_to(directory.resolve()):
            return file
    raise UserError("{name} is outside the bank's folder.", name=name)


def _list_item_files(directory: Path) -> list[str]:
    return sorted(
        file.name
        for file in directory.iterdir()
        if file.suffix.lower() in (".yaml", ".yml")
        and file.name.lower() != MANIFEST_FILE
        and not file.name.startswith((".", "~"))
    )


def _validate_manifest(manifest: object) -> dict[str, Any]:
    """Return `manifest` if it is a mapping in a supported format. The default version is 1."""
    if not isinstance(manifest, dict) or not re.fullmatch(
        r"[1-9][0-9]{0,8}", version := str(manifest.get("format", 1))
    ):
        raise UserError(
            "A bank must start with the line “format: {version}”.", version=BANK_FORMAT_VERSION
        )
    validate_format_version(int(version), BANK_FORMAT_VERSION)
    return manifest


def _read_items(
    directory: DirectoryReader, name: str, manifest: dict[str, Any]
) -> tuple[list[ItemTemplate], list[ValidationIssue]]:
    try:
        entries = (
            manifest.get("items")
            if name == MANIFEST_FILE
            else parse_yaml(directory.read_file(name))
        )
    except UserError as error:
        return [], [ValidationIssue(name, "", "format", error.message)]
    if entries is None and name != MANIFEST_FILE:
        return [], [ValidationIssue(name, "", "format", Message("The file is empty."))]
    return parse_entries(entries or [], name)


def _read_images(
    directory: DirectoryReader, items: list[ItemTemplate]
) -> tuple[dict[str, bytes], list[ValidationIssue]]:
    images: dict[str, bytes] = {}
    issues = []
    for item in items:
        for name in item.image_files:
            if name not in images:
                try:
                    images[name] = validate_image(directory.read_file(name), name)
                except UserError as error:
                    images[name] = b""
                    issues.append(ValidationIssue(item.file, item.id, "picture", error.message))
    return images, issues


def compute_image_name(content: bytes) -> str:
    """Return a content-addressed file name, so that images neither collide nor duplicate."""
    suffix = {b"\x89PNG": "png", b"<svg": "svg"}.get(content[:4], "jpg")
    return f"pictures/{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"


def validate_image(content: bytes, name: str) -> bytes:
    """Return `content` if it is a valid PNG or JPEG within the limits, or normalized if an SVG.

    `name` is the file name, which errors cite.
    """
    if name.lower().endswith(".svg") and len(content) <= MAX_FILE_BYTES:
        from cat_desktop.item_bank.svg_pictures import normalize_svg

        return normalize_svg(content, name)
    from PIL import Image

    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG"]) as image:
            is_too_large = image.width * image.height > MAX_PIXEL_COUNT
            if len(content) <= MAX_FILE_BYTES:
                image.verify()
    except Image.DecompressionBombError:
        is_too_large = True
    except (OSError, SyntaxError, ValueError) as error:
        raise UserError("{name} is not a whole PNG or JPEG picture.", name=name) from error
    if is_too_large or len(content) > MAX_FILE_BYTES:
        raise UserError(
            "The picture {name} is too large. The most is {size} MB and {pixels} megapixels.",
            name=name,
            size=MAX_FILE_BYTES // MEGABYTE,
            pixels=MAX_PIXEL_COUNT // 1_000_000,
        )
    return content


def _expand_testlets_in_forms(bank: Bank) -> Bank:
    """Replace each testlet id in a paper form with the ids of the testlet's items."""
    item_ids_by_name: dict[str, list[str]] = {}
    for item in bank.items:
        item_ids_by_name.setdefault(item.testlet_id, []).append(item.id)
    item_ids_by_name.update({item.id: [item.id] for item in bank.items})
    forms = tuple(
        form.model_copy(
            update={
                "items": tuple(
                    item_id for name in form.items for item_id in item_ids_by_name.get(name, [name])
                )
            }
        )
        for form in bank.forms
    )
    return bank.model_copy(update={"forms": forms})


def _find_duplicate_testlets(items: list[ItemTemplate]) -> list[ValidationIssue]:
    stem_by_testlet = {item.testlet_id: item.shared_stem for item in reversed(items)}
    return [
        ValidationIssue(
            item.file, item.id, "reference", Message("Another problem has the same name.")
        )
        for item in items
        if item.shared_stem != stem_by_testlet[item.testlet_id]
    ]


def serialize_bank_files(bank: Bank) -> dict[str, bytes]:
    """Return the content of each file of the directory form of `bank`, by relative path."""
    items_by_file: dict[str, list[ItemTemplate]] = {}
    for item in bank.items:
        items_by_file.setdefault(item.file, []).append(item)
    manifest = {
        "format": BANK_FORMAT_VERSION,
        **serialize_fields(bank, excluded_keys={"items", "images"}),
    }
    if MANIFEST_FILE in items_by_file:
        manifest["items"] = serialize_entries(items_by_file.pop(MANIFEST_FILE))
    texts = {MANIFEST_FILE: dump_yaml(manifest)}
    for name, items in items_by_file.items():
        texts[name] = "\n".join(dump_yaml([entry]) for entry in serialize_entries(items))
    return {**bank.images, **{name: text.encode() for name, text in texts.items()}}


def save_bank(bank: Bank, directory: Path) -> None:
    """Write `bank` into `directory`, which must be new or empty. No file is overwritten."""
    directory.mkdir(parents=True, exist_ok=True)
    if any(directory.iterdir()):
        raise UserError(
            "The folder {directory} is not empty. Choose a new one.", directory=str(directory)
        )
    # Write the manifest last, so that a partly written directory is not a valid bank.
    for name, content in sorted(
        serialize_bank_files(bank).items(), key=lambda file: file[0] == MANIFEST_FILE
    ):
        file = _resolve_confined_path(directory, name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


def pack_bank(bank: Bank) -> bytes:
    """Return `bank` as canonical JSON: equal banks give equal bytes."""
    canonical_bank = bank.model_copy(update={"images": dict(sorted(bank.images.items()))})
    document = canonical_bank.model_dump_json(exclude_defaults=True)
    return f'{{"format":{BANK_FORMAT_VERSION},{document[1:]}'.encode()


def unpack_bank(packed: bytes) -> Bank:
    """Return the bank that `pack_bank` serialized as `packed`, or raise `UserError`."""
    try:
        _validate_manifest(json.loads(packed))
        return Bank.model_validate_json(packed)
    except (ValueError, RecursionError) as error:
        raise UserError("This stored bank is damaged and cannot be read.") from error
