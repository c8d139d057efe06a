"""The table's server: one port for the page and its socket, on a thread of its own."""

import asyncio
import logging
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from itertools import count
from threading import Thread
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from . import limits
from .addresses import Endpoint
from .keys import is_key
from .limits import Allowance, Goodbye
from .messages import Hello, Message, read_message
from .site import NOT_FOUND, Files, headers_for, is_own_host

_TLS_HANDSHAKE = b"\x16"
# A page cannot see the protocol's own pings, so it has these.
_PING, _PONG = "ping", "pong"
# No two servers of a run give out the same number.
_page_numbers = count()
# Whatever a stranger on the network does wrong is no news to the player.
_silent = logging.Logger("table", logging.CRITICAL)


class _Connection(ServerConnection):
    """Keeps `unopened` up to date, and turns away a browser that tries https first."""

    def __init__(self, unopened: list["_Connection"], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._unopened, self._heard = unopened, False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._unopened.append(self)
        if len(self._unopened) > limits.UNOPENED_CONNECTIONS:
            self._unopened.pop(0).transport.abort()

    def data_received(self, data: bytes) -> None:
        heard, self._heard = self._heard, True
        if not heard and data.startswith(_TLS_HANDSHAKE):
            self.transport.abort()
        else:
            super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self.stop_counting()
        super().connection_lost(exc)

    def stop_counting(self) -> None:
        with suppress(ValueError):
            self._unopened.remove(self)


class TableServer:
    """Serves a table on its own thread, and calls `heard` there with each message or None."""

    def __init__(
        self,
        endpoint: Endpoint,
        key: str,
        files: Files,
        heard: Callable[[int, Message | None], None],
    ) -> None:
        """Raises OSError if it cannot listen there."""
        family = socket.AF_INET6 if ":" in endpoint.address else socket.AF_INET
        self._socket = socket.create_server(endpoint, family=family, backlog=128)
        self.endpoint = Endpoint(endpoint.address, self._socket.getsockname()[1])
        self.key, self.files, self._heard = key, files, heard
        self._pages: dict[int, _Connection] = {}
        self._unopened: list[_Connection] = []
        # Until when each address that gave a wrong key is made to wait.
        self._suspects: dict[str, float] = {}
        self._closings: set[asyncio.Task[None]] = set()
        # Windows' usual loop closes its listening socket if a connection is reset as it opens.
        self._loop = asyncio.SelectorEventLoop()
        self._stopped: asyncio.Future[Goodbye | None] = self._loop.create_future()
        self._thread = Thread(target=self._run, name="table", daemon=True)
        self._thread.start()

    def send(self, page: int, text: str) -> None:
        with suppress(RuntimeError):  # It has stopped while the message waited.
            self._loop.call_soon_threadsafe(self._send, page, text)

    def dismiss(self, page: int, why: Goodbye) -> None:
        self._loop.call_soon_threadsafe(self._dismiss, page, why)

    def stop(self, why: Goodbye | None = None) -> None:
        """Stop serving. Pages that are given no reason keep trying to come back."""
        self._loop.call_soon_threadsafe(self._stopped.set_result, why)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        async with serve(
            self._talk,
            sock=self._socket,
            create_connection=lambda *a, **k: _Connection(self._unopened, *a, **k),  # type: ignore[arg-type]
            process_request=self._answer,
            server_header=None,
            # Safari's compression is faulty.
            compression=None,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.SECONDS_TO_OPEN,
            ping_interval=5,
            ping_timeout=10,
            close_timeout=0.2,
            logger=_silent,
        ):
            if why := await self._stopped:
                await asyncio.gather(*(_close(page, why) for page in self._pages.values()))
            # Or each would hold up the end for as long as it may take to open.
            for connection in [*self._unopened]:
                connection.transport.abort()

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        hosts, origins = (request.headers.get_all(name) for name in ("Host", "Origin"))
        if len(hosts) != 1 or not is_own_host(hosts[0], self.endpoint):
            return connection.respond(HTTPStatus.MISDIRECTED_REQUEST, "Unknown host.\n")
        if origins not in ([], [f"http://{hosts[0]}"]):
            return connection.respond(HTTPStatus.FORBIDDEN, "Unknown origin.\n")
        key, _, path = request.path.partition("?")[0].removeprefix("/").partition("/")
        # A link that ends a sentence may be copied with its full stop.
        if await self._has_key(connection, key.rstrip(".,;:!)")):
            if path == "socket":
                return None
            if (path or "index.html") in self.files:
                return self._file(HTTPStatus.OK, path or "index.html", hosts[0])
        return self._file(HTTPStatus.NOT_FOUND, NOT_FOUND, hosts[0])

    def _file(self, status: HTTPStatus, path: str, host: str) -> Response:
        body, headers = self.files[path], Headers(headers_for(path, host))
        headers.update({"Content-Length": str(len(body)), "Connection": "close"})
        return Response(status, status.phrase, headers, body)

    async def _has_key(self, connection: ServerConnection, key: str) -> bool:
        """After a wrong key the right one waits too, or a quick answer would give it away."""
        address, now, right = connection.remote_address[0], time.monotonic(), is_key(key, self.key)
        self._suspects = {each: until for each, until in self._suspects.items() if until > now}
        # Browsers ask for "favicon.ico" and the like by themselves.
        if not right and "." not in key:
            self._suspects[address] = now + limits.SECONDS_AFTER_A_WRONG_KEY
        if address in self._suspects:
            await _wait(self._stopped, limits.SECONDS_AFTER_A_WRONG_KEY)
        # The host may have made a new link meanwhile.
        return right and is_key(key, self.key)

    async def _talk(self, connection: ServerConnection) -> None:
        assert isinstance(connection, _Connection)
        page, allowance, key = next(_page_numbers), Allowance(time.monotonic()), self.key
        self._pages[page] = connection
        try:
            async for text in connection:
                message = read_message(text)
                if not allowance.spend(time.monotonic()):
                    return await _close(connection, Goodbye.TOO_FAST)
                if key != self.key:
                    return await _close(connection, Goodbye.NEW_LINK)
                if text == _PING:
                    self._send(page, _PONG)
                elif message is None:
                    return await _close(connection, Goodbye.NOT_UNDERSTOOD)
                else:
                    # From its hello on, it counts against the room's limits instead.
                    if isinstance(message, Hello):
                        connection.stop_counting()
                    self._heard(page, message)
        except ConnectionClosed:
            pass
        finally:
            del self._pages[page]
            self._heard(page, None)

    def _send(self, page: int, text: str) -> None:
        # It never waits for a slow page, which the pings will find dead soon enough.
        broadcast([self._pages[page]] if page in self._pages else [], text)

    def _dismiss(self, page: int, why: Goodbye) -> None:
        if page in self._pages:
            closing = self._loop.create_task(_close(self._pages[page], why))
            self._closings.add(closing)
            closing.add_done_callback(self._closings.discard)


async def _wait(stopped: "asyncio.Future[Any]", seconds: float) -> None:
    await asyncio.wait([stopped], timeout=seconds)


async def _close(connection: ServerConnection, why: Goodbye) -> None:
    await connection.close(why, why.name.lower().replace("_", " "))
