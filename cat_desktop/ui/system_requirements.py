"""Detection of missing Qt prerequisites on Linux, where Qt would abort without explanation."""

import ctypes
import os
import sys

from cat_desktop.common.messages import UserError

# The Debian package that provides each shared library.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def check_system_requirements(platform: str = "") -> None:
    """Raise `UserError` if a library or the display is missing. Call this before importing Qt.

    `platform` is the name of Qt's platform plugin, if one is forced.
    """
    if sys.platform != "linux":
        return
    platform = platform or os.environ.get("QT_QPA_PLATFORM", "")
    uses_x11 = platform == "xcb" or not (platform or os.environ.get("WAYLAND_DISPLAY"))
    check_libraries(QT_LIBRARIES | X11_LIBRARIES if uses_x11 else QT_LIBRARIES)
    if uses_x11 and not _can_connect_to_display():
        raise UserError(
            "There is no display to open a window on. Start CAT Desktop from a desktop session, "
            "or connect with ssh -X. The commands need none: see cat-desktop --help."
        )


def check_libraries(package_by_library: dict[str, str]) -> None:
    """Raise `UserError`, with install commands, if a key of `package_by_library` cannot load."""
    missing = [library for library in package_by_library if not _can_load_library(library)]
    if missing:
        raise UserError(
            "Qt needs libraries that this system lacks: {libraries}.\n"
            "On Debian or Ubuntu: sudo apt install {packages}\n"
            "On Fedora: sudo dnf install {provides}",
            libraries=", ".join(missing),
            packages=" ".join(package_by_library[library] for library in missing),
            provides=" ".join(f"'{library}()(64bit)'" for library in missing),
        )


def _can_load_library(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _can_connect_to_display() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # The connection stays open: a bare X server resets when its last client disconnects, and would
    # then refuse Qt.
    return not xcb.xcb_connection_has_error(connection)


if __name__ == "__main__":
    try:
        check_system_requirements("offscreen")
    except UserError as error:
        sys.exit(str(error))
