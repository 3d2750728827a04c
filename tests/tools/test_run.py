import io
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pip
import pytest

from tools import run

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Linux's system packages")

# A project that builds with no network: its backend hands pip a ready wheel, and logs that it did.
PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import shutil
def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    with open("installs.log", "a") as log:
        print("install", file=log)
    shutil.copy("qtmines-1-py3-none-any.whl", wheel_directory)
    return "qtmines-1-py3-none-any.whl"
"""
REPORTER = """
import json, os, sys
print(json.dumps([os.path.basename(sys.argv[0]), sys.argv[1:], os.getcwd(), sys.prefix]))
sys.exit(7)
"""
WHEEL = {
    "qtmines.py": REPORTER,
    "pytest.py": REPORTER,
    "qtmines-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: qtmines\nVersion: 1\n",
    "qtmines-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "qtmines-1.dist-info/RECORD": "",
}
# The real tool, except that it leaves this machine's system packages alone.
LAUNCHER = """
import sys
sys.path.insert(0, sys.argv[1])
import run
run.missing_needs = list
run.package_manager = lambda: None
sys.exit(run.main(sys.argv[2:]))
"""


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path.resolve() / "a checkout"
    (root / "tools").mkdir(parents=True)
    shutil.copy(run.__file__, root / "tools")
    (root / "pyproject.toml").write_text(PYPROJECT)
    (root / "backend.py").write_text(BACKEND)
    with zipfile.ZipFile(root / "qtmines-1-py3-none-any.whl", "w") as wheel:
        for name, text in WHEEL.items():
            wheel.writestr(name, text)
    return root


def start(checkout, *arguments):
    return subprocess.run(
        [sys.executable, "-c", LAUNCHER, checkout / "tools", *arguments],
        cwd=checkout.parent,
        env={**os.environ, "PIP_NO_INDEX": "1", "PIP_NO_CACHE_DIR": "1"},
        capture_output=True,
        text=True,
        timeout=300,
    )


def make_venv_with_our_pip(checkout):
    """Spare the checkout the seconds that `ensurepip` takes."""
    folder = checkout / ".venv"
    venv.create(folder, symlinks=os.name != "nt")
    packages = sysconfig.get_path("purelib", "venv", vars={"base": folder})
    shutil.copytree(Path(pip.__file__).parent, Path(packages, "pip"))


def installs(checkout):
    return (checkout / "installs.log").read_text().count("install")


def test_it_installs_the_project_and_hands_over_to_the_tests_on_all_cores(checkout):
    make_venv_with_our_pip(checkout)
    tested = start(checkout, "test", "--all")
    assert json.loads(tested.stdout)[:2] == ["pytest.py", [*run.ON_ALL_CORES, "--all"]]
    assert start(checkout).returncode == 7
    assert installs(checkout) == 1


@pytest.mark.full_run_only
def test_it_sets_up_once_and_again_only_when_there_is_a_need(checkout):
    first = start(checkout, "my board.txt", "--seed", "1")
    assert first.returncode == 7, first.stderr
    assert json.loads(first.stdout) == [
        "qtmines.py",
        ["my board.txt", "--seed", "1"],
        str(checkout.parent),
        str(checkout / ".venv"),
    ]
    second = start(checkout)
    assert second.returncode == 7
    assert second.stderr == ""
    assert installs(checkout) == 1

    tested = start(checkout, "test", "-k", "flood")
    assert json.loads(tested.stdout)[:3] == [
        "pytest.py",
        [*run.ON_ALL_CORES, "-k", "flood"],
        str(checkout),
    ]
    start(checkout)
    start(checkout, "test")
    assert installs(checkout) == 2

    (checkout / "pyproject.toml").write_text(PYPROJECT + "# changed\n")
    assert start(checkout).returncode == 7
    assert installs(checkout) == 3


@pytest.mark.full_run_only
def test_it_recovers_from_a_venv_without_pip_and_from_a_failed_install(checkout):
    venv.create(checkout / ".venv", symlinks=os.name != "nt")
    (checkout / "backend.py").write_text("raise SystemExit('no network')")
    failed = start(checkout, "setup")
    assert failed.returncode == 2
    assert failed.stderr.splitlines()[-1].startswith("Could not install the Python packages")

    (checkout / "backend.py").write_text(BACKEND)
    done = start(checkout, "setup")
    assert done.returncode == 0
    assert done.stdout == ""
    assert run.Venv(checkout).has({"lint", "test"})


@pytest.mark.full_run_only
def test_it_replaces_a_venv_whose_python_is_broken(checkout):
    python = run.Venv(checkout).python
    python.parent.mkdir(parents=True)
    python.touch()
    (checkout / ".venv/pyvenv.cfg").touch()
    assert start(checkout).returncode == 7


def test_an_old_python_is_told_so(monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 2))
        status = run.main([])
    assert status == 2
    assert capsys.readouterr().err == "qtmines needs Python 3.11 or later, and this is 3.9.\n"


class Terminal(io.StringIO):
    def isatty(self):
        return True


class Machine:
    """A Linux whose only programs are scripts that log how they were called."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        self.log = folder / "log"
        self.log.touch()
        self.lacks = set()
        self.root = False
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
        monkeypatch.setattr(run, "is_root", lambda: self.root)
        monkeypatch.setattr(run, "loads", self.has)
        monkeypatch.setattr(run, "has_font", lambda: self.has("font"))

    def has(self, name):
        return name not in self.lacks or "install" in self.log.read_text()

    def add_programs(self, *names):
        for name in names:
            (self.folder / name).write_text(f'#!/bin/sh\necho {name} "$@" >>"{self.log}"\n')
            (self.folder / name).chmod(0o755)

    def calls(self):
        return self.log.read_text().splitlines()


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


