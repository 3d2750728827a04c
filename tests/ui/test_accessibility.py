from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
)

from qtmines.ui.base.theme import THEMES, Theme
from qtmines.ui.board.tiles import CURSOR, MIN_CELL
from qtmines.ui.features.looks import ANIMATION
from qtmines.ui.settings import options
from tests.shares import share
from tests.ui.layout_faults import shown
from tests.ui.screens import tour

MODERN = ("light", "dark", "contrast")


def contrast(first, second):
    def luminance(colour):
        channels = (colour.redF(), colour.greenF(), colour.blueF())
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def colours(tile, unlike=None):
    """The solid colours of a tile, the most common first."""
    image, other = tile.toImage(), unlike and unlike.toImage()
    spots = [(x, y) for x in range(image.width()) for y in range(image.height())]
    counts = Counter(
        image.pixel(*s) for s in spots if not other or image.pixel(*s) != other.pixel(*s)
    )
    return [
        QColor(pixel) for pixel, count in counts.most_common() if count > 20 and pixel >> 24 == 255
    ]


@pytest.mark.parametrize("name", share(THEMES, 1))
def test_a_drop_down_list_shows_every_item_and_marks_the_current_one(player, name):
    player.window.settings[options.THEME] = name
    player.window.commands["preferences"].trigger()
    dialog = player.dialog()
    dialog.pages.setCurrentIndex(2)
    box = dialog.pages.currentWidget().findChild(QComboBox)
    box.showPopup()
    player.settle()
    view, theme = box.view(), Theme.load(name)
    last = view.visualRect(view.model().index(box.count() - 1, 0))
    assert last.bottom() < view.viewport().height()
    current = colours(view.viewport().grab(view.visualRect(view.currentIndex())))
    box.hidePopup()
    assert contrast(current[0], theme.color("on_accent")) >= 4.5


@pytest.mark.parametrize("name", THEMES)
def test_the_smallest_covered_cells_are_told_apart(qapp, name):
    tile = Theme.load(name).pixmap(("covered",), MIN_CELL, 1).toImage()
    middle, last = MIN_CELL // 2, MIN_CELL - 1
    for edge in ((last, middle), (middle, last)):
        assert contrast(tile.pixelColor(middle, middle), tile.pixelColor(*edge)) >= 1.8


@pytest.mark.parametrize("name", share(MODERN, 1))
def test_rendered_tiles_have_enough_contrast(player, name):
    player.window.settings[options.THEME] = name
    player.start("*.")
    player.tile(0, 0)
    tiles = player.view.delegate.tiles
    covered, opened = colours(tiles[ord(".")])[0], colours(tiles[ord("0")])[0]
    assert contrast(covered, opened) >= 3
    for digit in b"12345678":
        assert contrast(colours(tiles[digit], unlike=tiles[ord("0")])[0], opened) >= 4.5
    for ground in (covered, opened):
        assert max(contrast(ring, ground) for ring in colours(tiles[CURSOR])) >= 3
    flag = colours(tiles[ord("F")], unlike=tiles[ord(".")])
    assert max(contrast(colour, covered) for colour in flag) >= 3


@pytest.mark.parametrize("name", MODERN)
def test_text_has_enough_contrast(name):
    colour = Theme.load(name).color
    for text in ("text", "muted"):
        for ground in ("window", "panel", "button"):
            assert contrast(colour(text), colour(ground)) >= 4.5
    assert contrast(colour("on_accent"), colour("accent")) >= 4.5
    assert contrast(colour("warning"), colour("panel")) >= 4.5


def test_every_control_has_a_name_and_tab_reaches_it(player, tmp_path):
    for screen, window in tour(player, tmp_path):
        controls = {w for w in shown(window) if w.focusPolicy() & Qt.FocusPolicy.TabFocus}
        controls = {w for w in controls if w.focusProxy() is None and w.parent() not in controls}
        for control in controls:
            interface = QAccessible.queryAccessibleInterface(control)
            assert interface.text(QAccessible.Text.Name), (screen, control)
        window.activateWindow()
        reached = set()
        for _ in range(2 * len(controls)):
            player.keys("Tab")
            reached.add(QApplication.focusWidget())
        assert controls - reached == set(), screen


@pytest.mark.full_run_only
@pytest.mark.parametrize("theme", THEMES)
def test_the_focus_shows_on_every_control(player, tmp_path, theme):
    player.window.settings[options.THEME] = theme
    player.window.settings[ANIMATION] = False
    for screen, window in tour(player, tmp_path):
        window.activateWindow()
        seen = set()
        player.keys("Tab")
        while (control := QApplication.focusWidget()) not in seen:
            seen.add(control)
            focused = control.grab().toImage()
            player.keys("Tab")
            if QApplication.focusWidget() is not control:
                assert control.grab().toImage() != focused, (screen, control)


def test_focus_returns_to_the_board_after_a_dialog(player):
    player.press("Beginner")
    player.keys("Tab", "F1")
    player.close_dialog()
    assert player.view.hasFocus()
