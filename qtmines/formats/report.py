"""What is said about a game once it is over, to people and to programs."""

from dataclasses import dataclass, field

from qtmines.engine.mods import ordered
from qtmines.engine.visible import Position
from qtmines.formats.game_log import Json
from qtmines.play.metrics import Measures
from qtmines.play.record import Kind
from qtmines.solver.review import Verdict


@dataclass(frozen=True, slots=True)
class Loss:
    position: Position
    """Just before the fatal move, with every number shown."""
    hit: int
    verdict: Verdict

    def as_json(self) -> Json:
        verdict, xy = self.verdict, self.position.size.xy
        return {
            "hit": xy(self.hit),
            "cell": None if verdict.cell is None else xy(verdict.cell),
            "clues": [xy(clue) for clue in sorted(verdict.proof.clues)] if verdict.proof else [],
            "risk": verdict.risk,
            "lowest_risk": verdict.lowest_risk,
        }


@dataclass(frozen=True, slots=True)
class Report:
    kind: Kind
    name: str
    measures: Measures
    practice: bool
    """It sets no best time, and changes no win rate or streak."""
    flagless: bool
    verdict: str | None = None
    loss: Loss | None = field(default=None, compare=False)
    """The reasons for the verdict, which the history does not keep."""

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
            "loss": self.loss and self.loss.as_json(),
            "no_guess": self.kind.no_guess,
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
