"""Boards and replays coming in and going out: files, drag and drop, and the clipboard."""

import sys
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QFileInfo, QMimeData, QObject
from PySide6.QtGui import QAction, QDropEvent, QFileOpenEvent, QGuiApplication

from qtmines import system
from qtmines.engine.game import State
from qtmines.engine.moves import Share
from qtmines.formats import game_log
from qtmines.formats.files import write_bytes
from qtmines.formats.problem import Problem, excerpt
from qtmines.play.record import Origin, Record
from qtmines.ui.base.dialogs import LastFolder, message_box, open_file_dialog, save_file_dialog
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.base.language import Text
from qtmines.ui.commands.keymap import Key
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.store import Option
from qtmines.ui.text import wording

FOLDER = Option("files/folder", "", str)


def install(context: Context) -> None:
    Files(context)


class Files(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._games = context, context.games
        self._window = window = context.window
        self.jobs = Jobs(self)
        context.closing.connect(lambda: self.jobs.finish(within_s=0.2))
        settings = context.settings
        LastFolder(window, lambda: settings[FOLDER], partial(settings.change, FOLDER))
        self._add_commands()
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        if system.is_macos() and (app := QGuiApplication.instance()):
            app.installEventFilter(_FinderFilter(self))

    def _add_commands(self) -> None:
        games, add = self._games, self._context.commands.add
        roles = QAction.MenuRole
        editing = roles.TextHeuristicRole if system.is_macos() else roles.NoRole
        add(
            "open_file",
            lambda: self.tr("&Open…"),
            self.ask_for_file,
            keys=[Key.Open],
            menu=Menu.FILE,
        )
        add(
            "save_replay",
            lambda: self.tr("&Save Replay…"),
            self.ask_to_save_replay,
            keys=[Key.Save],
            menu=Menu.FILE,
            when=lambda: (
                games.is_watching()
                or (games.is_playing() and games.shown.game.state is not State.READY)
            ),
        )
        add(
            "copy",
            _on_macos("Copy") or (lambda: self.tr("&Copy Position")),
            self.copy_position,
            keys=[Key.Copy],
            menu=Menu.FILE_CLIPBOARD,
            when=games.shows_cells,
            role=editing,
        )
        add(
            "copy_code",
            lambda: self.tr("Copy &Board Code"),
            self.copy_code,
            keys=["Ctrl+Shift+C"],
            menu=Menu.FILE_CLIPBOARD,
            when=lambda: games.shows_a_game() and games.shown.game.layout,
        )
        add(
            "paste",
            _on_macos("Paste") or (lambda: self.tr("P&aste")),
            self.paste,
            role=editing,
            keys=[Key.Paste],
            menu=Menu.FILE_CLIPBOARD,
        )

    def ask_for_file(self) -> None:
        from qtmines.formats import foreign
        from qtmines.formats.foreign import positions

        opened = (game_log.SUFFIX, *foreign.SUFFIXES, *positions.SUFFIXES, ".txt", ".csv", ".tsv")
        title, kind = self.tr("Open a Board or Replay"), self.tr("Boards and replays")
        self._context.show_dialog(
            open_file_dialog(self._window, title, kind, opened, self.open_file)
        )

    def open_file(self, path: Path) -> None:
        from qtmines.formats.opening import open_path

        headline = self.tr("“{name}” cannot be opened.").format(name=excerpt(path.name, 80))
        self.jobs.run(partial(open_path, path), self._context.show, self._complaint(headline))

    def paste(self) -> None:
        from qtmines.formats.opening import open_text

        text = QGuiApplication.clipboard().text()
        headline = self.tr(
            "The clipboard holds no board code, layout or position that can be used."
        )
        self.jobs.run(partial(open_text, text), self._context.show, self._complaint(headline))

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
        from qtmines.formats.saving import file_of

        record = self._shown_record().snapshot()
        note = self._share(self.tr("The replay has been saved."))
        headline = self.tr("“{name}” cannot be saved.").format(name=excerpt(path.name, 80))
        self.jobs.run(
            lambda: write_bytes(path, file_of(record, path.suffix)),
            lambda _: self._games.noted.emit(note),
            self._complaint(headline),
        )

    def copy_position(self) -> None:
        from qtmines.formats.text_board import write_position

        QGuiApplication.clipboard().setText(write_position(self._games.model.visible))

    def copy_code(self) -> None:
        from qtmines.formats.board_code import write_code

        record = self._shown_record()
        assert record.layout
        QGuiApplication.clipboard().setText(write_code(record.layout, record.start))
        self._games.noted.emit(self._share(self.tr("The board code is on the clipboard.")))

    def _share(self, note: str) -> str:
        """A game whose mines the player could look up must not set a best time."""
        session = self._games.shown
        is_unknown = session.record.origin is Origin.RANDOM and not session.game.is_over
        if not (self._games.is_playing() and is_unknown):
            return note
        self._games.model.play(Share(0, 0))
        return f"{note} " + self.tr("It shows the mines, so this game now counts as practice.")

    def _shown_record(self) -> Record:
        replay = self._context.replay.replay if self._games.is_watching() else None
        return (replay or self._games.shown).record

    def _complaint(self, headline: str) -> Callable[[Problem], None]:
        return lambda problem: self._context.show_dialog(
            message_box(self._window, headline, wording.problem(problem))
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not (paths := _dragged_files(event.mimeData())):
            return False
        event.acceptProposedAction()
        if event.type() != QEvent.Type.Drop:
            return True
        if len(paths) > 1 or QFileInfo(paths[0]).isDir():
            self._context.import_asked.emit(paths)
        else:
            self.open_file(paths[0])
        return True


def _on_macos(word: str) -> Text | None:
    """Copy and Paste reach a native file dialog only through menu entries that have their roles.

    Qt 6.9 to 6.12 gives those to the entries that bear its own words for them.
    """
    return (
        partial(QCoreApplication.translate, "QCocoaMenuItem", word) if system.is_macos() else None
    )


class _FinderFilter(QObject):
    """macOS hands a double-clicked file to the application as an event, not as an argument.

    It sends each word of the command line that way too, once, and those have been dealt with.
    """

    def __init__(self, files: Files) -> None:
        super().__init__(files)
        self._files = files
        self._arguments = [Path(word).absolute() for word in sys.orig_argv]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        path = Path(event.file()).absolute()
        if path in self._arguments:
            self._arguments.remove(path)
        else:
            self._files.open_file(path)
        return True


def _dragged_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
