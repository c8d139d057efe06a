"""Keeps a table's server listening where a tablet can reach it."""

import errno
import os
from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtNetwork import QNetworkInterface

from mastermind_qt.network.addresses import PORTS, Adapter, Endpoint, Obstacle, link, ranked
from mastermind_qt.network.limits import Goodbye
from mastermind_qt.network.messages import Message
from mastermind_qt.network.server import TableServer
from mastermind_qt.network.site import Files

# After a sleep, or on another Wi-Fi, this computer may have another address.
_LOOK_AT_THE_ADDRESS_MS = 5000


def system_adapters() -> list[Adapter]:
    """List the network adapters, by asking the system. No packet is sent."""
    flags, wifi = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType.Wifi
    return [
        Adapter(each.humanReadableName(), entry.ip().toString(), each.type() == wifi)
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & flags.IsUp and each.flags() & flags.IsRunning
        for entry in each.addressEntries()
    ]


class Listener(QObject):
    """Runs the server at `named` if that is given, or else at the best address there is."""

    # A page's number, and its message or None.
    heard = Signal(int, object)
    moved = Signal()
    _message_waiting = Signal()

    def __init__(
        self,
        key: str,
        files: Files,
        last: Endpoint | None,
        named: Endpoint | None,
        adapters: Callable[[], list[Adapter]],
    ) -> None:
        super().__init__()
        self.key = key
        self.obstacle: Obstacle | None = None
        # The system's own words for CANNOT_LISTEN.
        self.cause = ""
        self.endpoint = named or last or Endpoint("", PORTS[0])
        self._server: TableServer | None = None
        self._files, self._named, self._adapters = files, named, adapters
        # An address is kept for as long as it is there, so that the link stays the same.
        self._kept = last.address if last and not last.loopback else ""
        self._last_ports = [last.port] if last else []
        # One message for each turn of the event loop, so that a burst of them stalls nothing.
        self._inbox: deque[tuple[int, Message | None]] = deque()
        self._next_message = QTimer(self, singleShot=True, interval=0)
        self._next_message.timeout.connect(self._pass_on)
        self._message_waiting.connect(self._wake, Qt.ConnectionType.QueuedConnection)
        self._watch = QTimer(self, interval=_LOOK_AT_THE_ADDRESS_MS)
        self._watch.timeout.connect(self.check_network)
        self._watch.start()
        self.check_network()

    @property
    def link(self) -> str:
        return link(self.endpoint, self.key) if self._server else ""

    def other_adapters(self) -> list[Adapter]:
        found = [] if self._named else ranked(self._adapters())
        return [each for each in found if each.address != self.endpoint.address]

    def choose(self, address: str) -> None:
        self._kept = address
        self.check_network()

    def serve(self, key: str, files: Files) -> None:
        self.key, self._files = key, files
        if self._server:
            self._server.key, self._server.files = key, files

    def send(self, page: int, text: str, when: Callable[[Callable[[], None]], None]) -> None:
        """Send text to a page, from any thread, at the time that `when` chooses."""
        if self._server:
            when(partial(self._server.send, page, text))

    def dismiss(self, page: int, why: Goodbye) -> None:
        if self._server:
            self._server.dismiss(page, why)

    def stop(self, why: Goodbye | None = None) -> None:
        self._watch.stop()
        self._stop_server(why)
        self._inbox.clear()

    def check_network(self) -> None:
        before = self.link, self.obstacle
        if not self._named:
            self._listen_at_the_best_address()
        elif not self._server:
            address, port = self._named
            self._listen(address, *([port] if port else [*self._last_ports, 0]))
        if before != (self.link, self.obstacle):
            self.moved.emit()

    def _receive(self, page: int, message: Message | None) -> None:
        """Queue a message. This runs on the server's thread."""
        self._inbox.append((page, message))
        self._message_waiting.emit()

    def _wake(self) -> None:
        if self._inbox and not self._next_message.isActive():
            self._next_message.start()

    def _pass_on(self) -> None:
        if self._inbox:
            heard = self._inbox.popleft()
            self._wake()
            self.heard.emit(*heard)

    def _listen_at_the_best_address(self) -> None:
        found = ranked(self._adapters())
        best = min(found, key=lambda each: each.address != self._kept, default=None)
        if best is None:
            self._stop_server()
        elif not self._server or best.address != self.endpoint.address:
            self._listen(best.address, *self._last_ports, *PORTS)
            self._kept = self._kept if best.loopback else best.address
        if all(each.loopback for each in found) and (self._server or not found):
            self.obstacle = Obstacle.NO_NETWORK
        elif self._server:
            self.obstacle = None

    def _listen(self, address: str, *ports: int) -> None:
        self._stop_server()
        for port in dict.fromkeys(ports):
            self.endpoint = Endpoint(address, port)
            try:
                self._server = TableServer(self.endpoint, self.key, self._files, self._receive)
            except OSError as error:
                in_use = error.errno == errno.EADDRINUSE
                self.obstacle = Obstacle.PORT_IN_USE if in_use else Obstacle.CANNOT_LISTEN
                self.cause = os.strerror(error.errno) if error.errno else str(error)
            else:
                self.endpoint, self.obstacle = self._server.endpoint, None
                self._last_ports = [self.endpoint.port]
                return

    def _stop_server(self, why: Goodbye | None = None) -> None:
        if self._server:
            self._server.stop(why)
            self._server = None
