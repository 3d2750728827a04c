"""The `qtmines` command."""

import builtins
import gc
import os
import sys


def main() -> int:
    if os.environ.get("QTMINES_AUDIO"):  # A frozen game has no Python to play its sound with.
        from qtmines.audio import serve

        return serve()
    gc.disable()  # Starting makes many objects and no garbage. `app.add_game` turns it back on.
    _load_qt()
    from qtmines import app

    return app.main()


def _load_qt() -> None:
    """Import Qt, and remove PySide's hook that reads each module's source for `__feature__`.

    The game uses none of those switches, and the reading is a twentieth of the time to start
    with PySide 6.12. With 6.9 it costs nothing.
    """
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import


if __name__ == "__main__":
    sys.exit(main())
