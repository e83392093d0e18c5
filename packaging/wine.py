"""Windows Python from conda-forge, run under Wine."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath
from typing import Any

from build_support import BUILD_DIRECTORY, PYTHON_VERSION, capture_output, run_process
from pyinstaller_runner import install_dependencies

PYTHON_DIRECTORY = BUILD_DIRECTORY / "windows-python"
_ICU_DIRECTORY = BUILD_DIRECTORY / "windows-icu"
_MIN_WINE_VERSION = 10
_BUILD_PREFIX = BUILD_DIRECTORY / "wine"


def to_windows_path(path: Path) -> str:
    """Return `path` as Wine exposes it, on drive Z."""
    return str(PureWindowsPath("Z:", path))


def build_wine_environment(prefix: Path) -> dict[str, str]:
    """Return the environment variables that run Wine in `prefix`."""
    return os.environ | {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase,mscms=n,b;mscoree,mshtml,winemenubuilder.exe=",
    }


def run_wine(*command: object, input: str = "", **options: Any) -> str:
    """Run `command` under Wine with `input` as its standard input, and return its output.

    Every stream is a pipe, because Python under Wine cannot start with one redirected to a file.
    """
    return capture_output("wine", *command, input=input, stderr=subprocess.STDOUT, **options)


def set_up_prefix(prefix: Path) -> None:
    """Configure `prefix` as Windows 10 without Python. None of its files go into a bundle."""
    environment = build_wine_environment(prefix)
    if (
        int(re.findall(r"wine-(\d+)", run_wine("--version", env=environment))[0])
        < _MIN_WINE_VERSION
    ):
        sys.exit(f"Python and Qt need Wine {_MIN_WINE_VERSION} or later, as in Debian 13.")
    run_wine("winecfg", "-v", "win10", env=environment)
    run_process("wineserver", "--wait", env=environment)
    system_directory = prefix / "drive_c/windows/system32"
    # Wine's C runtime lacks the complex-number functions that NumPy calls.
    shutil.copy(PYTHON_DIRECTORY / "ucrtbase.dll", system_directory)
    _add_icu(system_directory)
    _disable_color_profiles(system_directory)


def _add_icu(system_directory: Path) -> None:
    """Emulate the ICU of Windows 10, which Qt needs, by forwarding to ICU's versioned symbols."""
    _install_conda_package(_ICU_DIRECTORY, "icu")
    (icu_library,) = _ICU_DIRECTORY.glob("Library/bin/icuuc?*.dll")
    version = icu_library.stem.removeprefix("icuuc")
    for library in (icu_library, icu_library.with_stem(f"icudt{version}")):
        shutil.copy(library, system_directory)
    export_table = capture_output("x86_64-w64-mingw32-objdump", "-p", icu_library)
    names = re.findall(rf"(?im) (ucnv_\w+)_{version}$", export_table)
    _link_dll(
        system_directory / "icuuc.dll",
        {name: f"{icu_library.stem}.{name}_{version}" for name in names},
    )


def _disable_color_profiles(system_directory: Path) -> None:
    """Make Qt's color profile calls return null, because Wine aborts when Qt converts a profile."""
    object_path = BUILD_DIRECTORY / "nothing.o"
    run_process(
        "x86_64-w64-mingw32-as",
        "-o",
        object_path,
        input=".globl nothing\nnothing: xor %eax,%eax\nret\n",
    )
    function_names = (
        "OpenColorProfileW WcsCreateIccProfile GetColorProfileFromHandle CloseColorProfile"
    )
    _link_dll(
        system_directory / "mscms.dll",
        dict.fromkeys(function_names.split(), "nothing"),
        object_path,
    )


def _link_dll(library: Path, targets: dict[str, str], *object_paths: Path) -> None:
    definition_path = BUILD_DIRECTORY / f"{library.stem}.def"
    lines = [f"{name} = {target}" for name, target in targets.items()]
    definition_path.write_text("\n".join(["EXPORTS", *lines, ""]), "utf-8")
    run_process(
        "x86_64-w64-mingw32-ld",
        "--shared",
        "--entry=0",
        "-o",
        library,
        definition_path,
        *object_paths,
    )


def _install_conda_package(directory: Path, package: str) -> None:
    if not directory.exists():
        run_process(
            *("micromamba", "create", "--yes", "--quiet", "--prefix", directory),
            *("--platform=win-64", "--channel=conda-forge", package),
        )


def set_up_python() -> None:
    """Install Windows Python, a Wine prefix and the app's dependencies."""
    _install_conda_package(PYTHON_DIRECTORY, f"python={PYTHON_VERSION}")
    set_up_prefix(_BUILD_PREFIX)
    install_dependencies(
        *("--target", PYTHON_DIRECTORY / "Lib/site-packages", "--only-binary=:all:"),
        *("--python-platform=windows", f"--python-version={PYTHON_VERSION}"),
    )


def run_python(*arguments: object, cwd: Path, prefix: Path = _BUILD_PREFIX) -> str:
    """Run Windows Python with `arguments` in `cwd` and `prefix`, and return its output."""
    dll_search_path = ";".join(
        map(to_windows_path, (PYTHON_DIRECTORY, PYTHON_DIRECTORY / "Library/bin"))
    )
    environment = build_wine_environment(prefix) | {"WINEPATH": dll_search_path}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return run_wine(PYTHON_DIRECTORY / "python.exe", *arguments, cwd=cwd, env=environment)
