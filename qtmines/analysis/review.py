"""Reviews a whole game, to find its guesses and mistakes, and where its time went."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise
from math import prod
from operator import attrgetter
from statistics import median

from qtmines.analysis.delays import Delays, find_delays
from qtmines.analysis.grading import Grade
from qtmines.analysis.guess_finder import HUGE_BOARD_CELLS, GuessFinder, Judged
from qtmines.analysis.moments import Moment, MomentKind, time_by_pattern
from qtmines.analysis.patterns import PatternName, Reason, pattern_of
from qtmines.analysis.time_split import shortest_pause_ms, timed_clicks
from qtmines.engine.game import Game, State
from qtmines.engine.moves import Chord, Flag, Move
from qtmines.engine.visible import FLAG, Position
from qtmines.play.pace import Pace
from qtmines.play.pointer import PointerPath
from qtmines.play.record import Record
from qtmines.solver.explain import advise

_NAMED_PAUSES, _NAMED_ON_A_HUGE_BOARD = 60, 5
"""How many of the longest pauses are searched for the pattern that the player missed."""
_SHARE_WORTH_WORK = 0.05


class Focus(Enum):
    """The skill that a review advises the player to work on."""

    NOTHING = auto()
    READING = auto()
    FLAGS = auto()
    GUESSES = auto()
    ODDS = auto()
    """The player's forced guesses were far riskier than they had to be."""
    PAUSES = auto()
    CLICKS = auto()


@dataclass(frozen=True, slots=True)
class Review:
    moments: tuple[Moment, ...]
    """The guesses, the mistakes and the pauses."""
    delays: Delays
    luck: float | None
    """The chance of surviving the guesses that were survived. None if the mines moved in play."""
    time_ms: int
    wasted: int
    usual_gap_ms: float
    pace: Pace
    opened: int
    """How many safe cells the player opened."""
    safe_cells: int
    """How many cells of the board have no mine."""
    sure_moves: int
    """How many moves opened only cells that were certain to be safe, not counting the first."""
    flagged_mines: int
    """How many mines the player had flagged when the game ended."""

    def of_kind(self, kind: MomentKind) -> list[Moment]:
        """List the moments of a kind, without any opening clicks."""
        return [each for each in self.moments if each.kind is kind and not each.is_opening]

    def graded(self, grade: Grade) -> list[Moment]:
        return [each for each in self.of_kind(MomentKind.FORCED_GUESS) if each.grade is grade]

    def marks(self, in_detail: bool) -> list[Moment]:
        """List the marks of the timeline, in order. In detail, the delays replace the pauses."""
        marks = [each for each in self.moments if each.hit or not each.is_opening]
        if in_detail:
            marks = [each for each in marks if each.kind is not MomentKind.PAUSE]
            marks = [*self.delays.hesitations, *self.delays.runs, *marks]
        return sorted(marks, key=attrgetter("move"))

    @property
    def fatal_move(self) -> Moment | None:
        """The first move that hit a mine, if any did after the first click."""
        return next((moment for moment in self.moments if moment.hit), None)

    @property
    def needless_survival(self) -> float:
        """The chance of surviving all of the game's needless guesses."""
        return prod(1 - (each.risk or 0) for each in self.of_kind(MomentKind.NEEDLESS_GUESS))

    @property
    def paused_ms(self) -> int:
        return sum(moment.length_ms for moment in self.moments)

    @property
    def slowest_pattern(self) -> Reason | None:
        waits = time_by_pattern(self.of_kind(MomentKind.PAUSE))
        return waits.most_common(1)[0][0] if waits else None

    @property
    def focus(self) -> Focus:
        """The skill to work on: whatever lost the game, or else whatever cost the most time."""
        for kind, focus in (
            (MomentKind.PROVABLE_MINE, Focus.READING),
            (MomentKind.WRONG_FLAG, Focus.FLAGS),
            (MomentKind.NEEDLESS_GUESS, Focus.GUESSES),
        ):
            if any(moment.hit for moment in self.of_kind(kind)):
                return focus
        poor = self.graded(Grade.POOR)
        if any(moment.hit for moment in poor):
            return Focus.ODDS
        kept = prod((1 - (each.risk or 0)) / (1 - (each.lowest_risk or 0)) for each in poor)
        survival = self.needless_survival
        # A needless guess risks half the game on average. A wasted click is quicker than a useful
        # one, and a pause before a guess is well spent.
        costs = {
            Focus.GUESSES: (1 - survival) * self.time_ms / 2 if survival < 1 else -1,
            Focus.ODDS: (1 - kept) * self.time_ms / 2 if poor else -1,
            Focus.NOTHING: _SHARE_WORTH_WORK * self.time_ms if survival == 1 and not poor else -1,
            Focus.PAUSES: sum(moment.length_ms for moment in self.moments if moment.pattern),
            Focus.CLICKS: self.wasted * self.usual_gap_ms / 2,
        }
        return max(costs, key=costs.__getitem__)


