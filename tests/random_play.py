"""Random games on an injected clock, by a player who is usually right."""

from itertools import combinations
from random import Random

from hypothesis import strategies as st

from qtmines.engine.grid import Size
from qtmines.engine.hint import choose_hint
from qtmines.engine.mods import MODS, Mods
from qtmines.engine.moves import Chord, Flag, Open, Question
from qtmines.engine.rules import Difficulty, FirstClick, Rules
from qtmines.play.record import Record
from qtmines.play.session import Session

EVERY_MOD_SET = [
    frozenset(names)
    for count in range(len(MODS) + 1)
    for names in combinations(MODS, count)
    if not {"easy", "hard"} <= set(names)
]


def random_sessions(names):
    """Each value is a generator that plays one game, and yields its session after each step."""
    return st.integers(0, 2**32).map(lambda seed: _steps(names, Random(seed)))


def _steps(names, random):
    size = Size(random.randint(1, 6), random.randint(2, 6))
    difficulty = Difficulty(size, random.randint(1, max(1, size.cells // 3)))
    rules = Rules(size, difficulty.mines, random.choice(list(FirstClick)))
    rules = Mods(names, hide_after_s=2, time_limit_s=20).apply(rules)
    now = 0
    session = Session(Record(difficulty, rules, names), lambda: now, random.getrandbits(32))
    for _ in range(random.choice([15, 150])):
        now += random.choice([0, 1, 100, 500, 1000])
        if random.random() < 0.05:
            session.pause()
            now += 60_000
            session.resume()
        if random.random() < 0.1:
            session.advance()
        else:
            session.play(_move(session.game, random))
        yield session
        if session.game.is_over:
            return


def _move(game, random):
    size = game.rules.size
    x, y = random.randrange(size.width), random.randrange(size.height)
    luck = random.random()
    if luck < 0.05 and (hint := choose_hint(game, x, y)):
        return hint
    if luck < 0.25 or game.layout is None:
        return random.choice([Open, Flag, Chord, Question])(random.choice([x, x, x, -1]), y)
    is_flagged = game.visible.at(x, y) == ord("F")
    if game.layout.mask[size.cell(x, y)] != is_flagged:
        return Flag(x, y)
    return random.choice([Open, Open, Chord])(x, y)


def mutations(data, count=400):
    """Every cut of some bytes, then seeded changes of a few of them."""
    random = Random(len(data))
    yield from (data[:length] for length in range(len(data)))
    for _ in range(count):
        changed = bytearray(data)
        for _ in range(random.randint(1, 3)):
            changed[random.randrange(len(data))] = random.choice([random.randrange(256), *b'0-9["'])
        yield bytes(changed)
