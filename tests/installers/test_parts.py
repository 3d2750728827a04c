"""The parts of a build that are quick, and need no toolchain."""

import os
import plistlib
from contextlib import nullcontext

import pytest
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget

import qtmines
from installers import icons, macos, notices
from installers.commands import BuildError
from installers.macos import hdiutil
from installers.project import HERE
from qtmines import assets
from qtmines.formats import foreign
from qtmines.formats.foreign import evfs, positions
from qtmines.ui.features.help.about import about_box


@pytest.mark.parametrize(("kind", "largest"), [("ico", 256), ("icns", 512)])
def test_an_icon_file_holds_the_picture_at_many_sizes(kind, largest, tmp_path, qapp):
    icons.write_icons(tmp_path)
    reader = QImageReader(str(tmp_path / f"qtmines.{kind}"))
    images = [reader.read() for at in range(reader.imageCount()) if reader.jumpToImage(at)]
    assert {32, 128, largest} <= {image.width() for image in images}
    for image in images:
        middle = image.width() // 2
        assert image.pixelColor(0, 0).alpha() == 0
        assert image.pixelColor(middle, middle).alpha() == 255


@pytest.mark.parametrize(
    ("binaries", "modules"), [(["libssl.so.3"], ["json"]), (["python311.dll"], ["numpy.linalg"])]
)
def test_bundling_something_with_no_notice_stops_the_build(binaries, modules):
    with pytest.raises(BuildError, match=r"covers (libssl\.so\.3|numpy)\.$"):
        notices.components_of(binaries, modules)


def test_the_notices_give_ffmpeg_s_own_version_and_its_source(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "COMPONENTS", [c for c in notices.COMPONENTS if "FF" in c.name])
    (library := tmp_path / "avutil-59.dll").write_bytes(b"your FFmpeg version to\0")
    with pytest.raises(BuildError, match="FFmpeg's version"):
        notices.compose({library.name: library}, [])
    library.write_bytes(b"your FFmpeg version to\0FFmpeg version 7.1.1\0")
    text = notices.compose({library.name: library}, [])
    assert "FFmpeg 7.1.1, as built" in text
    assert "https://ffmpeg.org/releases/ffmpeg-7.1.1.tar.xz" in text


def test_every_licence_text_belongs_to_a_component():
    named = {text for each in notices.COMPONENTS for text in each.texts if ":" not in text}
    assert named == {path.stem for path in (HERE / "licences").iterdir()}


def test_the_mac_app_owns_only_its_own_file_type():
    types = plistlib.loads(plistlib.dumps(macos.info_plist()))["CFBundleDocumentTypes"]
    ranks = {each["CFBundleTypeExtensions"][0]: each["LSHandlerRank"] for each in types}
    others = (suffix[1:] for suffix in (*foreign.SUFFIXES, evfs.SUFFIX, *positions.SUFFIXES))
    assert ranks == {"qtmines": "Owner"} | dict.fromkeys(others, "Alternate")


@pytest.mark.parametrize("bundled", [[], ["Qt <b>is</b> © its makers"]])
def test_about_shows_the_version_and_any_notices(bundled, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "NOTICES", tmp_path / "NOTICES.txt")
    if bundled:
        assets.NOTICES.write_text(bundled[0], encoding="utf-8")
    qtbot.addWidget(parent := QWidget())
    dialog = about_box(parent)
    said = " ".join(label.text() for label in dialog.findChildren(QLabel))
    assert f"qtmines {qtmines.__version__}" in said
    assert [view.toPlainText() for view in dialog.findChildren(QPlainTextEdit)] == bundled
    assert ("bundles no other software" in said) == (not bundled)


@pytest.mark.skipif(os.name != "posix", reason="needs a shell script")
@pytest.mark.parametrize(("failures", "works"), [(2, True), (9, False)])
def test_a_busy_hdiutil_is_tried_again(monkeypatch, tmp_path, failures, works):
    script, log = tmp_path / "hdiutil", tmp_path / "log"
    script.write_text(f'#!/bin/sh\necho "$1" >> "{log}"\ntest $(wc -l < "{log}") -gt {failures}\n')
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    with nullcontext() if works else pytest.raises(BuildError):
        hdiutil("create", wait=lambda seconds: None)
    assert log.read_text().split() == ["create"] * (3 if works else 5)
