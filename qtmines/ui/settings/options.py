"""The options that several parts share. A feature declares its own; docs/formats.md lists all."""

from qtmines.engine import rules
from qtmines.engine.mods import MAX_HIDE_AFTER_S, MAX_TIME_LIMIT_S, Mods, ordered
from qtmines.engine.rules import PRESETS, Difficulty, FirstClick
from qtmines.formats.values import check_mines, parse_mods, parse_size
from qtmines.ui.base.language import LANGUAGES
from qtmines.ui.base.theme import THEMES
from qtmines.ui.settings.store import Option, Settings, choice, number, switch

WALLPAPERS = ("deep", "harbour", "chart")


def parse_difficulty(text: str) -> Difficulty:
    """Read a difficulty that is written as `30x16/99`, or as `30x16/99 its name`."""
    size_text, rest = text.split("/", 1)
    mines, _, name = rest.strip().partition(" ")
    size = parse_size(size_text)
    return Difficulty(size, check_mines(size, int(mines)), name.strip())


def write_difficulty(difficulty: Difficulty) -> str:
    size = difficulty.size
    return f"{size.width}x{size.height}/{difficulty.mines} {difficulty.name}".strip()


DIFFICULTY = Option("game/difficulty", PRESETS["beginner"], parse_difficulty, write_difficulty)
CUSTOM = Option("game/custom", parse_difficulty("20x14/45"), parse_difficulty, write_difficulty)
FIRST_CLICK = choice("game/first_click", FirstClick.OPENING.value, (r.value for r in FirstClick))
NO_GUESS = switch("game/no_guess", False)
LOGIC = choice("game/logic", "any", rules.NO_GUESS)
COURSE_FINISHED = switch("game/course_finished", False)
"""Whether every lesson is done. It is copied from the progress file, which is read only later."""
WARNS_OF_HELP = switch("game/warns_of_help", True)
"""Whether the game says that help sets no best time, as it does until the first help."""
KEEPS_COACH_OUT = switch("game/keeps_coach_out", False)
"""Whether the coach is switched off in a game that can set a best time. It needs Details."""
HIDE_CLOCK = switch("game/hide_clock", False)
SKIP_START_SCREEN = switch("game/skip_start_screen", False)

MODS: Option[frozenset[str]] = Option(
    "mods/on", frozenset(), parse_mods, lambda names: " ".join(ordered(names))
)
HIDE_AFTER = number("mods/hide_after", Mods().hide_after_s, 1, MAX_HIDE_AFTER_S)
TIME_LIMIT = number("mods/time_limit", Mods().time_limit_s, 0, MAX_TIME_LIMIT_S)

EFFECTS = switch("sound/effects", True)
EFFECTS_VOLUME = number("sound/effects_volume", 70, 0, 100)
MUSIC = switch("sound/music", False)
MUSIC_VOLUME = number("sound/music_volume", 50, 0, 100)
MUTED = switch("sound/muted", False)
SOUND = (EFFECTS, EFFECTS_VOLUME, MUSIC, MUSIC_VOLUME, MUTED)

WALLPAPER = choice("looks/wallpaper", "deep", ("none", *WALLPAPERS, "picture"))
PICTURE = Option("looks/picture", "", str)
THEME = choice("looks/theme", "system", ("system", *THEMES))
LANGUAGE = choice("looks/language", "system", ("system", *LANGUAGES))

DETAILS = switch("window/details", False)
"""Whether the game shows the figures and words of a practised player, such as 3BV."""
COUNTERS: Option[frozenset[str]] = Option(
    "window/counters",
    frozenset(),
    lambda text: frozenset(text.replace(",", " ").split()),
    lambda keys: " ".join(sorted(keys)),
)
"""The keys of the measures that the player has picked as live counters."""
GEOMETRY = Option("window/geometry", b"", bytes.fromhex, bytes.hex)


def mods(settings: Settings) -> Mods:
    return Mods(settings[MODS], settings[HIDE_AFTER], settings[TIME_LIMIT])


def override_mods(settings: Settings, chosen: Mods) -> None:
    settings.override(MODS, chosen.names)
    settings.override(HIDE_AFTER, chosen.hide_after_s)
    settings.override(TIME_LIMIT, chosen.time_limit_s)
