"""Who is at the table, how each is doing, and what the host can do about them."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from mastermind_qt.core.presets import Pieces
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.tables import requests
from mastermind_qt.core.tables.table import HOST, WayToPlay
from mastermind_qt.core.tables.view import MemberView
from mastermind_qt.model.hosting import Hosting
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_plate, plate_size
from mastermind_qt.ui.art.pieces import PieceSet, piece_set
from mastermind_qt.ui.board.cards.side_card import Parts
from mastermind_qt.ui.dialog import Dialog
from mastermind_qt.ui.widgets.basics import Label, em, identify
from mastermind_qt.ui.widgets.buttons import PaintedButton
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.words import table as words
from mastermind_qt.words.translate import tr

from .card import TableCard


class _PersonButton(PaintedButton):
    """A robot, a name, what they are doing, and the marks of their last row."""

    def __init__(self, pieces: PieceSet, person: MemberView) -> None:
        super().__init__(pieces.skin, None)
        self._pieces = pieces
        identify(self, f"person-{person.number}")
        self._person, self._name, self._doing, self._here = person, "", "", True
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def refresh(self, person: MemberView, name: str, here: bool) -> None:
        if (person, name, here) != (self._person, self._name, self._here):
            self._person, self._name, self._here = person, name, here
            self._doing = words.doing(person, here)
            self.setAccessibleName(f"{name}: {self._doing}")
            self.setAccessibleDescription(words.marks_so_far(person))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.skin.target, max(self.skin.target, 2 * em(self) + 10))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, person, side = self.skin.theme, self._person, rect.height() - 6
        fill = theme.tint if self.hovered or self.isDown() else None
        edge = theme.text if ringed(self) else "transparent"
        paint.box(painter, rect.adjusted(1.5, 1.5, -1.5, -1.5), 11, fill, edge, 3)
        painter.setOpacity(1 if self._here else 0.35)
        robots = piece_set(self.skin, Pieces.ROBOTS)
        robots.paint(painter, QRectF(3, 3, side, side), person.robot)
        painter.setOpacity(1)
        inset = (rect.height() - 2 * em(self) - 2) / 2
        room = rect.adjusted(side + 10, inset, -4, -inset)
        self._write(painter, room, self._doing, theme.soft if self._here else theme.warn, top=False)
        if person.marks:
            step = side * 0.27
            width = plate_size(person.pegs, 1, step).width()
            centre = QPointF(room.right() - width / 2, room.top() + room.height() / 4)
            marks = key_pegs(person.marks[-1], person.pegs)
            paint_plate(painter, centre, step, marks, self._pieces)
            room.setRight(room.right() - width - 4)
        self._write(painter, room, self._name, theme.text, top=True)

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
    def depends_on(self) -> object:
        return [person.number for person in self.hosting.view.people]

    def parts(self) -> Parts:
        self.body.setSpacing(0)
        self.body.setContentsMargins(10, 12, 10, 8)
        heading = Label(tr("At the table"), "heading")
        heading.setContentsMargins(6, 0, 6, 4)
        yield heading
        self._buttons = []
        for person in self.hosting.view.people:
            self._buttons.append(
                button := _PersonButton(self.context.pieces_of(self.hosting.view.game), person)
            )
            button.clicked.connect(partial(self._manage, person.number))
            yield button

    def update_parts(self) -> None:
        view, present = self.hosting.view, self.hosting.present
        for button, person in zip(self._buttons, view.people, strict=True):
            button.refresh(person, words.name_for(person, view), person.number in present)

    def _manage(self, number: int, _checked: bool = False) -> None:
        hosting, person = self.hosting, self.hosting.view.person(number)
        dialog = Dialog(self.context, "person", words.name_for(person, hosting.view))
        dialog.add(Label(words.doing(person, number in hosting.present), "soft"))
        for name, text, request in _choices(hosting, person):
            button = dialog.button(name, text, partial(hosting.request, request))
            button.clicked.connect(dialog.accept)
            dialog.add(button)
        dialog.open_with()


def _choices(hosting: Hosting, person: MemberView) -> Iterator[tuple[str, str, requests.Request]]:
    view, number, name = hosting.view, person.number, words.name_of(person)
    if view.allows(requests.Watch) and number in hosting.table.games:
        yield "watch", tr("Watch this board"), requests.Watch(number)
    if hosting.table.member(number).sitting_out:
        text = tr("Join in") if number == HOST else tr("Bring {name} back in", name=name)
        yield "back", text, requests.BringBack(number)
    elif view.way is not WayToPlay.ALONE:
        text = (
            tr("Let the others play") if number == HOST else tr("Go on without {name}", name=name)
        )
        yield "without", text, requests.GoOnWithout(number)
    if number not in hosting.present:
        for other in view.people[1:]:
            if other.number in hosting.present:
                text = tr("Give this seat to {name}", name=words.name_of(other))
                yield f"give-{other.number}", text, requests.GiveSeatBack(number, other.number)
        yield "keep", tr("Give this seat to the next who joins"), requests.GiveSeatBack(number)
    if number != HOST:
        yield "remove", tr("Remove {name} from the table", name=name), requests.Remove(number)
