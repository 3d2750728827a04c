"""Finds drills by playing random boards, and by going through the player's own games."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from qtmines.analysis.moments import Moment, MomentKind
from qtmines.analysis.patterns import PatternName
from qtmines.analysis.review import position_before, review
from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.moves import Open
from qtmines.engine.rules import PRESETS, Rules
from qtmines.engine.visible import COVERED, OPEN, Position
from qtmines.play.record import Record
from qtmines.solver.explain import advise
from qtmines.solver.probability import solve
from qtmines.solver.single_numbers import Survey, survey
from qtmines.training.drills import SIDE, Cause, Drill, cut_mistake, cuts, drill_on

RARE_PATTERNS = (PatternName.PAIR, PatternName.SEVERAL)
"""The patterns that are so rare that it can take seconds to find a drill for one."""
USUAL_PATTERNS = tuple(name for name in PatternName if name not in RARE_PATTERNS)
MOST_CELLS = 2500
"""The size of the largest game that drills are cut from. A larger one takes too long to review."""
_BOARD = Rules(Size(20, 14), 54)
_RICHER_BOARDS = {PatternName.COUNT: Rules(Size(8, 8), 13), PatternName.PAIR: Rules(Size(9, 9), 22)}
"""The boards to play for patterns that come up sooner there than on the usual board."""
_EXPERT = Rules(PRESETS["expert"].size, PRESETS["expert"].mines)
_MOST_COVERED = 22
_LONG_PAUSE_MS = 2000
_MOST_A_GAME = 3


def generated(pattern: PatternName, seed: int) -> Drill:
    """Make a drill for a pattern from random boards. The same seed gives the same drill."""
    random = Random(seed)
    rules = _RICHER_BOARDS.get(pattern, _BOARD)
    plays_on = pattern is not PatternName.SINGLE
    while True:
        game = Game(rules, seed=int(random.random() * 2**53))
        for seen in _play(game):
            assert game.layout
            for kept in _places(game.visible, seen, pattern, random):
                for drill in cuts(game.visible, game.layout, kept, SIDE, random, plays_on):
                    if drill.pattern is pattern and drill.cells.count(COVERED) <= _MOST_COVERED:
                        return drill.turned(int(8 * random.random()))


def in_expert(pattern: PatternName, seed: int) -> Drill:
    """Play Expert boards up to a position in which a pattern is the easiest move anywhere."""
    random = Random(seed)
    plays_on = pattern is not PatternName.SINGLE
    while True:
        game = Game(_EXPERT, seed=int(random.random() * 2**53))
        rounds = _play_with_luck(game, random)
        for seen in islice(rounds, 0 if plays_on else random.randrange(2, 12), None):
            assert game.layout
            if (1 in seen.safe) == plays_on:
                continue
            opened = list(masks.members(masks.where(game.visible.cells, OPEN)))
            drill = drill_on(game.layout, opened, plays_on)
            if drill and drill.pattern is pattern:
                return drill


def _play_with_luck(game: Game, random: Random) -> Iterator[Survey]:
    """Play as `_play` does, but go on to the end by guesses that are always right."""
    yield from _play(game)
    while not game.is_over:
        assert game.layout
        covered = masks.members(masks.where(game.visible.cells, b"."))
        yield from _play(game, random.choice([c for c in covered if not game.layout.mask[c]]))


def _play(game: Game, first: int | None = None) -> Iterator[Survey]:
    """Play a game by logic until it needs a guess, yielding a survey before each round."""
    size = game.rules.size
    safe = [size.cell(size.width // 2, size.height // 2) if first is None else first]
    while safe:
        for cell in safe:
            game.play(Open(*size.xy(cell)))
        if game.is_over:
            return
        seen = survey(game.visible)
        yield seen
        safe = list(masks.members(seen.safe)) or sorted(solve(game.visible, seen).safe)


def _places(
    position: Position, seen: Survey, pattern: PatternName, random: Random
) -> Iterator[list[int]]:
    """Yield groups of cells around which the pattern may be needed, as places to cut a drill."""
    size = position.size
    if pattern.value[0].isdigit():
        wanted = bytes(int(figure) for figure in pattern.value.split("-"))
        needs = bytes(
            need * is_open for need, is_open in zip(seen.needs, seen.unfinished, strict=True)
        )
        start = -1
        while (start := needs.find(wanted, start + 1)) >= 0:
            if start % size.width + len(wanted) <= size.width:
                yield [start, start + len(wanted) - 1]
    elif pattern is PatternName.SINGLE or 1 not in seen.safe:
        proof = advise(position, int(random.random() * size.cells)).proof
        if proof:
            yield [*proof.key_clues, proof.cell]


def own_drills(record: Record, token: str) -> list[Drill]:
    """Cut drills from a recorded game: from its mistakes first, and then its longest pauses."""
    if record.layout is None or record.rules.size.cells > MOST_CELLS:
        return []
    moments = sorted(filter(_is_worth_a_drill, review(record).moments), key=_by_importance)
    drills: list[Drill] = []
    for moment in moments[: 2 * _MOST_A_GAME]:
        position = position_before(record, moment.move)
        drill = cut_mistake(position, record.layout, moment.cell, Random(moment.move))
        if drill and all(drill.cells != other.cells for other in drills):
            drills.append(replace(drill, own_key=key_of(token, moment.move), cause=_cause(moment)))
    return drills[:_MOST_A_GAME]


def key_of(token: str, move: int) -> str:
    """Return the key of a drill that was cut from a move of a game."""
    return f"{token}/{move}"


def token_of(key: str) -> str:
    """Return the token of the game that the drill with this key was cut from."""
    return str(key).rpartition("/")[0]


def _is_worth_a_drill(moment: Moment) -> bool:
    is_long = moment.kind is MomentKind.PAUSE and moment.length_ms >= _LONG_PAUSE_MS
    return moment.is_mistake or (is_long and moment.pattern is not None)


def _cause(moment: Moment) -> Cause:
    if not moment.is_mistake:
        return Cause.PAUSE
    return Cause.LOSS if moment.hit else Cause.MISTAKE


def _by_importance(moment: Moment) -> tuple[Cause, bool, int]:
    return _cause(moment), moment.pattern is PatternName.SINGLE, -moment.length_ms
