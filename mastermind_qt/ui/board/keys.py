"""The keys of play. They work wherever in the window the focus is."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from mastermind_qt.core import moves
from mastermind_qt.core.notation import BLANK_KEY, COLOUR_KEYS, peg_keys
from mastermind_qt.core.refusals import NoSuchKeyError
from mastermind_qt.model.game_model import GameModel
from mastermind_qt.ui.widgets.buttons import ARROW_KEYS, ENTER_KEYS

from .board import BoardWidget
from .selector import Selector

Key = Qt.Key
_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


def digit_of(event: QKeyEvent) -> str | None:
    """Shift is allowed, since some layouts need it for digits."""
    if Key.Key_0 <= event.key() <= Key.Key_9 and not event.modifiers() & _COMMANDS:
        return chr(event.key())
    return None


class PlayKeys:
    def __init__(self, game: GameModel, board: BoardWidget, selector: Selector) -> None:
        self._game, self._board, self._selector = game, board, selector

    def handle(self, event: QKeyEvent) -> bool:
        key, game = event.key(), self._game
        if key in ENTER_KEYS:
            if not event.isAutoRepeat():
                game.check()
        elif key in ARROW_KEYS:
            self._arrow(key)
        elif digit := digit_of(event):
            self._type(digit)
        elif key == Key.Key_Minus:
            self._type(BLANK_KEY)
        elif key == Key.Key_Backspace:
            self._rub_out()
        elif key == Key.Key_Delete and (row := self._focused_row()) is not None:
            game.play(moves.RemoveRow(row))
        elif key == Key.Key_Delete:
            game.put(self._board.place, None)
        elif key == Key.Key_P:
            game.play(moves.TogglePin(self._board.place))
        elif key == Key.Key_X:
            focused = self._focused_colour()
            game.play(moves.ToggleCross(game.selected if focused is None else focused))
        else:
            return False
        return True

    def go_to(self, place: int) -> None:
        if row := self._board.active_row:
            self._board.place = max(0, min(place, len(row.holes) - 1))
            # A verdict or a refusal can come after the player has left for another page.
            if self._board.isVisible():
                row.holes[self._board.place].setFocus(Qt.FocusReason.OtherFocusReason)

    def _type(self, key: str) -> None:
        view, place = self._game.view, self._board.place
        if not view.takes_pegs:
            self._game.play(moves.CycleMark(COLOUR_KEYS.find(key)))
        elif (colour := peg_keys(view.rules).find(key)) >= 0:
            onward = [at for at in range(place + 1, view.rules.pegs) if at not in view.draft.pinned]
            passed_over = [at for at in range(place) if view.draft.pegs[at] is None]
            if self._board.counts and not (onward or passed_over):
                self._board.counts.take_focus()
            else:
                self.go_to([*onward, *passed_over, place][0])
            self._game.put(place, colour)
        else:
            self._game.refuse(NoSuchKeyError(key))

    def _rub_out(self) -> None:
        """Remove the peg at the cursor, or else the one before it, as in text."""
        draft, place = self._game.view.draft, self._board.place
        if draft.pegs[place] is None:
            place = next((at for at in reversed(range(place)) if at not in draft.pinned), place)
        self.go_to(place)
        self._game.put(place, None)

    def _focused_row(self) -> int | None:
        return next((row.number for row in self._board.rows if row.plate.hasFocus()), None)

    def _focused_colour(self) -> int | None:
        buttons = self._selector.buttons
        return next((button.number for button in buttons if button.hasFocus()), None)

    def _arrow(self, key: int) -> None:
        step = -1 if key in (Key.Key_Left, Key.Key_Up) else 1
        if (colour := self._focused_colour()) is not None:
            colour = (colour + step) % len(self._selector.buttons)
            self._game.select(colour)
            self._selector.buttons[colour].setFocus(Qt.FocusReason.OtherFocusReason)
        elif key in (Key.Key_Up, Key.Key_Down):
            self._walk_rows(step)
        else:
            row = self._board.active_row
            in_row = row is not None and any(hole.hasFocus() for hole in row.holes)
            place = self._board.place + step * in_row
            if self._board.counts and place == self._board.rules.pegs:
                self._board.counts.take_focus()
            else:
                self.go_to(place)

    def _walk_rows(self, step: int) -> None:
        plates = [row.plate for row in self._board.rows if row.plate.isVisible()]
        now = next((at for at, plate in enumerate(plates) if plate.hasFocus()), len(plates))
        if now + step >= len(plates):
            self.go_to(self._board.place)
        elif plates:
            plates[max(0, now + step)].setFocus(Qt.FocusReason.OtherFocusReason)
