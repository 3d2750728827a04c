"""Finds the opening clicks: the quick, blind clicks with which a speed player begins a game."""

from qtmines.engine.game import Game, State
from qtmines.engine.moves import Consult, Open
from qtmines.engine.visible import OPEN
from qtmines.play.record import Record

_LONGEST_GAP_MS = 1000


def opening_clicks(record: Record) -> list[int]:
    """Return the places in the log of the left clicks with which a game begins.

    They last for as long as each comes within a second of the last, on a cell with no open
    neighbour.
    """
    game, size = Game(record.rules, record.layout), record.rules.size
    places: list[int] = []
    for place, (at_ms, move) in enumerate(record.moves if record.layout else ()):
        if isinstance(move, Consult):
            continue
        if places:
            is_quick = at_ms - record.moves[places[-1]].at_ms <= _LONGEST_GAP_MS
            if not (is_quick and isinstance(move, Open) and size.contains(move.x, move.y)):
                break
            around = size.neighbours(size.cell(move.x, move.y))
            if any(game.visible.cells[cell] in OPEN for cell in around):
                break
        game.play(move, at_ms)
        if game.state is not State.READY:
            places.append(place)
        if game.is_over:
            break
    return places


def is_opening_loss(record: Record, game: Game) -> bool:
    """Return whether a game was lost by an opening click. `game` is the record, replayed."""
    return game.hit_a_fatal_mine and len(record.moves) - 1 in opening_clicks(record)
