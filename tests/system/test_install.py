import subprocess
from pathlib import Path

import pytest

import qtmines
from tests.paths import CHECKOUT
from tests.shares import in_full_run
from tests.system.desktop import private_environment
from tests.waiting import PATIENCE_S


@pytest.fixture(params=["from_wheel", *in_full_run("from_git")])
def installed(request):
    return request.getfixturevalue(request.param)


def output(folder, *command):
    environment = private_environment(folder)
    return subprocess.check_output(
        command, cwd=folder, env=environment, text=True, timeout=PATIENCE_S
    )


def files(folder):
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder) for path in paths}


@pytest.mark.parametrize("name", ["resources", "translations"])
def test_it_finds_its_own_copy_of_every_file(installed, name, tmp_path):
    code = f"from qtmines import assets; print(assets.{name.upper()})"
    folder = Path(output(tmp_path, installed.python, "-c", code).strip())
    assert folder.is_relative_to(installed.package.resolve())
    assert files(folder) == files(CHECKOUT / name) != set()


def test_it_tells_its_version_with_no_display(installed, tmp_path):
    assert qtmines.__version__ in output(tmp_path, installed.program, "--version")


def test_it_opens_a_board_without_complaint(installed, desktop, tmp_path):
    errors = tmp_path / "errors"
    with errors.open("w") as stream:
        flags = ("--data-dir", tmp_path / "data", "--size", "12x3", "--mines", "5", "--lang", "de")
        desktop.wait_for_window(desktop.start(installed.program, *flags, stderr=stream))
    assert desktop.copy().splitlines() == ["mines: 5", *["." * 12] * 3]
    assert errors.read_text() == ""
