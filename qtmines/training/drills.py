"""A drill: a small board cut from a position, on which one pattern is the easiest way on."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import permutations, product
from random import Random

from qtmines.analysis.patterns import Name, pattern_of
from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Open
from qtmines.engine.rules import Rules
from qtmines.engine.visible import FLAG, OPEN, Position
from qtmines.solver.constraints import Constraint
from qtmines.solver.counting import count
from qtmines.solver.explain import advise
from qtmines.solver.probability import solve
from qtmines.solver.survey import Survey, survey

SIDE = 7
_LARGER_SIDES = (9, 12, 16, 30)
_TRIES_A_SIDE = 6
_MOST_TO_OPEN = 3


class Cause(IntEnum):
    """What went wrong for the player, the most pressing first. Saved progress has the value."""

    LOSS = 0
    MISTAKE = 1
    PAUSE = 2


@dataclass(frozen=True, slots=True)
class Drill:
    layout: Layout
    cells: bytes
    """The position. Each of its flags follows from single numbers."""
    pattern: Name
    safe: frozenset[int]
    """Every cell that the position proves safe."""
    own_key: str | None = None
    """Names the mistake of the player's that it was cut from."""
    cause: Cause = Cause.MISTAKE

    @property
    def position(self) -> Position:
        return Position(self.layout.size, self.layout.mines, bytearray(self.cells))

    @property
    def to_open(self) -> int:
        return min(len(self.safe), _MOST_TO_OPEN)

    def turned(self, way: int) -> "Drill":
        """In one of the eight ways to turn and mirror it."""
        old = self.layout.size
        columns, rows = (
            range(old.width)[:: -1 if way & 1 else 1],
            range(old.height)[:: -1 if way & 2 else 1],
        )
        if way & 4:
            size, order = (
                Size(old.height, old.width),
                [old.cell(x, y) for x in columns for y in rows],
            )
        else:
            size, order = old, [old.cell(x, y) for y in rows for x in columns]
        return replace(
            self,
            layout=Layout(size, bytes(self.layout.mask[cell] for cell in order)),
            cells=bytes(self.cells[cell] for cell in order),
            safe=frozenset(new for new, cell in enumerate(order) if cell in self.safe),
        )


def cut_mistake(position: Position, layout: Layout, near: int, random: Random) -> Drill | None:
    """The easiest move near a cell, in the smallest cut that needs the same pattern."""
    without_flags = replace(position, cells=position.cells.replace(b"F", b"."))
    proof = advise(without_flags, near).proof
    if proof is None:
        return None
    pattern, kept = pattern_of(position, proof).name, [*proof.key_clues, proof.cell]
    for side in (SIDE, *_LARGER_SIDES):
        for drill in cuts(
            position, layout, kept, side, random, plays_on=pattern is not Name.SINGLE
        ):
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
    """Drills from squares around some cells, with all their neighbours.

    Each is a whole board of its own, so a number at its edge no longer counts the mines outside.
    """
    whole = position.size
    size = Size(min(side, whole.width), min(side, whole.height))
    starts = []
    for places, length, limit in zip(
        zip(*map(whole.xy, kept), strict=True),
        (size.width, size.height),
        (whole.width, whole.height),
        strict=True,
    ):
        first, last = max(min(places) - 1, 0), min(max(places) + 1, limit - 1)
        starts.append(range(max(last - length + 1, 0), min(first, limit - length) + 1))
    corners = sorted(product(*starts), key=lambda _: random.random())
    for left, top in corners[:_TRIES_A_SIDE]:
        inside = [
            whole.cell(left + x, top + y) for y in range(size.height) for x in range(size.width)
        ]
        small = Layout(size, bytes(layout.mask[cell] for cell in inside))
        opened = [n for n, cell in enumerate(inside) if position.cells[cell] in OPEN]
        if drill := _drill_on(small, opened, plays_on):
            yield drill


def _drill_on(layout: Layout, opened: list[int], plays_on: bool) -> Drill | None:
    """`plays_on` first opens all that single numbers give, so that a harder pattern is needed."""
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
    if not (
        solution.safe and solution.exact and (pattern := _needed(position, seen, solution.safe))
    ):
        return None
    flags = seen.mines if plays_on else bytes(layout.size.cells)
    cells = bytes(
        FLAG if is_mine else symbol for symbol, is_mine in zip(position.cells, flags, strict=True)
    )
    return Drill(layout, cells, pattern, solution.safe)


def _needed(position: Position, seen: Survey, safe: frozenset[int]) -> Name | None:
    """The easiest pattern that opens a cell. None if that is not clearly one."""
    if 1 in seen.safe:
        return Name.SINGLE
    proof = advise(position, 0).proof
    assert proof
    (name, line, _), constraints = pattern_of(position, proof, seen), _constraints(position, seen)
    if name is Name.COUNT:
        return name
    if line and "-".join(str(seen.needs[clue]) for clue in line) != name:
        return None  # It reads so only after another pattern.
    if count(constraints).safe != safe:  # The total would be another way in.
        return None
    has_one_two = any(
        (first.mines, second.mines, len({*first.cells} - {*second.cells})) == (2, 1, 1)
        for first, second in permutations(constraints, 2)
    )
    if name is Name.PAIR and has_one_two:
        return None
    subsets = {
        first.mines
        for first, second in permutations(constraints, 2)
        if first.mines == second.mines and set(first.cells) < set(second.cells)
    }
    if name is Name.ONE_ONE:
        return name if 1 in subsets else None
    return None if 1 in subsets or (subsets and name is not Name.PAIR) else name


def _constraints(position: Position, seen: Survey) -> list[Constraint]:
    return [
        Constraint(
            clue,
            [cell for cell in position.size.neighbours(clue) if seen.unknown[cell]],
            seen.needs[clue],
        )
        for clue in masks.members(seen.unfinished)
    ]
