"""Chooses Solve's board, and which colours the player's own set has."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from mastermind_qt.core.position import is_of_board
from mastermind_qt.core.presets import CUSTOM, SET_COLOURS, Pieces
from mastermind_qt.model.solving import Solving
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pieces import piece_set
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import Dialog
from mastermind_qt.ui.games.board_form import BoardForm, why_unplayable
from mastermind_qt.ui.skin import TARGET, Skin
from mastermind_qt.ui.widgets.basics import Label, column, holding, identify
from mastermind_qt.ui.widgets.buttons import PaintedButton
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr, trn


class _Swatch(PaintedButton):
    """A colour, which is checked if the set has it."""

    def __init__(self, skin: Skin, colour: int) -> None:
        super().__init__(skin, None)
        self._pieces, self._colour = piece_set(skin, Pieces.COLOURS), colour
        identify(self, f"set-colour-{colour + 1}").setCheckable(True)
        self.setAccessibleName(self._pieces.words.name(colour))
        self.setToolTip(self.accessibleName())

    def sizeHint(self) -> QSize:
        return QSize(TARGET, TARGET) * self.skin.zoom

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, side = self.skin.theme, min(rect.width(), rect.height())
        if self.isChecked() or self.hovered:
            edge = theme.accent if self.isChecked() else theme.line
            paint.disc(painter, rect.center(), side * 0.46, theme.tint, edge, 2.5)
        if ringed(self):
            paint.box(painter, rect.adjusted(1, 1, -1, -1), side * 0.2, None, theme.text, 2)
        cell = paint.square(rect.center(), round(side * (0.88 if self.isChecked() else 0.7)))
        self._pieces.paint(painter, cell, self._colour)


class BoardDialog(Dialog):
    def __init__(self, context: Context, solving: Solving) -> None:
        super().__init__(context, "solve-setup", tr("Board"))
        self._solving, board = solving, solving.position.preset
        own = replace(board, name=CUSTOM, rules=board.rules.shortened())
        self._form = BoardForm(context.skin, own, offers_presets=False, for_a_game=False)
        self._swatches = [_Swatch(context.skin, colour) for colour in range(SET_COLOURS)]
        own_set = context.view.cast or solving.own_colours * (board.pieces is Pieces.DIGITS)
        self._tick(own_set or tuple(range(board.rules.colours)))
        self._set = holding(
            column(Label(tr("Your set has these colours:")), Tiles(self._swatches, gap=2, most=6))
        )
        self._remark = identify(Label(), "solve-setup-remark")
        self.add(self._remark, self._form, self._set)
        self._use = self.button("use", tr("Use this board"), self._use_board, "primary")
        self._form.changed.connect(self._on_form_changed)
        for swatch in self._swatches:
            swatch.clicked.connect(self._on_swatch_pressed)
        self._on_form_changed()
        self.open_with(self.button("cancel", tr("Cancel"), self.reject), self._use, ems=24)
        self._form.changed.connect(self.fit)

    @property
    def _cast(self) -> tuple[int, ...]:
        return tuple(colour for colour, each in enumerate(self._swatches) if each.isChecked())

    def _tick(self, colours: tuple[int, ...]) -> None:
        for colour, swatch in enumerate(self._swatches):
            swatch.setChecked(colour in colours)

    def _on_swatch_pressed(self) -> None:
        self._form.set_colours(len(self._cast))
        self._judge()

    def _on_form_changed(self) -> None:
        """Have as many colours checked as the form says, and keep those that are."""
        unchecked = (colour for colour in range(SET_COLOURS) if colour not in self._cast)
        if self._form.pieces is Pieces.COLOURS:
            self._tick((*self._cast, *unchecked)[: self._form.colours])
        self._set.setVisible(self._form.pieces is Pieces.COLOURS)
        self._judge()

    def _judge(self) -> None:
        turns, fault, warning = self._solving.position.turns, "", ""
        try:
            if not is_of_board(turns, self._form.preset().rules):
                warning = trn(
                    "Your row is not of this board, and will be cleared.",
                    "Your {n} rows are not of this board, and will be cleared.",
                    len(turns),
                )
        except ValueError as error:
            fault = why_unplayable(error)
        if self._form.pieces is Pieces.COLOURS and len(self._cast) != self._form.colours:
            fault = tr("A set has from 2 to 10 colours.")
        self._use.setEnabled(not fault)
        if (fault or warning) != self._remark.text():
            self.scroll_to_top()
            self.context.announce(fault or warning)
        self._remark.say(fault or warning, "bad" if fault else "warn")

    def _use_board(self) -> None:
        self.accept()
        preset = self._form.preset()
        is_usual = preset.pieces is Pieces.DIGITS or self._cast == tuple(range(len(self._cast)))
        self._solving.change_board(preset, () if is_usual else self._cast)
