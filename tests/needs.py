"""Outside programs and data: a test skips without them, but fails in CI, which must have them."""

import os
import shutil
from pathlib import Path

import pytest

from tests.paths import CHECKOUT
from tests.programs import run

SHARED = CHECKOUT.parent / "shared"


def need_programs(*names):
    missing = [name for name in names if shutil.which(name) is None]
    if missing:
        _do_without(f"needs {', '.join(missing)} on the PATH")


def need_module(python, name):
    """A module of another Python, such as one that only the system's packages provide."""
    need_programs(python)
    if run(python, "-I", "-c", f"import {name}").returncode:
        _do_without(f"needs {name} for {python}")


def need_shared(relative_path) -> Path:
    """A file or folder in `shared`, beside the checkout."""
    path = SHARED / relative_path
    if not path.exists():
        _do_without(f"needs ../shared/{relative_path}")
    return path


def _do_without(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason, allow_module_level=True)
