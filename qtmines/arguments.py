"""The command line of `qtmines`."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from qtmines.engine.mods import MAX_HIDE_AFTER_S, MAX_TIME_LIMIT_S, MODS, Mods, ordered
from qtmines.engine.rules import PRESETS, Difficulty
from qtmines.formats import values
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem, excerpt

if TYPE_CHECKING:
    from qtmines.formats.opening import Opened

_UNKNOWN = QT_TRANSLATE_NOOP("Problem", "Unknown argument “{argument}”. See --help.")
_NEEDS_VALUE = QT_TRANSLATE_NOOP(
    "Problem", "The value of {flag} is missing or cannot be used. See --help."
)
_NEEDS_OTHER = QT_TRANSLATE_NOOP("Problem", "{flag} needs {other} too.")
_CONFLICT = QT_TRANSLATE_NOOP("Problem", "{flag} and {other} cannot be used together.")
_FIXED_LAYOUT = QT_TRANSLATE_NOOP(
    "Problem", "{flag} cannot be used with a board whose mines are already laid."
)

_LAYING = ("preset", "size", "mines", "seed", "no_guess")
"""The flags that describe a new board, and so cannot be given with a file."""

_DESCRIPTION = QT_TRANSLATE_NOOP(
    "Flags", "Play Minesweeper. A file or any game flag goes straight to a board."
)
_FLAGS = (
    (
        "file",
        "FILE|CODE",
        QT_TRANSLATE_NOOP("Flags", "a board to play, a replay to watch, or a position to analyse"),
    ),
    ("--preset", "|".join(PRESETS), QT_TRANSLATE_NOOP("Flags", "a standard difficulty")),
    ("--size", "WxH", QT_TRANSLATE_NOOP("Flags", "a custom size, with --mines")),
    ("--mines", "N", QT_TRANSLATE_NOOP("Flags", "the number of mines, with --size")),
    ("--mods", "A,B", QT_TRANSLATE_NOOP("Flags", "mods to play with, of: {mods}")),
    ("--hide-after", "S", QT_TRANSLATE_NOOP("Flags", "hide each number after S seconds")),
    ("--time-limit", "S", QT_TRANSLATE_NOOP("Flags", "lose after S seconds")),
    ("--no-guess", None, QT_TRANSLATE_NOOP("Flags", "a board that logic alone can clear")),
    ("--seed", "N", QT_TRANSLATE_NOOP("Flags", "make the first board from this number")),
    ("--resume", None, QT_TRANSLATE_NOOP("Flags", "go on with the saved game")),
    ("--daily", None, QT_TRANSLATE_NOOP("Flags", "play today’s board")),
    ("--race", "REPLAY", QT_TRANSLATE_NOOP("Flags", "race a replay on its own board")),
    ("--learn", None, QT_TRANSLATE_NOOP("Flags", "go on with the lessons")),
    ("--drill", None, QT_TRANSLATE_NOOP("Flags", "start a round of drills")),
    ("--lang", "CODE", QT_TRANSLATE_NOOP("Flags", "the language, such as en or de")),
    ("--data-dir", "DIR", QT_TRANSLATE_NOOP("Flags", "keep settings and games in this folder")),
    ("--version", None, QT_TRANSLATE_NOOP("Flags", "show the version")),
    ("--help", None, QT_TRANSLATE_NOOP("Flags", "show this help")),
)


class Launch(NamedTuple):
    """The game that the command line asks for."""

    opened: Opened | None = None
    difficulty: Difficulty | None = None
    seed: int | None = None
    mods: frozenset[str] | None = None
    hide_after_s: int | None = None
    time_limit_s: int | None = None
    resume: bool = False
    no_guess: bool = False
    command: str | None = None
    """The command to run in place of starting a game: `learn`, `drill` or `daily`."""

    @property
    def starts_game(self) -> bool:
        return self != Launch()

    def mods_over(self, saved: Mods) -> Mods:
        """Return the saved mods as the flags change them. A mod's seconds also turn it on."""
        seconds = {"hidden": self.hide_after_s, "timed": self.time_limit_s}
        names = saved.names if self.mods is None else self.mods
        return Mods(
            names | {name for name, given in seconds.items() if given},
            self.hide_after_s or saved.hide_after_s,
            self.time_limit_s or saved.time_limit_s,
        )


