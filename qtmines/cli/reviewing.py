"""The `review` command, which lists a replay's guesses and pauses, and says where its time went."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from operator import attrgetter

from qtmines.analysis import review as reviewing
from qtmines.analysis.moments import Moment, MomentKind
from qtmines.analysis.review import Review
from qtmines.cli.reading import replays
from qtmines.engine.grid import Size
from qtmines.formats.opening import open_replay


def review(flags: argparse.Namespace) -> Iterator[str]:
    """list the guesses and the pauses of replays"""
    for name, record in replays(flags.replays, open_replay):
        found, size = reviewing.review(record), record.rules.size
        if flags.json:
            yield json.dumps(_as_json(found, size))
            continue
        parts = [f"{found.paused_ms / 1000:.1f} s in pauses", f"wasted clicks {found.wasted}"]
        if found.luck is None:
            parts.append("guesses not judged")
        elif found.luck < 1:
            parts.append(f"luck {found.luck:.1%}")
        yield f"{name}: {', '.join(parts)}"
        split = found.delays.split.parts.items()
        yield f"  time: {', '.join(f'{part} {ms / 1000:.1f} s' for part, ms in split)}"
        listed = sorted((*found.delays.hesitations, *found.moments), key=attrgetter("move"))
        yield from (f"  {_describe(moment, size)}" for moment in listed)


def _as_json(found: Review, size: Size) -> dict[str, object]:
    def moment_json(moment: Moment) -> dict[str, object]:
        fields: dict[str, object]
        fields = {"ms": moment.ms, "kind": moment.kind, "cell": size.xy(moment.cell)}
        fields["opening"] = moment.is_opening
        if moment.kind in (MomentKind.PAUSE, MomentKind.HESITATION):
            return fields | {"length_ms": moment.length_ms, "pattern": moment.pattern}
        if moment.kind is MomentKind.EXTRA_CLICKS:
            reasons = Counter(click.waste for click in moment.clicks)
            return fields | {"length_ms": moment.length_ms, "clicks": reasons}
        if moment.kind is MomentKind.FORCED_GUESS:
            fields |= {
                "grade": moment.grade,
                "lowest_risk": moment.lowest_risk,
                "forgiven": moment.is_forgiven,
            }
        return fields if moment.kind is MomentKind.WRONG_FLAG else fields | {"risk": moment.risk}

    judged = [each for each in found.moments if each.kind is not MomentKind.NOT_JUDGED]
    unjudged = [each for each in found.moments if each.kind is MomentKind.NOT_JUDGED]
    delays = sorted((*found.delays.hesitations, *found.delays.runs), key=attrgetter("move"))
    return {
        "luck": found.luck,
        "moments": [moment_json(each) for each in judged],
        "not_judged": [{"ms": each.ms, "cell": size.xy(each.cell)} for each in unjudged],
        "time": found.delays.split.parts,
        "patterns": found.delays.split.patterns,
        "delays": [moment_json(each) for each in delays],
    }


def _describe(moment: Moment, size: Size) -> str:
    x, y = size.xy(moment.cell)
    kind = "opening click" if moment.is_opening else moment.kind.name.lower().replace("_", " ")
    parts = [f"{moment.ms / 1000:8.2f} s  {kind} at row {y + 1} column {x + 1}"]
    if moment.length_ms:
        parts.append(f"{moment.length_ms / 1000:.1f} s long")
    if moment.pattern:
        lead = "waiting" if moment.kind is MomentKind.PAUSE else "before"
        parts.append(f"{lead}: {moment.pattern}")
    if moment.risk is not None:
        parts.append(f"risk {moment.risk:.1%}")
    if moment.grade and not moment.is_opening:
        parts.append(f"{moment.grade} guess, lowest risk {moment.lowest_risk:.1%}")
    if moment.is_forgiven:
        parts.append("forgiven")
    return ", ".join(parts)