@linux_only
def test_a_library_is_found_by_loading_it():
    assert run.loads("libglib-2.0.so.0")
    assert not run.loads("libqtmines-absent.so.0")


def test_a_font_is_found_in_any_subfolder(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "FONT_FOLDERS", [tmp_path / "absent", tmp_path])
    (tmp_path / "truetype").mkdir()
    assert not run.has_font()
    Path(tmp_path, "truetype", "Sans.ttf").touch()
    assert run.has_font()


@linux_only
def test_root_installs_just_what_is_missing_and_only_once(machine):
    machine.add_programs("apt-get")
    machine.root = True
    machine.lacks = {"libEGL.so.1", "libpulse.so.0", "font"}
    run.provide_system_libraries(optional_too=True)
    run.provide_system_libraries(optional_too=True)
    assert machine.calls() == [
        "apt-get update",
        "apt-get install -y --no-install-recommends libegl1 libpulse0 fonts-dejavu-core",
    ]


@linux_only
def test_sudo_is_used_after_a_yes_and_only_then(machine, monkeypatch):
    machine.add_programs("apt-get", "sudo")
    machine.lacks = {"libEGL.so.1"}
    monkeypatch.setattr(sys, "stdin", Terminal("\ny\n"))
    with pytest.raises(run.SetupError, match="libegl1"):
        run.provide_system_libraries(optional_too=True)
    assert machine.calls() == []
    run.provide_system_libraries(optional_too=True)
    assert machine.calls()[-1] == "sudo apt-get install -y --no-install-recommends libegl1"


@linux_only
@pytest.mark.parametrize(
    ("manager", "advice"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libegl1 libgl1"),
        ("dnf", "sudo dnf install -y 'libEGL.so.1()(64bit)' 'libGL.so.1()(64bit)'"),
        ("pacman", "sudo pacman -S --needed --noconfirm libglvnd"),
        ("unknown", "libEGL.so.1, libGL.so.1. Use your package manager"),
    ],
)
def test_with_no_terminal_the_command_is_named(machine, manager, advice):
    machine.add_programs(manager, "sudo")
    machine.lacks = {"libEGL.so.1", "libGL.so.1"}
    with pytest.raises(run.SetupError) as error:
        run.provide_system_libraries(optional_too=False)
    assert advice in str(error.value)
    assert machine.calls() == []


@linux_only
def test_missing_sound_is_mentioned_at_set_up_and_stops_nothing(machine, capsys):
    machine.add_programs("apt-get")
    machine.lacks = {"libpulse.so.0"}
    run.provide_system_libraries(optional_too=True)
    assert "libpulse0" in capsys.readouterr().err
    run.provide_system_libraries(optional_too=False)
    assert capsys.readouterr().err == ""


@linux_only
def test_a_python_without_ensurepip_is_told_its_package(machine, checkout, monkeypatch):
    (machine.folder / "ensurepip.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(machine.folder))
    with pytest.raises(
        run.SetupError, match=rf"sudo apt-get install .* python3\.{sys.version_info.minor}-venv"
    ):
        run.Venv(checkout).make()
    assert not (checkout / ".venv").exists()


@linux_only
def test_the_programs_of_the_tests_are_installed_without_removing_any_package(machine, capfd):
    machine.add_programs("apt-get", *(name for name in run.TEST_PROGRAMS if name.startswith("x")))
    run.provide_test_programs()
    assert machine.calls() == []
    assert "Some tests will be skipped" in capfd.readouterr().err
    machine.root = True
    run.provide_test_programs()
    command = machine.calls()[-1].split()
    assert {"--no-remove", "xvfb", "pulseaudio"} <= set(command)
    assert "xdotool" not in command
