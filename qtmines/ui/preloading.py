"""Loads the code that the start has left out, so that its first use need not wait for it."""

from importlib import import_module

from PySide6.QtCore import QObject, QTimer

_MODULES = (
    *("solver.probability", "solver.proof", "solver.explain", "solver.guess", "analysis.judging"),
    *("solver.generate", "analysis.walkthrough", "analysis.coaching", "ui.text.proofs"),
    *("ui.features.coach.explainer", "analysis.frames", "analysis.review", "ui.text.reviews"),
    *("ui.features.replay.page", "ui.features.review.page", "formats.foreign.recording"),
    *("formats.foreign", "formats.opening", "storage.importing"),
)
"""Each comes after what it imports, so that none takes more than a few milliseconds."""
_BETWEEN_MS = 10


def preload(owner: QObject, modules: tuple[str, ...] = _MODULES) -> None:
    if modules:
        import_module(f"qtmines.{modules[0]}")
        QTimer.singleShot(_BETWEEN_MS, owner, lambda: preload(owner, modules[1:]))
