"""Connects each action and each setting to the part that carries it out."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from qtmines.engine.rules import PRESETS
from qtmines.play.gestures import Habits
from qtmines.ui import options
from qtmines.ui.dialogs.opener import DialogOpener
from qtmines.ui.language import install_language

if TYPE_CHECKING:
    from qtmines.ui.main_window import MainWindow


def wire(window: "MainWindow") -> None:
    dialogs = DialogOpener(window)
    for action, slot in _slots(window, dialogs).items():
        action.triggered.connect(lambda _checked=False, slot=slot: slot())
    _connect_parts(window, dialogs)
    window.settings.watch(window, partial(_apply_preferences, window), *options.PREFERENCES)
    window.settings.changed.connect(partial(_on_setting_changed, window))


def _slots(window: "MainWindow", dialogs: DialogOpener) -> dict[QAction, Callable[[], object]]:
    actions, controller, settings = window.commands, window.controller, window.settings
    keyboard = window.game.view.keyboard
    return {
        actions.open_file: window.exchange.ask_for_file,
        actions.save_replay: window.exchange.ask_to_save_replay,
        actions.quit: window.close,
        actions.copy: window.exchange.copy_position,
        actions.copy_code: window.exchange.copy_code,
        actions.paste: window.exchange.paste,
        actions.keys: dialogs.keys,
        actions.preferences: dialogs.preferences,
        actions.new_game: controller.new_game,
        actions.retry: controller.retry,
        **{actions.presets[key]: partial(controller.choose, PRESETS[key]) for key in PRESETS},
        actions.custom: dialogs.custom_size,
        actions.mods: dialogs.mods,
        actions.flag_mode: partial(_apply_preferences, window),
        actions.mute: lambda: settings.change(options.MUTED, not settings[options.MUTED]),
        actions.pause: window.game.toggle_pause,
        actions.game_menu: window.game.toggle_menu,
        actions.start_screen: window.show_start,
        actions.explain: lambda: window.tutor.explain(keyboard.at),
        actions.hint: lambda: controller.reveal_mine(keyboard.at),
        actions.odds: window.odds.toggle,
        actions.take_back: lambda: controller.take_back(controller.session.record),
        actions.zoom_in: partial(window.zoom.step, 1),
        actions.zoom_out: partial(window.zoom.step, -1),
        actions.zoom_reset: window.zoom.reset,
        actions.full_screen: window.toggle_full_screen,
        actions.go_to: dialogs.go_to,
        actions.read_neighbours: window.narrator.read_neighbours,
        actions.read_row: window.narrator.read_row,
        actions.read_status: window.narrator.read_status,
        actions.read_message: window.narrator.read_message,
        actions.statistics: dialogs.statistics,
        actions.watch: lambda: window.projector.watch(controller.session.record),
        actions.step_back: partial(window.projector.step, forward=False),
        actions.step_forward: partial(window.projector.step, forward=True),
        actions.play_from_here: window.projector.play_from_here,
        actions.close_replay: window.close_replay,
        actions.how_to_play: dialogs.how_to_play,
        actions.about: dialogs.about,
    }


def _connect_parts(window: "MainWindow", dialogs: DialogOpener) -> None:
    footer, view = window.game.footer, window.game.view
    window.commands.menu_opening.connect(view.delegate.release_all)
    window.commands.flag_mode.toggled.connect(window.narrator.read_flag_mode)
    window.exchange.dialog_needed.connect(window.show_dialog)
    window.keeper.reported.connect(footer.show_report)
    window.keeper.trouble.connect(dialogs.trouble)
    window.dealer.waiting.connect(footer.set_waiting)
    window.dealer.asker.progressed.connect(footer.show_progress)
    window.dealer.dialog_needed.connect(window.show_dialog)
    footer.height_wanted.connect(
        lambda pixels: window.zoom.grow_downward(pixels, footer.add_height)
    )
    footer.cancelled.connect(window.dealer.cancel)
    footer.judged.connect(window.tutor.show_loss)
    window.tutor.pointed.connect(view.bring_into_view)
    window.odds.switched.connect(window.commands.odds.setChecked)


def _apply_preferences(window: "MainWindow") -> None:
    settings, view = window.settings, window.game.view
    view.delegate.gestures.habits = Habits(
        settings[options.LEFT_CLICK_CHORDS],
        settings[options.QUESTION_MARKS],
        window.commands.flag_mode.isChecked(),
    )
    view.delegate.mouse_holds = settings[options.LONG_PRESS]
    view.animations.enabled = settings[options.ANIMATION]
    window.commands.mute.setChecked(settings[options.MUTED])


def _on_setting_changed(window: "MainWindow", option: object) -> None:
    if option is options.THEME:
        window.looks.choose(window.settings[options.THEME])
    elif option is options.LANGUAGE:
        install_language(window.settings[options.LANGUAGE])
