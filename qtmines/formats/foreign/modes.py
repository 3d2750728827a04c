"""Checks the game mode of a replay. The EVF and RMV formats number the modes alike."""

from typing import NoReturn

from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem

_OTHER_RULES = QT_TRANSLATE_NOOP(
    "Problem", "This game was played in the mode “{mode}”, which qtmines cannot reproduce."
)

# Standard, UPK, Density, Win7 and Competitive Solvable differ only in how the board was chosen.
_PLAYED_AS_OURS = (0, 1, 3, 4, 5)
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


def check_mode(mode: int) -> bool:
    """Refuse a mode that qtmines cannot replay, and return whether the mode moves mines in play."""
    if mode not in _PLAYED_AS_OURS and mode not in _SHIFTING:
        refuse_mode(_NAMES.get(mode, str(mode)))
    return mode in _SHIFTING


def refuse_mode(name: str) -> NoReturn:
    raise Problem(_OTHER_RULES, mode=name)
