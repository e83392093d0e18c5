"""Builds the browser page into resources/web, unless it is up to date.

Installation, the bundle build and the tests run this. With --dev, it also installs the page's
linter, type checker and test tools.
"""

import hashlib
import re
import shutil
import subprocess
import sys
from pathlib import Path

MIN_NODE_VERSION = 26
SOURCE_DIRECTORY = Path(__file__).resolve().parent
OUTPUT_DIRECTORY = SOURCE_DIRECTORY.parent / "resources" / "web"
_BUILD_STAMP_PATH = OUTPUT_DIRECTORY / "source.sha256"
_LOCK_PATH = SOURCE_DIRECTORY / "package-lock.json"


def hash_sources() -> str:
    """Return the SHA-256 of every input of the build."""
    paths = [
        _LOCK_PATH,
        SOURCE_DIRECTORY / "build.ts",
        *sorted(SOURCE_DIRECTORY.glob("src/**/*.*")),
    ]
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in paths)).hexdigest()


def run_npm(*arguments: str) -> None:
    """Run npm in `SOURCE_DIRECTORY`, or exit with the reason why it cannot run."""
    node, npm = shutil.which("node"), shutil.which("npm")
    version = re.search(r"\d+", subprocess.check_output([node, "-v"], text=True)) if node else None
    if not npm or not version or int(version[0]) < MIN_NODE_VERSION:
        sys.exit(
            f"Building CAT Desktop's browser page needs Node.js {MIN_NODE_VERSION} or later, with "
            "npm, on the PATH. Install it from https://nodejs.org and run this again."
        )
    if subprocess.call([npm, *arguments], cwd=SOURCE_DIRECTORY, stdout=sys.stderr):
        sys.exit(f"The browser page could not be built: npm {' '.join(arguments)} failed.")


def install_packages(include_dev: bool) -> None:
    """Install the locked npm packages, unless they are installed already."""
    lock_hash = hashlib.sha256(_LOCK_PATH.read_bytes()).hexdigest()[:16]
    dev_stamp_path = SOURCE_DIRECTORY / "node_modules" / f".ready-{lock_hash}-dev"
    stamp_path = dev_stamp_path if include_dev else dev_stamp_path.with_name(f".ready-{lock_hash}")
    if not (stamp_path.exists() or dev_stamp_path.exists()):
        scope = "--include=dev" if include_dev else "--omit=dev"
        run_npm("ci", scope, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
        stamp_path.touch()


def build_page(include_dev: bool = False) -> None:
    """Build the page if it is missing or stale. `include_dev` also installs the dev tools."""
    source_hash = hash_sources()
    is_stale = not _BUILD_STAMP_PATH.exists() or _BUILD_STAMP_PATH.read_text() != source_hash
    if is_stale or include_dev:
        install_packages(include_dev)
    if is_stale:
        run_npm("run", "--silent", "build")
        _BUILD_STAMP_PATH.write_text(source_hash)


if __name__ == "__main__":
    build_page(include_dev="--dev" in sys.argv[1:])
