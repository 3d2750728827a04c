"""Clears a board by logic, to check what the generator claims."""

from qtmines.engine.rules import Logic


class Checker:
    """A player that shares no code with the solver, and learns a number only by opening it."""

    def __init__(self, layout, first):
        self.layout = layout
        self.known = {}
        self.unfinished = set()
        self.learn([first], is_mine=False)

    def grade(self):
        """The logic that clearing the board takes, or None if it takes a guess."""
        ways = [self.by_one_number, self.by_two_numbers, self.by_trying_everything]
        hardest, safe_cells = 0, self.layout.size.cells - self.layout.mines
        while len(self.known) - sum(self.known.values()) < safe_cells:
            clues = self.clues()
            level = next((level for level, way in enumerate(ways) if way(clues)), None)
            if level is None:
                return None
            hardest = max(hardest, level)
        return list(Logic)[hardest]

    def learn(self, cells, is_mine):
        new = [cell for cell in cells if cell not in self.known]
        for cell in new:
            assert self.layout.mask[cell] == is_mine
            self.known[cell] = is_mine
            if not is_mine:
                self.unfinished.add(cell)
        return bool(new)

    def clues(self):
        """The unknown cells around each number, and how many of them are mines."""
        clues = []
        for cell in sorted(self.unfinished):
            around = self.layout.size.neighbours(cell)
            number = sum(self.layout.mask[other] for other in around)
            if unknown := {other for other in around if other not in self.known}:
                clues.append((unknown, number - sum(self.known.get(other, 0) for other in around)))
            else:
                self.unfinished.remove(cell)
        return clues

    def settle(self, cells, fewest, most):
        return (most == 0 or fewest == len(cells)) and self.learn(cells, is_mine=most > 0)

    def by_one_number(self, clues):
        return sum(self.settle(cells, mines, mines) for cells, mines in clues)

    def by_two_numbers(self, clues):
        found = 0
        for cells, mines in clues:
            for others, theirs in clues:
                if shared := cells & others:
                    most = min(mines, theirs, len(shared))
                    fewest = max(0, mines - len(cells - shared), theirs - len(others - shared))
                    found += self.settle(cells - shared, mines - most, mines - fewest)
        return found

    def by_trying_everything(self, clues):
        """Finds the safe cells: those that are a mine in no arrangement with the right total."""
        unknown = set(range(self.layout.size.cells)) - set(self.known)
        inner = unknown.difference(*(cells for cells, _ in clues))
        left = self.layout.mines - sum(self.known.values())
        patches = [arrangements(patch) for patch in connected(clues)]
        patches.append({count: inner if count else set() for count in range(len(inner) + 1)})
        for patch in patches:
            totals = {0}
            for other in patches:
                if other is not patch:
                    totals = {total + count for total in totals for count in other}
            unknown -= set().union(*(patch[count] for count in patch if left - count in totals))
        return self.learn(unknown, is_mine=False)


def connected(clues):
    clues = list(clues)
    while clues:
        patch = [clues.pop()]
        for cells, _ in patch:
            patch += [clue for clue in clues if clue[0] & cells]
            clues = [clue for clue in clues if not clue[0] & cells]
        yield patch


def arrangements(clues):
    """For each count of mines that can satisfy the clues, the cells that may then hold one."""
    order = list(dict.fromkeys(cell for cells, _ in clues for cell in sorted(cells)))
    # Partial arrangements merge when they leave every clue in need of the same.
    partial = {(tuple(mines for _, mines in clues), 0): set()}
    for index, cell in enumerate(order):
        later, longer = set(order[index + 1 :]), {}
        room = [len(cells & later) for cells, _ in clues]
        for (needs, count), used in partial.items():
            for mine in (0, 1):
                rest = tuple(n - mine * (cell in c) for n, (c, _) in zip(needs, clues, strict=True))
                if all(0 <= need <= free for need, free in zip(rest, room, strict=True)):
                    longer.setdefault((rest, count + mine), set()).update(used, [cell] * mine)
        partial = longer
    return {count: used for (_, count), used in partial.items()}
