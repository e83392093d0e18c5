"""The entry script of a bundle."""

import os
import sys
from pathlib import Path

from platformdirs import user_cache_path

from cat_desktop.cli.main import main


def _configure_linux_environment() -> None:
    # Child processes, such as a PDF viewer, must not load the bundle's libraries.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    os.environ.pop("QT_PLUGIN_PATH", None)
    # The bundle has no Wayland plugin, so it runs through XWayland on those desktops.
    if os.environ.get("QT_QPA_PLATFORM") != "offscreen":
        os.environ["QT_QPA_PLATFORM"] = "xcb"
    if not Path("/etc/fonts/fonts.conf").exists():
        os.environ.setdefault("FONTCONFIG_FILE", str(Path(__file__).with_name("fonts.conf")))


# PyInstaller gives matplotlib a new cache directory on every start, which forces a font scan.
os.environ["MPLCONFIGDIR"] = str(user_cache_path("cat-desktop", appauthor=False) / "matplotlib")
if sys.platform == "linux":
    _configure_linux_environment()
if sys.stdout is None:  # The windowless launcher has no streams, and libraries write to them.
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
sys.exit(main())
