"""Verification of the Linux artifacts in a minimal Debian root: no Python, fonts or network."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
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
    FULL,
    Edition,
    capture_output,
    recreate_directory,
    require,
    run_process,
)
from linux import DEB_SUFFIX, PORTABLE_SUFFIX
from upgrade_checks import (
    FileHashes,
    copy_released_records,
    hash_program_files,
    verify_files_replaced,
    verify_records_export,
)

_BASE_ROOT = BUILD_DIRECTORY / "debian-root"
_TEST_ROOT = BUILD_DIRECTORY / "debian-trial"
_NETWORK_TRACE_PATH = BUILD_DIRECTORY / "network-calls.txt"
_USER = "1000:1000"
_ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/home/teacher", "LANG": "C.UTF-8"}
# The mounts are private to the new namespace, and disappear when its process exits.
_CHROOT_SCRIPT = """
ip link set lo up
mount -t proc proc "$0/proc"
mount -t tmpfs memory "$0/dev/shm"
mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix"
user=$1; calls=$2; shift 2
exec strace -f -qq --seccomp-bpf -I1 -e trace=bind,connect,sendto,sendmsg,sendmmsg -A -o "$calls" \\
    chroot --userspec="$user" "$0" "$@"
"""


def _build_chroot_command(*command: object, user: str = _USER) -> list[object]:
    return [
        "unshare",
        "--net",
        "--mount",
        "sh",
        "-ec",
        _CHROOT_SCRIPT,
        _TEST_ROOT,
        user,
        _NETWORK_TRACE_PATH,
        *command,
    ]


def _run_in_chroot(*command: object, user: str = _USER, input: str = "") -> str:
    return capture_output(
        *_build_chroot_command(*command, user=user), env=_ENVIRONMENT, input=input
    )


def _create_test_root() -> None:
    if not (_BASE_ROOT / "etc/debian_version").exists() or (_BASE_ROOT / "debootstrap").exists():
        capture_output(
            "debootstrap", "--variant=minbase", "bookworm", recreate_directory(_BASE_ROOT)
        )
    run_process("cp", "--archive", f"{_BASE_ROOT}/.", recreate_directory(_TEST_ROOT))
    for directory in ("tmp/.X11-unix", "home/teacher"):
        (_TEST_ROOT / directory).mkdir(parents=True)
    run_process("chown", _USER, _TEST_ROOT / "home/teacher")
    unexpected_paths = [*_TEST_ROOT.glob("usr/bin/python*"), *_TEST_ROOT.glob("usr/share/fonts")]
    routes = _run_in_chroot("cat", "/proc/net/route").splitlines()[1:]
    version = (_TEST_ROOT / "etc/debian_version").read_text("utf-8").strip()
    require(
        not unexpected_paths and not routes,
        f"Debian {version} has no Python, no fonts and no network",
    )


@contextmanager
def _mount_exfat_image(mount_point: Path) -> Iterator[Path]:
    """Emulate a USB drive, which supports neither symbolic links nor execute permissions."""
    image = BUILD_DIRECTORY / "stick.img"
    run_process("truncate", "--size=1G", image)
    capture_output("mkfs.exfat", image)
    capture_output(
        "mount", "-t", "exfat-fuse", "-o", "loop,fmask=133", image, recreate_directory(mount_point)
    )
    try:
        yield mount_point
    finally:
        run_process("umount", "--lazy", mount_point)
        image.unlink()


def _verify_portable(edition: Edition, display: str) -> FileHashes:
    with _mount_exfat_image(_TEST_ROOT / "media/USB stick") as mount_point:
        run_process(
            "tar",
            "-xmf",
            edition.get_artifact_path(PORTABLE_SUFFIX),
            "--no-same-owner",
            "-C",
            mount_point,
        )
        verify_bundle_contents(mount_point / edition.package, edition)
        start_command = ("sh", f"/media/USB stick/{edition.package}/start.sh")
        output = _run_in_chroot(*start_command, "self-check", "--json")
        last_step = verify_self_check_output(output, "from an exFAT stick, the portable bundle")
        if edition == FULL:
            verify_name_fonts(last_step, has_noto_fonts=False)
        verify_window_opens(
            _build_chroot_command(*start_command),
            display,
            f"{edition.package}-portable",
            _ENVIRONMENT,
        )
        return hash_program_files(mount_point / edition.package)


def _install_deb(deb_path: Path) -> None:
    shutil.copy(deb_path, _TEST_ROOT / "tmp/package.deb")
    _run_in_chroot("dpkg", "--install", "/tmp/package.deb", user="0:0")


def _verify_deb(
    edition: Edition, display: str, older_deb: Path | None, expected_files: FileHashes
) -> None:
    install_directory, data_directory = _TEST_ROOT / "opt/cat-desktop", ".local/share/cat-desktop"
    database_path = copy_released_records(_TEST_ROOT / "home/teacher" / data_directory)
    original_bytes = database_path.read_bytes()
    run_process("chown", "-R", _USER, _TEST_ROOT / "home/teacher")
    if older_deb:
        _install_deb(older_deb)
    older_files = hash_program_files(install_directory)
    _install_deb(edition.get_artifact_path(DEB_SUFFIX))
    verify_files_replaced(install_directory, older_files, expected_files)
    require(database_path.read_bytes() == original_bytes, "installing leaves the records alone")
    run_process("desktop-file-validate", _TEST_ROOT / "usr/share/applications/cat-desktop.desktop")

    install_noto_fonts(_TEST_ROOT / "usr/share/fonts")
    run_app = partial(_run_in_chroot, "cat-desktop")
    last_step = verify_self_check_output(run_app("self-check", "--json"), "the .deb")
    verify_window_opens(
        _build_chroot_command("cat-desktop"), display, f"{edition.package}-deb", _ENVIRONMENT
    )
    if edition == FULL:
        verify_name_fonts(last_step, has_noto_fonts=True)
        verify_records_export(run_app, "/" / database_path.relative_to(_TEST_ROOT))

    original_bytes = database_path.read_bytes()
    _run_in_chroot("dpkg", "--purge", edition.package, user="0:0")
    require(not install_directory.exists(), "removing it leaves no program files")
    require(database_path.read_bytes() == original_bytes, "the records outlast the removal")


def verify_linux(edition: Edition, older_deb: Path | None) -> None:
    """Verify the portable archive of `edition`, and its Debian package over any `older_deb`."""
    require(os.geteuid() == 0, "running as root, which debootstrap and chroot need")
    _NETWORK_TRACE_PATH.unlink(missing_ok=True)
    with start_virtual_display() as display:
        _create_test_root()
        portable_files = _verify_portable(edition, display)
        _verify_deb(edition, display, older_deb, portable_files)
    # strace records each attempted call, even though there is no network.
    traced_addresses = re.findall(
        r'inet_(?:addr|pton)\([^"]*"([^"]+)"', _NETWORK_TRACE_PATH.read_text("utf-8")
    )
    addresses = ", ".join(sorted(set(traced_addresses)))
    require(
        addresses == "127.0.0.1",
        f"{len(traced_addresses)} network calls name only the host: {addresses}",
    )
