"""What goes into the frozen folder. This runs inside PyInstaller."""

import sys
from fnmatch import fnmatch
from pathlib import Path

from installers.commands import BuildError
from installers.project import NAME, ROOT, languages

Files = list[tuple[str, str]]
"""Each file, and the folder that it goes to."""

DATA = f"{NAME}/_data"
# The game makes no connection, and hashlib has algorithms of its own, so OpenSSL can stay out.
UNUSED_MODULES = ["ssl", "_ssl", "_hashlib", "readline", "tkinter", "setuptools"]
if sys.platform == "linux":
    UNUSED_MODULES.append("pyexpat")  # conda-forge's needs a newer Expat than Debian 12 has.

QT_MODULES_WITH_PLUGINS = ("QtCore", "QtGui", "QtWidgets", "QtNetwork", "QtMultimedia")
QT_PLUGINS = {
    "iconengines": ("qsvgicon",),
    "imageformats": ("qgif", "qico", "qjpeg", "qsvg", "qwebp"),
    "multimedia": ("ffmpegmediaplugin",),
    "platforminputcontexts": ("compose*", "ibus*"),
    "platforms": ("qcocoa", "qwindows", "qxcb", "qwayland-generic", "qoffscreen"),
    "platformthemes": ("qxdgdesktopportal",),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}
# Qt's X11 plugin needs these small libraries, and many desktops lack one of them.
XCB_HELPERS = tuple(
    f"libxcb-{name}.so.*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
)
# Software OpenGL, which widgets do not use, and the C runtime that is part of Windows 10.
UNUSED_DLLS = ("opengl32sw.dll", "api-ms-win-*", "ucrtbase.dll")


def game_modules() -> list[str]:
    """All of them, however late they are imported."""
    paths = (path.relative_to(ROOT) for path in sorted((ROOT / NAME).rglob("*.py")))
    names = (".".join(path.with_suffix("").parts) for path in paths if path.stem != "__main__")
    return [name.removesuffix(".__init__") for name in names]


def game_data() -> Files:
    return [
        (str(ROOT / "resources"), f"{DATA}/resources"),
        (str(ROOT / "translations/*.qm"), f"{DATA}/translations"),
    ]


def write_qt_hooks(folder: Path) -> str:
    """Replace PyInstaller's hooks, which take every plugin and then all that those link."""
    folder.mkdir(exist_ok=True)
    for module in QT_MODULES_WITH_PLUGINS:
        (folder / f"hook-PySide6.{module}.py").write_text(
            f"from {__name__} import qt_hook\nhiddenimports, binaries, datas = qt_hook(__file__)\n"
        )
    return str(folder)


def qt_hook(hook_file: str) -> tuple[list[str], Files, Files]:
    from PyInstaller.utils.hooks.qt import add_qt6_dependencies

    imports, plugins, translations = add_qt6_dependencies(hook_file)
    wanted = {f"qtbase_{code}.qm" for code in languages()}
    translations = [entry for entry in translations if Path(entry[0]).name in wanted]
    if hook_file.endswith("QtCore.py") and len(translations) < len(wanted):
        raise BuildError(f"Qt lacks one of {sorted(wanted)}.")
    return imports, [entry for entry in plugins if _is_used(Path(entry[0]))], translations


def _is_used(plugin: Path) -> bool:
    name = plugin.stem.removeprefix("lib")
    return any(fnmatch(name, pattern) for pattern in QT_PLUGINS.get(plugin.parent.name, ()))


def is_bundled(destination: str, source: str) -> bool:
    """On Linux a copy of a system library would hide the newer one that the desktop expects."""
    name = Path(destination).name.lower()
    if sys.platform != "linux":
        return not any(fnmatch(name, pattern) for pattern in UNUSED_DLLS)
    is_pythons = name.startswith("libpython") or "lib-dynload" in destination
    is_a_wheels = "site-packages" in Path(source).parts
    return is_pythons or is_a_wheels or any(fnmatch(name, pattern) for pattern in XCB_HELPERS)
