"""Hides each number some time after its cell was opened, for the Hidden mod."""

from collections.abc import Iterator, Sequence
from itertools import islice

from qtmines.engine.grid import Span

FADE_MS = 600
"""How long a number takes to fade, at the end of the time for which it is shown."""
_HIDE = bytes.maketrans(b"12345678", b"--------")


class Fading:
    def __init__(self, cells: bytearray) -> None:
        self._cells = cells
        self._batches: list[tuple[int, Sequence[Span]]] = []
        self._hidden = 0  # How many of the batches, from the first, are hidden already.

    @property
    def next_due_ms(self) -> int | None:
        return self._batches[self._hidden][0] if self._hidden < len(self._batches) else None

    def add(self, spans: Sequence[Span], due_ms: int) -> None:
        self._batches.append((due_ms, spans))

    def hide_due(self, at_ms: int) -> list[Span]:
        hidden: list[Span] = []
        while (due_ms := self.next_due_ms) is not None and due_ms <= at_ms:
            hidden += self._batches[self._hidden][1]
            self._hidden += 1
        for start, stop in hidden:
            self._cells[start:stop] = self._cells[start:stop].translate(_HIDE)
        return hidden

    def under_way(self, at_ms: int) -> Iterator[tuple[Sequence[Span], float]]:
        """Yield each batch of cells that is fading, with how far gone it is, from 0 to 1."""
        for due_ms, spans in islice(self._batches, self._hidden, None):
            if due_ms - at_ms >= FADE_MS:
                return
            yield spans, min(1, 1 - (due_ms - at_ms) / FADE_MS)

    def restore(self, numbers: bytes) -> None:
        for _, spans in self._batches[: self._hidden]:
            for start, stop in spans:
                self._cells[start:stop] = numbers[start:stop]
        self._batches, self._hidden = [], 0
