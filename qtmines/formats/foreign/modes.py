"""Reads the game mode of a replay. The EVF and RMV formats number the modes alike."""

from typing import NamedTuple, NoReturn

from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.play.record import Advantage

_OTHER_RULES = QT_TRANSLATE_NOOP(
    "Problem", "This game was played in the mode “{mode}”, which qtmines cannot reproduce."
)

_UPK = 1
"""The mode for a board that the player knows: "unfair prior knowledge"."""
# Standard, UPK, Density, Win7 and Competitive Solvable differ only in how the board was chosen.
_PLAYED_AS_OURS = (0, _UPK, 3, 4, 5)
_SHIFTING = range(6, 11)
"""The modes that move mines in play. The file has the final layout, on which the moves replay."""
_NAMES = {
    2: "Cheat",
    11: "Chording Recursive",
    12: "Flag Recursive",
    13: "Chording Flag Recursive",
    14: "Solvable Chording Recursive",
    15: "Solvable Flag Recursive",
    16: "Solvable Chording Flag Recursive",
    65535: "No Rule",
}


class Mode(NamedTuple):
    has_shifting_layout: bool
    advantage: Advantage | None


def read_mode(number: int) -> Mode:
    """Return what a mode says about its game. Refuses a mode that qtmines cannot replay."""
    if number not in _PLAYED_AS_OURS and number not in _SHIFTING:
        refuse_mode(_NAMES.get(number, str(number)))
    return Mode(number in _SHIFTING, Advantage.KNOWN_BOARD if number == _UPK else None)


def refuse_mode(name: str) -> NoReturn:
    raise Problem(_OTHER_RULES, mode=name)
