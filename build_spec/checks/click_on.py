"""Clicks each named widget with the real pointer, where a screen reader sees it.

For the system's Python, which has pyatspi.
"""

import subprocess
import sys
import time

import pyatspi

TRIES = 200
seen: dict[str, pyatspi.Accessible] = {}


def middle_of(identifier: str) -> tuple[int, int] | None:
    if identifier not in seen:
        for application in pyatspi.Registry.getDesktop(0):
            nodes = pyatspi.findAllDescendants(application, lambda _: True)
            seen.update((node.get_accessible_id(), node) for node in nodes)
    if node := seen.get(identifier):
        node.clear_cache()
        if node.getState().contains(pyatspi.STATE_SHOWING):
            box = node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
            return box.x + box.width // 2, box.y + box.height // 2
    return None


def click(identifier: str) -> None:
    """Once it is on show, and has stopped moving."""
    before = None
    for _ in range(TRIES):
        if (now := middle_of(identifier)) and now == before:
            subprocess.run(["xdotool", "mousemove", *map(str, now), "click", "1"], check=True)
            return
        before = now
        time.sleep(0.03)
    sys.exit(f"{identifier} never came on show")


for each in sys.argv[1:]:
    click(each)
