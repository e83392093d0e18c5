"""Selection of the shared libraries that go into a bundle. `bundle.spec` imports this."""

import sys
from pathlib import Path

from bundle_manifest import find_transitive_dependencies, is_file_used
from PyInstaller.depend.bindepend import get_imports, resolve_library_path

TocEntry = tuple[str, str, str]
"""An entry in PyInstaller's table of contents: path in the bundle, source path and type code."""

# PyInstaller excludes these so that they match the system's graphics driver. Qt links to them, but
# the app renders without OpenGL and loads no driver, so a bundled copy is safe.
_EXTRA_LINUX_LIBRARIES = (
    "libEGL.so.1",
    "libGL.so.1",
    "libGLX.so.0",
    "libGLdispatch.so.0",
    "libxcb.so.1",
)
# Loaded with dlopen, so no binary lists them as a dependency.
_DYNAMICALLY_LOADED_PREFIXES = ("libpython", "python3")


def _get_lowercase_name(bundle_path: str) -> str:
    return Path(bundle_path).name.lower()


def _prefer_python_library(bundle_path: str, source: str, kind: str) -> TocEntry:
    """Use Python's copy of a library, since the system OpenSSL that Qt finds may be too old."""
    python_library = Path(sys.base_prefix, "lib", bundle_path)
    return (
        bundle_path,
        str(python_library) if kind == "BINARY" and python_library.is_file() else source,
        kind,
    )


def filter_binaries(collected_entries: list[TocEntry]) -> list[TocEntry]:
    """Return `collected_entries` without the libraries that only an excluded Qt plugin needs."""
    entries = [entry for entry in collected_entries if is_file_used(entry[0])]
    if sys.platform == "darwin":
        return entries
    if sys.platform == "linux":
        entries += [(name, resolve_library_path(name), "BINARY") for name in _EXTRA_LINUX_LIBRARIES]
        entries = [_prefer_python_library(*entry) for entry in entries]
    dependencies = {
        _get_lowercase_name(bundle_path): {
            _get_lowercase_name(library) for library, _ in get_imports(source)
        }
        for bundle_path, source, _ in entries
    }
    roots = [
        _get_lowercase_name(bundle_path)
        for bundle_path, _, kind in entries
        if kind == "EXTENSION"
        or "plugins" in Path(bundle_path).parts
        or _get_lowercase_name(bundle_path).startswith(_DYNAMICALLY_LOADED_PREFIXES)
        or Path(bundle_path).parts[0] in ("sklearn", "scipy.libs", "numpy.libs")
    ]
    required_names = find_transitive_dependencies(roots, dependencies)
    return [entry for entry in entries if _get_lowercase_name(entry[0]) in required_names]


def filter_data_files(collected_entries: list[TocEntry]) -> list[TocEntry]:
    """Return `collected_entries` without unused files and, except on macOS, symbolic links.

    FAT cannot store links. On other systems each library's search path makes them unnecessary.
    """
    return [
        (bundle_path, source, kind)
        for bundle_path, source, kind in collected_entries
        if is_file_used(bundle_path) and (kind != "SYMLINK" or sys.platform == "darwin")
    ]
