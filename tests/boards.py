"""Boards for tests, drawn as text."""

import json

from hypothesis import strategies as st

from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.rules import Rules
from qtmines.formats.text_board import read_layout
from tests.needs import need_shared


def layout_from(drawing):
    return read_layout("\n".join(drawing.split()))


def game_from(drawing, **rules):
    layout = layout_from(drawing)
    return Game(Rules(layout.size, layout.mines, **rules), layout)


def play(game, *moves):
    """Returns the outcome of the last move."""
    return [game.play(move) for move in moves][-1]


def picture(game):
    return game.visible.rows()


@st.composite
def layouts(draw, side=8):
    width = draw(st.integers(1, side))
    size = Size(width, draw(st.integers(2 if width == 1 else 1, side)))
    most = draw(st.sampled_from([size.cells - 1, max(1, size.cells // 8)]))
    return Layout.of(size, draw(st.sets(st.integers(0, size.cells - 1), min_size=1, max_size=most)))


def real_games():
    lines = need_shared("real-games/games.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def layout_of(real_game):
    size = Size(real_game["width"], real_game["height"])
    return Layout.of(size, [size.cell(x, y) for x, y in real_game["mines"]])
