"""The audio process, ordered from here and heard on a private server."""

import array
from contextlib import closing
from itertools import groupby
from math import sin, tau
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from qtmines.audio import RATE, State
from qtmines.audio.clips import resampled
from qtmines.audio.mixer import Mixer
from qtmines.ui.features.sound.speakers import Speakers
from tests.shares import in_full_run
from tests.system.speakers import NullSink
from tests.waiting import PATIENCE_S, wait_for, wait_in_event_loop


@pytest.fixture
def sink(desktop, tmp_path, monkeypatch):
    sink = NullSink(desktop, tmp_path)
    for name in ("PULSE_SERVER", "HOME", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, desktop.environment[name])
    return sink


@pytest.fixture
def speakers(sink, qapp, qtbot):
    speakers = Speakers(qapp)
    speakers.start()
    wait_in_event_loop(lambda: speakers.state is State.READY, "the audio process to find a device")
    yield speakers
    speakers.close()
    speakers.deleteLater()


@pytest.fixture
def pretend(tmp_path, monkeypatch):
    """Make the audio process choose as on another system. It still plays through PulseAudio."""

    def set_system(name):
        script = f"import qtmines.system; qtmines.system.name = {name!r}"
        (tmp_path / "sitecustomize.py").write_text(script)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    return set_system


def click_until_silent(speakers):
    def has_no_device():
        if speakers.state is not State.NO_DEVICE:
            speakers.play("flag", 1)
        return speakers.state is State.NO_DEVICE

    wait_in_event_loop(has_no_device, "the audio process to miss its device")


def test_a_click_is_heard_once_while_the_ui_thread_is_stalled(sink, speakers):
    """No event is handled during the recording. A busy machine may break a sound, so try again."""

    def is_heard_whole():
        peaks = sink.loudness(1.5, lambda: speakers.play("warning", 1), step=0.005)
        runs = [len(list(run)) for is_loud, run in groupby(p > 20 for p in peaks) if is_loud]
        assert sum(runs) < 45  # The clip is 28 steps long.
        return len(runs) == 1 and runs[0] >= 26

    wait_for(is_heard_whole, "one unbroken sound")


def test_overlapping_sounds_add_up_and_never_wrap_around():
    mixer = Mixer()
    mixer.add(array.array("h", [100, 30_000, -30_000, 8, 6]), 1)
    assert list(mixer.take(1)) == [100]
    mixer.add(array.array("h", [20_000, -20_000, 4]), 0.5)
    assert list(mixer.take(9)) == [32_767, -32_768, 10, 6]
    assert not mixer.take(9)


@pytest.mark.parametrize("rate", [16_000, 48_000, 96_000])
def test_a_clip_keeps_its_pitch_and_length_at_any_rate(rate):
    def tone(rate):
        return [round(10_000 * sin(tau * 440 * number / rate)) for number in range(rate + 1)]

    found = resampled(array.array("h", tone(RATE)), rate)
    assert list(found) == pytest.approx(tone(rate)[:-1], abs=10)


@pytest.mark.full_run_only
@pytest.mark.parametrize("rate", [48_000, 96_000])
def test_on_macos_every_stream_has_the_rate_of_the_device(sink, qapp, pretend, rate):
    pretend("darwin")
    sink.add_device("mac", f"rate={rate}")
    sink.pactl("set-default-sink", "mac")
    sink.record("mac")
    with closing(Speakers(qapp)) as speakers:
        speakers.set_music(0.5)
        wait_in_event_loop(lambda: speakers.music_position, "the music to begin")
        sink.wait_for_music()
        speakers.set_music(0)
        sink.wait_for_silence()
        assert max(sink.loudness(0.3, lambda: speakers.play("win", 1))) > 300
        assert [stream.split()[-1] for stream in sink.streams()] == [f"{rate}Hz"] * 2
        sink.wait_for_silence()
        speakers.set_music(0.5)
        sink.wait_for_music()


@pytest.mark.full_run_only
def test_on_windows_the_stream_rests_but_is_never_closed(sink, qapp, pretend):
    pretend("win32")
    with closing(Speakers(qapp)) as speakers:
        speakers.start()
        wait_in_event_loop(lambda: speakers.state is State.READY, "a device")
        streams = set()
        for _ in range(2):
            assert max(sink.loudness(0.7, lambda: speakers.play("flag", 1))) > 300
            wait_for(lambda: "Corked: yes" in sink.pactl("list", "sink-inputs"), "a rest")
            streams.update(sink.streams())
        assert len(streams) == 1


@pytest.mark.parametrize("change", ["device", *in_full_run("server")])
def test_the_music_carries_on_from_its_place(sink, speakers, qtbot, change):
    speakers.music_position = 60_000
    speakers.set_music(0.5)
    wait_in_event_loop(lambda: speakers.music_position != 60_000, "the music to begin")
    before = speakers.music_position
    assert before > 60_000
    with qtbot.waitSignal(speakers.state_changed, timeout=1000 * PATIENCE_S):
        if change == "device":
            sink.add_device("headphones")
            sink.pactl("set-default-sink", "headphones")
            sink.record("headphones")
        else:
            sink.kill()
            sink.start()
    before = speakers.music_position
    wait_in_event_loop(lambda: speakers.music_position != before, "the music to go on")
    assert 60_000 < before < speakers.music_position < before + 5000
    sink.wait_for_music()


@pytest.mark.full_run_only
def test_effects_return_with_the_only_device(sink, speakers):
    sink.pactl("unload-module", "module-null-sink")
    click_until_silent(speakers)
    sink.add_device("back")
    sink.record("back")
    wait_in_event_loop(lambda: speakers.state is State.READY, "the audio process to find a device")
    assert max(sink.loudness(0.7, lambda: speakers.play("flag", 1))) > 300


def test_at_rest_no_stream_is_open_and_nothing_wakes(sink, speakers):
    assert max(sink.loudness(0.7, lambda: speakers.play("flag", 1))) > 300
    wait_for(lambda: not sink.streams(), "the stream to close")
    threads = Path(f"/proc/{speakers.process.pid}/task")

    def wakings():
        lines = [line for path in threads.glob("*/status") for line in path.read_text().split("\n")]
        return [line for line in lines if "ctxt_switches" in line]

    def is_still():
        before = wakings()
        sink.loudness(2)
        return before == wakings()

    wait_for(is_still, "two seconds with no thread awake")
    assert not any(timer.isActive() for timer in speakers.findChildren(QTimer))


def test_with_no_server_and_no_music_nothing_is_tried_again(sink, speakers):
    sink.kill()
    click_until_silent(speakers)
    assert not any(timer.isActive() for timer in speakers.findChildren(QTimer))
