"""The solver's proofs, advice and verdicts as sentences in the player's language."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication

from qtmines.analysis.verdict import Verdict, VerdictKind
from qtmines.engine.visible import FLAG, HIT, OPEN, ZERO, Position
from qtmines.solver.explain import Advice, AdviceKind
from qtmines.solver.proof import Proof, Rule, Step
from qtmines.ui.text.wording import percent

translate = QCoreApplication.translate
_NAMED_CLUES = 3


def explain_proof(proof: Proof, position: Position) -> str:
    sentences = []
    if (known := _established(proof, position)) is not None:
        sentences.append(known)
    for step in proof.steps:
        if not step.established:
            sentences += _tell(step, position)
    if proof.cell in proof.steps[-1].mines:
        end = translate("Reasoning", "So row {row}, column {column} is a mine.")
    elif position.cells[proof.cell] == FLAG:
        end = translate(
            "Reasoning", "So row {row}, column {column} is safe, and its flag is wrong."
        )
    else:
        end = translate("Reasoning", "So row {row}, column {column} is safe.")
    return _join(*sentences, _fill(end, position, proof.cell))


def explain_advice(advice: Advice, position: Position, stage: int) -> str:
    """Stage 1 says whether there is a safe move, 2 where to look, and 3 why."""
    if advice.kind is AdviceKind.ONLY_MINES:
        return translate("Reasoning", "Every covered cell that is left is a mine. Flag them all.")
    if advice.cell is not None and advice.risk is not None:
        text = translate(
            "Reasoning",
            "No cell is certain to be safe, so you have to guess. "
            "The safest is row {row}, column {column}, where the chance of a mine is {risk}.",
        )
        return _fill(text, position, advice.cell, risk=_risk(advice.risk))
    if advice.proof is None:
        return translate(
            "Reasoning", "This position is too tangled to work out. There may still be a safe move."
        )
    if stage >= 3:
        return explain_proof(advice.proof, position)
    if stage == 2:
        return _where_to_look(advice.proof, position)
    if advice.kind is AdviceKind.WRONG_FLAG:
        return translate("Reasoning", "One of your flags is on a cell that must be safe.")
    return translate("Reasoning", "There is a safe move: you need not guess.")


def verdict_headline(kind: VerdictKind) -> str:
    return {
        VerdictKind.PROVABLE_MINE: translate("Reasoning", "That had to be a mine"),
        VerdictKind.NEEDLESS_GUESS: translate("Reasoning", "No need to guess"),
        VerdictKind.FORCED_GUESS: translate("Reasoning", "You had to guess"),
        VerdictKind.WRONG_FLAG: translate("Reasoning", "A flag was wrong"),
        VerdictKind.UNKNOWN: translate("Reasoning", "Too tangled to judge"),
    }[kind]


def explain_verdict(verdict: Verdict, position: Position) -> str:
    """`position` is the one just before the fatal move."""
    proof = explain_proof(verdict.proof, position) if verdict.proof else ""
    match verdict.kind:
        case VerdictKind.PROVABLE_MINE:
            return proof
        case VerdictKind.NEEDLESS_GUESS:
            return _join(
                _your_risk(verdict), translate("Reasoning", "Another cell was safe."), proof
            )
        case VerdictKind.FORCED_GUESS:
            lead = translate("Reasoning", "No cell was certain to be safe.")
            return _join(lead, _your_risk(verdict), _lowest_risk(verdict, position))
        case VerdictKind.WRONG_FLAG:
            lead = translate("Reasoning", "The chord trusted a wrong flag, and so opened a mine.")
            if proof or verdict.cell is None:
                return _join(lead, proof)
            text = translate("Reasoning", "The flag at row {row}, column {column} had no mine.")
            return _join(lead, _fill(text, position, verdict.cell))
        case VerdictKind.UNKNOWN:
            return translate(
                "Reasoning", "The position was too tangled to tell whether a cell was safe."
            )


def _your_risk(verdict: Verdict) -> str:
    if verdict.risk is None:
        return ""
    text = translate("Reasoning", "The chance of a mine in the cell you opened was {risk}.")
    return text.format(risk=_risk(verdict.risk))


def _lowest_risk(verdict: Verdict, position: Position) -> str:
    risk, lowest = verdict.risk, verdict.lowest_risk
    if risk is None or lowest is None or verdict.cell is None or _risk(risk) == _risk(lowest):
        return translate("Reasoning", "There was no better choice: that was bad luck.")
    text = translate("Reasoning", "The lowest was {risk}, at row {row}, column {column}.")
    return _fill(text, position, verdict.cell, risk=_risk(lowest))


def _where_to_look(proof: Proof, position: Position) -> str:
    sentences = []
    if proof.uses_total:
        sentences.append(translate("Reasoning", "Count the mines that are left."))
    if proof.key_clues:
        sentences.append(translate("Reasoning", "Look at the highlighted numbers."))
    # The last step's numbers come first, since the answer is beside them.
    named = list(dict.fromkeys(proof.steps[-1].clues + proof.key_clues))[:_NAMED_CLUES]
    start = translate("Reasoning", "Start with the {number} at row {row}, column {column}.")
    then = translate("Reasoning", "See also the {number} at row {row}, column {column}.")
    for index, clue in enumerate(named):
        sentences.append(_fill(then if index else start, position, clue))
    return _join(*sentences)


def _established(proof: Proof, position: Position) -> str | None:
    """One sentence for all the steps that are not spelt out."""
    steps = [step for step in proof.steps if step.established]
    if not steps:
        return None
    if any(step.safe for step in steps):
        return translate(
            "Reasoning", "Other numbers settle the marked mines and rule out some cells."
        )
    if all(position.cells[mine] == FLAG for step in steps for mine in step.mines):
        return translate("Reasoning", "Your flags on the marked mines are right.")
    return translate("Reasoning", "The marked mines follow from the numbers around them.")


def _tell(step: Step, position: Position) -> Iterator[str]:
    return {
        Rule.ONE: _one_number,
        Rule.TWO: _two_numbers,
        Rule.SEVERAL: _several_numbers,
        Rule.TOTAL: _the_total,
    }[step.rule](step, position)


def _one_number(step: Step, position: Position) -> Iterator[str]:
    (clue,) = step.clues
    number = position.cells[clue] - ZERO
    around = [position.cells[cell] for cell in position.size.neighbours(clue)]
    if not number:
        text = translate("Reasoning", "The blank at row {row}, column {column} touches no mine.")
    elif step.safe:
        text = translate(
            "Reasoning",
            "The {number} at row {row}, column {column} already has its %Ln mine(s): "
            "its other neighbours are safe.",
            "",
            number,
        )
    elif HIT not in around and sum(symbol not in OPEN for symbol in around) == number:
        text = translate(
            "Reasoning",
            "The {number} at row {row}, column {column} touches only %Ln covered cell(s), "
            "which must be mines.",
            "",
            number,
        )
    else:
        text = translate(
            "Reasoning",
            "The {number} at row {row}, column {column} has only %Ln cell(s) left for its mines.",
            "",
            number,
        )
    yield _fill(text, position, clue)


def _two_numbers(step: Step, position: Position) -> Iterator[str]:
    assert step.count is not None
    first, second = step.clues
    shared = step.count
    apart = position.cells[first] - ZERO - shared
    has_other_mines = position.cells[second] - ZERO > shared
    compare = translate(
        "Reasoning",
        "Compare the {number} at row {row}, column {column} "
        "with the {other_number} at row {other_row}, column {other_column}.",
    )

    def comparing(one: int, other: int) -> str:
        fields = {f"other_{key}": value for key, value in _fields(position, other).items()}
        return _fill(compare, position, one, **fields)

    if step.mines:
        yield comparing(second, first)
        if has_other_mines:
            yield translate(
                "Reasoning",
                "Besides its known mines, the first number allows just %Ln in the shared cells.",
                "",
                shared,
            )
        else:
            yield translate(
                "Reasoning",
                "The first number allows just %Ln mine(s) in the cells they share.",
                "",
                shared,
            )
        yield translate(
            "Reasoning",
            "The second needs %Ln more, so its remaining cells are mines.",
            "",
            apart,
        )
        return
    yield comparing(first, second)
    if apart:
        yield translate(
            "Reasoning",
            "The first number has room for only %Ln mine(s) outside the cells they share.",
            "",
            apart,
        )
        yield translate("Reasoning", "So the shared cells hold %Ln mine(s).", "", shared)
    else:
        yield translate(
            "Reasoning",
            "The first number can only have its %Ln mine(s) in the cells they share.",
            "",
            shared,
        )
    if has_other_mines:
        yield translate(
            "Reasoning",
            "With its known mines, that is all the second needs: its other neighbours are safe.",
        )
    else:
        yield translate("Reasoning", "That is all the second needs: its other neighbours are safe.")


def _several_numbers(step: Step, position: Position) -> Iterator[str]:
    yield _suppose(step, position)
    if step.clash is None:
        yield translate(
            "Reasoning", "Wherever the other mines went, a highlighted number would be wrong."
        )
        return
    if step.clash.too_many:
        text = translate(
            "Reasoning",
            "Follow the highlighted numbers from there, and the {number} at row {row}, "
            "column {column} gets too many mines.",
        )
    else:
        text = translate(
            "Reasoning",
            "Follow the highlighted numbers from there, and the {number} at row {row}, "
            "column {column} gets too few mines.",
        )
    yield _fill(text, position, step.clash.clue)


def _the_total(step: Step, position: Position) -> Iterator[str]:
    if step.count is None:
        yield translate("Reasoning", "This takes all the numbers together, and the count of mines.")
        return
    if not step.count:
        yield translate("Reasoning", "Every mine on the board is accounted for.")
        return
    yield translate(
        "Reasoning", "There are %Ln mine(s) left besides the known ones.", "", step.count
    )
    (cell,) = step.safe + step.mines
    if not set(step.clues).isdisjoint(position.size.neighbours(cell)):
        yield _suppose(step, position)
        yield translate(
            "Reasoning", "Then the numbers would call for more mines than that, or fewer."
        )
    elif step.safe:
        yield translate(
            "Reasoning", "The highlighted numbers need that many, so no other cell can have one."
        )
    else:
        yield translate("Reasoning", "That many cannot fit in the other covered cells.")


def _suppose(step: Step, position: Position) -> str:
    if step.safe:
        text = translate("Reasoning", "Suppose that row {row}, column {column} were a mine.")
    else:
        text = translate("Reasoning", "Suppose that row {row}, column {column} were safe.")
    return _fill(text, position, (step.safe + step.mines)[0])


def _risk(chance: float) -> str:
    """Never rounded to 0% or 100%, which would read as certain."""
    places = 1
    while places < 6 and not 0 < round(100 * chance, places) < 100:
        places += 1
    return percent(chance, places if round(100 * chance, places) % 1 else 0)


def _fields(position: Position, cell: int) -> dict[str, int]:
    x, y = position.size.xy(cell)
    return {"number": position.cells[cell] - ZERO, "row": y + 1, "column": x + 1}


def _fill(text: str, position: Position, cell: int, **more: object) -> str:
    return text.format(**_fields(position, cell), **more)


def _join(*sentences: str) -> str:
    """Chinese and Japanese put no space after their full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")
