"""An .app in a .dmg."""

import platform
import sys
import time
from collections.abc import Callable
from pathlib import Path

from installers.commands import BuildError, empty_folder, run
from installers.freeze import freeze
from installers.project import APP_ID, DIST, FILE_TYPES, NAME, VERSION, FileType, languages
from installers.toolchain import native_python

_PAUSES_S = (2, 5, 10, 20)
_APPLE_CODES = {"pt_BR": "pt-BR", "zh_CN": "zh-Hans", "zh_TW": "zh-Hant"}


def build() -> list[Path]:
    if sys.platform != "darwin":
        raise BuildError("The .dmg can only be built on a Mac.")
    work = freeze(native_python(), "macos")
    volume = empty_folder(work / "volume")
    app = volume / f"{NAME}.app"
    run("ditto", work / "frozen" / app.name, app)
    run("ditto", work / "NOTICES.txt", volume / "NOTICES.txt")
    (volume / "Applications").symlink_to("/Applications")
    # Any later change to the bundle breaks the seal, and macOS then calls the app damaged.
    run("codesign", "--force", "--deep", "--sign", "-", app)
    run("codesign", "--verify", "--deep", "--strict", app)
    dmg = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    hdiutil("create", "-ov", "-format", "UDZO", "-volname", NAME, "-srcfolder", volume, dmg)
    return [dmg]


def hdiutil(*arguments: str | Path, wait: Callable[[float], object] = time.sleep) -> None:
    """It fails at times with "Resource busy", while macOS scans the files."""
    for pause_s in _PAUSES_S:
        try:
            run("hdiutil", *arguments)
        except BuildError:
            wait(pause_s)
        else:
            return
    run("hdiutil", *arguments)


def info_plist() -> dict[str, object]:
    return {
        "CFBundleExecutable": NAME,
        "CFBundleVersion": VERSION,
        # macOS shows its own panels, and reports the user's language, only in those listed.
        "CFBundleLocalizations": [_APPLE_CODES.get(code, code) for code in languages()],
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        "LSBackgroundOnly": False,
        "LSMinimumSystemVersion": "12.0",
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [_document_type(kind) for kind in FILE_TYPES],
        "UTExportedTypeDeclarations": [_declaration(kind) for kind in FILE_TYPES if kind.is_ours],
    }


def _document_type(kind: FileType) -> dict[str, object]:
    """Other programs' types go by suffix, since their identifiers are not ours to declare."""
    ours = {"LSItemContentTypes": [f"{APP_ID}.{kind.suffix}"]} if kind.is_ours else {}
    return {
        "CFBundleTypeName": kind.description,
        "CFBundleTypeExtensions": [kind.suffix],
        "CFBundleTypeIconFile": f"{NAME}.icns",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Owner" if kind.is_ours else "Alternate",
        **ours,
    }


def _declaration(kind: FileType) -> dict[str, object]:
    return {
        "UTTypeIdentifier": f"{APP_ID}.{kind.suffix}",
        "UTTypeDescription": kind.description,
        "UTTypeConformsTo": ["public.json"],
        "UTTypeTagSpecification": {
            "public.filename-extension": [kind.suffix],
            "public.mime-type": kind.mime,
        },
    }
