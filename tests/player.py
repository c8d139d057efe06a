"""Drives the real window as a person would: by clicks, keys and touches."""

from datetime import datetime
from random import Random

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QColor, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from mastermind_qt.app.flags import read_flags
from mastermind_qt.app.program import Program
from mastermind_qt.core.notation import COLOUR_KEYS, peg_keys
from mastermind_qt.model.screen import CardName
from mastermind_qt.model.world import World
from mastermind_qt.network.addresses import Adapter

WIDE, SMALL = (920, 780), (360, 560)
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
FORMS = ("custom", "own-code", "match", "computer", "computer-match")
_PATIENCE_MS = 20_000


def write_code(code, rules=None):
    keys = peg_keys(rules) if rules else COLOUR_KEYS
    return "".join(keys[colour] for colour in code)


def settle():
    """Let layouts, timers that are due and deletions happen."""
    for _ in range(2):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Desk:
    """One data folder, with a clock and a calendar that move only when told to."""

    def __init__(self, folder):
        self.folder = folder
        self.now, self.seconds = datetime(2030, 3, 14, 12), 0.0
        self.chance = Random(7)
        # So that no test ever listens beyond this computer.
        self.adapters = [Adapter("lo", "127.0.0.1")]
        self.player, self.kept_awake = None, []

    def launch(self, *flags, size=WIDE, pause_ms=0, **settings):
        self.quit()
        world = World(self.chance, lambda: self.now, lambda: self.seconds, pause_ms)
        world = world._replace(adapters=lambda: self.adapters, stay_awake=self.kept_awake.append)
        program = Program(self.folder, read_flags(flags), world)
        for name, value in {"animations": False, **settings}.items():
            program.profile.settings.choose(name, value)
        settle()
        self.player = Player(program, size)
        return self.player

    def quit(self):
        if self.player:
            program, self.player = self.player.program, None
            program.close()
            settle()


