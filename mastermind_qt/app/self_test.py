"""Plays a game in the real window on throwaway data, using every bundled part."""

import gc
import socket
import sys
import traceback
import wave
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QLibraryInfo, Qt, QTimer, QTranslator
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from mastermind_qt.bundled import resource
from mastermind_qt.core import PRESETS
from mastermind_qt.core.names import NAME_LIMIT, tidy_name
from mastermind_qt.model.world import World
from mastermind_qt.network.addresses import Endpoint
from mastermind_qt.ui.context import PLAY, TABLE

from .flags import Flags
from .launch import make_application
from .program import Program

T = TypeVar("T")
_PATIENCE_MS = 60_000


class SelfTestError(Exception):
    pass


def self_test() -> int:
    gc.enable()
    _application = make_application()
    errors: list[BaseException] = []
    # An exception in a slot does not reach its caller.
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    try:
        _check_files()
        with TemporaryDirectory() as folder:
            _play(Path(folder), errors)
            _check_it_was_stored(Path(folder))
    except Exception as error:
        errors.append(error)
    report = "".join(traceback.format_exception(errors[0])) if errors else ""
    # A windowed Windows program has no stdout.
    if sys.stdout:
        print(f"{report}Self-test {'failed' if errors else 'passed'}.")
    return 1 if errors else 0


def _require(condition: object, failure: str) -> None:
    if not condition:
        raise SelfTestError(failure)


def _check_files() -> None:
    for name in resource("contents.txt").read_text("utf-8").split():
        path = resource(name)
        _require(path.is_file() and path.stat().st_size, f"resources/{name} is missing")
        if path.suffix == ".svg":
            _require(QSvgRenderer(str(path)).isValid(), f"resources/{name} cannot be drawn")
        elif path.suffix == ".wav":
            with wave.open(str(path)) as sound:
                _require(sound.readframes(sound.getnframes()), f"resources/{name} is silent")
        elif path.suffix == ".qm":
            _require(QTranslator().load(str(path)), f"resources/{name} cannot be loaded")
    # German stands for Qt's own catalogues, since Qt lacks one for many languages.
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    _require(QTranslator().load("qtbase_de", qt_folder), "qtbase_de.qm cannot be loaded")
    _require(find_spec("PySide6.QtMultimedia"), "QtMultimedia is missing")
    import_module("PySide6.QtNetwork")


def _play(folder: Path, errors: list[BaseException]) -> None:
    program = Program(folder, Flags(), World())
    window, profile = program.window, program.profile

    def press(identifier: str) -> None:
        def shown() -> QWidget | None:
            widget = window.findChild(QWidget, identifier)
            return widget if widget and widget.isVisible() else None

        widget = _wait_for(shown, f"{identifier} is not on show", errors)
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    try:
        profile.settings.choose("muted", True)
        window.show()
        _require(QTest.qWaitForWindowExposed(window), "the window did not appear")
        # Follow the solver's advice to the end.
        while not profile.game.session.over:
            for _ in range(3):
                press("hint")
            press("hint-apply")
            press("check")
        _require(profile.game.view.won, "the solver's advice lost the game")
        press("review")
        _wait_for(lambda: profile.review.complete, "the review did not finish", errors)
        for page in window.workspace.page_makers:
            window.show_page(page)
            window.grab()
        _open_a_table(program)
        # One family, in five code points.
        family = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
        _require(tidy_name(family * NAME_LIMIT), "a long name was not counted")
    finally:
        program.close()


def _open_a_table(program: Program) -> None:
    table = program.household.table
    table.named_endpoint = Endpoint("127.0.0.1", 0)
    table.open_for("race", PRESETS["classic"], None)
    for page in (TABLE, PLAY):
        program.window.show_page(page)
        program.window.grab()
    _require(table.hosting and table.hosting.listener.link, "the table did not open")
    assert table.hosting
    listener = table.hosting.listener
    request = f"GET /{listener.key} HTTP/1.1\r\nHost: {listener.endpoint}\r\n\r\n"
    with socket.create_connection(listener.endpoint, _PATIENCE_MS / 1000) as connection:
        connection.sendall(request.encode())
        with connection.makefile("rb") as answer:
            _require(b"guest-name" in answer.read(), "the guests' page was not served")


def _check_it_was_stored(folder: Path) -> None:
    program = Program(folder, Flags(), World())
    stored = program.profile.store.history_size()
    program.close()
    _require(stored == 1, "the finished game was not stored")


def _wait_for(look: Callable[[], T | None], failure: str, errors: list[BaseException]) -> T:
    loop = QEventLoop()
    for _ in range(_PATIENCE_MS // 10):
        _require(not errors, "the game raised an exception")
        if found := look():
            return found
        QTimer.singleShot(10, loop.quit)
        loop.exec()
    raise SelfTestError(failure)
