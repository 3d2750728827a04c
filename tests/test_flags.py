import pytest

from qtmines.arguments import Launch, parser, read_launch
from qtmines.engine.grid import Size
from qtmines.engine.mods import Mods
from qtmines.engine.rules import PRESETS, Difficulty
from qtmines.formats.problem import Problem


def launch(line):
    return read_launch(parser().parse_all(line.split()))


def test_flags_name_a_game():
    assert not launch("--lang de").starts_game
    assert launch("--seed 0").starts_game
    assert launch("--preset Expert") == Launch(difficulty=PRESETS["expert"])
    assert launch("--size 8X8 --mines 63").difficulty == Difficulty(Size(8, 8), 63)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--colour red", "Unknown argument “--colour”"),
        ("--size", "The value of --size is missing"),
        ("--mods easy,hard", "easy and hard exclude each other"),
        ("--mods silly", "not “silly”"),
        ("--hide-after 61", "--hide-after must be 1 to 60"),
        ("--time-limit 0", "--time-limit must be 1 to"),
        ("--mods hard board.txt", "--mods hard cannot be used"),
        ("--size big --mines 3", "“big” is not a size"),
        ("--size 1x1 --mines 1", "1×1 is impossible"),
        ("--size 1001x5 --mines 1", "1 to 1000"),
        ("--size 8x8 --mines 64", "1 to 63, not 64"),
        ("--size 8x8 --mines -1", "1 to 63, not -1"),
        ("--size 8x8 --mines few", "--mines needs a whole number"),
        ("--size 8x8", "--size needs --mines"),
        ("--mines 8", "--mines needs --size"),
        ("--preset expert --size 8x8", "--preset and --size"),
        ("--preset insane", "beginner, intermediate, expert"),
        ("--seed 4 board.txt", "--seed cannot be used"),
        ("--daily --mods fair", "--daily and --mods cannot"),
        ("--daily --race a.avf", "--daily and --race cannot"),
        ("--race a.avf b.avf", "--race and b.avf cannot"),
        ("--race", "The value of --race is missing"),
        ("--race nowhere.avf", "nowhere.avf: There is no such file"),
        ("QTMRACE1-AAAA", "This challenge is mistyped or cut short"),
        ("nowhere.txt", "nowhere.txt: There is no such file"),
        (".", "a folder"),
    ],
)
def test_a_bad_flag_is_refused_with_its_cause(line, cause):
    with pytest.raises(Problem) as refusal:
        launch(line)
    assert cause in str(refusal.value)


def test_mod_flags_are_laid_over_the_saved_mods():
    saved = Mods(frozenset({"easy"}), hide_after_s=9)
    assert launch("--mods none").mods_over(saved).names == set()
    assert launch("--time-limit 30").mods_over(saved) == Mods(frozenset({"easy", "timed"}), 9, 30)
    assert launch("--mods Hidden,no_fail").mods_over(saved).names == {"hidden", "no-fail"}
