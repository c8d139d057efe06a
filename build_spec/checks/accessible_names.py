"""Prints what a screen reader sees. For the system's Python, which has pyatspi."""

import pyatspi

for application in pyatspi.Registry.getDesktop(0):
    for node in pyatspi.findAllDescendants(application, lambda _: True):
        print(f"{node.get_accessible_id()}: {node.name}")
