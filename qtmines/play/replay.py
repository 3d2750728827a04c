"""Moving back and forth through a recorded game."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import itemgetter

from qtmines.engine.moves import Consult, Move
from qtmines.play.pointer import POINTER_UNITS
from qtmines.play.record import Held, Record
from qtmines.play.session import Session

_TIME = itemgetter(0)
_GLIDE_MS = 100
"""The longest time that the pointer takes to glide to its next place. It rests until then."""


class Replay:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.at_ms = 0
        self.played = 0
        """How many moves have been made."""
        self._path = record.traced_pointer()

    @property
    def is_at_end(self) -> bool:
        return self.at_ms >= self.record.elapsed_ms and self.played == len(self.record.moves)

    def seek(self, at_ms: int) -> None:
        self.at_ms = min(max(at_ms, 0), self.record.elapsed_ms)
        self.played = bisect_right(self.record.moves, self.at_ms, key=_TIME)

    def seek_move(self, played: int) -> None:
        """Go to just after a number of moves."""
        self.played = min(max(played, 0), len(self.record.moves))
        self.at_ms = self.record.moves[self.played - 1].at_ms if self.played else 0

    def after_next_step(self) -> int | None:
        """Return the move count just after the next change to the board, or None at the end."""
        number = self._first_shown(range(self.played, len(self.record.moves)))
        return None if number is None else number + 1

    def before_last_step(self) -> int:
        """Return the number of moves played before the latest one that changed the board."""
        return self._first_shown(reversed(range(self.played))) or 0

    def _first_shown(self, numbers: Iterable[int]) -> int | None:
        """Return the first of these moves that changes the board, passing over help."""
        moves = self.record.moves
        return next((n for n in numbers if not isinstance(moves[n].move, Consult)), None)

    def run_to(self, at_ms: int) -> Iterator[Move]:
        """Go forward, yielding each move on the way at its own time."""
        moves = self.record.moves
        while self.played < len(moves) and moves[self.played].at_ms <= at_ms:
            self.seek_move(self.played + 1)
            yield moves[self.played - 1].move
        self.at_ms = min(at_ms, self.record.elapsed_ms)

    def so_far(self) -> Record:
        """Return the record as it stood at this moment."""
        record = self.record
        return replace(
            record,
            moves=record.moves[: self.played],
            pointer=record.pointer[: bisect_right(record.pointer, self.at_ms, key=_TIME)],
            presses=record.presses[: bisect_right(record.presses, self.at_ms, key=_TIME)],
            elapsed_ms=self.at_ms,
        )

    def session_of(self, so_far: Record) -> Session:
        """Make a session of the moves so far, whose clock shows the time of this replay."""
        session = Session(so_far, now=lambda: self.at_ms)
        session.is_watched, session.whole_record = True, self.record
        if not session.game.is_over:
            session.clock.start()
        return session

    def held(self) -> Held:
        """Return the mouse buttons that are down at this moment."""
        coming = bisect_right(self.record.presses, self.at_ms, key=_TIME)
        is_over = coming == 0 or self.is_at_end
        return Held(0 if is_over else self.record.presses[coming - 1].held)

    def pointer(self) -> tuple[float, float] | None:
        """Return where the pointer is at this moment, in cells."""
        if not self._path:
            return None
        coming = bisect_right(self._path, self.at_ms, key=_TIME)
        old, new = self._path[max(coming - 1, 0)], self._path[min(coming, len(self._path) - 1)]
        glide_ms = min(_GLIDE_MS, new.at_ms - old.at_ms)
        share = max(0, 1 - (new.at_ms - self.at_ms) / glide_ms) if glide_ms else 0
        x, y = old.x + (new.x - old.x) * share, old.y + (new.y - old.y) * share
        return x / POINTER_UNITS, y / POINTER_UNITS
