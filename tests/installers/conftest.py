"""The check_*.py files build and install things, so pytest runs one only when it is named."""

import subprocess
import sys

import pytest

from installers.project import DIST, ROOT, VERSION
from tests.installers.game import LONGEST_BUILD_S
from tests.needs import need_programs
from tests.system.desktop import Desktop


def pytest_itemcollected(item):
    if item.path.name.startswith("check_"):
        item.add_marker(pytest.mark.timeout(2 * LONGEST_BUILD_S))


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as started:
        yield started


@pytest.fixture(scope="session")
def build():
    """Build as a person would, once, and return the one file that matches a pattern."""
    built = set()

    def made(system, pattern):
        if system not in built:
            command = [sys.executable, ROOT / "installers/build.py", system]
            subprocess.run(command, check=True, timeout=LONGEST_BUILD_S)
            built.add(system)
        [path] = DIST.glob(f"qtmines?{VERSION}{pattern}")
        return path

    return made


@pytest.fixture(scope="session")
def deb(build):
    need_programs("apt-get")
    return build("linux", "_*.deb")
