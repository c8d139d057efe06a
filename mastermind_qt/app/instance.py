"""One window for each data folder: a second launch hands its flags to the first."""

import json
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCryptographicHash, QLockFile, QObject, Signal

PATIENCE_SECONDS = 5
_MESSAGE_LIMIT = 200_000
# On Wayland, the launcher's leave to take the focus. Qt reads it when it activates a window.
_TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1


class UnreachableError(Exception):
    """Another process has the folder, and does not answer."""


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
        hashed = QCryptographicHash.hash(
            folder.encode(errors="surrogatepass"), QCryptographicHash.Algorithm.Sha256
        )
        return f"mastermind-qt-{int.from_bytes(hashed.data()[-8:]):x}"

    def claim(self, arguments: Sequence[str]) -> bool:
        """Lock the folder. False if another window has it, and has been handed the arguments."""
        with suppress(OSError):
            self._lock_path.parent.mkdir(parents=True, exist_ok=True)
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                # The folder cannot be written, so there is nothing in it to protect.
                return True
            # The system refuses this while the owner lives, whatever the file says.
            if self._lock.removeStaleLockFile():
                continue
            if self._hand_over(arguments):
                return False
            if not os.access(self._lock_path.parent, os.W_OK):
                # A lock that was left on what is now a read-only disk.
                return True
            # The first window may still be starting.
            if time.monotonic() > give_up_at:
                raise UnreachableError
            time.sleep(0.05)
        return True

    def keep(self) -> None:
        """Take the lock again if it has gone, as it does with a deleted folder."""
        if not os.path.lexists(self._lock_path):
            self._lock.unlock()
            self._lock.tryLock(0)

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

    def _hand_over(self, arguments: Sequence[str]) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(500):
            return False
        if sys.platform == "win32":
            import ctypes

            # Only the program that was just launched may let another come to the front.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        message = {"arguments": list(arguments), "token": os.environ.get(_TOKEN)}
        socket.write(json.dumps(message).encode() + b"\n")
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
                with suppress(ValueError, TypeError, KeyError):
                    message = json.loads(line)
                    if message["token"]:
                        os.environ[_TOKEN] = message["token"]
                    self.summoned.emit([str(argument) for argument in message["arguments"]])

        socket.readyRead.connect(read)
        read()
