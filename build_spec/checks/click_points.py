"""Starts the game from source and prints where to click to win it, as JSON.

Wine has no accessibility bridge through which to find the packaged program's widgets, but the
same game on the same screen lays them out in the same places. It takes the game's own flags.
"""

import json
import os
import sys

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.__main__ import main


def print_points() -> None:
    points = []
    code = sys.argv[sys.argv.index("--code") + 1]
    pairs = [(f"colour-{colour}", f"peg-1-{peg}") for peg, colour in enumerate(code, 1)]
    QTest.qWait(1000)
    for name in [*(name for pair in pairs for name in pair), "check"]:
        QTest.qWait(300)
        widgets: list[QWidget] = QApplication.allWidgets()
        widget = next(w for w in widgets if w.objectName() == name and w.isVisible())
        points.append(widget.mapTo(widget.window(), widget.rect().center()).toTuple())
        if name != "check":
            QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
    print(json.dumps(points), flush=True)
    os._exit(0)


if __name__ == "__main__":
    QApplication.exec = staticmethod(print_points)
    main()
