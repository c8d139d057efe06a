"""A page that shows today's state, and so is made afresh when the date changes."""

from PySide6.QtCore import QTimer

from mastermind_qt.model.records import Records
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import ScrollingPage

# A timer set for midnight would be late after a sleep, or a change of time zone.
_LOOK_AT_THE_DATE_MS = 20_000


class DatedPage(ScrollingPage):
    def __init__(self, context: Context, commands: Commands, records: Records) -> None:
        super().__init__(context)
        self._commands, self._records = commands, records
        self._day = records.today()
        self._watch = QTimer(self, interval=_LOOK_AT_THE_DATE_MS)
        self._watch.timeout.connect(self._check_date)

    def enter(self) -> None:
        self._day = self._records.today()
        self._watch.start()
        super().enter()

    def leave(self) -> None:
        self._watch.stop()
        super().leave()

    def _check_date(self) -> None:
        if self._records.today() != self._day:
            self.enter()
