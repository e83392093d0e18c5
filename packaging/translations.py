"""Extracts the app's strings to a Qt Linguist file, and compiles a translated file.

translations.py extract cs DIRECTORY   creates or updates DIRECTORY/cat-desktop_cs.ts
translations.py compile FILE.ts        validates it, and writes FILE.qm beside it
translations.py check                  lists display text that bypasses translation
"""

import argparse
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from build_support import PROJECT_DIRECTORY, run_process
from string_extraction import SourceLocation, find_translatable_strings, find_untranslated_strings

CONTEXT = "cat_desktop"
SOURCE_DIRECTORY = PROJECT_DIRECTORY / "cat_desktop"


def _read_translations(ts_path: Path) -> dict[str, Element]:
    messages = ElementTree.parse(ts_path).iter("message") if ts_path.exists() else ()
    return {
        message.findtext("source", ""): translation
        for message in messages
        if (translation := message.find("translation")) is not None
    }


def update_translation_file(
    locations_by_text: dict[str, list[SourceLocation]], language: str, output_directory: Path
) -> Path:
    """Write the .ts file of `language` in `output_directory`, and return its path.

    Existing translations are preserved. Those whose source text was removed are marked "vanished".
    """
    ts_path = output_directory / f"cat-desktop_{language}.ts"
    existing_translations = _read_translations(ts_path)
    root = Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    obsolete_texts = [
        text
        for text, translation in existing_translations.items()
        if translation.text and text not in locations_by_text
    ]
    for text in [*locations_by_text, *obsolete_texts]:
        message = SubElement(context, "message")
        for location in locations_by_text.get(text, ()):
            SubElement(message, "location", filename=location.file, line=str(location.line))
        SubElement(message, "source").text = text
        translation = existing_translations.get(text, Element("translation", type="unfinished"))
        if text not in locations_by_text:
            translation.set("type", "vanished")
        elif translation.get("type") == "vanished":
            translation.set("type", "unfinished")
        message.append(translation)
    ElementTree.indent(root)
    output_directory.mkdir(parents=True, exist_ok=True)
    prolog = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    ts_path.write_text(f"{prolog}{ElementTree.tostring(root, 'unicode')}\n", "utf-8")
    return ts_path


def _parse_placeholders(template: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {tuple(field) for _, *field in Formatter().parse(template) if field[0] is not None}
    except ValueError:
        return None


def compile_translation(ts_path: Path) -> Path:
    """Compile `ts_path` and return the .qm path. Exit if a translation alters a placeholder."""
    errors = [
        f"“{translation.text}” must have the same {{fields}} as “{text}”"
        for text, translation in _read_translations(ts_path).items()
        if translation.text and _parse_placeholders(translation.text) != _parse_placeholders(text)
    ]
    if errors:
        sys.exit("\n".join(errors))
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    run_process(lrelease, "-silent", ts_path, "-qm", ts_path.with_suffix(".qm"))
    return ts_path.with_suffix(".qm")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    actions = parser.add_subparsers(dest="action", required=True)
    extract_parser = actions.add_parser("extract")
    extract_parser.add_argument("language")
    extract_parser.add_argument("directory", type=Path)
    actions.add_parser("compile").add_argument("file", type=Path)
    actions.add_parser("check")
    arguments = parser.parse_args()
    if arguments.action == "extract":
        locations_by_text = find_translatable_strings(SOURCE_DIRECTORY)
        ts_path = update_translation_file(
            locations_by_text, arguments.language, arguments.directory
        )
        print(f"{len(locations_by_text)} texts in {ts_path}")
    elif arguments.action == "compile":
        print(compile_translation(arguments.file))
    elif violations := find_untranslated_strings(SOURCE_DIRECTORY):
        sys.exit(
            "\n".join(f"{location.file}:{location.line}: {code}" for location, code in violations)
        )


if __name__ == "__main__":
    main()
