"""Which key does what."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

_Standard = QKeySequence.StandardKey

_DEFAULTS: dict[str, tuple[str | QKeySequence.StandardKey, ...]] = {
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
}


def _row(first_code: int, letters: str) -> dict[int, str]:
    return dict(enumerate(letters, first_code))


# The letter that each physical key has on a US keyboard: by scan code on X11 and Wayland, and by
# virtual key elsewhere.
_LINUX_KEYS = _row(24, "QWERTYUIOP") | _row(38, "ASDFGHJKL") | _row(52, "ZXCVBNM")
_WINDOWS_KEYS = _row(65, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
_MAC_KEYS = _row(0, "ASDFHGZXCV") | _row(11, "BQWERYT") | _row(31, "OU")
_MAC_KEYS |= _row(34, "IP") | _row(37, "LJ") | _row(40, "K") | _row(45, "NM")
_LAST_LATIN = 0x24F


def pressed_key(event: QKeyEvent) -> QKeySequence:
    """The key of an event. Under a non-Latin layout, a letter key goes by its place."""
    key = event.key()
    if key == Qt.Key.Key_Enter:
        key = Qt.Key.Key_Return
    elif key in (0, Qt.Key.Key_unknown) or _LAST_LATIN < key < Qt.Key.Key_Escape:
        letter = _letter_at(event)
        key = ord(letter) if letter else Qt.Key.Key_unknown
    ignored = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.GroupSwitchModifier
    return QKeySequence(QKeyCombination(event.modifiers() & ~ignored, Qt.Key(key)))


def _letter_at(event: QKeyEvent) -> str | None:
    by_virtual_key = {"win32": _WINDOWS_KEYS, "darwin": _MAC_KEYS}.get(sys.platform)
    if by_virtual_key:
        return by_virtual_key.get(event.nativeVirtualKey())
    return _LINUX_KEYS.get(event.nativeScanCode())


class Keymap:
    def __init__(self) -> None:
        self._keys = {command: _sequences(keys) for command, keys in _DEFAULTS.items()}

    def keys(self, command: str) -> list[QKeySequence]:
        return self._keys.get(command, [])

    def command(self, event: QKeyEvent) -> str | None:
        key = pressed_key(event)
        return next((command for command, keys in self._keys.items() if key in keys), None)


def _sequences(keys: tuple[str | QKeySequence.StandardKey, ...]) -> list[QKeySequence]:
    found: list[QKeySequence] = []
    for key in keys:
        spelled = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        found += [sequence for sequence in spelled if sequence not in found]
    return found
