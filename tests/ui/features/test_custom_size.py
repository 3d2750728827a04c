from PySide6.QtTest import QTest

from qtmines.ui.features.new_game.custom_size import NAMED_SIZES
from qtmines.ui.settings import options


def type_in(box, text):
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, f"{text}\t")


def test_the_dialog_cannot_make_an_impossible_board(newcomer):
    newcomer.press("Custom…")
    dialog = newcomer.dialog()
    for box, text in ((dialog.columns, 1), (dialog.rows, 1), (dialog.mines, 9)):
        type_in(box, text)
    assert dialog.hardness.text() == "No more mines fit"
    newcomer.press("Play")
    assert newcomer.sees() == [".", "."]
    assert newcomer.game.rules.mines == 1


def test_the_difficulty_follows_the_typing_and_too_many_mines_become_the_most(newcomer):
    newcomer.press("Custom…")
    dialog = newcomer.dialog()
    type_in(dialog.columns, 10)
    type_in(dialog.rows, 10)
    dialog.mines.selectAll()
    QTest.keyClicks(dialog.mines, "15")
    assert dialog.hardness.text() == "Medium"
    QTest.keyClicks(dialog.mines, "0\r")
    assert newcomer.game.rules.mines == 99


def test_named_sizes_are_kept_as_text_and_can_be_deleted(launch):
    for width, name in ((12, "<b>x</b>, @y"), (13, "=1+1")):
        player = launch()
        player.press("Custom…")
        type_in(player.dialog().columns, width)
        type_in(player.dialog().name, name)
        player.press("Play")
        assert name in player.reads()
    player = launch()
    player.press("Custom…")
    dialog = player.dialog()
    QTest.keyClicks(dialog.saved, "<")
    assert dialog.columns.value() == 12
    assert dialog.name.text() == "<b>x</b>, @y"
    player.press("Delete")
    assert [size.name for size in launch().window.settings[NAMED_SIZES]] == ["=1+1"]


def test_the_mines_follow_the_size_until_the_player_sets_them(newcomer):
    newcomer.press("Custom…")
    dialog = newcomer.dialog()
    type_in(dialog.columns, 100)
    type_in(dialog.rows, 100)
    assert (dialog.mines.value(), dialog.hardness.text()) == (1607, "Medium")
    type_in(dialog.mines, 45)
    type_in(dialog.rows, 90)
    assert (dialog.mines.value(), dialog.hardness.text()) == (45, "Very easy")


def test_enter_in_a_half_typed_size_plays_the_mines_that_are_shown(newcomer):
    newcomer.press("Custom…")
    QTest.keyClicks(newcomer.dialog().columns, "40\r")
    assert newcomer.game.rules.mines == 90


def test_a_nearly_empty_board_is_kept_but_its_density_is_not_carried_over(newcomer):
    newcomer.window.settings[options.CUSTOM] = options.parse_difficulty("100x100/45")
    newcomer.press("Custom…")
    dialog = newcomer.dialog()
    assert dialog.mines.value() == 45
    type_in(dialog.columns, 16)
    type_in(dialog.rows, 16)
    assert dialog.mines.value() == 40


def test_details_adds_the_density(newcomer):
    newcomer.window.settings[options.DETAILS] = True
    newcomer.press("Custom…")
    assert newcomer.dialog().hardness.text() == "Medium · 16.1%"
