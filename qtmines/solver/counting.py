"""Exact counting over constraints: which cells are certain, and the chance of each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import mul

from qtmines.solver.constraints import Constraint, Contradiction, components, simplify
from qtmines.solver.sweep import Budget, Sweep, sweep

__all__ = ["Budget", "Constraint", "Contradiction", "Tally", "count"]

STEPS = 2_000_000
COMPONENT_STEPS = 800_000
MAX_SPREAD = 500
"""By how much the constrained cells' count of mines may vary, to be weighed exactly."""


@dataclass(slots=True)
class Tally:
    """What is called certain always is, even when the chances are only estimates."""

    safe: set[int] = field(default_factory=set)
    mines: set[int] = field(default_factory=set)
    chances: dict[int, float] = field(default_factory=dict)
    """For each cell that a constraint holds."""
    rest_chance: float = 0.0
    """For each of the *rest*: the cells that no constraint holds."""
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
    """The sweeps that the budget allows, and the constraints that are left over."""
    sweeps, tangled = [], []
    for part in sorted(components(constraints), key=len):
        if swept := sweep(part, budget, COMPONENT_STEPS):
            sweeps.append(swept)
        else:
            tangled += part
    return sweeps, tangled


def _weigh(sweeps: list[Sweep], rest: int, mines: int, tally: Tally) -> list[dict[int, int]]:
    """For each sweep and count of its mines, the ways to lay the other mines, in proportion.

    Tells the tally about the rest.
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
        befores.append(_convolve(befores[-1], part.ways))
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


def _convolve(before: list[int], ways: dict[int, int]) -> list[int]:
    if len(ways) == 1:
        return before  # A constant factor changes no chance.
    least = min(ways)
    product = [0] * (len(before) + max(ways) - least)
    for mines, factor in ways.items():
        for index, value in enumerate(before, mines - least):
            product[index] += value * factor
    return product


def _binomials(cells: int, mines: int, spread: int) -> list[int]:
    """Numbers in proportion to `comb(cells, mines - taken)`, for `taken` from 0 to `spread`.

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
    """Drop bits that no float could show. Only a zero stays zero, so certainty is untouched."""
    excess = max(min(filter(None, weights.values())).bit_length() - 96, 0)
    return {mines: weight >> excess for mines, weight in weights.items()}


def _weigh_roughly(
    sweeps: list[Sweep], rest: int, extra: int, spread: int, tally: Tally
) -> list[dict[int, int]]:
    """Take the sweeps to be independent, with each further mine as likely as in the rest."""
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
    """Tangled cells were counted among the rest. Their densest constraint is a better guide."""
    for _, cells, mines in tangled:
        if tally.rest_is_safe or tally.rest_is_mines:
            tally.add(cells, tally.rest_is_mines, 1)
        else:
            for cell in cells:
                tally.chances[cell] = max(tally.chances.get(cell, 0.0), mines / len(cells))
