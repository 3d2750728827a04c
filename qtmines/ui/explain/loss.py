"""The explanation of a fatal move."""

from qtmines.analysis.report import Loss
from qtmines.analysis.walkthrough import Walkthrough
from qtmines.ui.explain import proofs, reasoning
from qtmines.ui.explain.slide_show import Show


def loss_show(loss: Loss, walk: Walkthrough | None, heading: str) -> Show:
    """Make the slides for a fatal move: the verdict, then its proof if there is one."""
    proof = proofs.proof_slides(loss.position, walk) if walk else ()
    pattern = proofs.pattern_line(walk.pattern) if walk else ""
    return Show(loss.position, heading, [reasoning.verdict_slide(loss), *proof], pattern)
