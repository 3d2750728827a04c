import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible, QColor, QKeySequence
from PySide6.QtTest import QTest

from qtmines.app import begin
from qtmines.arguments import Launch
from qtmines.engine.visible import CLOSED
from qtmines.solver.probability import solve
from qtmines.storage.history.store import History
from qtmines.storage.progress import Progress
from qtmines.training.lessons import LESSONS
from qtmines.ui.explain.overlay import COLOURS
from qtmines.ui.explain.slides import Mark
from qtmines.ui.features.learn.text import lesson_text
from qtmines.ui.features.mouse import LEFT_CLICK_CHORDS
from qtmines.ui.game.own_game import RULE_OPTIONS
from qtmines.ui.settings import options
from tests.shares import share
from tests.ui.player import LEFT


def stops(player):
    return player.context.panel.page.course.stops


def open_lesson(player, number):
    player.window.commands["learn"].trigger()
    player.settle()
    QTest.mouseClick(stops(player)[number], LEFT)
    player.settle()


def finish(player, by_keys):
    """By mouse it flags first and goes from the top; by keys it opens first, from the bottom."""
    made = []
    while player.session.takes_input:
        position, ring = player.game.visible, player.session.ringed_cell
        solution, pick = solve(position), max if by_keys else min
        safe, mines = (
            sorted(c for c in cells if position.cells[c] in CLOSED)
            for cells in (solution.safe, solution.mines)
        )
        is_flag = bool(mines) and not (by_keys and safe)
        safest = min(chance for chance in solution.chances if chance >= 0)
        guesses = [cell for cell, chance in enumerate(solution.chances) if chance == safest]
        at = position.size.xy(
            pick(mines if is_flag else [ring] if ring is not None else safe or guesses)
        )
        before = player.sees()
        if by_keys:
            player.keys(
                "Ctrl+Home", *["Right"] * at[0], *["Down"] * at[1], "F" if is_flag else "Space"
            )
        elif is_flag:
            player.flag(*at)
        else:
            player.click(*at)
        assert player.sees() != before
        made.append(at)
        assert len(made) <= position.size.cells, "the lesson does not end"
    return made


@pytest.mark.parametrize("lesson", share(LESSONS, 2), ids=lambda lesson: lesson.name)
def test_each_lesson_is_finished_in_two_orders(player, tmp_path, lesson):
    number, orders = LESSONS.index(lesson), []
    for by_keys in (False, True):
        open_lesson(player, number)
        orders.append(finish(player, by_keys))
        assert lesson_text(lesson.name).end in player.reads()
        assert player.game.hits == 0
    player.settle()
    assert orders[0] != orders[1]
    assert Progress(tmp_path).lessons_done() == {lesson.name}
    assert History(tmp_path).entries() == []


def test_three_lessons_lead_to_an_easy_board_and_progress_is_kept(launch):
    player = launch()
    player.press("Learn to play")
    for button in ("Next lesson", "Next lesson", "Play a game"):
        player.settle()
        finish(player, by_keys=False)
        player.press(button)
    assert "9 × 9, 10 mines · no guessing, easy logic" in player.reads()
    player.settle()
    player = launch()
    player.context.settled.emit()
    player.settle()
    assert "3 of 11 done. Next: Open many at once" in player.reads()
    begin(player.context, Launch(command="learn"))
    player.settle()
    assert "Lesson 4 of 11" in player.reads()
    player.click(2, 1)
    assert player.game.opened > 13


def test_a_wrong_move_costs_nothing_and_is_explained(player):
    open_lesson(player, 4)
    before = player.sees()
    player.flag(2, 0)
    player.settle()
    assert "That cell is safe" in player.reads()
    for _ in range(2):
        player.press("Next")
    assert player.context.slides.slide.marks[2] == Mark.SAFE
    assert player.sees() == before
    player.click(2, 0)
    assert "Good!" in player.reads()


def test_an_unsafe_guess_is_turned_down(player):
    open_lesson(player, 10)
    player.click(1, 0)
    assert "may hide a mine" in player.reads()
    assert player.sees()[0] == "1..1."


def test_instructions_name_the_players_own_keys_and_buttons(player):
    player.window.commands.keymap.bind("open_cell", [QKeySequence("X")])
    player.window.settings[LEFT_CLICK_CHORDS] = False
    open_lesson(player, 3)
    assert "around a number: middle-click, or press\N{NO-BREAK SPACE}X." in player.reads()
    assert "so middle-click the number" in player.reads()
    open_lesson(player, 1)
    assert "To take a flag off, do the same again.\nThe arrow keys move" in player.reads()
    player.window.commands.keymap.bind("left", [QKeySequence("Z")])
    assert "To move from cell to cell: Z, Right, Up, Down." in player.reads()


def test_the_players_own_game_waits(player):
    player.start("*..*")
    player.click(1, 0)
    open_lesson(player, 0)
    player.wait(9000)
    finish(player, by_keys=False)
    player.keys("Esc")
    player.press("Continue")
    assert player.sees() == [".1.."]
    assert player.session.clock.elapsed_ms == 0


def test_the_sentence_follows_the_board(player):
    for number, opened, flagged, words in [
        (0, [], [], "you lose if you open it"),
        (0, [(1, 1), (4, 2)], [], "Blank cells touch no mine"),
        (1, [], [(4, 3), (5, 3)], "just one covered cell"),
        (3, [], [], "so click the number"),
        (3, [(3, 0)], [], "just one covered cell"),
        (3, [(3, 0)], [(4, 3)], "so click the number"),
        (5, [(0, 0)], [(3, 0)], "all the other safe cells"),
        (9, [], [(2, 2)], "just one covered cell"),
        (9, [], [(2, 2), (2, 2)], "one mine is left"),
    ]:
        open_lesson(player, number)
        for at in opened:
            player.click(*at)
        for at in flagged:
            player.flag(*at)
        assert words in player.reads()


