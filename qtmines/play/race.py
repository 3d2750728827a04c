"""A race before it is run."""

from typing import NamedTuple

from qtmines.engine.layout import Layout
from qtmines.engine.rules import Difficulty, Rules
from qtmines.play.record import Origin, Record, Rival


class Race(NamedTuple):
    """A board with its rules and first cell, and the game to beat on it."""

    layout: Layout
    start: int
    rules: Rules
    mods: frozenset[str]
    rival: Rival

    def new_record(self) -> Record:
        difficulty = Difficulty(self.rules.size, self.rules.mines)
        board = difficulty, self.rules, self.mods, self.layout, self.start
        return Record(*board, Origin.RETRY, rival=self.rival)
