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
"""The indexes of some constraints, and the cells that exactly these hold."""
_Layer = tuple[list[int], dict[int, int], int, int]
"""A group's cells, the ways to reach each state before it, and what it adds to a state: with no
mine, and for each mine."""


@dataclass(slots=True)
class Budget:
    """Work is counted in steps, not seconds, so that every machine gives the same answer."""

    steps: int


@dataclass(frozen=True, slots=True)
class Sweep:
    ways: dict[int, int]
    """For each count of mines, how many layouts have it."""
    layers: list[_Layer]

    def shares(self, weights: Mapping[int, int]) -> Iterator[tuple[list[int], int, int]]:
        """Each group's cells, and the numerator and denominator of their chance of a mine.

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


def sweep(constraints: Sequence[Constraint], budget: Budget, limit: int) -> Sweep | None:
    """None if it would take more than `limit` steps, or more than the budget has left."""
    floor = max(budget.steps - limit, 0)
    if budget.steps <= floor:
        return None
    room = [len(constraint.cells) for constraint in constraints]
    lanes = [0] * len(constraints)  # The lowest bit of each one's lane.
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
    """Always go on with the constraint that is nearest to its end, to keep few unfinished.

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
