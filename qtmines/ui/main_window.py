"""The window: it holds the screens, and connects each action to whatever carries it out."""

from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QWindowStateChangeEvent
from PySide6.QtWidgets import QDialog, QMainWindow

from qtmines.engine.game import State
from qtmines.engine.moves import Outcome
from qtmines.engine.rules import PRESETS
from qtmines.play.clock import Now, monotonic_ms
from qtmines.play.gestures import Habits
from qtmines.ui import options, wording
from qtmines.ui.actions import Actions
from qtmines.ui.controller import Controller
from qtmines.ui.dialogs.about import about_box
from qtmines.ui.dialogs.custom_size import CustomSizeDialog
from qtmines.ui.dialogs.mods import ModsDialog
from qtmines.ui.dialogs.preferences import PreferencesDialog
from qtmines.ui.exchange import Exchange
from qtmines.ui.language import install_language, retranslate
from qtmines.ui.screens.game import GameScreen
from qtmines.ui.screens.sound_bar import SoundBar
from qtmines.ui.screens.start import StartScreen
from qtmines.ui.settings import Settings
from qtmines.ui.sounds import Sounds
from qtmines.ui.theme import ICON, Looks
from qtmines.ui.wallpaper import Backdrop
from qtmines.ui.widgets import open_dialog
from qtmines.ui.zoom import Zoom


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, now: Now = monotonic_ms) -> None:
        super().__init__()
        self.settings = settings
        self.looks = Looks(settings[options.THEME], self)
        self._apply_looks()
        self.commands = Actions(self)
        self.commands.fill(self.menuBar())
        self.controller = Controller(settings, now, self)
        self.exchange = Exchange(self, self.controller)
        self.sounds = Sounds(settings, self.controller, self)
        self.start = StartScreen(self.commands, settings)
        self.game = GameScreen(self.controller, self.commands, self.looks)
        self.zoom = Zoom(self, self.game.area, settings)
        self._fitted_size = self.controller.model.visible.size
        self._screens = Backdrop(settings)
        self._screens.addWidget(self.start)
        self._screens.addWidget(self.game)
        self.setCentralWidget(self._screens)
        self.setStatusBar(SoundBar(settings, self.looks))
        self.setWindowIcon(QIcon(str(ICON)))
        self._connect_actions()
        self._connect_game()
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
        controller.model.set_paused(True)
        self._screens.setCurrentWidget(self.start)
        self.start.present(controller.session if controller.is_under_way else None)
        bars = self.menuBar().sizeHint().height() + self.statusBar().sizeHint().height()
        self.zoom.grow_window(self.start.sizeHint() + QSize(0, bars))
        self._refresh()

    def show_game(self) -> None:
        size = self.controller.model.visible.size
        needs_fitting = not self.is_in_game or size != self._fitted_size
        self._fitted_size = size
        with self.zoom.unmoved():
            self._screens.setCurrentWidget(self.game)
        self.game.close_menu()
        if needs_fitting:
            self.zoom.fit_new_board()
        self._refresh()

    def show_dialog(self, dialog: QDialog) -> None:
        """Open a dialog, and hold the game for as long as it is up."""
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
            (actions.quit, self.close),
            (actions.new_game, controller.new_game),
            (actions.retry, controller.retry),
            (actions.hint, lambda: controller.reveal_mine(self.game.view.keyboard.at)),
            (actions.mute, self._toggle_mute),
            (actions.mods, lambda: self.show_dialog(ModsDialog(self.settings, self))),
            (actions.preferences, self._show_preferences),
            (actions.pause, self.game.toggle_menu),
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
        self.start.continued.connect(self.show_game)
        self.exchange.dialog_needed.connect(self.show_dialog)
        self.looks.changed.connect(self._apply_looks)
        self.commands.menu_opening.connect(self.game.view.delegate.release_all)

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
        for action in (actions.game_menu, actions.start_screen, actions.zoom_reset):
            action.setEnabled(in_game)
        for action in (actions.zoom_in, actions.zoom_out):
            action.setEnabled(in_game)
        actions.copy.setEnabled(in_game and not session.is_paused)
        actions.hint.setEnabled(in_game and not session.is_paused and not session.game.is_over)
        actions.retry.setEnabled(in_game and session.record.layout is not None)
        actions.pause.setEnabled(in_game and not session.game.is_over)
        actions.pause.setChecked(in_game and session.is_paused)
        results = {State.WON: self.tr("You won"), State.LOST: self.tr("You lost")}
        parts = [
            results.get(session.game.state),
            wording.difficulty_name(session.record.difficulty),
        ]
        self.setWindowTitle(" – ".join([*filter(None, parts if in_game else ()), "qtmines"]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.commands.trigger_by_key(event):
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            retranslate(self)
            self._refresh()
        elif isinstance(event, QWindowStateChangeEvent):
            self.zoom.follow_window_state(event.oldState())
            self.commands.full_screen.setChecked(self.isFullScreen())
            if self.isMinimized() and self.is_in_game and self.controller.is_under_way:
                self.game.open_menu()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.model.set_paused(True)
        self.settings[options.GEOMETRY] = bytes(self.saveGeometry().data())
        self.settings.save()
        super().closeEvent(event)
