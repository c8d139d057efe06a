"""Single inputs. Each is one action, and is followed by every check."""

import re
import time
from collections import Counter, deque
from functools import wraps

from PySide6.QtCore import SLOT, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from mastermind_qt.coach.lessons import LESSONS
from mastermind_qt.core.players import VISITOR
from tests.player import LEFT, settle, touch_screen

from .guests import Party
from .invariants import check_window
from .ledger import Ledger, check_restored

_LOOPBACK = ("--listen", "127.0.0.1:0")
_PATIENCE_MS = 30_000


def action(perform):
    @wraps(perform)
    def checked(hands, *details, **options):
        where = f"{hands.window.page_name}, {hands.session.kind}, {hands.session.phase.name}"
        told = " ".join(map(_describe, details))
        hands.trail.append(f"[{where}] {perform.__name__} {told}")
        hands.done[perform.__name__] += 1
        perform(hands, *details, **options)
        hands.check()

    return checked


def _describe(detail):
    if isinstance(detail, QWidget):
        return detail.objectName() or type(detail).__name__
    return str(detail.toTuple() if isinstance(detail, QPoint) else detail)


def _place_of(widget):
    parent = widget
    while parent := parent.parentWidget():
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget, 0, 0)
    return widget.mapTo(widget.window(), widget.rect().center())


def _spin(milliseconds, until):
    loop, deadline = QEventLoop(), time.monotonic() + milliseconds / 1000
    while not until() and time.monotonic() < deadline:
        QTimer.singleShot(1, loop, SLOT("quit()"))
        loop.exec()


