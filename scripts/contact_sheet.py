"""Draws the robots and icons on one sheet: `python scripts/contact_sheet.py sheet.png`."""

import argparse
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
BOARD, ACTIVE_ROW, LIGHT_CARD, DARK_CARD = "#39435A", "#55648A", "#FFFFFF", "#1F2430"
WIDTH, HEIGHT = 1200, 900
LARGE, PEG, ICON = 160, 40, 24


def render(svg: Path, size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter)
    return image


def silhouette(image: QImage) -> QImage:
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), Qt.GlobalColor.black)
    return image


class Sheet:
    """A picture that is filled with strips, from the top down."""

    def __init__(self) -> None:
        self.image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
        self.top = 0

    def add_strip(self, background: str, images: list[QImage]) -> None:
        height = max(image.height() for image in images) + 20
        cell = WIDTH // len(images)
        with QPainter(self.image) as painter:
            painter.fillRect(0, self.top, WIDTH, height, QColor(background))
            for column, image in enumerate(images):
                place = image.rect()
                place.moveCenter(QRect(column * cell, self.top, cell, height).center())
                painter.drawImage(place, image)
        self.top += height


def draw_sheet() -> QImage:
    robots = sorted(RESOURCES.glob("robots/*.svg"))
    sheet = Sheet()
    for first in range(0, len(robots), 6):
        sheet.add_strip(BOARD, [render(robot, LARGE) for robot in robots[first : first + 6]])
    for background in (BOARD, ACTIVE_ROW, DARK_CARD, LIGHT_CARD):
        sheet.add_strip(background, [render(robot, PEG) for robot in robots])
    sheet.add_strip(LIGHT_CARD, [silhouette(render(robot, PEG)) for robot in robots])
    icons = sorted(RESOURCES.glob("icons/*.svg"))
    sheet.add_strip(LIGHT_CARD, [render(icon, ICON) for icon in icons])
    sheet.add_strip(LIGHT_CARD, [render(RESOURCES / "icon.svg", n) for n in (16, 32, 48, LARGE)])
    return sheet.image.copy(0, 0, WIDTH, sheet.top)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", help="the PNG file to write")
    picture = parser.parse_args().picture
    _application = QGuiApplication(["contact_sheet", "-platform", "offscreen"])
    if not draw_sheet().save(picture):
        parser.error(f"cannot write {picture}")


if __name__ == "__main__":
    main()
