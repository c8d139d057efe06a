"""Ways to reach every game, page and dialog."""

from datetime import timedelta

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu

from mastermind_qt.coach.lessons import LESSONS
from mastermind_qt.core import PRESETS
from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.core.rules import LIMITS
from tests.history import game_place
from tests.player import FORMS, write_code

from .playing import study

READY = [name for name, each in GAME_TYPES.items() if each.group and not each.questions]
NAMES = ("Ada", "", "<b>Bo</b> & {name} %1", "שלום", "W" * 30, "x" * 31, "e\u0301\U0001f600")


def close_popups(hands):
    for _ in range(4):
        if hands.top is not hands.window:
            hands.key("Escape")


def use_menu(hands, name):
    close_popups(hands)
    action, bar = hands.window.findChild(QAction, f"action-{name}"), hands.window.menuBar()
    menu = next(owner for owner in action.associatedObjects() if isinstance(owner, QMenu))
    hands.click(bar.mapTo(hands.window, bar.actionGeometry(menu.menuAction()).center()))
    if hands.top is menu:
        hands.click(menu.actionGeometry(action).center())


def open_card(hands, name):
    close_popups(hands)
    if hands.window.page_name != "games" and not hands.press("games"):
        hands.key("Ctrl+G")
    if not (hands.chance.random() < 0.4 and hands.press(f"continue-{name}")):
        if name.startswith("robots-"):
            hands.press("game-robots")
        hands.press(f"game-{name}")


def open_ready_game(hands):
    rarest = min(READY, key=hands.ledger.finished.__getitem__)
    open_card(hands, hands.chance.choice((rarest, hands.chance.choice(READY))))


def open_solve(hands):
    if hands.chance.random() < 0.3:
        use_menu(hands, "open-in-solve")
        return
    open_card(hands, "solve")
    if hands.chance.random() < 0.3 and hands.press("solve-change-board"):
        for _ in range(3):
            choices = ("setup-pegs-fewer", "setup-pieces-digits", "setup-blanks", "set-colour-12")
            hands.press(hands.chance.choice(choices))
        hands.press("solve-setup-use")


def set_up_game(hands, kind=None):
    chance = hands.chance
    kind = kind or chance.choice([*FORMS, "computer"])
    open_card(hands, kind)
    if hands.top.objectName() != "setup":
        return
    choose_board(hands)
    for seat in (1, 2):
        if chance.random() < 0.4 and hands.press(f"setup-name-{seat}"):
            hands.key("Ctrl+A")
            hands.paste(chance.choice(NAMES))
    hands.press(f"setup-games-{chance.choice((2, 2, 4, 6))}")
    hands.press(f"setup-strength-{chance.randint(1, 3)}")
    hands.press(f"setup-maker-{chance.choice(('person', 'mind', 'mind'))}")
    hands.press("setup-start")
    hands.press("confirm-yes")


def choose_board(hands):
    chance = hands.chance
    if hands.press("setup-board") and QApplication.activePopupWidget():
        hands.type(chance.choice((["End"], ["Home"], ["Home", *["Down"] * chance.randrange(15)])))
        hands.key("Return")
    any_size = [min(chance.choices(allowed, k=2)) for allowed in LIMITS.values()]
    largest = [allowed[-1] for allowed in LIMITS.values()]
    sizes = chance.choice((*[any_size] * 5, (5, 9, 12), largest))
    for field, size in zip(LIMITS, sizes, strict=True):
        if hands.press(f"setup-{field}"):
            hands.type(["Ctrl+A", *str(size)])
    for flag in ("unique-code", "unique-guesses", "blanks", "strict"):
        switch = hands.find(f"setup-{flag}")
        if switch and chance.random() < (0.7 if switch.isChecked() else 0.15):
            hands.click(switch)


def play_daily(hands):
    hands.desk.now += timedelta(hours=hands.chance.choice((0, 11, 24, 24, 24, 72, -24, 24 * 40)))
    if hands.chance.random() < 0.5:
        open_card(hands, "daily")
        return
    open_card(hands, "calendar")
    day = hands.desk.now.date() - timedelta(hands.chance.randrange(3))
    kind = hands.chance.choice(("daily", "daily-puzzle"))
    hands.press(f"calendar-{kind}")
    hands.press(hands.chance.choice((f"{kind}-play", f"day-{day}", "month-earlier")))


def choose_a_level(hands):
    open_card(hands, "puzzles")
    hands.press(f"level-{hands.chance.randint(1, 3)}")
    hands.press("confirm-yes")


def open_shared_game(hands):
    if hands.window.page_name == "play":
        use_menu(hands, "copy-id")
    if hands.chance.random() < 0.3:
        open_ready_game(hands)
    text = QApplication.clipboard().text()
    close_popups(hands)
    hands.key("Ctrl+O")
    if hands.find("shared-text"):
        hands.paste(hands.chance.choice((text, text, text, text[:-3], "M" * 5000)))
        hands.press("shared-open")


def open_old_game(hands):
    close_popups(hands)
    hands.key("Ctrl+Y")
    if games := hands.find("history-list"):
        position = hands.chance.randint(1, games.model().rowCount())
        place = game_place(hands.player, position, hands.chance.choice(("words", "review")))
        hands.chance.choice((hands.click, hands.touch))(place)


def play_tic_tac_toe(hands):
    open_card(hands, "tic-tac-toe")
    for _ in range(hands.chance.randint(3, 14)):
        if not (hands.press("ttt-play") or hands.press("ttt-restart")):
            hands.press(f"square-{hands.chance.randrange(9)}")


def take_lesson(hands):
    roll, steps = hands.chance.random(), hands.chance.randrange(16)
    if roll < 0.3:
        open_card(hands, "mistakes")
    elif roll < 0.45:
        use_menu(hands, "first-game")
        steps += 8
    else:
        use_menu(hands, "lessons")
        hands.press(f"lesson-{hands.chance.choice(LESSONS).name}")
    for _ in range(steps):
        study(hands)


def visit_page(hands):
    if hands.chance.random() < 0.15:
        open_card(hands, "robots")
    else:
        use_menu(hands, hands.chance.choice(("statistics", "settings", "history", "daily")))


def use_any_menu(hands):
    names = (action.objectName() for action in hands.window.findChildren(QAction))
    items = [name.removeprefix("action-") for name in names if name.startswith("action-")]
    use_menu(hands, hands.chance.choice([item for item in items if item != "quit"]))


def some_flags(hands):
    name = hands.chance.choice(list(PRESETS))
    rules = PRESETS[name].rules
    code = write_code(rules.random_code(hands.chance), rules)
    shared = ("--game", hands.session.game_id) if hands.session.game_id else ()
    presets = ("--preset", name), ("--preset", "tic-tac-toe"), ("--preset", name, "--code", code)
    return hands.chance.choice((*presets, shared))
