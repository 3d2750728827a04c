import subprocess

from tests.system.desktop import wait_for
from tests.system.speakers import NullSink


def start_game(desktop, installation, folder, settings=""):
    (folder / "settings.ini").write_text(settings)
    (folder / "board.txt").write_text(".*..\n")
    command = (installation.program, "--data-dir", folder, folder / "board.txt")
    game = desktop.start(*command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    desktop.wait_for_window(game)
    return game


def lose_and_quit(desktop, game):
    """Returns what the game wrote to the console."""
    desktop.key("ctrl+Home", "Right", "space")
    wait_for(lambda: "You lost" in desktop.title(), "the loss")
    desktop.key("ctrl+q")
    return game.communicate(timeout=30)[0]


def test_effects_are_heard_until_muted(desktop, from_wheel, tmp_path):
    sink = NullSink(desktop, tmp_path)
    game = start_game(desktop, from_wheel, tmp_path)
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


def test_the_music_is_heard_until_muted(desktop, from_wheel, tmp_path):
    sink = NullSink(desktop, tmp_path)
    game = start_game(desktop, from_wheel, tmp_path, "[sound]\nmusic=true\n")
    sink.wait_for_music()
    desktop.key("m")
    sink.wait_for_silence()
    assert lose_and_quit(desktop, game) == b""


def test_with_no_device_the_console_stays_quiet(desktop, from_wheel, tmp_path):
    desktop.environment["PULSE_SERVER"] = f"unix:{tmp_path}/absent"
    game = start_game(desktop, from_wheel, tmp_path, "[sound]\nmusic=true\n")
    desktop.key("f", "f")
    assert lose_and_quit(desktop, game) == b""


def test_the_end_of_a_clip_does_not_deadlock(desktop, from_wheel, tmp_path):
    """QTest.qWait keeps Python's lock, which makes certain what is otherwise a rare race."""
    NullSink(desktop, tmp_path)
    script = (
        "from PySide6.QtTest import QTest; from PySide6.QtWidgets import QApplication;"
        "from qtmines.ui.features.sound.speakers import Speakers;"
        "speakers = Speakers(QApplication()); assert speakers.has_device;"
        "speakers.play('explosion', 0.5); QTest.qWait(4000)"
    )
    assert desktop.start(from_wheel.python, "-c", script, stderr=subprocess.DEVNULL).wait(20) == 0


def test_a_click_is_heard_once_and_never_ends_by_itself(desktop, from_wheel, tmp_path):
    """Qt can free one that does on the wrong thread, and then warns without end."""
    sink = NullSink(desktop, tmp_path)
    script = (
        "from PySide6.QtMultimedia import QSoundEffect; from PySide6.QtWidgets import QApplication;"
        "from PySide6.QtCore import QTimer;"
        "from qtmines.ui.features.sound.speakers import Speakers;"
        "app = QApplication(); speakers = Speakers(app);"
        "clicks = speakers.findChildren(QSoundEffect);"
        "assert {click.loopCount() for click in clicks} == {QSoundEffect.Loop.Infinite.value};"
        "QTimer.singleShot(500, lambda: speakers.play('flag', 1)); app.exec()"
    )
    desktop.start(from_wheel.python, "-c", script, stderr=subprocess.DEVNULL)
    wait_for(lambda: max(sink.loudness(0.2)) > 300, "the click")
    wait_for(lambda: max(sink.loudness(1)) == 0, "a silence longer than its loop")
