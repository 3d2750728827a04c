import pytest

from qtmines import system
from qtmines.storage.folder import data_folder


@pytest.mark.parametrize(
    ("platform", "variable", "expected"),
    [
        ("linux", None, ".local/share"),
        ("linux", "XDG_DATA_HOME", "elsewhere"),
        ("darwin", "XDG_DATA_HOME", "Library/Application Support"),
        ("win32", "LOCALAPPDATA", "elsewhere"),
    ],
)
def test_games_are_kept_where_the_platform_expects(
    monkeypatch, tmp_path, platform, variable, expected
):
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    if variable:
        monkeypatch.setenv(variable, str(tmp_path / "elsewhere"))
    monkeypatch.setattr(system, "name", platform)
    assert data_folder(None) == tmp_path / expected / "qtmines"
