"""Turns a key event into the key that the player means, under any keyboard layout."""

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from qtmines import system


def _row(first_code: int, letters: str) -> dict[int, str]:
    return dict(enumerate(letters, first_code))


# The letter that each physical key has on a US keyboard: by scan code on X11 and Wayland, and by
# virtual key elsewhere.
_LINUX_KEYS = _row(24, "QWERTYUIOP") | _row(38, "ASDFGHJKL") | _row(52, "ZXCVBNM,.")
_WINDOWS_KEYS = _row(65, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") | {0xBC: ",", 0xBE: "."}
_MAC_KEYS = _row(0, "ASDFHGZXCV") | _row(11, "BQWERYT") | _row(31, "OU")
_MAC_KEYS |= _row(34, "IP") | _row(37, "LJ") | _row(40, "K") | _row(43, ",") | _row(45, "NM.")
_LAST_LATIN = 0x24F
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def pressed_key(event: QKeyEvent) -> QKeySequence:
    """Return an event's key. Under a non-Latin layout, a letter is the US one at its place."""
    key = event.key()
    if key == Qt.Key.Key_Enter:
        key = Qt.Key.Key_Return
    elif key in (0, Qt.Key.Key_unknown) or _LAST_LATIN < key < Qt.Key.Key_Escape:
        letter = _letter_at(event)
        key = ord(letter) if letter else Qt.Key.Key_unknown
    ignored = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.GroupSwitchModifier
    if Qt.Key.Key_Space < key <= _LAST_LATIN and not chr(key).isalpha():
        ignored |= Qt.KeyboardModifier.ShiftModifier  # Which signs need it depends on the layout.
    return QKeySequence(QKeyCombination(event.modifiers() & ~ignored, Qt.Key(key)))


def _letter_at(event: QKeyEvent) -> str | None:
    by_virtual_key = {"win32": _WINDOWS_KEYS, "darwin": _MAC_KEYS}.get(system.name)
    if by_virtual_key:
        return by_virtual_key.get(event.nativeVirtualKey())
    return _LINUX_KEYS.get(event.nativeScanCode())


def is_modifier(event: QKeyEvent) -> bool:
    is_plain = Qt.Key.Key_Shift <= event.key() <= Qt.Key.Key_ScrollLock
    return is_plain or event.key() in (Qt.Key.Key_AltGr, Qt.Key.Key_Super_L, Qt.Key.Key_Super_R)
