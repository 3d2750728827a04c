"""Every route from a ranked game to the solver or to its layout makes that game practice."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from qtmines.engine.game import State
from qtmines.engine.grid import Size
from qtmines.engine.moves import Consult
from qtmines.engine.visible import Position
from qtmines.storage.folder import unfinished_games
from qtmines.storage.history.store import History
from qtmines.storage.saved_games import load_game
from qtmines.ui.features.files import Files
from qtmines.ui.settings import options
from tests.games import cleared

COVERED = "\n".join(["H" * 9] * 9)


@pytest.fixture
def player(launch):
    """A player in the middle of a ranked Beginner game."""
    player = launch()
    player.keys("1")
    player.click(4, 4)
    player.wait(1000)
    assert player.game.state is State.PLAYING
    return player


def copied(player):
    player.run("copy")
    return QApplication.clipboard().text()


def open_copy(player, folder):
    (folder / "position.txt").write_text(copied(player))
    player.part(Files).transfer.open_file(folder / "position.txt")


def correct_the_total(player, folder):
    player.paste(f"9x9x11\n{COVERED}")
    player.activity.page.total.setValue(10)


def supply_the_total(player, folder):
    player.paste("\n".join(player.sees()))
    player.activity.page.total.setValue(10)


def save(suffix):
    return lambda player, folder: player.part(Files).transfer.save_replay(folder / f"game{suffix}")


def commands(*names):
    return lambda player, _: player.run(*names)


def save_a_retry(player, folder):
    player.run("retry")
    save(".mbf")(player, folder)


ROUTES = {
    "hint": commands("hint"),
    "explain": commands("explain"),
    "probabilities": commands("odds"),
    "analyse": commands("analyse"),
    "copy and paste": commands("copy", "paste"),
    "copy and open": open_copy,
    "paste while it is set aside": commands("copy", "expert", "paste"),
    "paste at the start screen": commands("copy", "start_screen", "paste"),
    "paste in a lesson": commands("copy", "learn", "paste"),
    "analyse from the start screen": commands("start_screen", "analyse"),
    "analyse the next game": commands("new_game", "analyse"),
    "correct the total": correct_the_total,
    "supply the total": supply_the_total,
    "copy the code": commands("copy_code"),
    "copy the code of a retry": commands("retry", "copy_code"),
    "save a replay": save(".qtmines"),
    "save for another program": save(".evf"),
    "save the board": save(".mbf"),
    "save a retry": save_a_retry,
}
HARMLESS = {
    "copy": commands("copy"),
    "retry and undo": commands("retry", "take_back"),
    "a lesson": commands("learn"),
    "a drill": commands("drill"),
    "analyse another size": commands("expert", "analyse", "explain"),
    "analyse another mine count": lambda player, _: player.paste(f"9x9x11\n{COVERED}"),
}


def is_practice_when_won(player, folder):
    player.context.activities.show_start()
    player.context.own_game.resume()
    player.context.screens.game.close_menu()
    player.win()
    [entry] = History(folder).entries()
    assert entry.report.measures.result == "won"
    assert entry.report.helped == entry.report.practice
    return entry.report.practice


@pytest.mark.parametrize("route", [*ROUTES, *HARMLESS])
def test_a_game_is_practice_after_help_by_any_route_and_after_nothing_else(player, tmp_path, route):
    (ROUTES | HARMLESS)[route](player, tmp_path)
    player.settle()
    assert is_practice_when_won(player, tmp_path) == (route in ROUTES)


def test_help_is_saved_at_once_and_the_player_is_told(player, launch, tmp_path):
    player.run("copy", "paste")
    assert "sets no best time" in player.reads()
    assert is_practice_when_won(launch(), tmp_path)


@pytest.mark.parametrize(("mines", "is_help"), [(10, True), (11, False)])
def test_analysis_in_a_later_run_is_help_for_the_saved_game(
    player, launch, tmp_path, mines, is_help
):
    player = launch()
    player.paste(f"9x9x{mines}\n{COVERED}")
    assert ("sets no best time" in player.reads()) == is_help
    assert is_practice_when_won(player, tmp_path) == is_help


def test_help_for_a_saved_game_goes_by_its_real_mines_and_outlasts_a_quit(launch, tmp_path):
    player = launch()
    player.window.settings[options.MODS] = frozenset({"hard"})
    player.keys("1")
    player.click(4, 4)
    player.wait(1000)
    player = launch()
    player.context.analyse(Position.covered(Size(9, 9), 13), None)
    assert "sets no best time" in player.reads()
    assert is_practice_when_won(launch(), tmp_path)


def test_analysis_is_help_for_a_saved_game_that_continue_has_passed_over(player, launch, tmp_path):
    player = launch()
    [beginner] = unfinished_games(tmp_path)
    out_of_sight = beginner.rename(tmp_path / "out of sight")
    player = launch()
    player.keys("3")
    player.click(4, 4)
    player.wait(1000)
    player = launch()
    out_of_sight.rename(beginner)  # Two windows would have left these two games.
    player.press("Continue")
    assert player.game.rules.mines == 99
    player.paste(f"9x9x10\n{COVERED}")
    assert logged_help(beginner) == {"Odds"}


def logged_help(path):
    journal, record = load_game(path, pytest.fail)
    journal.close()
    return {type(move).__name__ for _, move in record.moves if isinstance(move, Consult)}


def test_a_challenge_from_a_replay_is_help_for_a_game_on_its_layout(player):
    own = player.session
    player.context.show(cleared(replace(own.record, moves=[], elapsed_ms=0).snapshot()))
    player.settle()
    player.run("copy_challenge")
    assert own.game.was_helped
