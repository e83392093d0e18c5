"""The modules and files that each edition includes and excludes."""

import re
import runpy
import tomllib
from collections.abc import Iterable
from pathlib import Path

from build_support import PROJECT_DIRECTORY, STUDENT, Edition

_PATHS_MODULE = PROJECT_DIRECTORY / "cat_desktop/common/paths.py"
_TEACHER_LIBRARIES = (
    *("fontTools", "matplotlib", "openpyxl", "pandas", "pgmpy", "scipy"),
    "PySide6.QtNetwork",
)

# Dependencies import these on code paths that the app never runs. Most come with pgmpy.
_UNUSED_LIBRARIES = (
    *("_pytest", "_tkinter", "curses", "formulaic", "fsspec", "huggingface_hub"),
    "pandas.io.formats.style",
    *("patsy", "pip", "pkg_resources", "pydoc_data", "pygments", "pytest", "readline", "rich"),
    *("setuptools", "_distutils_hack", "statsmodels", "sympy", "tkinter", "fontTools.misc.symfont"),
    *("PIL.ImageQt", "PIL.ImageTk", "PIL._imagingtk", "PIL.AvifImagePlugin", "PIL._avif"),
    *("PIL._imagingft", "PIL._imagingcms"),
    *("PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("scipy.cluster", "scipy.datasets", "scipy.io", "scipy.odr", "scipy.signal"),
    *("sklearn.cluster", "sklearn.datasets", "sklearn.manifold"),
)

_QT_PLUGIN_PATTERN = re.compile(r"PySide6/(Qt/)?plugins/")
_USED_QT_PLUGIN_PATTERN = re.compile(
    r"/(lib)?(q(xcb|windows|cocoa|offscreen|svg|svgicon|jpeg|gif|ico|xdgdesktopportal)"
    r"|q(modernwindows|mac)style|(compose|ibus)platforminputcontextplugin)\.\w+$"
)
_UNUSED_FILE_PATTERN = re.compile(
    # Windows 10 provides these, and always loads its own copies.
    r"^(api-ms-win-|ucrtbase|bcryptprimitives|icu)|"
    r"opengl32sw\.dll$|/translations/(?!qtbase_)[^/]+\.qm$"
    r"|mpl-data/(sample_data|images|fonts/(afm|pdfcorefonts))/|^sklearn/datasets/"
    r"|\.(pyx|pxd|pxi|pyi|tp|lib|build|c|cpp|h)$"
)
FONT_FILE_NAMES = ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")
FONT_DIRECTORY = "matplotlib/mpl-data/fonts/ttf"


def read_teacher_packages() -> list[str]:
    """Return the packages that the student edition omits, from its import-linter contract."""
    project = tomllib.loads((PROJECT_DIRECTORY / "pyproject.toml").read_text("utf-8"))
    contracts = project["tool"]["importlinter"]["contracts"]
    (contract,) = (contract for contract in contracts if contract.get("id") == "student-edition")
    return list(contract["protected_modules"])


def get_excluded_modules(edition: Edition) -> list[str]:
    """Return the names of the modules and packages that `edition` omits."""
    if edition == STUDENT:
        return [*_UNUSED_LIBRARIES, *read_teacher_packages(), *_TEACHER_LIBRARIES]
    return list(_UNUSED_LIBRARIES)


def find_app_modules(edition: Edition) -> dict[str, Path]:
    """Return the source path of each app module in `edition`, by module name.

    Commands and pages are imported dynamically, so PyInstaller cannot discover them.
    """
    excluded_prefixes = tuple(f"{name}." for name in get_excluded_modules(edition))
    path_by_module = {
        ".".join(file.relative_to(PROJECT_DIRECTORY).with_suffix("").parts).removesuffix(
            ".__init__"
        ): file
        for file in sorted((PROJECT_DIRECTORY / "cat_desktop").rglob("*.py"))
    }
    return {
        name: file
        for name, file in path_by_module.items()
        if not f"{name}.".startswith(excluded_prefixes)
    }


def find_data_files(edition: Edition) -> list[tuple[Path, str]]:
    """Return each data file of `edition` with its directory in the bundle."""
    files = [*PROJECT_DIRECTORY.glob("resources/**/*")]
    if edition == STUDENT:
        files.append(PROJECT_DIRECTORY / "docs/students.md")
    else:
        files += PROJECT_DIRECTORY.glob("item_banks/**/*")
        files += runpy.run_path(str(_PATHS_MODULE))["find_help_files"]()
    return [
        (file, f"cat_desktop/{file.parent.relative_to(PROJECT_DIRECTORY).as_posix()}")
        for file in sorted(files)
        if file.is_file()
    ]


def is_file_used(bundle_path: str) -> bool:
    """Return whether the app can load the file at `bundle_path`."""
    bundle_path = bundle_path.replace("\\", "/")
    if bundle_path.startswith("cat_desktop/"):
        return True
    if _QT_PLUGIN_PATTERN.match(bundle_path):
        return bool(_USED_QT_PLUGIN_PATTERN.search(bundle_path))
    return not _UNUSED_FILE_PATTERN.search(bundle_path)


def find_transitive_dependencies(
    roots: Iterable[str], dependencies: dict[str, set[str]]
) -> set[str]:
    """Return `roots` and every library that is reachable from them through `dependencies`."""
    visited, pending = set(), list(roots)
    while pending:
        if (name := pending.pop()) not in visited:
            visited.add(name)
            pending += dependencies.get(name, ())
    return visited
