"""Saves each move as it is made, and files each game in the history when it ends."""

import time
from functools import partial
from operator import methodcaller

from PySide6.QtCore import QObject

from qtmines.analysis.report import Report, report_on
from qtmines.engine.game import State
from qtmines.formats.problem import Problem
from qtmines.play.record import Record
from qtmines.storage.history import History
from qtmines.storage.journal import Journal, claim_orphans
from qtmines.ui.base.dialogs import message_box
from qtmines.ui.context import Context
from qtmines.ui.text import wording


def install(context: Context) -> None:
    Autosave(context)


class Autosave(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._games, self._archive = context, context.games, context.archive
        self._folder = folder = context.folder
        self._unfiled: list[tuple[Journal, Record, Report]] = []
        self._journal: Journal | None = Journal.new(folder)
        self._recover()
        self._session = self._games.own
        model = self._games.model
        for signal in (model.played, model.modelReset, self._games.ticker.ticked):
            signal.connect(self._save)
        self._archive.trouble.connect(self._tell)
        context.closing.connect(self._close)

    def _close(self) -> None:
        self._save()
        self._archive.jobs.run(self._leave_for_next_start, lambda _: None)
        self._archive.jobs.finish()
        if self._journal:
            self._journal.close()

    def _recover(self) -> None:
        self._archive.ask(History.check, lambda _: None)
        for journal, record in reversed(claim_orphans(self._folder, self._archive.complain)):
            if journal.ended_at is None:
                self._journal = journal
                self._games.restore(record)
            else:
                self._archive.jobs.run(
                    partial(self._report_and_file, journal, record), lambda _: None
                )

    def _save(self) -> None:
        own = self._games.own
        if own is not self._session:
            self._end()
            self._session, self._journal = own, Journal.new(self._folder)
        if own.game.is_over:
            self._end()
        elif self._journal:
            self._write(self._journal)

    def _write(self, journal: Journal, ended_at: int | None = None) -> None:
        try:
            journal.save(self._session.record, ended_at)
        except Problem as problem:
            self._archive.complain(problem)

    def _end(self) -> None:
        """The game is over, or has been abandoned for another."""
        session, journal, self._journal = self._session, self._journal, None
        if journal and session.game.state is State.READY:
            journal.delete()
        elif journal:
            self._write(journal, ended_at=int(time.time()))
            self._archive.jobs.run(
                partial(self._report_and_file, journal, session.record),
                lambda answer: self._context.screens.game.footer.show_report(session, *answer),
            )

    def _tell(self, problem: Problem) -> None:
        headline = self.tr("There is trouble with your saved games. You can keep playing.")
        context = self._context
        context.show_dialog(message_box(context.window, headline, wording.problem(problem)))

    # The rest runs in the background.
    def _report_and_file(self, journal: Journal, record: Record) -> tuple[Report, bool]:
        report = report_on(record, self._context.solver.call)
        self._unfiled.append((journal, record, report))
        return report, self._file_all()

    def _file_all(self) -> bool:
        """Returns whether the last game set a best time. One that fails waits for the next try."""
        is_best = False
        while self._unfiled:
            journal, record, report = self._unfiled[0]
            game = (journal.path.stem, journal.ended_at or 0, record, report)
            try:
                is_best = self._archive.use(methodcaller("add", *game))
            except Problem as problem:
                self._archive.complain(problem)
                return False
            journal.delete()
            del self._unfiled[0]
        return is_best

    def _leave_for_next_start(self) -> None:
        self._file_all()
        for journal, record, _ in self._unfiled:
            try:
                journal.save(record, journal.ended_at)
            except Problem:
                journal.delete()  # Or it would come back as a game under way, its mines known.
            journal.close()
        self._unfiled.clear()
