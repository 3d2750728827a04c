from PySide6.QtTest import QTest

from qtmines.ui.features.new_game.custom_size import NAMED_SIZES


def type_in(box, text):
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, f"{text}\t")


def test_the_dialog_cannot_make_an_impossible_board(player):
    player.press("Custom…")
    dialog = player.dialog()
    for box, text in ((dialog.columns, 1), (dialog.rows, 1), (dialog.mines, 9)):
        type_in(box, text)
    assert dialog.density.text() == "50.0%, the most that fit"
    player.press("Play")
    assert player.sees() == [".", "."]
    assert player.game.rules.mines == 1


def test_the_density_follows_the_typing_and_too_many_mines_become_the_most(player):
    player.press("Custom…")
    dialog = player.dialog()
    type_in(dialog.columns, 10)
    type_in(dialog.rows, 10)
    dialog.mines.selectAll()
    QTest.keyClicks(dialog.mines, "15")
    assert dialog.density.text() == "15.0%"
    QTest.keyClicks(dialog.mines, "0\r")
    assert player.game.rules.mines == 99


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
