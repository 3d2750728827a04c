"""Bring translations/ up to date with the source, and compile each .ts into its .qm.

To add a language, create an empty translations/qtmines_<code>.ts and run this.
"""

import argparse
import ast
import importlib.util
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
# The source is English already, so this file only spells out "%n mine(s)".
PLURALS_ONLY = "qtmines_en.ts"
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]|%L?n")
# Enough to reach every plural form of every language.
COUNTS = range(112)


class ToolError(Exception):
    """lupdate or lrelease failed."""


class Message(NamedTuple):
    context: str
    source: str
    comment: str
    plural: bool

    def __str__(self) -> str:
        return f"{self.context}: {self.source!r}"


def qt_tool(name: str, *arguments: str | Path) -> None:
    """Run one of the programs that PySide6 keeps in its own folder."""
    import PySide6

    command = [Path(PySide6.__file__).with_name(name), *arguments]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise ToolError(f"{name} failed: {done.stderr.strip()}")


def sources(root: Path) -> list[Path]:
    return sorted((root / "qtmines").rglob("*.py"))


def catalogues(root: Path) -> list[Path]:
    return sorted((root / "translations").glob("qtmines_*.ts"))


def lupdate(root: Path, ts: Path) -> None:
    options = ["-locations", "none", "-no-obsolete"]
    if ts.name == PLURALS_ONLY:
        options.append("-pluralonly")
    qt_tool("lupdate", *sources(root), *options, "-ts", ts)


def lrelease(ts: Path, qm: Path) -> None:
    qt_tool("lrelease", ts, "-qm", qm)


def read(ts: Path) -> dict[Message, list[str]]:
    """Each message with its translated forms; one that is not finished has none."""
    entries = {}
    for context in ElementTree.parse(ts).iter("context"):
        for entry in context.iter("message"):
            message = Message(
                context.findtext("name", ""),
                entry.findtext("source", ""),
                entry.findtext("comment", ""),
                entry.get("numerus") == "yes",
            )
            finished = entry.find("translation[@type]") is None
            forms = entry.findall("translation/numerusform" if message.plural else "translation")
            entries[message] = [form.text or "" for form in forms] if finished else []
    return entries


def marked_texts(node: ast.AST, owner: str = "") -> Iterator[tuple[int, str, str]]:
    """The line, context and text of each literal that the running program will look up."""
    match node:
        case ast.ClassDef(name=name):
            owner = name
        case ast.Call(
            func=ast.Attribute(value=ast.Name(id="self"), attr="tr"),
            args=[ast.Constant(value=str(text)), *_],
        ):
            yield node.lineno, owner, text
        case ast.Call(
            func=ast.Name(id="translate" | "QT_TRANSLATE_NOOP") | ast.Attribute(attr="translate"),
            args=[ast.Constant(value=str(context)), ast.Constant(value=str(text)), *_],
        ):
            yield node.lineno, context, text
    for child in ast.iter_child_nodes(node):
        yield from marked_texts(child, owner)


def overlooked(root: Path, extracted: set[Message]) -> Iterator[str]:
    """lupdate does not really parse Python, and is silent where it goes wrong.

    It skips f-strings, misses a count passed as `n=`, and can file a text under the wrong class.
    """
    found = {(m.context, m.source) for m in extracted if m.plural or "%n" not in m.source}
    for path in sources(root):
        for line, context, text in marked_texts(ast.parse(path.read_bytes(), path)):
            if (context, text) not in found:
                where = f"{path.relative_to(root).as_posix()}:{line}"
                yield f"{where}: lupdate misreads {text!r}; give it a plain statement of its own"


def placeholders(text: str) -> set[str]:
    return set(PLACEHOLDER.findall(text)) - {"{{", "}}"}


def wording_faults(message: Message, forms: list[str]) -> Iterator[str]:
    if not forms or not all(form.strip() for form in forms):
        yield f"unfinished: {message}"
        return
    wanted = placeholders(message.source)
    for index, form in enumerate(forms):
        # "One mine" needs no figure, but the last form stands for many numbers.
        optional = {"%n", "%Ln"} if index < len(forms) - 1 else set()
        for name in sorted(wanted - optional - placeholders(form)):
            yield f"loses {name}: {message}"
        for name in sorted(placeholders(form) - wanted):
            yield f"invents {name}: {message}"


def answers(qm: Path, messages: list[Message]) -> list[str | None] | None:
    """What Qt reads from a .qm. Its bytes may differ from one lrelease to the next."""
    from PySide6.QtCore import QTranslator

    translator = QTranslator()
    if not (qm.is_file() and translator.load(str(qm))):
        return None
    return [
        translator.translate(message.context, message.source, message.comment, count)
        for message in messages
        for count in (COUNTS if message.plural else [-1])
    ]


def catalogue_faults(ts: Path, extracted: set[Message], scratch: Path) -> Iterator[str]:
    try:
        entries = read(ts)
    except ElementTree.ParseError as error:
        yield f"unreadable: {error}"
        return
    wanted = {message for message in extracted if message.plural or ts.name != PLURALS_ONLY}
    for message in sorted(wanted - entries.keys()):
        yield f"stale, lacks {message}"
    for message in sorted(entries.keys() - wanted):
        yield f"stale, still has {message}"
    for message, forms in entries.items():
        yield from wording_faults(message, forms)
    qm = ts.with_suffix(".qm")
    lrelease(ts, scratch / qm.name)
    if answers(qm, list(entries)) != answers(scratch / qm.name, list(entries)):
        yield f"{qm.name} does not match it"


def check(root: Path) -> list[str]:
    """Everything that is wrong, a line each. Changes nothing."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        lupdate(root, scratch / "all.ts")
        extracted = set(read(scratch / "all.ts"))
        faults = list(overlooked(root, extracted))
        for ts in catalogues(root):
            faults += [f"{ts.name}: {fault}" for fault in catalogue_faults(ts, extracted, scratch)]
    for qm in sorted((root / "translations").glob("*.qm")):
        if not qm.with_suffix(".ts").exists():
            faults.append(f"{qm.name}: has no .ts")
    if not catalogues(root):
        faults.append("translations/ has no qtmines_*.ts")
    return faults


def update(root: Path) -> None:
    for ts in catalogues(root):
        if ts.stat().st_size == 0:
            # lupdate refuses an empty file, but starts a missing one in the language of its name.
            ts.unlink()
        lupdate(root, ts)
        lrelease(ts, ts.with_suffix(".qm"))


def rerun_in_venv(arguments: list[str]) -> int:
    from run import Venv

    venv = Venv(ROOT)
    if not venv.python.exists() or Path(sys.prefix).resolve() == venv.folder.resolve():
        print("PySide6 is missing. First run: python tools/run.py setup", file=sys.stderr)
        return 2
    return subprocess.run([venv.python, __file__, *arguments]).returncode


def main(arguments: list[str], root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail on any fault")
    checking = parser.parse_args(arguments).check
    if importlib.util.find_spec("PySide6") is None:
        return rerun_in_venv(arguments)
    try:
        if not checking:
            update(root)
        faults = check(root)
    except (ToolError, OSError, SyntaxError) as error:
        print(error, file=sys.stderr)
        return 2
    for fault in faults:
        print(fault, file=sys.stderr)
    if faults:
        print("Edit the .ts files, and run: python tools/translations.py", file=sys.stderr)
    return 1 if faults and checking else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
