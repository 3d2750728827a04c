"""Each file in `other-programs` gives its expected values, and no bad file takes much memory."""

import sys

import pytest

from qtmines.formats.files import MAX_MEGABYTES
from tests.formats.foreign_files import evf, evfs, expected_of_others, real_replays
from tests.programs import cli, json_lines, refusal
from tests.shares import share


def test_the_replays_give_their_figures_and_practice_stays_practice(tmp_path):
    expected = expected_of_others("replay")
    assert len(expected) == 5
    for found, line in zip(json_lines("analyze", *expected), expected.values(), strict=True):
        assert found.items() >= line["replay"].items()
    json_lines("import", *expected, "--data-dir", tmp_path)
    games = json_lines("history", "--data-dir", tmp_path)
    assert {game["time_ms"]: game["practice"] for game in games} == {
        line["replay"]["time_ms"]: line["practice"] for line in expected.values()
    }


def test_the_positions_are_solved_as_the_same_rows_in_our_own_format():
    expected = expected_of_others("position")
    assert len(expected) == 6
    for path, line in expected.items():
        text = "\n".join([f"mines: {line['mines']}", *line["position"]])
        flags = ["--mines", line["mines"]] if "array" in path.name else []
        assert json_lines("solve", path, *flags) == json_lines("solve", "-", given=text), path.name


def test_the_layouts_are_converted_from_a_file_and_a_link_also_from_an_argument(tmp_path):
    expected = expected_of_others("layout")
    assert len(expected) == 3
    links = {
        path.read_text().split()[-1]: expected[path] for path in expected if "link" in path.name
    }
    for source, line in (expected | links).items():
        json_lines("convert", source, tmp_path / "out.txt")
        assert (tmp_path / "out.txt").read_text().split() == line["layout"], source


def test_a_set_gives_a_line_for_each_game_and_is_imported_whole(tmp_path):
    [(path, line)] = expected_of_others("games").items()
    singles = [each for each in real_replays() if each.stem in line["games"]]
    for command in ("analyze", "review"):
        assert json_lines(command, path) == json_lines(command, *singles)
    for paths, added in (([path], 3), (singles, 0)):
        [counts] = json_lines("import", *paths, "--data-dir", tmp_path)
        assert counts == {"added": added, "known": 3 - added, "refused": []}


def test_the_bad_games_of_a_set_get_one_line_after_the_good_ones():
    done = cli("analyze", "-", given=evfs(evf(mode=2), evf(), evf(bbbv=3), evf()))
    assert done.stdout.count(b"won") == 2
    assert b"#1 game: This game was played in the mode" in refusal(done)
    assert refusal(done).endswith(b"cannot be read: 1.")


_HUGE = {
    "set of zeros": (".evfs", b"", b"\0"),
    "set of junk": (".evfs", evfs(evf()), b"\0\0\0\0\0ck"),
    "wide array": (".txt", b"[[10", b",10"),
    "tall array": (".txt", b"[[10]", b",[]"),
    "array of one number": (".txt", b"[[", b"1"),
    "long link": (".txt", b"https://example.org/?b=3&m=", b"g"),
    "broken link": (".txt", b"https://example.org/?b=3&m=", b"ggggg\n"),
    "wide mine": (".mine", b"9x9x9\n", b"h"),
    "tall mine": (".mine", b"9x9x9\n", b"h\n"),
    "tall board": (".board", b"# MINESWEEPER-BOARD v0.1\n[view]\n", b"UU\n"),
    "comments": (".board", b"# MINESWEEPER-BOARD v0.1\n[view]\n", b"# a\n"),
    "endless header": (".rawvf", b"RawVF_Version: Rev6.2\n", b"a: b\n"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
@pytest.mark.parametrize("kind", share(_HUGE, 1))
def test_a_huge_file_gets_one_line_within_little_memory(tmp_path, kind):
    import resource

    def limit_memory():
        resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)

    suffix, start, unit = _HUGE[kind]
    path = tmp_path / f"huge{suffix}"
    path.write_bytes(start + unit * ((MAX_MEGABYTES * 2**20 - len(start)) // len(unit)))
    line = refusal(cli("convert", path, tmp_path / "out.txt", preexec_fn=limit_memory))
    assert line.startswith(f"qtmines-cli: {path}")
