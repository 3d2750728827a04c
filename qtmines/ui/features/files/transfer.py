"""Opening, saving, copying and pasting boards and replays."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from qtmines.engine.moves import Share
from qtmines.formats import foreign, game_log
from qtmines.formats.board_code import write_code
from qtmines.formats.files import write_bytes
from qtmines.formats.foreign import evfs, positions
from qtmines.formats.opening import Opened, open_path, open_text
from qtmines.formats.problem import Problem, excerpt
from qtmines.formats.saving import file_of
from qtmines.formats.text_board import write_position
from qtmines.ui.base.dialogs import open_file_dialog, save_file_dialog
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.context import Context
from qtmines.ui.text import formatting


class Transfer(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._window = context, context.window
        self._jobs, self._in_worker = Jobs(self), context.solver.call_or_run
        context.closing.connect(lambda: self._jobs.finish(within_s=0.2))

    def ask_for_file(self) -> None:
        replays = (game_log.SUFFIX, *foreign.SUFFIXES, evfs.SUFFIX)
        opened = (*replays, *positions.SUFFIXES, ".txt", ".csv", ".tsv")
        title, kind = self.tr("Open a Board or Replay"), self.tr("Boards and replays")
        self._context.show_dialog(
            open_file_dialog(self._window, title, kind, opened, self.open_file)
        )

    def open_file(self, path: Path) -> None:
        headline = self.tr("“{name}” cannot be opened.").format(name=excerpt(path.name, 80))
        self._open(partial(open_path, path), headline)

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        headline = self.tr("What you pasted cannot be used.")
        self._open(partial(open_text, text), headline)

    def ask_to_save_replay(self) -> None:
        name = f"qtmines {datetime.now():%Y-%m-%d %H.%M.%S}{game_log.SUFFIX}"
        title, kind = self.tr("Save the Replay"), self.tr("Replays")
        dialog = save_file_dialog(self._window, title, kind, name, self.save_replay)
        others = {
            ".evf": self.tr("Replays for other programs"),
            ".mbf": self.tr("Boards for other programs"),
        }
        suffixes = {
            f"{kind} (*{suffix})": suffix
            for suffix, kind in ({game_log.SUFFIX: kind} | others).items()
        }

        def follow(chosen: str) -> None:
            dialog.setDefaultSuffix(suffixes[chosen])
            dialog.selectFile(Path(name).with_suffix(suffixes[chosen]).name)

        dialog.setNameFilters(list(suffixes))
        dialog.filterSelected.connect(follow)
        self._context.show_dialog(dialog)

    def save_replay(self, path: Path) -> None:
        record = self._context.model.session.whole_record.snapshot()
        warning = self._share()
        note = formatting.join(self.tr("The replay has been saved."), warning)
        unranked = self.tr("Your game still sets no best time.")
        headline = self.tr("“{name}” cannot be saved.").format(name=excerpt(path.name, 80))
        self._jobs.run(
            lambda: write_bytes(path, self._in_worker(partial(file_of, record, path.suffix))),
            lambda _: self._context.noted.emit(note),
            self._complaint(formatting.join(headline, unranked if warning else "")),
        )

    def copy_position(self) -> None:
        QGuiApplication.clipboard().setText(write_position(self._context.model.visible))

    def copy_code(self) -> None:
        record = self._context.model.session.whole_record
        assert record.layout
        QGuiApplication.clipboard().setText(write_code(record.layout, record.start))
        note = self.tr("The board code is on the clipboard.")
        self._context.noted.emit(formatting.join(note, self._share()))

    def _share(self) -> str:
        """Log that the mines were exported. Return a warning if that costs a game its best time."""
        if self._context.own_game.note_help(Share(0, 0), self._context.model.session):
            return self.tr("It shows the mines, so your game sets no best time.")
        return ""

    def _open(self, read: Callable[[], Opened], headline: str) -> None:
        work = partial(self._in_worker, read)
        self._jobs.run(work, self._context.show, self._complaint(headline))

    def _complaint(self, headline: str) -> Callable[[Problem], None]:
        return partial(self._context.complain, headline=headline)
