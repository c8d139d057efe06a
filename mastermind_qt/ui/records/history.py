"""The History page: finished games, the latest first."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.core.session import Session, Setup
from mastermind_qt.model.seating import view_here
from mastermind_qt.storage.store import Entry
from mastermind_qt.ui import commands
from mastermind_qt.ui.page import Heading, ScrollingPage
from mastermind_qt.ui.widgets.basics import SPRING, Card, Label, column, holding, identify, row
from mastermind_qt.ui.widgets.buttons import Button, CardButton
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.ui.widgets.summaries import invitation
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import games, results, skill
from mastermind_qt.words.translate import number, tr, trn

from .copies import clear_history, clearing_card, copies_card

PAGE_SIZE = 10


class HistoryPage(ScrollingPage):
    ems = 84
    _skipped = _total = 0

    def heading(self) -> Heading:
        return Heading(tr("History"), trn("{n} finished game", "{n} finished games", self._total))

    def parts(self) -> Sequence[QWidget | QLayout]:
        context, store = self.context, self.context.models.store
        if (total := store.history_size()) != self._total:
            self._skipped, self._total = 0, total
        if not total:
            title, line = (
                tr("No games yet"),
                tr("Each game that you finish is kept here, to open and review."),
            )
            play = partial(context.go, commands.PLAY)
            return [
                *clearing_card(context),
                invitation(context.skin, Setup(context.view.preset), title, line, play),
                copies_card(context),
            ]
        entries = enumerate(store.history(self._skipped, PAGE_SIZE), self._skipped + 1)
        clear = identify(
            Button(context.skin, tr("Clear the history"), partial(clear_history, context), "quiet"),
            "history-clear",
        )
        lines = (holding(column(self._line(position, entry))) for position, entry in entries)
        listed = Tiles(lines, ems=32, most=2)
        copies = [copies_card(context), *clearing_card(context)]
        return [listed, *self._pager(), *copies, row(SPRING, clear, SPRING)]

    def _line(self, position: int, entry: Entry) -> QWidget | QLayout:
        context, session = self.context, entry.session
        if not session or not entry.ended:
            return Card(Label(tr("This game's record is damaged."), "soft"))
        when = QLocale().toString(
            QDateTime(*entry.ended.timetuple()[:6]), QLocale.FormatType.ShortFormat
        )
        view = view_here(session)
        title = Label(games.title(session), "heading")
        grades = context.models.learning.grader.book.of(session.id)
        notes = (when, games.why_kept_apart(session.counted_as), grades and skill.accuracy(grades))
        details = Label(" · ".join(filter(None, notes)), "small")
        outcome = Label(
            results.summary(view), "good" if view.cracked == view.person_breaks else "soft"
        )
        code = PegStrip(context.pieces_of(session), session.game.code or (), 26)
        halves = [holding(column(title, details, gap=0)), holding(column(outcome, code, gap=0))]
        layout = column(Tiles(halves, ems=10, gap=4, most=2))
        layout.setContentsMargins(14, 10, 10, 10)
        name = ", ".join(label.text() for label in (title, outcome, details))
        card = CardButton(name, layout, partial(self._open, session))
        review = Button(
            context.skin, tr("Review", context="verb"), partial(commands.review, context, session)
        )
        review.setAccessibleDescription(name)
        review.setEnabled(session.rows_played > 0)
        identify(card, f"history-{position}")
        return row(card, identify(review, f"history-review-{position}"), grow=0)

    def _pager(self) -> list[QLayout]:
        if self._total <= PAGE_SIZE:
            return []
        skin, last = self.context.skin, min(self._skipped + PAGE_SIZE, self._total)
        newer = Button(skin, tr("Newer"), partial(self._turn, -1), icon="back", compact=True)
        older = Button(skin, tr("Older"), partial(self._turn, 1), icon="next", compact=True)
        identify(newer, "history-newer").setEnabled(self._skipped > 0)
        identify(older, "history-older").setEnabled(last < self._total)
        span = Label(f"{number(self._skipped + 1)} – {number(last)}", "soft", centred=True)
        return [row(newer, span, older, grow=1)]

    def _turn(self, pages: int) -> None:
        self._skipped += pages * PAGE_SIZE
        self.enter()

    def _open(self, session: Session) -> None:
        self.context.models.saved_games.show(session)
        self.context.go(commands.PLAY)
