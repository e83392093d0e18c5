"""Sets up a private environment in .venv, then runs the app, a command or the tests.

python3 start.py              opens the app
python3 start.py test ...     runs the tests, with any further pytest options
python3 start.py COMMAND ...  runs a cat-desktop command
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

PROJECT_DIRECTORY = Path(__file__).resolve().parent
VENV_DIRECTORY = PROJECT_DIRECTORY / ".venv"
VENV_PYTHON = VENV_DIRECTORY / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
MIN_PYTHON_VERSION = (3, 14)


def try_command(*command: object) -> bool:
    """Run `command` and return whether it succeeded."""
    # Setup output goes to standard error, so that it cannot corrupt a command's --json output.
    return subprocess.call([str(argument) for argument in command], stdout=sys.stderr) == 0


def set_up_environment(extra: str) -> None:
    """Install the project with the pip suffix `extra`, unless the environment is up to date."""
    constraints_path = PROJECT_DIRECTORY / "constraints.txt"
    fingerprint = (
        constraints_path.read_bytes()
        + (PROJECT_DIRECTORY / "pyproject.toml").read_bytes()
        + bytes(PROJECT_DIRECTORY)
    )
    fingerprint += sys.version.encode()
    stamp_prefix = f"ready-{hashlib.sha256(fingerprint).hexdigest()[:16]}"
    stamp_path = VENV_DIRECTORY / f"{stamp_prefix}{extra}"
    # The page's sources change apart from the environment. This is quick if they have not.
    if not try_command(sys.executable, PROJECT_DIRECTORY / "web" / "build_page.py"):
        sys.exit(1)
    if stamp_path.exists() and VENV_PYTHON.exists():
        return
    print("Setting up. This needs the internet once, and takes a minute.", file=sys.stderr)
    # Without --clear, venv would keep the interpreter of another Python version's environment.
    venv_options = () if any(VENV_DIRECTORY.glob(f"{stamp_prefix}*")) else ("--clear",)
    if not try_command(sys.executable, "-m", "venv", *venv_options, VENV_DIRECTORY):
        sys.exit("Python cannot make an environment. On Debian or Ubuntu: apt install python3-venv")
    pip = (VENV_PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if sys.version_info[:2] == (3, 15):
        # The pinned pgmpy declares 3.14 as its last Python, but passes our tests on 3.15.
        pip += ("--ignore-requires-python",)
    if not try_command(
        *pip, "--constraint", constraints_path, "--editable", f"{PROJECT_DIRECTORY}{extra}"
    ):
        sys.exit("The libraries could not be installed. With no internet, see docs/install.md.")
    stamp_path.touch()


def main(arguments: "list[str]") -> int:
    """Run the tests or the app with `arguments`, and return the exit status."""
    if sys.version_info < MIN_PYTHON_VERSION:
        sys.exit("CAT Desktop needs Python 3.14 or later.")
    if arguments[:1] != ["test"]:
        set_up_environment("")
        return subprocess.call([str(VENV_PYTHON), "-m", "cat_desktop", *arguments])
    set_up_environment("[test]")
    if not try_command(VENV_PYTHON, "-m", "cat_desktop.ui.system_requirements"):
        return 1
    test_command = [
        str(VENV_PYTHON),
        "-m",
        "pytest",
        "--numprocesses=auto",
        "--maxprocesses=4",
        "-rfEs",
        *arguments[1:],
    ]
    return subprocess.call(test_command, cwd=PROJECT_DIRECTORY)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
