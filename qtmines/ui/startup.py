"""Getting Qt going, and saying plainly why when that fails."""

import logging
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import (
    QCoreApplication,
    QMessageLogContext,
    QSettings,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from qtmines import __version__, system
from qtmines.formats.files import read_bytes, write_bytes
from qtmines.formats.problem import EXIT_REFUSED, QT_TRANSLATE_NOOP, Problem, cause_of
from qtmines.formats.text import decode
from qtmines.ui.base.language import install_language, translate_early
from qtmines.ui.settings.store import Settings
from qtmines.ui.text import formatting

_NO_DISPLAY = QT_TRANSLATE_NOOP(
    "Problem", "There is no display to open a window on. Start the game from a desktop."
)
_NO_PLATFORM = QT_TRANSLATE_NOOP("Problem", "Qt cannot open a window on this display: {reason}")


def open_settings(data_dir: Path | None) -> Settings:
    ini, scope = QSettings.Format.IniFormat, QSettings.Scope.UserScope
    if data_dir is None:
        path = Path(QSettings(ini, scope, "qtmines", "qtmines").fileName())
    else:
        path = data_dir / "settings.ini"
        for kind in (ini, QSettings.Format.NativeFormat):  # Qt's file dialog has settings too.
            QSettings.setPath(kind, scope, str(data_dir))
    _save_as_utf8(path)
    return Settings(QSettings(str(path), ini))


def _save_as_utf8(path: Path) -> None:
    """Rewrite the settings as UTF-8, all that QSettings reads, if an editor has changed that."""
    with suppress(Problem):
        data = read_bytes(path)
        if not _is_plain_utf8(data):  # Decoding would add a tenth of a second to every start.
            write_bytes(path, decode(data).encode())


def _is_plain_utf8(data: bytes) -> bool:
    """Say whether the bytes are UTF-8 with no byte-order mark, zero, lone CR or DOS end mark."""
    text = data.decode(errors="replace").replace("\r\n", "\n")
    return set(text).isdisjoint("\ufffd\ufeff\0\r\x1a")


def make_application(language: str) -> QApplication:
    """Make the QApplication. Where Qt would abort for want of a display, print why and exit."""
    heard: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        heard.append(message)
        if kind == QtMsgType.QtFatalMsg:
            has_display = not any("could not connect to display" in line for line in heard)
            reason = heard[0].partition("\n")[0]
            print_problem(
                Problem(_NO_PLATFORM if has_display else _NO_DISPLAY, reason=reason), language
            )
            os._exit(EXIT_REFUSED)

    qInstallMessageHandler(listen)
    app = QApplication(qt_arguments())
    qInstallMessageHandler(_print_qt_message)
    app.setApplicationName("qtmines")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("qtmines")
    install_language(language)
    return app


def qt_arguments() -> list[str]:
    # Fusion is the one style that takes a theme's colours on every platform. It is given as an
    # argument, since PySide 6.9 to 6.12 takes 14 ms to set up QStyle when a call first returns one.
    arguments = ["qtmines", "-style", "Fusion"]
    if not os.environ.get("QT_QPA_PLATFORM") and system.has_windows_touch_screen():
        # Windows' own mouse events for a long press come only when the finger lifts.
        arguments += ["-platform", "windows:nomousefromtouch"]
    return arguments


def _print_qt_message(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Print a message of Qt's, unless it is Qt 6.9 to 6.12 warning of a missing sound server."""
    if not message.startswith("PulseAudioService"):
        print(message, file=sys.stderr)


def print_problem(problem: Problem, language: str) -> None:
    line = problem.describe(lambda template: translate_early(language, "Problem", template))
    print(f"qtmines: {line}", file=sys.stderr, flush=True)


def refuse(problem: Problem, language: str) -> int:
    """Report bad input on the console, or in a window when the game was started without one."""
    print_problem(problem, language)
    if not _has_console():
        from qtmines.ui.base.dialogs import message_box

        if not QApplication.instance():
            make_application(language)
        headline = QCoreApplication.translate("Startup", "qtmines cannot start.")
        message_box(None, headline, formatting.problem(problem)).exec()
    return EXIT_REFUSED


def fail(error: Exception) -> int:
    """Report a mistake of the program's own that has stopped the start."""
    traceback.print_exception(error)
    if (log := logging.getLogger(__name__)).hasHandlers():
        log.error("The start failed.", exc_info=error)
    refuse(Problem("{cause}", cause=cause_of(error)), "system")
    return 1


def _has_console() -> bool:
    if sys.stderr is None:
        return False
    # GLib, which most Linux desktops start programs with, names the process that it started.
    return os.environ.get("GIO_LAUNCHED_DESKTOP_FILE_PID") != str(os.getpid())
