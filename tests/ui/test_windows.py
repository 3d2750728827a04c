"""The choices that are made for Windows, run on any system."""

import csv
import ctypes
import errno
import io
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from qtmines import cli, system
from qtmines.storage.history.store import History
from qtmines.ui.startup import qt_arguments
from tests.games import add_game
from tests.shares import share


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    monkeypatch.setattr(system, "name", "win32")


@pytest.mark.parametrize(("digitizer", "has_touch"), [(0, False), (0x84, False), (0xC1, True)])
def test_a_touch_is_not_left_to_windows_unless_a_platform_was_chosen(
    monkeypatch, digitizer, has_touch
):
    user32 = SimpleNamespace(GetSystemMetrics={94: digitizer}.get)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    assert "-platform" not in qt_arguments()
    monkeypatch.delenv("QT_QPA_PLATFORM")
    assert (qt_arguments()[-2:] == ["-platform", "windows:nomousefromtouch"]) == has_touch


@pytest.mark.parametrize(("name", "theme"), [("win32", "contrast"), ("linux", "light")])
def test_a_contrast_theme_chooses_ours(launch, monkeypatch, qapp, name, theme):
    assert qapp.styleHints().colorScheme() is Qt.ColorScheme.Unknown
    monkeypatch.setattr(system, "name", name)
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "windows")
    monkeypatch.setattr(QGuiApplication, "desktopSettingsAware", lambda: True)
    assert launch().context.looks.theme.name == theme


@pytest.mark.parametrize(("name", "code"), [("win32", 0), ("linux", 2)])
def test_a_closed_pipe_ends_the_command_line_quietly(monkeypatch, tmp_path, name, code):
    class ClosedPipe(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with ClosedPipe((tmp_path / "pipe").open("wb")) as pipe, monkeypatch.context() as patch:
        patch.setattr(system, "name", name)
        patch.setattr(sys, "argv", ["qtmines-cli", "--version"])
        patch.setattr(sys, "stdout", pipe)
        patch.setattr(sys, "stderr", errors := io.StringIO())
        assert cli.main() == code
        assert bool(errors.getvalue()) == bool(code)


@pytest.mark.parametrize("separator", share([",", ";", "|"], 1))
def test_the_csv_follows_the_list_separator(player, monkeypatch, tmp_path, separator):
    values = {(r"Control Panel\International", "sList"): (separator, 1)}
    registry = SimpleNamespace(
        HKEY_CURRENT_USER=None,
        OpenKey=lambda _, key: nullcontext(key),
        QueryValueEx=lambda key, name: values[key, name],
    )
    add_game(History(tmp_path), "won", 1500)
    player.keys("F4")
    monkeypatch.setitem(sys.modules, "winreg", registry)
    player.dialog().export(tmp_path / "games.csv")
    player.settle()
    lines = (tmp_path / "games.csv").read_text(encoding="utf-8-sig").splitlines()
    [game] = csv.DictReader(lines, delimiter=separator)
    assert game["result"] == "won"
    assert game["time_ms"] == "1500"
