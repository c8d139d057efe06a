"""The finished games as a Qt item model, which reads each only when it is shown."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, QStringListModel, Qt

from mastermind_qt.core.game_types.daily_puzzle import daily_puzzle
from mastermind_qt.core.session import Session
from mastermind_qt.model.grader import Grader
from mastermind_qt.model.records import Records
from mastermind_qt.model.seating import view_here
from mastermind_qt.words import games, results, skill
from mastermind_qt.words.dates import date_and_time
from mastermind_qt.words.translate import tr

Index = QModelIndex | QPersistentModelIndex
_ROWS_KEPT = 200
_NAME_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class Line(NamedTuple):
    """What the list says of a game. A damaged record has no session, and a title alone."""

    number: int
    session: Session | None
    title: str
    outcome: str = ""
    details: str = ""
    good: bool = False
    # Today's answers, or an open round's, are not drawn: someone yet to play may be looking.
    covered: bool = False

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.title, self.outcome, self.details)))

    @property
    def can_review(self) -> bool:
        return bool(self.session and self.session.rows_played)


class HistoryModel(QStringListModel):
    """Lists the games, the latest first.

    Its base holds only empty rows: a view asks for their count once for each row that it lays out,
    which is too slow in Python.
    """

    def __init__(
        self,
        records: Records,
        grader: Grader,
        games_in_play: Callable[[], set[str]],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._records, self._grader = records, grader
        self._games_in_play = games_in_play
        self._in_play: set[str] = set()
        self._numbers: list[int] = []
        self._entries = lru_cache(_ROWS_KEPT)(records.history_entry)
        self._lines = lru_cache(_ROWS_KEPT)(self._describe)

    def refresh(self) -> None:
        """Catch up with the stored games and their grades."""
        if (in_play := self._games_in_play()) != self._in_play:
            self._in_play = in_play
            self._lines.cache_clear()
        numbers = self._records.history_numbers()
        # The same list is given for as long as nothing has changed.
        if numbers is not self._numbers:
            self._entries.cache_clear()
            self.forget_grades()
            before, self._numbers = self._numbers, numbers
            if numbers != before:
                self.setStringList([""] * len(numbers))

    def forget_grades(self) -> None:
        self._lines.cache_clear()

    def line(self, row: int) -> Line:
        return self._lines(self._numbers[row])

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.line(index.row()).name if index.isValid() and role in _NAME_ROLES else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def _describe(self, number: int) -> Line:
        session, ended = self._entries(number)
        if not session or not ended:
            return Line(number, None, tr("This game's record is damaged."))
        view, grades = view_here(session), self._grader.grades_of(session.id)
        apart = games.why_kept_apart(session.counted_as)
        notes = (date_and_time(ended), apart, grades and skill.accuracy(grades))
        details, good = " · ".join(filter(None, notes)), view.cracked == view.person_breaks
        today = self._records.today()
        todays = session.day == today or session.game_id == daily_puzzle(today).id
        covered = todays or session.id in self._in_play
        title, outcome = games.title(session), results.summary(view)
        if results.both_named(view):
            title = f"{title} · {games.player_name(session.breaker)}"
        return Line(number, session, title, outcome, details, good, covered)
