"""One visit to an installed game, with real X input. Every installer's check makes this visit."""

import json
import re
import subprocess
import time

from PySide6.QtGui import QImage

import qtmines
from installers.project import BUILD, ROOT, languages
from tests.system.sighted_player import ATTEMPTS, Board, play_without_guessing
from tests.system.speakers import NullSink
from tests.waiting import PATIENCE_S, wait_for

LONGEST_BUILD_S = 3600
# FFmpeg's remark at the end of an Ogg file, and Qt's about calls that wine 8 lacks.
HARMLESS = re.compile(rb"^\[vorbis @|[Nn]ot implemented|IAudioClockAdjustment|audio engine")


def assert_complete(folder):
    """The frozen folder has all of the game's data, and Qt's translations."""
    data = folder / "_internal/qtmines/_data"
    sources = [*(ROOT / "resources").rglob("*.*"), *(ROOT / "translations").glob("*.qm")]
    for source in filter(lambda path: path.is_file(), sources):
        assert (data / source.relative_to(ROOT)).read_bytes() == source.read_bytes(), source
    assert sorted(path.stem[7:] for path in folder.rglob("qtbase_*.qm")) == languages()
    for plugin in ("qsvgicon", "qsvg", "qjpeg", "qgif", "qwebp", "qico"):
        assert list(folder.rglob(f"*{plugin}.*")), plugin
    assert list(folder.rglob("*Charts*")) == []  # It is under the GPL alone.
    notices = (data / "NOTICES.txt").read_text(encoding="utf-8")
    assert all(name in notices for name in ("ffmpeg-7.1.1.tar.xz", "GNU LESSER", "chardet"))


def visit(desktop, folder, name, game, cli):
    """`game` and `cli` are commands. Screenshots go to build/screenshots/NAME-*.png."""
    data = folder / "data"
    data.mkdir()
    (data / "settings.ini").write_text("[sound]\nmusic=true\n[game]\nno_guess=true\n")
    sink = NullSink(desktop, folder)
    assert max(sink.loudness(0.3)) == 0
    program = desktop.start(
        *game, "--data-dir", data, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    wait_for(lambda: program.poll() is not None or desktop.title() == "qtmines", "the window")
    assert program.poll() is None, program.stdout.read()
    sink.wait_for_music()

    desktop.key("space")
    win(desktop)
    save_screenshot(desktop, f"{name}-won")
    look_at(desktop, ["F4"], "Statistics", f"{name}-statistics", inside=["alt+p"])
    look_at(desktop, ["alt+h", "a"], "About qtmines", f"{name}-about")

    desktop.key("ctrl+q")
    printed, _ = program.communicate(timeout=PATIENCE_S)
    complaints = [line for line in printed.splitlines() if not HARMLESS.search(line)]
    assert program.returncode == 0, (program.returncode, complaints)
    assert complaints == [], (program.returncode, complaints)
    assert not (data / "qtmines.log").exists(), (data / "qtmines.log").read_text()
    history = output(desktop, *cli, "history", "--json", "--data-dir", data)
    assert json.loads(history.splitlines()[-1])["result"] == "won"
    (data / "position.txt").write_bytes("Größe\nmines: 1\n1.\n".encode("cp1252"))
    solved = output(desktop, *cli, "solve", "--json", data / "position.txt")
    assert json.loads(solved)["mines"] == [[1, 0]]
    assert qtmines.__version__ in output(desktop, *game, "--version")
    hear_a_click(desktop, sink, game, folder / "quiet")


def hear_a_click(desktop, sink, game, data):
    """With no music, which is off at first. The sound's process may miss the first flags."""
    program = desktop.start(
        *game,
        "--data-dir",
        data,
        "--preset",
        "beginner",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    wait_for(lambda: desktop.title().startswith("Beginner"), "the board")
    sink.wait_for_silence()
    wait_for(lambda: max(sink.loudness(0.5, lambda: desktop.key("f"))) > 100, "a flag's sound")
    desktop.key("ctrl+q")
    program.communicate(timeout=PATIENCE_S)


def win(desktop):
    """Only the solver's worker can lay a no-guess board, so a first opening proves that it runs."""
    board = Board(desktop)
    for _ in range(ATTEMPTS):
        board.click([(4, 4)])
        wait_for(lambda: board.read()[4, 4] == "0", "the solver to lay a board")
        if "." not in play_without_guessing(board):
            break
        desktop.key("F2")
    wait_for(lambda: "You won" in desktop.title(), "the win")


def look_at(desktop, keys, title, name, inside=()):
    desktop.key(*keys)
    wait_for(lambda: desktop.title().startswith(title), title)
    for key in inside:
        desktop.key(key)
    save_screenshot(desktop, name)
    desktop.key("Escape")
    wait_for(lambda: "You won" in desktop.title(), f"{title} to close")


def output(desktop, *command):
    process = desktop.start(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    printed, errors = process.communicate(timeout=PATIENCE_S)
    assert process.returncode == 0, errors
    return printed


def save_screenshot(desktop, name):
    """For a person to look at. The pause lets the window finish drawing."""
    time.sleep(1)
    shot = desktop.screenshot()
    image = QImage(shot.pixels, shot.width, shot.height, QImage.Format.Format_RGB32)
    (BUILD / "screenshots").mkdir(parents=True, exist_ok=True)
    image.save(str(BUILD / f"screenshots/{name}.png"))
