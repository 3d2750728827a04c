"""Turns game reports into the JSON of the command line. docs/command-line.md names the keys."""

from qtmines.analysis.measures import Shown, shown_in
from qtmines.analysis.report import Entry, Loss, Report
from qtmines.engine.mods import ordered
from qtmines.formats.game_log import Json

_MEASURES = shown_in(Shown.JSON)


def report_json(report: Report) -> Json:
    rules, measures = report.kind.rules, report.measures
    return {
        "width": rules.size.width,
        "height": rules.size.height,
        "mines": rules.mines,
        "result": measures.result,
        **{row.key: row.value(measures) for row in _MEASURES},
        "verdict": report.verdict,
        "opening_loss": report.opening_loss,
        "loss": _loss_json(report.loss) if report.loss else None,
        "no_guess": report.grade or report.kind.no_guess,
        "player": report.player,
        "played_at": report.played_at,
    }


def entry_json(entry: Entry) -> Json:
    return report_json(entry.report) | {
        "practice": entry.report.practice,
        "abandoned": entry.abandoned,
        "ended_at": entry.ended_at,
        "name": entry.report.name,
        "mods": ordered(entry.report.kind.mods),
        "restart": entry.report.restart,
        "imported": entry.report.imported,
        "helped": entry.report.helped,
        "daily": entry.report.daily.day.isoformat() if entry.report.daily else None,
        "race_ms": entry.report.race_ms,
        "mine": entry.report.is_mine,
    }


def _loss_json(loss: Loss) -> Json:
    verdict, xy = loss.verdict, loss.position.size.xy
    return {
        "hit": xy(loss.hit),
        "cell": None if verdict.cell is None else xy(verdict.cell),
        "clues": [xy(clue) for clue in sorted(verdict.proof.clues)] if verdict.proof else [],
        "risk": verdict.risk,
        "lowest_risk": verdict.lowest_risk,
    }
