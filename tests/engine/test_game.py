from qtmines.engine.game import State
from qtmines.engine.moves import Chord, Flag, Open, Question
from tests.boards import game_from, picture, play


def test_a_zero_opens_its_neighbours_and_so_on():
    game = game_from("..*. .... ....  ...*")
    assert game.play(Open(0, 0)).opened == 11
    assert picture(game) == ["01..", "011.", "001.", "001."]


def test_a_flood_never_opens_a_flag():
    game = game_from("....*")
    play(game, Flag(1, 0), Open(0, 0))
    assert picture(game) == ["0F..."]
    play(game, Flag(1, 0), Chord(0, 0))
    assert picture(game) == ["0001F"]


def test_flags_do_not_begin_the_game_and_the_counter_may_go_below_zero():
    game = game_from("*...")
    play(game, Flag(0, 0), Flag(1, 0), Open(0, 0))
    assert game.state == State.READY
    assert game.mines_left == -1


def test_a_question_mark_counts_as_covered():
    game = game_from("*..*")
    play(game, Flag(1, 0), Question(1, 0))
    assert picture(game) == [".?.."]
    assert game.mines_left == 2
    play(game, Open(1, 0))
    assert picture(game) == [".1.."]


def test_a_chord_with_a_wrong_flag_loses():
    game = game_from("*.. ...")
    play(game, Open(1, 1), Flag(1, 0), Chord(1, 1))
    assert picture(game) == ["X!0", "110"]


def test_a_chord_with_another_count_opens_nothing():
    game = game_from("*.. ...")
    assert not play(game, Open(1, 1), Chord(1, 1)).changed
    assert not play(game, Flag(0, 0), Flag(1, 0), Chord(1, 1)).changed


def test_a_win_plants_the_last_flags():
    game = game_from("*.*")
    assert game.play(Open(1, 0)).ended
    assert game.state == State.WON
    assert picture(game) == ["F2F"]
    assert game.mines_left == 0


def test_a_loss_shows_every_mine_and_ends_play():
    game = game_from("***..")
    play(game, Flag(0, 0), Flag(4, 0), Open(1, 0), Open(3, 0))
    assert game.state == State.LOST
    assert picture(game) == ["FX*.!"]
