import sys

import pytest

from qtmines.engine.moves import Chord, Flag, Hint, Open
from qtmines.ui.features.sound.sounds import Sounds, sound_of
from tests.boards import game_from
from tests.waiting import wait_in_event_loop


def test_each_move_has_its_sound_and_a_wasted_click_has_none():
    game = game_from("..*..*..*")
    moves = [Open(0, 0), Open(0, 0), Open(3, 0), Flag(2, 0), Chord(3, 0), Flag(2, 0), Hint(2, 0)]
    heard = [sound_of(game.play(move), game) for move in [*moves, Open(5, 0)]]
    assert heard == ["flood", None, "open", "flag", "chord", "unflag", "hint", "explosion"]


@pytest.mark.parametrize(
    ("python_start", "reason"),
    [
        ("import sys; sys.modules['PySide6.QtMultimedia'] = None", "library cannot be loaded"),
        pytest.param(
            "",
            "no audio device was found",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="the device cannot be hidden"),
        ),
    ],
)
def test_without_sound_play_goes_on_and_preferences_say_why(
    player, tmp_path, monkeypatch, python_start, reason
):
    (tmp_path / "sitecustomize.py").write_text(python_start)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    [sounds] = player.window.findChildren(Sounds)
    sounds.wake()
    player.start("*..*")
    player.click(1, 0)
    player.keys("Ctrl+,")
    player.dialog().pages.setCurrentIndex(1)
    wait_in_event_loop(lambda: reason in player.reads(), f"Preferences to say: {reason}")
    assert player.game.opened == 1
