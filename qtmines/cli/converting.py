"""The `convert` command, which writes a replay or a board in another format."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from qtmines.cli.reading import read
from qtmines.formats.files import write_bytes
from qtmines.formats.opening import open_data
from qtmines.formats.problem import Problem
from qtmines.formats.saving import file_of


def convert(flags: argparse.Namespace) -> Iterator[str]:
    """write a replay or a board in another format"""
    opened, target = read(flags.source, open_data), Path(flags.target)
    try:
        write_bytes(target, file_of(opened, target.suffix))
    except Problem as problem:
        raise problem.about(flags.target) from None
    return iter(())
