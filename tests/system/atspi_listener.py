"""Reports the AT-SPI bus as lines of JSON. The system's Python runs it, since that has pyatspi.

Each line on standard input asks for the names of the cells of the table beside the focus.
"""

import json
import os

import pyatspi
from gi.repository import GLib

focused = None


def report(kind, value):
    print(json.dumps([kind, value]), flush=True)


def on_focus(event):
    global focused
    if event.detail1:
        focused = event.source
        report("focus", [focused.getRoleName(), focused.name])


def on_checked(event):
    report("checked", [event.source.name, bool(event.detail1)])


def on_announcement(event):
    report("announcement", event.any_data)


def on_description(event):
    if event.source == focused:
        report("description", event.any_data)


def on_request(*_):
    if not os.read(0, 1):
        pyatspi.Registry.stop()
        return False
    [table] = [each.queryTable() for each in focused.parent if each.getRoleName() == "table"]
    rows, columns = range(table.nRows), range(table.nColumns)
    cells = [table.getAccessibleAt(row, column) for row in rows for column in columns]
    for cell in cells:
        cell.clearCache()
    report("cells", [cell.name for cell in cells])
    return True


pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
pyatspi.Registry.registerEventListener(on_checked, "object:state-changed:checked")
pyatspi.Registry.registerEventListener(on_announcement, "object:announcement")
pyatspi.Registry.registerEventListener(
    on_description, "object:property-change:accessible-description"
)
# Qt sends only the events that someone listens for, and without this one cached names go stale.
pyatspi.Registry.registerEventListener(lambda _: None, "object:property-change:accessible-name")
GLib.io_add_watch(0, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, on_request)
GLib.idle_add(report, "ready", True)
pyatspi.Registry.start()
