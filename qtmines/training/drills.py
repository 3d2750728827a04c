"""Drills: small boards cut from a position, on which one pattern is the easiest next move."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import permutations, product
from random import Random

from qtmines.analysis.patterns import PatternName, pattern_of
from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Open
from qtmines.engine.rules import Rules
from qtmines.engine.visible import COVERED, FLAG, OPEN, Position
from qtmines.solver.counting import count
from qtmines.solver.explain import advise
from qtmines.solver.probability import constraints_of, solve
from qtmines.solver.single_numbers import Survey, survey

SIDE = 7
_LARGER_SIDES = (9, 12, 16, 30)
_TRIES_A_SIDE = 6
_MOST_TO_OPEN = 3


class Cause(IntEnum):
    """Why a drill was cut from a player's game, the most pressing first. The values are saved."""

    LOSS = 0
    MISTAKE = 1
    PAUSE = 2


@dataclass(frozen=True, slots=True)
class Drill:
    layout: Layout
    cells: bytes
    """What each cell shows at the start. Each flag follows from single numbers."""
    pattern: PatternName
    safe: frozenset[int]
    """Every cell that the position proves safe."""
    own_key: str | None = None
    """The game and the move that the drill was cut from, if it comes from the player's own game."""
    cause: Cause = Cause.MISTAKE

    @property
    def position(self) -> Position:
        return Position(self.layout.size, self.layout.mines, bytearray(self.cells))

    @property
    def to_open(self) -> int:
        return min(len(self.safe), _MOST_TO_OPEN)

    def without_flags(self) -> "Drill":
        return replace(self, cells=self.cells.replace(b"F", b"."))

    def turned(self, way: int) -> "Drill":
        """Return the drill turned or mirrored, in one of the eight ways from 0 to 7."""
        old = self.layout.size
        columns = range(old.width)[:: -1 if way & 1 else 1]
        rows = range(old.height)[:: -1 if way & 2 else 1]
        if way & 4:
            size = Size(old.height, old.width)
            order = [old.cell(x, y) for x in columns for y in rows]
        else:
            size, order = old, [old.cell(x, y) for y in rows for x in columns]
        return replace(
            self,
            layout=Layout(size, bytes(self.layout.mask[cell] for cell in order)),
            cells=bytes(self.cells[cell] for cell in order),
            safe=frozenset(new for new, cell in enumerate(order) if cell in self.safe),
        )


def with_a_wrong_answer(cells: bytes, safe: Collection[int]) -> bytes:
    """Take a drill's flags off if they cover every wrong answer, so that it can be missed."""
    return cells if cells.count(COVERED) > len(safe) else cells.replace(b"F", b".")


def cut_mistake(position: Position, layout: Layout, near: int, random: Random) -> Drill | None:
    """Cut the smallest drill that needs the same pattern as the easiest move near a cell."""
    without_flags = replace(position, cells=position.cells.replace(b"F", b"."))
    proof = advise(without_flags, near).proof
    if proof is None:
        return None
    pattern, kept = pattern_of(position, proof).name, [*proof.key_clues, proof.cell]
    plays_on = pattern is not PatternName.SINGLE
    for side in (SIDE, *_LARGER_SIDES):
        for drill in cuts(position, layout, kept, side, random, plays_on):
            if drill.pattern is pattern:
                return drill
    return None


def cuts(
    position: Position,
    layout: Layout,
    kept: Collection[int],
    side: int,
    random: Random,
    plays_on: bool = True,
) -> Iterator[Drill]:
    """Yield drills cut from squares of the board that hold the `kept` cells and their neighbours.

    Each is a whole board of its own, so a number at its edge no longer counts the mines outside.
    """
    whole = position.size
    size = Size(min(side, whole.width), min(side, whole.height))
    starts, (xs, ys) = [], zip(*map(whole.xy, kept), strict=True)
    for places, length, limit in ((xs, size.width, whole.width), (ys, size.height, whole.height)):
        first, last = max(min(places) - 1, 0), min(max(places) + 1, limit - 1)
        starts.append(range(max(last - length + 1, 0), min(first, limit - length) + 1))
    corners = sorted(product(*starts), key=lambda _: random.random())
    for left, top in corners[:_TRIES_A_SIDE]:
        inside = [
            whole.cell(left + x, top + y) for y in range(size.height) for x in range(size.width)
        ]
        small = Layout(size, bytes(layout.mask[cell] for cell in inside))
        opened = [n for n, cell in enumerate(inside) if position.cells[cell] in OPEN]
        if drill := drill_on(small, opened, plays_on):
            yield drill


def drill_on(layout: Layout, opened: list[int], plays_on: bool) -> Drill | None:
    """Make a drill on a layout, or None. `plays_on` first opens what single numbers prove safe."""
    if not layout.mines:
        return None
    game = Game(Rules(layout.size, layout.mines), layout)
    while True:
        for cell in opened:
            game.play(Open(*layout.size.xy(cell)))
        if game.is_over:
            return None
        seen = survey(game.visible)
        if not (plays_on and (opened := list(masks.members(seen.safe)))):
            break
    position, solution = game.visible, solve(game.visible, seen)
    is_solved = solution.safe and solution.exact
    if not (is_solved and (pattern := _easiest_pattern(position, seen, solution.safe))):
        return None
    flags = seen.mines if plays_on else bytes(layout.size.cells)
    cells = bytes(
        FLAG if is_mine else symbol for symbol, is_mine in zip(position.cells, flags, strict=True)
    )
    return Drill(layout, with_a_wrong_answer(cells, solution.safe), pattern, solution.safe)


def _easiest_pattern(position: Position, seen: Survey, safe: frozenset[int]) -> PatternName | None:
    """Return the easiest pattern that opens a cell, or None if no one pattern clearly is."""
    if 1 in seen.safe:
        return PatternName.SINGLE
    proof = advise(position, 0).proof
    assert proof
    (name, line, _), constraints = pattern_of(position, proof, seen), constraints_of(position, seen)
    if name is PatternName.COUNT:
        return name
    if line and "-".join(str(seen.needs[clue]) for clue in line) != name:
        return None  # The numbers match the name only once another pattern has been used.
    if count(constraints).safe != safe:  # The count of mines would solve it in another way.
        return None
    has_one_two = any(
        (first.mines, second.mines, len({*first.cells} - {*second.cells})) == (2, 1, 1)
        for first, second in permutations(constraints, 2)
    )
    if name is PatternName.PAIR and has_one_two:
        return None
    subsets = {
        first.mines
        for first, second in permutations(constraints, 2)
        if first.mines == second.mines and set(first.cells) < set(second.cells)
    }
    if name is PatternName.ONE_ONE:
        return name if 1 in subsets else None
    return None if 1 in subsets or (subsets and name is not PatternName.PAIR) else name
