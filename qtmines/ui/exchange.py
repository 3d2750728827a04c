"""Boards and replays coming in and going out: files, drag and drop, and the clipboard."""

import sys
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Signal
from PySide6.QtGui import QDropEvent, QFileOpenEvent, QGuiApplication
from PySide6.QtWidgets import QDialog, QWidget

from qtmines.engine.moves import Share
from qtmines.formats import foreign, game_log
from qtmines.formats.board_code import write_code
from qtmines.formats.files import write_bytes
from qtmines.formats.opening import Board, open_path, open_text
from qtmines.formats.problem import Problem, excerpt
from qtmines.formats.text_board import write_position
from qtmines.play.record import Origin, Record
from qtmines.ui import wording
from qtmines.ui.controller import Controller
from qtmines.ui.dialogs.common import message_box, open_file_dialog, save_file_dialog
from qtmines.ui.jobs import Jobs
from qtmines.ui.projector import Projector

_OPENED = (game_log.SUFFIX, *foreign.SUFFIXES, ".txt", ".csv", ".tsv")


class Exchange(QObject):
    dialog_needed = Signal(QDialog)

    def __init__(self, window: QWidget, controller: Controller, projector: Projector) -> None:
        super().__init__(window)
        self._window, self._controller, self._projector = window, controller, projector
        self.jobs = Jobs(self)
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        if sys.platform == "darwin" and (app := QGuiApplication.instance()):
            app.installEventFilter(_FinderFilter(self))

    def ask_for_file(self) -> None:
        title, kind = self.tr("Open a Board or Replay"), self.tr("Boards and replays")
        self.dialog_needed.emit(
            open_file_dialog(self._window, title, kind, _OPENED, self.open_file)
        )

    def open_file(self, path: Path) -> None:
        headline = self.tr("“{name}” cannot be opened.").format(name=excerpt(path.name, 80))
        self.jobs.run(partial(open_path, path), self.use, self._complaint(headline))

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        headline = self.tr("The clipboard holds no board code or layout that can be used.")
        self.jobs.run(partial(open_text, text), self.use, self._complaint(headline))

    def use(self, opened: Board | Record) -> None:
        if isinstance(opened, Board):
            self._controller.start_layout(*opened)
        else:
            self._projector.watch(opened)

    def ask_to_save_replay(self) -> None:
        name = f"qtmines {datetime.now():%Y-%m-%d %H.%M.%S}{game_log.SUFFIX}"
        title, kind = self.tr("Save the Replay"), self.tr("Replays")
        self.dialog_needed.emit(save_file_dialog(self._window, title, kind, name, self.save_replay))

    def save_replay(self, path: Path) -> None:
        record = self._shown_record().snapshot()
        note = self._share(self.tr("The replay has been saved."))
        headline = self.tr("“{name}” cannot be saved.").format(name=excerpt(path.name, 80))
        self.jobs.run(
            lambda: write_bytes(path, game_log.write_log(record).encode()),
            lambda _: self._controller.noted.emit(note),
            self._complaint(headline),
        )

    def copy_position(self) -> None:
        QGuiApplication.clipboard().setText(write_position(self._controller.model.visible))

    def copy_code(self) -> None:
        record = self._shown_record()
        assert record.layout
        QGuiApplication.clipboard().setText(write_code(record.layout, record.start))
        self._controller.noted.emit(self._share(self.tr("The board code is on the clipboard.")))

    def _share(self, note: str) -> str:
        """A game whose mines the player could look up must not set a best time."""
        session = self._controller.session
        if session.is_watched or session.game.is_over or session.record.origin is not Origin.RANDOM:
            return note
        self._controller.model.play(Share(0, 0))
        return f"{note} " + self.tr("It shows the mines, so this game now counts as practice.")

    def _shown_record(self) -> Record:
        return (self._projector.replay or self._controller.session).record

    def _complaint(self, headline: str) -> Callable[[Problem], None]:
        return lambda problem: self.dialog_needed.emit(
            message_box(self._window, headline, wording.problem(problem))
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not (path := _dragged_file(event.mimeData())):
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            self.open_file(path)
        return True


class _FinderFilter(QObject):
    """macOS hands a double-clicked file to the application as an event, not as an argument."""

    def __init__(self, exchange: Exchange) -> None:
        super().__init__(exchange)
        self._exchange = exchange

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._exchange.open_file(Path(event.file()))
        return isinstance(event, QFileOpenEvent)


def _dragged_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
