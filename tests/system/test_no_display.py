import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.shares import in_full_run
from tests.system.desktop import private_environment
from tests.waiting import PATIENCE_S

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="others always have a display")


@pytest.fixture(params=["unset", *in_full_run("empty", "dead")])
def no_display(request):
    if request.param != "dead":
        yield {"DISPLAY": ""} if request.param == "empty" else {}
        return
    # Display N falls back on TCP port 6000 + N. While we hold that port, no server has it.
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        number = held.getsockname()[1] - 6000
        assert f"/.X11-unix/X{number}\n" not in Path("/proc/net/unix").read_text(errors="replace")
        yield {"DISPLAY": f":{number}"}


def test_with_no_display_it_says_so_in_one_line(program, no_display, tmp_path):
    done = subprocess.run(
        [*program, "--data-dir", tmp_path / "data"],
        cwd=tmp_path,
        env=private_environment(tmp_path / "home") | no_display,
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
    )
    assert done.returncode == 2, done.stderr
    assert done.stdout == "", done.stderr
    [line] = done.stderr.splitlines()
    assert "display" in line.lower()
