"""Puts the review of a game into words."""

from PySide6.QtCore import QCoreApplication, QLocale

from qtmines.analysis.grading import Grade
from qtmines.analysis.moments import Moment, MomentKind
from qtmines.analysis.patterns import PatternName
from qtmines.analysis.review import Focus, Review
from qtmines.analysis.time_split import TimeSplit
from qtmines.ui.explain import proofs, reasoning
from qtmines.ui.features.review import time_text
from qtmines.ui.text import formatting

translate = QCoreApplication.translate


def went_well(found: Review) -> list[str]:
    """List what went well in a game, in three sentences at most."""
    lines = []
    if found.opened == found.safe_cells:
        lines.append(translate("Reviews", "You opened every safe cell."))
    elif found.opened:
        text = translate("Reviews", "You opened {opened} of the {all} safe cells.")
        number = QLocale().toString
        lines.append(text.format(opened=number(found.opened), all=number(found.safe_cells)))
    is_judged = found.luck is not None and not found.of_kind(MomentKind.NOT_JUDGED)
    is_faultless = is_judged and not any(moment.is_mistake for moment in found.moments)
    has_opening_clicks = any(moment.is_opening for moment in found.moments)
    if is_faultless and has_opening_clicks and found.sure_moves:
        lines.append(translate("Reviews", "After your opening clicks, you took no needless risk."))
    elif is_faultless and found.of_kind(MomentKind.FORCED_GUESS):
        lines.append(translate("Reviews", "You guessed only when you had to."))
    elif is_faultless and found.sure_moves:
        lines.append(translate("Reviews", "You never guessed."))
    elif found.sure_moves:
        lines.append(
            translate("Reviews", "You made %Ln move(s) with no risk.", "", found.sure_moves)
        )
    if found.flagged_mines:
        lines.append(translate("Reviews", "You flagged %Ln mine(s).", "", found.flagged_mines))
    return lines


def figures(found: Review) -> list[tuple[str, str, str]]:
    """List a review's figures, each as its name, its value and its tooltip."""

    def count(kind: MomentKind) -> str:
        return QLocale().toString(len(found.of_kind(kind)))

    rows = []
    if found.luck is not None:
        rows += [
            (
                translate("Reviews", "Needless guesses"),
                count(MomentKind.NEEDLESS_GUESS),
                translate("Reviews", "Guesses while another cell was certain to be safe."),
            ),
            (
                translate("Reviews", "Forced guesses"),
                count(MomentKind.FORCED_GUESS),
                translate("Reviews", "Guesses that could not be avoided."),
            ),
        ]
    if found.luck is not None and found.luck < 1:
        rows.append(
            (
                translate("Reviews", "Luck"),
                formatting.risk(found.luck),
                translate("Reviews", "The chance of surviving all the guesses that you survived."),
            )
        )
    if found.of_kind(MomentKind.NOT_JUDGED):
        rows.append(
            (
                translate("Reviews", "Not judged"),
                count(MomentKind.NOT_JUDGED),
                translate("Reviews", "Moves in positions that were too tangled to count."),
            )
        )
    return rows


def detailed_advice(found: Review, usual: TimeSplit | None) -> str:
    """Advise on the mistake that lost a game, or else on where its time went."""
    fatal = found.fatal_move
    is_lost_by_fault = fatal and (fatal.is_mistake or fatal.is_opening or fatal.grade is Grade.POOR)
    if is_lost_by_fault and found.opened < found.safe_cells:
        return advice(found)
    return time_text.advice(found, usual)


def advice(found: Review) -> str:
    if found.luck is None:
        return translate(
            "Reviews", "The mines moved during this game, so its guesses cannot be judged."
        )
    if found.fatal_move and found.fatal_move.is_opening and found.focus is Focus.NOTHING:
        return reasoning.opening_loss_line()
    match found.focus, found.slowest_pattern:
        case Focus.READING, _:
            return translate(
                "Reviews", "Work on reading the numbers: they showed the mine that you hit."
            )
        case Focus.FLAGS, _:
            return translate("Reviews", "Work on your flags: place one only when you are sure.")
        case Focus.GUESSES, _:
            return translate("Reviews", "Work on finding the safe cell before you guess.")
        case Focus.ODDS, _:
            return translate("Reviews", "Work on your guesses: a much safer cell was on offer.")
        case Focus.PAUSES, PatternName.SINGLE:
            return translate(
                "Reviews", "Work on scanning: in your pauses, one number was often enough."
            )
        case Focus.PAUSES, PatternName() as pattern:
            text = translate(
                "Reviews", "Work on the pattern that kept you waiting longest: {pattern}."
            )
            return text.format(pattern=proofs.pattern_name(pattern))
        case Focus.CLICKS, _:
            return translate(
                "Reviews", "Work on clicking less: many of your clicks changed nothing."
            )
    if found.graded(Grade.PASSABLE):
        return translate("Reviews", "No needless guess, and little time lost.")
    return translate("Reviews", "A clean game: no needless guess, and little time lost.")


