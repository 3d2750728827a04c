"""Opens the .dmg in dist/, and starts the app in it. It runs on a Mac."""

import plistlib
import subprocess

import pytest

from installers.commands import run
from installers.macos import hdiutil
from installers.project import DIST, VERSION
from tests.system.desktop import private_environment, stop


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    [dmg] = DIST.glob(f"qtmines-{VERSION}-macos-*.dmg")
    volume = tmp_path_factory.mktemp("volume")
    hdiutil("attach", "-nobrowse", "-readonly", "-mountpoint", volume, dmg)
    yield volume / "qtmines.app"
    hdiutil("detach", "-force", volume)


def test_the_bundle_is_sealed_and_has_both_programs(app):
    run("codesign", "--verify", "--deep", "--strict", app)
    info = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    assert info["CFBundleExecutable"] == "qtmines"
    assert info["CFBundleShortVersionString"] == VERSION
    assert "analyze" in run(app / "Contents/MacOS/qtmines-cli", "--help")


def test_the_game_starts_and_stays_up(app, tmp_path):
    command = [app / "Contents/MacOS/qtmines", "--data-dir", tmp_path, "--preset", "beginner"]
    game = subprocess.Popen(command, env=private_environment(tmp_path / "home"))
    try:
        with pytest.raises(subprocess.TimeoutExpired):
            game.wait(20)
    finally:
        stop(game)
    assert not (tmp_path / "qtmines.log").exists()
