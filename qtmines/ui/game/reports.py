"""The one place that keeps the reports of finished games."""

from weakref import finalize

from PySide6.QtCore import QObject, Signal

from qtmines.analysis.report import Report
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.storage.history.records import Standing


class Reports(QObject):
    """Keeps each finished game's report for as long as anything holds the game's record."""

    arrived = Signal(Record)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._reports: dict[int, Report] = {}
        self._standings: dict[int, Standing] = {}

    def keep(self, record: Record, report: Report, standing: Standing | None = None) -> None:
        self._reports[id(record)] = report
        if standing:
            self._standings[id(record)] = standing
        for known in (self._reports, self._standings):
            finalize(record, known.pop, id(record), None)
        self.arrived.emit(record)

    def report_on(self, record: Record) -> Report | None:
        """Return the report on a whole game, even while its replay is only part of the way."""
        return self._reports.get(id(record))

    def report_of(self, session: Session) -> Report | None:
        """Return a game's measures and verdict, or None until it is over and has been judged."""
        return self.report_on(session.whole_record) if session.game.is_over else None

    def standing_of(self, session: Session) -> Standing | None:
        """Return the place of a ranked win among the best times, once the history has given it."""
        return self._standings.get(id(session.whole_record))
