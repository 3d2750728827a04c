"""What a click means: the player's habits, flag mode and the long press."""

from PySide6.QtCore import QObject

from qtmines.play.gestures import Habits
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.preferences import Page
from qtmines.ui.settings.store import switch

LEFT_CLICK_CHORDS = switch("input/left_click_chords", True)
QUESTION_MARKS = switch("input/question_marks", False)
CHORD_FLAGS = switch("input/chord_flags", False)
LONG_PRESS = switch("input/long_press", False)


def install(context: Context) -> None:
    Mouse(context)


class Mouse(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._flag_mode = False
        context.add_board_command(
            "flag_mode",
            lambda: self.tr("&Flag Mode (Clicks Place Flags)"),
            self._toggle_flag_mode,
            keys=["Shift+F"],
            menu=Menu.GAME_SWITCHES,
            checked=lambda: self._flag_mode,
        )
        add = context.preferences.add_switch
        add(
            Page.PLAYING,
            LEFT_CLICK_CHORDS,
            lambda: self.tr("A left &click on a number opens the cells around it"),
        )
        add(
            Page.PLAYING,
            CHORD_FLAGS,
            lambda: self.tr("A click on a number flags neigh&bours that must all be mines"),
        )
        add(Page.PLAYING, QUESTION_MARKS, lambda: self.tr("Use &question marks"))
        add(
            Page.ACCESSIBILITY,
            LONG_PRESS,
            lambda: self.tr("A &long press of the mouse places a flag"),
        )
        context.activities.switched.connect(self._apply)
        context.settings.watch(
            self, self._apply, LEFT_CLICK_CHORDS, CHORD_FLAGS, QUESTION_MARKS, LONG_PRESS
        )

    def _toggle_flag_mode(self) -> None:
        on = self._flag_mode = not self._flag_mode
        self._apply()
        self._context.announced.emit(
            self.tr("Flag mode is on.") if on else self.tr("Flag mode is off.")
        )

    def _apply(self) -> None:
        settings, delegate = self._context.settings, self._context.board.delegate
        delegate.gestures.habits = Habits(
            settings[LEFT_CLICK_CHORDS],
            settings[QUESTION_MARKS],
            self._flag_mode,
            settings[CHORD_FLAGS] and self._context.activities.top.is_own_game,
        )
        delegate.mouse_holds = settings[LONG_PRESS]
