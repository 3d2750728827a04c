"""Reads the replays and boards of other Minesweeper programs. See docs/other-programs.md.

Two libraries could do this, and neither is used. ms-toollib aborts the process on a damaged file.
sweeping-view 0.4.0 hangs on some cut AVF files, fails on some Chinese names, and cannot read EVF 4.
"""

from qtmines.engine.layout import Layout
from qtmines.formats.files import check_length
from qtmines.formats.foreign import avf, evf, mbf, mvf, rawvf, rmv
from qtmines.play.record import Record

# Formats are tried in this order: those with a signature first, those with only a header last.
_FORMATS = {".rmv": rmv, ".rawvf": rawvf, ".avf": avf, ".mbf": mbf, ".mvf": mvf, ".evf": evf}
SUFFIXES = tuple(_FORMATS)


def is_foreign(data: bytes, suffix: str) -> bool:
    return suffix.lower() in _FORMATS or any(each.recognises(data) for each in _FORMATS.values())


def read_foreign(data: bytes, suffix: str) -> Record | Layout | None:
    """Read another program's replay or board, or return None if the file is not one.

    The content decides the format. If no format recognises it, the suffix does.
    """
    recognised = (each for each in _FORMATS.values() if each.recognises(data))
    chosen = next(recognised, _FORMATS.get(suffix.lower()))
    if chosen is None:
        return None
    check_length(len(data), data)
    found: Record | Layout = chosen.read(data)
    return found
