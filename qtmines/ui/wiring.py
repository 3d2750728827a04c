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
    from qtmines.ui.director import Director


def wire(director: "Director") -> None:
    dialogs = DialogOpener(director)
    for action, slot in _slots(director, dialogs).items():
        action.triggered.connect(lambda _checked=False, slot=slot: slot())
    _connect_parts(director, dialogs)
    director.window.settings.watch(
        director, partial(_apply_preferences, director), *options.PREFERENCES
    )
    director.window.settings.changed.connect(partial(_on_setting_changed, director))


def _slots(director: "Director", dialogs: DialogOpener) -> dict[QAction, Callable[[], object]]:
    actions, controller, settings = (
        director.window.commands,
        director.controller,
        director.window.settings,
    )
    keyboard = director.game.view.keyboard
    return {
        actions.open_file: director.exchange.ask_for_file,
        actions.save_replay: director.exchange.ask_to_save_replay,
        actions.quit: director.window.close,
        actions.copy: director.exchange.copy_position,
        actions.copy_code: director.exchange.copy_code,
        actions.paste: director.exchange.paste,
        actions.keys: dialogs.keys,
        actions.preferences: dialogs.preferences,
        actions.new_game: controller.new_game,
        actions.retry: controller.retry,
        **{actions.presets[key]: partial(controller.choose, PRESETS[key]) for key in PRESETS},
        actions.custom: dialogs.custom_size,
        actions.mods: dialogs.mods,
        actions.flag_mode: partial(_apply_preferences, director),
        actions.mute: lambda: settings.change(options.MUTED, not settings[options.MUTED]),
        actions.pause: director.game.toggle_pause,
        actions.game_menu: director.game.toggle_menu,
        actions.start_screen: director.show_start,
        actions.explain: lambda: director.tutor.explain(keyboard.at),
        actions.hint: lambda: controller.reveal_mine(keyboard.at),
        actions.odds: director.odds.toggle,
        actions.take_back: lambda: controller.take_back(controller.session.record),
        actions.zoom_in: partial(director.zoom.step, 1),
        actions.zoom_out: partial(director.zoom.step, -1),
        actions.zoom_reset: director.zoom.reset,
        actions.full_screen: director.window.toggle_full_screen,
        actions.go_to: dialogs.go_to,
        actions.read_neighbours: director.narrator.read_neighbours,
        actions.read_row: director.narrator.read_row,
        actions.read_status: director.narrator.read_status,
        actions.read_message: director.narrator.read_message,
        actions.statistics: dialogs.statistics,
        actions.watch: lambda: director.projector.watch(controller.session.record),
        actions.step_back: partial(director.projector.step, forward=False),
        actions.step_forward: partial(director.projector.step, forward=True),
        actions.play_from_here: director.projector.play_from_here,
        actions.close_replay: director.close_replay,
        actions.how_to_play: dialogs.how_to_play,
        actions.about: dialogs.about,
    }


def _connect_parts(director: "Director", dialogs: DialogOpener) -> None:
    footer, view = director.game.footer, director.game.view
    director.window.commands.menu_opening.connect(view.delegate.release_all)
    director.window.commands.flag_mode.toggled.connect(director.narrator.read_flag_mode)
    director.exchange.dialog_needed.connect(director.show_dialog)
    director.keeper.reported.connect(footer.show_report)
    director.keeper.trouble.connect(dialogs.trouble)
    director.dealer.waiting.connect(footer.set_waiting)
    director.dealer.asker.progressed.connect(footer.show_progress)
    director.dealer.dialog_needed.connect(director.show_dialog)
    footer.height_wanted.connect(
        lambda pixels: director.zoom.grow_downward(pixels, footer.add_height)
    )
    footer.cancelled.connect(director.dealer.cancel)
    footer.judged.connect(director.tutor.show_loss)
    director.tutor.pointed.connect(view.bring_into_view)
    director.odds.toggled.connect(director.narrator.read_odds)
    director.odds.switched.connect(director.window.commands.odds.setChecked)


def _apply_preferences(director: "Director") -> None:
    settings, view = director.window.settings, director.game.view
    view.delegate.gestures.habits = Habits(
        settings[options.LEFT_CLICK_CHORDS],
        settings[options.QUESTION_MARKS],
        director.window.commands.flag_mode.isChecked(),
    )
    view.delegate.mouse_holds = settings[options.LONG_PRESS]
    view.animations.enabled = settings[options.ANIMATION]
    director.window.commands.mute.setChecked(settings[options.MUTED])


def _on_setting_changed(director: "Director", option: object) -> None:
    if option is options.THEME:
        director.window.looks.choose(director.window.settings[options.THEME])
    elif option is options.LANGUAGE:
        install_language(director.window.settings[options.LANGUAGE])
