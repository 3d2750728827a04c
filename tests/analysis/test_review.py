from dataclasses import replace

import pytest

from qtmines.analysis import guess_finder
from qtmines.analysis.moments import MomentKind
from qtmines.analysis.report import report_on
from qtmines.analysis.review import Focus, review
from qtmines.engine.game import Game
from qtmines.engine.moves import Chord, Flag, Open, Question
from qtmines.formats.opening import open_path
from qtmines.solver import counting
from tests.boards import real_games
from tests.games import scripted
from tests.needs import need_shared
from tests.solver.positions import all_layouts


def moments(record):
    return [
        (m.ms, m.kind, m.risk and round(m.risk, 3), m.length_ms) for m in review(record).moments
    ]


def test_known_guesses_and_pauses_are_found_and_no_others():
    record = scripted(
        "*.*.*.*...",
        (0, Flag(0, 0)),
        (0, Open(1, 0)),
        (100, Flag(2, 0)),
        (200, Open(3, 0)),
        (300, Flag(4, 0)),
        (1500, Open(1, 0)),
        (2300, Open(5, 0)),
        (2400, Open(6, 0)),
    )
    assert moments(record) == [
        (200, "forced_guess", 0.286, 0),
        (2300, "pause", None, 2000),
        (2300, "forced_guess", 0.2, 0),
        (2400, "provable_mine", 1, 0),
    ]
    found = review(record)
    assert found.luck == pytest.approx(5 / 7 * 4 / 5)
    assert found.wasted == 1
    assert found.focus == Focus.READING


@pytest.mark.parametrize(
    ("drawing", "moves", "kind"),
    [
        ("*.... .....", [Open(1, 0), Open(2, 0)], "needless_guess"),
        ("*.*.... ..*.... ..*..*. ....... .......", [Open(0, 4), Open(1, 0)], "forced_guess"),
        (
            "*.*.... ..*.... ..*..*. ....... .......",
            [Open(0, 4), Flag(0, 0), Chord(0, 1)],
            "forced_guess",
        ),
        ("*.... .....", [Open(1, 0), Flag(2, 0), Chord(1, 0)], "wrong_flag"),
        ("*.... .....", [Open(1, 0), Flag(0, 0), Chord(1, 0)], "needless_guess"),
    ],
)
def test_each_kind_of_guess(drawing, moves, kind):
    assert [m.kind for m in review(scripted(drawing, *enumerate(moves))).moments] == [kind]


def test_a_chord_risks_all_of_its_cells_together():
    record = scripted("*.... ....*", (0, Open(1, 0)), (1, Flag(0, 0)), (2, Chord(1, 0)))
    game = Game(record.rules, record.layout)
    game.play(Open(1, 0))
    layouts = all_layouts(game.visible)
    [moment] = review(record).moments
    assert moment.risk == pytest.approx(sum(0 not in mines for mines in layouts) / len(layouts))


def test_a_mark_that_is_removed_wastes_all_its_clicks():
    marks = [
        Flag(0, 0),
        Flag(0, 0),
        Flag(3, 0),
        Question(3, 0),
        Flag(3, 0),
        Flag(0, 0),
        Open(-1, -1),
    ]
    measures = report_on(scripted("*..*", *enumerate([Open(1, 0), *marks]))).measures
    assert [measures[key] for key in ("wasted", "left", "right", "chord", "clicks")] == [
        6,
        2,
        6,
        0,
        8,
    ]


def test_what_cannot_be_judged_is_not(monkeypatch):
    record = scripted("*.... .....", (0, Open(1, 0)), (1, Open(2, 0)))
    shifting = review(replace(record, has_shifting_layout=True))
    assert shifting.moments == ()
    assert shifting.luck is None
    monkeypatch.setattr(counting, "STEPS", 1)
    assert [m.kind for m in review(record).moments] == [MomentKind.NOT_JUDGED]


def real(name):
    return open_path(need_shared(f"real-games/replays/{name}"))


def test_the_pauses_of_a_real_game_and_the_short_cut_for_large_boards(monkeypatch):
    found = review(real("g10.rmv"))
    assert len(found.of_kind(MomentKind.PAUSE)) == 11
    assert round(found.paused_ms / 1000) == 20
    monkeypatch.setattr(guess_finder, "LARGE_BOARD_CELLS", 0)
    assert review(real("g10.rmv")) == found


def test_click_counts_agree_with_the_real_games():
    expected = {game["id"]: game["expect"] for game in real_games()}
    for path in sorted(need_shared("real-games/replays").iterdir()):
        measures, keys = report_on(open_path(path)).measures, ("left", "right", "chord", "openings")
        assert [measures[key] for key in keys] == [expected[path.stem][key] for key in keys], (
            path.name
        )
