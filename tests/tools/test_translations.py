import shutil
from xml.etree import ElementTree

import pytest

from tests.shares import share
from tools import translations
from tools.translations import Message

# The lupdate of Qt 6.9 sees a plural in translate() only if the count is a literal.
SOURCE = """
PROBLEM = QT_TRANSLATE_NOOP("Problem", "Line {line} is empty")

def size(n):
    return translate("Wording", "Size × 2"), translate("Wording", "%n cell(s)", "", 2)

class Window:
    def labels(self, n):
        return self.tr("Open", "verb"), self.tr("%n mine(s)", "", n)
"""
WORDS = {
    "de": {
        "Line {line} is empty": ["Zeile {line} ist leer"],
        "Size × 2": ["Größe × 2"],
        "%n cell(s)": ["%n Feld", "%n Felder"],
        "Open": ["Öffnen"],
        "%n mine(s)": ["eine Mine", "%n Minen"],
    },
    "en": {"%n cell(s)": ["%n cell", "%n cells"], "%n mine(s)": ["%n mine", "%n mines"]},
}
GERMAN = "translations/qtmines_de.ts"
CODE = "qtmines/ui/window.py"


def fill(ts, words):
    tree = ElementTree.parse(ts)
    for message in tree.iter("message"):
        translation = message.find("translation")
        translation.attrib.clear()
        slots = list(translation) or [translation]
        for slot, text in zip(slots, words[message.findtext("source")], strict=True):
            slot.text = text
    tree.write(ts, encoding="utf-8")


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    root = tmp_path_factory.mktemp("translated")
    (root / CODE).parent.mkdir(parents=True)
    (root / CODE).write_text(SOURCE, encoding="utf-8")
    (root / "translations").mkdir()
    for language, words in WORDS.items():
        ts = root / f"translations/qtmines_{language}.ts"
        ts.touch()
        translations.update(root)
        fill(ts, words)
    translations.update(root)
    return root


@pytest.fixture
def project(translated, tmp_path):
    return shutil.copytree(translated, tmp_path / "project")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_every_way_to_mark_a_text_is_extracted(translated):
    assert set(translations.read(translated / GERMAN)) == {
        Message("Problem", "Line {line} is empty", "", plural=False),
        Message("Wording", "Size × 2", "", plural=False),
        Message("Wording", "%n cell(s)", "", plural=True),
        Message("Window", "Open", "verb", plural=False),
        Message("Window", "%n mine(s)", "", plural=True),
    }


def test_english_holds_only_plurals(translated):
    english = translations.read(translated / "translations/qtmines_en.ts")
    assert {message.source for message in english} == {"%n cell(s)", "%n mine(s)"}


def test_finished_translations_pass_wherever_their_lines_move(project):
    edit(project / CODE, "class Window", "\n\nclass Window")
    assert translations.main(["--check"], project) == 0


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    share(
        [
            (CODE, '"Open"', '"Close"', "stale, lacks Window: 'Close'"),
            (CODE, 'self.tr("Open", "verb"), ', "", "stale, still has Window: 'Open'"),
            (CODE, 'self.tr("Open", "verb")', "f\"{self.tr('Shut')}\"", "misreads 'Shut'"),
            (CODE, '"%n mine(s)", "", n', '"%n mine(s)", n=n', "misreads '%n mine(s)'"),
            (GERMAN, "<translation>Öffnen", '<translation type="unfinished">Öffnen', "unfinished"),
            (GERMAN, "Öffnen", "", "unfinished: Window: 'Open'"),
            (GERMAN, "eine Mine", "", "unfinished: Window: '%n mine(s)'"),
            (GERMAN, "Zeile {line}", "Zeile", "loses {line}"),
            (GERMAN, "Öffnen", "{datei} öffnen", "invents {datei}"),
            (GERMAN, "Öffnen", "Öffnen {", "invents {:"),
            (GERMAN, "%n Minen", "Minen", "loses %n"),
            (GERMAN, "Größe", "Format", "qtmines_de.qm does not match"),
            (GERMAN, "%n Felder", "%n Zellen", "qtmines_de.qm does not match"),
            (GERMAN, "</TS>", "", "unreadable"),
        ],
        2,
    ),
)
def test_the_check_names_a_fault_and_changes_nothing(project, capsys, file, old, new, fault):
    edit(project / file, old, new)
    before = contents(project)
    assert translations.main(["--check"], project) == 1
    assert fault in capsys.readouterr().err
    assert contents(project) == before


@pytest.mark.parametrize(
    ("lost", "fault"),
    share(
        [
            ("qtmines_de.qm", "qtmines_de.ts: qtmines_de.qm does not match it"),
            ("qtmines_de.ts", "qtmines_de.qm: has no .ts"),
        ],
        1,
    ),
)
def test_the_check_misses_a_file(project, lost, fault):
    (project / "translations" / lost).unlink()
    assert translations.check(project) == [fault]


def test_an_update_drops_old_texts_and_leaves_only_new_ones_to_do(project):
    edit(project / CODE, '"Open"', '"Close"')
    assert translations.main([], project) == 0
    assert translations.check(project) == ["qtmines_de.ts: unfinished: Window: 'Close'"]
