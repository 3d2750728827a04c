from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from qtmines.engine.grid import Size
from qtmines.engine.rules import PRESETS, Difficulty
from qtmines.ui.base.theme import THEMES
from qtmines.ui.commands.keymap import KEY_PRESET, OWN_KEYS
from qtmines.ui.features.dimming import DIM_NUMBERS
from qtmines.ui.features.looks import ANIMATION, LooksRows
from qtmines.ui.features.mouse import CHORD_FLAGS
from qtmines.ui.features.new_game.custom_size import NAMED_SIZES
from qtmines.ui.features.zoom import CELL_SIZE
from qtmines.ui.settings import options
from qtmines.ui.startup import open_settings
from tests.shares import share
from tests.waiting import wait_in_event_loop

SAMPLE = Path(__file__).parents[2] / "samples" / "settings-v1.ini"


def pick(player, text):
    boxes = player.dialog().findChildren(QComboBox)
    box = next(box for box in boxes if box.findText(text) >= 0)
    box.setCurrentText(text)
    QApplication.processEvents()


def backdrop_colour(player):
    return player.window.centralWidget().grab().toImage().pixelColor(2, 200)


def test_preferences_apply_at_once_and_restore(launch):
    player = launch(wallpaper=True)
    player.press("Beginner")
    before = player.tile(0, 0), backdrop_colour(player)
    player.keys("Ctrl+,")
    for text in ("May be a mine", "Classic", "Harbour", "Deutsch"):
        pick(player, text)
    assert player.game.rules.first_click == "unprotected"
    assert player.tile(0, 0) != before[0]
    assert backdrop_colour(player) != before[1]
    assert "Anfänger" in player.reads()
    assert player.dialog().windowTitle() == "Einstellungen"
    pick(player, "English")
    player.press("Restore Defaults")
    assert all(
        player.window.settings[option] == option.default
        for option in player.context.preferences.options
    )
    assert player.tile(0, 0) == before[0]


def test_every_symbol_looks_different_in_every_theme(player):
    for theme in THEMES:
        player.window.settings[options.THEME] = theme
        player.start("*.")
        player.tile(0, 0)
        images = [player.view.delegate.tiles[symbol].toImage() for symbol in b".F?012345678-*X!"]
        assert all(images.count(image) == 1 for image in images), theme


@pytest.mark.parametrize(
    "spoil", share([Path.unlink, lambda path: path.write_text("no picture")], 1)
)
def test_a_picture_is_shown_until_it_cannot_be_read(launch, tmp_path, spoil):
    picture = QImage(30, 20, QImage.Format.Format_RGB32)
    picture.fill(QColor("magenta"))
    picture.save(str(tmp_path / "mine.png"))
    player = launch(wallpaper=True)
    default = backdrop_colour(player)
    player.keys("Ctrl+,")
    player.part(LooksRows).use_picture(tmp_path / "mine.png")
    wait_in_event_loop(lambda: backdrop_colour(player) == QColor("magenta"), "the picture")
    spoil(tmp_path / "mine.png")
    backdrop = player.window.screens
    after_a_resize = backdrop.findChild(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly)
    after_a_resize.timeout.emit()
    player.settle()
    assert backdrop_colour(player) == QColor("magenta")
    player = launch(wallpaper=True)
    wait_in_event_loop(lambda: backdrop_colour(player) == default, "the usual wallpaper")


def test_the_list_of_languages_shows_them_all(player):
    player.keys("Ctrl+,")
    [box] = [box for box in player.dialog().findChildren(QComboBox) if box.findData("zh_TW") >= 0]
    assert box.maxVisibleItems() >= box.count() > 10


def test_an_animation_never_holds_up_play_and_can_be_turned_off(player):
    timeline = player.view.animations.timeline
    for enabled in (True, False):
        player.window.settings[ANIMATION] = enabled
        player.start("....*. ...... ......")
        player.click(0, 0)
        assert (timeline.state() == timeline.State.Running) == enabled
        player.flag(4, 0)
        assert player.sees()[0] == "0001F."
        assert timeline.state() == timeline.State.Stopped


