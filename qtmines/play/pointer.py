"""The path of the mouse pointer during a game."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import dist
from typing import NamedTuple, overload

POINTER_STEP_MS = 40
POINTER_UNITS = 16
"""The pointer's place is kept in sixteenths of a cell."""


class PointerStep(NamedTuple):
    at_ms: int
    x: int
    y: int


class PointerPath(Sequence[PointerStep]):
    """A list of pointer steps, kept as plain numbers, since a long game has millions of them."""

    def __init__(self, steps: Iterable[Sequence[int]] = ()) -> None:
        self._numbers = array("q", chain.from_iterable(steps))

    def append(self, step: PointerStep) -> None:
        self._numbers.extend(step)

    def pop(self) -> None:
        del self._numbers[-3:]

    def extend(self, steps: "PointerPath") -> None:
        self._numbers += steps._numbers

    @property
    def cells_travelled(self) -> float:
        places = list(zip(self._numbers[1::3], self._numbers[2::3], strict=True))
        return sum(map(dist, places, places[1:])) / POINTER_UNITS

    def __len__(self) -> int:
        return len(self._numbers) // 3

    @overload
    def __getitem__(self, index: int) -> PointerStep: ...
    @overload
    def __getitem__(self, index: slice) -> "PointerPath": ...
    def __getitem__(self, index: int | slice) -> "PointerStep | PointerPath":
        chosen = range(len(self))[index]
        if isinstance(chosen, int):
            return PointerStep(*self._numbers[3 * chosen : 3 * chosen + 3])
        if chosen.step != 1:
            return PointerPath(self[each] for each in chosen)
        part = PointerPath()
        part._numbers = self._numbers[3 * chosen.start : 3 * chosen.stop]
        return part

    def __iter__(self) -> Iterator[PointerStep]:
        numbers = iter(self._numbers)
        return map(PointerStep, numbers, numbers, numbers)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"PointerPath({list(self)})"
