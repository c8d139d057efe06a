"""Collects what would otherwise only be printed, and ends a run that hangs."""

import faulthandler
import sys
import threading
import time
import traceback

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

HANG_SECONDS = 120
_HARMLESS = "This plugin does not support"
_CHATTER = (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)


class Alarms:
    def __init__(self):
        self._raised = []
        self._wound = 0.0

    def __enter__(self):
        self._hooks = sys.excepthook, sys.unraisablehook, threading.excepthook
        sys.excepthook = lambda _kind, error, _trace: self._note(error)
        sys.unraisablehook = threading.excepthook = lambda report: self._note(report.exc_value)
        self._handler = qInstallMessageHandler(self._hear)
        self.check()
        return self

    def __exit__(self, *_):
        faulthandler.cancel_dump_traceback_later()
        qInstallMessageHandler(self._handler)
        sys.excepthook, sys.unraisablehook, threading.excepthook = self._hooks

    def check(self):
        # Winding the watchdog starts a thread, which is too slow to do for every action.
        if time.monotonic() - self._wound > 1:
            self._wound = time.monotonic()
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=sys.__stderr__)
        raised, self._raised = self._raised, []
        assert not raised, "\n".join(raised)

    def _note(self, error):
        self._raised.append("".join(traceback.format_exception(error)))

    def _hear(self, kind, _context, message):
        if kind not in _CHATTER and not message.startswith(_HARMLESS):
            self._raised.append(f"Qt: {message}\n{''.join(traceback.format_stack(limit=6))}")
