"""An NSIS installer, built on Windows or under wine."""

import os
import shutil
import sys
from pathlib import Path

from installers.commands import need, run
from installers.freeze import freeze
from installers.project import DIST, FILE_TYPES, NAME, VERSION
from installers.templating import fill
from installers.toolchain import native_python, wine_python

INSTALLER = DIST / f"{NAME}-{VERSION}-windows-x64-setup.exe"


def build() -> list[Path]:
    # NSIS does not put itself on the PATH of Windows.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    makensis = shutil.which("makensis", path=usual) or "makensis"
    need(makensis)
    work = freeze(native_python() if sys.platform == "win32" else wine_python(), "windows")
    shutil.copy(work / "NOTICES.txt", work / "frozen" / NAME)
    file_types = (
        f'!insertmacro ${{ACTION}} "{kind.suffix}" "{kind.description}" {kind.is_ours:d}'
        for kind in FILE_TYPES
    )
    script = work / "qtmines.nsi"
    fill("qtmines.nsi", script, INSTALLER=INSTALLER, FILE_TYPES="\n  ".join(file_types))
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", script)
    return [INSTALLER]
