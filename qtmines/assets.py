"""The one place that finds resources and translations."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# An installed package holds its data; a checkout keeps it beside the package.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "translations"
NOTICES = _ROOT / "NOTICES.txt"
"""The licences of all that an installer bundles. Only an installer has this file."""
