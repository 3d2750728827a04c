"""Everything about Windows that a Linux machine can check, under wine."""

import subprocess
import sys
import tomllib
from threading import Thread

import pytest

from installers.project import ROOT
from installers.toolchain import make_wine_prefix, wine_python, wine_variables
from tests.installers.game import LONGEST_BUILD_S, assert_complete, output, visit
from tests.waiting import wait_for

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
# pytest needs colorama on Windows, which a pip on Linux overlooks.
TEST_PACKAGES = ("colorama", *PROJECT["optional-dependencies"]["test"])


def windows_pytest(*arguments, **variables):
    python = wine_python(*TEST_PACKAGES)
    # With CI set, the suite would insist on Git for Windows, which this Python comes without.
    environment = python.environment | {"CI": ""} | variables
    options = ("-q", "-p", "installers.entries.wine_hook", "-p", "no:cacheprovider")
    run = subprocess.Popen(
        [*python.command, "-m", "pytest", *options, *arguments],
        cwd=ROOT,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    # The pipe may never end, since wine leaves the console host of a killed process behind.
    echo = Thread(target=sys.stdout.writelines, args=(run.stdout,), daemon=True)
    echo.start()
    run.wait(LONGEST_BUILD_S)
    echo.join(5)
    assert run.returncode == 0


@pytest.fixture
def installer(build):
    return build("windows", "-windows-*.exe")


@pytest.fixture
def prefix(desktop, tmp_path):
    """A Windows that has never seen the build's Python."""
    folder = tmp_path / "wine"
    make_wine_prefix(folder)
    desktop.environment |= wine_variables(folder)
    yield folder
    subprocess.run(["wineserver", "--wait"], env=desktop.environment, timeout=60)


def test_the_installed_game_is_played_and_heard(installer, prefix, desktop, tmp_path):
    output(desktop, "wine", installer, "/S")
    [folder] = prefix.glob("drive_c/users/*/AppData/Local/Programs/qtmines")
    assert_complete(folder)
    game, cli = ("wine", folder / "qtmines.exe"), ("wine", folder / "qtmines-cli.exe")
    visit(desktop, tmp_path, "wine", game, cli)
    output(desktop, "wine", folder / "uninstall.exe", "/S")
    wait_for(lambda: not folder.exists(), "the uninstaller")


def test_the_installer_behaves(installer, prefix, desktop):
    display = desktop.environment["DISPLAY"]
    windows_pytest("tests/installers/check_windows.py", WINEPREFIX=str(prefix), DISPLAY=display)


def test_the_suite_passes_on_windows_python():
    windows_pytest("-p", "tests.installers.wine_gaps", DISPLAY="")
