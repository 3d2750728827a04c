"""Finds a readable proof for a cell that is already known to be certain."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from qtmines.engine import masks
from qtmines.engine.grid import MAX_SIDE
from qtmines.engine.visible import FLAG, HIT, OPEN, ZERO, Position
from qtmines.solver.constraints import Constraint, components
from qtmines.solver.counting import Budget, count
from qtmines.solver.proof import Proof, Rule, Step
from qtmines.solver.reduce import Claim, fewest
from qtmines.solver.single_numbers import Survey

_GLANCE = 3
_REACH = 30
"""How far from the cell to prove numbers are read, when those within `_GLANCE` are not enough."""
_MAX_CLUES = 10_000
"""The most numbers that a board may have for a proof to be sought across all of it."""
_STEPS = 400_000
_CANDIDATES = 4
_TOLD = 4
"""The most numbers that a player is asked to read. Earlier steps beyond that go untold."""


@dataclass(frozen=True, slots=True, eq=False)
class _Node:
    step: Step
    needs: tuple[int, ...]
    """The cells that this step relies on earlier steps to have settled."""
    cost: int
    """About how many numbers a reader has to look at to follow this step."""


def prove(position: Position, seen: Survey, goals: bytes, near: int, is_mine: bool) -> Proof:
    """Prove one of the `goals`, a mask of cells that are known to be all mines or all safe."""
    size = position.size
    anchor = masks.nearest(size, goals, *size.xy(near))
    assert anchor is not None

    def search(reach: int) -> _Search:
        return _Search(position, _within(position, seen.clues, anchor, reach), goals, near)

    if proof := search(_GLANCE).by_rules(pairs=False):
        return proof
    numbers = seen.clues.count(1)
    for reach in (_REACH, MAX_SIDE) if numbers <= _MAX_CLUES else (_REACH,):
        wide = search(reach)
        if proof := wide.by_rules(pairs=True) or wide.by_several(is_mine):
            return proof
        if len(wide.cells) == numbers:
            return wide.by_total(is_mine)
    # The reasons lie all over a large board. Taken together, they are still a proof.
    clues = tuple(masks.members(seen.clues))
    return Proof(anchor, (_conclude(Rule.TOTAL, clues, anchor, is_mine),))


def _within(position: Position, mask: bytes, centre: int, reach: int) -> Iterator[int]:
    width, height = position.size.width, position.size.height
    x, y = position.size.xy(centre)
    left, right = max(x - reach, 0), min(x + reach + 1, width)
    for row in range(max(y - reach, 0), min(y + reach + 1, height)):
        for cell in range(row * width + left, row * width + right):
            if mask[cell]:
                yield cell


def _conclude(rule: Rule, clues: tuple[int, ...], cell: int, is_mine: bool) -> Step:
    return Step(rule, clues, mines=(cell,)) if is_mine else Step(rule, clues, safe=(cell,))


class _Search:
    """Searches for a proof in rounds, each by the simplest rule that settles any cell.

    Rounds keep proofs shallow: a step uses only what earlier rounds found.
    """

    def __init__(self, position: Position, clues: Iterable[int], goals: bytes, near: int) -> None:
        self.position = position
        self.goals = goals
        self.near = near
        self.budget = Budget(_STEPS)
        size, symbols = position.size, position.cells
        self.cells = {
            clue: [cell for cell in size.neighbours(clue) if symbols[cell] not in OPEN]
            for clue in clues
        }
        self.unknown = {clue: set(cells) for clue, cells in self.cells.items()}
        self.needs = {clue: symbols[clue] - ZERO for clue in self.cells}
        self.holders: dict[int, list[int]] = {}
        for clue, cells in self.cells.items():
            for cell in cells:
                self.holders.setdefault(cell, []).append(clue)
        self.is_mine: dict[int, bool] = {}
        self.nodes: dict[int, _Node] = {}
        for cell in self.holders:
            if symbols[cell] == HIT or cell in position.hinted:
                self._settle(cell, True)

    def by_rules(self, pairs: bool) -> Proof | None:
        changed, unpaired = set(self.cells), set(self.cells)
        while True:
            nodes = list(self._by_one(changed))
            if pairs and not nodes:
                nodes, unpaired = list(self._by_two(unpaired)), set()
            if not nodes:
                return None
            if proof := self._best(nodes):
                return proof
            changed = {clue for cell in self._learn(nodes) for clue in self.holders[cell]}
            unpaired |= changed

    def by_several(self, is_mine: bool) -> Proof | None:
        constraints = self._constraints()
        tally = count(constraints, budget=self.budget)
        nodes = []
        for cell in self._nearest(tally.mines if is_mine else tally.safe):
            cited = fewest(constraints, Claim(cell, is_mine), self.budget)
            clues = tuple(constraint.clue for constraint in cited)
            step = _conclude(Rule.SEVERAL, clues, cell, is_mine)
            nodes.append(self._node(step, self._settled_around(clues)))
        if nodes:
            return self._best(nodes)
        # Settle these cells first, so that a proof by the count of mines starts from them.
        for part in components(constraints):
            cells = {cell for constraint in part for cell in constraint.cells}
            clues = tuple(constraint.clue for constraint in part)
            safe, mines = sorted(cells & tally.safe), sorted(cells & tally.mines)
            step = Step(Rule.SEVERAL, clues, tuple(safe), tuple(mines))
            nodes.append(self._node(step, self._settled_around(clues)))
        self._learn(nodes)
        return None

    def by_total(self, is_mine: bool) -> Proof:
        """Prove a cell safe or a mine from the count of mines left, reading every open number."""
        position, constraints = self.position, self._constraints()
        given = position.cells.count(HIT) + len(position.hinted)
        closed = position.size.cells - masks.where(position.cells, OPEN).count(1)
        unknown = closed - given - len(self.nodes)
        left = position.mines - given - sum(self.is_mine[cell] for cell in self.nodes)
        # "The numbers take all the mines" is the easiest argument, and is about the other cells.
        apart = bytearray(self.goals)
        for constraint in constraints:
            for cell in constraint.cells:
                apart[cell] = 0
        size = position.size
        goal = masks.nearest(size, apart if 1 in apart else self.goals, *size.xy(self.near))
        assert goal is not None
        cited = fewest(constraints, Claim(goal, is_mine, unknown, left), self.budget)
        step = _conclude(Rule.TOTAL, tuple(constraint.clue for constraint in cited), goal, is_mine)
        return self._proof(self._node(step, self.nodes), goal)

    def _by_one(self, clues: set[int]) -> Iterator[_Node]:
        for clue in sorted(clues):
            if not (unknown := self.unknown[clue]):
                continue
            if self.needs[clue] == 0:
                step = Step(Rule.ONE, (clue,), safe=tuple(sorted(unknown)))
                yield self._node(step, self._settled(self.cells[clue], True))
            elif self.needs[clue] == len(unknown):
                step = Step(Rule.ONE, (clue,), mines=tuple(sorted(unknown)))
                yield self._node(step, self._settled(self.cells[clue], False))

    def _by_two(self, clues: set[int]) -> Iterator[_Node]:
        pairs = {
            pair
            for clue in clues
            for cell in self.unknown[clue]
            for other in self.holders[cell]
            if other != clue
            for pair in ((clue, other), (other, clue))
        }
        for first, second in sorted(pairs):
            mines = self.unknown[first] - self.unknown[second]
            if self.needs[first] - self.needs[second] != len(mines):
                continue
            safe = self.unknown[second] - self.unknown[first]
            ones, others = set(self.cells[first]), set(self.cells[second])
            taken = self._settled(sorted(others - ones), True)
            needs = taken + self._settled(sorted(ones - others), False)
            step = Step(Rule.TWO, (first, second))
            if safe:
                yield self._node(replace(step, safe=tuple(sorted(safe))), needs)
            if mines:
                yield self._node(replace(step, mines=tuple(sorted(mines))), needs)

    def _constraints(self) -> list[Constraint]:
        return [
            Constraint(clue, sorted(cells), self.needs[clue])
            for clue, cells in self.unknown.items()
            if cells
        ]

    def _settled(self, cells: Iterable[int], is_mine: bool) -> list[int]:
        return [cell for cell in cells if self.is_mine.get(cell) is is_mine]

    def _settled_around(self, clues: Iterable[int]) -> list[int]:
        return sorted({cell for clue in clues for cell in self.cells[clue] if cell in self.nodes})

    def _node(self, step: Step, cells: Iterable[int]) -> _Node:
        needs = tuple([cell for cell in cells if cell in self.nodes])
        unseen = {self.nodes[cell] for cell in needs if not self._is_flagged_mine(cell)}
        return _Node(step, needs, len(step.clues) + sum([node.cost for node in unseen]))

    def _is_flagged_mine(self, cell: int) -> bool:
        return self.position.cells[cell] == FLAG and self.is_mine[cell]

    def _learn(self, nodes: list[_Node]) -> list[int]:
        """Remember the shortest reasoning for each cell that the steps settle. Return the cells."""
        learnt = []
        for node in sorted(nodes, key=lambda node: node.cost):
            for cell in node.step.safe + node.step.mines:
                if cell not in self.is_mine:
                    self.nodes[cell] = node
                    self._settle(cell, cell in node.step.mines)
                    learnt.append(cell)
        return learnt

    def _settle(self, cell: int, is_mine: bool) -> None:
        self.is_mine[cell] = is_mine
        for clue in self.holders[cell]:
            self.unknown[clue].remove(cell)
            self.needs[clue] -= is_mine

    def _distance(self, cell: int) -> int:
        (x, y), (near_x, near_y) = self.position.size.xy(cell), self.position.size.xy(self.near)
        return abs(x - near_x) + abs(y - near_y)

    def _nearest(self, cells: Collection[int]) -> list[int]:
        goals = sorted(cell for cell in cells if self.goals[cell])
        return sorted(goals, key=self._distance)[:_CANDIDATES]

    def _best(self, nodes: list[_Node]) -> Proof | None:
        """Return the proof of the easiest, nearest wanted cell that these steps settle, if any."""
        found = [  # One more number to read is as bad as three cells further away.
            (3 * node.cost + self._distance(cell), cell, index)
            for index, node in enumerate(nodes)
            for cell in node.step.safe + node.step.mines
            if self.goals[cell]
        ]
        if not found:
            return None
        _, cell, index = min(found)
        return self._proof(nodes[index], cell)

    def _proof(self, last: _Node, goal: int) -> Proof:
        used: dict[_Node, set[int]] = {last: set()}
        nodes = [last]
        for node in nodes:
            for cell in node.needs:
                if (source := self.nodes[cell]) not in used:
                    used[source] = set()
                    nodes.append(source)
                used[source].add(cell)
        told = self._worth_telling(last)
        steps = []
        for node in dict.fromkeys(self.nodes.values()):
            if node in told:
                steps.append(node.step)
            elif node in used:
                mines = tuple(cell for cell in node.step.mines if cell in used[node])
                safe = tuple(cell for cell in node.step.safe if cell in used[node])
                steps.append(replace(node.step, safe=safe, mines=mines, established=True))
        return Proof(goal, (*steps, last.step))

    def _worth_telling(self, last: _Node) -> list[_Node]:
        """Choose the last few steps to spell out, without those whose mines are flagged already."""
        told = [last]
        if last.step.rule is Rule.TOTAL:
            return told
        for node in told:
            unseen = (self.nodes[cell] for cell in node.needs if not self._is_flagged_mine(cell))
            sources = [source for source in dict.fromkeys(unseen) if source not in told]
            if sum(len(each.step.clues) for each in told + sources) <= _TOLD:
                told += sources
        return told
