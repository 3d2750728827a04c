"""The one way to load code late, which keeps it out of the time that the game takes to start.

A late module is named twice: as an import for the type checker, and through `late` for Python.

    if TYPE_CHECKING:
        from qtmines.ui.features.help import about
    else:
        about = late("qtmines.ui.features.help.about")
"""

from importlib import import_module
from typing import Any

_waiting: list[str] = []


class _LateModule:
    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self.__name__), attribute)


def late(name: str) -> Any:
    """Return a stand-in for a module, which is imported at its first use or by `load_next`."""
    _waiting.append(name)
    return _LateModule(name)


def load_next() -> bool:
    """Import one late module ahead of its use, and return whether there are more."""
    if _waiting:
        import_module(_waiting.pop(0))
    return bool(_waiting)
