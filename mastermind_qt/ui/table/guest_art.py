"""The window's own pegs and colours, as files for the guests' page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product

from PySide6.QtCore import QBuffer, QRectF, QSizeF
from PySide6.QtGui import QPainter

from mastermind_qt.core import Mark
from mastermind_qt.core.notation import COLOUR_KEYS
from mastermind_qt.core.presets import Pieces
from mastermind_qt.model.settings import SettingsModel
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_key
from mastermind_qt.ui.art.meanings import paint_meaning
from mastermind_qt.ui.art.pieces import PieceSet, paint_blank, paint_cover, piece_set
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.theme import DARK, LIGHT, Theme

_PEG_PIXELS, _KEY_PIXELS = 176, 72
Draw = Callable[[QPainter, QRectF], None]


def draw_guest_art(settings: SettingsModel) -> dict[str, bytes]:
    """Draw the guests' pictures, less the robots, which are SVG files already."""
    skin = Skin(settings, settings)
    skin.theme = LIGHT
    files = {"theme.css": _theme_sheet().encode()}
    files["pieces/cover.png"] = _png(partial(paint_cover, theme=LIGHT), _PEG_PIXELS)
    files["pieces/blank.png"] = _png(paint_blank, _PEG_PIXELS)
    for name in (Pieces.COLOURS, Pieces.DIGITS):
        for colour in range(len(COLOUR_KEYS)):
            draw = partial(piece_set(skin, name).paint, colour=colour)
            files[f"pieces/{name}-{colour}.png"] = _png(draw, _PEG_PIXELS)
    for name, in_place, mark in product(Pieces, (False, True), Mark):
        pieces = piece_set(skin, name)
        pieces = replace(pieces, words=replace(pieces.words, marks_in_place=in_place))
        file = f"{name}{'-in-place' * in_place}-{mark.value}.png"
        files[f"marks/{file}"] = _png(partial(_key, mark=mark, pieces=pieces), _KEY_PIXELS)
        meaning = partial(paint_meaning, mark=mark, pieces=pieces)
        files[f"meanings/{file}"] = _png(meaning, _PEG_PIXELS)
    skin.deleteLater()
    return files


def _key(painter: QPainter, cell: QRectF, mark: Mark, pieces: PieceSet) -> None:
    paint_key(painter, cell.center(), cell.width(), mark, pieces)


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
