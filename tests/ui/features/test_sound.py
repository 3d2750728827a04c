import sys

from qtmines.engine.moves import Chord, Flag, Hint, Open
from qtmines.ui.features.sound.sounds import sound_of
from tests.boards import game_from


def test_each_move_has_its_sound_and_a_wasted_click_has_none():
    game = game_from("..*..*..*")
    moves = [Open(0, 0), Open(0, 0), Open(3, 0), Flag(2, 0), Chord(3, 0), Flag(2, 0), Hint(2, 0)]
    heard = [sound_of(game.play(move), game) for move in [*moves, Open(5, 0)]]
    assert heard == ["flood", None, "open", "flag", "chord", "unflag", "hint", "explosion"]


def test_without_the_multimedia_library_play_goes_on_and_preferences_say_why(launch, monkeypatch):
    monkeypatch.delitem(sys.modules, "qtmines.ui.features.sound.speakers", raising=False)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    player = launch()
    player.start("*..*")
    player.click(1, 0)
    player.keys("Ctrl+,")
    player.dialog().pages.setCurrentIndex(1)
    assert "multimedia library cannot be loaded" in player.reads()
    assert player.game.opened == 1
