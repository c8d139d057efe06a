"""A strip, on any page, that asks whether a device may be who it says that it is."""

from functools import partial

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.model.hosting import Claim
from mastermind_qt.model.table_model import TableModel
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.style import style_in_use
from mastermind_qt.ui.widgets.basics import Card, Label, identify, paint_panel, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.portraits import portrait
from mastermind_qt.ui.widgets.section import Section
from mastermind_qt.words import table as words
from mastermind_qt.words.translate import tr


class ClaimStrip(Section[Claim | None]):
    """Shows one claim at a time, the oldest first."""

    def __init__(self, context: Context, table: TableModel) -> None:
        self._context, self._table = context, table
        super().__init__(self._oldest, self._ask)

    def _oldest(self) -> Claim | None:
        return next(iter(self._table.hosting.claims), None) if self._table.hosting else None

    def _ask(self, claim: Claim | None) -> QWidget | None:
        if not claim:
            return None
        skin, question = self._context.skin, words.claim(claim.who.name, claim.number)
        agree = Button(skin, tr("Let in"), partial(self._answer, claim, True), "primary", "tick")
        refuse = partial(self._answer, claim, False)
        no = Button(skin, tr("No, thanks"), refuse, "", "close", compact=True)
        for button, name in ((agree, "claim-yes"), (no, "claim-no")):
            identify(button, name).setAccessibleDescription(question)
        robot = portrait(skin, claim.who.robot, 44)
        strip = _Strip(row(robot, identify(Label(question, "strong"), "claim"), agree, no, grow=1))
        strip.body.setContentsMargins(8, 6, 8, 6)
        return strip

    def _answer(self, claim: Claim, agreed: bool) -> None:
        if hosting := self._table.hosting:
            hosting.answer(claim, agreed=agreed)


class _Strip(Card):
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = style_in_use().theme
        paint_panel(self, theme.tint, theme.accent, width=2, radius=12)
