"""Remakes docs/images/table.png, with Chromium: `python -m scripts.table_picture`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en_GB"

from playwright.sync_api import sync_playwright
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QImage

from mastermind_qt.app.launch import make_application
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.theme import LIGHT
from scripts.screenshots import IMAGES
from tests.player import Desk
from tests.tables.tablet import Browser

WINDOW, TABLET, FRAME = (940, 810), (470, 738), 16


def main() -> None:
    application = make_application()
    application.setFont(QFont("Inter", 9))
    with TemporaryDirectory() as data:
        desk, browser = Desk(Path(data)), Browser(sync_playwright)
        flags = ("--host", "own-code", "--code", "6432", "--listen", "127.0.0.1:0")
        parent = desk.launch(*flags, size=WINDOW, theme="light")
        child = browser.tablet(parent.name("join-link"), TABLET).join()
        child.guess("1123", "3445")
        child.place(3, "64")
        parent.wait_for(lambda: parent.row(3) == "64..")
        page = QImage.fromData(child.call(child.page.screenshot))
        picture = QImage(
            WINDOW[0] + TABLET[0] + 2 * FRAME + 20, WINDOW[1], QImage.Format.Format_RGB32
        )
        picture.fill(QColor(LIGHT.window))
        with paint.painting(picture) as painter:
            painter.drawPixmap(0, 0, parent.window.grab())
            frame = QRectF(WINDOW[0], 20, TABLET[0] + 2 * FRAME, TABLET[1] + 2 * FRAME)
            paint.box(painter, frame, 30, LIGHT.board_edge)
            painter.drawImage(WINDOW[0] + FRAME, 20 + FRAME, page)
        picture.save(str(IMAGES / "table.png"))
        browser.close()
        desk.quit()
    application.shutdown()


if __name__ == "__main__":
    main()
