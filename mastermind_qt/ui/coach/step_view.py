"""Shows a step of reasoning, or a chain of them, wherever one is wanted."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.game_state import GameState
from mastermind_qt.reasoning import Step
from mastermind_qt.reasoning.claims import Argument, Drawn
from mastermind_qt.reasoning.telling import tell
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.style import style_in_use
from mastermind_qt.ui.widgets.basics import (
    Label,
    column,
    empty,
    fill,
    identify,
    paint_panel,
    row,
    show_children,
)
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import steps as words
from mastermind_qt.words.pictured import spoken
from mastermind_qt.words.techniques import technique_name
from mastermind_qt.words.translate import as_sentences, tr

from .pictures import RowPicture
from .sentence import Sentence


class Conclusion(QWidget):
    """What it all comes to, set apart."""

    def __init__(self, pieces: PieceSet, text: str) -> None:
        super().__init__()
        layout = column(Sentence(pieces, text, "strong"))
        layout.setContentsMargins(12, 8, 12, 8)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_panel(self, style_in_use().theme.tint, radius=11)


def beside_its_row(pieces: PieceSet, game: GameState, drawn: Drawn | None, text: str) -> QWidget:
    """A line of text, with the row that it reads."""
    if not drawn:
        return Sentence(pieces, text)
    turn = game.game.turns[drawn.row]
    picture = RowPicture(pieces, drawn.row, turn, drawn.ringed, faded=drawn.faded, cell=30)
    return (
        Tiles([picture, Sentence(pieces, text)], ems=8, gap=8, most=2, shares=(11, 10))
        if text
        else picture
    )


class StepView(QWidget):
    """An argument about the rows of `game`. Without pictures, it relies on the board's rows."""

    def __init__(
        self, pieces: PieceSet, game: GameState, argument: Argument, *, pictures: bool = True
    ) -> None:
        super().__init__()
        self.setAccessibleName(spoken(" ".join(words.told(argument, game))))
        parts = [
            beside_its_row(pieces, game, line.drawn if pictures else None, text)
            for line in argument.lines
            if (text := words.line_text(line, game)) or pictures
        ]
        self.setLayout(column(*parts, Conclusion(pieces, words.conclusion(argument, game)), gap=10))


class StepBrowser(QWidget):
    """A chain of at least one step, shown one at a time. Its buttons stay put, above the step."""

    def __init__(self, context: Context, game: GameState, steps: Sequence[Step]) -> None:
        super().__init__()
        self._context, self._game, self._steps, self._at = context, game, steps, 0
        self._title, self._body = Label(role="strong"), column()
        back, on = (
            identify(
                Button(context.skin, text, partial(self._turn, by), "", icon, compact=True), name
            )
            for text, by, icon, name in (
                (tr("Previous step"), -1, "back", "step-previous"),
                (tr("Next step"), 1, "next", "step-next"),
            )
        )
        self.setLayout(column(row(self._title, back, on, grow=0), self._body))
        self._show()

    def _turn(self, by: int) -> None:
        self._at = (self._at + by) % len(self._steps)
        self._context.announce(self._show())

    def _show(self) -> str:
        step, pieces = self._steps[self._at], self._context.pieces_of(self._game)
        self._title.setText(
            tr(
                "Step {step} of {steps}: {name}",
                step=self._at + 1,
                steps=len(self._steps),
                name=technique_name(step.technique),
            )
        )
        view = StepView(pieces, self._game, tell(self._game.rules, self._game.game.turns, [step]))
        empty(self._body)
        fill(self._body, identify(view, "step"))
        show_children(self)
        return as_sentences([self._title.text(), view.accessibleName()])
