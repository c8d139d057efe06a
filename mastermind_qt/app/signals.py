"""A polite signal ends the game as Quit does."""

import signal
import socket

from PySide6.QtCore import QCoreApplication, QSocketNotifier

_POLITE = ("SIGINT", "SIGTERM", "SIGHUP")


class QuitOnSignals(QSocketNotifier):
    """Python's handlers wait while Qt's loop is idle, so the signal wakes it through a socket."""

    def __init__(self, application: QCoreApplication) -> None:
        self._woken, self._waker = socket.socketpair()
        super().__init__(self._woken.fileno(), QSocketNotifier.Type.Read, application)
        self._waker.setblocking(False)
        signal.set_wakeup_fd(self._waker.fileno())
        self.activated.connect(self._quit)
        for number in signal.Signals:
            # A signal that is ignored, as under nohup, stays so.
            if number.name in _POLITE and signal.getsignal(number) != signal.SIG_IGN:
                # A second one ends a game that is stuck.
                signal.signal(number, lambda caught, _: signal.signal(caught, signal.SIG_DFL))

    def close(self) -> None:
        signal.set_wakeup_fd(-1)
        self.setEnabled(False)
        self._woken.close()
        self._waker.close()

    def _quit(self) -> None:
        self.setEnabled(False)
        QCoreApplication.exit(0)
