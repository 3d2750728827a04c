"""The rules for tests that ruff cannot check."""

import re

import pytest

from tests.paths import CHECKOUT


@pytest.mark.parametrize(
    "pattern",
    [
        pytest.param(r"^\s*(from|import) tests\b.*\b(test_|conftest)", id="imports a test module"),
        pytest.param(
            r"(setattr|patch\.object)\([^,]*(, )?[\".]_[A-Za-z]", id="sets a private name"
        ),
        pytest.param(r"qtbot\.waitUntil\(", id="waits without saying for what"),
    ],
)
def test_no_test_has_a_line_that(pattern):
    found = [
        f"{path.name}: {line}"
        for path in (CHECKOUT / "tests").rglob("*.py")
        for line in path.read_text(encoding="utf-8").splitlines()
        if re.search(pattern, line)
    ]
    assert found == []
