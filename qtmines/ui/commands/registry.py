"""Each command is declared once. Its action, menu entry, keys and state all follow from that."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from qtmines.ui.base.language import Text, keep_translated, plain
from qtmines.ui.commands.keymap import PRESETS, Keymap, Keys
from qtmines.ui.commands.menus import Menu, Menus, titles
from qtmines.ui.settings.store import Settings

Condition = Callable[[], object]


class _Command(NamedTuple):
    keys: Mapping[str, Keys]
    """The default keys in each preset."""
    run: Callable[[], object] | None
    menu: Menu | None
    when: Condition | None
    checked: Condition | None
    on_board: bool


class Commands(QObject):
    def __init__(self, window: QMainWindow, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._actions: dict[str, QAction] = {}
        self._declared: dict[str, _Command] = {}
        self.handlers: Callable[[], Mapping[str, Callable[[], object] | None]] = dict
        """Returns what the activity on top does for the commands that have no `run`."""
        self.menus = Menus(window.menuBar())
        self.keymap = Keymap(settings, self.preset, self)
        self.keymap.changed.connect(self._bind_keys)
        settings.changed.connect(self.refresh)

    def __getitem__(self, command: str) -> QAction:
        """Return a command's action. A screen may ask before a feature has declared it."""
        if command not in self._actions:
            action = self._actions[command] = QAction(self)
            action.setObjectName(command)
        return self._actions[command]

    def add(
        self,
        command: str,
        text: Text,
        run: Callable[[], object] | None = None,
        *,
        keys: Keys = (),
        preset_keys: Mapping[str, Keys] | None = None,
        menu: Menu | None = None,
        when: Condition | None = None,
        checked: Condition | None = None,
        repeats: bool = False,
        on_board: bool = False,
        role: QAction.MenuRole = QAction.MenuRole.NoRole,
    ) -> None:
        """Declare a command. Its id is public, since saved keys name it.

        Without `run`, it belongs to activities, and is enabled while the one on top handles it.
        `preset_keys` replaces `keys` in some presets. `when` enables it and `checked` ticks it;
        both are asked again when a setting or the game's state changes, and after any command that
        is not `on_board`. The keys of such a command work only while the board has the focus.
        `repeats` lets a held key repeat it. `role` is its place in the application menu of macOS.
        """
        if command in self._declared:
            raise ValueError(f"The command {command} is declared twice.")
        by_preset = {preset: (preset_keys or {}).get(preset, keys) for preset in PRESETS}
        self._declared[command] = _Command(by_preset, run, menu, when, checked, on_board)
        action = self[command]
        action.setAutoRepeat(repeats)
        action.setCheckable(checked is not None)
        action.setMenuRole(role)  # Without one, macOS moves an entry by its wording.
        action.triggered.connect(lambda: self._run(command))
        keep_translated(action, lambda: action.setText(text()))
        self._window.addAction(action)

    def complete(self) -> None:
        """Fill the menus and bind the keys, once every command is declared."""
        if unknown := self._actions.keys() - self._declared.keys():
            raise ValueError(f"No feature declares {sorted(unknown)}.")
        for group in Menu:
            self.menus.add_group(group, [self[command] for command in self._in_group(group)])
        self.keymap.load()
        self.refresh()

    def refresh(self) -> None:
        handlers = self.handlers()
        for command, declared in self._declared.items():
            if declared.run is None:
                is_enabled = handlers.get(command) is not None
            else:
                is_enabled = declared.when is None or bool(declared.when())
            self[command].setEnabled(is_enabled)
            if declared.menu and declared.menu.hides_disabled_entries:
                self[command].setVisible(is_enabled)
            if declared.checked:
                self[command].setChecked(bool(declared.checked()))

    def preset(self, name: str) -> dict[str, Keys]:
        """Return the default keys, in a preset, of each command that has any."""
        declared = self._declared.items()
        return {command: each.keys[name] for command, each in declared if each.keys[name]}

    def names(self) -> dict[str, str]:
        """Return each command's name by its id: those in no menu first, then menu by menu."""
        listed = (command for group in (None, *Menu) for command in self._in_group(group))
        return {command: plain(self[command].text()) for command in listed}

    def groups(self) -> dict[str, dict[str, str]]:
        """Return the commands' names under headings: the board's, then those of each menu."""
        headings = {None: self.tr("On the board")} | {top: plain(t) for top, t in titles().items()}
        groups: dict[str, dict[str, str]] = {heading: {} for heading in headings.values()}
        for command, name in self.names().items():
            menu = self._declared[command].menu
            groups[headings[menu.top if menu else None]][command] = name
        return {heading: names for heading, names in groups.items() if names}

    def serve(self, event: QKeyEvent, on_board: bool = False) -> bool:
        """Run the command of a key that is no shortcut, and say whether there is one.

        The board's keys are not shortcuts, and Qt 6.9 to 6.12 misses any in a non-Latin layout.
        """
        command = self.keymap.command(event) or ""
        if command not in self._declared or self._declared[command].on_board != on_board:
            return False
        if self[command].autoRepeat() or not event.isAutoRepeat():
            self[command].trigger()
        return True

    def _run(self, command: str) -> None:
        declared = self._declared[command]
        if run := declared.run or self.handlers().get(command):
            run()
        if not declared.on_board:  # A move must be quick, and the stack refreshes when it matters.
            self.refresh()

    def _in_group(self, group: Menu | None) -> Sequence[str]:
        return [command for command, each in self._declared.items() if each.menu is group]

    def _bind_keys(self) -> None:
        for command, declared in self._declared.items():
            if not declared.on_board:
                self[command].setShortcuts(self.keymap.keys(command))