class Parser(argparse.ArgumentParser):
    """An argument parser that raises a Problem where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        flag = message.removeprefix("argument ").partition(":")[0]
        raise Problem(_NEEDS_VALUE, flag=flag)

    def parse_all(self, arguments: list[str]) -> argparse.Namespace:
        flags, unknown = self.parse_known_args(arguments)
        if unknown:
            raise Problem(_UNKNOWN, argument=excerpt(unknown[0]))
        return flags


def parser(translate: Callable[[str], str] = str) -> Parser:
    made = Parser(
        "qtmines", description=translate(_DESCRIPTION), add_help=False, allow_abbrev=False
    )
    for name, value, purpose in _FLAGS:
        names = ("-h", name) if name == "--help" else (name,)
        text = translate(purpose).format(mods=", ".join(MODS))
        if value is None:
            made.add_argument(*names, action="store_true", default=None, help=text)
        else:
            nargs = None if name.startswith("-") else "?"
            made.add_argument(name, metavar=value, nargs=nargs, help=text)
    return made


def read_launch(flags: argparse.Namespace) -> Launch:
    if commands := _given(flags, "learn", "drill", "daily", "race"):
        others = [
            *commands[1:],
            *_given(flags, *_LAYING, "mods", "hide_after", "time_limit", "resume"),
        ]
        if others or flags.file is not None:
            raise Problem(
                _CONFLICT, flag=commands[0], other=others[0] if others else excerpt(flags.file)
            )
        if flags.race is not None:
            return Launch(_read(flags.race, is_raced=True))
        return Launch(command=commands[0].removeprefix("--"))
    if flags.resume and (others := _given(flags, *_LAYING, "mods", "hide_after", "time_limit")):
        raise Problem(_CONFLICT, flag="--resume", other=others[0])
    if flags.resume and flags.file is not None:
        raise Problem(_CONFLICT, flag="--resume", other=excerpt(flags.file))
    mods = None if flags.mods is None else values.parse_mods(flags.mods)
    opened = None if flags.file is None else _read_file(flags, mods or frozenset())
    return Launch(
        opened,
        _read_difficulty(flags),
        values.parse_flag("--seed", flags.seed, 0, values.MAX_SEED),
        mods,
        values.parse_flag("--hide-after", flags.hide_after, 1, MAX_HIDE_AFTER_S),
        values.parse_flag("--time-limit", flags.time_limit, 1, MAX_TIME_LIMIT_S),
        bool(flags.resume),
        bool(flags.no_guess),
    )


def _given(flags: argparse.Namespace, *names: str) -> list[str]:
    return [f"--{name.replace('_', '-')}" for name in names if getattr(flags, name) is not None]


def _read_file(flags: argparse.Namespace, mods: frozenset[str]) -> Opened:
    laying = _given(flags, *_LAYING)
    laying += [f"--mods {name}" for name in ordered(mods) if MODS[name].lays_mines]
    if laying:
        raise Problem(_FIXED_LAYOUT, flag=laying[0])
    return _read(flags.file)


def _read(argument: str, is_raced: bool = False) -> Opened:
    """Read a code, a challenge, a link or a file that was named on the command line."""
    # The readers take a while to import, and most starts need none.
    from qtmines.formats.opening import as_race, is_board_itself, open_path, open_text

    is_path = not is_board_itself(argument)
    try:
        opened = open_path(Path(argument)) if is_path else open_text(argument)
        return as_race(opened) if is_raced else opened
    except Problem as problem:
        raise problem.about(argument if is_path else "") from None


def _read_difficulty(flags: argparse.Namespace) -> Difficulty | None:
    has_size, has_mines = flags.size is not None, flags.mines is not None
    if flags.preset is not None:
        if has_size or has_mines:
            raise Problem(_CONFLICT, flag="--preset", other="--size" if has_size else "--mines")
        return PRESETS[values.parse_choice("--preset", flags.preset, PRESETS)]
    if not has_size and not has_mines:
        return None
    if not has_size:
        raise Problem(_NEEDS_OTHER, flag="--mines", other="--size")
    size = values.parse_size(flags.size)
    if not has_mines:
        raise Problem(_NEEDS_OTHER, flag="--size", other="--mines")
    return Difficulty(size, values.check_mines(size, values.parse_whole("--mines", flags.mines)))
