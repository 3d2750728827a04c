"""Each flag of `qtmines`, given to the real program and checked from outside it."""

import sys

import pytest

import qtmines
from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.moves import Open
from qtmines.engine.rules import PRESETS, Rules
from qtmines.formats.opening import open_race, open_text
from qtmines.play.session import replayed
from qtmines.solver.generate import generate
from qtmines.solver.probability import solve
from qtmines.storage.history.store import History
from qtmines.storage.progress import Progress
from qtmines.storage.saved_games import load_game, look_for_games
from qtmines.training.daily_board import daily_board
from qtmines.training.lessons import LESSONS
from tests.formats.foreign_files import LOSS, evf, evfs
from tests.paths import CHALLENGE, REPLAY, SAMPLES
from tests.programs import GAME, output, refusal, run
from tests.shares import in_full_run
from tests.waiting import PATIENCE_S, wait_for


class Window:
    """The game on a desktop, with its data in a folder."""

    def __init__(self, desktop, program, folder):
        self.desktop, self.program, self.folder = desktop, program, folder

    def start(self, *arguments):
        self.process = self.desktop.start(*self.program, "--data-dir", self.folder, *arguments)
        self.desktop.wait_for_window(self.process)

    def wait_for_title(self, beginning):
        wait_for(lambda: self.desktop.title().startswith(beginning), f"the title “{beginning}”")

    def position(self):
        return open_text(self.desktop.copy())

    def rows(self):
        return self.desktop.copy().splitlines()[1:]

    def open(self, x, y):
        self.desktop.key("ctrl+Home", *["Right"] * x, *["Down"] * y, "space")

    def quit(self):
        self.desktop.key("ctrl+q")
        assert self.process.wait(PATIENCE_S) == 0

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE_S)

    def saved_game(self):
        [found] = look_for_games(self.folder, pytest.fail)
        journal, record = load_game(found.path, pytest.fail)
        journal.close()
        return record


@pytest.fixture
def window(desktop, program, data_folder):
    with (data_folder / "settings.ini").open("a") as settings:
        settings.write("[mods]\non=flag-all\n")
    return Window(desktop, program, data_folder)


def test_preset_no_guess_and_seed_give_the_generators_board(window):
    expert = PRESETS["expert"]
    window.start("--preset", "expert", "--no-guess", "--seed", "7", "--mods", "none")
    window.wait_for_title("Expert")
    window.open(3, 0)
    wait_for(lambda: window.rows()[0][3] == "0", "the first opening")
    window.quit()
    assert window.saved_game().layout == generate(expert.size, expert.mines, 3, 7).layout
    assert window.saved_game().mods == set()


def test_a_custom_game_is_kept_in_the_data_folder_and_resumed_paused(window, tmp_path):
    expected = Game(Rules(Size(12, 5), 20), seed=3)
    expected.play(Open(0, 0))
    window.start("--size", "12x5", "--mines", "20", "--seed", "3", "--mods", "no-fail")
    window.open(0, 0)
    assert window.rows() == expected.visible.rows()
    window.quit()
    assert window.saved_game().layout == expected.layout
    assert window.saved_game().mods == {"no-fail"}
    assert list((tmp_path / "home").rglob("*qtmines*")) == []
    assert "on=flag-all" in (window.folder / "settings.ini").read_text()

    window.start("--resume")
    window.desktop.key("p")  # It would pause a game that was running.
    assert window.rows() == expected.visible.rows()


def test_resume_without_a_saved_game_shows_the_start_screen_in_the_chosen_language(window):
    window.start("--resume", "--lang", "de")
    assert window.desktop.title() == "qtmines"
    window.desktop.key("space")
    window.wait_for_title("Anfänger")


def test_a_layout_is_played_as_it_is_and_hide_after_hides_its_numbers(window):
    window.start(SAMPLES / "layout.txt", "--hide-after", "1")
    window.open(1, 0)
    wait_for(lambda: window.rows()[0] == ".-..", "the number to be hidden")
    window.quit()
    assert window.saved_game().rules.hide_after_ms == 1000


