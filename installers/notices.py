"""The licence notices of a frozen folder. This runs inside PyInstaller.

A bundled library or module that no component accounts for stops the build.
"""

import platform
import re
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from installers.commands import BuildError
from installers.project import HERE, NAME, VERSION

_FFMPEG_VERSION = re.compile(rb"FFmpeg version n?(\d+(?:\.\d+)+)\0")


class Component(NamedTuple):
    name: str
    terms: str
    texts: tuple[str, ...]
    """Files in licences/, or `wheel:` and the distribution whose own licence files they are."""
    marks: str
    """Patterns for the names of its files and top-level modules, in lower case."""


COMPONENTS = (
    Component(
        "Qt {qt}, PySide6 and Shiboken",
        "Copyright The Qt Company Ltd. and other contributors. LGPL 3.0.\n"
        "They are unchanged shared libraries, which you may replace.\n"
        "Source: https://download.qt.io/archive/qt/ and\n"
        "https://download.qt.io/official_releases/QtForPython/",
        ("LGPL-3", "GPL-3"),
        "pyside6 shiboken6 qt* libqt6* libpyside6* pyside6.* libshiboken6* shiboken*",
    ),
    Component(
        "Other code inside Qt",
        "FreeType, HarfBuzz, PCRE2, libpng, libjpeg-turbo, libwebp, Unicode data and more.\n"
        "Portions of this software are copyright The FreeType Project (www.freetype.org).\n"
        "This software is based in part on the work of the Independent JPEG Group.\n"
        "The notices below follow Debian's record of Qt 6.4. Qt's list for this version is at\n"
        "https://doc.qt.io/qt-6.9/licenses-used-in-qt.html",
        ("qt-third-party", "libwebp", "icu", "Apache-2.0"),
        "pyside6 libicu*",
    ),
    Component(
        "FFmpeg {ffmpeg}, as built for Qt Multimedia",
        "Copyright the FFmpeg developers. LGPL 2.1 or later.\n"
        "They are unchanged shared libraries, which you may replace.\n"
        "Source: https://ffmpeg.org/releases/ffmpeg-{ffmpeg}.tar.xz\n"
        "Qt's scripts that build it are in coin/provisioning of Qt {qt}'s source.",
        ("LGPL-2.1",),
        "*avcodec* *avformat* *avutil* *swresample* *swscale*",
    ),
    Component(
        "Python {python}",
        "Copyright Python Software Foundation. PSF License 2.\n"
        "Its modules use bzip2, Expat, libffi, liblzma, mpdecimal, zlib, and SQLite, which is\n"
        "in the public domain.",
        ("python", "bzip2", "expat", "libffi", "liblzma", "mpdecimal", "zlib"),
        "python* libpython* *.pyd *.cpython-* _sysconfigdata* "
        "*bz2* *expat* *ffi* *lzma* *mpdec* *sqlite3* zlib* libz.*",
    ),
    Component(
        "PyInstaller's loader",
        "GPL 2.0 or later, with an exception for the programs that it starts; Apache 2.0.",
        ("wheel:pyinstaller",),
        f"{NAME} _pyi_*",
    ),
    Component("chardet", "0BSD.", ("wheel:chardet",), "chardet *__mypyc*"),
    Component("XCB utility libraries", "MIT.", ("xcb-util",), "libxcb-*"),
    Component(
        "Microsoft Visual C++ runtime",
        "Copyright Microsoft Corporation. Distributable code under the Visual Studio licence.",
        (),
        "vcruntime140* msvcp140* concrt140*",
    ),
    Component("NSIS, in the installer", "zlib; CPL 1.0 for LZMA.", ("nsis",), "qwindows.dll"),
)


def components_of(binaries: list[str], modules: list[str]) -> list[Component]:
    tops = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names
    names = {name.lower() for name in tops | {Path(path).name for path in binaries}}
    plugins = {Path(path).name.lower() for path in binaries if "plugins" in Path(path).parts}
    claims = {
        component: {n for n in names for mark in component.marks.split() if fnmatch(n, mark)}
        for component in COMPONENTS
    }
    if unknown := names.difference(plugins, *claims.values()):
        raise BuildError(f"No licence notice covers {', '.join(sorted(unknown))}.")
    return [component for component, claimed in claims.items() if claimed]


def ffmpeg_version(files: Iterable[Path]) -> str:
    """Return the version that the FFmpeg among these libraries states in its own code."""
    for file in files:
        if "avutil" in file.name and (found := _FFMPEG_VERSION.search(file.read_bytes())):
            return found[1].decode()
    raise BuildError("FFmpeg's version, which its licence notice must give, cannot be found.")


def compose(binaries: dict[str, Path], modules: list[str]) -> str:
    """Return the notices. `binaries` has each one's place in the folder, and the file it copies."""
    components = components_of(list(binaries), modules)
    versions = {
        "qt": metadata.version("PySide6-Essentials"),
        "python": platform.python_version(),
        # A link among the binaries has only the name of its target.
        "ffmpeg": ffmpeg_version(file for file in binaries.values() if file.is_absolute()),
    }
    parts = [f"{NAME} {VERSION} comes with this software, each under its own licence."]
    parts += [f"{each.name}\n{each.terms}".format(**versions) for each in components]
    for source in dict.fromkeys(text for each in components for text in each.texts):
        parts += [f"======== {source.removeprefix('wheel:')} ========", _read(source).strip("\n")]
    return "\n\n".join(parts) + "\n"


def _read(source: str) -> str:
    if not source.startswith("wheel:"):
        return (HERE / f"licences/{source}.txt").read_text(encoding="utf-8")
    files = metadata.files(source.removeprefix("wheel:")) or []
    texts = [file.read_text("utf-8") for file in files if file.parent.name == "licenses"]
    if not texts:
        raise BuildError(f"There is no licence file in {source}.")
    return "\n".join(texts)