def for_review(record: Record) -> Record:
    """Copy a record for the reviewing process, without the Hidden mod or the long pointer path."""
    rules = replace(record.rules, hide_after_ms=None)
    return replace(record, rules=rules, moves=list(record.moves), pointer=PointerPath(), presses=[])


def review(record: Record, progress: Callable[[float], object] | None = None) -> Review:
    record = for_review(record)
    changes = _changes(record)
    gaps = [
        (later, record.moves[later].at_ms - record.moves[earlier].at_ms)
        for earlier, later in pairwise(changes)
    ]
    usual_ms = median(gap for _, gap in gaps) if gaps else 0
    pauses = {n: gap for n, gap in gaps if gap >= shortest_pause_ms(usual_ms)}
    most = _NAMED_ON_A_HUGE_BOARD if record.rules.size.cells > HUGE_BOARD_CELLS else _NAMED_PAUSES
    named = set(sorted(pauses, key=pauses.__getitem__)[-most:])
    game, finder, size = Game(record.rules, record.layout), GuessFinder(), record.rules.size
    clicks, pace = timed_clicks(record)
    opening = {click.move for click in clicks if click.is_opening}
    moments, near, sure_moves = [], 0, 0
    for count, number in enumerate(changes):
        at_ms, move = record.moves[number]
        _play(game, record, range(changes[count - 1] if count else 0, number))
        cell = size.cell(move.x, move.y)
        is_judged = not record.has_shifting_layout and game.state is State.PLAYING
        if number in pauses:
            is_named = is_judged and number in named
            pattern = _easiest_pattern(game.visible, near) if is_named else None
            pause = Moment(MomentKind.PAUSE, at_ms, cell, number, length_ms=pauses[number])
            moments.append(replace(pause, pattern=pattern))
        if is_judged and (guess := finder.judge(game, move)):
            moment = _moment_of(guess, game, move, at_ms, number)
            moments.append(replace(moment, is_opening=number in opening))
        elif is_judged and game.would_open(move):
            sure_moves += 1
        if progress and 100 * count // len(changes) != 100 * (count - 1) // len(changes):
            progress(count / len(changes))
        near = cell
    _play(game, record, range(changes[-1] if changes else 0, len(record.moves)))
    game.advance(record.elapsed_ms)
    luck = prod(1 - (each.risk or 0) for each in moments if not (each.hit or each.is_forgiven))
    guesses = {each.move for each in moments if each.kind is not MomentKind.PAUSE}
    return Review(
        tuple(moments),
        find_delays(record, clicks, game.time_ms, guesses),
        None if record.has_shifting_layout else float(luck),
        game.time_ms,
        game.wasted,
        usual_ms,
        pace.thinned(),
        game.opened,
        size.cells - record.rules.mines,
        sure_moves,
        _flagged_mines(record, game),
    )


def _moment_of(guess: Judged, game: Game, move: Move, at_ms: int, number: int) -> Moment:
    grade, lowest_risk = guess.graded or (None, None)
    return Moment(
        MomentKind(guess.kind.value),
        at_ms,
        game.rules.size.cell(move.x, move.y),
        number,
        guess.risk,
        hit=bool(game.would_hit(move)),
        is_chord=isinstance(move, Chord),
        is_forgiven=game.forgives(move),
        grade=grade,
        lowest_risk=lowest_risk,
    )


def position_before(record: Record, move: int) -> Position:
    game = Game(replace(record.rules, hide_after_ms=None), record.layout)
    _play(game, record, range(move))
    return game.visible


def _flagged_mines(record: Record, game: Game) -> int:
    """Count the player's own flags that stand on mines. A win or a hint places flags too."""
    if game.layout is None:
        return 0
    size = record.rules.size
    flags = (move for _, move in record.moves if isinstance(move, Flag))
    cells = {size.cell(flag.x, flag.y) for flag in flags if size.contains(flag.x, flag.y)}
    return sum(game.layout.mask[cell] for cell in cells if game.visible.cells[cell] == FLAG)


def _changes(record: Record) -> list[int]:
    """Return the indexes of the moves that change the board, from the first that opens a cell."""
    game = Game(record.rules, record.layout)
    played = enumerate(record.moves)
    return [
        n
        for n, (at_ms, move) in played
        if game.play(move, at_ms).changed and game.state is not State.READY
    ]


def _play(game: Game, record: Record, numbers: range) -> None:
    for number in numbers:
        game.play(record.moves[number].move, record.moves[number].at_ms)


def _easiest_pattern(position: Position, near: int) -> PatternName | None:
    proof = advise(position, near).proof
    return pattern_of(position, proof).name if proof else None
