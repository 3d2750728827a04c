"""Finds perfect play by searching every layout. A set of layouts is an integer, a bit each."""

from itertools import combinations
from operator import itemgetter

from qtmines.solver.component_count import Budget
from qtmines.solver.layout_counts import Field, OverBudget, Part, spend

MAX_LAYOUTS = 1_000

_Cell = tuple[int, list[int]]
"""A cell, as the layouts in which it is safe, and those split by the number that it shows."""


class Endgame:
    """An exact search for the guess that wins most often. Any call may raise `OverBudget`."""

    def __init__(self, field: Field, budget: Budget) -> None:
        if field.count.layouts > MAX_LAYOUTS:
            raise OverBudget
        spend(budget, len(field.near) * (8 + field.count.layouts // 64))
        self.layouts = field.count.layouts
        self._budget = budget
        self._all = (1 << self.layouts) - 1
        self._known: dict[int, int] = {}
        self._at_most: dict[int, int] = {}
        mined = dict.fromkeys(field.near, 0)
        for index, layout in enumerate(_layouts(field, budget)):
            bit = 1 << index
            for cell in layout:
                mined[cell] |= bit
        self._cells: dict[int, _Cell] = {}
        for cell, near in field.near.items():
            safe = self._all ^ mined[cell]
            parts = [safe]
            for other in near:
                mine = mined[other]
                pairs = zip([*parts, 0], [0, *parts], strict=True)
                parts = [same & ~mine | fewer & mine for same, fewer in pairs]
            self._cells[cell] = safe, [part for part in parts if part]
        self._living = [cell for cell in self._cells.values() if len(cell[1]) > 1]
        self.dead = frozenset(cell for cell, (_, parts) in self._cells.items() if len(parts) == 1)

    def wins(self, cell: int, to_beat: int = 0) -> int:
        """Count the layouts won by opening `cell` first. A count up to `to_beat` is given as 0."""
        return self._try(self._all, self._cells[cell], self._living, to_beat)

    def _try(self, layouts: int, cell: _Cell, cells: list[_Cell], to_beat: int) -> int:
        return self._add_up([layouts & part for part in cell[1]], cells, to_beat)

    def _add_up(self, sets: list[int], cells: list[_Cell], to_beat: int) -> int:
        """Add up the wins in several sets of layouts. Return 0 unless the sum beats `to_beat`."""
        hope = sum(map(int.bit_count, sets))
        sets.sort(key=int.bit_count, reverse=True)
        for layouts in sets:
            if hope <= to_beat or (size := layouts.bit_count()) < 2:
                break
            hope -= size
            wins = self._known.get(layouts) or self._search(layouts, cells, to_beat - hope)
            if not wins:
                return 0
            hope += wins
        return hope if hope > to_beat else 0

    def _search(self, layouts: int, cells: list[_Cell], to_beat: int) -> int:
        """Count how many of the layouts best play wins. A count up to `to_beat` may come as 0."""
        if layouts in self._at_most and self._at_most[layouts] <= to_beat:
            return 0
        spend(self._budget, len(cells) + 8)
        choices = []
        free = []
        for cell in cells:
            if safe := layouts & cell[0]:
                for part in cell[1]:
                    if shown := safe & part:
                        if shown == safe:
                            break  # It always shows one number, here and in every smaller set.
                        if safe == layouts:
                            free.append(cell[1])
                        else:
                            choices.append((safe.bit_count(), cell))
                        break
        choices.sort(key=itemgetter(0), reverse=True)
        living = [cell for _, cell in choices]
        if free:
            sets = [layouts]
            for parts in free:
                spend(self._budget, len(sets))
                sets = [both for each in sets for part in parts if (both := each & part)]
            best = self._add_up(sets, living, to_beat)
        else:
            best = 1 if to_beat < 1 else 0
            for safe_in, cell in choices:
                if safe_in <= (floor := best or to_beat):
                    break
                spend(self._budget, 4)
                best = self._try(layouts, cell, living, floor) or best
        if best:
            self._known[layouts] = best
        else:
            self._at_most[layouts] = to_beat
        return best


def _layouts(field: Field, budget: Budget) -> list[tuple[int, ...]]:
    """List every layout that fits the position, each as the undecided cells that are its mines."""
    parts, mines = field.count.parts, field.count.mines
    # For each part, the counts of mines that all that comes after it can hold.
    afters = [set(field.count.by_rest)]
    for part in parts[:0:-1]:
        afters.append({after + own for after in afters[-1] for own in part.sweep.ways})
    spend(budget, field.count.layouts * (1 + mines // 16))
    begun: dict[int, list[tuple[int, ...]]] = {mines: [()]}
    for part, after in zip(parts, reversed(afters), strict=False):
        following: dict[int, list[tuple[int, ...]]] = {}
        for own in part.sweep.ways:
            if fitting := [left for left in begun if left - own in after]:
                fillings = _fillings(part, own)
                for left in fitting:
                    joined = [start + more for start in begun[left] for more in fillings]
                    following.setdefault(left - own, []).extend(joined)
        begun = following
    rest = sorted(field.rest)
    return [
        start + more
        for left, starts in begun.items()
        for more in combinations(rest, left)
        for start in starts
    ]


def _fillings(part: Part, mines: int) -> list[tuple[int, ...]]:
    """List every way to lay `mines` mines in one connected part of the board."""
    ends: dict[int, list[tuple[int, ...]]] = {mines: [()]}
    for cells, states, shift, unit in reversed(part.sweep.layers):
        before: dict[int, list[tuple[int, ...]]] = {}
        for state, tails in ends.items():
            for own in range(len(cells) + 1):
                if (source := state - shift - own * unit) in states:
                    joined = [head + tail for head in combinations(cells, own) for tail in tails]
                    before.setdefault(source, []).extend(joined)
        ends = before
    return ends[0]
