"""Progress, and a way to stop, for work that has turned out to be slow."""

import math
from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from mastermind_qt.model.jobs import Job
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.style import styled
from mastermind_qt.words.translate import tr

from .basics import identify, row
from .buttons import Button


def codes_left_share(left: int, at_first: int) -> float:
    """How full a meter of codes is. It drains evenly if each row does as well."""
    return max(0.04, math.log(left) / math.log(at_first))


class Meter(QProgressBar):
    def __init__(self, name: str) -> None:
        super().__init__()
        styled(self, "meter").setValue(0)
        self.setTextVisible(False)
        self.setAccessibleName(name)

    def fill_to(self, fraction: float) -> None:
        if (percent := round(100 * fraction)) != self.value():
            # Or Qt would paint the window at once, in the middle of whatever else is changing.
            self.setUpdatesEnabled(False)
            self.setValue(percent)
            self.setUpdatesEnabled(True)


class JobBar(QWidget):
    def __init__(
        self, skin: Skin, job: Job, stop: Callable[[], object] | None = None, identifier: str = ""
    ) -> None:
        super().__init__()
        self._job, self._meter = job, Meter(tr("Progress"))
        buttons = [identify(Button(skin, tr("Stop"), stop), identifier)] if stop else []
        self.setLayout(row(self._meter, *buttons, grow=0))
        job.state_changed.connect(self._refresh)
        if not job.slow:
            self.hide()

    def _refresh(self) -> None:
        self._meter.fill_to(self._job.fraction)
        self.setVisible(self._job.slow)
