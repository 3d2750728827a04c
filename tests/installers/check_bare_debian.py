"""Proves the .deb's Depends, in a minimal Debian that holds nothing else. It needs root."""

import os
import platform
import shutil

import pytest

from installers.commands import empty_folder, run
from installers.project import CACHE
from tests.installers.game import visit
from tests.needs import need_programs

# The mounts belong to a namespace of their own, so they end with the command.
ENTER = """
root=$1 shared=$2; shift 2
mkdir -p "$root$shared"
for folder in /proc /dev "$shared"; do mount --rbind "$folder" "$root$folder"; done
exec chroot "$root" "$@"
"""


@pytest.fixture
def bare_root(tmp_path_factory):
    need_programs("debootstrap", "unshare", "chroot")
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    pristine = CACHE / f"debian-{release}"
    if not (pristine / "finished").exists():
        run("debootstrap", "--variant=minbase", release, empty_folder(pristine))
        (pristine / "finished").touch()
    root = tmp_path_factory.mktemp("bare") / "root"
    run("cp", "-a", pristine, root)
    yield root
    shutil.rmtree(root)


def test_the_deb_brings_all_that_it_needs(deb, bare_root, desktop, tmp_path):
    inside = ("unshare", "--mount", "sh", "-ec", ENTER, "sh", bare_root, tmp_path)
    apt = (*inside, "apt-get", "--yes", "--no-install-recommends")
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    run(*apt, "update")
    run(*apt, "install", shutil.copy(deb, tmp_path), env=environment)
    assert not (bare_root / "usr/bin/python3").exists()
    visit(desktop, tmp_path, "bare", [*inside, "qtmines"], [*inside, "qtmines-cli"])
    run(*apt, "remove", "qtmines", env=environment)
    assert not (bare_root / "usr/lib/qtmines").exists()
