import struct
import wave

import pytest

from qtmines.assets import RESOURCES
from qtmines.audio import RATE

SOUNDS = RESOURCES / "sounds"


def ogg_seconds(name):
    """The last page counts the samples, and the Vorbis header has their rate."""
    data = (SOUNDS / f"{name}.ogg").read_bytes()
    (rate,) = struct.unpack_from("<I", data, data.index(b"\x01vorbis") + 12)
    (granule,) = struct.unpack_from("<q", data, data.rindex(b"OggS\0\x04") + 6)
    return granule / rate


@pytest.mark.parametrize(
    "name", ["open", "flood", "flag", "unflag", "chord", "hint", "defuse", "warning"]
)
def test_a_click_is_short_plain_pcm_that_starts_at_once(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert file.getnchannels() == 1
        assert file.getsampwidth() == 2
        assert file.getframerate() == RATE
        assert file.getnframes() < 44100
        first_3_ms = struct.unpack("<132h", file.readframes(132))
    assert max(map(abs, first_3_ms)) > 500


@pytest.mark.parametrize("name", ["explosion", "win"])
def test_an_ending_takes_a_few_seconds_in_the_format_of_the_clicks(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert file.getnchannels() == 1
        assert file.getsampwidth() == 2
        assert file.getframerate() == RATE
        assert 1 < file.getnframes() / RATE < 4


def test_the_music_lasts_a_minute_or_more():
    assert ogg_seconds("music") >= 60


def test_all_sounds_fit_in_two_megabytes():
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 2_000_000
