"""The game modes, which EVF and RMV number alike."""

from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem

_OTHER_RULES = QT_TRANSLATE_NOOP(
    "Problem", "This game was played in the mode “{mode}”, which qtmines cannot reproduce."
)

# Standard, UPK, Density, Win7 and Competitive Solvable differ only in how the board was chosen.
_PLAYED_AS_OURS = (0, 1, 3, 4, 5)
_NAMES = {
    2: "Cheat",
    6: "Strong Solvable",
    7: "Weak Solvable",
    8: "To Be Solvable",
    9: "Strong Guessable",
    10: "Weak Guessable",
    11: "Chording Recursive",
    12: "Flag Recursive",
    13: "Chording Flag Recursive",
    14: "Solvable Chording Recursive",
    15: "Solvable Flag Recursive",
    16: "Solvable Chording Flag Recursive",
    65535: "No Rule",
}


def check_mode(mode: int) -> None:
    if mode not in _PLAYED_AS_OURS:
        raise Problem(_OTHER_RULES, mode=_NAMES.get(mode, mode))
