"""Finds the folder in which games are kept."""

import os
from pathlib import Path

from qtmines import system

UNFINISHED = "unfinished"
_PLACES = {
    "win32": ("LOCALAPPDATA", "AppData/Local"),
    "darwin": ("", "Library/Application Support"),
}


def data_folder(chosen: str | None) -> Path:
    """Return the folder given with `--data-dir`, or else the platform's usual data folder.

    The platformdirs library gives the same folders, but its import adds 3% to the time to start.
    """
    if chosen is not None:
        return Path(chosen).expanduser().absolute()
    variable, usual = _PLACES.get(system.name, ("XDG_DATA_HOME", ".local/share"))
    named = Path(os.environ.get(variable, ""))
    return (named if named.is_absolute() else Path.home() / usual) / "qtmines"


def unfinished_games(folder: Path) -> list[Path]:
    """Return the files of the games in progress, the newest first."""
    try:
        return sorted((folder / UNFINISHED).glob("*.sqlite"), reverse=True)
    except OSError:  # The first use of the history says what is wrong with the folder.
        return []
