"""Controls for choosing things, each with a label that a screen reader also gets."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QLocale, QObject, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QListView,
    QRadioButton,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QWidget,
)

from mastermind_qt.ui.art import paint
from mastermind_qt.ui.skin import TARGET, Skin
from mastermind_qt.ui.style import styled
from mastermind_qt.words.translate import tr

from .arrow_group import ArrowGroup
from .basics import CENTRED, Label, bold_font, column, em, holding, identify, row
from .buttons import ENTER_KEYS, Button, paint_face
from .focus import ringed
from .tiles import Tiles

Chosen = Callable[[Any], object]


def labelled(name: str, control: QWidget, *, beside: bool = False) -> QWidget:
    control.setAccessibleName(name)
    if beside:
        return holding(row(Label(name), control, grow=0))
    return holding(column(Label(name), control, gap=6))


class _LeftToThePage(QObject):
    """Passes the wheel and Enter from a field to its page.

    Qt would change the value with the wheel, and under GNOME's theme with Enter too.
    """

    def __init__(self, field: QWidget) -> None:
        super().__init__(field)
        field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        enter = isinstance(event, QKeyEvent) and event.key() in ENTER_KEYS
        if event.type() == QEvent.Type.Wheel or (enter and event.type() == QEvent.Type.KeyPress):
            event.ignore()
            return True
        return False


class _Pill(QRadioButton):
    def __init__(self, skin: Skin, text: str) -> None:
        super().__init__(text)
        _LeftToThePage(self)
        self._skin = skin
        self.setFont(bold_font())
        self.setMinimumHeight(TARGET)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        height = max(self._skin.target, em(self) + 14)
        return QSize(max(TARGET, self.fontMetrics().horizontalAdvance(self.text()) + 24), height)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as painter:
            painter.setPen(paint_face(painter, self, self._skin.theme))
            painter.drawText(self.rect(), CENTRED, self.text())


class Choice(QWidget):
    """One of a few, all on show. Each option's identifier is this one's, a dash and its value."""

    def __init__(
        self, skin: Skin, identifier: str, options: Mapping[Any, str], value: object, chosen: Chosen
    ) -> None:
        super().__init__()
        identify(self, identifier)
        self._chosen = chosen
        self._pills = {key: _Pill(skin, text) for key, text in options.items()}
        self.setLayout(column(Tiles(self._pills.values(), gap=6)))
        self._arrows = ArrowGroup(self, list(self._pills.values()))
        self._arrows.moved.connect(lambda pill: pill.click())
        self.show_value(value)
        for key, pill in self._pills.items():
            identify(pill, f"{identifier}-{key}".lower()).clicked.connect(
                partial(self._choose, key)
            )

    def show_value(self, value: object) -> None:
        self._pills[value].setChecked(True)
        self._arrows.stop_at(self._pills[value])

    def _choose(self, key: object, _checked: bool = True) -> None:
        self.show_value(key)
        self._chosen(key)


class Switch(QCheckBox):
    def __init__(self, skin: Skin, identifier: str, on: bool, chosen: Chosen) -> None:
        super().__init__()
        _LeftToThePage(identify(self, identifier))
        self._skin = skin
        self.setChecked(on)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.toggled.connect(lambda on: chosen(on))

    def sizeHint(self) -> QSize:
        return QSize(60, TARGET) * self._skin.zoom

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, on = self._skin.theme, self.isChecked()
        track = QRectF(5, 8, 50, 28)
        at_right = on != self.isRightToLeft()
        knob = QPointF(track.right() - 14 if at_right else track.left() + 14, track.center().y())
        with paint.painting(self) as painter:
            painter.scale(self._skin.zoom, self._skin.zoom)
            if ringed(self):
                paint.box(painter, track.adjusted(-3, -3, 3, 3), 17, None, theme.text, 3)
            edge = theme.accent if on or self.underMouse() else theme.soft
            paint.box(painter, track, 14, theme.accent if on else theme.card, edge, 2)
            radius = (10 if on else 8) + self.isDown()
            paint.disc(painter, knob, radius, theme.on_accent if on else theme.soft)
            if on:
                paint.tick(painter, knob, 5, theme.accent)


class Stepper(QWidget):
    def __init__(
        self, skin: Skin, identifier: str, name: str, allowed: range, value: int, chosen: Chosen
    ) -> None:
        super().__init__()
        box = identify(styled(QSpinBox(), "field"), identifier)
        _LeftToThePage(box)
        # Some regions have digits of their own, and the game's text has not.
        box.setLocale(QLocale.c())
        box.setRange(allowed[0], allowed[-1])
        box.setValue(value)
        box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        box.setAlignment(CENTRED)
        box.setMinimumSize(64, TARGET)
        box.valueChanged.connect(lambda number: chosen(number))
        fewer = Button(skin, "", box.stepDown, "", "minus", compact=True)
        more = Button(skin, "", box.stepUp, "", "plus", compact=True)
        for button, ending in ((fewer, "fewer"), (more, "more")):
            identify(button, f"{identifier}-{ending}").setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._label, self._box, self._fewer, self._more = Label(), box, fewer, more
        self.set_name(name)
        self.setLayout(row(self._label, fewer, box, more, gap=6, grow=0))

    def set_name(self, name: str) -> None:
        self._label.setText(name)
        self._box.setAccessibleName(name)
        self._fewer.setText(tr("{name}: fewer", name=name))
        self._more.setText(tr("{name}: more", name=name))

    def show_value(self, value: int) -> None:
        self._box.setValue(value)


class Slider(QSlider):
    """A slider from 0 to 100. A drag chooses only where it ends."""

    def __init__(self, identifier: str, value: int, chosen: Chosen) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        _LeftToThePage(identify(styled(self, "slider"), identifier))
        self.setRange(0, 100)
        self.setSingleStep(5)
        self.setTracking(False)
        self.setMinimumHeight(TARGET)
        self.setValue(value)
        self.valueChanged.connect(lambda number: chosen(number))


class Menu(QComboBox):
    """One of many."""

    def __init__(
        self, skin: Skin, identifier: str, options: Mapping[Any, str], value: object, chosen: Chosen
    ) -> None:
        super().__init__()
        _LeftToThePage(identify(styled(self, "field", "scroll-bar"), identifier))
        self._skin, self._keys = skin, list(options)
        self.setView(QListView())
        self.addItems(list(options.values()))
        self.show_value(value)
        self.setMinimumSize(2 * TARGET, TARGET)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.activated.connect(lambda index: chosen(self._keys[index]))

    def show_value(self, value: object) -> None:
        self.setCurrentIndex(self._keys.index(value))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tip = QPointF(22 if self.isRightToLeft() else self.width() - 22, self.height() / 2 + 3)
        with paint.painting(self) as painter:
            chevron = [tip + QPointF(-6, -6), tip, tip + QPointF(6, -6)]
            paint.stroke(painter, chevron, self._skin.theme.text, 2)
