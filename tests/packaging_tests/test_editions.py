"""Tests that run each edition from a copy of the files that its bundle would contain."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from itertools import chain

import bundle_manifest
import pytest
from build_support import CONSTRAINTS_PATH, FULL, PROJECT_DIRECTORY, STUDENT

from tests.support.web.page_build import ensure_page_is_built

# Makes importing an excluded library fail, as it does in a bundle, and logs network calls.
LAUNCH_SCRIPT = """
import sys
class ExcludedModuleFinder:
    def find_spec(self, name, path, target=None):
        if name in {excluded} and name != "matplotlib":
            raise ModuleNotFoundError(name, name=name)
sys.meta_path.insert(0, ExcludedModuleFinder())
def log_network_call(event, details):
    if event in ("socket.connect", "socket.bind", "socket.sendto", "socket.sendmsg"):
        if details[1]:  # sendmsg has no address on a connected socket.
            print("network:", details[1][0], file=sys.stderr)
    elif event.startswith("socket.get") and event != "socket.gethostname":
        print("network:", details[0], file=sys.stderr)
sys.addaudithook(log_network_call)
from cat_desktop.cli.main import main
exit_status = main(sys.argv[1:])
loaded = {{name for name, module in sys.modules.items() if module}} - {{"_distutils_hack"}}
assert loaded.isdisjoint({excluded})
sys.exit(exit_status)
"""


def copy_edition(edition, directory):
    for file in bundle_manifest.find_app_modules(edition).values():
        (directory / file.relative_to(PROJECT_DIRECTORY)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, directory / file.relative_to(PROJECT_DIRECTORY))
    for file, bundle_directory in bundle_manifest.find_data_files(edition):
        (directory / bundle_directory).mkdir(parents=True, exist_ok=True)
        shutil.copy(file, directory / bundle_directory)


def run_edition(edition, directory, *arguments, **environment):
    script = LAUNCH_SCRIPT.format(excluded=bundle_manifest.get_excluded_modules(edition))
    return subprocess.run(
        [sys.executable, "-c", script, *arguments],
        cwd=directory,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )


@pytest.mark.parametrize(
    ("edition", "step_count"), [(FULL, 12), (STUDENT, 3)], ids=["full", "student"]
)
def test_self_check_uses_only_bundled_files_and_loopback(edition, step_count, tmp_path):
    ensure_page_is_built()
    copy_edition(edition, tmp_path)
    (empty_font_config := tmp_path / "fonts.conf").write_text("<fontconfig/>")
    process = run_edition(
        edition, tmp_path, "self-check", "--json", FONTCONFIG_FILE=str(empty_font_config)
    )
    assert process.returncode == 0, process.stderr
    assert len(json.loads(process.stdout)["steps"]) == step_count
    assert set(re.findall("network: (.*)", process.stderr)) == {"127.0.0.1"}


def test_self_check_fails_when_data_file_is_missing(tmp_path):
    copy_edition(STUDENT, tmp_path)
    (tmp_path / "cat_desktop/docs/students.md").unlink()
    process = run_edition(STUDENT, tmp_path, "self-check")
    assert process.returncode == 1
    assert "failed at: the help" in process.stderr


@pytest.mark.parametrize(
    ("injected_code", "expected_message"),
    [
        ("return", "failed at: LoginPanel"),
        ("raise KeyError('lost')", "KeyError('lost')"),
        ("return self._runner.start(lambda _: 1 / 0, print)", "ZeroDivisionError)"),
    ],
    ids=["timeout", "exception", "error-dialog"],
)
def test_self_check_reports_the_cause_of_a_stalled_screen(
    tmp_path, injected_code, expected_message
):
    copy_edition(STUDENT, tmp_path)
    module_path = tmp_path / "cat_desktop/ui/student/join_screen.py"
    with module_path.open("a", encoding="utf-8") as file:
        file.write(f"def fail(self): {injected_code}\nJoinScreen._join_session = fail\n")
    process = run_edition(STUDENT, tmp_path, "self-check")
    assert process.returncode == 1
    assert expected_message in process.stderr.splitlines()[-1]


def test_student_edition_omits_banks_and_teacher_packages(tmp_path):
    copy_edition(STUDENT, tmp_path)
    assert not list(tmp_path.rglob("*.yaml"))
    ui_packages = {path.name for path in (tmp_path / "cat_desktop/ui").iterdir() if path.is_dir()}
    assert ui_packages == {"core", "items", "pdf", "self_check", "student"}
    process = run_edition(STUDENT, tmp_path, "bank", "check", "fractions")
    assert process.returncode == 1
    assert "full edition" in process.stderr


def test_student_edition_omits_only_whole_packages():
    for package in bundle_manifest.read_teacher_packages():
        assert PROJECT_DIRECTORY.joinpath(*package.split("."), "__init__.py").is_file(), package


def test_every_dependency_is_pinned_without_a_url():
    project = tomllib.loads((PROJECT_DIRECTORY / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = chain(project["dependencies"], *project["optional-dependencies"].values())
    pins = CONSTRAINTS_PATH.read_text("utf-8").splitlines()
    assert all(re.fullmatch(r"[\w-]+==[\w.]+( ; [^/]+)?", pin) for pin in pins)
    pinned = {pin.partition("==")[0] for pin in pins}
    assert {re.match(r"[\w-]+", name)[0].lower() for name in requirements} <= pinned
