"""The process that plays the sound, so that nothing in the audio system can stop the game.

Qt 6.9 to 6.12 aborts once the sound server has died, waits without end for one that is stuck, and
gives up on one that stays away for a few seconds. Only a new process connects again.

Orders come on standard input, a line each: `play NAME VOLUME WHEN`, `hush` and `music VOLUME`.
Reports go to standard output: one `State`, and then the music's position in ms as it moves.
"""

import os
import sys
from enum import StrEnum

RATE = 44100
"""The sample rate of the music and the sound effects. An effect has one channel of 16 bits."""
MUSIC_FROM = "QTMINES_MUSIC_FROM"
"""The environment variable for where the music starts, in ms. Unset, only effects are played."""
IS_PLAYER = "QTMINES_AUDIO"
"""The environment variable that makes the game's program run as the audio process."""


class State(StrEnum):
    READY = "ready"
    NO_DEVICE = "no-device"
    NO_LIBRARY = "no-library"


def report(what: State | int) -> None:
    os.write(1, f"{what}\n".encode())


def serve() -> int:
    # In Qt 6.12, FFmpeg would otherwise probe for video hardware, slowly.
    for direction in ("DECODING", "ENCODING"):
        os.environ.setdefault(f"QT_FFMPEG_{direction}_HW_DEVICE_TYPES", ",")
    try:
        from qtmines.audio.player import run
    except ImportError as error:
        print(error, file=sys.stderr)
        report(State.NO_LIBRARY)
        return 1
    return run()
