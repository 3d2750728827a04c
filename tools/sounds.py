"""Synthesise the effects and the music in resources/sounds/. Needs the `assets` extra.

The tuned effects are in D major, like the music, so that they do not clash with it.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import synth
from synth import Wave, at_peak, bell, clock, fade, glide, harp, hertz, mix, noise, pad, wood

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "sounds"

# A barcarolle in 6/8: the theme, its answer, a middle in B minor, and the theme thinned out.
EIGHTH = 0.48
BAR = 6 * EIGHTH
CHORDS = {
    "D": "D2 D3 A3 E4 F#4",
    "D/F#": "F#2 F#3 A3 D4 E4",
    "Em": "E2 E3 B3 D4 G4",
    "F#m": "F#2 F#3 A3 C#4 E4",
    "G": "G2 G3 B3 D4 F#4",
    "Gm": "G2 G3 A#3 D4 E4",
    "Asus": "A2 E3 A3 D4 E4",
    "A": "A2 E3 A3 C#4 E4",
    "Bm": "B2 F#3 B3 D4 F#4",
}


class Section(NamedTuple):
    chords: str
    """One to a bar."""
    melody: str
    """Six eighths to a bar; a dot strikes nothing."""
    figure: str
    """The note of the chord that the harp plays on each eighth, counted from the bass."""
    level: float


SCORE = (
    Section(
        "D F#m G D/F# Em Bm G Asus",
        "F#5 . . E5 . D5 | C#5 . . A4 . . | B4 . D5 F#5 . . | E5 . . . . . |"
        "G5 . . F#5 . E5 | D5 . . B4 . . | B4 . D5 F#5 . D5 | E5 . . . . .",
        "1 . 2 3 . .",
        0.85,
    ),
    Section(
        "D F#m G D/F# Em A D D/F#",
        "F#5 . . E5 . D5 | C#5 . E5 A5 . . | B5 . A5 F#5 . D5 | A5 . . . . . |"
        "G5 . F#5 E5 . B4 | C#5 . . E5 . . | D5 . . . . . | . . . . A4 C#5",
        "1 2 3 4 . 2",
        0.95,
    ),
    Section(
        "Bm F#m G D Em Bm G A",
        "D5 . . . F#5 B5 | A5 . . . . . | B4 . . . D5 G5 | F#5 . . . . . |"
        "G4 . B4 E5 . G5 | F#5 . . D5 . . | B5 . . A5 . G5 | E5 . . . . .",
        "1 3 2 4 3 2",
        1.0,
    ),
    Section(
        "D F#m G Gm D/F# Em Asus A",
        "F#5 . . E5 . D5 | C#5 . . . . . | B4 . D5 F#5 . . | E5 . . D5 . . |"
        "A4 . . . . . | . . . G4 . B4 | D5 . . . . . | . . . . . .",
        "1 . 3 . 2 .",
        0.8,
    ),
)


def eighths(bar: str) -> Iterator[tuple[int, str]]:
    for eighth, mark in zip(range(6), bar.split(), strict=True):
        if mark != ".":
            yield eighth, mark


def voices(section: Section, chord: str, melody: str) -> Iterator[tuple[int, Wave, float]]:
    """The eighth, sound and stereo position of each note in a bar."""
    pitches = [hertz(note) for note in CHORDS[chord].split()]
    yield 0, 0.4 * harp(pitches[0], 1.6 * BAR), 0
    for pitch, pan in zip(pitches[2:], (-0.6, 0.6, 0), strict=True):
        # Early, because it takes that long to swell.
        yield -1, 0.07 * pad(pitch, 1.4 * BAR), pan
    for eighth, mark in eighths(section.figure):
        yield eighth, 0.3 * harp(pitches[int(mark)], 2.6), 0.2 * int(mark) - 0.7
    for eighth, note in eighths(melody):
        yield eighth, 0.42 * bell(hertz(note), 3.2), 0.2


def music() -> Wave:
    bars = [
        (section, chord, melody)
        for section in SCORE
        for chord, melody in zip(section.chords.split(), section.melody.split("|"), strict=True)
    ]
    loop = np.zeros((2, synth.samples(len(bars) * BAR)))
    hand = np.random.default_rng(0)
    for number, (section, chord, melody) in enumerate(bars):
        for eighth, wave, pan in voices(section, chord, melody):
            # Exact time and even touch sound like a machine. The lag also keeps the first
            # attack off the loop point, where the codec has nothing to overlap it with.
            start = number * BAR + eighth * EIGHTH + hand.uniform(0.06, 0.08)
            touch = section.level * hand.uniform(0.85, 1) * (0.78 if eighth % 3 else 1)
            synth.add_to_loop(loop, start, touch * wave, pan)
    return at_peak(synth.reverberate(loop, 3.2, 0.2), -10)


def explosion() -> Wave:
    """A crack, a thump and a rumble, and then the bubbles come up."""
    t = clock(2.0)
    blast = (
        0.3 * noise(2.0, 300, 2600, 2) * np.exp(-14 * t)
        + 0.45 * noise(2.0, 120, 650, 3) * np.exp(-4.5 * t)
        + 0.4 * noise(2.0, 35, 130, 4) * np.exp(-2.4 * t)
    )
    chance = np.random.default_rng(5)
    bubbles = [
        (start, 0.05 / (1 + start) * glide(pitch, 1.7 * pitch, 0.07))
        for start, pitch in chance.uniform((0.45, 280), (1.6, 750), (14, 2))
    ]
    wave = np.tanh(mix((0, blast), (0, glide(120, 34, 0.8)), *bubbles))
    return at_peak(fade(wave, 0.003, 0.6), -6)


def run(notes: str, step: float, ring: float) -> Wave:
    return mix(*((n * step, bell(hertz(note), ring)) for n, note in enumerate(notes.split())))


def win() -> Wave:
    tune = mix(
        (0, 0.8 * run("A4 D5 F#5 A5", 0.11, 0.9)),
        (0.5, 0.7 * run("D6 A5 F#5", 0.012, 1.8)),
        (0.5, 0.5 * harp(hertz("D3"), 1.8)),
        (0.5, 0.5 * harp(hertz("D4"), 1.8)),
    )
    wave = synth.reverberate(synth.silence_after(tune, 0.4), 1.2, 0.12).mean(axis=0)
    return at_peak(fade(wave, 0.001, 0.4), -7)


def flood() -> Wave:
    wash = fade(noise(0.36, 500, 1800, 6), 0.05, 0.3)
    pitches = map(hertz, ["D4", "A4", "F#4", "D5", "B4", "F#5"])
    bubbles = [(0.042 * n, 0.87**n * glide(p, 1.8 * p, 0.09)) for n, p in enumerate(pitches)]
    return mix((0, 0.09 * wash), *bubbles)


def warning() -> Wave:
    """The only level, reedy tone, so that it is not taken for a click."""
    phase = 2 * np.pi * hertz("B5") * clock(0.14)
    return fade(np.sin(phase) + 0.16 * np.sin(3 * phase), 0.003, 0.07)


def defuse() -> Wave:
    """A fuse hisses and goes out, and two notes settle on the keynote."""
    hiss = noise(0.2, 2500, 7000, 7) * np.exp(-14 * clock(0.2))
    return mix((0, 0.25 * fade(hiss, 0.004, 0.05)), (0.1, run("A4 D5", 0.11, 0.4)))


def clicks() -> dict[str, Wave]:
    """The more often one is heard, the shorter and softer it is."""
    knocks = ((0.026 * n, wood(hertz(note), 0.08)) for n, note in enumerate(["D4", "F#4", "A4"]))
    flag = mix((0, 0.6 * wood(hertz("A5"), 0.05)), (0.045, wood(hertz("D6"), 0.09)))
    return {
        "open": at_peak(glide(440, 820, 0.06), -14),
        "flood": at_peak(flood(), -13),
        "flag": at_peak(flag, -15),
        "unflag": at_peak(glide(740, 300, 0.12), -16),
        "chord": at_peak(mix(*knocks), -13),
        "hint": at_peak(run("A5 E6 A6", 0.08, 0.5), -14),
        "defuse": at_peak(defuse(), -12),
        "warning": at_peak(warning(), -19),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="where to write")
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, wave in (clicks() | {"explosion": explosion(), "win": win()}).items():
        synth.write_wav(folder / f"{name}.wav", wave)
    synth.write_ogg(folder / "music.ogg", music())


if __name__ == "__main__":
    main()
