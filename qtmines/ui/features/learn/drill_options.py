"""What a practised player can choose for their drills. With Details off, none of it applies."""

from qtmines.analysis.patterns import PatternName
from qtmines.training.rounds import Setup
from qtmines.ui.settings.options import DETAILS
from qtmines.ui.settings.store import Settings, choice, switch

MIXED = "mixed"
PATTERN = choice("drills/pattern", MIXED, (MIXED, *(name.value for name in PatternName)))
NO_FLAGS = switch("drills/no_flags", False)
IN_EXPERT = switch("drills/in_expert", False)
OWN_CELL_SIZE = switch("drills/own_cell_size", True)


def chosen_setup(settings: Settings) -> Setup:
    if not settings[DETAILS]:
        return Setup()
    pattern = None if settings[PATTERN] == MIXED else PatternName(settings[PATTERN])
    return Setup(pattern, not settings[NO_FLAGS], settings[IN_EXPERT])


def has_own_cell_size(settings: Settings) -> bool:
    return settings[DETAILS] and settings[OWN_CELL_SIZE]
