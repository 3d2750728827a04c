"""Writes the game's errors to qtmines.log in the data folder."""

import logging
import threading
from logging.handlers import RotatingFileHandler
from pathlib import Path

from qtmines import __version__

MAX_BYTES = 500_000
"""The size at which the log becomes qtmines.log.1, in place of the one before."""
_LONGEST_RECORD = 50_000
_FORMAT = f"%(asctime)s qtmines {__version__} %(levelname)s %(name)s: %(message)s"
_log = logging.getLogger(__name__)


class LogFile(RotatingFileHandler):
    """A log that is open only while a record is written, and fails without a word.

    Windows cannot rename an open file, and a second copy of the game may need to.
    """

    has_failed = False
    """Whether the latest record could not be written."""

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record)[:_LONGEST_RECORD]

    def emit(self, record: logging.LogRecord) -> None:
        self.has_failed = False
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)
            self.close()
        except OSError:
            self.handleError(record)

    def handleError(self, record: logging.LogRecord) -> None:
        self.has_failed = True


def log_to(folder: Path) -> LogFile:
    """Send every part's warnings, and the uncaught exceptions of threads, to a folder's log."""
    path = folder / "qtmines.log"
    file = LogFile(path, "a", MAX_BYTES, backupCount=1, encoding="utf-8", delay=True)
    file.errors = "backslashreplace"  # A file's name need not be valid Unicode.
    file.setFormatter(logging.Formatter(_FORMAT))
    logging.getLogger("qtmines").handlers = [file]
    threading.excepthook = lambda hook: _log.error("A thread failed.", exc_info=hook.exc_value)
    return file
