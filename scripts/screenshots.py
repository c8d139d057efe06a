"""Remakes the pictures in docs/images from the real window: `python -m scripts.screenshots`.

With `--tour FOLDER` it pictures every page there instead, to be looked over side by side.
"""

import argparse
import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en_GB"

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from mastermind_qt.app.launch import make_application
from mastermind_qt.coach.opponents import computer_guess
from mastermind_qt.core.seats import Strength
from tests.player import Desk, Player, settle, write_code

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SIZES = {
    "hint": (1366, 700),
    "games": (1366, 620),
    "review": (1060, 880),
    "solve": (1060, 720),
    "statistics": (1060, 830),
    "players": (1060, 560),
    "ladder": (1060, 680),
}
OPENING = ("1123", "4455", "3146")
PAGES = (
    "games",
    "statistics",
    "history",
    "daily",
    "settings",
    "table",
    "robots",
)
DOCUMENTED = (
    "ladder",
    "hint",
    "review",
    "games",
    "robots",
    "statistics",
    "tic-tac-toe",
    "lesson",
    "players",
    "solve",
)


def scenes(player: Player) -> Iterator[str]:
    """Yields a name each time that the window is worth a picture."""
    coach = player.profile.coach
    yield "start"
    player.guess(*OPENING)
    player.click("hint", "hint")
    player.wait_for(lambda: player.sees("hint-note"))
    player.click("hint-note")
    for name in ("nudge", "hint", "best-guess"):
        player.click("hint")
        player.wait_for(lambda: coach.hint and not coach.counting.running)
        if name == "best-guess":
            player.click("hint-apply")
        yield name
    player.menu("notes")
    player.click("rules-toggle")
    yield "rules"
    player.click("rules-toggle")
    player.guess("4132", "4134")
    player.wait_for(lambda: "%" in player.name("accuracy"))
    yield "won"
    player.click("review")
    player.wait_for(lambda: player.profile.review.complete and player.sees("step"))
    yield "review"
    player.open("classic")
    chance = Random(3)
    for game in range(24):
        # A player who grows more careful.
        while not player.view.over:
            strength = Strength.STEADY if chance.random() < game / 8 else Strength.BEGINNER
            turns = player.view.game.turns
            player.guess(write_code(computer_guess(player.view.rules, turns, strength, chance)))
        player.wait_for(lambda: "%" in player.name("accuracy"))
        player.click("play-again")
    player.open("robots-medium")
    player.guess(*player.wrong_guesses(4))
    player.ask_for_hint()
    yield "robots"
    player.guess(player.code)
    yield "robots-won"
    player.open("family")
    yield "family"
    player.open("junior")
    player.guess(*player.wrong_guesses(2))
    yield "junior"
    player.give_up()
    player.click("review")
    yield "child-review"
    player.open("computer")
    player.click("setup-maker-mind", "setup-start")
    player.wait_for(lambda: player.sees("marking"))
    yield "marking"
    player.open("daily")
    player.win(4)
    yield "daily-won"
    player.open("puzzles")
    for name in ("step-up", "ladder"):
        player.wait_for(lambda: player.view.guessing)
        player.win()
        yield name
        player.click("play-again")
    player.open("classic")
    for page in PAGES:
        player.window.show_page(page)
        yield "welcome" if page == "robots" else page
    player.window.show_page("lessons")
    yield "lessons"
    player.click("lesson-marks")
    player.wait_for(lambda: player.profile.tutor.verdict)
    yield "lesson"
    player.program.summon(["--solve", "682:1,0 614:0,1 206:0,2 738:0,0 780:0,1"])
    player.wait_for(lambda: player.profile.solving.survey)
    yield "solve"
    player.window.show_page("tic-tac-toe")
    player.click("ttt-play", *(f"square-{square}" for square in (4, 0, 2, 1, 6)))
    yield "tic-tac-toe"
    roster, first = player.household.roster, player.household.player
    roster.change(first, "Nova", 10, child=False)
    for name, robot, kind in (("Tank", 7, "daily"), ("Pip", 1, "robots-medium")):
        added = roster.add(name, robot, child=kind != "daily", like=first)
        for setting, value in player.profile.settings.values._asdict().items():
            roster.store_of(added.number).choose_setting(setting, value, datetime.now())
        player.click("player", f"player-{added.number}")
        yield f"opens-for-{name.lower()}"
        player.program.summon(["--preset", "robots-medium"]) if added.child else player.open(kind)
        player.win(5)
    player.click("player")
    yield "players"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tour", type=Path, metavar="FOLDER")
    parser.add_argument("--theme", default="light")
    parser.add_argument("--language", default="en")
    parser.add_argument("--size", type=int, nargs=2, default=(1060, 850))
    parser.add_argument("--font", nargs=2, default=("Inter", "9"), metavar=("FAMILY", "POINTS"))
    given = parser.parse_args()
    application = make_application()
    QApplication.setFont(QFont(given.font[0], int(given.font[1])))
    folder = given.tour or IMAGES
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as data:
        desk = Desk(Path(data))
        # Each row takes a plausible while, so that there is a best time to show.
        player = desk.launch(
            "--code", "4134", size=given.size, theme=given.theme, language=given.language
        )
        player.profile.game.row_played.connect(lambda: setattr(desk, "seconds", desk.seconds + 24))
        for number, name in enumerate(scenes(player)):
            if not given.tour:
                player.window.resize(*SIZES.get(name, given.size))
            player.click(player.window.rect().bottomLeft(), button=Qt.MouseButton.MiddleButton)
            settle()
            if given.tour or name in DOCUMENTED:
                file = f"{number:02}-{name}.png" if given.tour else f"{name}.png"
                player.window.grab().save(str(folder / file))
        desk.quit()
    application.shutdown()


if __name__ == "__main__":
    main()
