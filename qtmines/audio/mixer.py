"""Mixes the sound effects that overlap into one stream of samples, at the device's rate."""

from array import array
from collections.abc import Iterator
from itertools import islice, zip_longest

from qtmines.audio import RATE


class Mixer:
    """Adds up clips only as their samples are taken, so that a long clip starts without delay."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self.voices: list[Iterator[float]] = []

    def add(self, samples: "array[int]", volume: float) -> None:
        self.voices.append(sample * volume for sample in _resampled(samples, self._rate))

    def take(self, count: int) -> "array[int]":
        total: list[float] = []
        for voice in list(self.voices):
            samples = list(islice(voice, count))
            if len(samples) < count:
                self.voices.remove(voice)
            total = list(map(sum, zip_longest(total, samples, fillvalue=0.0)))
        return array("h", [max(-32768, min(32767, round(value))) for value in total])


def _resampled(samples: "array[int]", rate: int) -> Iterator[float]:
    """Yield a clip at another rate, taking each value from the line between two samples."""
    for number in range((len(samples) - 1) * rate // RATE + 1):
        at, part = divmod(number * RATE, rate)
        yield samples[at] + (part and (samples[at + 1] - samples[at]) * part / rate)
