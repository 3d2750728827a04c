"""Mixes the sound effects that overlap into one stream of samples."""

from array import array


class Mixer:
    """Adds up clips only as their samples are taken, so that a long clip starts without delay."""

    def __init__(self) -> None:
        self.voices: list[tuple[memoryview, float]] = []

    def add(self, samples: "array[int]", volume: float) -> None:
        self.voices.append((memoryview(samples), volume))

    def take(self, count: int) -> "array[int]":
        total = [0.0] * min(count, max((len(rest) for rest, _ in self.voices), default=0))
        for rest, volume in self.voices:
            for at, sample in enumerate(rest[:count]):
                total[at] += sample * volume
        self.voices = [(rest[count:], volume) for rest, volume in self.voices if len(rest) > count]
        return array("h", [max(-32768, min(32767, round(value))) for value in total])
