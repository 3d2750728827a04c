"""A .deb and a portable tarball, from one frozen folder."""

import os
import platform
import shutil
import sys
import time
from pathlib import Path

from installers.commands import BuildError, empty_folder, need, run
from installers.freeze import freeze
from installers.project import APP_ID, CLI, DIST, FILE_TYPES, ICON, ICON_SIDES, NAME, VERSION
from installers.templating import fill
from installers.toolchain import linux_python

# Linking shows neither that text needs a font nor that menus look for icons in this theme.
UNLINKED_DEPENDS = ("fonts-dejavu-core | fonts-noto-core | fonts-liberation", "hicolor-icon-theme")


def build() -> list[Path]:
    if sys.platform != "linux":
        raise BuildError("The Linux packages can only be built on Linux.")
    need("dpkg-deb", "dpkg-shlibdeps", "objdump", "strip", "tar", "gzip")
    os.umask(0o022)
    work = freeze(linux_python(), "linux")
    frozen = work / "frozen" / NAME
    _strip_python(frozen)
    shutil.copy(work / "NOTICES.txt", frozen)
    return [_deb(work, frozen), _tarball(frozen)]


def _strip_python(frozen: Path) -> None:
    """A Python built from source carries 25 MB of debugging data. Qt comes stripped."""
    if libraries := [*frozen.rglob("libpython*"), *frozen.rglob("lib-dynload/*.so")]:
        run("strip", "--strip-debug", *libraries)


def _tarball(frozen: Path) -> Path:
    tarball = DIST / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.gz"
    run("tar", "--owner=0", "--group=0", "-czf", tarball, "-C", frozen.parent, frozen.name)
    return tarball


def _deb(work: Path, frozen: Path) -> Path:
    root = empty_folder(work / "deb")
    shutil.copytree(frozen, root / "usr/lib" / NAME, symlinks=True)
    (root / "usr/bin").mkdir()
    for program in (NAME, CLI):
        (root / "usr/bin" / program).symlink_to(f"../lib/{NAME}/{program}")
    share = root / "usr/share"
    write_desktop_files(share)
    _copy(work / "NOTICES.txt", share / f"doc/{NAME}/copyright")
    _copy(ICON, share / f"icons/hicolor/scalable/apps/{NAME}.svg")
    for side in ICON_SIDES:
        _copy(work / f"icons/{side}.png", share / f"icons/hicolor/{side}x{side}/apps/{NAME}.png")

    architecture = run("dpkg", "--print-architecture").strip()
    fill(
        "control",
        root / "DEBIAN/control",
        ARCHITECTURE=architecture,
        KIB=run("du", "-sk", root).split()[0],
        DEPENDS=", ".join([_linked_packages(work, frozen), *UNLINKED_DEPENDS]),
    )
    deb = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)
    return deb


def write_desktop_files(share: Path) -> None:
    """The menu entry, the AppStream data and the file types."""
    mimes = [kind.mime for kind in FILE_TYPES]
    fill(
        "qtmines.desktop", share / f"applications/{NAME}.desktop", MIME_TYPES=";".join([*mimes, ""])
    )
    fill(
        "metainfo.xml",
        share / f"metainfo/{APP_ID}.metainfo.xml",
        MEDIA_TYPES="\n    ".join(f"<mediatype>{mime}</mediatype>" for mime in mimes),
        DATE=time.strftime("%Y-%m-%d"),
    )
    types = (
        f'<mime-type type="{kind.mime}"><comment>{kind.description}</comment>'
        f'<icon name="{NAME}"/><glob pattern="*.{kind.suffix}"/></mime-type>'
        for kind in FILE_TYPES
    )
    fill("mime.xml", share / f"mime/packages/{NAME}.xml", TYPES="\n  ".join(types))


def _linked_packages(work: Path, frozen: Path) -> str:
    """With the oldest versions that will do. A library that this system lacks stops the build."""
    # dpkg-shlibdeps insists on running in what looks like a source package.
    (empty_folder(work / "debian") / "control").touch()
    libraries = [path for path in frozen.rglob("*.so*") if not path.is_symlink()]
    own = sorted({f"-l{library.parent}" for library in libraries})
    options = ("-O", "--ignore-missing-info", "--warnings=0", *own)
    found = run("dpkg-shlibdeps", *options, frozen / NAME, *libraries, cwd=work)
    return found.strip().removeprefix("shlibs:Depends=")


def _copy(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, destination)
