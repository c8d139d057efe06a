"""Puts a theme and a size of text on the window, through Qt's palette and fonts."""

from functools import cache
from string import Template
from typing import NamedTuple, TypeVar

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QToolTip, QWidget

from mastermind_qt.bundled import resource

from .theme import LIGHT, Theme

W = TypeVar("W", bound=QWidget)
Role = QPalette.ColorRole
# The palette's role for each colour of a theme that text can have.
INKS = {
    "text": Role.WindowText,
    "soft": Role.PlaceholderText,
    "accent": Role.Accent,
    "good": Role.Link,
    "warn": Role.LinkVisited,
    "bad": Role.BrightText,
}
SMALL_TEXT = 0.92
_SHEETS = "sheets"


class Style(NamedTuple):
    theme: Theme = LIGHT
    # Of body text, with the zoom.
    points: float = 10
    zoom: float = 1

    def size(self, scale: float = 1) -> float:
        return round(self.points * scale, 1)


_in_use = Style()


def style_in_use() -> Style:
    return _in_use


def use_style(window: QWidget, style: Style) -> None:
    """Restyle a window. Most widgets inherit this, and the others have a `restyle` method."""
    global _in_use
    _in_use, font = style, QFont()
    font.setPointSizeF(style.size())
    for target in (window, QToolTip):
        target.setPalette(_palette(style.theme))
        target.setFont(font)
    for widget in window.findChildren(QWidget):
        if sheets := widget.property(_SHEETS):
            styled(widget, *sheets.split())
        if restyle := getattr(widget, "restyle", None):
            restyle()


def styled(control: W, *sheets: str) -> W:
    """Give one of Qt's own controls its shape, from these files of resources/styles."""
    control.setProperty(_SHEETS, " ".join(sheets))
    control.setStyleSheet("".join(_sheet(name, _in_use) for name in sheets))
    return control


@cache
def _sheet(name: str, style: Style) -> str:
    sizes = {"body": f"{style.size()}pt", "small": f"{style.size(SMALL_TEXT)}pt"}
    template = Template(resource("styles", f"{name}.qss").read_text("utf-8"))
    return template.substitute(style.theme._asdict(), **sizes)


def _palette(theme: Theme) -> QPalette:
    colours = QPalette(QColor(theme.card), QColor(theme.window))
    for name, roles in (
        *((name, [role]) for name, role in INKS.items()),
        ("text", [Role.Text, Role.ButtonText, Role.ToolTipText]),
        ("card", [Role.Base, Role.ToolTipBase]),
        ("accent", [Role.Highlight]),
        ("on_accent", [Role.HighlightedText]),
    ):
        for role in roles:
            colours.setColor(role, QColor(getattr(theme, name)))
    return colours
