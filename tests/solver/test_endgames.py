import json

from qtmines.solver.guess import best_guess, win_chance_of
from qtmines.solver.probability import solve
from tests.needs import need_shared
from tests.shares import share
from tests.solver.positions import position_from


def test_every_recorded_endgame():
    lines = need_shared("endgames.jsonl").read_text().splitlines()
    assert len(lines) == 160
    for known in map(json.loads, share(lines, 30)):
        position = position_from(" ".join(known["rows"]), known["mines"])
        cell = position.size.cell
        chances = {cell(x, y): wins / known["layouts"] for x, y, wins in known["wins"]}
        guess = best_guess(position)
        assert guess.win_chance == chances[guess.cell] == max(chances.values())
        assert guess.safest_win_chance == chances[guess.safest]
        assert guess.dead == {cell(*place) for place in known["dead"]}
        pairs = [tuple(sorted(cell(*place) for place in pair)) for pair in known["unavoidable"]]
        assert list(guess.unavoidable) == sorted(pairs)
        worst = min(chances, key=chances.get)
        assert win_chance_of(position, solve(position), worst) == chances[worst]
