import os
import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests import shares
from tests.needs import need_programs
from tests.paths import CHECKOUT
from tests.programs import GAME, output
from tests.system.desktop import Desktop

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir")


class Installation:
    """qtmines in a venv of its own, which borrows its dependencies from the running one."""

    def __init__(self, folder, requirement):
        venv.create(folder, symlinks=os.name != "nt")
        paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
        self.package = Path(paths["purelib"], "qtmines")
        self.python = shutil.which("python", path=paths["scripts"])
        # Python does not follow the .pth files of a borrowed folder, so the checkout stays unseen.
        borrowed = sysconfig.get_path("purelib")
        Path(paths["purelib"], "borrowed.pth").write_text(borrowed, encoding="locale")
        output(
            self.python,
            *PIP[1:],
            "install",
            *OFFLINE,
            "--no-compile",
            "-I",
            requirement,
            cwd=folder,
        )
        self.program = shutil.which("qtmines", path=paths["scripts"])
        assert self.program, "no qtmines command was installed"


@pytest.fixture(scope="session")
def from_wheel(tmp_path_factory):
    wheels = tmp_path_factory.mktemp("wheels")
    output(*PIP, "wheel", *OFFLINE, "--wheel-dir", wheels, CHECKOUT, cwd=wheels)
    [wheel] = wheels.glob("*.whl")
    return Installation(tmp_path_factory.mktemp("from-wheel"), wheel)


@pytest.fixture(scope="session")
def from_git(tmp_path_factory):
    """From a repository of the checkout as it is now, with what is not yet committed."""
    need_programs("git")
    repository = tmp_path_factory.mktemp("repository")
    # A git hook that runs the tests sets variables that lead to the real repository.
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("GIT_")]:
            patch.delenv(name)
        patch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
        git = ("git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@invalid")
        output(*git, "init")
        output(*git, "--work-tree", CHECKOUT, "add", "--all")
        output(*git, "commit", "--message", "Snapshot")
        return Installation(tmp_path_factory.mktemp("from-git"), f"git+{repository.as_uri()}")


@pytest.fixture(scope="session")
def program(request):
    """The command that starts the game: the checkout's, or under `--all` one from a wheel."""
    return (request.getfixturevalue("from_wheel").program,) if shares.is_full_run else GAME


@pytest.fixture
def data_folder(tmp_path):
    """A folder whose settings spare the game its sound and its wallpaper, outside the full run."""
    folder = tmp_path / "data"
    folder.mkdir()
    light = "[sound]\neffects=false\n[looks]\nwallpaper=none\n"
    (folder / "settings.ini").write_text(shares.amount(quick=light, full=""))
    return folder


@pytest.fixture
def desktop(tmp_path):
    if sys.platform != "linux":
        pytest.skip("the game uses X only on Linux")
    with Desktop(tmp_path) as started:
        started.environment |= {name: os.environ[name] for name in ("FONTCONFIG_FILE", "TZ")}
        yield started
