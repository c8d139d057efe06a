"""Turns resources/icon.svg into each system's icon format."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from build_spec.project import RESOURCES

ICO_SIZES = (16, 24, 32, 48, 64, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(RESOURCES / "icon.svg")).render(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def ico() -> bytes:
    directory, pictures = struct.pack("<3H", 0, 1, len(ICO_SIZES)), b""
    first_picture = len(directory) + 16 * len(ICO_SIZES)
    for size in ICO_SIZES:
        picture, offset = png(size), first_picture + len(pictures)
        side = size % 256  # the format writes 256 as 0
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    def block(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in ICNS_SIZES.items()))
