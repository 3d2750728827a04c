"""The Pythons that freeze the game. They are kept in the user's cache, and made when missing."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from installers.commands import BuildError, empty_folder, need, run
from installers.project import CACHE, HERE, ROOT

REQUIREMENTS = HERE / "requirements.txt"
CONDA_PYTHON = "3.11"
_CONDA_FORGE = ("--yes", "--override-channels", "--channel", "conda-forge")
# pip reads markers for the system that it runs on, so it overlooks these of PyInstaller's.
WINDOWS_ONLY = ("pefile", "pywin32-ctypes")


class Python(NamedTuple):
    command: tuple[str | Path, ...]
    environment: dict[str, str]

    def run(self, *arguments: str | Path) -> str:
        """Runs in the checkout's root. Relative paths mean the same under wine."""
        return run(*self.command, *arguments, env=self.environment)


def native_python() -> Python:
    if sys.version_info >= (3, 14):
        raise BuildError("the installers pin PySide6 6.9.3, which needs Python 3.11 to 3.13")
    inside = "Scripts/python.exe" if os.name == "nt" else "bin/python"

    def make(folder: Path) -> None:
        run(sys.executable, "-m", "venv", folder)
        run(folder / inside, "-m", "pip", "install", "-r", REQUIREMENTS)

    return Python((_cached("venv", [sys.version], make) / inside,), dict(os.environ))


def linux_python() -> Python:
    """Return conda-forge's Python where micromamba can fetch it, and otherwise the running one.

    PyInstaller bundles Python's shared library. conda-forge builds that with PGO and LTO, which
    Debian keeps for its program alone.
    """
    if not shutil.which("micromamba"):
        print("Without micromamba, the game is frozen on this Python, which may be slower.")
        return native_python()

    def make(folder: Path) -> None:
        folder.rmdir()
        run("micromamba", "create", *_CONDA_FORGE, "-p", folder, f"python={CONDA_PYTHON}", "pip")
        run(folder / "bin/python", "-m", "pip", "install", "-r", REQUIREMENTS)

    return Python((_cached("linux", [CONDA_PYTHON], make) / "bin/python",), dict(os.environ))


def wine_python(*packages: str) -> Python:
    """conda-forge's Python for Windows, with the build's requirements and these packages."""
    need("wine", "wineserver", "micromamba")
    prefix = _cached("wine", [], make_wine_prefix)
    wanted = ("-r", str(REQUIREMENTS.relative_to(ROOT)), *WINDOWS_ONLY, *packages)

    def python_in(folder: Path) -> Python:
        path = ";".join(windows_path(folder / part) for part in ("", "Library/bin", "Scripts"))
        environment = os.environ | wine_variables(prefix) | {"WINEPATH": path}
        return Python(("wine", folder / "python.exe"), environment)

    def make(folder: Path) -> None:
        folder.rmdir()
        conda = (*_CONDA_FORGE, "--platform", "win-64")
        run("micromamba", "create", *conda, "--prefix", folder, f"python={CONDA_PYTHON}")
        # micromamba lays pure packages out as for Linux, in a `lib` that wine mistakes for `Lib`.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        # This system's pip knows the network, and only Windows' own makes the .exe launchers.
        wheels = folder / "wheels"
        native_python().run(
            *("-m", "pip", "download", "--only-binary=:all:", "--dest", str(wheels), *wanted),
            *("--platform", "win_amd64", "--python-version", CONDA_PYTHON),
        )
        python_in(folder).run("-m", "ensurepip")
        python_in(folder).run(
            *("-m", "pip", "--isolated", "install", "--no-index", "--no-compile"),
            *("--find-links", windows_path(wheels), *wanted),
        )
        shutil.rmtree(wheels)

    return python_in(_cached("windows", [CONDA_PYTHON, *packages], make))


def wine_variables(prefix: Path) -> dict[str, str]:
    return {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No offers to download Mono and Gecko, and no entries in the user's own menus.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    }


def make_wine_prefix(prefix: Path) -> None:
    environment = os.environ | wine_variables(prefix) | {"DISPLAY": ""}
    run("wine", "winecfg", "-v", "win10", env=environment)
    run("wineserver", "--wait", env=environment)


def windows_path(path: Path) -> str:
    """Wine shows the whole file system as drive Z."""
    return "Z:" + str(path).replace("/", "\\")


def _cached(kind: str, recipe: list[str], make: Callable[[Path], None]) -> Path:
    digest = hashlib.sha256(REQUIREMENTS.read_bytes() + " ".join(recipe).encode()).hexdigest()
    folder = CACHE / f"{kind}-{digest[:12]}"
    finished = folder / "finished"
    if not finished.exists():
        print(f"Setting up {folder}", flush=True)
        make(empty_folder(folder))
        finished.touch()
    return folder
