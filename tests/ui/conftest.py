import pytest
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication

from qtmines.ui.assembly import assemble
from qtmines.ui.base import voiceover
from qtmines.ui.base.language import install_language
from qtmines.ui.board import spoken
from qtmines.ui.features import speech
from qtmines.ui.features.speech import orca
from qtmines.ui.game.archive import Archive
from qtmines.ui.startup import open_settings
from qtmines.ui.window.main_window import MainWindow
from tests.ui.player import Player


@pytest.fixture
def launch(qtbot, qapp, tmp_path, clock):
    """Start the game on this test's own data folder. Starting it again quits the last one."""
    windows = []

    def quit_game():
        while windows:
            window = windows.pop()
            window.findChild(Archive).jobs.finish()  # Quit itself waits only for a moment.
            window.close()
            window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start(language="en", now=clock, at_start=True):
        quit_game()
        qapp.setStyle("Fusion")
        install_language(language)
        QLocale.setDefault(QLocale(language))
        window = MainWindow(open_settings(tmp_path), at_start)
        windows.append(window)
        window.show()
        player = Player(assemble(window, tmp_path, now), clock)
        player.activate()
        return player

    yield start
    quit_game()


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def screen_reader(monkeypatch):
    """The game does what it does for a screen reader, until `is_on` is cleared."""

    class Reader(QAccessible):
        is_on = True
        isActive = staticmethod(lambda: Reader.is_on)

        @staticmethod
        def updateAccessibility(event):
            if isinstance(event, QAccessibleAnnouncementEvent):
                Reader.last_announced = event.message()
            QAccessible.updateAccessibility(event)

    for module in (spoken, speech, orca, voiceover):
        monkeypatch.setattr(module, "QAccessible", Reader)
    return Reader
