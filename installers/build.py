"""Build the installers into dist/: python installers/build.py linux|windows|macos ..."""

import argparse
import sys
from pathlib import Path

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from installers import linux, macos, windows
from installers.commands import BuildError
from installers.project import DIST

BUILDERS = {"linux": linux.build, "windows": windows.build, "macos": macos.build}


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Build the installers into dist/.")
    parser.add_argument("systems", nargs="+", choices=BUILDERS)
    systems = parser.parse_args(arguments).systems
    DIST.mkdir(exist_ok=True)
    status = 0
    for system in dict.fromkeys(systems):
        try:
            for made in BUILDERS[system]():
                print(f"{made}: {made.stat().st_size / 1e6:.1f} MB", flush=True)
        except BuildError as error:
            print(f"{system}: {error}", file=sys.stderr, flush=True)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
