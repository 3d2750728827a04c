"""Chooses the mine that the command "Reveal a mine" gives away."""

from qtmines.engine import masks
from qtmines.engine.game import Game, State
from qtmines.engine.moves import Hint
from qtmines.engine.visible import CLOSED, OPEN


def choose_hint(game: Game, x: int, y: int) -> Hint | None:
    """Choose the unflagged mine nearest to (x, y), preferring those beside an open cell."""
    if game.state is not State.PLAYING or game.layout is None:
        return None
    size, cells = game.rules.size, game.visible.cells
    unfound = masks.both(game.layout.mask, masks.where(cells, CLOSED))
    at_edge = masks.both(unfound, masks.grow(size, masks.where(cells, OPEN)))
    cell = masks.nearest(size, at_edge if 1 in at_edge else unfound, x, y)
    return None if cell is None else Hint(*size.xy(cell))