def test_the_face_begins_the_lesson_again(player):
    open_lesson(player, 4)
    board, text = player.sees(), player.reads()
    player.click(2, 0)
    player.press("New game")
    assert player.sees() == board
    assert player.reads() == text


def test_the_window_and_its_buttons_stay_put(player):
    places = set()
    for number in range(len(LESSONS) - 1):
        open_lesson(player, number)
        finish(player, by_keys=False)
        player.settle()
        corner = player.buttons()["Next lesson"].mapTo(player.window, QPoint())
        places.add((player.window.size().toTuple(), corner.toTuple()))
    assert len(places) == 1


def test_arrows_go_along_the_map_and_round_its_corner(player):
    open_lesson(player, 4)
    stops(player)[4].setFocus()
    player.keys("Right", "Right", "Down", "Left")
    assert stops(player)[6].hasFocus()
    assert "The 1-2-1 pattern" in player.reads()
    player.keys("Tab")
    assert player.buttons()["Close"].hasFocus()


def test_the_map_tells_a_screen_reader_what_is_done_and_what_is_next(player, tmp_path):
    Progress(tmp_path).finish_lesson("flags", 0)
    open_lesson(player, 0)
    read = [QAccessible.queryAccessibleInterface(stop) for stop in stops(player)[:3]]
    assert [(each.text(QAccessible.Text.Name), bool(each.state().checked)) for each in read] == [
        ("Lesson 1 of 11, What a number means", True),
        ("Lesson 2 of 11, Flags, done", False),
        ("Lesson 3 of 11, Finding safe cells, up next", False),
    ]
    finish(player, by_keys=False)
    player.press("Next lesson")
    assert "Lesson 3 of 11" in player.reads()


def test_the_course_stays_on_the_start_screen_until_it_is_finished(launch, tmp_path):
    (tmp_path / "settings.ini").write_text("[game]\nis_new=false\n")
    for lesson in LESSONS:
        if lesson.name != "flags":
            Progress(tmp_path).finish_lesson(lesson.name, 0)
    player = launch()
    player.start("*.")
    player.click(1, 0)
    player.window.commands["start_screen"].trigger()
    player.settle()
    assert "10 of 11 done. Next: Flags" in player.reads()
    player.press("Learn to play")
    player.settle()
    finish(player, by_keys=False)
    assert "You have finished every lesson!" in player.reads()
    player.press("Close")
    player.settle()
    assert "Learn to play" not in player.buttons()
    assert "Learn to play" not in launch().buttons()


def test_play_a_game_changes_no_setting_and_no_later_game(player):
    settings = player.window.settings
    settings[options.MODS] = frozenset({"hidden"})
    before = [settings[option] for option in RULE_OPTIONS]
    open_lesson(player, 2)
    finish(player, by_keys=False)
    player.press("Play a game")
    player.click(4, 4)
    player.settle()
    assert player.game.opened > 0
    assert (player.session.record.no_guess, player.session.record.mods) == ("easy", set())
    player.window.commands["expert"].trigger()
    assert (player.session.record.no_guess, player.session.record.mods) == (None, {"hidden"})
    assert [settings[option] for option in RULE_OPTIONS] == before


def test_the_first_lessons_mark_mines_and_safe_cells_and_state_the_total(player):
    def marks():
        return player.context.slides.overlay.slide.marks

    open_lesson(player, 0)
    player.click(1, 1)
    assert "This board has only one mine" in player.reads()
    assert (marks()[0], marks()[5]) == (Mark.MAYBE_MINE, Mark.SAFE)
    open_lesson(player, 1)
    assert marks() == {7: Mark.MINE}
    open_lesson(player, 2)
    assert set(marks().values()) == {Mark.SAFE}


def test_no_shade_is_green_or_red():
    hues = [QColor(each).hue() for each in COLOURS]
    assert [hue for hue in hues if not (30 <= hue <= 60 or 190 <= hue <= 290)] == []


def test_a_letter_hides_no_part_of_its_number(player):
    def ink(x, y):
        tile, colour = player.tile(x, y), player.context.looks.theme.color("number_2")
        spots = [(a, b) for a in range(tile.width()) for b in range(tile.height())]
        return [spot for spot in spots if tile.pixelColor(*spot) == colour]

    open_lesson(player, 5)
    lettered, plain = ink(2, 1), ink(3, 1)
    assert min(x for x, _ in lettered) > 14 / 32 * player.view.cell_size
    assert len(lettered) > 0.65 * len(plain)


def test_no_lesson_says_chord(player):
    open_lesson(player, 3)
    said = player.reads()
    finish(player, by_keys=False)
    assert "chord" not in (said + player.reads()).lower()


def test_a_step_without_marks_can_be_explained(player):
    open_lesson(player, 2)
    assert "Explain" not in player.buttons()
    player.click(3, 2)
    player.click(3, 3)
    player.press("Explain")
    player.settle()
    assert player.context.slides.shown
    assert player.window.settings[options.WARNS_OF_HELP]


def test_a_slip_in_flag_mode_says_how_to_open(player):
    open_lesson(player, 2)
    player.keys("Shift+F")
    player.click(3, 2)
    player.settle()
    assert "switch flag mode off, and click" in player.context.slides.slide.text
