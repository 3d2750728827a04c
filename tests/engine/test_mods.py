import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtmines.engine.game import State
from qtmines.engine.grid import Size
from qtmines.engine.hint import choose_hint
from qtmines.engine.mods import Mods
from qtmines.engine.moves import Chord, Flag, Hint, Open
from qtmines.engine.rules import PRESETS, Rules
from tests.boards import game_from, picture, play
from tests.random_play import EVERY_MOD_SET, random_sessions
from tests.shares import share


def modded(width, height, mines, *names, **seconds):
    return Mods(frozenset(names), **seconds).apply(Rules(Size(width, height), mines))


@pytest.mark.parametrize(
    ("mines", "easy", "hard"),
    [(10, 7, 13), (40, 30, 50), (99, 74, 124), (1, 1, 2), (199, 149, 199)],
)
def test_easy_and_hard_change_the_mines_by_a_quarter(mines, easy, hard):
    assert modded(20, 10, mines, "easy").mines == easy
    assert modded(20, 10, mines, "hard").mines == hard


def test_the_time_limit_follows_the_difficulty():
    limits = [
        modded(p.size.width, p.size.height, p.mines, "timed", "hard") for p in PRESETS.values()
    ]
    assert [rules.time_limit_ms for rules in limits] == [60_000, 240_000, 600_000]
    assert modded(10, 10, 15, "timed").time_limit_ms == 90_000
    assert modded(9, 9, 10, "timed", time_limit_s=7).time_limit_ms == 7000


def test_each_number_disappears_in_its_own_time_and_chords_still_work():
    game = game_from("..*..*", hide_after_ms=5000)
    game.play(Open(0, 0))
    game.play(Open(3, 0), 2000)
    game.advance(4999)
    assert picture(game) == ["01.1.."]
    game.advance(5000)
    assert picture(game) == ["0-.1.."]
    game.play(Flag(2, 0), 7000)
    assert picture(game) == ["0-F-.."]
    game.play(Chord(3, 0), 7000)
    assert picture(game) == ["01F11F"]


def test_a_move_at_the_time_limit_does_not_count():
    game = game_from("*..*", time_limit_ms=3000)
    game.play(Open(1, 0))
    assert game.play(Open(2, 0), 3000).ended
    assert game.state == State.LOST
    assert picture(game) == ["*1.*"]


def test_under_no_fail_a_hit_mine_counts_as_a_flag():
    game = game_from("*.. ...", mines_are_fatal=False, needs_flags=True)
    play(game, Open(0, 0), Open(1, 1))
    assert game.state == State.PLAYING
    assert game.mines_left == 0
    game.play(Chord(1, 1))
    assert game.state == State.WON
    assert game.hits == 1
    assert picture(game) == ["X10", "110"]


def test_flag_all_waits_for_the_last_flag():
    game = game_from("*.*", needs_flags=True)
    assert not play(game, Open(1, 0), Flag(0, 0)).ended
    assert game.play(Flag(2, 0)).ended


def test_a_hint_flags_an_unfound_mine_beside_the_open_area_for_good():
    game = game_from("*.*..*")
    assert choose_hint(game, 5, 0) is None
    play(game, Open(1, 0), Flag(2, 0))
    assert choose_hint(game, 5, 0) == Hint(0, 0)
    play(game, Hint(0, 0), Flag(0, 0), Hint(3, 0))
    assert picture(game) == ["F2F..."]
    game.play(choose_hint(game, 0, 0))
    assert picture(game) == ["F2F..F"]
    assert choose_hint(game, 0, 0) is None


@pytest.mark.parametrize(
    "names", share(EVERY_MOD_SET, 8), ids=lambda names: "+".join(sorted(names))
)
@settings(max_examples=12)
@given(st.data())
def test_random_games_keep_the_rules_under_every_set_of_mods(names, data):
    opened_at = {}
    for session in data.draw(random_sessions(names)):
        game, now = session.game, session.clock.elapsed_ms
        if game.state is State.READY:
            assert now == 0
            continue
        rules, cells, numbers = (
            game.rules,
            game.visible.cells.decode(),
            game.layout.numbers.decode(),
        )
        for cell, symbol in enumerate(cells):
            if symbol in "012345678-":
                age = now - opened_at.setdefault(cell, now)
                is_gone = "hidden" in names and age >= 2000 and numbers[cell] != "0"
                assert symbol == ("-" if is_gone and not game.is_over else numbers[cell]) != "*"
        is_clear = len(opened_at) == rules.size.cells - rules.mines
        planted = cells.count("F") + cells.count("X")
        is_late = "timed" in names and now >= 20_000
        is_lost = is_late or ("X" in cells and "no-fail" not in names)
        is_won = is_clear and not is_lost and ("flag-all" not in names or planted == rules.mines)
        assert (game.state is State.LOST) == is_lost
        assert (game.state is State.WON) == is_won
        assert game.layout.mines == rules.mines
        assert now == 20_000 or not is_late
        assert all(cells[cell] == "F" and numbers[cell] == "*" for cell in game.visible.hinted)
        if not game.is_over:
            assert game.mines_left == rules.mines - planted
