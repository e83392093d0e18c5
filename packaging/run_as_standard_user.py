"""Runs a command without the Administrators group, and prints its exit status.

Wine's only user is an administrator, so verify_windows.py runs this with Windows Python.
"""

import ctypes
import subprocess
import sys
from ctypes import byref, wintypes

_TOKEN_ALL_ACCESS = 0xF01FF
_TOKEN_LINKED_TOKEN = 19
_ADMINISTRATORS_SID = "S-1-5-32-544"
_TIMEOUT_MILLISECONDS = 180_000


class _SidAndAttributes(ctypes.Structure):
    _fields_ = (("sid", wintypes.LPVOID), ("attributes", wintypes.DWORD))


def _check_result(result: int) -> None:
    if not result:
        raise ctypes.WinError()


def _create_standard_token() -> wintypes.HANDLE:
    advapi32, process = ctypes.windll.advapi32, wintypes.HANDLE(-1)
    token, restricted_token, sid = wintypes.HANDLE(), wintypes.HANDLE(), wintypes.LPVOID()
    _check_result(advapi32.OpenProcessToken(process, _TOKEN_ALL_ACCESS, byref(token)))
    # Wine would elevate a copy of this limited token, so the elevated one is restricted instead.
    _check_result(
        advapi32.GetTokenInformation(
            token, _TOKEN_LINKED_TOKEN, byref(token), ctypes.sizeof(token), byref(wintypes.DWORD())
        )
    )
    _check_result(advapi32.ConvertStringSidToSidW(_ADMINISTRATORS_SID, byref(sid)))
    disabled_group = byref(_SidAndAttributes(sid, 0))
    _check_result(
        advapi32.CreateRestrictedToken(
            token, 0, 1, disabled_group, 0, None, 0, None, byref(restricted_token)
        )
    )
    return restricted_token


def run_command(command: list[str]) -> int:
    """Return the exit status of `command`, which is 259 if it is still running at the timeout."""
    # STARTUPINFOW starts with its size, and PROCESS_INFORMATION with the process's handle.
    startup_info, process_info = (wintypes.DWORD * 26)(104), (wintypes.HANDLE * 3)()
    command_line = ctypes.create_unicode_buffer(subprocess.list2cmdline(command))
    _check_result(
        ctypes.windll.advapi32.CreateProcessAsUserW(
            *(_create_standard_token(), None, command_line, None, None, False, 0, None, None),
            *(startup_info, process_info),
        )
    )
    process, exit_status = wintypes.HANDLE(process_info[0]), wintypes.DWORD()
    ctypes.windll.kernel32.WaitForSingleObject(process, _TIMEOUT_MILLISECONDS)
    _check_result(ctypes.windll.kernel32.GetExitCodeProcess(process, byref(exit_status)))
    ctypes.windll.kernel32.TerminateProcess(process, 1)
    return exit_status.value


if __name__ == "__main__":
    print(run_command(sys.argv[1:]))
