"""The hatch build hook, which adds the browser page and the users' manual to a wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WheelBuildHook(BuildHookInterface):
    """Writes `resources/web`, which ships with the other resources, and selects the help files."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runpy.run_path(str(Path(self.root, "web", "build_page.py")), run_name="__main__")
        paths = runpy.run_path(str(Path(self.root, "cat_desktop", "common", "paths.py")))
        for file in paths["find_help_files"]():
            relative_path = file.relative_to(self.root).as_posix()
            build_data["force_include"][str(file)] = f"cat_desktop/{relative_path}"
