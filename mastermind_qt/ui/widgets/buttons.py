"""Buttons. A click leaves the keyboard's focus where it was, so typing carries on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QHideEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pictures import draw_picture
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.style import style_in_use
from mastermind_qt.ui.theme import Theme

from .basics import GAP, bold_font, em, paint_panel
from .focus import ring_card, ringed

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# Each with its step down, and its step across.
ARROW_KEYS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


def paint_face(painter: QPainter, button: QAbstractButton, theme: Theme, role: str = "") -> str:
    """Paint a button's background for its state, and give the colour for what goes on it."""
    fill, edge, ink = theme.card, theme.line, theme.text
    touched = button.underMouse() or button.isDown()
    if role == "quiet":
        fill, edge, ink = "transparent", "transparent", theme.accent
    if not button.isEnabled():
        fill, ink = "transparent", theme.soft
    elif role == "primary" or button.isChecked():
        fill = edge = theme.accent_hover if touched else theme.accent
        ink = theme.on_accent
    elif touched:
        fill, edge = theme.tint, theme.accent
    width = 3 if ringed(button) else 1 + button.isDown()
    face = QRectF(button.rect()).adjusted(width / 2, width / 2, -width / 2, -width / 2)
    paint.box(
        painter,
        face,
        button.fontMetrics().height() * 0.62,
        fill,
        theme.text if width > 1 else edge,
        width,
    )
    return ink


class _EnterButton(QPushButton):
    """Enter presses it as Space does, but a held key never does."""

    def __init__(self, text: str, action: Callable[[], object] | None) -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if action:
            self.clicked.connect(lambda: action())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.isCheckable():
            event.ignore()
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def hideEvent(self, event: QHideEvent) -> None:
        # Qt never tells a hidden widget that the pointer has left, so it would come back lit.
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)


class Button(_EnterButton):
    """A button whose text wraps when it must. With an icon it can shrink to that alone."""

    def __init__(
        self,
        skin: Skin,
        text: str,
        action: Callable[[], object] | None = None,
        role: str = "",
        icon: str = "",
        *,
        compact: bool = False,
    ) -> None:
        self._measured: QSize | None = None
        super().__init__(text, action)
        self._skin, self._role, self._icon, self.compact = skin, role, icon, compact
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFont(bold_font())
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setText(text)

    def setText(self, text: str) -> None:
        self._measured = None
        super().setText(text)
        # Qt takes an ampersand, as in a name, for a shortcut.
        self.setShortcut(QKeySequence())
        self.setAccessibleName(text)
        self.setToolTip(text if self.compact else "")

    def set_role(self, role: str) -> None:
        """Make it look "primary", "quiet" or plain."""
        if role != self._role:
            self._role = role
            self.update()

    def set_compact(self, compact: bool) -> None:
        if compact != self.compact:
            self.compact = compact
            self.setText(self.text())
            self.updateGeometry()

    def restyle(self) -> None:
        """Take a new size, since a child's buttons are larger."""
        self.updateGeometry()

    def full_width(self) -> int:
        return self._text_start() + self._text_size().width() + self._padding + 2

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._measured = None
        super().changeEvent(event)

    def sizeHint(self) -> QSize:
        side = self._least_side()
        return QSize(side if self.compact else max(side, self.full_width()), side)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._least_side(), self._least_side())

    def heightForWidth(self, width: int) -> int:
        if self.compact or width >= self.full_width():
            return self._least_side()
        room = width - self._text_start() - self._padding
        text = self.fontMetrics().boundingRect(0, 0, room, 0, Qt.TextFlag.TextWordWrap, self.text())
        return max(self._least_side(), text.height() + self._padding)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.icon_side()
        spare = max(0, self.width() - self.full_width()) / 2
        with paint.painting(self) as painter:
            ink = paint_face(painter, self, self._skin.theme, self._role)
            if self._icon:
                x = self.width() / 2 if self.compact else spare + self._padding + side / 2
                painter.save()
                if self.isRightToLeft():
                    # The icon changes sides, and an arrow turns round.
                    painter.translate(self.width(), 0)
                    painter.scale(-1, 1)
                self.paint_icon(painter, paint.square(QPointF(x, self.height() / 2), side), ink)
                painter.restore()
            if not self.compact:
                words = QRectF(self.rect()).adjusted(self._text_start(), 0, -self._padding, 0)
                if self.isRightToLeft():
                    words.moveLeft(self._padding)
                painter.setPen(ink)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(words, flags, self.text())

    def paint_icon(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        name = f"icons/{self._icon}"
        paint.sprite(painter, rect, f"{name} {ink}", partial(draw_picture, name=name, ink=ink))

    @property
    def _padding(self) -> int:
        return round(14 * self._skin.zoom)

    def _text_size(self) -> QSize:
        """Measure the text on one line, once for each text and font."""
        if self._measured is None:
            line = em(self)
            self._measured = QSize(self.fontMetrics().horizontalAdvance(self.text()), line)
        return self._measured

    def _least_side(self) -> int:
        return max(self._skin.target, self._text_size().height() + self._padding)

    def icon_side(self) -> int:
        return max(20, round(self._text_size().height() * 1.1))

    def _text_start(self) -> int:
        return self._padding + (self.icon_side() + GAP if self._icon else 0)


class ActionButton(Button):
    """A button that triggers a QAction, and is enabled and checked when that is."""

    def __init__(
        self, skin: Skin, text: str, action: QAction, role: str = "", icon: str = ""
    ) -> None:
        super().__init__(skin, text, action.trigger, role, icon)
        self.action = action
        self.setCheckable(action.isCheckable())
        action.changed.connect(self._refresh)
        self._refresh()

    def nextCheckState(self) -> None:
        """Do nothing: the action says whether it is checked."""

    def _refresh(self) -> None:
        self.setEnabled(self.action.isEnabled())
        self.setChecked(self.action.isChecked())


class CardButton(_EnterButton):
    """A whole card that can be pressed."""

    def __init__(self, name: str, layout: QLayout, action: Callable[[], object] | None) -> None:
        super().__init__("", action)
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setLayout(layout)
        self._layout = layout
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._layout.totalSizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._layout.totalMinimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, chosen = style_in_use().theme, self.isDown() or self.isChecked()
        edge = theme.accent if chosen or self.underMouse() else theme.line
        paint_panel(self, theme.tint if chosen else theme.card, edge)
        ring_card(self)


class PaintedButton(QAbstractButton):
    """A piece of a board. It leaves the arrow keys to its page, which knows what is where."""

    # Otherwise Enter is left to the page too, and checks the row.
    pressed_by_enter = True

    def __init__(self, skin: Skin, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.skin = skin
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def hovered(self) -> bool:
        return self.isEnabled() and self.underMouse()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter never reaches Qt, whose GNOME theme would press the button with it.
        if event.key() in ENTER_KEYS and self.pressed_by_enter:
            if not event.isAutoRepeat():
                self.click()
        elif event.key() in (*ENTER_KEYS, *ARROW_KEYS):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as painter:
            self.paint(painter, QRectF(self.rect()))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError
