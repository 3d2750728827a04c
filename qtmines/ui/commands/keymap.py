"""Maps keys to commands, from a preset and the player's changes to it."""

import re
from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from qtmines import system
from qtmines.ui.commands.key_events import pressed_key
from qtmines.ui.settings.store import Option, Settings, choice

Key = QKeySequence.StandardKey
Keys = Sequence[str | Key]
PRESETS = ("arrows", "wasd", "vi")
_ARROW_SIGNS = {
    Qt.Key.Key_Left: "←",
    Qt.Key.Key_Right: "→",
    Qt.Key.Key_Up: "↑",
    Qt.Key.Key_Down: "↓",
}


def _parse_keys(text: str) -> dict[str, tuple[str, ...]]:
    """Read the saved keys: a line for each command, with a tab before each of its keys."""
    lines = (line.split("\t") for line in text.split("\n") if line)
    return {command: tuple(keys) for command, *keys in lines}


def _write_keys(keys: dict[str, tuple[str, ...]]) -> str:
    return "\n".join("\t".join((command, *bound)) for command, bound in keys.items())


KEY_PRESET = choice("keys/preset", "arrows", PRESETS)
OWN_KEYS: Option[dict[str, tuple[str, ...]]] = Option("keys/own", {}, _parse_keys, _write_keys)


class Keymap(QObject):
    changed = Signal()

    def __init__(
        self, settings: Settings, preset: Callable[[str], dict[str, Keys]], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._settings, self._preset = settings, preset
        self._commands: dict[str, str] = {}  # Each key's one command, by the name of the key.
        settings.watch(self, self.load, KEY_PRESET, OWN_KEYS)

    def keys(self, command: str) -> list[QKeySequence]:
        return [QKeySequence(key) for key, bound in self._commands.items() if bound == command]

    def command_of(self, key: QKeySequence) -> str | None:
        return self._commands.get(key.toString())

    def command(self, event: QKeyEvent) -> str | None:
        return self.command_of(pressed_key(event))

    def describe(self, command: str) -> str:
        return "  /  ".join(map(spell, self.keys(command)))

    def bind(self, command: str, keys: list[QKeySequence]) -> None:
        """Give a command these keys, and take each from any command that had it."""
        names = tuple(key.toString() for key in keys)
        own = self._settings.fresh(OWN_KEYS)
        others = {other: tuple(key for key in own[other] if key not in names) for other in own}
        self._settings[OWN_KEYS] = others | {command: names}

    def taken_from_preset(self) -> Iterator[tuple[QKeySequence, str]]:
        """Yield each preset key that the player has given to another command, with that command."""
        for command, keys in self._preset(self._settings[KEY_PRESET]).items():
            for name in key_names(keys):
                if (holder := self._commands.get(name, command)) != command:
                    yield QKeySequence(name), holder

    def load(self) -> None:
        own: dict[str, Keys] = {**self._settings[OWN_KEYS]}
        preset = self._preset(self._settings[KEY_PRESET])
        kept = {command: keys for command, keys in preset.items() if command not in own}
        self._commands = {
            name: command for command, keys in (kept | own).items() for name in key_names(keys)
        }
        self.changed.emit()


def spell(key: QKeySequence) -> str:
    """Return a key's name for the player. An arrow key is the arrow that is printed on it."""
    native, last = QKeySequence.SequenceFormat.NativeText, key[key.count() - 1].key()  # type: ignore[index]
    name = QKeySequence(last).toString(native)
    return key.toString(native).removesuffix(name) + _ARROW_SIGNS.get(last, name)


def key_names(keys: Keys) -> list[str]:
    """Return the names of keys without repeats. On macOS, those that need Fn come last."""
    names = list(dict.fromkeys(filter(None, (QKeySequence(key).toString() for key in keys))))
    return sorted(names, key=needs_fn) if system.is_macos() else names


def needs_fn(name: str) -> bool:
    """Return whether a key needs Fn on the keyboard of a Mac laptop."""
    return re.search(r"\b(F\d+|Home|End|PgUp|PgDown|Del|Ins)$", name) is not None


def on_macos(*keys: str) -> tuple[str, ...]:
    return keys if system.is_macos() else ()
