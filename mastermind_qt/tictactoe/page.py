"""Tic-tac-toe's page."""

import math

from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from mastermind_qt.model.maintenance import Maintenance
from mastermind_qt.model.world import World
from mastermind_qt.storage.store import Store
from mastermind_qt.ui.board.keys import digit_of
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import Heading, Page
from mastermind_qt.ui.widgets.basics import SPRING, Card, Label, column, em, holding, identify, row
from mastermind_qt.ui.widgets.buttons import ARROW_KEYS, Button
from mastermind_qt.ui.widgets.confetti import Confetti
from mastermind_qt.ui.widgets.motion import Motion
from mastermind_qt.ui.widgets.scroller import Scroller
from mastermind_qt.words.translate import tr

from . import words
from .grid import Grid
from .model import SeriesModel
from .options import OptionsCard
from .players import Opponent
from .rules import SQUARES, Board

_CENTRE = 4


class TicTacToePage(Page):
    def __init__(
        self, context: Context, store: Store, world: World, maintenance: Maintenance
    ) -> None:
        super().__init__(context)
        skin = context.skin
        self.model = SeriesModel(store, world, self)
        maintenance.reloaded.connect(self.model.reload)
        self.new_game = self.model.start
        self._grid = Grid(skin)
        self._status = identify(Label(role="title", centred=True), "ttt-status")
        self._play = identify(Button(skin, tr("Play"), self.model.start, "primary"), "ttt-play")
        self._restart = identify(
            Button(skin, tr("Restart"), self.model.start, "primary"), "ttt-restart"
        )
        self._figures = [Label(role="title", centred=True) for _ in range(3)]
        self._captions = ("X", "O", tr("Ties"))
        tallies = zip(self._figures, self._captions, strict=True)
        scores = row(
            *(column(figure, Label(name, "soft", centred=True), gap=0) for figure, name in tallies)
        )
        self._scores = identify(Card(scores), "ttt-scores")
        # It keeps its height when both buttons are hidden, so that nothing jumps.
        self._buttons = holding(column(self._play, self._restart, gap=0))
        self._table = holding(column(self._status, self._grid, self._buttons, SPRING, gap=4))
        self._side = holding(column(self._scores, OptionsCard(context, self.model), SPRING, gap=12))
        self._halves = row(self._table, self._side, gap=20)
        self._scroller = Scroller(holding(self._halves))
        self.setLayout(column(self._scroller))
        self._confetti = Confetti(skin, self._table)
        self.beckoning = Motion(self._play, skin, 900, self._swell_play)
        self._grid.pressed.connect(self._press)
        self.model.changed.connect(self._refresh)
        self.model.started.connect(self._begin)
        self.model.moved.connect(self._show_move)

    def heading(self) -> Heading:
        return Heading(*words.about())

    def enter(self) -> None:
        self.model.watch(True)
        self._refresh()
        (self._play if self.model.series.board is None else self._grid.squares[_CENTRE]).setFocus()

    def leave(self) -> None:
        self.model.watch(False)

    def handle_key(self, event: QKeyEvent) -> bool:
        squares = self._grid.squares
        if (digit := digit_of(event)) and int(digit) in SQUARES:
            squares[int(digit)].setFocus()
            self._press(int(digit))
        elif step := ARROW_KEYS.get(event.key()):
            now = next((square.number for square in squares if square.hasFocus()), None)
            if now is None:
                squares[_CENTRE].setFocus()
            else:
                down, across = (
                    max(0, min(at + by, 2)) for at, by in zip(divmod(now, 3), step, strict=True)
                )
                squares[3 * down + across].setFocus()
        else:
            return False
        self._show_table()
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        line, button = em(self), self._play.sizeHint().height()
        narrow = self.width() < 36 * line
        beside = 0 if narrow else 16 * line + 20
        side = max(
            200, min(self.width() - beside - 40, self.height() - em(self._status) * 2 - button - 32)
        )
        margin = (self.width() - side - beside - 8) // 2
        self._grid.setFixedHeight(side)
        self._buttons.setFixedHeight(button)
        self._swell_play()
        self._status.setMinimumHeight(em(self._status) * (1 + (side < 28 * line)))
        direction = QBoxLayout.Direction
        self._halves.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)
        self._halves.setContentsMargins(12 if narrow else margin, 4, 12 if narrow else margin, 12)
        self._halves.setStretch(0, 0 if narrow else side)
        self._halves.setStretch(1, 0 if narrow else beside - 20)

    def _refresh(self) -> None:
        series, focused = self.model.series, self.window().focusWidget()
        self._grid.refresh(
            series.board or Board(), None if series.computers_turn else series.to_move
        )
        self._status.setText(words.status(series))
        self._play.setVisible(series.board is None)
        self._restart.setVisible(series.board is not None and series.board.over)
        for figure, score in zip(self._figures, series.scores, strict=True):
            figure.setText(str(score))
        tallies = zip(self._captions, series.scores, strict=True)
        self._scores.read_as(", ".join(f"{name}: {score}" for name, score in tallies))
        if focused and not focused.isVisible():
            self._grid.squares[_CENTRE].setFocus()

    def _press(self, square: int) -> None:
        if self.model.series.board is not None:
            self.model.press(square)
            return
        self._status.setText(tr("Press Play first."))
        self.context.announce(self._status.text())
        self._play.setFocus()
        self.beckoning.play()

    def _swell_play(self) -> None:
        swell = math.sin(self.beckoning.value * math.tau) ** 2
        margin = round(self._grid.height() / 5 * (1 - 0.7 * swell))
        self._buttons.setContentsMargins(margin, 0, margin, 0)

    def _show_table(self) -> None:
        self._scroller.verticalScrollBar().setValue(0)

    def _begin(self) -> None:
        self._confetti.stop()
        # Qt has scrolled to whatever follows the button that was just hidden.
        self._show_table()
        self._grid.squares[_CENTRE].setFocus()
        self.context.announce(self._status.text())

    def _show_move(self, number: int) -> None:
        series, square = self.model.series, self._grid.squares[number]
        square.drawing.play()
        self.context.announce(f"{square.accessibleName()}. {self._status.text()}")
        sound = "place" if series.to_move else "feedback"
        if winner := series.board and series.board.winner:
            self._grid.strike.drawing.play()
            by_person = (
                series.options.opponent is Opponent.PERSON or winner is series.options.my_side
            )
            sound = "win" if by_person else "loss"
            if by_person:
                self._confetti.throw(self._grid.geometry())
        self.context.sound_requested.emit(sound)
