"""Counts the layouts that fit some constraints, to find certain cells and each cell's chance."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import mul

from qtmines.solver.component_count import Budget, Sweep, convolve, sweep
from qtmines.solver.constraints import Constraint, Contradiction, components, simplify

__all__ = ["Budget", "Constraint", "Contradiction", "Tally", "count"]

STEPS = 2_000_000
COMPONENT_STEPS = 800_000
MAX_SPREAD = 500
"""How widely the count of mines beside the numbers may vary before chances are only estimated."""


@dataclass(slots=True)
class Tally:
    """What a count found. Its certain cells are right even when its chances are estimates."""

    safe: set[int] = field(default_factory=set)
    mines: set[int] = field(default_factory=set)
    chances: dict[int, float] = field(default_factory=dict)
    """The chance of a mine in each cell that a constraint holds."""
    rest_chance: float = 0.0
    """The chance of a mine in each cell of the *rest*, which are those in no constraint."""
    rest_is_safe: bool = False
    rest_is_mines: bool = False
    exact: bool = True

    def add(self, cells: Sequence[int], mined: int, whole: int) -> None:
        chance = mined / whole
        for cell in cells:
            self.chances[cell] = chance
        if not mined:
            self.safe.update(cells)
        elif mined == whole:
            self.mines.update(cells)


def count(
    constraints: Sequence[Constraint],
    unknown: int = 0,
    mines: int | None = None,
    budget: Budget | None = None,
) -> Tally:
    """Count the layouts of `mines` mines on `unknown` cells, which include the constraints' own.

    With no total, only certainty means anything. Constraints that are too tangled for the budget
    are left out, which can only make fewer cells certain. Raises `Contradiction`.
    """
    for clue, cells, need in constraints:
        if not 0 <= need <= len(cells):
            raise Contradiction(clue)
    budget = budget or Budget(STEPS)
    tally = Tally()
    sweeps, tangled = _sweep_each(constraints, budget)
    if tangled:
        settled, tangled = simplify(tangled)
        for cell, is_mine in settled.items():
            tally.add([cell], is_mine, 1)
        if settled:
            more, tangled = _sweep_each(tangled, budget)
            sweeps += more
    tally.exact = not tangled
    if mines is None:
        weights = [dict.fromkeys(part.ways, 1) for part in sweeps]
    else:
        swept = sum(len(layer[0]) for part in sweeps for layer in part.layers)
        rest = unknown - swept - len(tally.chances)
        weights = _weigh(sweeps, rest, mines - len(tally.mines), tally)
    for part, weight in zip(sweeps, weights, strict=True):
        for cells, mined, whole in part.shares(weight):
            tally.add(cells, mined, whole)
    _estimate(tangled, tally)
    return tally


def _sweep_each(
    constraints: Sequence[Constraint], budget: Budget
) -> tuple[list[Sweep], list[Constraint]]:
    """Count each connected set that the budget allows, and return the other constraints too."""
    sweeps, tangled = [], []
    for part in sorted(components(constraints), key=len):
        if swept := sweep(part, budget, COMPONENT_STEPS):
            sweeps.append(swept)
        else:
            tangled += part
    return sweeps, tangled


def _weigh(sweeps: list[Sweep], rest: int, mines: int, tally: Tally) -> list[dict[int, int]]:
    """Weigh each count of mines in each sweep by the ways to lay the board's other mines.

    It also writes the chance of the unconstrained cells into the tally.
    """
    extra = mines - sum(min(part.ways) for part in sweeps)
    spread = sum(max(part.ways) - min(part.ways) for part in sweeps)
    if not 0 <= extra <= spread + rest:
        raise Contradiction(None)
    if spread > MAX_SPREAD:
        return _weigh_roughly(sweeps, rest, extra, spread, tally)

    # From here on, lists are indexed by the mines beyond the fewest that the sweeps can hold.
    befores = [[1]]
    for part in sweeps:
        is_fixed = len(part.ways) == 1  # A constant factor changes no chance.
        befores.append(befores[-1] if is_fixed else convolve(befores[-1], part.listed_ways()))
    after = _binomials(rest, extra, spread)
    layouts = list(map(mul, befores.pop(), after))
    whole = sum(layouts)
    if not whole:
        raise Contradiction(None)
    if rest:
        mined = sum(ways * (extra - taken) for taken, ways in enumerate(layouts))
        tally.rest_chance = mined / (whole * rest)
        tally.rest_is_safe, tally.rest_is_mines = mined == 0, mined == whole * rest

    weights = []
    for part, before in zip(reversed(sweeps), reversed(befores), strict=True):
        least = min(part.ways)
        if len(part.ways) == 1:
            weights.append({least: 1})
            continue
        weights.append(_shorten({n: sum(map(mul, before, after[n - least :])) for n in part.ways}))
        after = [
            sum([ways * after[taken + n - least] for n, ways in part.ways.items()])
            for taken in range(len(before))
        ]
    return weights[::-1]


def _binomials(cells: int, mines: int, spread: int) -> list[int]:
    """Return numbers in proportion to `comb(cells, mines - n)`, for n from 0 to `spread`.

    The binomials themselves can have a million bits, but neighbours differ by a small fraction.
    """
    first, last = max(mines - cells, 0), min(mines, spread)
    values = [0] * (spread + 1)
    value = 1
    for taken in range(first, last):
        value *= cells - mines + taken + 1
    for taken in range(first, last + 1):
        values[taken] = value
        value = value * (mines - taken) // (cells - mines + taken + 1)
    return values


def _shorten(weights: dict[int, int]) -> dict[int, int]:
    """Scale huge weights down to what a float can tell apart. No weight becomes zero."""
    excess = max(min(filter(None, weights.values())).bit_length() - 96, 0)
    return {mines: weight >> excess for mines, weight in weights.items()}


def _weigh_roughly(
    sweeps: list[Sweep], rest: int, extra: int, spread: int, tally: Tally
) -> list[dict[int, int]]:
    """Estimate the weights that `_weigh` would give, by taking the sweeps to be independent."""
    tally.exact = False
    tally.rest_is_safe = rest > 0 and extra == 0
    tally.rest_is_mines = rest > 0 and extra == spread + rest
    tally.rest_chance = (extra + 1) / (spread + rest + 2)
    mined = min(max(round(256 * tally.rest_chance), 1), 255)
    weights = []
    for part in sweeps:
        least, most = min(part.ways), max(part.ways)
        possible = range(most + extra - spread - rest, least + extra + 1)
        weights.append(
            {
                n: mined ** (n - least) * (256 - mined) ** (most - n) if n in possible else 0
                for n in part.ways
            }
        )
    return weights


def _estimate(tangled: list[Constraint], tally: Tally) -> None:
    """Estimate the chance of each cell that was too tangled to count, by its densest constraint."""
    for _, cells, mines in tangled:
        if tally.rest_is_safe or tally.rest_is_mines:
            tally.add(cells, tally.rest_is_mines, 1)
        else:
            for cell in cells:
                tally.chances[cell] = max(tally.chances.get(cell, 0.0), mines / len(cells))
