import json
import os
import random
import subprocess

import pytest
from hypothesis import settings

from cat_desktop.cli.main import main
from cat_desktop.storage import keys
from tests.support.paths import SHARED_DIRECTORY

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
keys.KDF_COST = keys.KdfCost(time_cost=1, memory_kibibytes=8, parallelism=1)


def pytest_configure(config):
    """Start an X server for each xdist worker, since workers on one would compete for focus."""
    if os.environ["QT_QPA_PLATFORM"] == "xcb" and hasattr(config, "workerinput"):
        # The server must outlive Qt, so it is terminated only when this process exits.
        command = "setpriv --pdeathsig TERM Xvfb -displayfd 1 -noreset -screen 0 1366x768x24"
        config.x_server = subprocess.Popen(
            command.split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        os.environ["DISPLAY"] = f":{int(config.x_server.stdout.readline())}"


@pytest.fixture(scope="session")
def shared():
    """Return the directory of third-party data and reference results, or skip the test.

    With `REQUIRE_SHARED=1`, a missing directory fails the test instead.
    """
    if not (SHARED_DIRECTORY / "data").is_dir():
        report = pytest.fail if os.environ.get("REQUIRE_SHARED") == "1" else pytest.skip
        report("needs the third-party data in ../shared, which is not part of the project")
    return SHARED_DIRECTORY


@pytest.fixture(autouse=True)
def home_directory(tmp_path_factory, monkeypatch):
    """A temporary `CAT_DESKTOP_HOME`, which isolates each test from the user's data."""
    directory = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CAT_DESKTOP_HOME", str(directory))
    return directory


@pytest.fixture(autouse=True)
def seeded_attempts(monkeypatch):
    """Make the seeds of new attempts, and so their items, the same in every run."""
    monkeypatch.setattr("secrets.randbits", random.Random(0).getrandbits)


@pytest.fixture
def run_cli(capsys):
    """Return a function that runs a command, asserts that it succeeds and returns its JSON."""

    def run(*arguments):
        exit_status = main([*map(str, arguments), "--json"])
        output = capsys.readouterr()
        assert exit_status == 0, output.err or output.out
        return json.loads(output.out)

    return run


@pytest.fixture
def school(home_directory):
    """An empty school, stored at the app's default database path."""
    from cat_desktop.services.school import School

    open_school = School(home_directory / "records.sqlite")
    yield open_school
    open_school.close()
