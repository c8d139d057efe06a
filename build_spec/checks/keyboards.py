"""Presses physical keys on a real X server, under several layouts, and sees what the game does."""

import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from build_spec.checks.common import confirm, require_programs
from build_spec.checks.screen import desktop, xdotool
from mastermind_qt.app.launch import make_application
from tests.player import Desk, Player

# X11's numbers for the keys, by what a US keyboard has on them.
US = {key: code for code, key in enumerate("1234567890", 10)}
US |= {"P": 33, "A": 38, "D": 40, "G": 42, "H": 43, "X": 53, "V": 55, "M": 58, "O": 32}
US |= {"Esc": 9, "Return": 36, "Ctrl": 37, "Plus": 21, "Minus": 20}
# Where a layout has its Latin letters or its signs elsewhere, they are pressed where it has them.
LAYOUTS = {
    "us": US,
    "fr": US | {"A": 24, "M": 47, "Minus": 15},
    "cz": US | {"Plus": 10, "Minus": 61},
    "de": US | {"Plus": 35, "Minus": 61},
    "ru": US,
    "ru,us": US,
    "gr": US,
}


def check(layout: str, player: Player) -> None:
    def press(keys: str, result: Callable[[], object]) -> None:
        """`keys` are parted by spaces, and those held together are joined by +."""
        for chord in keys.split():
            xdotool("key", "+".join(f"{LAYOUTS[layout][key]:02}" for key in chord.split("+")))
        try:
            player.wait_for(result)
        except AssertionError:
            confirm(False, f"{keys} works with the layout {layout}")

    press("1 2 3 5", lambda: player.row(1) == "1235")
    press("Return", lambda: player.view.rows_played == 1)
    press("Ctrl+D", lambda: player.row(2) == "1235")
    press("P", lambda: player.heard[-1].endswith(" pinned"))
    press("X", lambda: player.heard[-1].endswith(" crossed out"))
    press("M", lambda: player.status == "Sound is off.")
    press("Ctrl+Plus Ctrl+Plus", lambda: player.status == "Text size: 130%.")
    press("Ctrl+Minus", lambda: player.status == "Text size: 115%.")
    press("Ctrl+0", lambda: player.status == "Text size: 100%.")
    press("H H H", lambda: player.sees("hint-apply"))
    press("A", lambda: player.row(2) != "1235")
    press("Ctrl+G", lambda: player.sees("page-games"))
    press("Ctrl+O", lambda: QApplication.activeModalWidget() is QApplication.activeWindow())
    field = QApplication.focusWidget()
    QApplication.clipboard().setText("pasted")
    press("Ctrl+V", lambda: field.toPlainText() == "pasted")
    typed = {"fr": "é", "cz": "ě"}.get(layout, "2")
    press("2", lambda: field.toPlainText() == f"pasted{typed}")
    press("Esc", player.window.isActiveWindow)
    player.click("game-tic-tac-toe", "ttt-play")
    press("4 0", lambda: player.name("square-0").endswith("O"))
    confirm(True, f"digits, letters and shortcuts work with the layout {layout}")


def main() -> None:
    require_programs("setxkbmap")
    with tempfile.TemporaryDirectory() as scratch, desktop():
        application = make_application()
        for layout in LAYOUTS:
            subprocess.run(["setxkbmap", layout], check=True)
            desk = Desk(Path(scratch, layout))
            try:
                check(layout, desk.launch("--code", "6432", language="en"))
            finally:
                desk.quit()
        application.shutdown()


if __name__ == "__main__":
    main()
