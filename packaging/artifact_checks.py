"""Checks that all artifacts share: windows on a virtual display, the self-check and contents."""

import json
import os
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from build_support import (
    BUILD_DIRECTORY,
    PROJECT_DIRECTORY,
    STUDENT,
    Edition,
    capture_output,
    recreate_directory,
    require,
    run_process,
)
from upgrade_checks import hash_program_files

SCREENSHOT_DIRECTORY = BUILD_DIRECTORY / "screenshots"
_WINDOW_TIMEOUT_SECONDS = 180
_FONT_PACKAGES = ("fonts-noto-cjk", "fonts-noto-core")
# Each phrase occurs only in the license of a library that has none in its own wheel, or of one of
# the browser page's libraries.
_REQUIRED_NOTICE_PHRASES = (
    *("GNU LESSER GENERAL PUBLIC LICENSE", "ZETETIC LLC", "The OpenSSL Project", "Stefan Krah"),
    *("Jason Miller", "Paul Miller", "SIL OPEN FONT LICENSE"),
)


@contextmanager
def start_virtual_display() -> Iterator[str]:
    """Run Xvfb at a school laptop's resolution, and yield its `DISPLAY` value."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def verify_window_opens(
    command: Sequence[object], display: str, screenshot_name: str, env: dict[str, str]
) -> None:
    """Run `command`, press F1 in its window, save a screenshot of both windows and kill it."""
    tool_environment = os.environ | {"DISPLAY": display}
    arguments = [str(argument) for argument in command]
    with subprocess.Popen(arguments, env=env | {"DISPLAY": display}, start_new_session=True) as app:
        try:
            window_id = _wait_for_painted_window(
                app,
                "CAT Desktop",
                SCREENSHOT_DIRECTORY / f"{screenshot_name}.png",
                tool_environment,
            )
            run_process(
                "xdotool",
                "windowfocus",
                "--sync",
                window_id,
                "sleep",
                1,
                "key",
                "F1",
                env=tool_environment,
            )
            _wait_for_painted_window(
                app,
                "CAT Desktop help",
                SCREENSHOT_DIRECTORY / f"{screenshot_name}-help.png",
                tool_environment,
            )
        finally:
            with suppress(ProcessLookupError):
                os.killpg(app.pid, signal.SIGKILL)


def _wait_for_painted_window(
    app: subprocess.Popen[bytes], title: str, screenshot_path: Path, env: dict[str, str]
) -> str:
    """Return the id of the window named `title`, once it has painted its contents."""
    screenshot_path.parent.mkdir(exist_ok=True)
    search_command = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"]
    deadline, is_painted, window_id = time.monotonic() + _WINDOW_TIMEOUT_SECONDS, False, ""
    while not is_painted and app.poll() is None and time.monotonic() < deadline:
        time.sleep(1)
        if window_id := subprocess.run(
            search_command, env=env, capture_output=True, text=True
        ).stdout.strip():
            run_process("import", "-window", window_id, screenshot_path, env=env)
            # Antialiased text produces over 100 distinct colors, and a blank window only a few.
            is_painted = int(capture_output("identify", "-format", "%k", screenshot_path)) > 100
    require(
        is_painted, f"the window “{title}” opens: {screenshot_path.relative_to(PROJECT_DIRECTORY)}"
    )
    return window_id


def verify_self_check_output(output: str, artifact_name: str) -> str:
    """Require `output` to end with the JSON of a successful self-check. Return its last step."""
    result = json.loads(output.strip().splitlines()[-1])
    require(result["ok"], f"{artifact_name} passes self-check ({len(result['steps'])} steps)")
    return str(result["steps"][-1])


def install_noto_fonts(font_directory: Path) -> None:
    """Copy Debian's regular Noto Sans fonts to `font_directory`, downloading them on first use."""
    package_directory = BUILD_DIRECTORY / "noto-fonts"
    if not (package_directory / "usr").exists():
        capture_output(
            "apt-get", "download", *_FONT_PACKAGES, cwd=recreate_directory(package_directory)
        )
        for package in package_directory.glob("*.deb"):
            run_process("dpkg-deb", "--extract", package, package_directory)
    font_directory.mkdir(parents=True, exist_ok=True)
    for font in package_directory.rglob("NotoSans*-Regular.tt?"):
        shutil.copy(font, font_directory)


def verify_name_fonts(last_step: str, has_noto_fonts: bool) -> None:
    """Require `last_step` of the full edition's self-check to name fonts only if there are none."""
    require(
        last_step.startswith("names print") and ("Noto Sans" in last_step) != has_noto_fonts,
        f"{'with' if has_noto_fonts else 'without'} system fonts, {last_step}",
    )


def verify_bundle_contents(directory: Path, edition: Edition) -> None:
    """Check the file names, license notices and item banks of the bundle in `directory`."""
    files = list(directory.rglob("*"))
    names = {str(file).casefold() for file in files}
    is_fat_compatible = not any(
        file.is_symlink() or set(file.name) & set('"*:<>?\\|') for file in files
    )
    require(is_fat_compatible and len(names) == len(files), "FAT can hold every file")
    notices = (directory / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    missing_phrases = [phrase for phrase in _REQUIRED_NOTICE_PHRASES if phrase not in notices]
    require(not missing_phrases, f"the licence notices are there {missing_phrases or ''}".rstrip())
    bank_directory = PROJECT_DIRECTORY / "item_banks"
    bank_hashes = set(hash_program_files(bank_directory).values())
    bundled_hashes = bank_hashes.intersection(hash_program_files(directory).values())
    require(
        bundled_hashes == (set() if edition == STUDENT else bank_hashes),
        f"it holds {len(bundled_hashes)} of the banks' {len(bank_hashes)} files",
    )
