"""Runs the game's own command, measures inside its process, and prints the figures as JSON.

benchmarks.speed runs this in each checkout, so it may use nothing that is private to the game.
"""

import json
import runpy
import sys
from importlib import import_module

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication


class FirstFrame(QObject):
    """Counts the game's modules while its first frame is painted."""

    modules = 0

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and not self.modules:
            self.modules = sum(name.partition(".")[0] == "mastermind_qt" for name in sys.modules)
        return False


def measure(application: QApplication) -> int:
    first_frame, loop = FirstFrame(), QEventLoop()
    application.installEventFilter(first_frame)
    while not first_frame.modules:
        application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    application.removeEventFilter(first_frame)
    # Time for whatever the game puts off until after that frame.
    QTimer.singleShot(1500, loop.quit)
    loop.exec()
    for window in application.topLevelWidgets():
        window.hide()
    # Not sooner, or its imports would be counted.
    figures = import_module("benchmarks.playing").measure()
    print(json.dumps({"modules": first_frame.modules, **figures}))
    return 0


if __name__ == "__main__":
    # In place of the event loop, so that the process is set up just as a player's is.
    QApplication.exec = measure
    runpy.run_module("mastermind_qt", run_name="__main__")
