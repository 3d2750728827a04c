"""Installs, starts, upgrades and removes the installer in dist/. It runs on Windows' Python.

It uses the account's real Start menu and registry, so it is for a machine that is thrown away.
"""

import ctypes
import os
import struct
import subprocess
import winreg
from contextlib import contextmanager
from pathlib import Path

import pytest

from installers.commands import run
from installers.project import FILE_TYPES, VERSION
from installers.windows import INSTALLER
from tests.waiting import PATIENCE_S, wait_for

LOCAL = Path(os.environ["LOCALAPPDATA"])
FOLDER = LOCAL / "Programs/qtmines"
GAME, CLI = FOLDER / "qtmines.exe", FOLDER / "qtmines-cli.exe"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/qtmines.lnk")
CLASSES = r"Software\Classes"
ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\qtmines"
WINDOWED, CONSOLE, WM_CLOSE = 2, 3, 0x10
USER32 = ctypes.windll.user32


def registry(key, name=""):
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def subsystem(program):
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    return struct.unpack_from("<H", data, header + 92)[0]


def uninstall():
    # The uninstaller hands over to a copy of itself, and returns at once.
    run(FOLDER / "uninstall.exe", "/S")
    wait_for(lambda: not FOLDER.exists(), "the uninstaller")


def game_window():
    """Qt starts with a short-lived window of the same title, so a handle is not worth keeping."""
    window = None
    while window := USER32.FindWindowExW(None, window, None, "qtmines"):
        if USER32.IsWindowVisible(window):
            break
    return window


@contextmanager
def running_game():
    on_screen = {name: value for name, value in os.environ.items() if name != "QT_QPA_PLATFORM"}
    game = subprocess.Popen([GAME], env=on_screen, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    try:
        wait_for(game_window, "a window")
        yield
        USER32.PostMessageW(wait_for(game_window, "the game's window"), WM_CLOSE, 0, 0)
        printed, _ = game.communicate(timeout=PATIENCE_S)
        assert game.returncode == 0, printed
    finally:
        game.kill()
    assert not (LOCAL / "qtmines/qtmines.log").exists()


@pytest.fixture(scope="module", autouse=True)
def installed():
    assert not FOLDER.exists(), "qtmines is already installed for this account"
    winreg.SetValue(winreg.HKEY_CURRENT_USER, rf"{CLASSES}\.avf", winreg.REG_SZ, "Arbiter")
    run(INSTALLER, "/S")


def test_windows_knows_the_game():
    assert INSTALLER.stat().st_size <= 35e6
    assert SHORTCUT.exists()
    assert registry(ENTRY, "DisplayVersion") == VERSION
    assert subsystem(GAME) == WINDOWED
    assert subsystem(CLI) == CONSOLE
    for program in (INSTALLER, GAME, CLI):
        assert ctypes.windll.version.GetFileVersionInfoSizeW(str(program), None) > 0
        assert b'level="asInvoker"' in program.read_bytes()


def test_it_offers_to_open_every_type_and_takes_only_its_own():
    for kind in FILE_TYPES:
        opener = f"qtmines.{kind.suffix}"
        assert registry(rf"{CLASSES}\.{kind.suffix}\OpenWithProgids", opener) == ""
        assert registry(rf"{CLASSES}\{opener}\shell\open\command") == f'"{GAME}" "%1"'
    assert registry(rf"{CLASSES}\.qtmines") == "qtmines.qtmines"
    assert registry(rf"{CLASSES}\.avf") == "Arbiter"


def test_an_upgrade_spares_a_running_game_and_then_replaces_it():
    stale = FOLDER / "_internal/stale.dll"
    stale.touch()
    with running_game():
        assert subprocess.run([INSTALLER, "/S"], timeout=PATIENCE_S).returncode == 2
        assert stale.exists()
    run(INSTALLER, "/S")
    assert not stale.exists()
    assert "analyze" in run(CLI, "--help")


def test_uninstalling_leaves_only_the_players_games():
    kept = LOCAL / "qtmines/kept.qtmines"
    kept.parent.mkdir(exist_ok=True)
    kept.touch()
    uninstall()
    assert kept.exists()
    assert not SHORTCUT.exists()
    assert registry(ENTRY, "DisplayVersion") is None
    assert registry(rf"{CLASSES}\.qtmines") is None
    assert registry(rf"{CLASSES}\.avf\OpenWithProgids", "qtmines.avf") is None
    assert registry(rf"{CLASSES}\.avf") == "Arbiter"
