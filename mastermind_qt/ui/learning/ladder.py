"""The ladder of puzzles, drawn as stairs. Any level that has been reached can be pressed."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.coach.puzzles import DEMANDS
from mastermind_qt.core.game_types.ladder import LEVELS, STEPS_TO_A_LEVEL, TOP_STEP, Climb, level_of
from mastermind_qt.model.solo_play import SoloPlay
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.board.cards.side_card import Parts, SideCard
from mastermind_qt.ui.coach.lesson_link import lesson_link
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.skin import TARGET, Skin
from mastermind_qt.ui.widgets.arrow_group import ArrowGroup
from mastermind_qt.ui.widgets.basics import Label, em, identify, row
from mastermind_qt.ui.widgets.buttons import PaintedButton
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.words import ladder as words
from mastermind_qt.words.translate import number, tr


class _Stair(PaintedButton):
    """One level, with a dot for each of its steps. The player's own is filled."""

    def __init__(self, skin: Skin, level: int, climb: Climb, *, on_board: bool) -> None:
        super().__init__(skin, None)
        self._level, self._climb, self._on_board = level, climb, on_board
        identify(self, f"level-{level}").setEnabled(level <= climb.after.reached)
        self.setAccessibleName(words.level_name(level))
        self.setAccessibleDescription(words.level_state(level, climb.after))
        self.setToolTip(f"{self.accessibleName()}\n{self.accessibleDescription()}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(TARGET, max(TARGET + 16, round(3.9 * em(self))))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, line, own = self.skin.theme, em(self), self._level == self._climb.after.level
        rise = (rect.height() - 2.5 * line) / (len(LEVELS) - 1)
        face = rect.adjusted(2, 2 + rise * (len(LEVELS) - self._level), -2, -2)
        fill, ink, edge = None, theme.soft, theme.line
        if own:
            fill = edge = theme.accent_hover if self.hovered else theme.accent
            ink = theme.on_accent
        elif self.isEnabled():
            fill, ink = theme.tint, theme.accent
            edge = theme.accent if self.hovered or self._on_board else theme.outline
        held = ringed(self) or self.isDown()
        width = 3 if held else 1 + self._on_board
        paint.box(painter, face, 8, fill, theme.text if held else edge, width)
        label = QRectF(face.left(), face.bottom() - 2.2 * line, face.width(), 1.4 * line)
        paint.text(painter, label, number(self._level), ink, 0.9 * line, bold=self.isEnabled())
        self._paint_steps(painter, QPointF(face.center().x(), face.bottom() - 0.55 * line), ink)

    def _paint_steps(self, painter: QPainter, middle: QPointF, ink: str) -> None:
        """Fill the steps that are climbed. One just gained is a tick, and one just lost a cross."""
        before, after = (place.steps for place in self._climb)
        last, size = STEPS_TO_A_LEVEL * self._level, em(self) / 5
        steps = range(last - STEPS_TO_A_LEVEL + 1, min(last, TOP_STEP) + 1)
        for at, step in enumerate(steps):
            centre = middle + QPointF((at - (len(steps) - 1) / 2) * 3.6 * size, 0)
            if before < step <= after:
                paint.tick(painter, centre, 1.6 * size, ink)
            elif after < step <= before:
                paint.cross(painter, centre, size, ink, 2)
            else:
                paint.disc(painter, centre, size, ink if step <= after else None, ink)


class Stairs(QWidget):
    def __init__(self, context: Context, commands: Commands, climb: Climb) -> None:
        super().__init__()
        identify(self, "stairs").setAccessibleName(tr("Choose a level"))
        played = level_of(context.view.preset)
        stairs = [_Stair(context.skin, each, climb, on_board=each == played) for each in LEVELS]
        for level, stair in zip(LEVELS, stairs, strict=True):
            stair.clicked.connect(lambda _, level=level: commands.play_level(level))
        self.setLayout(row(*stairs, gap=0))
        ArrowGroup(self, stairs[: climb.after.reached]).stop_at(stairs[climb.after.level - 1])


class LadderCard(SideCard):
    """Stands beside a puzzle, and names its technique."""

    def __init__(self, context: Context, commands: Commands, solo: SoloPlay) -> None:
        super().__init__(context)
        self._commands, self._solo = commands, solo

    def depends_on(self) -> object:
        view = self.context.view
        return view.id, view.over, self.narrow

    def parts(self) -> Parts:
        context, climb = self.context, self._solo.climb()
        self.body.setContentsMargins(*[6 if self.narrow else 12] * 4)
        yield Stairs(context, self._commands, climb)
        level = level_of(context.view.preset) or 1
        link = identify(lesson_link(context, self._commands, DEMANDS[level].new[0]), "level-lesson")
        yield row(Label(words.level_name(level), "strong"), link, grow=0)
        yield Label(words.technique_of(level).line, "soft")
        yield Label(words.where_you_stand(context.view, climb.after))
