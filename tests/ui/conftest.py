import random
from threading import Event

import pytest
from PySide6.QtCore import QEvent, QLocale, QRect
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPixmap, QScreen
from PySide6.QtWidgets import QApplication

from qtmines.analysis.patterns import PatternName
from qtmines.training import rounds
from qtmines.ui.assembly import assemble
from qtmines.ui.base import voiceover
from qtmines.ui.base.language import install_language
from qtmines.ui.base.theme import Theme
from qtmines.ui.board import spoken
from qtmines.ui.features import speech
from qtmines.ui.features.speech import orca
from qtmines.ui.game.history_jobs import HistoryJobs
from qtmines.ui.settings import options
from qtmines.ui.startup import open_settings
from qtmines.ui.window.main_window import MainWindow
from tests.shares import amount
from tests.ui.player import Player
from tests.ui.workers import EagerWorker, RecyclingWorker
from tests.waiting import PATIENCE_S


def finish_filing(window):
    """Wait for the history's jobs, as Quit itself does only for a moment."""
    jobs, finished = window.findChild(HistoryJobs).jobs, Event()
    jobs.run(finished.set, lambda _: None)
    assert finished.wait(PATIENCE_S), f"waited {PATIENCE_S} s for the history's jobs"
    jobs.cancel()


@pytest.fixture
def launch(qtbot, tmp_path, clock, monkeypatch):
    """Start the game on this test's own data folder. Starting it again quits the last one.

    The wallpaper takes a fifth of a short test to draw, so it is off unless a test asks for it.
    Details is on, so that every button is there. With `details=None`, the game decides.
    """
    worker = amount(quick=RecyclingWorker, full=EagerWorker)
    for module in ("context", "features.statistics.backlog"):
        monkeypatch.setattr(f"qtmines.ui.{module}.Worker", worker)
    windows = []

    def quit_game():
        while windows:
            window = windows.pop()
            finish_filing(window)
            window.close()
            window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start(
        language="en", now=clock, at_start=True, wallpaper=False, details=True, folder=tmp_path
    ):
        quit_game()
        install_language(language)
        QLocale.setDefault(QLocale(language))
        settings = open_settings(folder)
        if not wallpaper:
            settings.override(options.WALLPAPER, "none")
        if details is not None:
            settings[options.DETAILS] = details
        window = MainWindow(settings, at_start)
        windows.append(window)
        window.show()
        player = Player(assemble(window, folder, now), clock)
        window.setUpdatesEnabled(False)  # Most tests leave the first screen before it is needed.
        player.activate()
        window.setUpdatesEnabled(True)
        return player

    yield start
    quit_game()
    install_language("en")


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def newcomer(launch):
    """A player with an empty data folder, and so with Details off."""
    return launch(details=None)


@pytest.fixture
def laptop_screen(monkeypatch):
    """Give the window 1366×768 pixels, since the offscreen platform's 800 are narrow for Expert."""
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(0, 0, 1366, 768))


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


@pytest.fixture(autouse=True)
def quick_patterns(monkeypatch):
    """Outside the full run, a round keeps to the patterns that are found at once."""
    quick = (PatternName.SINGLE, PatternName.COUNT)
    monkeypatch.setattr(rounds, "USUAL_PATTERNS", amount(quick=quick, full=rounds.USUAL_PATTERNS))


@pytest.fixture(autouse=True)
def seeded():
    """Give each test the same boards and drills at every run."""
    random.seed(1)


@pytest.fixture(scope="session", autouse=True)
def pictures_drawn_once():
    """Keep the themes' pictures from one window to the next, which saves a tenth of the time."""
    draw, drawn = Theme.pixmap, {}

    def pixmap(theme, *what):
        if (theme.name, what) not in drawn:
            drawn[theme.name, what] = draw(theme, *what)
        return QPixmap(drawn[theme.name, what])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Theme, "pixmap", pixmap)
        yield draw


@pytest.fixture
def pictures_not_kept(pictures_drawn_once, monkeypatch):
    """Draw each picture as the game does, for a test that would count the kept ones as a leak."""
    monkeypatch.setattr(Theme, "pixmap", pictures_drawn_once)
