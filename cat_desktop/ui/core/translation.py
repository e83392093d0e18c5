"""Loading of the translation for the selected language, or else for the system language."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cat_desktop.common.paths import RESOURCES_DIRECTORY, get_data_directory

_CATALOG_NAME = "cat-desktop"


def _get_translation_directories() -> tuple[Path, ...]:
    """Return the search path, with the school's translations before the shipped ones."""
    return get_data_directory() / "translations", RESOURCES_DIRECTORY / "translations"


def list_languages() -> dict[str, str]:
    """Return the native name, by language code, of English and of each translated language."""
    files = (
        file
        for directory in _get_translation_directories()
        for file in directory.glob(f"{_CATALOG_NAME}_*.qm")
    )
    codes = sorted({file.stem.removeprefix(f"{_CATALOG_NAME}_") for file in files})
    return {"en": "English"} | {code: QLocale(code).nativeLanguageName() for code in codes}


def load_translation(language: str = "") -> list[QTranslator]:
    """Install translators for `language`, such as cs or pt_BR, for widgets created afterwards."""
    preferred_tags = [language] if language else QLocale.system().uiLanguages()
    available_languages = list_languages()
    for tag in preferred_tags:
        code = tag.replace("-", "_")
        for candidate in (code, code.partition("_")[0]):
            if candidate in available_languages:
                return _install_translators(candidate)
    return []


def _install_translators(code: str) -> list[QTranslator]:
    app = QCoreApplication.instance()
    app_translator, qt_translator = QTranslator(app), QTranslator(app)
    if not any(
        app_translator.load(f"{_CATALOG_NAME}_{code}", str(directory))
        for directory in _get_translation_directories()
    ):
        return []
    # Qt's built-in text, as in file dialogs, is only translated if the application's is.
    qt_translator.load(
        f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    )
    for translator in (qt_translator, app_translator):
        QCoreApplication.installTranslator(translator)
    return [qt_translator, app_translator]
