"""Saves each move as it is made, offers a saved game, and has each game filed when it ends."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from qtmines.engine.game import State
from qtmines.formats.problem import Problem
from qtmines.play.session import Session
from qtmines.storage.history import History
from qtmines.storage.journal import Glimpse, Journal
from qtmines.storage.saved_games import load_game, look_for_games
from qtmines.ui.base.dialogs import message_box
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.context import Context
from qtmines.ui.features.autosave.filing import Filing
from qtmines.ui.text import wording

_QUICK_BYTES = 100_000
"""A saved game up to this size is loaded at once."""
_CATCHING_UP_AT_QUIT_S = 0.2
"""Only practice from a very long game can be further behind, and goes on from an earlier move."""


def install(context: Context) -> None:
    Autosave(context)


class Autosave(QObject):
    """A saved game is locked only once it is continued, so that an idle copy hides none."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._games, self._archive = context, context.games, context.archive
        self._filing = Filing(context.archive, context.background)
        self._journals: dict[Session, Journal] = {}
        self._last_ended: Session | None = None
        self._offered: Glimpse | None = None
        self._loading = Jobs(self)
        self._catching_up = QTimer(self, singleShot=True, interval=1)
        self._archive.trouble.connect(self._tell)
        self._archive.ask(History.check, lambda _: None)
        games = self._games
        games.abandoned.connect(self._abandon)
        games.saved_wanted.connect(self._load)
        for signal in (games.model.played, games.model.modelReset, games.ticker.ticked):
            signal.connect(self._save)
        self._catching_up.timeout.connect(self._save)
        for signal in (games.presented, context.window.activated):
            signal.connect(self._look_from_start_screen)
        context.assembled.connect(self._look_if_start_is_skipped)
        context.closing.connect(self._close)

    def _look_from_start_screen(self) -> None:
        if not self._games.has_board() and not self._loading.is_busy:
            self._look()

    def _look_if_start_is_skipped(self) -> None:
        if not self._context.window.is_at_start():
            self._look()

    def _look(self) -> None:
        ours = self._filing.in_hand | {journal.path for journal in self._journals.values()}
        found = look_for_games(self._context.folder, self._archive.complain, ours)
        for ended in (each for each in reversed(found) if each.has_ended):
            self._filing.file_saved(ended)
        latest = next((each for each in found if not each.has_ended), None)
        self._offered = latest
        self._games.offer(latest.game if latest else None)

    def _load(self) -> None:
        if self._offered is None or self._loading.is_busy:
            return
        read, done = (
            partial(self._read, self._offered.path),
            partial(self._restore, self._games.own),
        )
        if _size(self._offered.path) > _QUICK_BYTES:
            self._context.window.start.say_loading()
            self._loading.run(read, done)
        else:
            done(read())

    def _read(self, path: Path) -> tuple[Journal, Session] | None:
        loaded = load_game(path, self._archive.complain)
        return (loaded[0], Session(loaded[1], self._context.now)) if loaded else None

    def _restore(self, own: Session, loaded: tuple[Journal, Session] | None) -> None:
        """`own` was the player's game when they asked for this one."""
        is_wanted = own is self._games.own and self._games.saved is not None
        if loaded and is_wanted and loaded[0].ended_at is None:
            self._journals[loaded[1]], self._offered = loaded[0], None
            self._games.restore(loaded[1])
            return
        if loaded:
            loaded[0].close()
        if is_wanted:
            self._games.offer(None)
            self._look()
            self._show(
                self.tr("That game has been continued in another window, or cannot be read.")
            )

    def _save(self) -> None:
        own = self._games.own
        kept = [session for session in (self._games.set_aside, own) if session]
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
        try:
            if not self._journals[session].save_some(session.record, ended_at):
                self._catching_up.start()
        except Problem as problem:
            self._archive.complain(problem)

    def _abandon(self) -> None:
        if self._offered and not self._loading.is_busy:
            self._filing.file_saved(self._offered)
        self._offered = None

    def _end(self, session: Session) -> None:
        """The game is over, or has been given up for another."""
        if session.game.state is State.READY:
            self._journals.pop(session).delete()
            return
        if not session.game.is_over:
            self._write(session, ended_at=int(time.time()))
        show = partial(self._context.reported.emit, session)
        self._filing.file(self._journals.pop(session), session.record, show)

    def _close(self) -> None:
        self._save()
        deadline = time.monotonic() + _CATCHING_UP_AT_QUIT_S
        for session, journal in self._journals.items():
            with suppress(Problem):
                while not journal.save_some(session.record) and time.monotonic() < deadline:
                    pass
            journal.close()
        self._filing.close()

    def _tell(self, problem: Problem) -> None:
        headline = self.tr("There is trouble with your saved games. You can keep playing.")
        self._show(headline, wording.problem(problem))

    def _show(self, headline: str, detail: str = "") -> None:
        self._context.show_dialog(message_box(self._context.window, headline, detail))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
