"""Filling the @NAME@ gaps of the files in templates/."""

import re
from pathlib import Path

from installers.project import APP_ID, HERE, SUMMARY, VERSION


def fill(template: str, destination: Path, **values: object) -> None:
    values |= {"APP_ID": APP_ID, "SUMMARY": SUMMARY, "VERSION": VERSION}
    text = (HERE / "templates" / template).read_text(encoding="utf-8")
    destination.parent.mkdir(parents=True, exist_ok=True)
    filled = re.sub(r"@([A-Z_]+)@", lambda gap: str(values[gap[1]]), text)
    destination.write_text(filled, encoding="utf-8")
