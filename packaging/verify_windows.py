"""Verification of the Windows artifacts in a new Wine prefix, which has no Python."""

import shutil
import subprocess
import time
from functools import partial
from pathlib import Path

from artifact_checks import (
    install_noto_fonts,
    start_virtual_display,
    verify_bundle_contents,
    verify_name_fonts,
    verify_self_check_output,
    verify_window_opens,
)
from build_support import (
    BUILD_DIRECTORY,
    CONTENTS_DIRECTORY_NAME,
    FULL,
    PACKAGING_DIRECTORY,
    Edition,
    recreate_directory,
    require,
    run_process,
)
from upgrade_checks import (
    FileHashes,
    copy_released_records,
    hash_program_files,
    verify_files_replaced,
    verify_records_export,
)
from windows import INSTALLER_SUFFIX, PORTABLE_SUFFIX
from wine import build_wine_environment, run_python, run_wine, set_up_prefix, to_windows_path

_WINE_PREFIX = BUILD_DIRECTORY / "wine-trial"
_DRIVE_C = _WINE_PREFIX / "drive_c"
_UNINSTALL_REGISTRY_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\cat-desktop"
_FONT_REGISTRY_KEY = r"HKEY_LOCAL_MACHINE\Software\Microsoft\Windows NT\CurrentVersion\Fonts"
_WIZARD_TIMEOUT_SECONDS = 300


def _run_headless(*command: object, input: str = "") -> str:
    environment = build_wine_environment(_WINE_PREFIX)
    environment.pop("DISPLAY", None)
    output = run_wine(*command, env=environment, input=input)
    # An uninstaller spawns a copy of itself, and exits before the copy finishes.
    run_process("wineserver", "--wait", env=environment)
    return output


def _is_registered(hive: str) -> bool:
    query = ["wine", "reg", "query", rf"{hive}\{_UNINSTALL_REGISTRY_KEY}"]
    return not subprocess.run(
        query, env=build_wine_environment(_WINE_PREFIX), capture_output=True
    ).returncode


def _verify_uninstall(install_directory: Path, mode: str, hive: str) -> None:
    _run_headless(install_directory / "uninstall.exe", "/S", mode)
    is_removed = not (
        install_directory.exists() or _is_registered(hive) or any(_DRIVE_C.rglob("CAT Desktop.lnk"))
    )
    require(is_removed, "the uninstaller removes the program, its shortcuts and its entry")


def _run_while_app_is_open(install_directory: Path, *command: Path | str) -> int:
    # Wine forwards Qt's environment variables only if they have the prefix WINE.
    environment = build_wine_environment(_WINE_PREFIX) | {"WINEQT_QPA_PLATFORM": "offscreen"}
    # A prefix's first boot is slow, and the app must be open before `command` starts.
    subprocess.run(["wine", "wineboot"], env=environment, capture_output=True)
    with subprocess.Popen(["wine", install_directory / "CAT Desktop.exe"], env=environment):
        time.sleep(10)
        exit_status = subprocess.run(["wine", *command], env=environment).returncode
        run_process("wineserver", "--kill", env=environment)
    return exit_status


def _run_as_standard_user(program: Path, *arguments: str) -> int:
    command = ("run_as_standard_user.py", to_windows_path(program), *arguments)
    return int(run_python(*command, cwd=PACKAGING_DIRECTORY, prefix=_WINE_PREFIX).split()[-1])


def _accept_every_page(display: str, *command: Path | str) -> None:
    """Run the installer `command` with its windows, and press Enter until it exits."""
    environment = build_wine_environment(_WINE_PREFIX) | {"DISPLAY": display}
    press_enter = "xdotool search --onlyvisible --name Setup windowfocus key --window 0 Return"
    deadline = time.monotonic() + _WIZARD_TIMEOUT_SECONDS
    installer = subprocess.Popen(["wine", *command], env=environment)
    while installer.poll() is None and time.monotonic() < deadline:
        time.sleep(2)
        subprocess.run(press_enter.split(), env=environment, capture_output=True)
    require(installer.poll() == 0, "the installer's pages lead to the end")


def _register_noto_fonts() -> None:
    """Install the fonts as Windows does. DirectWrite finds only those that are in the registry."""
    install_noto_fonts(font_directory := _DRIVE_C / "windows/Fonts")
    values = [f'"{font.stem}"="{font.name}"' for font in font_directory.iterdir()]
    registry_file = _DRIVE_C / "fonts.reg"
    registry_file.write_text("\n".join(["REGEDIT4", f"[{_FONT_REGISTRY_KEY}]", *values, ""]))
    _run_headless("reg", "import", to_windows_path(registry_file))


