"""The window: it holds the screens, and connects each action to whatever carries it out."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QWindowStateChangeEvent
from PySide6.QtWidgets import QDialog, QMainWindow

from qtmines.engine.game import State
from qtmines.engine.grid import Size
from qtmines.engine.moves import Outcome
from qtmines.engine.rules import PRESETS
from qtmines.formats.problem import Problem
from qtmines.play.clock import Now, monotonic_ms
from qtmines.play.gestures import Habits
from qtmines.solver.worker import Worker
from qtmines.ui import options, wording
from qtmines.ui.actions import Actions
from qtmines.ui.coach.dealer import Dealer
from qtmines.ui.coach.odds import OddsMaker
from qtmines.ui.coach.tutor import Tutor
from qtmines.ui.controller import Controller
from qtmines.ui.dialogs.about import about_box
from qtmines.ui.dialogs.custom_size import CustomSizeDialog
from qtmines.ui.dialogs.mods import ModsDialog
from qtmines.ui.dialogs.preferences import PreferencesDialog
from qtmines.ui.exchange import Exchange
from qtmines.ui.keeper import Keeper
from qtmines.ui.language import install_language, retranslate
from qtmines.ui.projector import Projector
from qtmines.ui.screens.game import GameScreen
from qtmines.ui.screens.sound_bar import SoundBar
from qtmines.ui.screens.start import StartScreen
from qtmines.ui.settings import Settings
from qtmines.ui.sounds import Sounds
from qtmines.ui.statistics.dialog import StatisticsDialog
from qtmines.ui.theme import ICON, Looks
from qtmines.ui.wallpaper import Backdrop
from qtmines.ui.widgets import message_box, open_dialog
from qtmines.ui.zoom import Zoom


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, data_folder: Path, now: Now = monotonic_ms) -> None:
        super().__init__()
        self.settings = settings
        self.looks = Looks(settings[options.THEME], self)
        self._apply_looks()
        self.commands = Actions(self)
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
        self.setStatusBar(SoundBar(settings, self.looks))
        self.setWindowIcon(QIcon(str(ICON)))
        self._connect_actions()
        self._connect_game()
        self._connect_coach()
        settings.watch(self, self._apply_preferences, *options.PREFERENCES)
        settings.changed.connect(self._on_setting_changed)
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

    def _connect_actions(self) -> None:
        actions, controller = self.commands, self.controller
        for action, slot in (
            (actions.open_file, self.exchange.ask_for_file),
            (actions.copy, self.exchange.copy_position),
            (actions.copy_code, self.exchange.copy_code),
            (actions.paste, self.exchange.paste),
            (actions.save_replay, self.exchange.ask_to_save_replay),
            (actions.statistics, self._show_statistics),
            (actions.watch, lambda: self.projector.watch(controller.session.record)),
            (actions.step_back, partial(self.projector.step, forward=False)),
            (actions.step_forward, partial(self.projector.step, forward=True)),
            (actions.play_from_here, self.projector.play_from_here),
            (actions.close_replay, self._close_replay),
            (actions.quit, self.close),
            (actions.new_game, controller.new_game),
            (actions.retry, controller.retry),
            (actions.hint, lambda: controller.reveal_mine(self.game.view.keyboard.at)),
            (actions.explain, lambda: self.tutor.explain(self.game.view.keyboard.at)),
            (actions.odds, self.odds.toggle),
            (actions.take_back, lambda: controller.take_back(controller.session.record)),
            (actions.mute, self._toggle_mute),
            (actions.mods, lambda: self.show_dialog(ModsDialog(self.settings, self))),
            (actions.preferences, self._show_preferences),
            (actions.pause, self.game.toggle_pause),
            (actions.game_menu, self.game.toggle_menu),
            (actions.start_screen, self.show_start),
            (actions.custom, self._ask_for_size),
            (actions.zoom_in, partial(self.zoom.step, 1)),
            (actions.zoom_out, partial(self.zoom.step, -1)),
            (actions.zoom_reset, self.zoom.reset),
            (actions.full_screen, self._toggle_full_screen),
            (actions.about, lambda: self.show_dialog(about_box(self))),
            *((actions.presets[k], partial(controller.choose, v)) for k, v in PRESETS.items()),
        ):
            action.triggered.connect(lambda _checked=False, slot=slot: slot())

    def _connect_game(self) -> None:
        model = self.controller.model
        self.controller.started.connect(self.show_game)
        model.paused_changed.connect(self._refresh)
        model.played.connect(self._on_played)
        self.start.continued.connect(self.continue_game)
        self.projector.opened.connect(self.show_game)
        self.keeper.reported.connect(self.game.footer.show_report)
        self.keeper.trouble.connect(self._show_trouble)
        model.modelReset.connect(self._refresh)
        self.exchange.dialog_needed.connect(self.show_dialog)
        self.looks.changed.connect(self._apply_looks)
        self.commands.menu_opening.connect(self.game.view.delegate.release_all)

    def _connect_coach(self) -> None:
        footer = self.game.footer
        self.dealer.waiting.connect(footer.set_waiting)
        self.dealer.asker.progressed.connect(footer.show_progress)
        self.dealer.dialog_needed.connect(self.show_dialog)
        footer.cancelled.connect(self.dealer.cancel)
        footer.judged.connect(self.tutor.show_loss)
        self.tutor.pointed.connect(self.game.view.bring_into_view)
        self.odds.switched.connect(self.commands.odds.setChecked)

    def _apply_looks(self) -> None:
        self.setStyleSheet(self.looks.theme.style_sheet())

    def _apply_preferences(self) -> None:
        settings = self.settings
        habits = Habits(settings[options.LEFT_CLICK_CHORDS], settings[options.QUESTION_MARKS])
        self.game.view.delegate.gestures.habits = habits
        self.game.view.animations.enabled = settings[options.ANIMATION]
        self.commands.mute.setChecked(settings[options.MUTED])

    def _on_setting_changed(self, option: object) -> None:
        if option is options.THEME:
            self.looks.choose(self.settings[options.THEME])
        elif option is options.LANGUAGE:
            install_language(self.settings[options.LANGUAGE])

    def _toggle_mute(self) -> None:
        self.settings[options.MUTED] = not self.settings[options.MUTED]

    def _show_preferences(self) -> None:
        self.show_dialog(PreferencesDialog(self.settings, self.sounds, self))

    def _show_statistics(self) -> None:
        dialog = StatisticsDialog(self.keeper, self.looks.theme, self)
        dialog.watch_asked.connect(self.projector.watch)
        dialog.retry_asked.connect(self.controller.retry)
        self.show_dialog(dialog)

    def _show_trouble(self, problem: Problem) -> None:
        headline = self.tr("There is trouble with your saved games. You can keep playing.")
        self.show_dialog(message_box(self, headline, wording.problem(problem)))

    def _close_replay(self) -> None:
        if self.controller.live.is_worth_keeping:
            self.controller.return_to_live()
            self.show_game(paused=True)
        else:
            self.show_start()

    def _ask_for_size(self) -> None:
        dialog = CustomSizeDialog(self.settings, self)
        dialog.accepted.connect(lambda: self.controller.choose(dialog.difficulty))
        self.show_dialog(dialog)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.ended or outcome.opened == self.controller.session.game.opened:
            self._refresh()

    def _refresh(self) -> None:
        """Bring the title and the actions up to date."""
        actions, session, in_game = self.commands, self.controller.session, self.is_in_game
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
