"""Runs qtmines-cli, the game's tools for a terminal. It never imports Qt."""

import errno
import io
import os
import sys

from qtmines import system
from qtmines.formats.problem import EXIT_REFUSED, Problem

_EXIT_INTERRUPTED = 130
"""The exit code that shells give to a program that Ctrl+C has ended."""


def main() -> int:
    if os.environ.get("QTMINES_SOLVER"):  # A frozen game has no Python to run its worker with.
        from qtmines.worker import serve

        return serve()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        from qtmines.cli.parser import parser  # Ctrl+C may come while the commands load.

        flags = parser().parse_args()
        for line in flags.run(flags):
            print(line, flush=True)
        print(end="", flush=True)  # A command may have written bytes of its own.
    except Problem as problem:
        return _refuse(str(problem))
    except KeyboardInterrupt:
        print("qtmines-cli: Interrupted.", file=sys.stderr)
        return _EXIT_INTERRUPTED
    except OSError as error:
        # Python would try the rest of the output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not _is_closed_pipe(error):
            return _refuse(f"The output cannot be written: {error.strerror}.")
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    """Say whether an error only means that the output's reader, such as `head`, has quit."""
    is_windows_kind = system.is_windows() and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or is_windows_kind


def _refuse(cause: str) -> int:
    print(f"qtmines-cli: {cause}", file=sys.stderr)
    return EXIT_REFUSED
