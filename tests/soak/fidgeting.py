"""Aimless inputs, which may come at any moment."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QMenu, QSlider

from mastermind_qt.model.settings import Settings, languages
from tests.player import RIGHT, SMALL, WIDE

from .wandering import some_flags

_KEYS = (
    *"1234567890PXNHLWRM",
    *("Tab", "Shift+Tab", "Space", "Return", "Escape") * 3,
    *("Left", "Right", "Up", "Down", "Backspace", "Del", "Home", "End", "PgUp", "PgDown"),
    *("Ctrl+D", "Ctrl+N", "Ctrl+C", "F1"),
)
_SETTINGS = {
    "theme": ("system", "light", "dark", "high-contrast"),
    "peg_marks": ("shapes", "numbers", "none"),
    "key_pegs": ("black-white", "red-black"),
    "selector_side": ("left", "right"),
    "volume": (0, 60, 100),
    "animations": (None, True, False),
    "text_size": (85, 100, 150, 200),
    **{name: (True, False) for name, value in Settings()._asdict().items() if type(value) is bool},
}


def anywhere(hands):
    top = hands.top
    # Below the menu bar, where a stray click could choose Quit.
    least = hands.window.menuBar().height() if top is hands.window else 1
    return QPoint(hands.chance.randrange(top.width()), hands.chance.randrange(least, top.height()))


def any_control(hands):
    top = hands.top
    controls = [
        control
        for kind in (QAbstractButton, QComboBox, QSlider)
        for control in top.findChildren(kind)
        if control.isVisible() and (control.isEnabled() or hands.chance.random() < 0.1)
    ]
    return hands.chance.choice(controls) if controls else anywhere(hands)


def click_something(hands):
    target = any_control(hands) if hands.chance.random() < 0.85 else anywhere(hands)
    roll = hands.chance.random()
    if isinstance(hands.top, QMenu):
        hands.key("Escape")
    elif roll < 0.1:
        hands.click(target, button=RIGHT)
    else:
        (hands.double_click if roll < 0.2 else hands.touch if roll < 0.35 else hands.click)(target)


def press_keys(hands):
    for key in hands.chance.choices(_KEYS, k=hands.chance.randint(1, 4)):
        leaving = hands.choosing_a_file or isinstance(QApplication.activePopupWidget(), QMenu)
        hands.key("Escape" if leaving else key)


def drag_something(hands):
    if QApplication.activePopupWidget():
        return
    source = any_control(hands)
    target = hands.chance.choice((any_control, anywhere))(hands)
    if hands.chance.random() < 0.3:
        hands.touch(source, target)
        return
    hands.pick_up(source, target)
    if hands.chance.random() < 0.5:
        hands.chance.choice((press_keys, press_keys, resize, change_setting, linger))(hands)
    hands.let_go()


def scroll(hands):
    hands.wheel(anywhere(hands), hands.chance.choice((-5, -1, 1, 5)))


def resize(hands):
    any_size = hands.chance.randint(300, 1400), hands.chance.randint(500, 1000)
    hands.resize(*hands.chance.choice((SMALL, WIDE, any_size)))


def linger(hands):
    hands.wait(hands.chance.choice((5, 20, 20, 120)))


def change_setting(hands):
    setting = hands.chance.choice(list(_SETTINGS))
    hands.choose(setting, hands.chance.choice(_SETTINGS[setting]))


def change_language(hands):
    language = hands.chance.choice(("system", *languages()))
    if hands.top is hands.window:
        hands.key("Ctrl+,")
        hands.press(f"setting-language-{language}")


def launch_again(hands):
    hands.launch_again(*some_flags(hands))


def restart(hands):
    mid_drag = hands.top is hands.window and hands.chance.random() < 0.2
    if mid_drag:
        hands.pick_up(any_control(hands), anywhere(hands))
    hands.restart(*(some_flags(hands) if hands.chance.random() < 0.2 else ()))
    if mid_drag:
        hands.let_go()
