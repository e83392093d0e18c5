"""The portable Linux bundle and the Debian package."""

import platform
import shutil
from pathlib import Path

from build_support import (
    BUILD_DIRECTORY,
    CONTENTS_DIRECTORY_NAME,
    EDITIONS,
    PACKAGING_DIRECTORY,
    PROJECT_DIRECTORY,
    VERSION,
    Edition,
    recreate_directory,
    run_process,
)
from pyinstaller_runner import run_pyinstaller

PORTABLE_SUFFIX = "linux-x86_64.tar.xz"
DEB_SUFFIX = "amd64.deb"

_DESKTOP_ENTRY_TEMPLATE = """[Desktop Entry]
Type=Application
Name={title}
Comment=Short maths tests that adapt to each student
Exec=cat-desktop
Icon=cat-desktop
Terminal=false
Categories=Education;Math;
StartupWMClass=CAT Desktop
"""
_CONTROL_TEMPLATE = """Package: {package}
Version: {version}
Architecture: amd64
Maintainer: The CAT Desktop project
Installed-Size: {kilobytes}
Depends: libc6 (>= {libc})
Conflicts: {other}
Replaces: {other}
Section: education
Priority: optional
Description: {title}, an offline adaptive maths test
 It brings its own Python, Qt and fonts. Records are kept in each user's home
 folder, and stay there when the package is upgraded or removed.
"""


def build_linux(edition: Edition) -> list[Path]:
    """Build the portable archive and the Debian package of `edition`, and return their paths."""
    bundle_directory = run_pyinstaller("linux", edition)
    contents_directory = bundle_directory / CONTENTS_DIRECTORY_NAME
    run_process("strip", "--strip-debug", *_find_strippable_libraries(contents_directory))
    shutil.copy(PACKAGING_DIRECTORY / "start.sh", bundle_directory)
    shutil.copy(contents_directory / "THIRD-PARTY-NOTICES.txt", bundle_directory)
    run_process("chmod", "-R", "u=rwX,go=rX", bundle_directory)
    archive_path = edition.get_artifact_path(PORTABLE_SUFFIX)
    run_process(
        *("tar", "--owner=0", "--group=0", "--use-compress-program=xz -2 -T0"),
        *("-cf", archive_path, "-C", bundle_directory.parent, bundle_directory.name),
    )
    deb_path = edition.get_artifact_path(DEB_SUFFIX)
    run_process(
        "dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", _stage_deb(edition), deb_path
    )
    return [archive_path, deb_path]


def _find_strippable_libraries(contents_directory: Path) -> list[Path]:
    # NumPy and similar packages are excluded: their libraries were patched after linking, and strip
    # corrupts such files.
    package_patterns = (
        "python3.*",
        "aiohttp",
        "cryptography",
        "kiwisolver",
        "multidict",
        "sqlcipher3",
        "yaml",
    )
    modules = [
        module
        for pattern in package_patterns
        for module in contents_directory.glob(f"{pattern}/**/*.so")
    ]
    return [*contents_directory.glob("libpython*"), *modules]


def _stage_deb(edition: Edition) -> Path:
    """Create the file tree of a Debian package of `edition`, and return its root."""
    root = recreate_directory(BUILD_DIRECTORY / "deb")
    install_directory = shutil.copytree(
        edition.get_bundle_directory("linux"), root / "opt/cat-desktop"
    )
    (install_directory / "start.sh").unlink()
    control = _CONTROL_TEMPLATE.format(
        package=edition.package,
        title=edition.title,
        version=VERSION,
        kilobytes=sum(file.stat().st_size for file in install_directory.rglob("*")) // 1024,
        libc=platform.libc_ver()[1],
        other=", ".join(other.package for other in EDITIONS.values() if other != edition),
    )
    for relative_path, text in {
        "DEBIAN/control": control,
        "usr/share/applications/cat-desktop.desktop": _DESKTOP_ENTRY_TEMPLATE.format(
            title=edition.title
        ),
        "usr/share/icons/hicolor/scalable/apps/cat-desktop.svg": (
            PROJECT_DIRECTORY / "resources/icon.svg"
        ).read_text("utf-8"),
        f"usr/share/doc/{edition.package}/copyright": (
            "See /opt/cat-desktop/THIRD-PARTY-NOTICES.txt for the libraries and fonts.\n"
        ),
    }.items():
        (root / relative_path).parent.mkdir(parents=True, exist_ok=True)
        (root / relative_path).write_text(text, "utf-8")
    (root / "usr/bin").mkdir()
    (root / "usr/bin/cat-desktop").symlink_to("/opt/cat-desktop/cat-desktop")
    run_process("chmod", "-R", "u=rwX,go=rX", root)
    return root
