"""Rebuilds a damaged history from every game that can still be read."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from uuid import uuid4

from qtmines.analysis.report import Entry, report_on
from qtmines.analysis.verdict import Verdict
from qtmines.formats.files import temporary_beside
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.play.record import Kind, Record
from qtmines.storage.database import (
    Damaged,
    faults,
    header_forbids_writing,
    publish,
    refuse_newer,
    unused_name,
)
from qtmines.storage.history.kinds import kind_id
from qtmines.storage.history.rows import IS_WRONG, VERDICTS, YEAR_3000, game_row, insert_game
from qtmines.storage.history.store import History
from qtmines.storage.history.studying import completed
from qtmines.storage.history.versions import (
    ESTIMATE_RESTARTS,
    JUDGE_MISTAKES_AGAIN,
    MIGRATIONS,
    mark_helped_games,
)
from qtmines.storage.migrations import migrated_copy
from qtmines.storage.salvage.pages import Pages
from qtmines.storage.salvage.remains import Remains, find_remains, readable_log
from qtmines.worker import WorkerLost

_REPAIRED = QT_TRANSLATE_NOOP(
    "Problem",
    "The history was damaged, and has been rebuilt. Games recovered: {saved}. "
    "Not recovered: {lost}. The damaged file has been kept as {path}.",
)
_REPAIRED_PART = QT_TRANSLATE_NOOP(
    "Problem",
    "Part of the history was missing, and the rest has been rebuilt. Games recovered: {saved}. "
    "Not recovered: {lost} or more. The damaged file has been kept as {path}.",
)


@dataclass(frozen=True, slots=True)
class Outcome:
    saved: int
    lost: int
    is_exact: bool
    """Whether `lost` is the full count. If not, more games may have gone without a trace."""


def repair(history: History) -> Problem | None:
    """Replace a damaged history with a rebuilt one, and return a message for the player.

    Returns None if the file is sound, as when another copy of the game has just repaired it.
    """
    path = history.path
    with faults(path), history.lock():
        with suppress(Damaged):
            history.examine()
            if not header_forbids_writing(path):
                return None
        data, aside = path.read_bytes(), unused_name(path, "damaged")
        with closing(migrated_copy(None, MIGRATIONS)) as database, temporary_beside(path) as new:
            outcome = _rebuild(database, path, data)
            with temporary_beside(path) as old:
                old.write_bytes(data)
                publish(old, aside)
            with closing(sqlite3.connect(new)) as target:
                target.execute("PRAGMA journal_mode = OFF")
                database.backup(target)
            for suffix in ("-wal", "-journal"):  # SQLite would apply them to the new file.
                with suppress(FileNotFoundError):
                    Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
            publish(new, path)  # One rename, so that there is always a history.
    template = _REPAIRED if outcome.is_exact else _REPAIRED_PART
    return Problem(template, saved=outcome.saved, lost=outcome.lost, path=aside)


def readable_entries(history: History) -> tuple[list[Entry], Outcome | None]:
    """Return all games by date, with counts of saved and lost if damaged. No file is changed."""
    with suppress(Damaged):
        entries = history.examine()
        with history.connect() as database:
            return completed(database, entries), None
    with faults(history.path), closing(migrated_copy(None, MIGRATIONS)) as database:
        outcome = _rebuild(database, history.path, history.path.read_bytes())
        entries = history.select(database, "1 ORDER BY ended_at, games.id")
        return completed(database, entries), outcome


def _rebuild(database: sqlite3.Connection, path: Path, data: bytes) -> Outcome:
    pages = Pages(data)
    refuse_newer(path, pages.version, len(MIGRATIONS))
    games, kinds = find_remains(pages)
    kind_ids: dict[object, int] = {}
    dates, ended_at = {}, 0
    for number, game in games.items():
        ended_at = dates[number] = _likeliest_date(game, ended_at, games.get(number + 1))
    with database:
        database.execute("BEGIN")
        # Sound games come first, since damage can give a game the token of another.
        for number, game in sorted(games.items(), key=lambda each: each[1].is_disputed):
            old = game.row.get("kind")
            if game.row and old not in kind_ids and (kind := _kind_of(game, kinds)):
                kind_ids[old] = kind_id(database, kind)
            kept = _restore_from_row(database, number, game, kind_ids.get(old))
            if (not kept or game.is_disputed) and (record := readable_log(game.log)):
                _restore_from_log(database, number, game, record, dates[number])
        database.execute(ESTIMATE_RESTARTS)
        database.execute(JUDGE_MISTAKES_AGAIN)
        mark_helped_games(database)
        database.execute("DELETE FROM kinds WHERE id NOT IN (SELECT kind FROM games)")
    [saved] = database.execute("SELECT count(*) FROM games").fetchone()
    cut_off = max(0, pages.highest_id() - max(games, default=0)) if pages.is_cut else 0
    return Outcome(saved, len(games) - saved + cut_off, bool(games) and not pages.is_cut)


def _kind_of(game: Remains, kinds: dict[object, Kind]) -> Kind | None:
    """Return a game's kind from the table of kinds, or else from the game's own log."""
    if kind := kinds.get(game.row["kind"]):
        return kind
    record = None if game.is_disputed else readable_log(game.log)
    return record.kind if record else None


def _restore_from_row(
    database: sqlite3.Connection, number: int, game: Remains, kind: int | None
) -> bool:
    if kind is None or not game.row:
        return False
    with suppress(sqlite3.IntegrityError):
        insert_game(database, game.row | {"id": number, "kind": kind}, game.log)
    found = database.execute(f"SELECT {IS_WRONG} FROM games WHERE id = ?", (number,)).fetchone()
    if found == (0,):
        return True
    _remove(database, number)
    return False


def _restore_from_log(
    database: sqlite3.Connection, number: int, game: Remains, record: Record, ended_at: int
) -> None:
    report = report_on(record, _do_not_judge)
    verdicts = [known for known in _surviving_values(game, "verdict") if known in VERDICTS]
    if report.verdict and verdicts:
        report = replace(report, verdict=str(verdicts[0]))
    report = replace(report, claimed=report.imported and game.row.get("claimed") == 1)
    _remove(database, number)
    tokens = [
        known
        for known in _surviving_values(game, "token")
        if isinstance(known, str)
        and not database.execute("SELECT 1 FROM games WHERE token = ?", (known,)).fetchone()
    ]
    row = game_row(database, [*tokens, uuid4().hex][0], ended_at, report)
    insert_game(database, row | {"id": number}, game.log)


def _remove(database: sqlite3.Connection, number: int) -> None:
    database.execute("DELETE FROM games WHERE id = ?", (number,))
    database.execute("DELETE FROM logs WHERE game = ?", (number,))


def _surviving_values(game: Remains, column: str) -> tuple[object, object]:
    return game.row.get(column), game.indexed.get(column)


def _likeliest_date(game: Remains, before: int, following: Remains | None) -> int:
    """Choose the date of a damaged game, from the copies in its table row and in the indexes."""
    after = min(_possible_dates(following), default=YEAR_3000) if following else YEAR_3000
    return min(_possible_dates(game), key=lambda at: not before <= at <= after, default=before)


def _possible_dates(game: Remains) -> list[int]:
    dates = _surviving_values(game, "ended_at")
    return [at for at in dates if isinstance(at, int) and 0 <= at < YEAR_3000]


def _do_not_judge(_: Callable[[], Verdict]) -> Verdict:
    """Refuse to judge a loss, since the solver would need hours for a long history."""
    raise WorkerLost
