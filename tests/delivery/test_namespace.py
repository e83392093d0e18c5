"""The default address and port, tested inside an isolated network namespace."""

import subprocess
import sys

import pytest

from tests.support.paths import PROJECT_DIRECTORY

UNSHARE_COMMAND = ["unshare", "--map-root-user", "--net", "sh", "-ec"]
NETWORK_SETUP_SCRIPT = """
ip link set lo up
ip link add here type veth peer name there
ip address add 192.168.7.20/24 dev here
ip link set here up
ip link set there up
"""
CONNECTIVITY_CHECK_SCRIPT = """
import time
from dataclasses import replace
from cat_desktop.delivery.network.https_client import HostUnreachableError
from cat_desktop.delivery.network.host import start_connectivity_check
from cat_desktop.delivery.network.remote_session import fetch_roster
from cat_desktop.ui.teacher.hosting import host_controller
while not host_controller.get_usable_addresses():
    time.sleep(0.05)
network_config = host_controller.build_network_config()
code = start_connectivity_check(network_config, []).join_code
print(code.address, code.port, len(str(code)), fetch_roster(code).is_connectivity_check)
try:
    fetch_roster(replace(code, address="10.9.9.9"))
except HostUnreachableError as error:
    print(error)
"""


def test_default_config_gives_short_code_and_unroutable_host_is_diagnosed():
    if (
        sys.platform != "linux"
        or subprocess.run(["env", *UNSHARE_COMMAND, NETWORK_SETUP_SCRIPT]).returncode
    ):
        pytest.skip("needs unshare, ip and permission to create a network namespace")
    command = [
        *UNSHARE_COMMAND,
        NETWORK_SETUP_SCRIPT + 'exec "$0" -c "$1"',
        sys.executable,
        CONNECTIVITY_CHECK_SCRIPT,
    ]
    process = subprocess.run(
        command, cwd=PROJECT_DIRECTORY, capture_output=True, text=True, timeout=120
    )
    assert process.returncode == 0, process.stderr
    join_output, error_output = process.stdout.splitlines()
    assert join_output == "192.168.7.20 28417 23 True"
    assert "wrong network" in error_output
