"""The History page: finished games, the latest first."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.core.players import VISITOR
from mastermind_qt.core.session import Setup
from mastermind_qt.model.grader import Grader
from mastermind_qt.model.mending import Mending
from mastermind_qt.model.records import Records
from mastermind_qt.ui.commands import Act, Commands
from mastermind_qt.ui.context import PLAY, Context
from mastermind_qt.ui.dialog import Dialog
from mastermind_qt.ui.page import Heading, ScrollingPage
from mastermind_qt.ui.widgets.basics import Card, Label, column, em, holding, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.section import Section
from mastermind_qt.ui.widgets.summaries import invitation
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.dates import date_and_time
from mastermind_qt.words.players import visit_is_not_kept
from mastermind_qt.words.translate import tr, trn

from .copies import CopyCommands
from .history_list import HistoryList
from .history_model import HistoryModel
from .mending import MendingBar

# The least window, in lines of text, in which the commands stand under the list.
_ROOMY_WIDTH, _ROOMY_HEIGHT = 36, 28


class HistoryPage(ScrollingPage):
    """Shows the list, with the commands under it. While there are no games, its parts stand in."""

    ems = 84

    def __init__(
        self,
        context: Context,
        commands: Commands,
        copies: CopyCommands,
        records: Records,
        grader: Grader,
        mending: Mending,
        games_in_play: Callable[[], set[str]],
    ) -> None:
        super().__init__(context)
        self._copies, self._mending = copies, mending
        self._is_visitors = records.player == VISITOR
        self._model = HistoryModel(records, grader, games_in_play, self)
        self._list = HistoryList(context, commands, self._model)
        self._bar = MendingBar(context, mending)
        self._footer = Section(self._footer_data, self._make_footer)
        self._listing = holding(column(self._list.frame, self._footer, gap=0))
        self._list.frame.setSizePolicy(self._list.sizePolicy())
        self.body.addWidget(self._listing)
        mending.setParent(self)
        self._under = column(self._bar)
        self.body.addLayout(self._under)
        self._bar.mended.connect(lambda: self._list.keep_place(self.enter))
        self._list.mending_wanted.connect(self._bar.offer)
        grader.graded.connect(self._on_graded)
        context.skin.restyled.connect(self._fit)

    def heading(self) -> Heading:
        total = self._model.rowCount()
        return Heading(tr("History"), trn("{n} finished game", "{n} finished games", total))

    def data(self) -> object:
        if self._model.rowCount():
            return None
        return self.context.view.preset, self._undoable()

    def parts(self) -> Sequence[QWidget | QLayout]:
        context = self.context
        if self._model.rowCount():
            return []
        title = tr("No games yet")
        line = self._if_kept(tr("Each game that you finish is kept here, to open and review."))
        play = partial(context.go, PLAY)
        return [
            *(Card(part) for part in self._undo_offer()),
            invitation(context.skin, Setup(context.view.preset), title, line, play),
            Card(Label(tr("Your games"), "heading"), *self._commands(can_clear=False)),
        ]

    def enter(self) -> None:
        self._model.refresh()
        self._bar.refresh()
        has_games = self._model.rowCount() > 0
        self.scroller.setHidden(has_games)
        self._listing.setVisible(has_games)
        super().enter()
        self._fit()
        if has_games:
            self._list.take_focus()

    def handle_key(self, event: QKeyEvent) -> bool:
        if undo := event.matches(QKeySequence.StandardKey.Undo):
            self._bar.undo()
        return undo or super().handle_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        side = self.side_margin()
        self._under.setContentsMargins(side, 0, side, 12 * self._bar.isVisible())
        if not self._listing.isVisible():
            return
        self._list.fit(self.width(), side)
        self._footer.setContentsMargins(side, 8, side, 12)
        self._footer.refresh()

    def _on_graded(self) -> None:
        if self.isVisible():
            self._model.forget_grades()
            self._list.viewport().update()

    def _footer_data(self) -> tuple[bool, object]:
        window, line = self.context.window, em(self.context.window)
        roomy = window.width() >= _ROOMY_WIDTH * line and window.height() >= _ROOMY_HEIGHT * line
        return roomy, self._undoable()

    def _make_footer(self, data: tuple[bool, object]) -> QWidget:
        roomy, _ = data
        if roomy:
            return Card(*self._commands(), *self._undo_offer())
        button = Button(self.context.skin, tr("Your games"), self._offer_commands)
        return identify(button, "history-commands")

    def _offer_commands(self) -> None:
        dialog = Dialog(self.context, "your-games", tr("Your games"))
        dialog.add(*self._undo_offer(dialog), *self._commands(dialog))
        dialog.open_with(ems=26)

    def _commands(self, dialog: Dialog | None = None, *, can_clear: bool = True) -> list[QWidget]:
        copies = self._copies
        offered = [
            ("save-copy", tr("Save a copy…"), copies.save_copy),
            ("bring-in", tr("Bring in games…"), copies.bring_in),
            ("save-csv", tr("Save as CSV…"), copies.save_csv),
        ]
        buttons = [self._button(*each, dialog) for each in offered]
        if can_clear and not self._is_visitors:
            text = tr("Clear the history")
            buttons.append(self._button("history-clear", text, copies.clear_history, dialog))
            buttons[-1].set_role("quiet")
        line = tr(
            "Backups are made for you. To move to another computer, "
            "save a copy here and bring it in there."
        )
        return [Label(self._if_kept(line), "soft"), Tiles(buttons)]

    def _if_kept(self, line: str) -> str:
        return visit_is_not_kept() if self._is_visitors else line

    def _undoable(self) -> tuple[datetime | None, int]:
        """When the history was cleared, and how many removed games the bar does not offer back."""
        return self._copies.last_clearing(), 0 if self._mending.latest else self._mending.removed

    def _undo_offer(self, dialog: Dialog | None = None) -> list[QWidget]:
        (cleared, removed), offers = self._undoable(), []
        if cleared:
            line = tr("The history was cleared on {when}.", when=date_and_time(cleared))
            text, undo = tr("Undo the clearing"), self._copies.undo_clearing
            offers.append((line, self._button("history-undo-clear", text, undo, dialog)))
        if removed:
            line = trn("{n} game was removed lately.", "{n} games were removed lately.", removed)
            text, undo = tr("Put back the last one"), self._bar.put_back
            offers.append((line, self._button("history-put-back", text, undo, dialog)))
        for line, button in offers:
            button.setAccessibleDescription(line)
        return [Tiles([Label(line), button], ems=14, most=2) for line, button in offers]

    def _button(self, identifier: str, text: str, action: Act, dialog: Dialog | None) -> Button:
        """Make a button that first closes the dialog in which it stands, if any."""
        button = Button(self.context.skin, text, dialog.accept if dialog else None)
        button.clicked.connect(lambda: action())
        return identify(button, identifier)
