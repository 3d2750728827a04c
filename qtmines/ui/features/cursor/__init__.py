"""Playing by keys: the commands that move the cursor, and that act on its cell."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from qtmines.late import late
from qtmines.ui.base.language import Text
from qtmines.ui.commands.keymap import on_macos
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.features.cursor.last_input import LastInput

if TYPE_CHECKING:
    from qtmines.ui.features.cursor import go_to
else:
    go_to = late("qtmines.ui.features.cursor.go_to")


def install(context: Context) -> None:
    Cursor(context)


class Cursor(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._keyboard = context, context.board.keyboard
        self._last_input = LastInput(context.window, self)
        context.activities.switched.connect(self._show_if_begun_by_keys)
        act = partial(context.add_board_command, on_board=True)
        act(
            "open_cell",
            lambda: self.tr("Open the cell, or those around a number"),
            self._keyboard.open_cell,
            keys=["Space", "Return"],
        )
        act("flag", lambda: self.tr("Place or remove a flag"), self._keyboard.flag, keys=["F"])
        move = self._add_movement
        move("left", lambda: self.tr("Move left"), "Left", wasd="A", vi="H")
        move("right", lambda: self.tr("Move right"), "Right", wasd="D", vi="L")
        move("up", lambda: self.tr("Move up"), "Up", wasd="W", vi="K")
        move("down", lambda: self.tr("Move down"), "Down", wasd="S", vi="J")
        move("next_number", lambda: self.tr("Next number with a covered neighbour"), "N")
        move(
            "previous_number",
            lambda: self.tr("Previous number with a covered neighbour"),
            "Shift+N",
        )
        move("row_start", lambda: self.tr("Start of the row"), "Home", "Ctrl+Left", vi="0")
        move("row_end", lambda: self.tr("End of the row"), "End", "Ctrl+Right", vi="$")
        move("column_start", lambda: self.tr("Top of the column"), "Ctrl+Up")
        move("column_end", lambda: self.tr("Bottom of the column"), "Ctrl+Down")
        move("page_up", lambda: self.tr("Jump up"), "PgUp", *on_macos("Alt+Up"))
        move("page_down", lambda: self.tr("Jump down"), "PgDown", *on_macos("Alt+Down"))
        move("first_cell", lambda: self.tr("First cell"), "Ctrl+Home", *on_macos("Ctrl+Shift+Up"))
        move("last_cell", lambda: self.tr("Last cell"), "Ctrl+End", *on_macos("Ctrl+Shift+Down"))
        context.commands.add(
            "go_to",
            lambda: self.tr("&Go to a Cell…"),
            self._ask_for_cell,
            keys=["G"],
            menu=Menu.VIEW_READING,
            when=context.screens.shows_cells,
        )

    def _show_if_begun_by_keys(self) -> None:
        top = self._context.activities.top
        if self._last_input.was_key and top.has_board and not top.session.is_watched:
            self._keyboard.show_unless_pointing()

    def _add_movement(self, command: str, text: Text, *keys: str, **also_in_preset: str) -> None:
        self._context.add_board_command(
            command,
            text,
            partial(self._keyboard.move, command),
            keys=keys,
            preset_keys={preset: (key, *keys) for preset, key in also_in_preset.items()},
            repeats=True,
            on_board=True,
        )

    def _ask_for_cell(self) -> None:
        context = self._context
        dialog = go_to.GoToDialog(context.model.visible.size, self._keyboard.at, context.window)
        dialog.accepted.connect(lambda: self._keyboard.go_to(dialog.at))
        context.show_dialog(dialog)
