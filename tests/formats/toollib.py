"""Reads files with ms-toollib, as an independent check."""

import sys

import pytest

from tests.programs import output


def need_ms_toollib():
    assert pytest.importorskip("ms_toollib").EvfVideo  # Under wine, this skips.


def as_ms_toollib_reads(path):
    """In a process of its own, which it may abort."""
    need_ms_toollib()
    assert not path.read_bytes()[1] & 0x40, "It is marked as official."
    script = (
        "import sys, ms_toollib; v = ms_toollib.EvfVideo(sys.argv[1]); v.parse(); v.analyse();"
        "v.current_time = 1e9; print(v.rtime_ms, v.bbbv, v.bbbv_solved)"
    )
    return output(sys.executable, "-c", script, path).split()
