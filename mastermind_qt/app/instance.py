"""One window for each data folder: a second launch hands its flags to the first."""

import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from mastermind_qt.core.digest import digest

_PATIENCE_SECONDS = 5
_MESSAGE_LIMIT = 200_000


class Instance(QObject):
    summoned = Signal(list)

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._lock_path = data_dir / "mastermind.lock"
        self._lock = QLockFile(str(self._lock_path))
        # The lock is held for as long as the game runs, so age does not make it stale.
        self._lock.setStaleLockTime(0)

    @property
    def _name(self) -> str:
        folder = os.path.normcase(os.path.realpath(self._lock_path.parent))
        return f"mastermind-qt-{digest(folder) % 16**16:x}"

    def claim(self, arguments: Sequence[str]) -> bool:
        """False if another window has the folder, and has been handed the arguments."""
        with suppress(OSError):
            self._lock_path.parent.mkdir(parents=True, exist_ok=True)
        started = time.monotonic()
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                # The folder cannot be written, so there is nothing in it to protect.
                return True
            if self._hand_over(arguments):
                return False
            # The first window may still be starting, unless the lock names no process.
            patience = _PATIENCE_SECONDS if self._lock_has_owner() else 0.2
            if time.monotonic() - started > patience:
                with suppress(OSError):
                    self._lock_path.unlink()
                self._lock.tryLock(0)
                break
            time.sleep(0.05)
        return True

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        QLocalServer.removeServer(self._name)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        self._server.listen(self._name)

    def release(self) -> None:
        if hasattr(self, "_server"):
            self._server.close()
        self._lock.unlock()

    def _lock_has_owner(self) -> bool:
        try:
            return self._lock_path.read_bytes().partition(b"\n")[0].strip().isdigit()
        except OSError:
            return False

    def _hand_over(self, arguments: Sequence[str]) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(500):
            return False
        socket.write(json.dumps(list(arguments)).encode() + b"\n")
        socket.waitForBytesWritten(2000)
        # The other end closes once it has read, and on Windows leaving sooner loses the message.
        if socket.state() != QLocalSocket.LocalSocketState.UnconnectedState:
            socket.waitForDisconnected(2000)
        return True

    def _answer(self) -> None:
        socket = self._server.nextPendingConnection()
        socket.setReadBufferSize(_MESSAGE_LIMIT)
        socket.disconnected.connect(socket.deleteLater)

        def read() -> None:
            if socket.canReadLine():
                line = bytes(socket.readLine().data())
                socket.disconnectFromServer()
                with suppress(ValueError, TypeError):
                    self.summoned.emit([str(argument) for argument in json.loads(line)])

        socket.readyRead.connect(read)
        read()
