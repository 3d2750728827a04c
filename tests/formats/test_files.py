import pytest

from qtmines.formats.files import write_bytes
from qtmines.formats.problem import Problem


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_saving_leaves_a_file_of_a_like_name_alone(tmp_path):
    (tmp_path / "x.evf").write_bytes(b"old")
    (tmp_path / "x.evf.part").write_bytes(b"a download")
    write_bytes(tmp_path / "x.evf", b"new")
    assert contents(tmp_path) == {"x.evf": b"new", "x.evf.part": b"a download"}


def test_a_saved_file_has_the_permissions_of_any_new_file(tmp_path):
    (tmp_path / "ordinary").touch()
    write_bytes(tmp_path / "x.evf", b"new")
    assert (tmp_path / "x.evf").stat().st_mode == (tmp_path / "ordinary").stat().st_mode


def test_a_failed_save_leaves_nothing_behind(tmp_path):
    (tmp_path / "x.evf").mkdir()
    with pytest.raises(Problem, match="cannot be written"):
        write_bytes(tmp_path / "x.evf", b"new")
    assert [path.name for path in tmp_path.iterdir()] == ["x.evf"]
