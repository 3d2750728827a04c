"""Names and explains the parts of a game's time."""

from PySide6.QtCore import QCoreApplication

from qtmines.analysis.time_split import Part
from qtmines.ui.text.measures import Label

translate = QCoreApplication.translate


def part_label(part: Part) -> Label:
    return {
        Part.OPENING: Label(
            translate("TimeParts", "Opening clicks"),
            translate("TimeParts", "The quick, blind clicks with which the game began."),
        ),
        Part.STEADY: Label(
            translate("TimeParts", "Steady"),
            translate("TimeParts", "Your useful clicks, at your usual beat."),
        ),
        Part.TRAVEL: Label(
            translate("TimeParts", "Travel"),
            translate("TimeParts", "The time for moving to a cell that is further away."),
        ),
        Part.HESITATION: Label(
            translate("TimeParts", "Hesitation"),
            translate("TimeParts", "All that a click took beyond your beat and its travel."),
        ),
        Part.EXTRA: Label(
            translate("TimeParts", "Extra clicks"),
            translate("TimeParts", "Clicks that solved no 3BV, and flags that no chord used."),
        ),
    }[part]
