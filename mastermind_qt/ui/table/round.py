"""The card that says how the round stands: for whom it waits, or its result with the tally."""

from PySide6.QtWidgets import QLayout

from mastermind_qt.core.tables.requests import Uncover
from mastermind_qt.core.tables.round import Placing
from mastermind_qt.core.tables.view import TableView
from mastermind_qt.ui.board.cards.side_card import Parts
from mastermind_qt.ui.widgets.basics import Label, NameLabel, column, identify, row
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.portraits import portrait
from mastermind_qt.words import rounds
from mastermind_qt.words import table as words
from mastermind_qt.words.translate import tr

from .card import TableCard


class RoundCard(TableCard):
    def depends_on(self) -> object:
        view = self.hosting.view
        lines = [rounds.placing_line(each, view) for each in view.result or ()]
        return rounds.notice(view), view.result, lines, self._way_on(), self._so_far(), self.narrow

    def parts(self) -> Parts:
        view = self.hosting.view
        self.body.setSpacing(4)
        if notice := rounds.notice(view):
            yield identify(Label(notice, "strong"), "round-notice")
        if so_far := self._so_far():
            yield identify(Label(so_far, "small"), "round-so-far")
        if view.allows(Uncover):
            button = Button(self.context.skin, rounds.uncover(view), self._uncover)
            yield identify(button, "uncover")
        if view.result and not (notice and self.narrow):
            yield Label(tr("Standings"), "small" if notice else "heading")
            yield from (self._line(placing, view) for placing in view.result)
            if why := rounds.tie_break(view):
                yield Label(why, "small")
        if label := self._way_on():
            go_on = self.context.actions["new-game"]
            yield identify(ActionButton(self.context.skin, label, go_on, "primary"), "round-next")

    def _so_far(self) -> str:
        """Say how everyone stands, where neither the board nor the card of people does."""
        view = self.hosting.view
        people = view.people if view.covered and self.narrow else ()
        return "; ".join(f"{words.shown(each.name)}: {words.doing(each)}" for each in people)

    def _uncover(self) -> None:
        self.hosting.request(Uncover())

    def _way_on(self) -> str:
        """Label the button that goes on, unless the result's own is there for that."""
        view = self.hosting.view
        return rounds.next_step(view) if view.next_step and not view.game.over else ""

    def _line(self, placing: Placing, view: TableView) -> QLayout:
        robot = portrait(self.context.skin, placing.robot, 40)
        name = NameLabel(placing.name, "good" if placing.won else "strong")
        said = column(name, Label(rounds.placing_line(placing, view), "small"), gap=0)
        return row(robot, said, Label(rounds.wins(placing.wins), "small", wrap=False), grow=1)
