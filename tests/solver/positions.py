"""Positions for the solver's tests, and slow, plain ways to check its answers."""

from itertools import combinations
from random import Random

from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.layout import lay_mines
from qtmines.engine.moves import Open
from qtmines.engine.rules import Rules
from qtmines.engine.visible import FLAG, HIT, OPEN, ZERO, Position
from qtmines.solver.generate import generate
from qtmines.solver.probability import solve
from qtmines.solver.proof import Rule

EXPERT = Rules(Size(30, 16), 99)


def position_from(drawing, mines):
    rows = drawing.split()
    return Position(Size(len(rows[0]), len(rows)), mines, bytearray("".join(rows), "ascii"))


def copy(position):
    return Position(position.size, position.mines, position.cells.copy(), set(position.hinted))


def small_position(seed):
    """With flags both right and wrong, question marks, hints, hits and hidden numbers."""
    random = Random(seed)
    size = Size(random.randint(1, 6), random.randint(2, 4))
    layout = lay_mines(size, random.randint(1, max(1, size.cells // 3)), [], random)
    position = Position.covered(size, layout.mines)
    for cell, is_mine in enumerate(layout.mask):
        symbol = random.choice(".......FFF?XH" if is_mine else "......F?-NNNNNNNN")
        if symbol == "H":
            position.hinted.add(cell)
        position.cells[cell] = {"N": layout.numbers[cell], "H": FLAG}.get(symbol, ord(symbol))
    return position


def stuck_positions(seed, rules=EXPERT):
    """Each position of a game at which nothing is safe. Its guesses are always lucky."""
    game, random, size = Game(rules, seed=seed), Random(seed), rules.size
    game.play(Open(3, 3))
    while not game.is_over:
        safe = solve(game.visible).safe
        if not safe:
            yield copy(game.visible)
            covered = (cell for cell, symbol in enumerate(game.visible.cells) if symbol not in OPEN)
            safe = [random.choice([cell for cell in covered if not game.layout.mask[cell]])]
        for cell in safe:
            game.play(Open(*size.xy(cell)))


def lattice(side, seed=0, density=0.35):
    """Numbers on every other cell of every other row, all linked. Returns the layout too."""
    size = Size(side, side)
    clues = [size.cell(x, y) for y in range(1, side, 2) for x in range(1, side, 2)]
    layout = lay_mines(size, int(density * (size.cells - len(clues))), clues, Random(seed))
    position = Position.covered(size, layout.mines)
    for cell in clues:
        position.cells[cell] = layout.numbers[cell]
    return position, layout


def given_mines(position):
    return position.hinted | {cell for cell, symbol in enumerate(position.cells) if symbol == HIT}


def all_layouts(position):
    given = given_mines(position)
    cells = position.cells
    unknown = [
        cell for cell, symbol in enumerate(cells) if symbol not in OPEN and cell not in given
    ]
    clues = [
        (set(position.size.neighbours(cell)), symbol - ZERO)
        for cell, symbol in enumerate(cells)
        if symbol in b"012345678"
    ]
    if position.mines < len(given):
        return []
    layouts = (given.union(more) for more in combinations(unknown, position.mines - len(given)))
    return [mines for mines in layouts if all(len(mines & near) == n for near, n in clues)]


def implies(position, clues, uses_total, cell, is_mine):
    """Whether a backtracking search finds no layout that fits the clues and has it otherwise."""
    cells = position.cells
    closed = [other for other, symbol in enumerate(cells) if symbol not in OPEN] * uses_total
    sums = [
        ([n for n in position.size.neighbours(clue) if cells[n] not in OPEN], cells[clue] - ZERO)
        for clue in clues
    ]
    if uses_total:
        sums.append((closed, position.mines))

    def fits(known):
        while True:
            before, choice = len(known), None
            for group, total in sums:
                free = [other for other in group if other not in known]
                need = total - sum(known.get(other, 0) for other in group)
                if not 0 <= need <= len(free):
                    return False
                if need in (0, len(free)):
                    known.update(dict.fromkeys(free, need > 0))
                elif choice is None:
                    choice = free[0]
            if len(known) == before:
                return choice is None or any(fits({**known, choice: v}) for v in (False, True))

    given = given_mines(position) if position.hinted or HIT in cells else ()
    return not fits({**dict.fromkeys(given, True), cell: not is_mine})


def is_proved(position, proof, is_mine=False):
    uses_total = any(step.rule is Rule.TOTAL for step in proof.steps)
    return implies(position, proof.clues, uses_total, proof.cell, is_mine)


def no_guess_game(seed, rules=EXPERT):
    first = Random(seed).randrange(rules.size.cells)
    game = Game(rules, generate(rules.size, rules.mines, first, seed).layout)
    game.play(Open(*rules.size.xy(first)))
    return game, first