def title(moment: Moment) -> str:
    length = formatting.tenths(moment.length_ms)
    if moment.is_opening:
        return translate("Reviews", "An opening click")
    if moment.grade is Grade.POOR:
        return translate("Reviews", "A risky forced guess")
    return {
        MomentKind.NEEDLESS_GUESS: translate("Reviews", "A needless guess"),
        MomentKind.FORCED_GUESS: translate("Reviews", "A forced guess"),
        MomentKind.PROVABLE_MINE: translate("Reviews", "A certain mine"),
        MomentKind.WRONG_FLAG: translate("Reviews", "A wrong flag"),
        MomentKind.PAUSE: translate("Reviews", "A pause of {time}").format(time=length),
        MomentKind.HESITATION: translate("Reviews", "A hesitation of {time}").format(time=length),
        MomentKind.EXTRA_CLICKS: translate("Reviews", "Extra clicks: {time}").format(time=length),
        MomentKind.NOT_JUDGED: translate("Reviews", "Not judged"),
    }[moment.kind]


def _grade(moment: Moment) -> str:
    if moment.grade is None or moment.lowest_risk is None:
        return ""
    if moment.grade is Grade.GOOD:
        return translate("Reviews", "It was as good as the safest cell.")
    text = translate("Reviews", "The safest cell had {risk}.")
    if moment.grade is Grade.POOR:
        text = translate("Reviews", "Another cell had only {risk}.")
    return text.format(risk=formatting.risk(moment.lowest_risk))


def task(moment: Moment) -> str:
    """Say what happened at a moment of the game, and what the player should look for there."""
    risked = ""
    if moment.risk is not None:
        survived = translate(
            "Reviews", "You risked {risk} on the ringed cell, and got away with it."
        )
        lost = translate("Reviews", "You risked {risk} on the ringed cell, and hit a mine.")
        defused = translate(
            "Reviews", "You risked {risk} on the ringed cell. Its mine was defused."
        )
        risked = defused if moment.is_forgiven else lost if moment.hit else survived
        risked = risked.format(risk=formatting.risk(moment.risk))
    if moment.is_chord:
        trusted = translate("Reviews", "Your click there trusted a flag that was not certain.")
        risked = formatting.join(risked, trusted)
    find = translate("Reviews", "Can you find a safe cell? Click it.")
    if moment.is_opening:
        return risked
    match moment.kind:
        case MomentKind.HESITATION:
            return time_text.about_hesitation(moment)
        case MomentKind.EXTRA_CLICKS:
            return time_text.about_run(moment)
        case MomentKind.NEEDLESS_GUESS:
            return formatting.join(risked, find)
        case MomentKind.FORCED_GUESS:
            question = translate("Reviews", "Where would you guess now?")
            return formatting.join(risked, _grade(moment), question)
        case MomentKind.PROVABLE_MINE:
            return translate("Reviews", "You opened the ringed cell. Can you see why it is a mine?")
        case MomentKind.WRONG_FLAG:
            return translate(
                "Reviews", "Your click on the ringed number opened a mine. Which flag is wrong?"
            )
        case MomentKind.PAUSE if moment.pattern:
            waiting = translate("Reviews", "To find here: {pattern}.")
            return formatting.join(
                waiting.format(pattern=proofs.pattern_name(moment.pattern)), find
            )
        case MomentKind.PAUSE:
            return translate("Reviews", "You stopped to think here.")
        case MomentKind.NOT_JUDGED:
            return translate(
                "Reviews", "This position is too tangled to tell whether your move was a guess."
            )
