import signal
import subprocess
from pathlib import Path

import pytest

from tests.shares import in_full_run
from tests.system.speakers import NullSink
from tests.waiting import PATIENCE_S, wait_for


def start_game(desktop, program, folder, settings=""):
    (folder / "settings.ini").write_text(settings)
    (folder / "board.txt").write_text(".*..\n")
    command = (*program, "--data-dir", folder, folder / "board.txt")
    game = desktop.start(*command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    desktop.wait_for_window(game)
    return game


def lose_and_quit(desktop, game):
    """Returns what the game wrote to the console."""
    desktop.key("ctrl+Home", "Right", "space")
    wait_for(lambda: "You lost" in desktop.title(), "the loss")
    desktop.key("ctrl+q")
    return game.communicate(timeout=PATIENCE_S)[0]


def test_effects_are_heard_until_muted(desktop, program, tmp_path):
    sink = NullSink(desktop, tmp_path)
    game = start_game(desktop, program, tmp_path)
    assert max(sink.loudness(0.7)) == 0
    wait_for(lambda: max(sink.loudness(0.4, lambda: desktop.key("f"))) > 300, "a flag's sound")
    desktop.key("ctrl+Home", "Right", "f", "f")
    wait_for(
        lambda: max(sink.loudness(0.4, lambda: desktop.key("ctrl+r", "space"))) > 300, "a mine"
    )
    desktop.key("m", "ctrl+r")
    sink.wait_for_silence()
    assert max(sink.loudness(0.7, lambda: desktop.key("f", "f"))) == 0
    assert lose_and_quit(desktop, game) == b""


def test_the_music_is_heard_until_muted(desktop, program, tmp_path):
    sink = NullSink(desktop, tmp_path)
    game = start_game(desktop, program, tmp_path, "[sound]\nmusic=true\n")
    sink.wait_for_music()
    desktop.key("m")
    sink.wait_for_silence()
    assert lose_and_quit(desktop, game) == b""
    assert [log.read_text() for log in tmp_path.glob("*.log")] == []


def test_with_no_device_the_console_and_the_log_stay_quiet(desktop, program, tmp_path):
    desktop.environment["PULSE_SERVER"] = f"unix:{tmp_path}/absent"
    game = start_game(desktop, program, tmp_path, "[sound]\nmusic=true\n")
    desktop.key("f", "f")
    assert lose_and_quit(desktop, game) == b""
    assert [log.read_text() for log in tmp_path.glob("*.log")] == []


def wait_for_a_click(desktop, sink):
    wait_for(lambda: max(sink.loudness(0.4, lambda: desktop.key("f", "f"))) > 300, "a click")


def children(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [Path("/proc", pid) for path in lists for pid in path.read_text().split()]


def has_ended(folder):
    try:
        return "State:\tZ" in (folder / "status").read_text()
    except OSError:
        return True


@pytest.mark.parametrize("music", ["false", *in_full_run("true")])
def test_play_outlives_the_server_and_sound_returns_with_it(desktop, program, tmp_path, music):
    sink = NullSink(desktop, tmp_path)
    game = start_game(desktop, program, tmp_path, f"[sound]\nmusic={music}\n")
    wait_for_a_click(desktop, sink)
    sink.kill()
    desktop.key("f", "f", "ctrl+Home", "Right", "space")
    wait_for(lambda: "You lost" in desktop.title(), "the loss")
    desktop.key("ctrl+r")
    sink.start()
    if music == "true":
        sink.wait_for_music()
    else:
        wait_for_a_click(desktop, sink)
    assert lose_and_quit(desktop, game) == b""
    assert game.returncode == 0


@pytest.mark.full_run_only
def test_sound_comes_with_a_server_that_starts_after_the_game(desktop, program, tmp_path):
    sink = NullSink(desktop, tmp_path)
    sink.kill()
    game = start_game(desktop, program, tmp_path)
    wait_for(lambda: children(game), "the audio process")
    sink.start()
    wait_for_a_click(desktop, sink)


@pytest.mark.full_run_only
@pytest.mark.parametrize("music", ["false", "true"])
def test_a_stuck_server_holds_up_neither_play_nor_quit(desktop, program, tmp_path, music):
    sink = NullSink(desktop, tmp_path)
    game = start_game(desktop, program, tmp_path, f"[sound]\nmusic={music}\n")
    wait_for_a_click(desktop, sink)
    started = children(game)
    sink.server.send_signal(signal.SIGSTOP)
    try:
        desktop.key("f", "f", "m", "m")
        assert lose_and_quit(desktop, game) == b""
        assert game.returncode == 0
        assert all(map(has_ended, started))
    finally:
        sink.kill()


@pytest.mark.full_run_only
def test_a_killed_game_leaves_no_music_behind(desktop, program, tmp_path):
    sink = NullSink(desktop, tmp_path)
    game = start_game(desktop, program, tmp_path, "[sound]\nmusic=true\n")
    sink.wait_for_music()
    started = children(game)
    game.kill()
    wait_for(lambda: all(map(has_ended, started)), "the game's processes to end")
    sink.wait_for_silence()
