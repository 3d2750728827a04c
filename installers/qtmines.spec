# The one PyInstaller recipe, for every system. installers/freeze.py runs it.
import sys
from pathlib import Path

from installers import contents, macos, notices
from installers.project import APP_ID, CLI, HERE, NAME, ROOT, VERSION

work = Path(sys.argv[1]).resolve()
entries = HERE / "entries"
on_windows = sys.platform == "win32"

found = Analysis(
    [entries / "game.py", entries / "cli.py"],
    pathex=[ROOT],
    hiddenimports=contents.game_modules(),
    datas=contents.game_data(),
    excludes=contents.UNUSED_MODULES,
    hookspath=[contents.write_qt_hooks(work / "hooks")],
    runtime_hooks=[str(entries / "wine_hook.py")] if on_windows else [],
)
binaries = [entry for entry in found.binaries if contents.is_bundled(*entry[:2])]
notices_file = work / "NOTICES.txt"
notices_file.write_text(
    notices.compose(
        {entry[0]: Path(entry[1]) for entry in binaries}, [entry[0] for entry in found.pure]
    ),
    encoding="utf-8",
)
data = [*found.datas, (f"{contents.DATA}/NOTICES.txt", str(notices_file), "DATA")]
modules = PYZ(found.pure)


def program(name, *, without, console):
    details = {}
    if on_windows:
        from installers.windows_details import version_details

        details = {"icon": str(work / f"icons/{NAME}.ico"), "version": version_details(name)}
    scripts = [script for script in found.scripts if script[0] not in without]
    return EXE(modules, scripts, name=name, console=console, exclude_binaries=True, **details)


# One folder, since the game looks for qtmines-cli beside itself. The game comes last, because a
# macOS bundle takes after the last program.
folder = COLLECT(
    program(CLI, without=("game", "pyi_rth_pyside6", "wine_hook"), console=True),
    program(NAME, without=("cli",), console=False),
    binaries,
    data,
    name=NAME,
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(work / f"icons/{NAME}.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=macos.info_plist(),
    )
