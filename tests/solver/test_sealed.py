from itertools import combinations
from random import Random

from qtmines.engine.grid import Size
from qtmines.engine.layout import lay_mines
from qtmines.engine.visible import OPEN, Position
from qtmines.solver import layout_counts
from qtmines.solver.guess import best_guess
from qtmines.solver.probability import solve
from qtmines.solver.sealed import sealed_set_of
from tests.solver.positions import all_layouts, position_from, small_position


def late_position(seed):
    """A crowded board with most of its safe cells open, where sealed sets are common."""
    random = Random(seed)
    size = Size(random.randint(4, 6), random.randint(3, 4))
    layout = lay_mines(size, random.randint(4, 7), [], random)
    position = Position.covered(size, layout.mines)
    safe = [cell for cell in range(size.cells) if not layout.mask[cell]]
    for cell in random.sample(safe, max(len(safe) - random.randint(2, 6), 1)):
        position.cells[cell] = layout.numbers[cell]
    return position


class BruteForce:
    def __init__(self, position):
        self.position, self.layouts = position, all_layouts(position)
        self.mines = set.intersection(*self.layouts)
        self.undecided = set.union(*self.layouts) - self.mines

    def is_sealed(self, cells):
        position, cells = self.position, set(cells)
        watchers = [
            cell
            for cell, symbol in enumerate(position.cells)
            if symbol in b"012345678" or not (symbol in OPEN or cell in cells | self.mines)
        ]
        shares = [cells, *(cells & set(position.size.neighbours(cell)) for cell in watchers)]
        is_fixed = (len({len(share & layout) for layout in self.layouts}) == 1 for share in shares)
        return cells <= self.undecided and all(is_fixed)

    def sealed_cells(self):
        sizes = range(2, len(self.undecided) + 1)
        sets = (cells for size in sizes for cells in combinations(self.undecided, size))
        return {cell for cells in sets if self.is_sealed(cells) for cell in cells}


def found_in(position):
    truth, solution = BruteForce(position), solve(position)
    found = {cell: sealed_set_of(position, solution, cell) for cell in truth.undecided}
    return truth, {cell: sealed for cell, sealed in found.items() if sealed}


def test_only_a_sealed_set_is_called_one():
    sizes = set()
    for position in [*map(late_position, range(250)), *map(small_position, range(150))]:
        truth, found = found_in(position)
        for cell, sealed in found.items():
            assert cell in sealed.cells
        for cells, sealed in {sealed.cells: sealed for sealed in found.values()}.items():
            assert truth.is_sealed(cells)
            assert sealed.field.count.layouts == len({cells & mines for mines in truth.layouts})
        for cells in best_guess(position).sealed:
            assert truth.is_sealed(cells)
            sizes.add(len(cells))
    assert sizes >= {2, 3, 4, 5, 6}


def test_every_sealed_set_beside_a_safe_cell_is_found():
    with_a_set = 0
    for position in map(late_position, range(250)):
        truth, found = found_in(position)
        if len(truth.undecided) <= 8 and solve(position).safe:
            assert found.keys() == truth.sealed_cells()
            with_a_set += bool(found)
    assert with_a_set > 10


def test_a_board_too_large_to_count_has_only_true_sealed_sets(monkeypatch):
    monkeypatch.setattr(layout_counts, "MAX_CELLS", 0)
    sizes = set()
    for position in map(late_position, range(250)):
        truth, found = found_in(position)
        for cells in {sealed.cells for sealed in found.values()}:
            assert truth.is_sealed(cells)
            sizes.add(len(cells))
    assert sizes >= {2, 3, 4}


def test_a_square_at_the_edge_of_a_huge_board_is_sealed():
    rows = ["1..10", "2..21", ".22.1", "11111", "00000"]
    position = position_from(" ".join(row.ljust(200, ".") for row in [*rows, *[""] * 95]), 3000)
    solution = solve(position)
    assert solution.safe
    assert sealed_set_of(position, solution, 1).cells == {1, 2, 201, 202}
