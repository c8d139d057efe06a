"""Paints one game of the history: a card, and its two buttons."""

import re
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pictures import draw_picture
from mastermind_qt.ui.art.pieces import paint_cover
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.style import SMALL_TEXT
from mastermind_qt.ui.widgets.basics import GAP, em
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.focus import ringed

from .history_model import HistoryModel, Index, Line

_PEG, _PADDING = 26, 14
_HEADING_TEXT = 1.1
# Every row is as high as the next, so a text that is too long is tried at these sizes in turn.
_SHRINKING = (1, 0.9, 0.8, 0.7)


class Part(Enum):
    CARD = auto()
    REVIEW = auto()
    MORE = auto()


class Target(NamedTuple):
    """Something in the list that can be pressed."""

    row: int
    part: Part


class Places(NamedTuple):
    """Where the parts of a row go, from left to right and from the row's own corner."""

    card: QRect
    review: QRect
    more: QRect
    words: QRect
    outcome: QRect
    code: QRect


class HistoryDelegate(QStyledItemDelegate):
    def __init__(
        self, context: Context, model: HistoryModel, view: QListView, review: Button
    ) -> None:
        super().__init__(view)
        self._context, self._model, self._view, self._review = context, model, view, review
        self.hovered: Target | None = None
        self.pressed: Target | None = None
        self.fit(0)

    def fit(self, width: int) -> None:
        """Lay out a row of this width. In a narrow one, its parts stand under each other."""
        line, button = em(self._view), self._review.sizeHint()
        peg, text_height = round(_PEG * self._context.skin.zoom), round(3.15 * line)
        card = QRect(0, 0, width, max(text_height, line + peg) + 2 * GAP)
        side = button.height()
        if (room := width - button.width() - side - 2 * _PADDING) >= 20 * line:
            review = QRect(QPoint(_PADDING + room, (card.height() - button.height()) // 2), button)
            words = QRect(_PADDING, GAP, round(0.58 * room) - GAP, card.height() - 2 * GAP)
            left, top = words.right() + GAP, (card.height() - line - peg) // 2
            outcome = QRect(left, top, review.x() - left - GAP, line)
            code = QRect(left, outcome.bottom() + 1, outcome.width(), peg)
            more = QRect(review.right() + 5, review.y(), side, side)
        else:
            more = QRect(width - GAP - side, GAP, side, side)
            words = QRect(_PADDING, GAP, more.x() - _PADDING, text_height)
            outcome = QRect(_PADDING, words.bottom() + 4, width - 2 * _PADDING, line)
            review = QRect(QPoint(width - GAP - button.width(), outcome.bottom() + 3), button)
            code = QRect(_PADDING, review.center().y() - peg // 2, review.x() - _PADDING - 4, peg)
            card = QRect(0, 0, width, review.bottom() + 1 + GAP)
        self._places = Places(card, review, more, words, outcome, code)
        self.size = QSize(width, card.height())

    def places(self, row: QRect) -> Places:
        """Give where the parts of this row are in the view."""
        mirrored = self._view.isRightToLeft()

        def in_view(place: QRect) -> QRect:
            across = row.width() - 2 * place.x() - place.width() if mirrored else 0
            return place.translated(row.x() + across, row.y())

        return Places(*map(in_view, self._places))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        skin, row = self._context.skin, index.row()
        line, places, theme = self._model.line(row), self.places(option.rect), skin.theme
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        target, radius = Target(row, Part.CARD), 16 * skin.zoom
        ring = ringed(self._view) and index == self._view.currentIndex()
        edge = theme.accent if ring or target == self.hovered else theme.line
        fill = theme.tint if target == self.pressed else theme.card
        _paint_face(painter, places.card, radius, fill, edge, 3 if ring else 1)
        if line.session:
            self._paint_game(painter, line, places)
            self._paint_review(painter, line, places.review, Target(row, Part.REVIEW))
        else:
            self._write(painter, places.words, (line.title, theme.soft, 1, False))
        self._paint_more(painter, places.more, Target(row, Part.MORE))
        painter.restore()

    def _paint_game(self, painter: QPainter, line: Line, places: Places) -> None:
        assert line.session
        theme, pieces = self._context.skin.theme, self._context.pieces_of(line.session)
        title = line.title, theme.text, _HEADING_TEXT, True
        # A line breaks between two notes, and never inside one.
        details = re.sub("(?<!·) ", "\N{NO-BREAK SPACE}", line.details)
        self._write(painter, places.words, title, (details, theme.soft, SMALL_TEXT, False))
        ink = theme.good if line.good else theme.soft
        self._write(painter, places.outcome, (line.outcome, ink, 1, line.good))
        code, room = line.session.game.code or (), places.code
        cell = min(room.height(), room.width() // max(1, len(code)))
        left = room.left() + (room.width() - cell * len(code)) * self._view.isRightToLeft()
        for at, colour in enumerate(code):
            hole = QRectF(left + at * cell, room.top(), cell, cell)
            if line.covered:
                paint_cover(painter, hole, theme)
            else:
                pieces.paint(painter, hole, colour)

    def _paint_more(self, painter: QPainter, place: QRect, target: Target) -> None:
        theme, line = self._context.skin.theme, em(self._view)
        if target in (self.hovered, self.pressed):
            edge = theme.text if target == self.pressed else theme.accent
            _paint_face(painter, place, line * 0.62, theme.tint, edge, 1)
        dots = partial(draw_picture, name="icons/more", ink=theme.text)
        room = paint.square(QRectF(place).center(), max(20, round(line * 1.1)))
        paint.sprite(painter, room, f"icons/more {theme.text}", dots)

    def _paint_review(self, painter: QPainter, line: Line, place: QRect, target: Target) -> None:
        theme = self._context.skin.theme
        fill, edge, ink = theme.card, theme.line, theme.text
        if not line.can_review:
            fill, ink = "transparent", theme.soft
        elif target in (self.hovered, self.pressed):
            fill, edge = theme.tint, theme.text if target == self.pressed else theme.accent
        _paint_face(painter, place, em(self._view) * 0.62, fill, edge, 1 + (target == self.pressed))
        painter.setFont(self._review.font())
        painter.setPen(ink)
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, self._review.text())

    def _write(self, painter: QPainter, room: QRect, *texts: tuple[str, str, float, bool]) -> None:
        """Write texts under each other, each with its ink, its size and whether it is bold."""
        align = Qt.AlignmentFlag
        side = align.AlignRight if self._view.isRightToLeft() else align.AlignLeft
        flags = side | align.AlignAbsolute | Qt.TextFlag.TextWordWrap
        for shrink in _SHRINKING:
            fonts = [self._font(size * shrink, bold) for _, _, size, bold in texts]
            heights = [
                QFontMetrics(font).boundingRect(room, flags, text).height()
                for font, (text, *_) in zip(fonts, texts, strict=True)
            ]
            if sum(heights) <= room.height() + 2:
                break
        top = room.top() + (room.height() - sum(heights)) // 2
        for font, height, (text, ink, *_) in zip(fonts, heights, texts, strict=True):
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(QRect(room.left(), top, room.width(), height), flags, text)
            top += height

    def _font(self, size: float, bold: bool) -> QFont:
        font = QFont(self._view.font())
        font.setPointSizeF(font.pointSizeF() * size)
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        return font


def _paint_face(
    painter: QPainter, place: QRect, radius: float, fill: str, edge: str, width: int
) -> None:
    face = QRectF(place).adjusted(width / 2, width / 2, -width / 2, -width / 2)
    paint.box(painter, face, radius, fill, edge, width)
