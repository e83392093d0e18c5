"""Third-party license notices, collected from the files that a bundle actually contains."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_LICENSE_FILE_PATTERN = re.compile(r"(?i)(licen[cs]e|copying|notice|ofl)(?!.*\.(py|pyc|pyi)$)")
_RUST_SBOM_SUFFIX = ".cyclonedx.json"
_COMMON_LICENSES_DIRECTORY = Path("/usr/share/common-licenses")
_PREAMBLE = """Third-party software in CAT Desktop

Qt and Qt for Python (PySide6) are used, unchanged, under the GNU Lesser General Public License,
version 3 (https://www.gnu.org/licenses/lgpl-3.0.txt). They are separate shared libraries in this
folder, and you may replace them with your own builds. Their source is at https://download.qt.io,
and https://doc.qt.io/qt-6/licenses-used-in-qt.html credits the code that Qt itself includes.

The fonts are DejaVu and STIX, whose licences are under matplotlib below. The table of symbols in
latex2mathml is by Günter Milde, under the LaTeX Project Public License, version 1.3. argon2-cffi
contains the reference implementation of Argon2, under CC0 1.0 or the Apache License 2.0.
"""
# Wheels and Python builds contain these libraries without their licenses, so each is read from the
# copyright file of the Debian package that matches this pattern.
_DEBIAN_PACKAGE_BY_EMBEDDED_LIBRARY = {
    "SQLCipher, in sqlcipher3  BSD-3-Clause": "libsqlcipher[0-9]",
    "OpenSSL, in sqlcipher3, cryptography and Python  Apache-2.0": "libssl3*",
    "libmpdec, in Python  BSD-2-Clause": "libpython3.*-stdlib",
}

Notice = tuple[str, list[Path]]
"""A component's name and version, and the paths of its license files."""

_UNDECLARED_LICENSES = {"sqlcipher3": "Zlib"}
"""Licenses that a package ships as a file, but omits from its metadata."""


def get_license_name(package: metadata.Distribution) -> str:
    """Return the license of `package`. Older ones give it only in a classifier or as full text."""
    package_metadata = package.metadata
    classifiers = [
        value
        for value in package_metadata.get_all("Classifier", [])
        if value.startswith("License ::")
    ]
    names = [value.rpartition(" :: ")[2] for value in classifiers]
    declared_licenses = (
        package_metadata.get_all("License-Expression")
        or names
        or package_metadata.get_all("License")
        or [_UNDECLARED_LICENSES.get(package.name, "")]
    )
    return " OR ".join(value.strip().partition("\n")[0] for value in declared_licenses)


def _collect_python_package_notices(sources: set[Path]) -> Iterator[Notice]:
    path_components = {part for source in sources for part in source.parts}
    for package in metadata.distributions():
        files = [
            file
            for file in package.files or ()
            if file.parts[0] in path_components or "-info" in file.parts[0]
        ]
        paths = [Path(str(file.locate())) for file in files]
        if not sources.isdisjoint(paths):
            license_paths = [path for path in paths if _LICENSE_FILE_PATTERN.match(path.name)]
            # Without a license file, the metadata at least names the authors and the license.
            license_paths = license_paths or [path for path in paths if path.name == "METADATA"]
            license_paths += [path for path in paths if path.name.endswith(_RUST_SBOM_SUFFIX)]
            yield f"{package.name} {package.version}  {get_license_name(package)}", license_paths


def _collect_debian_notices(sources: set[Path]) -> Iterator[Notice]:
    # A Python that ships its own OpenSSL and similar libraries may omit their licenses.
    python_library_directory = Path(sys.base_prefix, "lib").resolve()
    patterns = [
        f"*/{path.name}"
        for path in sources
        if path.is_relative_to("/lib")
        or path.is_relative_to("/usr/lib")
        or path.resolve().parent == python_library_directory
    ]
    if patterns and shutil.which("dpkg-query"):
        query = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True)
        for package in {line.partition(":")[0] for line in query.stdout.splitlines()}:
            yield f"{package} (as Debian names it)", [Path("/usr/share/doc", package, "copyright")]


def _collect_conda_notices(sources: set[Path]) -> Iterator[Notice]:
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_text("utf-8"))
        if not sources.isdisjoint(Path(sys.base_prefix, file) for file in package["files"]):
            license_paths = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
            yield (
                f"{package['name']} {package['version']}  {package['license']}",
                list(license_paths),
            )


def _collect_embedded_library_notices() -> Iterator[Notice]:
    for title, package_pattern in _DEBIAN_PACKAGE_BY_EMBEDDED_LIBRARY.items():
        yield title, sorted(Path("/usr/share/doc").glob(f"{package_pattern}/copyright"))[-1:]


def _read_license_file(path: Path) -> str:
    """Return the text at `path`, or the components that it lists if it is a CycloneDX file."""
    text = path.read_text("utf-8", "replace")
    if not path.name.endswith(_RUST_SBOM_SUFFIX):
        return text
    lines = ["It is built with these Rust crates:"]
    for crate in json.loads(text)["components"]:
        expressions = [entry.get("expression", "") for entry in crate.get("licenses", ())]
        fields = [crate["name"], crate["version"], *expressions, crate.get("author", "")]
        lines.append("  " + "  ".join(filter(None, fields)))
    return "\n".join(lines)


def _get_python_notice() -> Notice:
    directories = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    license_paths = [path for directory in directories for path in directory.glob("LICENSE*")]
    return f"Python {sys.version.split()[0]}", license_paths


def build_notices(sources: set[Path]) -> str:
    """Return the notices file's text for a bundle built from the files `sources`."""
    components = [
        *_collect_python_package_notices(sources),
        *_collect_debian_notices(sources),
        *_collect_conda_notices(sources),
        *_collect_embedded_library_notices(),
    ]
    page_licenses = [path for path in sources if path.match("resources/web/licenses.txt")]
    components.append(("The browser page's libraries and font", page_licenses))
    components = sorted([_get_python_notice(), *components], key=lambda notice: notice[0].lower())
    common_licenses = ("Apache-2.0", "CC0-1.0", "GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3", "MPL-2.0")
    components.append(
        (
            "Licences that are named above",
            [_COMMON_LICENSES_DIRECTORY / name for name in common_licenses],
        )
    )
    sections = [_PREAMBLE, *(f"  {title}" for title, _ in components)]
    for title, files in components:
        sections.append(f"\n{'=' * 78}\n{title}\n{'=' * 78}")
        sections += [_read_license_file(file) for file in files if file.is_file()]
    return "\n".join(sections)
