"""Who is at the table, how each is doing, and what the host can do about them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from mastermind_qt.core.players import VISITOR
from mastermind_qt.core.presets import Pieces
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.tables import requests
from mastermind_qt.core.tables.going_on import loss_by_starting_afresh, loss_with_the_seat
from mastermind_qt.core.tables.round import WayToPlay
from mastermind_qt.core.tables.view import MemberView
from mastermind_qt.core.tables.waiting import awaited
from mastermind_qt.model.household import Household
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_plate, plate_size
from mastermind_qt.ui.art.pieces import piece_set, pieces_for
from mastermind_qt.ui.board.cards.side_card import Parts
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import Dialog, confirm
from mastermind_qt.ui.players import change_player
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import Label, em, identify
from mastermind_qt.ui.widgets.buttons import PaintedButton
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.words import rounds
from mastermind_qt.words import table as words
from mastermind_qt.words.translate import tr

from .card import TableCard


class _PersonButton(PaintedButton):
    """A robot, a name, what they are doing, and the marks of their last row."""

    def __init__(self, skin: Skin, number: int) -> None:
        super().__init__(skin, None)
        identify(self, f"person-{number}")
        self._person: MemberView | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def refresh(self, person: MemberView) -> None:
        if person != self._person:
            self._person = person
            self.setAccessibleName(f"{person.name}: {words.doing(person)}")
            self.setAccessibleDescription(words.marks_so_far(person))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.skin.target, max(self.skin.target, 2 * em(self) + 10))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, person, side = self.skin.theme, self._person, rect.height() - 6
        assert person
        pegs = person.preset.rules.pegs
        fill = theme.tint if self.hovered or self.isDown() else None
        edge = theme.text if ringed(self) else "transparent"
        paint.box(painter, rect.adjusted(1.5, 1.5, -1.5, -1.5), 11, fill, edge, 3)
        painter.setOpacity(1 if person.here else 0.35)
        robots = piece_set(self.skin, Pieces.ROBOTS)
        robots.paint(painter, QRectF(3, 3, side, side), person.robot)
        painter.setOpacity(1)
        inset = (rect.height() - 2 * em(self) - 2) / 2
        room = rect.adjusted(side + 10, inset, -4, -inset)
        self._write(
            painter, room, words.doing(person), theme.soft if person.here else theme.warn, top=False
        )
        if person.marks:
            step = side * 0.27
            width = plate_size(pegs, 1, step).width()
            centre = QPointF(room.right() - width / 2, room.top() + room.height() / 4)
            marks = key_pegs(person.marks[-1], pegs)
            paint_plate(painter, centre, step, marks, pieces_for(self.skin, person.preset))
            room.setRight(room.right() - width - 4)
        self._write(painter, room, person.name, theme.text, top=True)

    def _write(self, painter: QPainter, room: QRectF, text: str, ink: str, *, top: bool) -> None:
        font = self.font()
        font.setWeight(QFont.Weight.DemiBold if top else QFont.Weight.Normal)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        shown = painter.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideRight, int(room.width())
        )
        edge = Qt.AlignmentFlag.AlignTop if top else Qt.AlignmentFlag.AlignBottom
        painter.drawText(
            room, edge | Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute, shown
        )


class PeopleCard(TableCard):
    """Shows everyone in the round on the host's board, or else in the table's `current` one."""

    def __init__(self, context: Context, household: Household, *, current: bool = False) -> None:
        super().__init__(context, household.table)
        self._household, self._current = household, current

    @property
    def _people(self) -> tuple[MemberView, ...]:
        return self.hosting.people if self._current else self.hosting.view.people

    def depends_on(self) -> object:
        return sorted(person.number for person in self._people)

    def parts(self) -> Parts:
        self.body.setSpacing(0)
        self.body.setContentsMargins(10, 12, 10, 8)
        heading = Label(tr("At the table"), "heading")
        heading.setContentsMargins(6, 0, 6, 4)
        yield heading
        # In the order in which they came, so that no button moves under the pointer.
        numbers = sorted(person.number for person in self._people)
        self._buttons = {number: _PersonButton(self.context.skin, number) for number in numbers}
        for number, button in self._buttons.items():
            button.clicked.connect(partial(self._manage, number))
            yield button

    def update_parts(self) -> None:
        for person in self._people:
            self._buttons[person.number].refresh(person)

    def _manage(self, number: int, _checked: bool = False) -> None:
        person = next(each for each in self._people if each.number == number)
        dialog = Dialog(self.context, "person", person.name)
        dialog.add(Label(f"{words.doing(person)} · {rounds.wins(person.wins)}", "soft"))
        for name, text, action in self._choices(person):
            dialog.add(dialog.button(name, text, partial(_close_and, dialog, action)))
        dialog.open_with()

    def _choices(self, person: MemberView) -> Iterator[tuple[str, str, Callable[[], object]]]:
        view, table, household = self.hosting.view, self.hosting.table, self._household
        number, name = person.number, words.shown(person.name)
        if view.allows(requests.Watch) and number in view.boards_to_watch:
            yield "watch", tr("Watch this board"), partial(self._request, requests.Watch(number))
        if number in awaited(table, table.round) or (
            number in table.round.pair and not person.idle
        ):
            mine, theirs = tr("Let the others play"), tr("Go on without {name}", name=name)
            stop = partial(self._request, requests.StopWaiting(number))
            yield "without", mine if number == table.host else theirs, stop
        rivals = {table.host, number}
        if (
            table.plan.way is WayToPlay.MATCH
            and person.here
            and {*table.round.pair} != rivals != {number}
        ):
            challenge = partial(self._ask_to_play, number)
            yield "challenge", tr("Play a match with {name}", name=name), challenge
        if number != table.host:
            remove = partial(self._ask_to_remove, number)
            yield "remove", tr("Remove {name} from the table", name=name), remove
        elif household.player.number != VISITOR:
            rename = partial(change_player, self.context, household.roster, household.player)
            yield "rename", tr("Change my name or robot"), rename

    def _ask_to_play(self, number: int) -> None:
        if not self._table.hosting:
            return
        plan = replace(self.hosting.table.plan, first_code=None)
        start = partial(self._request, requests.StartAfresh(plan, for_everyone=True, rival=number))
        if cost := rounds.loss(loss_by_starting_afresh(self.hosting.table)):
            confirm(self.context, tr("Start a new game?"), cost, tr("New game"), start)
        else:
            start()

    def _ask_to_remove(self, number: int) -> None:
        if not self._table.hosting or not (guest := self.hosting.table.find(number)):
            return
        remove = partial(self._request, requests.Remove(number))
        if any(loss_with_the_seat(self.hosting.table, number)):
            question = tr("Remove {name}?", name=words.shown(guest.name))
            cost = tr("Their games at the table will end, and their wins will leave the tally.")
            confirm(self.context, question, cost, tr("Remove"), remove)
        else:
            remove()

    def _request(self, request: requests.Request) -> None:
        # A dialog may have outlived the table.
        if self._table.hosting:
            self._table.hosting.request(request)


def _close_and(dialog: Dialog, action: Callable[[], object]) -> None:
    dialog.accept()
    action()
