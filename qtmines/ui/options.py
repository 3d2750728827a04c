"""Every setting, declared once with its default and range. docs/formats.md lists them."""

from contextlib import suppress

from qtmines.engine import rules
from qtmines.engine.mods import MAX_HIDE_AFTER_S, MAX_TIME_LIMIT_S, Mods, ordered
from qtmines.engine.rules import PRESETS, Difficulty, FirstClick
from qtmines.formats.problem import Problem
from qtmines.formats.values import check_mines, parse_mods, parse_size
from qtmines.ui.language import LANGUAGES
from qtmines.ui.settings import Option, Settings, choice, number, switch
from qtmines.ui.theme import THEMES

MIN_CELL, MAX_CELL = 12, 160
WALLPAPERS = ("deep", "harbour", "chart")


def _parse_difficulty(text: str) -> Difficulty:
    """Read `30x16/99`, or `30x16/99 its name`."""
    size_text, rest = text.split("/", 1)
    mines, _, name = rest.strip().partition(" ")
    size = parse_size(size_text)
    return Difficulty(size, check_mines(size, int(mines)), name.strip())


def _write_difficulty(difficulty: Difficulty) -> str:
    size = difficulty.size
    return f"{size.width}x{size.height}/{difficulty.mines} {difficulty.name}".strip()


def _parse_sizes(text: str) -> tuple[Difficulty, ...]:
    sizes = []
    for line in text.split("\n"):
        with suppress(Problem, ValueError):  # One damaged size must not cost the others.
            sizes.append(_parse_difficulty(line))
    return tuple(size for size in sizes if size.name)


def _write_sizes(sizes: tuple[Difficulty, ...]) -> str:
    return "\n".join(map(_write_difficulty, sizes))


def _parse_keys(text: str) -> dict[str, tuple[str, ...]]:
    """Read a command a line, with a tab before each of its keys."""
    lines = (line.split("\t") for line in text.split("\n") if line)
    return {command: tuple(keys) for command, *keys in lines}


def _write_keys(keys: dict[str, tuple[str, ...]]) -> str:
    return "\n".join("\t".join((command, *bound)) for command, bound in keys.items())


DIFFICULTY = Option("game/difficulty", PRESETS["beginner"], _parse_difficulty, _write_difficulty)
CUSTOM = Option("game/custom", _parse_difficulty("20x14/45"), _parse_difficulty, _write_difficulty)
NAMED_SIZES: Option[tuple[Difficulty, ...]] = Option(
    "game/named_sizes", (), _parse_sizes, _write_sizes
)
FIRST_CLICK = choice("game/first_click", FirstClick.OPENING.value, (r.value for r in FirstClick))
LEFT_CLICK_CHORDS = switch("input/left_click_chords", True)
QUESTION_MARKS = switch("input/question_marks", False)
NO_GUESS = switch("game/no_guess", False)
LOGIC = choice("game/logic", "any", rules.NO_GUESS)
SKIP_START_SCREEN = switch("game/skip_start_screen", False)

MODS: Option[frozenset[str]] = Option(
    "mods/on", frozenset(), parse_mods, lambda names: " ".join(ordered(names))
)
HIDE_AFTER = number("mods/hide_after", Mods().hide_after_s, 1, MAX_HIDE_AFTER_S)
TIME_LIMIT = number("mods/time_limit", Mods().time_limit_s, 0, MAX_TIME_LIMIT_S)

LONG_PRESS = switch("input/long_press", False)
SPEECH = choice("input/speech", "full", ("brief", "full"))
KEY_PRESET = choice("keys/preset", "arrows", ("arrows", "wasd", "vi"))
OWN_KEYS: Option[dict[str, tuple[str, ...]]] = Option("keys/own", {}, _parse_keys, _write_keys)

EFFECTS = switch("sound/effects", True)
EFFECTS_VOLUME = number("sound/effects_volume", 70, 0, 100)
MUSIC = switch("sound/music", False)
MUSIC_VOLUME = number("sound/music_volume", 50, 0, 100)
MUTED = switch("sound/muted", False)
SOUND = (EFFECTS, EFFECTS_VOLUME, MUSIC, MUSIC_VOLUME, MUTED)

WALLPAPER = choice("looks/wallpaper", "deep", ("none", *WALLPAPERS, "picture"))
PICTURE = Option("looks/picture", "", str)
ANIMATION = switch("looks/animation", True)
THEME = choice("looks/theme", "system", ("system", *THEMES))
LANGUAGE = choice("looks/language", "system", ("system", *LANGUAGES))

GEOMETRY = Option("window/geometry", b"", bytes.fromhex, bytes.hex)
CELL_SIZE = number("window/cell_size", 36, MIN_CELL, MAX_CELL)
ZOOMED_PAST_SCREEN = Option("window/zoomed_past_screen", "", str)
"""The size of the board that the player has zoomed until it scrolls, such as `30x16`."""

PREFERENCES = (
    *(FIRST_CLICK, LEFT_CLICK_CHORDS, QUESTION_MARKS, SKIP_START_SCREEN, LONG_PRESS, SPEECH),
    *SOUND,
    *(THEME, WALLPAPER, PICTURE, ANIMATION, LANGUAGE),
)
"""What "Restore defaults" restores."""


def mods(settings: Settings) -> Mods:
    return Mods(settings[MODS], settings[HIDE_AFTER], settings[TIME_LIMIT])


def override_mods(settings: Settings, chosen: Mods) -> None:
    settings.override(MODS, chosen.names)
    settings.override(HIDE_AFTER, chosen.hide_after_s)
    settings.override(TIME_LIMIT, chosen.time_limit_s)