class Hands:
    """Unlike a test's player, it aims at widgets, and never minds what an input does."""

    def __init__(self, desk, chance, alarms):
        self.desk, self.chance, self.ledger = desk, chance, Ledger()
        self.done, self.trail = Counter(), deque(maxlen=40)
        self.pages, self.dialogs, self.boards = set(), set(), set()
        self.journeys, self.tally = Counter(), Counter()
        # An identifier that is only ever missed has probably been renamed.
        self.found, self.missed = set(), set()
        self.party = Party(self.ledger, self.tally)
        self.documents = desk.folder.with_name("documents")
        self.documents.mkdir()
        self._alarms = alarms
        self._launch((), animations=True)

    @property
    def player(self):
        return self.desk.player

    @property
    def window(self):
        return self.player.window

    @property
    def session(self):
        return self.player.session

    @property
    def hosting(self):
        return self.player.household.table.hosting

    @property
    def choosing_a_file(self):
        """Aimless input must then stop, since it could write or delete a real file."""
        dialog = QApplication.activeModalWidget()
        return bool(dialog) and dialog.objectName() == "file-chooser"

    @property
    def top(self):
        """The window that takes input."""
        # Kept, since PySide drops a window's handle along with the wrapper of a menu that Qt made.
        self._top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return self._top or self.window

    def find(self, identifier):
        found = self.top.findChildren(QWidget, identifier)
        return next((widget for widget in found if widget.isVisible()), None)

    def press(self, identifier):
        """Click or tap it, if it is there."""
        if widget := self.find(identifier):
            (self.touch if self.chance.random() < 0.1 else self.click)(widget)
        (self.found if widget else self.missed).add(re.sub(r"\d+", "N", identifier))
        return widget is not None

    def type(self, text):
        for key in text:
            self.key(key)

    def wait_for(self, condition, what):
        """As part of another action, and so not counted."""

        def looked():
            self.party.skin()
            return condition()

        _spin(_PATIENCE_MS, looked)
        assert condition(), f"waited in vain for {what}"
        self._regain_focus()

    def check(self):
        settle()
        self._regain_focus()
        self._alarms.check()
        check_window(self.player)
        self.party.check(self.hosting)
        self.ledger.check(self.player)
        self.desk.seconds += 0.5
        self.player.heard.clear()
        self.player.sounds.clear()
        self.pages.add(self.window.page_name)
        self.boards.add((self.session.rules.pegs, self.session.rules.colours))
        if dialog := QApplication.activeModalWidget():
            self.dialogs.add(dialog.objectName())

    @action
    def click(self, target, button=LEFT):
        QTest.mouseClick(self.top.windowHandle(), button, pos=self._point(target))

    @action
    def double_click(self, target):
        QTest.mouseDClick(self.top.windowHandle(), LEFT, pos=self._point(target))

    @action
    def pick_up(self, source, target):
        start, end, window = self._point(source), self._point(target), self.top.windowHandle()
        QTest.mousePress(window, LEFT, pos=start)
        for at in (self._point(start + QPoint(15, 15)), end):
            QTest.mouseMove(window, at)
        self._held_at = end

    @action
    def let_go(self):
        QTest.mouseRelease(self.top.windowHandle(), LEFT, pos=self._point(self._held_at))

    @action
    def touch(self, *path):
        window, device = self.top.windowHandle(), touch_screen()
        points = [self._point(target) for target in path]
        # Events are not processed in between, since the press may close its window.
        QTest.touchEvent(window, device).press(0, points[0], window).commit(False)
        for point in points[1:]:
            for at in (point + QPoint(1, 1), point):
                QTest.touchEvent(window, device).move(0, at, window).commit(False)
        QTest.touchEvent(window, device).release(0, points[-1], window).commit(False)

    @action
    def wheel(self, at, notches):
        QTest.wheelEvent(self.top.windowHandle(), QPointF(at), QPoint(0, 120 * notches))

    @action
    def key(self, key):
        combination = QKeySequence(key)[0]
        QTest.keyClick(self.top.windowHandle(), combination.key(), combination.keyboardModifiers())

    @action
    def paste(self, text):
        QApplication.clipboard().setText(text)
        QTest.keyClick(self.top.windowHandle(), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)

    @action
    def resize(self, width, height):
        self.window.showNormal()
        settle()
        self.window.resize(width, height)

    @action
    def choose(self, setting, value):
        self.player.profile.settings.choose(setting, value)

    @action
    def launch_again(self, *flags):
        self.player.program.summon(list(flags))

    @action
    def wait(self, milliseconds, until=lambda: False):
        _spin(milliseconds, until)

    @action
    def guest_comes(self, guest):
        guest.come(self.hosting.listener.link)
        self.wait_for(lambda: guest.seat, "the table to greet a guest")

    @action
    def guest_joins(self, guest, name):
        guest.send(type="join", name=name)
        self.wait_for(
            lambda: guest.seated or guest.seat["refusal"] or guest.seat["asking"],
            "a seat, or a reason",
        )

    @action
    def guest_asks(self, guest, request):
        if guest.seated:
            number = guest.ask(request)
            self.wait_for(lambda: not guest.seated or guest.seat["next"] > number, "an answer")

    @action
    def guest_drops(self, guest):
        guest.go()

    @action
    def restart(self, *flags):
        before, settings = self.session, self.player.profile.settings.values
        lessons, who = self._lessons_done(), self.player.household.player.number
        self.party.note_quit(self.hosting)
        self._launch(flags, animations=settings.animations)
        if who == VISITOR:
            return
        assert self.player.household.player.number == who, "a restart forgot the last player"
        assert self._lessons_done() == lessons, "a restart forgot a lesson"
        assert self.player.profile.settings.values == settings, "a restart forgot a setting"
        if not flags:
            check_restored(before, self.session)

    @action
    def restart_after(self, mishap):
        self.desk.quit()
        mishap()
        self.party.forget_table()
        self._launch((), animations=True)

    def _launch(self, flags, **settings):
        pause = self.chance.choice((0, 0, 6))
        player = self.desk.launch(*_LOOPBACK, *flags, size=None, pause_ms=pause, **settings)
        self._watch(player.profile)
        player.household.profile_made.connect(self._watch)
        # A launch erases whoever was removed long ago.
        self.ledger.forget_others()
        self.party.leave()

    def _watch(self, profile):
        profile.game.changed.connect(self._note_game)

    def _lessons_done(self):
        return list(map(self.player.profile.course.stages_done, LESSONS))

    def _regain_focus(self):
        """With no window manager, nobody gives it back when a dialog or a menu closes."""
        if not QApplication.activePopupWidget() and QApplication.activeWindow() is not self.top:
            self.top.activateWindow()
            QTest.qWaitForWindowActive(self.top, 1000)
            settle()

    def _note_game(self):
        if self.player:
            self.ledger.note(self.session)

    def _point(self, target):
        """Kept inside the window, or QTest would warn."""
        at, window = target if isinstance(target, QPoint) else _place_of(target), self.top
        x, y = min(at.x(), window.width() - 1), min(at.y(), window.height() - 1)
        return QPoint(max(x, 1), max(y, 1))