def test_a_code_is_played_and_the_time_limit_ends_it(window):
    code = (SAMPLES / "code-v1.txt").read_text().strip()
    board = open_text(code)
    window.start(code, "--time-limit", "1")
    window.open(*board.layout.size.xy(board.start))
    window.wait_for_title("You lost")
    [entry] = wait_for(History(window.folder).entries, "the game to be filed")
    assert entry.report.measures.time_ms == 1000
    assert History(window.folder).record(entry.id).layout == board.layout


def test_a_replay_is_watched(window):
    window.start(REPLAY)
    window.wait_for_title("Replay")
    wait_for(lambda: window.rows()[0].startswith("F"), "the replay's first flag")


def test_a_position_is_analysed(window, tmp_path):
    (tmp_path / "position.txt").write_text("mines: 2\n.1..\n12..\n")
    window.start(tmp_path / "position.txt")
    window.wait_for_title("Analysis")
    assert window.rows() == [".1..", "12.."]


def test_learn_opens_the_first_lesson_that_is_not_done(window):
    Progress(window.folder).finish_lesson(LESSONS[0].name, 0)
    window.start("--learn")
    window.wait_for_title("Learn to play")
    assert window.rows() == LESSONS[1].position.rows()


def test_drill_starts_a_round_whose_drills_count(window):
    progress = Progress(window.folder)
    progress.finish_lesson(LESSONS[0].name, 0)  # The round then has only drills with one number.
    window.start("--drill")
    window.wait_for_title("Drills")
    position = window.position()
    window.open(*position.size.xy(min(solve(position).mines)))
    [attempt] = wait_for(progress.attempts, "the drill to be recorded")
    assert not attempt.solved


def test_a_daily_board_that_is_killed_goes_on_with_the_same_flag(window):
    window.start("--daily")
    window.wait_for_title("Daily board")
    window.open(0, 0)
    rows = window.rows()
    window.kill()
    record = window.saved_game()
    assert record.layout == daily_board(record.daily.day).layout
    assert record.mods == set()
    window.start("--daily")
    window.wait_for_title("Daily board")
    assert window.rows() == rows == replayed(record).visible.rows()


@pytest.mark.parametrize("arguments", [("--race", REPLAY), *in_full_run((CHALLENGE,))], ids=len)
def test_a_race_that_is_killed_goes_on_against_the_same_rival(window, arguments):
    race = open_race(REPLAY) if len(arguments) == 2 else open_text(CHALLENGE)
    window.start(*arguments)
    window.wait_for_title("Race")
    window.open(0, 0)
    rows = window.rows()
    window.kill()
    assert window.saved_game().rival == race.rival
    assert replayed(window.saved_game()).first_cell == race.start
    window.start("--resume")
    window.wait_for_title("Race")
    window.desktop.key("p")
    assert window.rows() == rows


def test_a_link_is_played_as_a_board(window):
    window.start("https://example.org/#/board?b=32&m=g0")
    window.open(1, 0)
    assert window.rows() == [".1.", "..."]


def test_a_set_of_games_is_imported_once_the_player_agrees(window, tmp_path):
    (tmp_path / "games.evfs").write_bytes(evfs(evf(), evf(LOSS, won=False)))
    window.start(tmp_path / "games.evfs")

    def agree():
        window.desktop.key("alt+i")
        return History(window.folder).entries()

    assert len(wait_for(agree, "the games")) == 2


def test_version_prints_and_exits(tmp_path):
    printed = output(sys.executable, "-m", "qtmines", "--version", "--data-dir", tmp_path)
    assert printed == f"qtmines {qtmines.__version__}\n"


def test_help_prints_in_the_chosen_language(tmp_path):
    printed = output(*GAME, "--help", "--lang", "de", "--data-dir", tmp_path)
    assert "--preset beginner|intermediate|expert" in printed
    assert "Minen" in printed


def test_a_bad_flag_gets_one_line_and_exit_code_2(tmp_path):
    done = run(*GAME, "--drill", "--seed", "1", "--lang", "en", "--data-dir", tmp_path)
    assert refusal(done) == "qtmines: --drill and --seed cannot be used together."
