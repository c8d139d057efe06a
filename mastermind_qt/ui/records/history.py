"""The History page: finished games, the latest first."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.core.session import Session, Setup
from mastermind_qt.model.grader import Grader
from mastermind_qt.model.records import Records
from mastermind_qt.model.seating import view_here
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import PLAY, Context
from mastermind_qt.ui.page import Heading, ScrollingPage
from mastermind_qt.ui.widgets.basics import SPRING, Card, Label, column, holding, identify, row
from mastermind_qt.ui.widgets.buttons import Button, CardButton
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.ui.widgets.summaries import invitation
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import games, results, skill
from mastermind_qt.words.dates import date_and_time
from mastermind_qt.words.translate import number, tr, trn

from .copies import CopyCommands

PAGE_SIZE = 10


class HistoryPage(ScrollingPage):
    ems = 84
    _skipped = _total = 0

    def __init__(
        self,
        context: Context,
        commands: Commands,
        copies: CopyCommands,
        records: Records,
        grader: Grader,
    ) -> None:
        super().__init__(context)
        self._commands, self._copies, self._records, self._grader = (
            commands,
            copies,
            records,
            grader,
        )

    def heading(self) -> Heading:
        return Heading(tr("History"), trn("{n} finished game", "{n} finished games", self._total))

    def parts(self) -> Sequence[QWidget | QLayout]:
        context, store = self.context, self._records
        if (total := store.history_size()) != self._total:
            self._skipped, self._total = 0, total
        if not total:
            title, line = (
                tr("No games yet"),
                tr("Each game that you finish is kept here, to open and review."),
            )
            play = partial(context.go, PLAY)
            return [
                *self._clearing_card(),
                invitation(context.skin, Setup(context.view.preset), title, line, play),
                self._copies_card(),
            ]
        entries = enumerate(store.history(self._skipped, PAGE_SIZE), self._skipped + 1)
        clear = identify(
            Button(context.skin, tr("Clear the history"), self._copies.clear_history, "quiet"),
            "history-clear",
        )
        lines = (holding(column(self._line(position, *entry))) for position, entry in entries)
        listed = Tiles(lines, ems=32, most=2)
        copies = [self._copies_card(), *self._clearing_card()]
        return [listed, *self._pager(), *copies, row(SPRING, clear, SPRING)]

    def _line(
        self, position: int, session: Session | None, ended: datetime | None
    ) -> QWidget | QLayout:
        context = self.context
        if not session or not ended:
            return Card(Label(tr("This game's record is damaged."), "soft"))
        when = date_and_time(ended)
        view = view_here(session)
        title = Label(games.title(session), "heading")
        grades = self._grader.grades_of(session.id)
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
        card = CardButton(name, layout, partial(self._commands.show, session))
        review = Button(
            context.skin, tr("Review", context="verb"), partial(self._commands.review, session)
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

    def _clearing_card(self) -> list[QWidget]:
        """The offer to undo the latest clearing, while there is one."""
        if not (cleared := self._copies.last_clearing()):
            return []
        line = tr("The history was cleared on {when}.", when=date_and_time(cleared))
        button = Button(self.context.skin, tr("Undo the clearing"), self._copies.undo_clearing)
        identify(button, "history-undo-clear").setAccessibleDescription(line)
        return [Card(Tiles([Label(line), button], ems=14, most=2))]

    def _copies_card(self) -> QWidget:
        buttons = [
            identify(Button(self.context.skin, text, self.context.actions[name].trigger), name)
            for name, text in (
                ("save-copy", tr("Save a copy…")),
                ("bring-in", tr("Bring in games…")),
                ("save-csv", tr("Save as CSV…")),
            )
        ]
        line = tr(
            "Backups are made for you. To move to another computer, "
            "save a copy here and bring it in there."
        )
        return Card(Label(tr("Your games"), "heading"), Label(line, "soft"), Tiles(buttons))
