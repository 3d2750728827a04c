"""Each file in `other-programs` is dropped on the window, and gives its expected values."""

from qtmines.analysis.report import report_on
from qtmines.formats.opening import open_path
from qtmines.formats.report_json import report_json
from qtmines.storage.history.store import History
from tests.boards import layout_from
from tests.formats.foreign_files import expected_of_others, real_replays


def test_a_dropped_replay_is_watched(player):
    for path, line in expected_of_others("replay").items():
        player.drop(path)
        assert player.session.is_watched
        report = report_on(player.session.whole_record)
        assert report_json(report).items() >= line["replay"].items(), path.name
        assert report.practice == line["practice"], path.name


def test_a_dropped_position_is_analysed_and_asks_for_a_missing_total(player):
    for path, line in expected_of_others("position").items():
        player.drop(path)
        if "array" in path.name:
            assert "Enter the total." in player.reads()
            player.keys("9", "Return")
        assert [row.replace("F", ".") for row in player.sees()] == line["position"], path.name
        assert player.sees()[0][0] == "F"
        assert player.game.visible.mines == line["mines"]
        assert ("Play this board" in player.buttons()) == ("layout" in line)


def test_a_board_can_be_pasted_while_the_total_is_asked_for(player):
    player.paste("[[1, 10, 10]]")
    player.paste("[[1, 10, 10, 10]]")
    assert player.sees() == ["1..."]
    player.paste("2")
    player.keys("Return")
    assert player.game.visible.mines == 2


def test_a_dropped_or_pasted_layout_is_played(player):
    for path, line in expected_of_others("layout").items():
        for give in (player.drop, lambda path: player.paste(path.read_text())):
            player.start("*.")
            give(path)
            if "position" in line:
                player.press("Play this board")
            player.click(1, 0)
            assert player.activity.is_own_game
            assert player.sees()[0] == ".1......."
            assert player.game.layout == layout_from(" ".join(line["layout"]))
            assert player.session.record.was_known


def test_a_dropped_set_is_imported_once_the_player_agrees(player, tmp_path):
    [(path, line)] = expected_of_others("games").items()
    player.drop(path)
    assert "“three-games.evfs” holds 3 games." in player.dialog().text()
    player.close_dialog()
    assert player.dialog() is None
    assert History(tmp_path).entries() == []
    player.drop(path)
    player.press("Import", player.dialog())
    assert "Added: 3." in player.reads(player.dialog())
    found = [History(tmp_path).record(entry.id) for entry in History(tmp_path).entries()]
    assert all(open_path(each) in found for each in real_replays() if each.stem in line["games"])
