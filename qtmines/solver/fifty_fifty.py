"""Finds 50/50s, which no number can settle, and dead cells, whose number would tell nothing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice

from qtmines.engine.visible import HIDDEN, HIT, OPEN, Position
from qtmines.solver.component_count import Budget
from qtmines.solver.layout_counts import Field, OverBudget, field_of, lacks
from qtmines.solver.probability import Solution

Pair = tuple[int, int]

_MAX_HALVES = 5_000
_PAIR_STEPS = 100_000


def unavoidable_pairs(position: Position, solution: Solution) -> tuple[Pair, ...]:
    """Find the pairs with exactly one mine that no number, open or yet to open, can tell apart.

    On a huge or tangled board it may miss some.
    """
    pairs, doubtful = [], []
    for pair in _twins(position, solution, islice(_halves(solution), _MAX_HALVES)):
        # With even chances, a pair that never has two mines never has none.
        rooms = _rooms_for_one_mine(position, solution, pair)
        if 2 in rooms or (rooms and solution.exact):
            pairs.append(pair)
        else:
            doubtful.append(pair)
    if doubtful:
        with suppress(OverBudget):
            budget = Budget(_PAIR_STEPS)
            field = field_of(position, solution, budget)
            for pair in doubtful:
                if not field.count_with(dict.fromkeys(pair, True), budget):
                    pairs.append(pair)
    return tuple(sorted(pairs))


def inseparable_pairs(position: Position, solution: Solution, field: Field) -> list[Pair]:
    """Find the pairs of cells that hold at most one mine, and that no number can tell apart."""
    twins = _twins(position, solution, sorted(field.part_of))
    return [pair for pair in twins if _rooms_for_one_mine(position, solution, pair)]


def _halves(solution: Solution) -> Iterator[int]:
    cell = -1
    with suppress(ValueError):
        while True:
            yield (cell := solution.chances.index(0.5, cell + 1))


def _twins(position: Position, solution: Solution, cells: Iterable[int]) -> Iterator[Pair]:
    """Yield the pairs of cells that touch just the same numbers, open or yet to open."""
    symbols, mines = position.cells, solution.mines
    alike: dict[frozenset[int], list[int]] = {}
    for cell in cells:
        seen_by = frozenset(
            other
            for other in position.size.neighbours(cell)
            if other not in mines and symbols[other] not in (HIT, HIDDEN)
        )
        # Twins that touch each other have the same neighbours, apart from themselves.
        for key in (seen_by, seen_by | {cell}):
            alike.setdefault(key, []).append(cell)
    return ((group[0], group[1]) for group in alike.values() if len(group) == 2)


def _rooms_for_one_mine(position: Position, solution: Solution, pair: Pair) -> list[int]:
    """Count the undecided cells of each number that touches the pair and lacks just one mine."""
    size, cells = position.size, position.cells
    return [
        sum(
            cells[cell] in b".?F" and cell not in solution.mines and cell not in solution.safe
            for cell in size.neighbours(clue)
        )
        for clue in size.neighbours(pair[0])
        if cells[clue] in OPEN and cells[clue] != HIDDEN and lacks(position, solution, clue) == 1
    ]


def dead_cells(
    field: Field, solution: Solution, cells: Iterable[int], budget: Budget
) -> frozenset[int]:
    """Find which of `cells` show the same number whenever they are safe, within the budget."""
    rest, in_rest = field.rest, field.count.by_rest
    rest_is_mixed = min(in_rest) > 0 and max(in_rest) < len(rest) - 1
    numbered = {frozenset(each.cells) for part in field.count.parts for each in part.constraints}
    dead = set()
    for cell in cells:
        near = field.near[cell]
        if not near or frozenset((cell, *near)) in numbered:
            dead.add(cell)
        elif rest_is_mixed and 0 < len(rest.intersection(near)) < len(rest) - (cell in rest):
            continue  # A mine that touches no number may lie beside this cell, or not.
        elif budget.steps > 0 and not _sees_part_of_a_group(field, solution, cell):
            with suppress(OverBudget):
                if _has_one_outcome(field, solution, cell, budget):
                    dead.add(cell)
    return frozenset(dead)


def _sees_part_of_a_group(field: Field, solution: Solution, cell: int) -> bool:
    """Return whether some mine may lie beside the cell or away from it, so its number varies."""
    near, chances = set(field.near[cell]), solution.chances
    for part in {field.part_of[other] for other in near if other in field.part_of}:
        for group, own in part.groups_with_one_mine_at_most:
            others = group - {cell}
            if not (others <= near or others.isdisjoint(near)):
                has_a_mine = len(others) * chances[min(others)]
                if cell in own or has_a_mine > chances[cell] + 1e-9:
                    return True
    return False


def _has_one_outcome(field: Field, solution: Solution, cell: int, budget: Budget) -> bool:
    numbers = likely_numbers(field.near[cell], solution.chances)
    first = next(field.outcomes(cell, numbers, budget))
    if abs(first.layouts / field.count.layouts - (1 - solution.chances[cell])) > 1e-9:
        return False
    return len(list(islice(field.outcomes(cell, numbers, budget), 2))) == 1


def likely_numbers(near: list[int], chances: Sequence[float] | Mapping[int, float]) -> list[int]:
    """List the counts of mines that a cell's undecided neighbours may hold, the likeliest first."""
    mean = sum(chances[other] for other in near)
    return sorted(range(len(near) + 1), key=lambda number: abs(number - mean))
