"""Everything that is Qt."""

import builtins

import PySide6.QtCore  # noqa: F401

# For its `__feature__` switches, which the game does not use, PySide reads the source of every
# module that is imported after it. That is a twentieth of the time to start.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
