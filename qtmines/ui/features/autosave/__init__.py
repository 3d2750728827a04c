"""Saves each move as it is made, offers a saved game, and has each game filed when it ends."""

import time
from functools import partial
from operator import call
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from qtmines.engine.game import Game, State
from qtmines.engine.moves import Move
from qtmines.formats.problem import Problem
from qtmines.play.session import Session
from qtmines.storage.history.store import History
from qtmines.storage.journal import Journal, Run, SavedGame, make_blank
from qtmines.storage.saved_games import load_game, log_help, look_for_games
from qtmines.ui.base.dialogs import message_box
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.context import Context
from qtmines.ui.features.autosave.filing import Filing, own_failure
from qtmines.ui.game.own_game import is_helped_by
from qtmines.ui.text import formatting

_QUICK_BYTES = 100_000
"""A saved game up to this size is loaded at once."""
_CATCHING_UP_AT_QUIT_S = 0.2
"""How long Quit waits for moves that are still unsaved, as in practice from a very long game."""


def install(context: Context) -> None:
    Autosave(context)


class Autosave(QObject):
    """Keeps a journal for each of the player's games, and offers those of earlier runs.

    A saved game is locked only once it is continued, so that an idle window hides none.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._own, self._history = context, context.own_game, context.history
        self._filing = Filing(context.history, context.background)
        self._journals: dict[Session, Journal] = {}
        self._last_ended: Session | None = None
        self._offered: SavedGame | None = None
        self._loading, self._blanks = Jobs(self), Jobs(self)
        self._catching_up = QTimer(self, singleShot=True, interval=1)
        self._history.trouble.connect(self._tell)
        self._history.ask(History.check, lambda _: None)
        self._own.abandoned.connect(self._abandon)
        self._own.saved_wanted.connect(self._load)
        self._own.helped.connect(self._on_helped)
        for signal in (context.model.played, context.model.modelReset, context.ticker.ticked):
            signal.connect(self._save)
        self._catching_up.timeout.connect(self._save)
        for signal in (context.activities.switched, context.window.activated):
            signal.connect(self._look_from_start_screen)
        context.assembled.connect(self._look_if_start_is_skipped)
        context.settled.connect(self._make_blank)
        context.closing.connect(self._close)

    def _make_blank(self) -> None:
        """Have the next game's file made in the background. A failure shows when one is saved."""
        self._blanks.run(partial(make_blank, self._context.folder), lambda _: None, lambda _: None)

    def _look_from_start_screen(self) -> None:
        if self._context.window.is_at_start() and not self._loading.is_busy:
            self._look()

    def _look_if_start_is_skipped(self) -> None:
        if not self._context.window.is_at_start():
            self._look()

    def _look(self) -> None:
        found = self._saved_games()
        for ended in (each for each in reversed(found) if each.has_ended):
            self._filing.file_saved(ended)
        latest = next((each for each in found if not each.has_ended), None)
        self._offered = latest
        self._own.offer(latest.game if latest else None)

    def _load(self, paused: bool) -> None:
        if self._offered is None or self._loading.is_busy:
            return
        path, restore = self._offered.path, partial(self._restore, self._own.session, paused)
        if _size(path) > _QUICK_BYTES:
            self._context.window.start.say_loading()
            self._loading.run(partial(self._read, path, self._context.solver.call_or_run), restore)
        else:
            restore(self._read(path, call))

    def _read(self, path: Path, run: Run) -> tuple[Journal, Session] | None:
        loaded = load_game(path, self._history.complain, run)
        return (loaded[0], Session(loaded[1], self._context.now)) if loaded else None

    def _restore(self, own: Session, paused: bool, loaded: tuple[Journal, Session] | None) -> None:
        """Show a saved game that has been loaded, unless the player has begun another meanwhile."""
        is_wanted = own is self._own.session and self._own.saved is not None
        if loaded and is_wanted and loaded[0].ended_at is None:
            self._journals[loaded[1]], self._offered = loaded[0], None
            self._own.restore(loaded[1], paused)
            return
        if loaded:
            loaded[0].close()
        if is_wanted:
            self._own.offer(None)
            self._look()
            self._show(
                self.tr("That game has been continued in another window, or cannot be read.")
            )

    def _on_helped(self, move: Move, source: Game) -> None:
        """Save the help that has been logged, and log it in the games of earlier runs too."""
        self._save()
        if source.layout is None and not self._loading.is_busy:
            for saved in self._saved_games():
                is_under_way = saved.has_begun and not saved.has_ended
                if is_under_way and is_helped_by(source, saved.game.rules):
                    log_help(saved, move, self._history.complain)
            if self._offered:
                self._look()

    def _saved_games(self) -> list[SavedGame]:
        ours = self._filing.in_hand | {journal.path for journal in self._journals.values()}
        return look_for_games(self._context.folder, self._history.complain, ours)

    def _save(self) -> None:
        own, kept = self._own.session, self._own.sessions()
        for replaced in [each for each in self._journals if each not in kept]:
            self._end(replaced)
        for session in kept:
            if session is not self._last_ended:
                self._write(session)
        if own.game.is_over and own is not self._last_ended:
            self._last_ended = own
            self._end(own)

    def _write(self, session: Session, ended_at: int | None = None) -> None:
        if session not in self._journals:
            self._journals[session] = Journal.new(self._context.folder)
        if session.game.is_over:
            ended_at = int(time.time())
        journal = self._journals[session]
        had_file = journal.is_open
        with own_failure(self._history.complain):
            if not journal.save_some(session.record, ended_at):
                self._catching_up.start()
        if journal.is_open and not had_file:
            self._make_blank()

    def _abandon(self) -> None:
        if self._offered and not self._loading.is_busy:
            self._filing.file_saved(self._offered)
        self._offered = None

    def _end(self, session: Session) -> None:
        """File a game that is over or has been given up. One that never began is deleted."""
        if session.game.state is State.READY:
            self._journals.pop(session).delete()
            return
        if not session.game.is_over:
            self._write(session, ended_at=int(time.time()))
        keep = partial(self._context.reports.keep, session.record)
        self._filing.file(self._journals.pop(session), session.record, keep)

    def _close(self) -> None:
        self._save()
        deadline = time.monotonic() + _CATCHING_UP_AT_QUIT_S
        for session, journal in self._journals.items():
            with own_failure(lambda _: None):
                while not journal.save_some(session.record) and time.monotonic() < deadline:
                    pass
            journal.close()
        self._filing.close()
        self._blanks.finish(within_s=_CATCHING_UP_AT_QUIT_S)

    def _tell(self, problem: Problem) -> None:
        headline = self.tr("There is trouble with your saved games. You can keep playing.")
        self._show(headline, formatting.problem(problem))

    def _show(self, headline: str, detail: str = "") -> None:
        self._context.show_dialog(message_box(self._context.window, headline, detail))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
