from qtmines.storage.history.store import History
from tests.games import add_game
from tests.programs import cli, json_lines


def test_history_lists_games_oldest_first_and_creates_nothing(tmp_path):
    assert json_lines("history", "--data-dir", tmp_path / "none") == []
    assert not (tmp_path / "none").exists()
    for how in ("lost", "hinted"):
        add_game(History(tmp_path), how, 1234)
    games = json_lines("history", "--data-dir", tmp_path)
    assert [(game["result"], game["practice"]) for game in games] == [
        ("lost", False),
        ("won", True),
    ]
    assert cli("history", "--data-dir", tmp_path, "--csv", given=b"").stdout.count(b"\r\n") == 3


def test_history_names_a_folder_that_is_missing(tmp_path):
    done = cli("history", "--data-dir", tmp_path / "mistyped")
    assert done.returncode == 0
    assert "mistyped" in done.stdout
