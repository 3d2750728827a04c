"""The window: it holds the parts of the game, and shows one screen at a time."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QWindowStateChangeEvent
from PySide6.QtWidgets import QDialog, QMainWindow

from qtmines.engine.game import State
from qtmines.engine.grid import Size
from qtmines.engine.moves import Outcome
from qtmines.play.clock import Now, monotonic_ms
from qtmines.solver.worker import Worker
from qtmines.ui import options, wording
from qtmines.ui.actions import Actions
from qtmines.ui.coach.dealer import Dealer
from qtmines.ui.coach.odds import OddsMaker
from qtmines.ui.coach.tutor import Tutor
from qtmines.ui.controller import Controller
from qtmines.ui.exchange import Exchange
from qtmines.ui.keeper import Keeper
from qtmines.ui.language import retranslate
from qtmines.ui.projector import Projector
from qtmines.ui.screens.game import GameScreen
from qtmines.ui.screens.start import StartScreen
from qtmines.ui.screens.status_bar import StatusBar
from qtmines.ui.settings import Settings
from qtmines.ui.sounds import Sounds
from qtmines.ui.speech.narrator import Narrator
from qtmines.ui.theme import ICON, Looks
from qtmines.ui.wallpaper import Backdrop
from qtmines.ui.widgets import open_dialog
from qtmines.ui.wiring import wire
from qtmines.ui.zoom import Zoom


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, data_folder: Path, now: Now = monotonic_ms) -> None:
        super().__init__()
        self.settings = settings
        self.looks = Looks(settings[options.THEME], self)
        self._apply_looks()
        self.commands = Actions(self, settings)
        self.commands.fill(self.menuBar())
        self.controller = Controller(settings, now, self)
        self.solver = Worker()
        self.keeper = Keeper(data_folder, self.controller, self.solver, self)
        self.projector = Projector(self.controller, self.solver, now, self)
        self.dealer = Dealer(self.solver, self.controller, self)
        self.tutor = Tutor(self.solver, self.controller, self)
        self.odds = OddsMaker(self.solver, self.controller, self)
        self.exchange = Exchange(self, self.controller, self.projector)
        self.sounds = Sounds(settings, self.controller, self)
        self.start = StartScreen(self.commands, settings)
        self.game = GameScreen(self.controller, self.projector, self.commands, self.looks)
        self.zoom = Zoom(self, self.game.area, settings)
        self._fitted_for: tuple[Size, bool] | None = None
        self._screens = Backdrop(settings)
        self._screens.addWidget(self.start)
        self._screens.addWidget(self.game)
        self.setCentralWidget(self._screens)
        self.setStatusBar(StatusBar(settings, self.looks, self.commands.flag_mode))
        self.setWindowIcon(QIcon(str(ICON)))
        self.narrator = Narrator(settings, self.controller, self.projector, self.game)
        self._follow_game()
        wire(self)
        if not self.restoreGeometry(QByteArray(settings[options.GEOMETRY])):
            self.resize(self.minimumSizeHint())
        self.show_start()

    @property
    def is_in_game(self) -> bool:
        return self._screens.currentWidget() is self.game

    def show_start(self) -> None:
        controller = self.controller
        controller.return_to_live()
        controller.model.set_paused(True)
        self._screens.setCurrentWidget(self.start)
        self.start.present(controller.live if controller.live.is_worth_keeping else None)
        self._make_room_for_start()
        self._refresh()

    def _make_room_for_start(self) -> None:
        if not self.is_in_game:
            bars = self.menuBar().sizeHint().height() + self.statusBar().sizeHint().height()
            self.zoom.grow_window(self.start.sizeHint() + QSize(0, bars))

    def continue_game(self) -> None:
        """A game from an earlier run waits behind the menu, so that no time is lost."""
        self.show_game(paused=self.controller.is_restored)
        self.controller.is_restored = False

    def show_game(self, paused: bool = False) -> None:
        session = self.controller.session
        shape = session.visible.size, session.is_watched
        needs_fitting = not self.is_in_game or shape != self._fitted_for
        self._fitted_for = shape
        with self.zoom.unmoved():
            self._screens.setCurrentWidget(self.game)
        self.game.open_menu() if paused else self.game.close_menu()
        if needs_fitting:
            self.zoom.fit_new_board()
        self._refresh()

    def show_dialog(self, dialog: QDialog) -> None:
        """Open a dialog, and hold the game for as long as it is up."""
        self.projector.set_playing(False)
        if self.controller.session.clock.is_running:
            self.controller.model.set_paused(True)
        dialog.finished.connect(self._after_dialog)
        open_dialog(dialog)

    def _after_dialog(self) -> None:
        dialogs = self.findChildren(QDialog)
        if self.is_in_game and not self.game.is_menu_open and all(d.isHidden() for d in dialogs):
            self.game.close_menu()

    def _follow_game(self) -> None:
        model = self.controller.model
        model.modelReset.connect(self._refresh)
        model.paused_changed.connect(self._refresh)
        model.played.connect(self._on_played)
        self.controller.started.connect(self.show_game)
        self.projector.opened.connect(self.show_game)
        self.start.continued.connect(self.continue_game)
        self.looks.changed.connect(self._apply_looks)

    def _apply_looks(self) -> None:
        self.setStyleSheet(self.looks.theme.style_sheet())

    def close_replay(self) -> None:
        if self.controller.live.is_worth_keeping:
            self.controller.return_to_live()
            self.show_game(paused=True)
        else:
            self.show_start()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.ended or outcome.opened == self.controller.session.game.opened:
            self._refresh()

    def _refresh(self) -> None:
        """Bring the title and the actions up to date."""
        actions, session, in_game = self.commands, self.controller.session, self.is_in_game
        # Of the two bars, only this one can keep the window wide enough for the menus.
        self.statusBar().setMinimumWidth(self.menuBar().sizeHint().width())
        actions.enable_for(session if in_game else None)
        actions.pause.setChecked(in_game and session.is_paused)
        results = {State.WON: self.tr("You won"), State.LOST: self.tr("You lost")}
        parts = [
            self.tr("Replay") if session.is_watched else results.get(session.game.state),
            wording.difficulty_name(session.record.difficulty),
        ]
        self.setWindowTitle(" – ".join([*filter(None, parts if in_game else ()), "qtmines"]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.commands.trigger_by_key(event):
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            retranslate(self)
            QTimer.singleShot(0, self, self._make_room_for_start)
            self._refresh()
        elif isinstance(event, QWindowStateChangeEvent):
            self.zoom.follow_window_state(event.oldState())
            self.commands.full_screen.setChecked(self.isFullScreen())
            if self.isMinimized() and self.controller.session.clock.is_running:
                self.game.open_menu()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.model.set_paused(True)
        self.settings[options.GEOMETRY] = bytes(self.saveGeometry().data())
        self.settings.save()
        self.dealer.cancel()
        self.keeper.close()
        self.solver.close()
        self.exchange.jobs.finish()
        super().closeEvent(event)
