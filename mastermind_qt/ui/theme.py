"""The colours of each theme, and the style that dresses Qt's own controls in them."""

from string import Template
from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

from mastermind_qt.bundled import resource


class Theme(NamedTuple):
    window: str = "#F3F0EA"
    card: str = "#FFFFFF"
    line: str = "#DDD8CE"
    text: str = "#1E2330"
    soft: str = "#5D6475"
    accent: str = "#2F55D4"
    accent_hover: str = "#2444B4"
    on_accent: str = "#FFFFFF"
    tint: str = "#E8EDFD"
    good: str = "#1A7349"
    warn: str = "#8F5400"
    bad: str = "#B3261E"
    board: str = "#39435A"
    board_edge: str = "#232A3A"
    on_board: str = "#D5DAE8"
    hole: str = "#1D2331"
    active: str = "#55648A"
    active_line: str = "#B9C8FF"
    lit: str = "#FFD166"
    plate: str = "#9AA3B7"
    tick: str = "#35C486"
    # Drawn around the board, its holes and its pegs.
    outline: str = "transparent"


LIGHT = Theme()
DARK = Theme(
    window="#14171F",
    card="#1F2430",
    line="#323949",
    text="#EEF0F6",
    soft="#A3ABBE",
    accent="#8FAAFF",
    accent_hover="#AEC1FF",
    on_accent="#10162B",
    tint="#28314A",
    good="#63D39C",
    warn="#F2B65A",
    bad="#FF9A90",
    board_edge="#0B0D12",
)
HIGH_CONTRAST = DARK._replace(
    window="#000000",
    card="#000000",
    line="#FFFFFF",
    text="#FFFFFF",
    soft="#F0F0F0",
    accent="#FFE600",
    accent_hover="#FFF59D",
    on_accent="#000000",
    tint="#2B2B2B",
    board="#000000",
    on_board="#FFFFFF",
    hole="#000000",
    active="#2B2B2B",
    active_line="#FFE600",
    lit="#4DE8FF",
    outline="#FFFFFF",
)
THEMES = {"light": LIGHT, "dark": DARK, "high-contrast": HIGH_CONTRAST}
# Each as a multiple of the body text.
_TEXT_SIZES = {"body": 1, "small": 0.92, "heading": 1.1, "title": 1.55, "figure": 2.3}


def palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    colours = QPalette(QColor(theme.card), QColor(theme.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.text),
        ((role.Base, role.ToolTipBase), theme.card),
        ((role.Highlight, role.Accent, role.Link), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
        ((role.PlaceholderText,), theme.soft),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    return colours


def style_sheet(theme: Theme, points: float, zoom: float) -> str:
    sizes = {name: f"{points * scale * zoom:.1f}pt" for name, scale in _TEXT_SIZES.items()}
    sizes |= {"radius": f"{16 * zoom:.0f}px", "more_padding": f"{14 * (zoom - 1):.0f}px"}
    return Template(resource("style.qss").read_text("utf-8")).substitute(theme._asdict(), **sizes)
