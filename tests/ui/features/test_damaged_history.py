from dataclasses import replace

from qtmines.storage.history.store import VERSION
from qtmines.storage.salvage.repair import readable_entries
from tests.storage.histories import first_version, sql


def test_the_start_migrates_and_salvages_and_gives_the_counts(launch, tmp_path):
    history = first_version(tmp_path)
    games, _ = readable_entries(history)
    sql(history.path, "UPDATE games SET time_ms = 'x' WHERE id <> 2")
    sql(history.path, "DELETE FROM logs WHERE game = 3")
    assert "Games recovered: 2. Not recovered: 1." in launch().dialog().text()
    assert [replace(each, needless_guesses=None) for each in readable_entries(history)[0]] == games[
        :2
    ]
    assert sql(history.path, "PRAGMA user_version") == [(VERSION,)]
