"""The cards for a player who keeps the code in their head, and marks each row."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mastermind_qt.core import Mark, PegFeedback
from mastermind_qt.core.codemakers import Marking
from mastermind_qt.core.moves import AcceptCode, CycleMark, ToggleShowingCode
from mastermind_qt.core.refusals import MismarkedError
from mastermind_qt.model.computer_player import ComputerPlayer
from mastermind_qt.model.game_model import GameModel
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_plate
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.skin import TARGET
from mastermind_qt.ui.widgets.basics import Label, identify
from mastermind_qt.ui.widgets.buttons import Button, PaintedButton
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import play as words
from mastermind_qt.words.translate import tr

from .side_card import Parts, SideCard


class _MarkButton(PaintedButton):
    """A peg of the guess above its mark. Each press gives the next mark."""

    pressed_by_enter = False

    def __init__(self, pieces: PieceSet, colour: int, place: int) -> None:
        super().__init__(pieces.skin, None)
        identify(self, f"mark-{place + 1}")
        self._pieces, self._colour, self._place = pieces, colour, place
        self._mark = Mark.WRONG

    def refresh(self, mark: Mark) -> None:
        self._mark, piece = mark, self._pieces.words.name(self._colour)
        name = tr("Peg {peg}, {piece}", peg=self._place + 1, piece=piece)
        self.setAccessibleName(
            f"{name}: {words.mark_name(mark, self._pieces.words.marks_in_place)}"
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(TARGET, 2 * TARGET) * self.skin.zoom

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, half = self.skin.theme, rect.height() / 2
        fill = theme.tint if self.hovered or self.isDown() else None
        edge, width = (theme.text, 3) if ringed(self) else (theme.line, 1)
        paint.box(painter, rect.adjusted(1.5, 1.5, -1.5, -1.5), 11, fill, edge, width)
        step = QPointF(0, half * 0.46)
        self._pieces.paint(painter, paint.square(rect.center() - step, half - 4), self._colour)
        paint_plate(painter, rect.center() + step, half * 0.46, [self._mark], self._pieces)


class MarkingCard(SideCard):
    def __init__(self, context: Context, game: GameModel) -> None:
        super().__init__(context)
        self._game = game

    def depends_on(self) -> object:
        return self._marking.row, self._marking.guess

    def parts(self) -> Parts:
        game, pieces = self._game, self.context.pieces
        guess = self._marking.guess
        self._buttons = [_MarkButton(pieces, colour, place) for place, colour in enumerate(guess)]
        self._total = Label(role="soft")
        for place, button in enumerate(self._buttons):
            button.clicked.connect(partial(self._cycle, place))
        yield Label(tr("Give each peg its mark: press it to change the mark."))
        pegs = Tiles(self._buttons, gap=4)
        # In the same order as on the board.
        pegs.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        yield pegs
        yield self._total
        yield identify(Button(self.context.skin, tr("Done"), game.check, "primary"), "marks-done")

    def update_parts(self) -> None:
        marks = self._marking.marks
        for button, mark in zip(self._buttons, marks, strict=True):
            button.refresh(mark)
        each, in_place = PegFeedback.of(marks), self.context.view.rules.marks_in_place
        self._total.setText(
            words.answer(each, len(marks)) if in_place else words.counts(each, len(marks))
        )

    def focus_target(self) -> QWidget:
        return self._buttons[0]

    @property
    def _marking(self) -> Marking:
        assert self.context.view.marking
        return self.context.view.marking

    def _cycle(self, place: int, _checked: bool = False) -> None:
        self._game.play(CycleMark(place))


class MindCard(SideCard):
    """What to do when the marks have gone wrong."""

    def __init__(self, context: Context, game: GameModel, computer: ComputerPlayer) -> None:
        super().__init__(context)
        self._game, self._computer = game, computer

    def depends_on(self) -> object:
        view = self.context.view
        setting = view.setting_code
        return self._computer.conflict, self.panels.refusal, setting, view.game.outcome

    def parts(self) -> Parts:
        game, skin, refusal = self._game, self.context.skin, self.panels.refusal
        view, conflict = game.view, self._computer.conflict
        if isinstance(refusal, MismarkedError):
            for number, right in refusal.right.items():
                given = words.answer(view.game.turns[number].feedback, view.rules.pegs)
                yield Label(
                    tr("Row {row} was marked {given}.", row=number + 1, given=given), "warn"
                )
                yield Label(tr("It should be {right}.", right=words.answer(right, view.rules.pegs)))
            accept = partial(game.play, AcceptCode())
            yield identify(Button(skin, tr("Correct the marks"), accept, "primary"), "remark")
        elif view.setting_code:
            yield Label(tr("Each row will be checked against your code."), "soft")
        else:
            if conflict:
                yield Label(words.conflict(conflict), "warn")
            yield Label(tr("To correct a row, press its marks on the board."), "soft")
        # Once the rows have run out, the code must be shown.
        if not (view.setting_code and view.game.outcome):
            text = tr("Keep my code secret") if view.setting_code else tr("Enter my code")
            yield identify(Button(skin, text, partial(game.play, ToggleShowingCode())), "reveal")
