"""From the checkout to a folder that runs with no Python installed."""

from pathlib import Path

from installers.commands import empty_folder
from installers.project import BUILD, ROOT
from installers.toolchain import Python


def freeze(python: Python, system: str) -> Path:
    """Return a new folder with `icons` and `frozen`, which holds PyInstaller's output."""
    print(f"Freezing for {system}", flush=True)
    work = empty_folder(BUILD / system)
    relative = work.relative_to(ROOT)
    python.run("-m", "installers.icons", relative / "icons")
    python.run(
        *("-m", "PyInstaller", "--workpath", relative / "work", "--distpath", relative / "frozen"),
        *("installers/qtmines.spec", "--", relative),
    )
    return work
