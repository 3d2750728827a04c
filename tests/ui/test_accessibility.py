import re
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QFont
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QMenu,
    QScrollArea,
    QTabBar,
    QWidget,
)

from qtmines.ui.base.language import LANGUAGES
from qtmines.ui.base.theme import THEMES, Theme
from qtmines.ui.board.tiles import CURSOR, MIN_CELL
from qtmines.ui.features.looks import ANIMATION
from qtmines.ui.settings import options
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


@pytest.mark.parametrize("name", THEMES)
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


@pytest.mark.parametrize("name", MODERN)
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


def shown(window, kind=QWidget):
    found = window.findChildren(kind)
    return [w for w in found if w.isVisible() and w.isEnabled() and w.window() is window]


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


def mnemonics(texts):
    return [found[1].lower() for text in texts if (found := re.search(r"&(\w)", text))]


def faults_of(window):
    """What is cut off on a screen, and each mnemonic that is used twice."""
    QApplication.processEvents()  # A scroll area follows a longer text one turn after its label.
    texts = [widget.text() for widget in shown(window, QAbstractButton)]
    texts += [label.text() for label in shown(window, QLabel) if label.buddy()]
    texts += [bar.tabText(tab) for bar in shown(window, QTabBar) for tab in range(bar.count())]
    menus = window.findChildren(QMenu) if hasattr(window, "menuBar") else []
    texts += [menu.title() for menu in menus]
    for group in (texts, *([action.text() for action in menu.actions()] for menu in menus)):
        twice = {letter for letter, count in Counter(mnemonics(group)).items() if count > 1}
        yield from (f"same mnemonic: {text}" for text in group if twice & set(mnemonics([text])))
    for widget in shown(window, QAbstractButton) + shown(window, QLabel):
        wraps = isinstance(widget, QLabel) and widget.wordWrap()
        if not wraps and widget.text() and widget.width() < widget.sizeHint().width():
            yield f"cut off: {widget.text()}"
        if wraps and widget.text() and widget.height() < widget.heightForWidth(widget.width()):
            yield f"squeezed: {widget.text()}"
    for area in shown(window, QScrollArea):
        if not area.horizontalScrollBar().isVisible() and area.horizontalScrollBar().maximum():
            yield f"too wide: {[label.text() for label in area.findChildren(QLabel)[:1]]}"
    if menus and window.menuBar().sizeHint().width() > window.width():
        yield "cut off: the menu bar"


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_cut_off_and_no_mnemonic_is_used_twice(launch, tmp_path, language):
    player = launch(language)
    assert [(s, f) for s, window in tour(player, tmp_path) for f in faults_of(window)] == []


def test_layouts_hold_at_twice_the_font_size(launch, tmp_path, qapp):
    usual = qapp.font()
    large = QFont(usual)
    large.setPointSizeF(2 * usual.pointSizeF())
    qapp.setFont(large)
    try:
        for screen, window in tour(launch(), tmp_path):
            assert list(faults_of(window)) == [], screen
            assert window.height() <= window.screen().availableSize().height(), screen
    finally:
        qapp.setFont(usual)
