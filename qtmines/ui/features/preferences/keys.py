"""The Keys dialog, in which the player chooses a preset and changes single keys."""

import re
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMessageBox, QWidget

from qtmines import system
from qtmines.ui.base.dialogs import Button, Dialog, message_box, open_dialog, resize_in_lines
from qtmines.ui.base.widgets import button, label
from qtmines.ui.commands.key_events import is_modifier, pressed_key
from qtmines.ui.commands.keymap import KEY_PRESET, OWN_KEYS
from qtmines.ui.commands.registry import Commands
from qtmines.ui.features.preferences.key_list import KeyList
from qtmines.ui.settings.controls import combo_box
from qtmines.ui.settings.store import Settings

_ESCAPE = QKeySequence(Qt.Key.Key_Escape)


class KeyCatcher(Dialog):
    """Takes the next key. Esc cancels, so a button stands for that key; Tab reaches it."""

    caught = Signal(QKeySequence)

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(lambda: name, parent)
        request = self.tr("Press the key for “{command}”, or Esc to cancel.").format(command=name)
        self.setWindowTitle(request)
        self.setAccessibleName(request)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.body.addWidget(label(lambda: request))
        row = QHBoxLayout()
        row.addWidget(button(lambda: self.tr("Use the Esc key"), partial(self._take, _ESCAPE)))
        row.addStretch()
        cancel = button(lambda: self.tr("Cancel"), self.reject)
        row.addWidget(cancel)
        self.body.addLayout(row)
        cancel.setDefault(True)  # Or Qt would make the first button the bright one.
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = pressed_key(event)
        if key == _ESCAPE:
            self.reject()
        elif key.toString() and not is_modifier(event):
            self._take(key)

    def _take(self, key: QKeySequence) -> None:
        self.accept()
        self.caught.emit(key)


class KeysDialog(Dialog):
    def __init__(self, settings: Settings, commands: Commands, parent: QWidget) -> None:
        super().__init__(lambda: self.tr("Keys"), parent)
        self._keymap, self._names = commands.keymap, commands.names()
        self.preset = combo_box(settings, KEY_PRESET, self._presets)
        preset_label = label(lambda: self.tr("&Preset:"))
        preset_label.setBuddy(self.preset)
        self.commands = KeyList(commands)
        self.commands.setAccessibleName(self.tr("Commands and their keys"))
        change = button(lambda: self.tr("C&hange…"), partial(self._catch, keep=False))
        self.commands.itemDoubleClicked.connect(change.click)

        top = QHBoxLayout()
        top.addWidget(preset_label)
        top.addWidget(self.preset, 1)
        top.addWidget(
            button(lambda: self.tr("&Undo my changes"), lambda: settings.reset([OWN_KEYS]))
        )
        self.body.addLayout(top)
        self.body.addWidget(self.commands)
        add = button(lambda: self.tr("&Add a key…"), partial(self._catch, keep=True))
        clear = button(lambda: self.tr("&No key"), self._clear)
        self.add_buttons(Button.Close, change, add, clear, primary=change)
        self.commands.setFocus()
        self.preset.currentIndexChanged.connect(self._name_preset_conflicts)
        resize_in_lines(self, 38, 38)

    def _presets(self) -> dict[str, str]:
        return {"arrows": self.tr("Arrows"), "wasd": "WASD", "vi": "vi"}

    def _conflict(self, key: QKeySequence, name: str) -> str:
        spelled = key.toString(QKeySequence.SequenceFormat.NativeText)
        return self.tr("{key} is already the key for “{command}”.").format(
            key=spelled, command=name
        )

    def _name_preset_conflicts(self) -> None:
        """Tell the player which keys of a new preset are overridden by their own."""
        conflicts = [
            self._conflict(key, self._names[holder])
            for key, holder in self._keymap.taken_from_preset()
            if holder in self._names
        ]
        if conflicts:
            open_dialog(message_box(self, "\n".join(conflicts), ""))

    def _clear(self) -> None:
        self._keymap.bind(self.commands.command, [])

    def _catch(self, keep: bool) -> None:
        catcher = KeyCatcher(self._names[self.commands.command], self)
        catcher.caught.connect(partial(self._use, self.commands.command, keep))
        open_dialog(catcher)

    def _use(self, command: str, keep: bool, key: QKeySequence) -> None:
        keys = [*(self._keymap.keys(command) if keep else []), key]
        holder = self._keymap.command_of(key)
        if _is_mnemonic(key):
            conflict = self._conflict(key, self.tr("Menus and buttons"))
            open_dialog(message_box(self, conflict, ""))
            return
        if holder not in self._names or holder == command:
            self._keymap.bind(command, keys)
            return
        conflict = self._conflict(key, self._names[holder])
        question = self.tr("Use it for “{command}” instead?").format(command=self._names[command])
        box = message_box(self, conflict, question)
        box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.No)
        box.setDefaultButton(QMessageBox.StandardButton.No)
        box.button(QMessageBox.StandardButton.Yes).clicked.connect(
            lambda: self._keymap.bind(command, keys)
        )
        open_dialog(box)


def _is_mnemonic(key: QKeySequence) -> bool:
    return not system.is_macos() and re.fullmatch(r"Alt\+\w", key.toString()) is not None
