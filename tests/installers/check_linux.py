"""Builds the Linux packages and uses them. It installs and removes the .deb, so it needs root."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from installers.commands import run
from installers.project import FILE_TYPES, ROOT
from tests.installers.game import assert_complete, output, visit
from tests.needs import need_programs
from tests.waiting import PATIENCE_S, wait_for

APT = ("apt-get", "--yes", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=300")
SHARE = Path("/usr/share")
NO_LICENCE_OR_HOME_PAGE = {"metadata-license-missing", "url-homepage-missing"}


@pytest.fixture(scope="module")
def installed(deb):
    need_programs("update-mime-database", "update-desktop-database")
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    run(*APT, "install", "--reinstall", deb, env=environment)
    listed = run("dpkg", "--listfiles", "qtmines").splitlines()
    yield
    run(*APT, "remove", "qtmines", env=environment)
    assert [path for path in listed if "qtmines" in path and os.path.lexists(path)] == []


def test_the_deb_is_small_and_complete(deb, installed):
    assert deb.stat().st_size <= 50e6
    assert_complete(Path("/usr/lib/qtmines"))


def test_the_system_has_all_that_pythons_own_modules_link_to(installed):
    """conda-forge builds them against libraries that may be newer than the system's."""
    frozen = Path("/usr/lib/qtmines")
    [python], modules = frozen.rglob("libpython3*"), list(frozen.rglob("lib-dynload/*.so"))
    report = run("ldd", "-r", *modules, env=os.environ | {"LD_PRELOAD": str(python)})
    assert re.findall(".*(?:undefined symbol|not found).*", report) == []


def test_the_installed_game_is_played_and_heard(installed, desktop, tmp_path):
    visit(desktop, tmp_path, "deb", ["/usr/bin/qtmines"], ["/usr/bin/qtmines-cli"])


def test_it_draws_a_board_on_wayland(installed, desktop, tmp_path):
    need_programs("weston")
    options = ("--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=wayland")
    desktop.start("weston", *options, stderr=subprocess.DEVNULL)
    wait_for((tmp_path / "home/wayland").exists, "Weston to start")
    wayland = ("env", "-u", "DISPLAY", "WAYLAND_DISPLAY=wayland")
    desktop.start(*wayland, "/usr/bin/qtmines", "--preset", "beginner")
    theme = json.loads((ROOT / "resources/themes/light/theme.json").read_text(encoding="utf-8"))
    wait_for(lambda: desktop.screenshot().box_around(theme["covered"]), "covered tiles")


def test_the_desktop_knows_the_game_and_its_files(installed):
    need_programs("desktop-file-validate")
    assert run("desktop-file-validate", SHARE / "applications/qtmines.desktop") == ""
    globs = (SHARE / "mime/globs2").read_text()
    openers = (SHARE / "applications/mimeinfo.cache").read_text()
    for kind in FILE_TYPES:
        assert f":{kind.mime}:*.{kind.suffix}\n" in globs
        assert f"{kind.mime}=qtmines.desktop;" in openers


def test_appstream_lacks_only_a_licence_and_a_home_page(installed):
    need_programs("appstreamcli")
    [metainfo] = (SHARE / "metainfo").glob("*.qtmines.metainfo.xml")
    command = ("appstreamcli", "validate", "--no-net", "--no-color", metainfo)
    report = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S).stdout
    faults = set(re.findall(r"^[EW]: \S+ ([\w-]+)", report, re.MULTILINE))
    assert "metadata-license-missing" in faults, report
    assert faults <= NO_LICENCE_OR_HOME_PAGE, report


def test_the_tarball_runs_from_any_folder(build, desktop, tmp_path):
    folder = tmp_path / "my spiele ü"
    folder.mkdir()
    run("tar", "-xf", build("linux", "-linux-*.tar.gz"), "-C", folder)
    replay = ROOT / "tests/samples/replay-v1.qtmines"
    report = output(desktop, folder / "qtmines/qtmines-cli", "analyze", "--json", replay)
    assert json.loads(report)["width"] == 4
    game = desktop.start(folder / "qtmines/qtmines", "--size", "12x3", "--mines", "5")
    desktop.wait_for_window(game)
    assert desktop.copy().splitlines() == ["mines: 5", *["." * 12] * 3]
