"""Rewrites a game's moves as they would have been made with question marks switched off."""

from qtmines.engine.game import Game
from qtmines.engine.moves import Flag, Question
from qtmines.engine.visible import CLOSED, QUESTION
from qtmines.play.record import Record, TimedMove


def without_question_marks(record: Record) -> list[TimedMove]:
    """Return moves that open and flag the same cells at the same times, with no question mark.

    A click that turns a flag into a mark takes the flag away. One that clears a mark is left out.
    """
    if not any(isinstance(move, Question) for _, move in record.moves):
        return record.moves
    game, moves = Game(record.rules, record.layout), []
    for at_ms, move in record.moves:
        symbol = game.visible.at(move.x, move.y)
        if isinstance(move, Question):
            if symbol not in CLOSED:
                moves.append(TimedMove(at_ms, Flag(move.x, move.y)))
        elif not (isinstance(move, Flag) and symbol == QUESTION):
            moves.append(TimedMove(at_ms, move))
        game.play(move, at_ms)
    return moves
