"""Counts the layouts of one connected set of constraints, by a dynamic programme.

Cells that the same constraints hold form a *group*. The sweep fills one group at a time, and
merges partial layouts that have the same *state*: the mines so far, in all and in each constraint
that is begun but not finished.

A state is one integer. Its low bits are the mines in all. Above them each unfinished constraint
has a lane, which is `_FULL` when it has its mines, so that one too many sets the lane's top bit.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import comb

from qtmines.solver.constraints import Constraint, Contradiction, by_cell

_TOTAL_BITS = 20
_LANE_BITS = 5
_FULL = 15
_MAX_LANES = 48
_WAYS = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]

_Group = tuple[tuple[int, ...], list[int]]
"""A group: the indexes of some constraints, and the cells that lie in exactly those."""
_Layer = tuple[list[int], dict[int, int], int, int]
"""One step of a sweep.

It holds a group's cells, the ways to reach each state before the group, and what the group adds to
a state when it has no mine, and for each mine.
"""


@dataclass(slots=True)
class Budget:
    """The work that may still be done. It counts steps, not time, so all machines agree."""

    steps: int


@dataclass(frozen=True, slots=True)
class Sweep:
    """The layouts of one connected set of constraints, as `sweep` has counted them."""

    ways: dict[int, int]
    """How many layouts there are with each count of mines."""
    layers: list[_Layer]

    def listed_ways(self) -> list[int]:
        """Return `ways` as a list, from the fewest mines to the most."""
        return [self.ways.get(mines, 0) for mines in range(min(self.ways), max(self.ways) + 1)]

    def shares(self, weights: Mapping[int, int]) -> Iterator[tuple[list[int], int, int]]:
        """Yield each group's cells, with their chance of a mine as numerator and denominator.

        A layout counts for as much as `weights` gives for its count of mines.
        """
        whole = sum(ways * weights[mines] for mines, ways in self.ways.items())
        after = weights
        for cells, states, shift, unit in reversed(self.layers):
            before: dict[int, int] = {}
            mined = 0
            for mines, choices in enumerate(_WAYS[len(cells)]):
                move, through = shift + mines * unit, 0
                for state, weight in after.items():
                    if (source := state - move) in states:
                        before[source] = before.get(source, 0) + weight * choices
                        through += weight * states[source]
                mined += through * choices * mines
            yield cells, mined, whole * len(cells)
            after = before


def convolve(before: list[int], ways: list[int]) -> list[int]:
    """Combine the layouts of two independent sets, each listed by its count of mines."""
    product = [0] * (len(before) + len(ways) - 1)
    for mines, factor in enumerate(ways):
        for index, value in enumerate(before, mines):
            product[index] += value * factor
    return product


def sweep(constraints: Sequence[Constraint], budget: Budget, limit: int) -> Sweep | None:
    """Count the layouts of connected constraints. Return None past `limit` steps or the budget."""
    floor = max(budget.steps - limit, 0)
    if budget.steps <= floor:
        return None
    room = [len(constraint.cells) for constraint in constraints]
    lanes = [0] * len(constraints)  # The lowest bit of each constraint's lane.
    spare = [1 << _TOTAL_BITS + _LANE_BITS * lane for lane in range(min(len(room), _MAX_LANES))]
    spare.reverse()
    states = {0: 1}
    layers: list[_Layer] = []
    for holders, cells in _groups_in_order(constraints):
        size = len(cells)
        budget.steps -= (len(states) + 4) * (size + 1) * (1 + len(layers) // 512)
        if budget.steps < floor:
            return None
        unit = begun = finished = slack = 0
        for index in holders:
            if not lanes[index]:
                if not spare:
                    return None
                lanes[index] = spare.pop()
                begun += (_FULL - constraints[index].mines) * lanes[index]
            room[index] -= size
            unit += lanes[index]
            slack += (room[index] + 1) * lanes[index]
        for index in holders:
            if not room[index]:
                finished += _FULL * lanes[index]
                spare.append(lanes[index])
        tops = unit * (_FULL + 1)
        unit += 1
        following: dict[int, int] = {}
        for mines, choices in enumerate(_WAYS[size]):
            move = begun + mines * unit
            for state, ways in states.items():
                state += move
                # No constraint has too many mines, and each still has room for the rest.
                if not state & tops and (state + slack) & tops == tops:
                    state -= finished
                    following[state] = following.get(state, 0) + ways * choices
        if not following:
            raise Contradiction(constraints[holders[0]].clue)
        layers.append((cells, states, begun - finished, unit))
        states = following
    return Sweep(states, layers)


def _groups_in_order(constraints: Sequence[Constraint]) -> Iterator[_Group]:
    """Yield the groups in an order that leaves few constraints unfinished at any time.

    It starts at the last constraint, which `components` leaves at a far end.
    """
    groups: dict[tuple[int, ...], list[int]] = {}
    for cell, indexes in by_cell(constraints).items():
        groups.setdefault(tuple(indexes), []).append(cell)
    waiting: list[list[tuple[int, ...]]] = [[] for _ in constraints]
    for holders in groups:
        for index in holders:
            waiting[index].append(holders)
    unfinished = {len(constraints) - 1: 0}
    while unfinished:
        holders = waiting[min(unfinished, key=unfinished.__getitem__)][0]
        for index in holders:
            waiting[index].remove(holders)
            if waiting[index]:
                unfinished[index] = len(waiting[index])
            else:
                unfinished.pop(index, None)
        yield holders, groups[holders]
