"""What `solve --best` adds."""

from collections.abc import Iterable, Iterator

from qtmines.engine.grid import Size
from qtmines.engine.visible import Position
from qtmines.solver.guess import Reason, best_guess
from qtmines.solver.probability import Solution

_WHY = {
    Reason.SAFE: "It is safe.",
    Reason.UNAVOIDABLE: "No number can ever tell it from its twin, so guess now.",
    Reason.ALL_ALIKE: "No cell can tell anything, so any is as good.",
    Reason.WINS_MOST: "No cell wins more often.",
    Reason.SAFEST: "No cell is safer.",
    Reason.SETTLES_MORE: "It is riskier than the safest, but likelier to lead to a safe move.",
    Reason.TANGLED: "It looks the safest. The position is too large or tangled to look ahead.",
}


def advice_keys(position: Position, solution: Solution) -> dict[str, object]:
    guess, xy = best_guess(position, solution=solution), position.size.xy
    return {
        "best": None if guess.cell is None else xy(guess.cell),
        "win_chance": guess.win_chance,
        "dead": [xy(cell) for cell in sorted(guess.dead)],
        "unavoidable": [[xy(cell) for cell in pair] for pair in guess.unavoidable],
    }


def advice_lines(position: Position, solution: Solution) -> Iterator[str]:
    guess, size = best_guess(position, solution=solution), position.size
    if guess.cell is None or guess.safest is None:
        yield "Open (x,y): none. Only mines are left."
        return
    yield f"Open (x,y): {listed(size, [guess.cell])}. {_WHY[guess.reason]}"
    if guess.safest != guess.cell:
        yield f"Safest (x,y): {listed(size, [guess.safest])}"
    if guess.win_chance is not None:
        yield f"Chance of winning with perfect play: {100 * guess.win_chance:.3g}%"
    yield f"Dead (x,y): {listed(size, guess.dead)}"
    pairs = "; ".join(listed(size, pair) for pair in guess.unavoidable)
    yield f"Unavoidable 50/50s (x,y): {pairs or 'none'}"


def listed(size: Size, cells: Iterable[int]) -> str:
    return " ".join("{},{}".format(*size.xy(cell)) for cell in sorted(cells)) or "none"
