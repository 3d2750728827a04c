"""Running the outside programs that a build needs."""

import shutil
import subprocess
from pathlib import Path

from installers.project import ROOT


class BuildError(Exception):
    """Why the build cannot go on."""


def need(*programs: str) -> None:
    if missing := [name for name in programs if shutil.which(name) is None]:
        raise BuildError(f"This needs {', '.join(missing)} on the PATH; see docs/releasing.md.")


def run(*command: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None) -> str:
    """Return the standard output. Both streams are pipes, since Python under wine needs that."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        words = " ".join(map(str, command))
        raise BuildError(f"{done.stdout}{done.stderr}\nFailed with {done.returncode}: {words}")
    return done.stdout


def empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
