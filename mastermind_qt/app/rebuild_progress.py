"""Shows how far a long rebuild of the saved data has come. Nothing else can go on meanwhile."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEventLoop, QSize
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QWidget

from mastermind_qt.core.progress import Progress
from mastermind_qt.model.jobs import SLOW_AFTER_MS
from mastermind_qt.ui.widgets.basics import CENTRED, SPRING, column, identify
from mastermind_qt.ui.widgets.job_bar import Meter
from mastermind_qt.words.language import Language
from mastermind_qt.words.translate import tr


class RebuildPanel(QWidget):
    """Covers the game's window, or is a window itself before there is one."""

    def __init__(self) -> None:
        windows = QApplication.topLevelWidgets()
        game = next((w for w in windows if isinstance(w, QMainWindow) and w.isVisible()), None)
        super().__init__(game)
        language = Language()
        if not game:
            # The player's own choice is in the file that cannot be read yet.
            language.use("system")
        label = QLabel(tr("Looking after your saved games…"), alignment=CENTRED, wordWrap=True)
        self._meter = identify(Meter(label.text()), "rebuilding-progress")
        language.remove()
        self.setWindowTitle("Mastermind")
        self.setAutoFillBackground(True)
        self.setLayout(column(SPRING, label, self._meter, SPRING, gap=16, margin=32))
        self.resize(game.size() if game else self.sizeHint().expandedTo(QSize(360, 0)))
        self.show()

    def advance(self, fraction: float) -> None:
        before = self._meter.value()
        self._meter.fill_to(fraction)
        if self.isWindow():
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        elif self._meter.value() != before:
            # No events: the game's timers would use the file in the middle of its rebuild.
            self.repaint()


@contextmanager
def rebuild_progress() -> Iterator[Progress]:
    slow_from = time.monotonic() + SLOW_AFTER_MS / 1000
    panel: RebuildPanel | None = None

    def progress(fraction: float) -> None:
        nonlocal panel
        if time.monotonic() >= slow_from:
            panel = panel or RebuildPanel()
            panel.advance(fraction)

    try:
        yield progress
    finally:
        if panel:
            panel.hide()
            panel.deleteLater()
