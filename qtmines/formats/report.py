"""What is said about a game once it is over, to people and to programs."""

from dataclasses import dataclass

from qtmines.engine.mods import ordered
from qtmines.engine.moves import Consult, Hint
from qtmines.formats.game_log import Json
from qtmines.play.metrics import Measures, measure
from qtmines.play.record import Kind, Origin, Record
from qtmines.play.session import replayed


@dataclass(frozen=True, slots=True)
class Report:
    kind: Kind
    name: str
    measures: Measures
    practice: bool
    """It sets no best time, and changes no win rate or streak."""
    flagless: bool
    verdict: str | None = None

    def as_json(self) -> Json:
        size, measures = self.kind.rules.size, self.measures
        return {
            "width": size.width,
            "height": size.height,
            "mines": self.kind.rules.mines,
            "result": measures.result,
            "time_ms": measures.time_ms,
            "bbbv": measures.bbbv,
            "solved_bbbv": measures.solved_bbbv,
            "clicks": measures.clicks,
            "verdict": self.verdict,
        }


@dataclass(frozen=True, slots=True)
class Entry:
    """A game of the history."""

    id: int
    ended_at: int
    """In seconds since 1970."""
    abandoned: bool
    report: Report

    def as_json(self) -> Json:
        return self.report.as_json() | {
            "practice": self.report.practice,
            "abandoned": self.abandoned,
            "ended_at": self.ended_at,
            "name": self.report.name,
            "mods": ordered(self.report.kind.mods),
        }


def report_on(record: Record) -> Report:
    game = replayed(record)
    was_helped = any(isinstance(move, Hint | Consult) for _, move in record.moves)
    survived_mine = game.hits > 0 and not record.rules.mines_are_fatal
    practice = record.origin is not Origin.RANDOM or was_helped or survived_mine
    flagless = not game.has_flagged
    return Report(record.kind, record.difficulty.name, measure(record, game), practice, flagless)
