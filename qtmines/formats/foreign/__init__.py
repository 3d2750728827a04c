"""The replays and boards of other Minesweeper programs. See docs/other-programs.md."""

from collections.abc import Callable
from typing import NamedTuple

from qtmines.engine.layout import Layout
from qtmines.formats.files import check_length
from qtmines.formats.foreign import avf, evf, mbf, mvf, rawvf, rmv
from qtmines.play.record import Record


class _Format(NamedTuple):
    recognises: Callable[[bytes], bool]
    read: Callable[[bytes], Record | Layout]


# The surest signs come first: a signature, and last of all no more than a likely header.
_FORMATS = {
    ".rmv": _Format(rmv.recognises, rmv.read),
    ".rawvf": _Format(rawvf.recognises, rawvf.read),
    ".avf": _Format(avf.recognises, avf.read),
    ".mbf": _Format(mbf.recognises, mbf.read),
    ".mvf": _Format(mvf.recognises, mvf.read),
    ".evf": _Format(evf.recognises, evf.read),
}
SUFFIXES = tuple(_FORMATS)


def is_foreign(data: bytes, suffix: str) -> bool:
    return suffix.lower() in _FORMATS or any(each.recognises(data) for each in _FORMATS.values())


def read_foreign(data: bytes, suffix: str) -> Record | Layout | None:
    """A replay or a board, or None if neither the content nor the suffix is another program's.

    The content decides. The suffix only chooses who explains a file that nobody recognises.
    """
    recognised = (each for each in _FORMATS.values() if each.recognises(data))
    chosen = next(recognised, _FORMATS.get(suffix.lower()))
    if chosen is None:
        return None
    check_length(len(data), data)
    return chosen.read(data)
