"""Play or test qtmines from a checkout, after whatever set-up is still missing.

python tools/run.py [game arguments]
python tools/run.py test [--all] [pytest arguments]
python tools/run.py setup
"""

# An old Python must get as far as the version check, so this file keeps to old syntax.
from __future__ import annotations

import ctypes
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
OLDEST_PYTHON = (3, 11)
ON_ALL_CORES = ("--numprocesses=auto", "--dist=worksteal")


class SetupError(Exception):
    """Why set-up cannot go on, and what to do about it."""


class Need(NamedTuple):
    """Something that Qt takes from a Linux system, and the packages that hold it."""

    name: str
    apt: str
    pacman: str
    essential: bool = True

    def package(self, manager: str) -> str:
        if manager == "dnf":
            # dnf finds a package by a library that it provides.
            return "dejavu-sans-fonts" if self == FONT else f"{self.name}()(64bit)"
        return self.pacman if manager == "pacman" else self.apt


LIBRARIES = [
    Need("libEGL.so.1", "libegl1", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    Need("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    Need("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    Need("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    Need("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    Need("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    Need("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
    # Sound, which the game can do without.
    Need("libpulse.so.0", "libpulse0", "libpulse", essential=False),
    Need("libva.so.2", "libva2", "libva", essential=False),
    Need("libva-drm.so.2", "libva-drm2", "libva", essential=False),
    Need("libXrandr.so.2", "libxrandr2", "libxrandr", essential=False),
    Need("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5", essential=False),
]
# Not essential, since fontconfig may know of folders that we do not.
FONT = Need("a font", "fonts-dejavu-core", "ttf-dejavu", essential=False)
FONT_FOLDERS = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]

# What the tests of sound, real input and screen readers run, and its package on Debian.
TEST_PROGRAMS = {
    "git": "git",
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "xclip": "xclip",
    "pulseaudio": "pulseaudio",
    "parec": "pulseaudio-utils",
    "dbus-daemon": "dbus",
    "/usr/libexec/at-spi-bus-launcher": "at-spi2-core",
}

INSTALL = {
    "apt-get": ["install", "-y", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "pacman": ["-S", "--needed", "--noconfirm"],
}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has_font() -> bool:
    folders = (Path(folder).expanduser() for folder in FONT_FOLDERS)
    return any(any(folder.rglob("*.[ot]t[fc]")) for folder in folders)


def missing_needs() -> list[Need]:
    missing = [need for need in LIBRARIES if not loads(need.name)]
    return missing if has_font() else [*missing, FONT]


def package_manager() -> str | None:
    return next((manager for manager in INSTALL if shutil.which(manager)), None)


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def install_commands(manager: str, packages: list[str]) -> list[list[str]]:
    commands = [[manager, *INSTALL[manager], *dict.fromkeys(packages)]]
    if manager == "apt-get":
        commands.insert(0, [manager, "update"])
    return commands if is_root() else [["sudo", *command] for command in commands]


def as_typed(commands: list[list[str]]) -> str:
    return " && ".join(shlex.join(command) for command in commands)


def may_use_sudo(commands: list[list[str]]) -> bool:
    if not (shutil.which("sudo") and sys.stdin and sys.stdin.isatty()):
        return False
    say(f"qtmines needs some system packages:\n  {as_typed(commands)}\nRun this now? [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def install_if_allowed(commands: list[list[str]]) -> None:
    """The caller looks at the outcome: an update can fail and the install still work."""
    if is_root() or may_use_sudo(commands):
        for command in commands:
            say(shlex.join(command))
            environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            subprocess.run(command, env=environment, stdout=sys.stderr)


def provide_system_libraries(*, optional_too: bool) -> None:
    missing = missing_needs()
    if not any(need.essential or optional_too for need in missing):
        return
    manager = package_manager()
    remedy = "Use your package manager to install what is missing."
    if manager:
        commands = install_commands(manager, [need.package(manager) for need in missing])
        install_if_allowed(commands)
        missing = missing_needs()
        remedy = f"To install what is missing, run:\n  {as_typed(commands)}"
    names = ", ".join(need.name for need in missing)
    if any(need.essential for need in missing):
        raise SetupError(f"Qt cannot start without {names}. {remedy}")
    if missing:
        say(f"Going on without {names}. {remedy}")


def missing_test_packages() -> list[str]:
    missing = [package for name, package in TEST_PROGRAMS.items() if not shutil.which(name)]
    has_pyatspi = succeeds("/usr/bin/python3", "-I", "-c", "import pyatspi")
    return missing if has_pyatspi else [*missing, "python3-pyatspi"]


def provide_test_programs() -> None:
    """Install the programs that some tests need, on Debian and its like. Without, those skip."""
    if package_manager() == "apt-get" and (missing := missing_test_packages()):
        # PulseAudio must never push out a desktop's own sound server.
        commands = install_commands("apt-get", ["--no-remove", *missing])
        install_if_allowed(commands)
        if missing_test_packages():
            say(f"Some tests will be skipped. To have them all, run:\n  {as_typed(commands)}")


def provide_ensurepip() -> None:
    """Debian and Ubuntu leave it out of their Python."""
    probe = (sys.executable, "-c", "import ensurepip")
    if succeeds(*probe):
        return
    # `python3-venv` serves only the system's default Python, which this one need not be.
    package = f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"
    commands = install_commands("apt-get", [package])
    if package_manager() == "apt-get":
        install_if_allowed(commands)
    if not succeeds(*probe):
        raise SetupError(
            "This Python cannot make a virtual environment, for it lacks ensurepip. "
            f"On Debian or Ubuntu, run:\n  {as_typed(commands)}"
        )


class Venv:
    """The checkout's .venv, with a stamp that says what was installed in it."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self._stamp = self.folder / "qtmines-stamp"

    def has(self, extras: set[str]) -> bool:
        installed = self._installed_extras()
        return installed is not None and extras <= installed

    def make(self) -> None:
        """Make it, or finish or replace one that is half made or has lost its Python."""
        sound = f"import sys; assert sys.version_info >= {OLDEST_PYTHON}"
        if not ((self.folder / "pyvenv.cfg").is_file() and succeeds(self.python, "-c", sound)):
            provide_ensurepip()
            self._step(f"make {self.folder}", sys.executable, "venv", "--clear", str(self.folder))
        elif not succeeds(self.python, "-m", "pip", "--version"):
            provide_ensurepip()
            self._step(f"add pip to {self.folder}", self.python, "ensurepip")

    def install(self, extras: set[str]) -> None:
        names = sorted(extras | (self._installed_extras() or set()))
        target = f".[{','.join(names)}]" if names else "."
        # An install that is cut short must not pass for the one before it.
        self._stamp.unlink(missing_ok=True)
        pip = ("pip", "install", "--disable-pip-version-check", "-e", target)
        self._step("install the Python packages", self.python, *pip)
        self._stamp.write_text(" ".join([self._fingerprint(), *names]), encoding="ascii")

    def _installed_extras(self) -> set[str] | None:
        """None when nothing is installed, or what is installed is out of date."""
        if not (self.python.exists() and self._stamp.exists()):
            return None
        words = self._stamp.read_text(encoding="ascii", errors="replace").split()
        return set(words[1:]) if words[:1] == [self._fingerprint()] else None

    def _fingerprint(self) -> str:
        # An editable install holds the checkout's path, so a move makes it stale too.
        project = (self.root / "pyproject.toml").read_bytes()
        return hashlib.sha256(os.fsencode(self.root) + project).hexdigest()

    def _step(self, aim: str, python: str | Path, *module: str) -> None:
        say(f"Setting up: {aim}")
        if subprocess.run([python, "-m", *module], cwd=self.root, stdout=sys.stderr).returncode:
            raise SetupError(f"Could not {aim}; the cause is above. Run this again to retry.")


def set_up(extras: set[str], *, thorough: bool = False) -> Path:
    """Return the Python that has qtmines and these extras."""
    venv = Venv(ROOT)
    ready = venv.has(extras)
    if sys.platform == "linux":
        # Whoever has declined the optional packages is not asked again at every start.
        provide_system_libraries(optional_too=thorough or not ready)
        if "test" in extras and (thorough or not ready):
            provide_test_programs()
    if not ready:
        venv.make()
        venv.install(extras)
    return venv.python


def hand_over(python: Path, *arguments: str) -> int:
    command = [str(python), *arguments]
    if sys.platform != "win32":
        # Signals then reach the program itself. Windows has no true exec.
        os.execv(python, command)
    return subprocess.run(command).returncode


def main(arguments: list[str]) -> int:
    try:
        if sys.version_info < OLDEST_PYTHON:
            wanted, found = (".".join(map(str, v[:2])) for v in (OLDEST_PYTHON, sys.version_info))
            raise SetupError(f"qtmines needs Python {wanted} or later, and this is {found}.")
        if arguments[:1] == ["setup"]:
            if arguments[1:]:
                raise SetupError("setup takes no arguments.")
            set_up({"lint", "test"}, thorough=True)
            return 0
        if arguments[:1] == ["test"]:
            python = set_up({"test"})
            os.chdir(ROOT)
            return hand_over(python, "-m", "pytest", *ON_ALL_CORES, *arguments[1:])
        # The caller's folder stays current, for file arguments; -P keeps it off the import path.
        return hand_over(set_up(set()), "-P", "-m", "qtmines", *arguments)
    except (SetupError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
