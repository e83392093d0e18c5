import ast
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from string_extraction import (
    APP_DISPLAY_CALLABLES,
    find_translatable_strings,
    find_untranslated_strings,
)
from translations import SOURCE_DIRECTORY, compile_translation, update_translation_file

from cat_desktop.common.messages import Message
from cat_desktop.ui.core.formatting import format_duration, tr, translate_message
from cat_desktop.ui.core.translation import list_languages, load_translation
from cat_desktop.ui.start_screen import StartScreen

SAMPLE_SOURCE = """
class Late(UserError): ...
class VeryLate(Late):
    def __init__(self):
        super().__init__("Far too late.")

tr("One {a}" " in two lines", a=Message("Inner <b> & ×"))
raise Late("Left" if side else "Right")
print("Not shown")
create_button(tr("Fine"), "primary")
create_button("Bare words", "primary")
tr(f"Pieced {together}")
name.setText(f"Hello {student}")
"""


@pytest.fixture(scope="module")
def app_strings():
    return find_translatable_strings(SOURCE_DIRECTORY)


@pytest.fixture
def sample_package(tmp_path):
    (tmp_path / "app/ui").mkdir(parents=True)
    (tmp_path / "app/ui/screen.py").write_text(SAMPLE_SOURCE, encoding="utf-8")
    return tmp_path / "app"


@pytest.fixture
def load_language(qapp):
    translators = []
    yield lambda language="": translators.extend(load_translation(language))
    for translator in translators:
        QCoreApplication.removeTranslator(translator)


def write_translations(ts_path, translations):
    tree = ElementTree.parse(ts_path)
    for message in tree.iter("message"):
        if text := translations.get(message.findtext("source")):
            message.find("translation").text = text
            message.find("translation").attrib.clear()
    tree.write(ts_path, encoding="utf-8")
    return ts_path


def test_extraction_finds_every_kind_of_template(sample_package):
    actual = set(find_translatable_strings(sample_package)) - {"Pieced "}
    assert actual == {
        "Far too late.",
        "One {a} in two lines",
        "Inner <b> & ×",
        "Left",
        "Right",
        "Fine",
    }


def test_untranslated_strings_are_reported_by_line(sample_package):
    assert sorted(location.line for location, _ in find_untranslated_strings(sample_package)) == [
        11,
        12,
        13,
    ]


def test_every_listed_display_callable_is_defined():
    defined_names = {
        node.name
        for path in (SOURCE_DIRECTORY / "ui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }
    assert APP_DISPLAY_CALLABLES - defined_names == set()


def test_app_has_no_untranslated_strings():
    assert find_untranslated_strings(SOURCE_DIRECTORY) == []


def test_compiled_translation_is_displayed(app_strings, home_directory, load_language, qtbot):
    ts_path = update_translation_file(app_strings, "cs", home_directory / "translations")
    czech = {"Try it": "Vyzkoušet", "{minutes} min": "minut: {minutes}", "← Back": "← Zpět"}
    compile_translation(write_translations(ts_path, czech | {"Type an answer.": "Napiš odpověď."}))
    assert list_languages() == {"en": "English", "cs": "čeština"}
    load_language("cs_CZ")
    qtbot.addWidget(screen := StartScreen())
    assert screen.preview_button.text() == "Vyzkoušet"
    assert screen.help_button.text() == "Help"
    assert (format_duration(300), tr("← Back")) == ("minut: 5", "← Zpět")
    assert translate_message(Message("Type an answer.")) == "Napiš odpověď."


@pytest.mark.parametrize(
    ("system_locale", "preferred_language", "expected"),
    [
        ("cs_CZ", "", "Nápověda"),
        ("cs_CZ", "en", "Help"),
        ("en_GB", "", "Help"),
        ("de_DE", "", "Help"),
    ],
)
def test_language_defaults_to_system_locale(
    app_strings,
    home_directory,
    load_language,
    monkeypatch,
    system_locale,
    preferred_language,
    expected,
):
    ts_path = update_translation_file(app_strings, "cs", home_directory / "translations")
    compile_translation(write_translations(ts_path, {"Help": "Nápověda"}))
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system_locale))
    load_language(preferred_language)
    assert tr("Help") == expected


def test_repeated_extraction_preserves_translations(tmp_path):
    write_translations(
        update_translation_file({"Stays": [], "Goes": []}, "cs", tmp_path),
        {"Stays": "A", "Goes": "B"},
    )
    messages = ElementTree.parse(
        update_translation_file({"Stays": [], "New": []}, "cs", tmp_path)
    ).iter("message")
    assert {message[0].text: (message[1].text, message[1].get("type")) for message in messages} == {
        "Stays": ("A", None),
        "New": (None, "unfinished"),
        "Goes": ("B", "vanished"),
    }


@pytest.mark.parametrize(
    "invalid_translation", ["{minut} min", "min", "{minutes min", "{minutes:d} min"]
)
def test_compile_rejects_mismatched_placeholders(tmp_path, invalid_translation):
    ts_path = write_translations(
        update_translation_file({"{minutes} min": []}, "cs", tmp_path),
        {"{minutes} min": invalid_translation},
    )
    with pytest.raises(SystemExit, match="same"):
        compile_translation(ts_path)
    assert not ts_path.with_suffix(".qm").exists()
