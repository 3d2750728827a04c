"""The command line of `qtmines`."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from qtmines.engine.layout import Layout
from qtmines.engine.rules import PRESETS, Difficulty
from qtmines.formats import values
from qtmines.formats.files import decode, read_bytes
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem, excerpt
from qtmines.formats.text_board import read_layout

_UNKNOWN = QT_TRANSLATE_NOOP("Problem", "Unknown argument “{argument}”. See --help.")
_NEEDS_VALUE = QT_TRANSLATE_NOOP("Problem", "{flag} is not complete. See --help.")
_NEEDS_OTHER = QT_TRANSLATE_NOOP("Problem", "{flag} needs {other} too.")
_CONFLICT = QT_TRANSLATE_NOOP("Problem", "{flag} and {other} cannot be used together.")
_FIXED_LAYOUT = QT_TRANSLATE_NOOP(
    "Problem", "{flag} cannot be used with a board whose mines are already laid."
)

_DESCRIPTION = QT_TRANSLATE_NOOP(
    "Flags", "Play Minesweeper. A file or any game flag goes straight to a board."
)
_FLAGS = (
    ("file", "FILE", QT_TRANSLATE_NOOP("Flags", "a layout to play")),
    ("--preset", "|".join(PRESETS), QT_TRANSLATE_NOOP("Flags", "a standard difficulty")),
    ("--size", "WxH", QT_TRANSLATE_NOOP("Flags", "a custom size, with --mines")),
    ("--mines", "N", QT_TRANSLATE_NOOP("Flags", "the number of mines, with --size")),
    ("--seed", "N", QT_TRANSLATE_NOOP("Flags", "make the first board from this number")),
    ("--lang", "CODE", QT_TRANSLATE_NOOP("Flags", "the language, such as en or de")),
    ("--data-dir", "DIR", QT_TRANSLATE_NOOP("Flags", "keep settings and games in this folder")),
    ("--version", None, QT_TRANSLATE_NOOP("Flags", "show the version")),
    ("--help", None, QT_TRANSLATE_NOOP("Flags", "show this help")),
)


@dataclass(frozen=True)
class Launch:
    """The game that the command line asks for."""

    layout: Layout | None = None
    difficulty: Difficulty | None = None
    seed: int | None = None

    @property
    def starts_game(self) -> bool:
        return self != Launch()


class Parser(argparse.ArgumentParser):
    """Raises a Problem where argparse would print its usage and exit."""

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
        if value is None:
            made.add_argument(*names, action="store_true", help=translate(purpose))
        else:
            nargs = None if name.startswith("-") else "?"
            made.add_argument(name, metavar=value, nargs=nargs, help=translate(purpose))
    return made


def read_launch(flags: argparse.Namespace) -> Launch:
    if flags.file is not None:
        for name in ("preset", "size", "mines", "seed"):
            if getattr(flags, name) is not None:
                raise Problem(_FIXED_LAYOUT, flag=f"--{name}")
        try:
            return Launch(layout=read_layout(decode(read_bytes(Path(flags.file)))))
        except Problem as problem:
            raise problem.about(flags.file) from None
    return Launch(difficulty=_read_difficulty(flags), seed=values.parse_seed(flags.seed))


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
