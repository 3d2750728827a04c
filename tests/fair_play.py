"""Games under the Fair mod: a board with a sealed set, and bots that play without a window."""

from random import Random

from qtmines.analysis.guess_kind import deserves_forgiving
from qtmines.engine.mods import Mods
from qtmines.engine.moves import Open
from qtmines.engine.rules import Difficulty, Rules
from qtmines.engine.visible import CLOSED
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.solver.probability import solve

SQUARE = ".*...... ..*..... *..*...* ........ ......*. .......*"
TO_THE_SQUARE = [(0, 5), (5, 0), (0, 0), (0, 1), (1, 2), (2, 2)]
"""The clicks that leave a sealed square, with mines at 1,0 and 2,1, and three safe cells:

1..10000
2..21011
.22.101.
1111112.
000001..
000001..
"""


def fair_session(rules, layout=None, seed=0, more_mods=(), now=lambda: 0):
    mods = Mods(frozenset({"fair", *more_mods}))
    record = Record(Difficulty(rules.size, rules.mines), mods.apply(rules), mods.names, layout)
    return Session(record, now, seed)


def play_fairly(session, move):
    """Do the window's part: have a move judged if it has to wait. Returns its outcome."""
    if not session.must_wait(move):
        return session.play(move)
    session.wait(move)
    game = session.game
    return session.end_wait(
        deserves_forgiving(game.visible, game.layout, move, game.would_hit(move)[0])
    )[0]


def bot_game(rules: Rules, seed, thinks=True, more_mods=()):
    """Open the safe cells, or else any that is no certain mine. Without thought, open any cell."""
    session, random = fair_session(rules, seed=seed, more_mods=more_mods), Random(seed)
    game = session.game
    while not game.is_over:
        cells = [cell for cell, symbol in enumerate(game.visible.cells) if symbol in CLOSED]
        solution = solve(game.visible) if thinks else None
        if solution:
            cells = [cell for cell in cells if cell not in solution.mines]
        for cell in sorted(solution.safe) if solution and solution.safe else [random.choice(cells)]:
            play_fairly(session, Open(*rules.size.xy(cell)))
    return session
