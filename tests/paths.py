"""Where the checkout and the tests' frozen samples are."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
SAMPLES = CHECKOUT / "tests" / "samples"
REPLAY = SAMPLES / "replay-v1.qtmines"
CHALLENGE = (SAMPLES / "challenge-v1.txt").read_text(encoding="ascii").strip()
