"""Instruments, a room and file writers for sounds.py. Every noise has a fixed seed."""

import io
import struct
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]
"""Samples from -1 to 1: a row for mono, or two rows for stereo."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The pitch of a name such as "A4" or "F#5"."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Round off both ends, since a step in a waveform is heard as a click."""
    t = np.arange(wave.shape[-1]) / RATE
    ramp = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    return np.asarray(wave * np.sin(ramp * np.pi / 2) ** 2)


def at_peak(wave: Wave, decibels: float) -> Wave:
    return np.asarray(wave * 10 ** (decibels / 20) / np.abs(wave).max())


def noise(seconds: float, low: float, high: float, seed: int) -> Wave:
    """A band of noise with unit power. It is periodic, so it loops without a seam."""
    count = samples(seconds)
    f = np.fft.rfftfreq(count, 1 / RATE)
    band = (f / low) ** 2 / (1 + (f / low) ** 2) / (1 + (f / high) ** 2)
    white = np.random.default_rng(seed).standard_normal(count)
    wave = np.fft.irfft(np.fft.rfft(white) * band, count)
    return np.asarray(wave / wave.std())


def glide(start: float, end: float, seconds: float) -> Wave:
    """A dying sine that bends in pitch: upwards it is a bubble, downwards a thud."""
    t = clock(seconds) / seconds
    phase = 2 * np.pi * np.cumsum(start * (end / start) ** t) / RATE
    return fade(np.sin(phase) * np.exp(-4 * t), 0.001, seconds / 3)


def struck(
    pitch: float, seconds: float, partials: Iterable[tuple[float, float]], attack: float
) -> Wave:
    """Partials as (ratio, level). The higher ones die sooner, as in wood or metal."""
    t = clock(seconds)
    wave = np.zeros_like(t)
    for ratio, level in partials:
        decay = np.exp(-4.5 * ratio**0.7 * t / seconds)
        wave += level * decay * np.sin(2 * np.pi * pitch * ratio * t)
    return fade(wave, attack, seconds / 4)


def wood(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, [(1, 1), (2.76, 0.3), (5.4, 0.08)], 0.001)


def bell(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, [(1, 1), (2, 0.22), (3, 0.05), (4.01, 0.07)], 0.004)


def harp(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, [(n, n**-2.2) for n in range(1, 7)], 0.012)


def pad(pitch: float, seconds: float) -> Wave:
    """Voices slightly out of tune with each other, so that a held note shimmers."""
    phase = 2 * np.pi * pitch * clock(seconds)
    wave = np.zeros_like(phase)
    for detune, level in ((1, 1), (0.9978, 0.35), (1.0027, 0.35)):
        for n in range(1, 5):
            wave += level * np.sin(phase * detune * n) / n**2.3
    return fade(wave, seconds / 3, seconds / 3)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Add up mono waves, each given with its start in seconds."""
    total = np.zeros(max(samples(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        total[samples(start) : samples(start) + len(wave)] += wave
    return total


def add_to_loop(loop: Wave, start: float, wave: Wave, pan: float) -> None:
    """Place a mono wave from left (-1) to right (1). What overruns the end sounds at the start."""
    where = (samples(start) + np.arange(len(wave))) % loop.shape[-1]
    angle = (pan + 1) * np.pi / 4
    loop[:, where] += np.outer([np.cos(angle), np.sin(angle)], wave)


def reverberate(wave: Wave, seconds: float, wet: float) -> Wave:
    """Put a wave in a hall, in stereo. The tail wraps round, so pad a wave that is no loop."""
    count = wave.shape[-1]
    decay = np.exp(-6.9 * clock(seconds) / seconds)
    hall = np.stack([fade(noise(seconds, 200, 3000, ear) * decay, 0.03, 0.1) for ear in (0, 1)])
    hall /= np.linalg.norm(hall, axis=1, keepdims=True)
    echo = np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(hall, count), count)
    return np.asarray(wave + wet * echo)


def silence_after(wave: Wave, seconds: float) -> Wave:
    return np.concatenate([wave, np.zeros((*wave.shape[:-1], samples(seconds)))], axis=-1)


def write_wav(path: Path, wave: Wave) -> None:
    soundfile.write(path, wave.T, RATE, subtype="PCM_16")


def write_ogg(path: Path, wave: Wave) -> None:
    data = io.BytesIO()
    channels = len(np.atleast_2d(wave))
    with soundfile.SoundFile(data, "w", RATE, channels, format="OGG", compression_level=0.2) as ogg:
        # The encoder overflows the stack on one long write.
        for start in range(0, wave.shape[-1], RATE):
            ogg.write(wave.T[start : start + RATE])
    path.write_bytes(_with_fixed_serial(data.getvalue()))


def _with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder picks a random stream number, which would change the file on every run."""
    pages = bytearray(ogg)
    start = 0
    while start < len(pages):
        body = start + 27 + pages[start + 26]
        end = body + sum(pages[start + 27 : body])
        struct.pack_into("<I", pages, start + 14, 1)
        struct.pack_into("<I", pages, start + 22, 0)
        struct.pack_into("<I", pages, start + 22, _ogg_checksum(pages[start:end]))
        start = end
    return bytes(pages)


def _ogg_checksum(page: bytearray) -> int:
    crc = 0
    for byte in page:
        crc ^= byte << 24
        for _ in range(8):
            crc = (crc << 1) ^ (0x104C11DB7 if crc >> 31 else 0)
    return crc
