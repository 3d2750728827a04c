"""The paths of the game's resources and translations, in a checkout or an installed copy."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# An installed package holds its data; a checkout keeps it beside the package.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "translations"
NOTICES = _ROOT / "NOTICES.txt"
"""The file with the licences of all that an installer bundles. Other copies do not have it."""
