import textwrap
import zlib
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from qtmines.engine.grid import Size
from qtmines.engine.mods import MODS, Mods
from qtmines.engine.rules import PRESETS, Difficulty
from qtmines.formats import challenge
from qtmines.formats.board_code import from_letters, read_code, to_letters, write_code
from qtmines.formats.challenge import write_challenge
from qtmines.formats.game_log import read_log, write_log
from qtmines.formats.opening import as_race, open_data, open_path, open_text
from qtmines.formats.problem import Problem
from qtmines.formats.saving import file_of
from qtmines.formats.text_board import write_layout
from qtmines.play.race import Race
from tests.games import won_game
from tests.needs import need_shared
from tests.paths import CHALLENGE
from tests.random_play import EVERY_MOD_SET, mutations
from tests.shares import amount, share

RACE = open_text(CHALLENGE)


def named(name, difficulty=PRESETS["beginner"], seed=1):
    return write_challenge(as_race(won_game(difficulty, seed, player=name)))


def test_the_first_challenge_format_opens():
    game = won_game(PRESETS["beginner"], gap_ms=700)
    assert (RACE.layout, RACE.start, RACE.mods) == (game.layout, 0, {"timed"})
    assert RACE.rules.time_limit_ms == 90_000
    assert RACE.rival[:3] == ("Zoë 地雷", game.elapsed_ms, True)
    assert RACE.rival.pace.steps[-1] == as_race(game).rival.pace.steps[-1]


def test_a_challenge_ends_in_its_board_code_as_the_released_readers_need():
    assert named("Ann").endswith(f"-{write_code(RACE.layout, RACE.start)}")
    assert read_code(CHALLENGE) == (RACE.layout, RACE.start)


def test_talk_of_a_race_leaves_a_board_code_as_it_is():
    assert open_text(f"QTM race tonight? {write_code(RACE.layout, 0)}")[:2] == (RACE.layout, 0)


def test_an_expert_challenge_is_one_line_of_under_400_characters_with_any_name():
    for seed in range(amount(quick=5, full=200)):
        line = named("💣" * 200, PRESETS["expert"], seed)
        assert len(line) < 400
        assert line.isascii()
        assert line.split() == [line]
        assert open_text(line).rival.name == "💣" * 20


@pytest.mark.parametrize("name", ["", "<b>Al</b> & {x}", "=1+1", "QTM1-AAAA", "'; DROP--"])
def test_a_name_stays_text(name):
    assert open_text(named(name)).rival.name == name


def test_a_name_cannot_break_a_line():
    assert open_text(named("a\nb\x00c\ud800d")).rival.name == "a b c d"


def test_every_mod_that_applies_to_a_fixed_board_travels():
    assert set(challenge.MODS) == Mods(frozenset(MODS)).for_fixed_layout().names
    for names in share(EVERY_MOD_SET, 8):
        mods = Mods(names, hide_after_s=7, time_limit_s=999).for_fixed_layout()
        race = RACE._replace(
            mods=mods.names, rules=mods.apply(replace(RACE.rules, time_limit_ms=None))
        )
        assert open_text(write_challenge(race))[:4] == race[:4]


def test_the_pace_of_a_real_game_comes_through_within_two_seconds():
    race = as_race(open_path(need_shared("real-games/replays/g10.rmv")))
    exact, sent = race.rival.pace, open_text(write_challenge(race)).rival.pace
    errors = sorted(abs(sent.time_to(n) - exact.time_to(n)) for n in range(1, exact.solved + 1))
    assert errors[-1] < 2000
    assert errors[len(errors) // 2] < 200


@pytest.mark.parametrize("difficulty", [Difficulty(Size(1, 2), 1), Difficulty(Size(90, 90), 2000)])
def test_the_smallest_game_and_a_large_one_have_a_challenge(difficulty):
    game = won_game(difficulty)
    sent = open_text(write_challenge(as_race(game)))
    assert sent.layout == game.layout
    assert sent.rival.pace.steps[-1] == as_race(game).rival.pace.steps[-1]


@pytest.mark.parametrize(
    "wrap",
    [
        "[12:01] Zoë in #mines: beat this {} 2 tries :)".format,
        "no qtmines-replay, just {}".format,
        "```\n{}\n```".format,
        "||{}|| 5 minutes ago".format,
        "「{}」をやってみて".format,
        "https://example.org/?c={}&x=1".format,
        '{{"text": "{}"}}'.format,
        lambda line: "> " + "\r\n> ".join(textwrap.wrap(line.lower(), 30)),
        lambda line: "\u200b".join(line).replace("-", "\u2013"),
        lambda line: f"{line[:80]} was cut, here it is again: {line}",
    ],
)
def test_a_challenge_is_found_inside_whatever_a_chat_wraps_round_it(wrap):
    assert open_text(wrap(CHALLENGE)) == RACE


def test_a_challenge_in_a_file_is_a_race_and_converts_to_its_layout():
    opened = open_data(f"{CHALLENGE}\r\n".encode("utf-16"), ".txt")
    assert opened == RACE
    assert file_of(opened, ".txt").decode() == write_layout(RACE.layout)


def test_a_challenge_that_is_cut_at_either_end_is_refused():
    starts = [CHALLENGE[:end] for end in range(len("QTMRACE"), len(CHALLENGE))]
    ends = [CHALLENGE[start:] for start in range(1, CHALLENGE.index("QTMRACE-") + 1)]
    for text in starts + ends:
        with pytest.raises(Problem, match="mistyped or cut short"):
            open_text(text)


def test_every_mistyped_or_dropped_letter_is_noticed():
    for place, right in enumerate(CHALLENGE):
        for letter in {"A", "7", "0", ""} - {right} if right != "-" else ():
            with pytest.raises(Problem, match="This challenge is"):
                open_text(CHALLENGE[:place] + letter + CHALLENGE[place + 1 :])


def test_another_board_cannot_be_put_in():
    head, other = CHALLENGE.partition("-QTM1")[0], named("", seed=2).partition("-QTM1")[2]
    with pytest.raises(Problem, match="mistyped"):
        open_text(f"{head}-QTM1{other}")


def test_a_newer_challenge_is_called_so():
    with pytest.raises(Problem, match="newer version"):
        open_text(CHALLENGE.replace("QTMRACE1", "QTMRACE2"))


def test_fuzzed_text_is_refused_or_read_as_it_was_written():
    for data in mutations(CHALLENGE.encode(), amount(quick=400, full=20_000)):
        with suppress(Problem):
            opened = open_text(data.decode("latin-1"))
            assert opened == RACE or not isinstance(opened, Race)


def test_fuzzed_fields_under_a_right_checksum_are_refused_or_can_be_saved():
    head, letters, code = CHALLENGE.split("-", 2)
    body, random, read = from_letters(letters)[: 5 * len(letters) // 8 - 4], Random(1), 0
    junk = [random.randbytes(random.randrange(60)) for _ in range(100)]
    for data in (*mutations(body, amount(quick=300, full=10_000)), *junk):
        checksum = zlib.crc32(data + RACE.start.to_bytes(4) + RACE.layout.mask).to_bytes(4)
        try:
            race = open_text(f"{head}-{to_letters(data + checksum)}-{code}")
        except Problem:
            continue
        read += 1
        assert read_log(write_log(race.new_record())).rival == race.rival
    assert read > 50
