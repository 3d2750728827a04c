"""The engine against the rules written as plainly as possible."""

from hypothesis import given, settings
from hypothesis import strategies as st

from qtmines.engine.game import Game
from qtmines.engine.moves import Chord, Flag, Open, Question
from qtmines.engine.rules import Rules
from tests.boards import layouts
from tests.shares import amount


class Reference:
    def __init__(self, layout):
        self.cells = [(x, y) for y in range(layout.size.height) for x in range(layout.size.width)]
        self.mines = {cell for cell, mine in zip(self.cells, layout.mask, strict=True) if mine}
        self.open, self.flags, self.questions = set(), set(), set()

    @property
    def state(self):
        if self.open & self.mines:
            return "lost"
        if self.open | self.mines == set(self.cells):
            return "won"
        return "playing" if self.open else "ready"

    def around(self, cell):
        return {c for c in self.cells if max(abs(c[0] - cell[0]), abs(c[1] - cell[1])) == 1}

    def number(self, cell):
        return len(self.around(cell) & self.mines)

    def reveal(self, cell):
        if cell not in self.open | self.flags:
            self.open.add(cell)
            if cell not in self.mines and self.number(cell) == 0:
                for other in self.around(cell):
                    self.reveal(other)

    def play(self, move):
        cell = (move.x, move.y)
        if self.state in ("won", "lost") or cell not in self.cells:
            return
        if isinstance(move, Open):
            self.reveal(cell)
        elif isinstance(move, Chord):
            if cell in self.open and len(self.around(cell) & self.flags) == self.number(cell):
                for other in self.around(cell):
                    self.reveal(other)
        elif isinstance(move, Question):
            if cell in self.flags:
                self.flags.remove(cell)
                self.questions.add(cell)
        elif cell in self.questions:
            self.questions.remove(cell)
        elif cell not in self.open:
            self.flags ^= {cell}

    def symbol(self, cell, state):
        mine = cell in self.mines
        if cell in self.open:
            return "X" if mine else str(self.number(cell))
        if cell in self.flags:
            return "!" if state == "lost" and not mine else "F"
        if mine and state in ("won", "lost"):
            return "F" if state == "won" else "*"
        return "?" if cell in self.questions else "."

    def picture(self):
        state = self.state
        return "".join(self.symbol(cell, state) for cell in self.cells)


@settings(max_examples=amount(quick=30, full=300))
@given(layouts(), st.data())
def test_every_move_does_what_the_reference_does(layout, data):
    game, reference = Game(Rules(layout.size, layout.mines), layout), Reference(layout)
    size = layout.size
    kinds = st.sampled_from([Open, Open, Flag, Flag, Chord, Chord, Question])
    moves = st.tuples(kinds, st.integers(-1, size.width - 1), st.integers(0, size.height - 1))
    for kind, x, y in data.draw(st.lists(moves, min_size=10, max_size=40)):
        before = reference.picture()
        outcome = game.play(kind(x, y))
        reference.play(kind(x, y))
        after = reference.picture()
        assert game.visible.cells.decode() == after
        assert game.state == reference.state
        assert game.opened == len(reference.open - reference.mines)
        assert game.mines_left == layout.mines - after.count("F") - after.count("!")
        if not outcome.ended:
            reported = sorted(cell for span in outcome.changed for cell in range(*span))
            assert reported == [cell for cell in range(size.cells) if before[cell] != after[cell]]
