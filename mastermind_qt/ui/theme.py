"""The colours of each theme."""

from typing import NamedTuple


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
