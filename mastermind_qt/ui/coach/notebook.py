"""The notebook's card: a grid of pegs by colours, with a line for the count of each colour."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.facts import Fact, colours_of
from mastermind_qt.core.notebook import Cell, Notebook
from mastermind_qt.model.coach_model import CoachModel
from mastermind_qt.model.game_model import GameModel
from mastermind_qt.model.settings import SettingsModel
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.board.cards.side_card import Parts
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.skin import TARGET
from mastermind_qt.ui.widgets.basics import Label, column, em, identify, row
from mastermind_qt.ui.widgets.buttons import ARROW_KEYS, Button, PaintedButton
from mastermind_qt.ui.widgets.fields import Switch, labelled
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.ui.widgets.layout import Places, PlacingLayout
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import notebook as words
from mastermind_qt.words.translate import tr

from .cards import CoachCard
from .sentence import paint_ruled_out

_LEAST_LABEL = 36


class NotebookCard(CoachCard):
    def __init__(
        self,
        context: Context,
        commands: Commands,
        coach: CoachModel,
        game: GameModel,
        settings: SettingsModel,
    ) -> None:
        super().__init__(context, commands, coach)
        self._game, self._settings = game, settings
        self._how = tr("Press once to rule out, and again for certain.")
        self._routine: Switch | None = None

    def focus_target(self) -> QWidget | None:
        """The first cell, where a lesson is answered in the notebook."""
        return None if self.context.view.wants_a_row else self.findChild(QWidget, "note-1-1")

    def depends_on(self) -> object:
        needs = self._game.activity.needs()
        lesson = needs.notebook, needs.keeps_notebook
        return self.context.view.rules, self.coach.is_present, self.narrow, lesson

    def parts(self) -> Parts:
        margin, needs = 2 if self.narrow else 10, self._game.activity.needs()
        self.body.setContentsMargins(10, margin // 2, 10, margin)
        self._grid = NotebookGrid(self.context, self._game, narrow=self.narrow)
        self._routine = None
        # An exercise's notes are part of its question.
        clear = [] if needs.notebook else [self._clear_button()]
        assists = self._assists() if self.coach.is_present else []
        if self.narrow:
            yield self._grid
            if assists or clear:
                yield row(*assists, *clear, gap=4)
            return
        title = row(Label(tr("Notebook"), "heading"), *clear, grow=0)
        heading = column(title, Label(self._how, "small"), gap=0)
        heading.setContentsMargins(6, 0, 0, 0)
        yield heading
        yield self._grid
        if assists:
            yield Tiles(assists)
        if needs.keeps_notebook:
            yield self._routine_switch()

    def update_parts(self) -> None:
        self._grid.refresh()
        if self._routine:
            self._routine.setChecked(self._settings.values.routine_notes)

    def spoken(self) -> str:
        return f"{tr('Notebook')}. {self._how}"

    def _clear_button(self) -> Button:
        button = Button(self.context.skin, tr("Clear"), self._clear, "quiet")
        button.setAccessibleName(tr("Clear the notebook"))
        return identify(button, "notes-clear")

    def _clear(self) -> None:
        view = self.context.view
        self._game.play(Notebook(view.rules, view.draft).clear())
        self.context.announce(tr("The notebook is empty."))

    def _routine_switch(self) -> QWidget:
        on, choose = (
            self._settings.values.routine_notes,
            partial(self._settings.choose, "routine_notes"),
        )
        self._routine = Switch(self.context.skin, "notes-routine", on, choose)
        line = labelled(tr("Note what each row says by itself"), self._routine, beside=True)
        line.setContentsMargins(6, 0, 0, 0)
        return line

    def _assists(self) -> list[Button]:
        return [
            self._assist("notes-check", tr("Check my notes"), self.coach.check_notes),
            self._assist("notes-fill", tr("Fill in what is certain"), self.coach.fill_notes),
        ]

    def _assist(self, name: str, text: str, act: Callable[[], object]) -> Button:
        return identify(Button(self.context.skin, text, partial(self.commands.assist, act)), name)


class _NoteButton(PaintedButton):
    """A cell of the notebook, or a count."""

    def __init__(self, pieces: PieceSet, colour: int, press: Callable[[], None]) -> None:
        super().__init__(pieces.skin, None)
        self._pieces, self._colour = pieces, colour
        self._shown: Cell | str = ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: press())

    def refresh(self, shown: Cell | str, name: str) -> None:
        if name != self.accessibleName():
            self._shown = shown
            self.setAccessibleName(name)
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, side, centre = self.skin.theme, min(rect.width(), rect.height()), rect.center()
        face, cell = paint.square(centre, side - 3), paint.square(centre, round(side * 0.76))
        if self.hovered or self.isDown():
            paint.box(painter, face, 10, theme.tint, theme.accent, 1 + self.isDown())
        if ringed(self):
            paint.box(painter, face, 10, None, theme.text, 2.5)
        if self._shown is Cell.RULED_OUT:
            paint_ruled_out(painter, cell, self._pieces, self._colour)
        elif isinstance(self._shown, Cell):
            self._pieces.paint(painter, cell, self._colour)
        else:
            ink = theme.soft if self._shown == words.UNKNOWN else theme.text
            paint.text(painter, face, self._shown, ink, em(self) * 0.85, bold=True)
        if self._shown is Cell.CERTAIN:
            paint.disc(painter, centre, side * 0.4, None, theme.accent, side / 14)


class NotebookGrid(QWidget):
    """Tab stops at one cell, and the arrows move among them."""

    def __init__(self, context: Context, game: GameModel, *, narrow: bool) -> None:
        super().__init__()
        self._game = game
        self._context, rules, pieces = context, context.view.rules, context.pieces
        self._pegs = rules.pegs
        self._facts: frozenset[Fact] | None = None
        # By peg and colour. The counts come after the last peg.
        self._buttons = {
            (peg, colour): identify(
                _NoteButton(pieces, colour, partial(self._press, peg, colour)),
                f"note-{peg + 1}-{colour + 1}" if peg < rules.pegs else f"count-{colour + 1}",
            )
            for peg in range(rules.pegs + 1)
            for colour in colours_of(rules)
        }
        side = round(TARGET * context.skin.zoom)
        # A phone's cells stay as wide as a finger. Elsewhere they give a little before they turn.
        self._grid = _GridLayout(self, self._buttons, side, side if narrow else side * 3 // 5)
        # As on the board.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        for button in self._buttons.values():
            # Where the notes are the answer, Enter checks them, as it would a row.
            button.pressed_by_enter = not game.activity.needs().notebook
        for button in list(self._buttons.values())[1:]:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def refresh(self) -> None:
        view = self._context.view
        if view.draft.facts == self._facts:
            return
        self._facts, notebook = view.draft.facts, self._notebook()
        names = [self._context.pieces.words.name(colour) for colour in colours_of(view.rules)]
        for (peg, colour), button in self._buttons.items():
            if peg < self._pegs:
                cell = notebook.cell(peg, colour)
                button.refresh(cell, words.cell_name(peg, names[colour], cell))
            else:
                count = (*notebook.count(colour), notebook.most)
                button.refresh(words.count_sign(*count), words.count_name(names[colour], *count))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = ARROW_KEYS.get(event.key())
        now = next((at for at, button in self._buttons.items() if button.hasFocus()), None)
        if step is None or now is None:
            event.ignore()
            return
        pegs, colours = step[::-1] if self._grid.turned(self.width()) else step
        if button := self._buttons.get((now[0] + pegs, now[1] + colours)):
            button.setFocus(Qt.FocusReason.TabFocusReason)

    def paintEvent(self, event: QPaintEvent) -> None:
        turned, theme = self._grid.turned(self.width()), self._context.skin.theme
        with paint.painting(self) as painter:
            for peg in range(self._pegs + 1):
                first = QRectF(self._buttons[peg, 0].geometry())
                if turned:
                    place = QRectF(first.left(), 0, first.width(), first.top())
                else:
                    place = QRectF(0, first.top(), first.left(), first.height())
                text = tr("Peg {peg}", peg=peg + 1) if peg < self._pegs else tr("How many")
                paint.text(painter, place, text, theme.soft, em(self) * 0.72)

    def _notebook(self) -> Notebook:
        return Notebook(self._context.view.rules, self._context.view.draft)

    def _press(self, peg: int, colour: int) -> None:
        notebook = self._notebook()
        move = (
            notebook.press_cell(peg, colour) if peg < self._pegs else notebook.press_count(colour)
        )
        self._game.play(move)
        self._context.announce(self._buttons[peg, colour].accessibleName())


class _GridLayout(PlacingLayout):
    """A line for each peg; or, if the colours cannot fit across, a column for each."""

    def __init__(
        self, owner: QWidget, buttons: dict[tuple[int, int], _NoteButton], side: int, narrowest: int
    ) -> None:
        super().__init__(owner)
        self._buttons, self._side, self._narrowest = buttons, side, narrowest
        self._lines, self._colours = (last + 1 for last in max(buttons))
        for button in buttons.values():
            self.addWidget(button)

    def turned(self, width: int) -> bool:
        needed = self._colours * self._narrowest + _LEAST_LABEL
        return self._colours > self._lines and needed > width

    def places(self, width: int) -> Places:
        side, line = self._side, em(self.owner)
        if self.turned(width):
            across = width // self._lines
            return {
                button: QRect(peg * across, 2 * line + colour * side, across, side)
                for (peg, colour), button in self._buttons.items()
            }
        label = max(_LEAST_LABEL, min(4 * line, width - self._colours * side))
        across = (width - label) // self._colours
        return {
            button: QRect(label + colour * across, peg * side, across, side)
            for (peg, colour), button in self._buttons.items()
        }
