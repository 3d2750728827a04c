"""A private X desktop, on which a test uses a program as a person would."""

import contextlib
import os
import select
import shlex
import struct
import subprocess

from tests.needs import need_programs
from tests.waiting import PATIENCE_S, wait_for

# Openbox's own mouse bindings grab a click, which then lands where the pointer goes next.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <keyboard/>
  <mouse><context name="Root"/></mouse>
</openbox_config>
"""


def private_environment(home):
    """An English environment with no way to the user's display, session bus or files."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    kept = ("PATH", "LD_LIBRARY_PATH", "SYSTEMROOT", "TEMP", "TMP")
    homes = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_RUNTIME_DIR")
    return {
        **{name: os.environ[name] for name in kept if name in os.environ},
        **dict.fromkeys(homes, str(home)),
        "LANG": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }


def stop(process):
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait(PATIENCE_S)


class Screenshot:
    """The screen, from Xvfb's frame buffer: an XWD file with 32 bits a pixel."""

    def __init__(self, xwd):
        header = struct.unpack_from(">25I", xwd)
        self.width, self.height = header[4:6]
        self._byte_order = "big" if header[7] else "little"
        self._stride = header[12]
        self.pixels = xwd[header[0] + 12 * header[19] :]

    def is_black_in_the_middle(self):
        middle = self.height // 2 * self._stride + self.width // 2 * 4
        return not any(self.pixels[middle + 1 : middle + 3])  # Green, and red or blue.

    def box_around(self, colour):
        """Left, top, right and bottom of all that is "#rrggbb", or None.

        Only runs of pixels count, since the edge of a letter may hit any colour.
        """
        run = int(colour.removeprefix("#"), 16).to_bytes(3, self._byte_order) * 8
        spans = []
        for y in range(self.height):
            row = bytearray(self.pixels[y * self._stride :][: 4 * self.width])
            del row[3 if self._byte_order == "little" else 0 :: 4]
            if run in row:
                spans.append((row.find(run) // 3, (row.rfind(run) + len(run)) // 3, y))
        if not spans:
            return None
        lefts, rights, rows = zip(*spans, strict=True)
        return min(lefts), rows[0], max(rights), rows[-1] + 1


class Desktop:
    """Xvfb and a window manager, as a context that ends all that it started."""

    def __init__(self, folder, size="1280x720"):
        need_programs("Xvfb", "openbox", "xdotool", "xclip")
        self._folder = folder
        self._size = size
        self._cleanup = contextlib.ExitStack()
        self.environment = private_environment(folder / "home")

    def __enter__(self):
        try:
            self._start_server()
            self._start_window_manager()
        except BaseException:
            self._cleanup.close()
            raise
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def start(self, *command, **options):
        process = subprocess.Popen(
            command, env=self.environment, cwd=self._folder, stdin=subprocess.DEVNULL, **options
        )
        self._cleanup.callback(stop, process)
        return process

    def xdotool(self, *arguments):
        return self._output("xdotool", *arguments).strip()

    def key(self, *keys):
        self.xdotool("key", *keys)

    def click(self, *points, button=1):
        for x, y in points:
            self._output("xdotool", "mousemove", x, y, "click", "--delay", 2, button, check=True)

    def title(self):
        """Of the window that has the focus; empty if there is none."""
        return self.xdotool("getactivewindow", "getwindowname")

    def wait_for_window(self, process):
        def shown():
            assert process.poll() is None, f"the program ended with {process.returncode}"
            return self.xdotool("getactivewindow", "getwindowpid") == str(process.pid)

        wait_for(shown, "the program's window")
        # A key that is sent before the first picture can get lost.
        wait_for(lambda: not self.screenshot().is_black_in_the_middle(), "the window's picture")

    def copy(self):
        """Press Ctrl+C, and return the text that it copied.

        xclip holds the clipboard until the program takes it over, so an old text is never read,
        and the program has by then handled all earlier input.
        """
        marker = self._folder / "marker"
        marker.write_text("nothing copied")
        holder = self.start(
            *("xclip", "-quiet", "-selection", "clipboard", marker), stderr=subprocess.DEVNULL
        )
        wait_for(lambda: self.clipboard() == "nothing copied", "xclip to hold the clipboard")
        self.key("ctrl+c")
        wait_for(lambda: holder.poll() is not None, "Ctrl+C to copy something")
        return self.clipboard()

    def clipboard(self):
        return self._output("xclip", "-out", "-selection", "clipboard")

    def screenshot(self):
        return Screenshot((self._folder / "Xvfb_screen0").read_bytes())

    def _output(self, *command, check=False):
        return subprocess.run(
            [str(word) for word in command],
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_S,
            check=check,
        ).stdout

    def _start_server(self):
        # With -displayfd the server picks a free number, and writes it once it is ready.
        server = self.start(
            *("Xvfb", "-displayfd", "1", "-screen", "0", f"{self._size}x24", "-dpi", "96"),
            *("-fbdir", self._folder, "-nocursor", "-nolisten", "tcp", "-noreset"),
            stdout=subprocess.PIPE,
        )
        self._cleanup.callback(server.stdout.close)
        ready, _, _ = select.select([server.stdout], [], [], PATIENCE_S)
        number = server.stdout.readline().strip() if ready else b""
        assert number.isdigit(), "Xvfb did not start"
        self.environment["DISPLAY"] = f":{int(number)}"

    def _start_window_manager(self):
        config = self._folder / "openbox.xml"
        config.write_text(OPENBOX_CONFIG)
        ready = self._folder / "ready"
        announce = shlex.join(["touch", str(ready)])
        self.start("openbox", "--sm-disable", "--config-file", config, "--startup", announce)
        wait_for(ready.exists, "Openbox to start")
