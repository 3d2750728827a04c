"""Turns a game or a board into the bytes of a file."""

from qtmines.engine.visible import Position
from qtmines.formats import game_log
from qtmines.formats.files import check_length
from qtmines.formats.foreign import evf_writer, mbf
from qtmines.formats.opening import GameSet, Opened, as_replay
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.formats.text_board import write_layout

SUFFIXES = (game_log.SUFFIX, ".evf", ".mbf", ".txt")

_UNKNOWN = QT_TRANSLATE_NOOP("Problem", "The name must end in one of these: {suffixes}")
_NO_MINES = "This is a position, which does not say where the mines are."


def file_of(opened: Opened, suffix: str) -> bytes:
    """Return a game or board as a file of this suffix, or raise a Problem if it does not fit."""
    if isinstance(opened, Position):
        raise Problem(_NO_MINES)
    assert not isinstance(opened, GameSet) and opened.layout
    match suffix.lower():
        case game_log.SUFFIX:
            data = game_log.write_log(as_replay(opened)).encode()
        case ".evf":
            data = evf_writer.write(as_replay(opened))
        case ".mbf":
            data = mbf.write(opened.layout)
        case ".txt":
            data = write_layout(opened.layout).encode()
        case _:
            raise Problem(_UNKNOWN, suffixes=" ".join(SUFFIXES))
    check_length(len(data), data)
    return data