@pytest.mark.parametrize("last_click", [(2, 2), (0, 0)], ids=["flood", "explosion"])
def test_each_frame_of_an_animation_is_painted_whole_and_leaves_no_trace(player, last_click):
    def shown_and_wanted():
        QApplication.processEvents()
        port, window = player.view.viewport(), player.window
        shown = window.screen().grabWindow(window.winId())
        shown = shown.copy(QRect(port.mapTo(window, QPoint()), port.size()))
        return [
            each.toImage().convertToFormat(QImage.Format.Format_RGB32)
            for each in (shown, port.grab())
        ]

    player.start(" ".join(["*.......*.*.", *["........*..."] * 9]))
    player.settle()
    player.click(9, 0)
    player.click(*last_click)
    timeline = player.view.animations.timeline
    timeline.pause()
    player.settle()
    frames = []
    for step in range(1, 6):
        timeline.setCurrentTime(timeline.duration() * step // 5)
        player.view.update_cells([119])  # A second patch to paint, far from the first.
        shown, wanted = shown_and_wanted()
        assert shown == wanted
        frames.append(shown)
    assert frames[0] != frames[2]


def test_one_key_mutes_both_and_a_switch_brings_sound_back(player):
    player.press("Beginner")
    player.press("Music")
    player.keys("M")
    switches = [player.buttons()[name] for name in ("Sound effects", "Music")]
    assert [switch.isChecked() for switch in switches] == [False, False]
    player.press("Sound effects")
    assert [switch.isChecked() for switch in switches] == [True, True]


def test_the_first_settings_format_opens_however_it_was_saved(player, tmp_path_factory):
    for encoding in ["utf-8", "utf-8-sig", "utf-16", "cp1252"]:
        tmp_path = tmp_path_factory.mktemp("saved")
        text = SAMPLE.read_text(encoding="utf-8")
        (tmp_path / "settings.ini").write_text(text, encoding=encoding, newline="\r\n")
        settings = open_settings(tmp_path)
        assert settings[options.DIFFICULTY] == PRESETS["expert"], encoding
        assert settings[NAMED_SIZES] == (
            Difficulty(Size(12, 9), 20, "Größe, lang"),
            Difficulty(Size(5, 5), 3, "Tiny"),
        ), encoding
        assert options.mods(settings) == options.Mods(frozenset({"hidden", "hard"}), 7, 90), (
            encoding
        )
        assert settings[options.NO_GUESS] is True, encoding
        assert settings[options.LOGIC] == "hard", encoding
        assert settings[KEY_PRESET] == "vi", encoding
        assert settings[OWN_KEYS] == {"flag": ("X", "Ctrl+F"), "mute": ()}, encoding
        unset = [
            each for each in player.context.preferences.options if settings[each] == each.default
        ]
        added_later = {CHORD_FLAGS, DIM_NUMBERS, options.HIDE_CLOCK, options.KEEPS_COACH_OUT}
        assert set(unset) == added_later, encoding


def test_a_damaged_value_falls_back_alone(launch, tmp_path):
    (tmp_path / "settings.ini").write_text(
        "[looks\n%%%\n[looks]\ntheme=gone\nanimation = OFF\n[mods]\non=easy,hard\nhide_after=9\n"
        "[window]\ncell_size=9999\ngeometry=00ff\n[game]\ndifficulty=3x3/9\ncustom=@Variant(x)\n"
    )
    settings = launch().window.settings
    for option in (options.THEME, options.MODS, CELL_SIZE, options.DIFFICULTY):
        assert settings[option] == option.default
    assert settings[ANIMATION] is False
    assert settings[options.HIDE_AFTER] == 9


def test_enter_closes_the_preferences_and_changes_none(player):
    player.window.settings[options.THEME] = "dark"
    player.keys("Ctrl+,")
    QTest.keyClick(player.dialog(), Qt.Key.Key_Return)
    assert player.dialog() is None
    assert player.window.settings[options.THEME] == "dark"


def test_a_translation_says_that_an_ai_made_it(player):
    player.run("preferences")
    dialog = player.dialog()
    dialog.pages.setCurrentIndex(2)
    assert "AI" not in player.reads(dialog)
    player.window.settings[options.LANGUAGE] = "de"
    player.settle()
    assert "Von einer KI übersetzt" in player.reads(dialog)
    player.window.settings[options.LANGUAGE] = "system"
    player.settle()
    assert "AI" not in player.reads(dialog)
