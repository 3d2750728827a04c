"""The `drills` command, which prints practice positions."""

import argparse
import json
import time
from collections.abc import Iterator
from itertools import islice
from operator import attrgetter
from random import Random

from qtmines.analysis.patterns import PatternName
from qtmines.formats import values
from qtmines.formats.text_board import write_position
from qtmines.storage.folder import data_folder
from qtmines.storage.progress import Progress
from qtmines.training.dealing import generated, own_drills
from qtmines.training.drills import Drill
from qtmines.training.rounds import ROUND, choose_patterns

_MAX_COUNT = 100_000
_SEARCHED_GAMES = 200


def drills(flags: argparse.Namespace) -> Iterator[str]:
    """make drills, from random boards and from your own mistakes"""
    count = values.parse_flag("--count", flags.count, 1, _MAX_COUNT) or ROUND
    seed = values.parse_flag("--seed", flags.seed, 0, values.MAX_SEED)
    pattern = None
    if flags.pattern is not None:
        pattern = PatternName(values.parse_choice("--pattern", flags.pattern, PatternName))
    random, folder = Random(seed), data_folder(flags.data_dir)
    progress, most_own = Progress(folder), (count + 1) // 2
    new = (
        drill
        for token, record in progress.unsearched(_SEARCHED_GAMES)
        for drill in own_drills(record, token)
    )
    own = [
        *islice((drill for drill in new if pattern in (None, drill.pattern)), most_own),
        *progress.due(int(time.time()), most_own, pattern),
    ]
    for drill in sorted(own, key=attrgetter("cause"))[:most_own]:
        count -= 1
        yield _formatted(drill.turned(int(8 * random.random())), flags.json)
    if pattern:
        names = [pattern] * count
    else:
        names = choose_patterns(progress.attempts(), progress.lessons_done(), count, random)
    for name in names:
        yield _formatted(generated(name, int(random.random() * 2**53)), flags.json)


def _formatted(drill: Drill, as_json: bool) -> str:
    position, is_own = drill.position, drill.own_key is not None
    safe = [position.size.xy(cell) for cell in sorted(drill.safe)]
    if as_json:
        board = {"rows": position.rows(), "mines": position.mines, "safe": safe}
        return json.dumps(board | {"pattern": drill.pattern, "own": is_own})
    source = ", from one of your games" if is_own else ""
    cells = " ".join(f"{x},{y}" for x, y in safe)
    return f"# {drill.pattern}{source}\n{write_position(position)}# Safe (x,y): {cells}\n"
