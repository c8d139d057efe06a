"""Shows a step of reasoning, or a chain of them, wherever one is wanted."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.facts import Fact, pegs_concerned
from mastermind_qt.core.game_state import GameState
from mastermind_qt.reasoning import Step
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
from mastermind_qt.words.facts import said, sentences
from mastermind_qt.words.pictured import spoken
from mastermind_qt.words.steps import step_lines
from mastermind_qt.words.techniques import technique_name
from mastermind_qt.words.translate import as_sentences, tr

from .pictures import RowPicture
from .sentence import Sentence


class Conclusion(QWidget):
    """Some facts, set apart."""

    def __init__(self, pieces: PieceSet, facts: Sequence[Fact]) -> None:
        super().__init__()
        lines = (Sentence(pieces, line, "strong") for line in sentences(facts, pieces.words))
        layout = column(*lines, gap=2)
        layout.setContentsMargins(12, 8, 12, 8)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_panel(self, style_in_use().theme.tint, radius=11)


def row_pictures(pieces: PieceSet, game: GameState, step: Step) -> list[QWidget]:
    turns = game.game.turns
    return [
        RowPicture(pieces, at, turns[at], pegs_concerned(step.states, turns[at].guess), cell=32)
        for at in step.rows
    ]


class StepView(QWidget):
    """One step of reasoning about the rows of `game`.

    Of a supposition, only `unfolded` inner steps are shown, unless that is None or all of them.
    `with_rows` is for where the board is out of sight.
    """

    def __init__(
        self,
        pieces: PieceSet,
        game: GameState,
        step: Step,
        *,
        unfolded: int | None = None,
        with_rows: bool = False,
        from_notes: bool = True,
    ) -> None:
        super().__init__()
        lines = step_lines(step, game, from_notes=from_notes)
        self.setAccessibleName(spoken(" ".join([*lines, said(step.states, pieces.words)])))
        parts = row_pictures(pieces, game, step) if with_rows else []
        if unfolded is not None and unfolded < len(step.inner):
            parts += (Sentence(pieces, line) for line in lines[: unfolded + 1])
        else:
            parts += (*(Sentence(pieces, line) for line in lines), Conclusion(pieces, step.states))
        self.setLayout(column(*parts, gap=6))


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
        view = StepView(pieces, self._game, step, with_rows=True, from_notes=False)
        empty(self._body)
        fill(self._body, identify(view, "step"))
        show_children(self)
        return as_sentences([self._title.text(), view.accessibleName()])
