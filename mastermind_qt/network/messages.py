"""What a page may send. Anything else is no message."""

import json
import re
from dataclasses import dataclass
from typing import Any

from mastermind_qt.core import moves
from mastermind_qt.core.tables import requests

_NO_COLOUR = type(None)
# Each request that a guest may make, with the types of its fields.
_REQUESTS: dict[type[requests.Request], dict[str, tuple[type, ...]]] = {
    moves.PutPeg: {"place": (int,), "colour": (int, _NO_COLOUR)},
    moves.SwapPegs: {"one": (int,), "other": (int,)},
    moves.Check: {},
    moves.GiveUp: {},
    requests.PlayAgain: {},
    requests.ChooseBoard: {"board": (str,)},
    requests.SwapRoles: {},
    requests.TogglePeek: {},
    requests.Watch: {"member": (int,)},
    requests.Cheer: {"picture": (str,)},
    requests.AskForHint: {},
    requests.UseHint: {},
    requests.Leave: {},
}
_BY_NAME = {request.__name__: request for request in _REQUESTS}


@dataclass(frozen=True)
class Hello:
    """A page's first message, with the secret that it made for itself and keeps."""

    token: str
    language: str = ""


@dataclass(frozen=True)
class Join:
    name: str


@dataclass(frozen=True)
class Claim:
    """A page says who it is, by a key that the lobby gave it. Any other takes that back."""

    who: str


@dataclass(frozen=True)
class Ask:
    """A seat's request, with its serial `number`, and the name of the `game` that was on show."""

    number: int
    game: str
    request: requests.Request


Message = Hello | Join | Claim | Ask


def read_message(text: str | bytes) -> Message | None:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        return None
    match fields:
        case {"type": "hello", "token": str(token)} if re.fullmatch("[0-9a-f]{32}", token):
            return Hello(token, str(fields.get("language", ""))[:16])
        case {"type": "claim", "who": str(who)}:
            return Claim(who)
        case {"type": "join", "name": str(name)}:
            return Join(name)
        case {"type": "ask", "number": int(number), "game": str(game), "request": dict(given)}:
            request = _request(given)
            return Ask(number, game, request) if request else None
    return None


def _request(given: dict[str, Any]) -> requests.Request | None:
    kind = _BY_NAME.get(str(given.get("name")))
    if kind is None or any(type(given.get(f)) not in types for f, types in _REQUESTS[kind].items()):
        return None
    return kind(**{field: given.get(field) for field in _REQUESTS[kind]})  # type: ignore[arg-type]