def _verify_portable(edition: Edition, display: str) -> FileHashes:
    shutil.unpack_archive(edition.get_artifact_path(PORTABLE_SUFFIX), _DRIVE_C / "USB stick")
    install_directory = _DRIVE_C / "USB stick" / edition.package
    verify_bundle_contents(install_directory, edition)
    output = _run_headless(install_directory / "cat-desktop.exe", "self-check", "--json")
    verify_self_check_output(output, "the portable folder")
    environment = build_wine_environment(_WINE_PREFIX)
    launch_command = ["wine", install_directory / "CAT Desktop.exe"]
    verify_window_opens(launch_command, display, f"{edition.package}-wine", environment)
    subprocess.run(["wineserver", "--kill"], env=environment)
    return hash_program_files(install_directory)


def _verify_per_user(
    edition: Edition, display: str, older_installer: Path | None, expected_files: FileHashes
) -> None:
    installer = edition.get_artifact_path(INSTALLER_SUFFIX)
    local_app_data = next(_DRIVE_C.glob("users/*/AppData/Local"))
    install_directory = local_app_data / "Programs/CAT Desktop"
    _run_headless(older_installer or installer, "/S", "/CurrentUser")
    (install_directory / CONTENTS_DIRECTORY_NAME / "only-in-the-older-version").touch()
    older_files = hash_program_files(install_directory)
    exit_status = _run_while_app_is_open(install_directory, installer, "/S", "/CurrentUser")
    require(
        exit_status == 2 and hash_program_files(install_directory) == older_files,
        "it refuses to replace the app while that is open",
    )
    database_path = copy_released_records(recreate_directory(local_app_data / "cat-desktop"))
    original_bytes = database_path.read_bytes()
    _run_headless(installer, "/S", "/CurrentUser")
    require(_is_registered("HKCU"), "it installs silently for one user")
    verify_files_replaced(install_directory, older_files, expected_files)

    _register_noto_fonts()
    launcher = install_directory / "cat-desktop.exe"
    environment = build_wine_environment(_WINE_PREFIX) | {"DISPLAY": display}
    output = run_wine(launcher, "self-check", "--show", "--json", env=environment)
    last_step = verify_self_check_output(output, "on the screen, the installed app")
    if edition == FULL:
        verify_name_fonts(last_step, has_noto_fonts=True)
        verify_records_export(partial(_run_headless, launcher), to_windows_path(database_path))
    _verify_uninstall(install_directory, "/CurrentUser", "HKCU")
    require(
        database_path.read_bytes() == original_bytes,
        "the records outlast the upgrade and the removal",
    )


def _verify_all_users(edition: Edition, display: str) -> None:
    installer = edition.get_artifact_path(INSTALLER_SUFFIX)
    default_directory, chosen_directory = _DRIVE_C / "Program Files/CAT Desktop", _DRIVE_C / "Maths"
    exit_status = _run_as_standard_user(installer, "/S", "/AllUsers")
    require(
        exit_status == 5 and not default_directory.exists() and not _is_registered("HKCU"),
        f"it refuses a standard user's /S /AllUsers, with status {exit_status}",
    )
    _run_headless(installer, "/S", "/AllUsers", "/Firewall")
    shortcuts = [*(_DRIVE_C / "ProgramData").rglob("CAT Desktop.lnk")]
    require(
        default_directory.exists() and shortcuts and _is_registered("HKLM"),
        "it installs for all users",
    )
    _accept_every_page(display, installer, r"/D=C:\Maths")
    require(
        (chosen_directory / "cat-desktop.exe").exists() and not default_directory.exists(),
        "its pages keep the folder that /D= gives, and the copy in the former folder is removed",
    )
    _verify_uninstall(chosen_directory, "/AllUsers", "HKLM")
    exit_status = _run_as_standard_user(installer, "/S", r"/D=C:\Maths")
    require(
        exit_status == 0 and chosen_directory.exists() and _is_registered("HKCU"),
        "a standard user installs it silently to a chosen folder",
    )
    _verify_uninstall(chosen_directory, "/CurrentUser", "HKCU")


def verify_windows(edition: Edition, older_installer: Path | None) -> None:
    """Verify the portable archive of `edition`, and its installer over any `older_installer`."""
    recreate_directory(_WINE_PREFIX)
    try:
        set_up_prefix(_WINE_PREFIX)
        with start_virtual_display() as display:
            portable_files = _verify_portable(edition, display)
            _verify_per_user(edition, display, older_installer, portable_files)
            _verify_all_users(edition, display)
    finally:
        subprocess.run(["wineserver", "--kill"], env=build_wine_environment(_WINE_PREFIX))