class Player:
    def __init__(self, program, size):
        self.program = program
        self.heard, self.sounds = [], []
        self.window.context.announced.connect(self.heard.append)
        program.sounds.played.connect(self.sounds.append)
        if size:
            self.window.resize(*size)
        self.window.show()
        self.come_back()

    @property
    def window(self):
        return self.program.window

    @property
    def session(self):
        return self.profile.game.session

    @property
    def household(self):
        return self.program.household

    @property
    def profile(self):
        return self.program.profile

    @property
    def lesson(self):
        """The tutor, while a lesson is on the board."""
        activity = self.profile.game.activity
        return activity if CardName.LESSON in activity.needs().cards else None

    @property
    def is_grading(self):
        """Whether the grader is at work, or has an older game to go on to."""
        grader = self.profile.grader
        return grader._job.running or grader._timer.isActive()

    @property
    def view(self):
        return self.profile.game.view

    @property
    def code(self):
        return write_code(self.session.game.code, self.session.rules)

    @property
    def status(self):
        return self.find("status").text()

    @property
    def focus(self):
        return QApplication.focusWidget().objectName()

    def come_back(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        settle()

    def find(self, identifier):
        found = self.window.findChildren(QWidget, identifier)
        shown = [widget for widget in found if widget.isVisible()] or found
        assert len(shown) == 1, f"{len(shown)} widgets are called {identifier}"
        return shown[0]

    def sees(self, identifier):
        return any(widget.isVisible() for widget in self.window.findChildren(QWidget, identifier))

    def sees_all_of(self, identifier):
        widget = self.find(identifier)
        return widget.visibleRegion().boundingRect() == widget.rect()

    def name(self, identifier):
        return self.find(identifier).accessibleName()

    def row(self, number):
        """As typed, with a dot for an empty hole."""
        rules = self.session.rules
        holes = (self.find(f"peg-{number}-{peg + 1}") for peg in range(rules.pegs))
        return "".join(
            "." if hole.colour is None else write_code([hole.colour], rules) for hole in holes
        )

    def lit_rows(self):
        """Those that are drawn with the theme's highlight around them."""
        lit, found = QColor(self.window.context.skin.theme.lit), []
        for number in range(1, self.session.rules.rows + 1):
            row = self.find(f"peg-{number}-1").parentWidget().grab().toImage()
            if row.pixelColor(row.width() // 2, 0) == lit:
                found.append(number)
        return found

    def rows_in_view(self):
        rows = range(1, self.session.rules.rows + 1)
        return [number for number in rows if self.sees_all_of(f"peg-{number}-1")]

    def ask_for_hint(self, presses=1):
        self.click(*["hint"] * presses)
        self.wait_for(lambda: self.sees("hint-text"))
        return self.name("hint-card")

    def place_of(self, target):
        """The middle of a widget in its window, scrolled into view."""
        if isinstance(target, QPoint):
            return self.window.windowHandle(), target
        widget = self.find(target)
        assert widget.isVisible(), f"{target} is hidden"
        for area in widget.window().findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget, 0, 0)
        return widget.window().windowHandle(), widget.mapTo(widget.window(), widget.rect().center())

    def click(self, *targets, button=LEFT):
        """Through the window, so that a covered widget gets nothing."""
        for target in targets:
            window, at = self.place_of(target)
            QTest.mouseClick(window, button, pos=at)
            self._after_input()

    def drag(self, source, target, *, drop=True):
        (window, start), (_, end) = self.place_of(source), self.place_of(target)
        QTest.mousePress(window, LEFT, pos=start)
        for at in (start + QPoint(15, 15), end):
            QTest.mouseMove(window, at)
        if drop:
            QTest.mouseRelease(window, LEFT, pos=end)
        settle()

    def turn_wheel(self, target, notches):
        """Down, for a negative number."""
        window, at = self.place_of(target)
        QTest.wheelEvent(window, QPointF(at), QPoint(0, 120 * notches))
        settle()

    def touch(self, *path):
        """A finger down on the first, across the others, and up."""
        window = self.window.windowHandle()
        points = [self.place_of(target)[1] for target in path]
        device = touch_screen()
        QTest.touchEvent(window, device).press(0, points[0], window).commit()
        for point in points[1:]:
            QTest.touchEvent(window, device).move(0, point + QPoint(1, 1), window).commit()
            QTest.touchEvent(window, device).move(0, point, window).commit()
        QTest.touchEvent(window, device).release(0, points[-1], window).commit()
        settle()

    def press(self, *keys):
        for key in keys:
            self.strike(key)
            self._after_input()

    def strike(self, key):
        """Without waiting for what follows from it."""
        combination = QKeySequence(key)[0]
        window = (QApplication.activeModalWidget() or self.window).windowHandle()
        QTest.keyClick(window, combination.key(), combination.keyboardModifiers())

    def type(self, text):
        self.press(*text)

    def guess(self, *guesses):
        """As a quick typist would: the window is painted for the full row, and not each peg."""
        for guess in guesses:
            for key in guess:
                self.strike(key)
            self._after_input()
            self.press("Return")

    def pick(self, identifier, text):
        """Choose from a drop-down menu, by keyboard."""
        menu = self.find(identifier)
        menu.setFocus()
        self.press("Space")
        view = menu.view()
        view.setCurrentIndex(menu.model().index(menu.findText(text), 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        self._after_input()

    def menu(self, name):
        action = self.window.findChild(QAction, f"action-{name}")
        assert action.isEnabled(), f"{name} is disabled"
        action.trigger()
        self._after_input()

    def give_up(self):
        self.menu("give-up")
        if self.sees("confirm"):
            self.click("confirm-yes")

    def open(self, kind):
        self.click("games", *["game-robots"] * kind.startswith("robots-"), f"game-{kind}")

    def go_to(self, page):
        """Show a page, or the form of a game that has one, and give what holds its controls."""
        if page in FORMS:
            self.window.context.setup_requested.emit(page)
        else:
            self.window.show_page(page)
        self._after_input()
        return QApplication.activeModalWidget() or self.window.centralWidget()

    def keep_games(self, command):
        """Press one of History's commands."""
        self.menu("history")
        self.click(*["history-commands"] * self.sees("history-commands"), command)

    def wrong_guesses(self, count):
        rules, chance, found = self.session.rules, Random(1), {}
        played = {self.session.game.code, *(turn.guess for turn in self.session.game.turns)}
        while len(found) < count:
            if (guess := rules.random_code(chance)) not in played:
                found[write_code(guess, rules)] = None
        return list(found)

    def win(self, rows=1):
        self.guess(*self.wrong_guesses(rows - 1), self.code)

    def wait_for(self, condition):
        loop = QEventLoop()
        for _ in range(_PATIENCE_MS // 2):
            if condition():
                settle()
                return
            QTimer.singleShot(2, loop.quit)
            loop.exec()
        raise AssertionError("it never happened")

    def _after_input(self):
        settle()
        # With no window manager, nobody gives the focus back when a dialog or a menu closes.
        top = QApplication.activeModalWidget() or self.window
        if not QApplication.activePopupWidget() and QApplication.activeWindow() is not top:
            top.activateWindow()
            QTest.qWaitForWindowActive(top)
            settle()


_SCREENS = []


def touch_screen():
    if not _SCREENS:
        _SCREENS.append(QTest.createTouchDevice())
    return _SCREENS[0]
