"""Loads the sound effects, at the sample rate of the device that will play them."""

import wave
from array import array

from qtmines.assets import RESOURCES
from qtmines.audio import RATE


def load_clips(rate: int) -> "dict[str, array[int]]":
    """Return each sound effect's samples by its name."""
    clips = {}
    for path in (RESOURCES / "sounds").glob("*.wav"):
        with wave.open(str(path)) as file:
            clips[path.stem] = resampled(array("h", file.readframes(file.getnframes())), rate)
    return clips


def resampled(samples: "array[int]", rate: int) -> "array[int]":
    """Return a clip at another rate, taking each value from the line between two samples."""
    if rate == RATE:
        return samples
    places = (divmod(step, rate) for step in range(0, (len(samples) - 1) * rate, RATE))
    return array(
        "h", (samples[at] + (samples[at + 1] - samples[at]) * part // rate for at, part in places)
    )
