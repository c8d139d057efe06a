"""The rows of the board: one for each guess, and one at the top for the code."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from mastermind_qt.core import Code, PegFeedback, score_each_peg
from mastermind_qt.core.game import Phase
from mastermind_qt.core.moves import CorrectRow
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.view import View
from mastermind_qt.model.screen import Highlights
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import key_places
from mastermind_qt.ui.art.pieces import PieceSet, paint_cover, paint_ghosts
from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.ui.widgets.motion import Motion
from mastermind_qt.words import play as words
from mastermind_qt.words.translate import tr

from .counts import RemoveButton
from .geometry import KEY_STEP, Geometry
from .hole import Hole, HoleState
from .plate import Plate


class BoardRow(QWidget):
    """A row of holes. `number` counts from 0, and is None for the top row."""

    def __init__(
        self, number: int | None, geometry: Geometry, pieces: PieceSet, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.number, self.measures, self.pieces = number, geometry, pieces
        self.holes = [Hole(pieces, place, self) for place in range(geometry.rules.pegs)]
        self.shaking = Motion(self, pieces.skin, 380, self._shake)
        self._left = 0

    def arrange(self, geometry: Geometry, left: int) -> None:
        self.measures, self._left = geometry, left
        self.setGeometry(geometry.row(self.number).translated(left, 0))
        for hole in self.holes:
            hole.setGeometry(geometry.hole(hole.place))

    def _refresh_holes(self, view: View, states: list[HoleState], pieces: PieceSet) -> None:
        self.pieces = pieces
        for hole, state in zip(self.holes, states, strict=True):
            if (state, pieces) != (hole.state, hole.pieces) or not hole.accessibleName():
                hole.setAccessibleName(words.hole_name(view, self.number, hole.place, state.colour))
                hole.setAccessibleDescription(tr("pinned") if state.pinned else "")
                hole.refresh(state, pieces)

    def _shake(self) -> None:
        time = self.shaking.value
        swing = (1 - time) * math.sin(time * 3 * math.tau) * self.measures.pitch * 0.12
        self.move(self._left + self.measures.margin + round(swing), self.y())


def _draft_states(view: View, highlights: Highlights) -> list[HoleState]:
    draft = view.draft
    return [
        HoleState(
            colour,
            view.takes_pegs,
            place in draft.pinned,
            place in highlights.pegs,
            in_play=view.wants_a_row,
        )
        for place, colour in enumerate(draft.pegs)
    ]


class GuessRow(BoardRow):
    def __init__(self, number: int, geometry: Geometry, pieces: PieceSet, parent: QWidget) -> None:
        super().__init__(number, geometry, pieces, parent)
        self._row = number
        self.plate = identify(Plate(pieces, self), f"feedback-{number + 1}")
        self.current = self.lit = False
        entering = geometry.entry is not None
        self.cross = RemoveButton(pieces.skin, number, self) if entering else None
        for hole in self.holes:
            identify(hole, f"peg-{number + 1}-{hole.place + 1}")

    def arrange(self, geometry: Geometry, left: int) -> None:
        super().arrange(geometry, left)
        self.plate.step = KEY_STEP * geometry.pitch
        self.plate.lines = geometry.arrangement.key_lines
        self.plate.setGeometry(geometry.keys(self._row))
        if self.cross:
            self.cross.setGeometry(geometry.cross())

    def refresh(self, view: View, pieces: PieceSet, highlights: Highlights) -> None:
        self._refresh_holes(view, self._states(view, highlights), pieces)
        self._refresh_plate(view, pieces)
        if self.cross:
            self.cross.setVisible(self._row < len(view.game.turns))
        in_play = view.wants_a_row and view.phase not in (Phase.OVER, Phase.SETTING)
        current = in_play and self._row == view.current_row
        if (current, self._row in highlights.rows) != (self.current, self.lit):
            self.current, self.lit = current, self._row in highlights.rows
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, measures = self.pieces.skin.theme, self.measures
        pitch, inset = measures.pitch, measures.pitch * 0.12
        face = QRectF(self.rect()).adjusted(inset, 1, -inset, -1)
        with paint.painting(self) as painter:
            if self.current:
                paint.box(painter, face, pitch * 0.3, theme.active, theme.active_line, 1.5)
            if self.lit:
                paint.box(painter, face, pitch * 0.3, paint.faded(theme.lit, 0.16), theme.lit, 2)
            if event.rect().intersects(measures.number()):
                strong = self.current or self.lit
                ink = "white" if strong else theme.on_board
                number = QRectF(measures.number())
                paint.text(painter, number, str(self._row + 1), ink, pitch * 0.25, bold=strong)
            keys = measures.keys(self._row)
            if not (self.current or self.plate.marks) and event.rect().intersects(keys):
                centre = QRectF(keys).center()
                for place in key_places(centre, len(self.holes), self.plate.lines, self.plate.step):
                    paint.hole(painter, place, pitch * 0.056, theme)

    def _states(self, view: View, highlights: Highlights) -> list[HoleState]:
        game = view.game
        if view.entry and view.takes_pegs and self._row == view.entry.row:
            return _draft_states(view, highlights)
        if self._row < len(game.turns):
            guess, answer = game.turns[self._row]
            if view.code and self._row == highlights.explained:
                answer = score_each_peg(view.code, guess)
            marks = answer.marks if isinstance(answer, PegFeedback) else (None,) * len(guess)
            return [
                HoleState(
                    peg,
                    at_fault=(self._row, place) in highlights.rings,
                    mark=marks[place],
                    spare=place in game.turns[self._row].spare_pegs,
                    faded=(self._row, place) in highlights.faded,
                )
                for place, peg in enumerate(guess)
            ]
        if self._row == len(game.turns):
            if game.pending:
                return [HoleState(peg) for peg in game.pending]
            if view.phase is Phase.GUESSING and view.person_breaks and not view.entry:
                return _draft_states(view, highlights)
        return [HoleState()] * len(self.holes)

    def _refresh_plate(self, view: View, pieces: PieceSet) -> None:
        plate, turns = self.plate, view.game.turns
        played = self._row < len(turns) and not (view.entry and view.entry.row == self._row)
        marks = key_pegs(turns[self._row].feedback, len(self.holes)) if played else ()
        guess = words.guess_line(view, self._row) if played else ""
        if played and view.marked_by_hand:
            guess = tr("{guess}. Press Enter to correct the marks.", guess=guess)
        if played and view.entry:
            guess = tr("{guess}. Press Enter to change it, or Delete to remove it.", guess=guess)
        plate.pressable = view.allows(CorrectRow) or view.over
        if (marks, pieces, guess) != (plate.marks, plate.pieces, plate.accessibleDescription()):
            plate.marks, plate.pieces = marks, pieces
            plate.spare = turns[self._row].spare_pegs if played else ()
            plate.setAccessibleName(words.feedback_line(view, self._row) if played else "")
            plate.setAccessibleDescription(guess)
            plate.setVisible(played)
            self.update()


class Secret(QLabel):
    """The code under its cover. It is told the code only once that may be seen."""

    def __init__(self, pegs: int, pieces: PieceSet, parent: QWidget) -> None:
        super().__init__(parent)
        self.pieces, self._pegs = pieces, pegs
        self.code: Code | None = None
        self.ghosts: tuple[tuple[int, int], ...] = ()
        self.uncovering = Motion(self, pieces.skin, 550)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def refresh(self, view: View, pieces: PieceSet, highlights: Highlights) -> None:
        shown = view.code, pieces, highlights.ghosts
        if shown != (self.code, self.pieces, self.ghosts) or not self.accessibleName():
            self.code, self.pieces, self.ghosts = shown
            self.setAccessibleName(words.secret_name(view))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, pitch, tray = self.pieces.skin.theme, self.height(), QRectF(self.rect())
        cells = [QRectF(place * pitch, 0, pitch, pitch) for place in range(self._pegs)]
        slid = self.uncovering.value**2 if self.code else 0
        with paint.painting(self) as painter:
            paint.box(painter, tray.adjusted(1, 1, -1, -1), pitch / 2, theme.hole, theme.outline)
            for cell, colour in zip(cells, self.code or (), strict=False):
                self.pieces.paint(painter, cell, colour)
            if ringed(self):
                paint.box(painter, tray.adjusted(1, 1, -1, -1), pitch / 2, None, "white", 2)
            if slid == 1:
                return
            if slid:
                opening = QPainterPath()
                opening.addRoundedRect(tray, pitch / 2, pitch / 2)
                painter.setClipPath(opening)
                painter.translate(QPointF(slid * tray.width(), 0))
                paint.box(painter, tray, pitch / 2, theme.hole)
            for place, cell in enumerate(cells):
                if ghosts := [colour for at, colour in self.ghosts if at == place]:
                    paint_ghosts(painter, cell, self.pieces, ghosts)
                else:
                    paint_cover(painter, cell, theme)


class CodeRow(BoardRow):
    def __init__(self, geometry: Geometry, pieces: PieceSet, parent: QWidget) -> None:
        super().__init__(None, geometry, pieces, parent)
        self.secret = identify(Secret(len(self.holes), pieces, self), "secret")
        self._setting, self._caption = False, ""
        for hole in self.holes:
            identify(hole, f"code-{hole.place + 1}")

    def arrange(self, geometry: Geometry, left: int) -> None:
        super().arrange(geometry, left)
        self.secret.setGeometry(geometry.hole(0).united(geometry.hole(len(self.holes) - 1)))

    def refresh(self, view: View, pieces: PieceSet, highlights: Highlights) -> None:
        setting = view.setting_code
        blank = [HoleState()] * len(self.holes)
        self._refresh_holes(view, _draft_states(view, highlights) if setting else blank, pieces)
        for hole in self.holes:
            hole.setVisible(setting)
        self.secret.refresh(view, pieces, highlights)
        self.secret.setHidden(setting)
        no_row = view.over or not view.wants_a_row or (view.phase is Phase.SETTING and not setting)
        if no_row or view.entry or (view.code and view.guessing):
            caption = tr("The code")
        elif setting:
            caption = "" if view.draft.full else tr("Your code")
        else:
            row = min(len(view.game.turns) + 1, view.rules.rows)
            caption = tr("Row {row} of {rows}", row=row, rows=view.rules.rows)
            # If it must wrap, the last number keeps its word.
            caption = "\u00a0".join(caption.rsplit(" ", 1))
        if (setting, caption) != (self._setting, self._caption):
            self._setting, self._caption = setting, caption
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, pitch = self.pieces.skin.theme, self.measures.pitch
        face = QRectF(self.rect()).adjusted(pitch * 0.12, 1, -pitch * 0.12, -1)
        with paint.painting(self) as painter:
            if self._setting:
                paint.box(painter, face, pitch * 0.3, theme.active, theme.active_line, 1.5)
            ink = "white" if self._setting else theme.on_board
            paint.text(painter, QRectF(self.measures.keys(None)), self._caption, ink, pitch * 0.25)
