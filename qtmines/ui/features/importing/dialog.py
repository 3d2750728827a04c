"""The progress of an import, and then what came of it."""

from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QPlainTextEdit, QProgressBar

from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem, excerpt
from qtmines.storage.history import importing, replay_files
from qtmines.ui.base.dialogs import Button, Dialog
from qtmines.ui.base.jobs import Jobs, later
from qtmines.ui.base.text_size import width_of_lines
from qtmines.ui.base.widgets import button, label
from qtmines.ui.context import Context
from qtmines.ui.text import formatting
from qtmines.worker import WorkerLost

_LISTED = 1000
_STOPPED = QT_TRANSLATE_NOOP("Problem", "The import stopped unexpectedly.")


class ImportDialog(Dialog):
    def __init__(self, context: Context, paths: list[Path]) -> None:
        super().__init__(lambda: self.tr("Import"), context.window)
        self._context, self._tally = context, importing.Imported()
        self._chosen = set(paths)
        self._cancelled, self._jobs = Event(), Jobs(self)
        self._progress, self._counts, self.refused = (
            QProgressBar(maximum=0),
            label(wrap=True),
            QPlainTextEdit(readOnly=True, tabChangesFocus=True),
        )
        self.refused.setAccessibleName(self.tr("Files that were refused"))
        self.refused.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.refused.hide()
        for widget in (self._progress, self._counts, self.refused):
            self.body.addWidget(widget)
        self._claim = button(lambda: self.tr("&This is me…"), lambda: context.claim_names(self))
        self._buttons = self.add_buttons(Button.Close, self._claim)
        self._claim.hide()
        self._buttons.button(Button.Close).setText(self.tr("Cancel"))
        self.setMinimumWidth(width_of_lines(self, 32))
        self._advance = later(self, self._show_progress)
        context.closing.connect(self._cancel)
        self.finished.connect(self._cancel)
        self._jobs.run(partial(self._import, paths), self._finish, self._finish)

    def reject(self) -> None:
        """Cancel an import under way, but stay open to say what was added. Otherwise close."""
        if self._jobs.is_busy and not self._cancelled.is_set():
            self._cancel()
        else:
            super().reject()

    def _cancel(self) -> None:
        self._cancelled.set()

    def _import(self, paths: list[Path]) -> Problem | None:
        """Import the files, in the background, and return what stopped that, if anything did."""
        batches = replay_files.batches_of(replay_files.find_files(paths, self._tally.refused))
        try:
            for done, batch in enumerate(
                replay_files.prepared_batches(batches, self._cancelled), 1
            ):
                self._context.history.use(partial(importing.add, batch=batch, tally=self._tally))
                self._advance((done, len(batches)))
        except WorkerLost:
            return None if self._cancelled.is_set() else Problem(_STOPPED)
        return None

    def _show_progress(self, progress: tuple[int, int]) -> None:
        if self._jobs.is_busy:
            self._progress.setMaximum(progress[1])
            self._progress.setValue(progress[0])
            self._counts.setText(self._counted())

    def _counted(self) -> str:
        tally, count = self._tally, QLocale().toString
        text = self.tr("Added: {added}. Known already: {known}. Refused: {refused}.")
        return text.format(
            added=count(tally.added), known=count(tally.known), refused=count(len(tally.refused))
        )

    def _name(self, path: Path) -> str:
        """Return a file's name with its subfolders, since many files may share one name."""
        top = next((folder for folder in path.parents if folder in self._chosen), path.parent)
        return str(Path(*(excerpt(part, 80) for part in path.relative_to(top).parts)))

    def _finish(self, problem: Problem | None) -> None:
        lead = self.tr("The import was cancelled.") if self._cancelled.is_set() else ""
        text = formatting.join(formatting.problem(problem) if problem else lead, self._counted())
        self._progress.hide()
        self._counts.setText(text)
        self.refused.setPlainText(
            "\n".join(
                f"{self._name(path)}: {formatting.problem(cause)}"
                for path, cause in self._tally.refused[:_LISTED]
            )
        )
        self.refused.setVisible(bool(self._tally.refused))
        self._claim.setVisible(self._tally.added + self._tally.known > 0)
        close = self._buttons.button(Button.Close)
        close.setText(self.tr("Close"))
        close.setFocus()  # Otherwise Enter would press the button that has just appeared.
        self._context.announced.emit(text)
        self._context.history_changed.emit()
