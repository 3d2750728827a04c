"""Where games are kept."""

from pathlib import Path

import platformdirs


def data_folder(chosen: str | None) -> Path:
    """The folder of `--data-dir`, or else the platform's own."""
    if chosen is not None:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("qtmines", appauthor=False)
