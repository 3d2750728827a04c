"""Starts the game's other processes, the solver's and the sound's, so that nobody sees them."""

import os
import subprocess
import sys

_NO_BUSY_POINTER = 0x80
"""Windows' STARTF_FORCEOFFFEEDBACK, which Python names only from 3.13."""
_LOWEST_PRIORITY = 19


def start_child(
    command: list[str], variables: dict[str, str], gives_way: bool = False
) -> subprocess.Popen[bytes]:
    """Start a process with a pipe on each stream. With `gives_way`, it has the lowest priority."""
    flags, startup = 0, None
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | (subprocess.IDLE_PRIORITY_CLASS if gives_way else 0)
        startup = subprocess.STARTUPINFO(dwFlags=_NO_BUSY_POINTER)
    process = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | variables,
        creationflags=flags,
        startupinfo=startup,
    )
    if gives_way and sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, process.pid, _LOWEST_PRIORITY)
    return process
