"""What every installer says about the game, and where builds put their files."""

import os
from pathlib import Path
from typing import NamedTuple

from qtmines import __version__

NAME, CLI, VERSION = "qtmines", "qtmines-cli", __version__
# Reverse-DNS in form, as AppStream and macOS ask; the project has no domain.
APP_ID = "local.qtmines.qtmines"
SUMMARY = "Open every cell that hides no mine"

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "qtmines-build"

ICON = ROOT / "resources/icons/qtmines.svg"
ICON_SIDES = (16, 24, 32, 48, 64, 128, 256, 512)


class FileType(NamedTuple):
    suffix: str
    description: str

    @property
    def is_ours(self) -> bool:
        """The game offers to open the others, but does not make itself their default."""
        return self.suffix == NAME

    @property
    def mime(self) -> str:
        return f"application/x-{NAME if self.is_ours else f'minesweeper-{self.suffix}'}"


FILE_TYPES = (
    FileType("qtmines", "qtmines replay"),
    FileType("avf", "Minesweeper Arbiter replay"),
    FileType("rmv", "Viennasweeper replay"),
    FileType("evf", "Metasweeper replay"),
    FileType("evfs", "Metasweeper replays"),
    FileType("mvf", "Minesweeper Clone replay"),
    FileType("rawvf", "Minesweeper replay as text"),
    FileType("mbf", "Minesweeper board"),
    FileType("mine", "Minesweeper position"),
    FileType("board", "Minesweeper position"),
)


def languages() -> list[str]:
    catalogues = (ROOT / "translations").glob(f"{NAME}_*.qm")
    return sorted(path.stem.removeprefix(f"{NAME}_") for path in catalogues)
