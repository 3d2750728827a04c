"""Which key does what: a preset, and the player's changes to it."""

import sys
from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from qtmines.ui import options
from qtmines.ui.key_events import pressed_key
from qtmines.ui.settings import Settings

translate = QCoreApplication.translate
_Standard = QKeySequence.StandardKey
_Table = dict[str, tuple[str | QKeySequence.StandardKey, ...]]

_ARROWS: _Table = {
    "left": ("Left",),
    "right": ("Right",),
    "up": ("Up",),
    "down": ("Down",),
    "row_start": ("Home", "Ctrl+Left"),
    "row_end": ("End", "Ctrl+Right"),
    "column_start": ("Ctrl+Up",),
    "column_end": ("Ctrl+Down",),
    "page_up": ("PgUp",),
    "page_down": ("PgDown",),
    "first_cell": ("Ctrl+Home",),
    "last_cell": ("Ctrl+End",),
    "open_cell": ("Space", "Return"),
    "flag": ("F",),
    "new_game": ("F2", _Standard.New),
    "retry": ("Ctrl+R",),
    "hint": ("H",),
    "explain": ("Shift+H",),
    "odds": ("O",),
    "take_back": (_Standard.Undo,),
    "mute": ("M",),
    "preferences": ("Ctrl+,",),
    "pause": ("P",),
    "game_menu": ("Esc",),
    "open_file": (_Standard.Open,),
    "copy": (_Standard.Copy,),
    "copy_code": ("Ctrl+Shift+C",),
    "paste": (_Standard.Paste,),
    "save_replay": (_Standard.Save,),
    "statistics": ("F4",),
    "watch": ("Ctrl+Shift+R",),
    "step_back": (",",),
    "step_forward": (".",),
    "quit": ("Ctrl+Q",),
    "zoom_in": (_Standard.ZoomIn, "Ctrl+="),
    "zoom_out": (_Standard.ZoomOut,),
    "zoom_reset": ("Ctrl+0",),
    "full_screen": ("Ctrl+Meta+F" if sys.platform == "darwin" else "F11",),
    "next_number": ("N",),
    "previous_number": ("Shift+N",),
    "go_to": ("G",),
    "flag_mode": ("Shift+F",),
    "read_neighbours": ("E",),
    "read_row": ("R",),
    "read_status": ("T",),
    "read_message": ("Shift+T",),
    "how_to_play": ("F1", _Standard.HelpContents),
}


def _moving_by(letters: str) -> _Table:
    directions = ("left", "down", "up", "right")
    return {way: (key, *_ARROWS[way]) for way, key in zip(directions, letters, strict=True)}


KEY_PRESETS: dict[str, _Table] = {
    "arrows": _ARROWS,
    "wasd": _ARROWS | _moving_by("ASWD"),
    "vi": _ARROWS
    | _moving_by("HJKL")
    | {
        "row_start": ("0", *_ARROWS["row_start"]),
        "row_end": ("$", *_ARROWS["row_end"]),
        "hint": ("I",),
        "explain": ("Shift+I",),
    },
}


def board_commands() -> dict[str, str]:
    """The commands that act on the cursor, with their names."""
    return {
        "open_cell": translate("Keyboard", "Open the cell, or chord on a number"),
        "flag": translate("Keyboard", "Place or remove a flag"),
        "left": translate("Keyboard", "Left"),
        "right": translate("Keyboard", "Right"),
        "up": translate("Keyboard", "Up"),
        "down": translate("Keyboard", "Down"),
        "next_number": translate("Keyboard", "Next number with a covered neighbour"),
        "previous_number": translate("Keyboard", "Previous number with a covered neighbour"),
        "row_start": translate("Keyboard", "Start of the row"),
        "row_end": translate("Keyboard", "End of the row"),
        "column_start": translate("Keyboard", "Top of the column"),
        "column_end": translate("Keyboard", "Bottom of the column"),
        "page_up": translate("Keyboard", "A page up"),
        "page_down": translate("Keyboard", "A page down"),
        "first_cell": translate("Keyboard", "First cell"),
        "last_cell": translate("Keyboard", "Last cell"),
    }


class Keymap(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._commands: dict[str, str] = {}  # By the name of the key, so none can have two.
        settings.watch(self, self._load, options.KEY_PRESET, options.OWN_KEYS)

    def keys(self, command: str) -> list[QKeySequence]:
        return [QKeySequence(key) for key, bound in self._commands.items() if bound == command]

    def command_of(self, key: QKeySequence) -> str | None:
        return self._commands.get(key.toString())

    def command(self, event: QKeyEvent) -> str | None:
        return self.command_of(pressed_key(event))

    def describe(self, command: str) -> str:
        names = (key.toString(QKeySequence.SequenceFormat.NativeText) for key in self.keys(command))
        return "  /  ".join(names)

    def bind(self, command: str, keys: list[QKeySequence]) -> None:
        """Give a command these keys, and take each from any command that had it."""
        names = tuple(key.toString() for key in keys)
        own = self._settings[options.OWN_KEYS]
        others = {other: tuple(key for key in own[other] if key not in names) for other in own}
        self._settings[options.OWN_KEYS] = others | {command: names}

    def taken_from_preset(self) -> Iterator[tuple[QKeySequence, str]]:
        """Each key of the preset that the player has given to another command, and that command."""
        for command, keys in KEY_PRESETS[self._settings[options.KEY_PRESET]].items():
            for name in key_names(keys):
                if (holder := self._commands.get(name, command)) != command:
                    yield QKeySequence(name), holder

    def _load(self) -> None:
        own: _Table = {**self._settings[options.OWN_KEYS]}
        preset = KEY_PRESETS[self._settings[options.KEY_PRESET]]
        kept = {command: keys for command, keys in preset.items() if command not in own}
        self._commands = {
            name: command for command, keys in (kept | own).items() for name in key_names(keys)
        }
        self.changed.emit()


def key_names(keys: tuple[str | QKeySequence.StandardKey, ...]) -> list[str]:
    """Each once, with the platform's own key for a standard one."""
    return list(dict.fromkeys(filter(None, (QKeySequence(key).toString() for key in keys))))
