"""The manual says what the programs do."""

import os
import re
import subprocess
import sys
import sysconfig

import pytest

from tests.paths import CHECKOUT
from tests.programs import run

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
EXAMPLES = [
    example
    for page in PAGES
    for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    for example in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
]


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a Unix shell")
@pytest.mark.parametrize(("command", "printed"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_a_console_example_prints_what_it_shows(command, printed, tmp_path):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    variables = {"PATH": path, "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    done = run("sh", "-c", command, variables=variables, cwd=tmp_path, stderr=subprocess.STDOUT)
    assert done.stdout == printed


@pytest.mark.parametrize(
    ("section", "tests"), [(1, "system/test_game_flags.py"), (2, "cli/test_*.py")]
)
def test_each_flag_and_command_is_named_by_a_test_that_runs_the_program(section, tests):
    text = (CHECKOUT / "docs/command-line.md").read_text(encoding="utf-8").split("\n## ")[section]
    named = re.findall(r"--[a-z][a-z-]*|(?<=^\| `)[a-z]+(?= )", text, re.MULTILINE)
    code = "".join(path.read_text(encoding="utf-8") for path in (CHECKOUT / "tests").glob(tests))
    assert len(named) > 10
    assert [name for name in named if f'"{name}"' not in code] == []


def links(page):
    """Return the file and the heading of each link or picture that stays in the project."""
    found = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    return [((page.parent / name).resolve() if name else page, anchor) for name, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_somewhere(page):
    assert [
        (path.name, anchor)
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ] == []
