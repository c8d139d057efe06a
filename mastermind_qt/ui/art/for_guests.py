"""The window's own pegs and colours, as files for the guests' page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QRectF, QSizeF
from PySide6.QtGui import QPainter

from mastermind_qt.core import Mark
from mastermind_qt.core.notation import COLOUR_KEYS
from mastermind_qt.core.presets import Pieces
from mastermind_qt.model.settings import SettingsModel
from mastermind_qt.ui.look import Look
from mastermind_qt.ui.theme import DARK, LIGHT, Theme

from . import paint
from .key_pegs import paint_key
from .pieces import PEG_RADIUS, paint_blank, piece_set

_PEG_PIXELS, _KEY_PIXELS = 176, 72
Draw = Callable[[QPainter, QRectF], None]


def guest_art(settings: SettingsModel) -> dict[str, bytes]:
    """The robots need no drawing, since they are SVG files already."""
    look = Look(settings, settings)
    look.theme = LIGHT
    files = {"theme.css": _theme_sheet().encode(), "pieces/cover.png": _png(_cover, _PEG_PIXELS)}
    files["pieces/blank.png"] = _png(paint_blank, _PEG_PIXELS)
    for name in (Pieces.COLOURS, Pieces.DIGITS):
        for colour in range(len(COLOUR_KEYS)):
            draw = partial(piece_set(look, name).paint, colour=colour)
            files[f"pieces/{name}-{colour}.png"] = _png(draw, _PEG_PIXELS)
    for name in Pieces:
        for mark in Mark:

            def key(
                painter: QPainter, rect: QRectF, name: Pieces = name, mark: Mark = mark
            ) -> None:
                paint_key(painter, rect.center(), rect.width(), mark, piece_set(look, name))

            files[f"marks/{name}-{mark.value}.png"] = _png(key, _KEY_PIXELS)
    look.deleteLater()
    return files


def _cover(painter: QPainter, cell: QRectF) -> None:
    paint.ball(painter, cell.center(), cell.width() * PEG_RADIUS, LIGHT.active)
    paint.text(painter, cell, "?", "white", cell.width() * 0.4, bold=True)


def _png(draw: Draw, pixels: int) -> bytes:
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    paint.rendered(QSizeF(pixels, pixels), 1, draw).save(file, "PNG")
    return bytes(file.data().data())


def _theme_sheet() -> str:
    def variables(theme: Theme) -> str:
        lines = (f"--{name.replace('_', '-')}: {ink};" for name, ink in theme._asdict().items())
        return f":root {{ {' '.join(lines)} }}"

    return f"{variables(LIGHT)}\n@media (prefers-color-scheme: dark) {{ {variables(DARK)} }}\n"
