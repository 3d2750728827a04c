"""Boards and replays coming in and going out: files, drag and drop, and the clipboard."""

from __future__ import annotations

import sys
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QFileInfo, QMimeData, QObject
from PySide6.QtGui import QAction, QDropEvent, QFileOpenEvent, QGuiApplication

from qtmines import system
from qtmines.engine.game import State
from qtmines.late import late
from qtmines.ui.base.dialogs import LastFolder
from qtmines.ui.base.language import Text
from qtmines.ui.commands.keymap import Key
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.store import Option

if TYPE_CHECKING:
    from qtmines.ui.features.files import transfer
else:
    transfer = late("qtmines.ui.features.files.transfer")

FOLDER = Option("files/folder", "", str)


def install(context: Context) -> None:
    Files(context)


class Files(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        window, settings = context.window, context.settings
        LastFolder(window, lambda: settings[FOLDER], partial(settings.change, FOLDER))
        self._add_commands()
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        if system.is_macos() and (app := QGuiApplication.instance()):
            app.installEventFilter(_FinderFilter(self))

    @cached_property
    def transfer(self) -> transfer.Transfer:
        return transfer.Transfer(self._context)

    def _add_commands(self) -> None:
        context, activities = self._context, self._context.activities
        add = context.commands.add
        roles = QAction.MenuRole
        editing = roles.TextHeuristicRole if system.is_macos() else roles.NoRole
        add(
            "open_file",
            lambda: self.tr("&Open…"),
            lambda: self.transfer.ask_for_file(),
            keys=[Key.Open],
            menu=Menu.FILE,
        )
        add(
            "save_replay",
            lambda: self.tr("&Save Replay…"),
            context.help_warning.before(lambda: self.transfer.ask_to_save_replay()),
            keys=[Key.Save],
            menu=Menu.FILE,
            when=self._can_save,
        )
        add(
            "copy",
            _on_macos("Copy") or (lambda: self.tr("&Copy the Board as Text")),
            lambda: self.transfer.copy_position(),
            keys=[Key.Copy],
            menu=Menu.FILE_CLIPBOARD,
            when=context.screens.shows_cells,
            role=editing,
        )
        add(
            "copy_code",
            lambda: self.tr("Copy This &Board for a Friend"),
            context.help_warning.before(lambda: self.transfer.copy_code()),
            keys=["Ctrl+Shift+C"],
            menu=Menu.FILE_CLIPBOARD,
            when=lambda: activities.top.record and activities.top.record.layout,
        )
        add(
            "paste",
            _on_macos("Paste") or (lambda: self.tr("P&aste a Board or Challenge")),
            lambda: self.transfer.paste(),
            role=editing,
            keys=[Key.Paste],
            menu=Menu.FILE_CLIPBOARD,
        )

    def _can_save(self) -> bool:
        top = self._context.activities.top
        has_begun = top.record and top.session.game.state is not State.READY
        return bool(top.finished_record or has_begun)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not (paths := _dragged_files(event.mimeData())):
            return False
        event.acceptProposedAction()
        if event.type() != QEvent.Type.Drop:
            return True
        if len(paths) > 1 or QFileInfo(paths[0]).isDir():
            self._context.import_files(paths)
        else:
            self.transfer.open_file(paths[0])
        return True


def _on_macos(word: str) -> Text | None:
    """Return Qt's own word for Copy or Paste on macOS, and None elsewhere.

    Only under those words does Qt 6.9 to 6.12 let the two keys reach a native file dialog.
    """
    return (
        partial(QCoreApplication.translate, "QCocoaMenuItem", word) if system.is_macos() else None
    )


class _FinderFilter(QObject):
    """Opens a file that was double-clicked in the Finder, which macOS sends as an event.

    macOS also sends each word of the command line that way, once. Those are skipped.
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
            self._files.transfer.open_file(path)
        return True


def _dragged_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
