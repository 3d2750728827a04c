"""A frontier that follows a game agrees with solving the whole board afresh."""

from random import Random

import pytest

from qtmines.analysis import guess_finder
from qtmines.analysis.guess_finder import GuessFinder
from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Chord, Flag, Hint, Open
from qtmines.engine.rules import Rules
from qtmines.engine.visible import CLOSED, HIDDEN
from qtmines.solver import frontier
from qtmines.solver.counting import count
from qtmines.solver.frontier import Frontier
from qtmines.solver.probability import constraints_of, solve
from qtmines.solver.single_numbers import survey
from tests.shares import amount

SMALL = Size(12, 10)


def careless_moves(game, seed):
    """Yield moves at random, of which few hit a mine. The caller plays each."""
    random, size = Random(seed), game.rules.size
    while not game.is_over:
        cell = random.choice(list(masks.members(masks.where(game.visible.cells, CLOSED))) or [0])
        kinds = [Hint, Open, Flag, Flag] if game.layout.mask[cell] else [Open]
        yield random.choice(kinds)(*size.xy(cell))
        if not game.is_over:
            yield Chord(random.randrange(size.width), random.randrange(size.height))


def begun(seed, size=SMALL, mines=24):
    game = Game(Rules(size, mines, mines_are_fatal=False), seed=seed)
    game.play(Open(5, 5))
    return game


@pytest.mark.parametrize("most_changes", [frontier.MOST_CHANGES, 3])
def test_it_finds_the_same_certain_cells_and_chances(monkeypatch, most_changes):
    monkeypatch.setattr(frontier, "MOST_CHANGES", most_changes)
    for seed in range(amount(quick=8, full=60)):
        game = begun(seed)
        kept = Frontier(game.visible)
        for move in careless_moves(game, seed):
            whole = solve(game.visible)
            covered = list(masks.members(masks.where(game.visible.cells, b".F")))
            asked = covered[seed % 3 :: 7]
            found = kept.solve(asked)
            assert (found.safe, found.mines) == (whole.safe, whole.mines)
            assert [found.chances[c] for c in asked] == pytest.approx(
                [whole.chances[c] for c in asked]
            )
            if len(asked) > 1 and asked[0] not in whole.mines:
                supposed = game.visible.snapshot()
                supposed.cells[asked[0]] = HIDDEN
                chance = kept.solve(asked[1:2], asked[:1]).chances[asked[1]]
                assert chance == pytest.approx(solve(supposed).chances[asked[1]])
            game.play(move)


def test_among_many_parts_it_is_sound_and_its_estimates_are_close():
    game, random = begun(1, Size(300, 300), 18_000), Random(1)
    kept, clicked = Frontier(game.visible), []
    for cell in random.sample(range(300, 89_000), 120):
        if not any(game.layout.mask[cell : cell + 2]):
            clicked.append(cell)
            game.play(Open(*game.rules.size.xy(cell)))
            game.play(Open(*game.rules.size.xy(cell + 1)))
    asked = [
        c for cell in clicked for c in (cell - 1, cell + 300) if game.visible.cells[c] in CLOSED
    ]
    whole, chances = solve(game.visible), [kept.solve([cell]).chances[cell] for cell in asked]
    exact = [whole.chances[cell] for cell in asked]
    assert whole.exact
    assert kept.solve([]).safe == whole.safe
    assert chances != exact
    assert chances == pytest.approx(exact, abs=0.002)


def safe_without_the_total(position):
    seen = survey(position)
    return count(constraints_of(position, seen)).safe.union(masks.members(seen.safe))


def test_near_the_end_the_total_counts_however_many_parts_are_left():
    size, pocket = Size(160, 12), ["**.*..", "**.**.", "...*..", "**.***", "****.*", "*.*.**"]
    inside = [(x, y) for x in range(6) for y in range(6) if pocket[x][y] == "*"]
    mines = [size.cell(3 + 12 * place + x, 3 + y) for place in range(13) for x, y in inside]
    game = Game(Rules(size, len(mines)), Layout.of(size, mines))
    game.play(Open(0, 0))
    while safe := safe_without_the_total(game.visible):
        for cell in safe:
            game.play(Open(*size.xy(cell)))
    assert Frontier(game.visible).solve([]).safe == solve(game.visible).safe != set()


def test_guesses_are_judged_alike_by_a_frontier_and_by_the_whole_board(monkeypatch):
    def judged(seed):
        game, finder = begun(seed), GuessFinder()
        for move in careless_moves(game, seed):
            if guess := finder.judge(game, move):
                yield guess.kind, round(guess.risk, 9), guess.graded and guess.graded.grade
            game.play(move)

    seeds = range(amount(quick=10, full=60))
    expected = [list(judged(seed)) for seed in seeds]
    monkeypatch.setattr(guess_finder, "HUGE_BOARD_CELLS", 0)
    monkeypatch.setattr(guess_finder, "MOST_GRADED_CELLS", 120)
    assert [list(judged(seed)) for seed in seeds] == expected
    assert len({kind for game in expected for kind, _, _ in game}) >= 3
