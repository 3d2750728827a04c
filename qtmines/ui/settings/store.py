"""Reads and writes typed settings through QSettings."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from qtmines.formats.problem import Problem
from qtmines.formats.values import parse_between, parse_choice

VERSION = 1
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Option(Generic[T]):
    key: str
    default: T
    parse: Callable[[str], T]
    """Turns the saved text into a value. It raises Problem or ValueError for a bad text."""
    write: Callable[[T], str] = str


def switch(key: str, default: bool) -> Option[bool]:
    def parse(text: str) -> bool:
        yes, no = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
        return parse_choice(key, text, yes + no) in yes

    return Option(key, default, parse, lambda value: str(value).lower())


def number(key: str, default: int, low: int, high: int) -> Option[int]:
    return Option(key, default, lambda text: parse_between(key, text, low, high))


def choice(key: str, default: str, choices: Iterable[str]) -> Option[str]:
    listed = tuple(choices)
    return Option(key, default, lambda text: parse_choice(key, text, listed))


class _Watcher(QObject):
    def __init__(
        self, owner: QObject, refresh: Callable[[], object], options: tuple[Option[Any], ...]
    ) -> None:
        super().__init__(owner)
        self._refresh, self._options = refresh, options

    def on_changed(self, option: Option[Any]) -> None:
        if option in self._options:
            self._refresh()


class Settings(QObject):
    """The player's settings, by option. One that is missing or unreadable reads as its default."""

    changed = Signal(object)

    def __init__(self, store: QSettings) -> None:
        super().__init__()
        self._store = store
        self._values: dict[Option[Any], Any] = {}

    def __getitem__(self, option: Option[T]) -> T:
        if option not in self._values:
            self._values[option] = self._read(option)
        value: T = self._values[option]
        return value

    def __setitem__(self, option: Option[T], value: T) -> None:
        if not self._store.contains("version"):
            self._store.setValue("version", VERSION)
        self._store.setValue(option.key, option.write(value))
        self.override(option, value)

    def is_saved(self, option: Option[Any]) -> bool:
        return self._store.contains(option.key)

    def change(self, option: Option[T], value: T) -> None:
        """Save a value only if it differs, so that a control that just shows it saves nothing."""
        if value != self[option]:
            self[option] = value

    def fresh(self, option: Option[T]) -> T:
        """Read an option from the file again, since another running copy may have changed it."""
        self._store.sync()
        self.override(option, self._read(option))
        return self[option]

    def amend(self, option: Option[T], change: Callable[[T], T]) -> None:
        """Change a part of a value, and keep what another running copy has added to it."""
        self[option] = change(self.fresh(option))
        self.save()

    def override(self, option: Option[T], value: T) -> None:
        """Use a value until the program ends or the player sets another, without saving it."""
        if value != self[option]:
            self._values[option] = value
            self.changed.emit(option)

    def watch(self, owner: QObject, refresh: Callable[[], object], *options: Option[Any]) -> None:
        """Call `refresh` now, and when one of the options changes, for as long as `owner` lives."""
        self.changed.connect(_Watcher(owner, refresh, options).on_changed)
        refresh()

    def reset(self, options: Iterable[Option[Any]]) -> None:
        for option in options:
            self._store.remove(option.key)
            self.override(option, option.default)

    def save(self) -> None:
        self._store.sync()

    def _read(self, option: Option[T]) -> T:
        stored = self._store.value(option.key)
        if isinstance(stored, list):  # Every Qt 6 splits an unquoted value at its commas.
            stored = ",".join(map(str, stored))
        if isinstance(stored, str):
            with suppress(Problem, ValueError):
                return option.parse(stored.strip())
        return option.default
