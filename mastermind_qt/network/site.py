"""What the server answers over HTTP: a fixed list of files, for those who have the key."""

import re
from collections.abc import Mapping
from ipaddress import ip_address
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from .addresses import Endpoint

# By their paths under the key. The page itself is "index.html".
Files = Mapping[str, bytes]
# The one that answers a wrong link.
NOT_FOUND = "not-found.html"

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".wav": "audio/wav",
}
# No public name server can point one of these here, which is how a web site would get in.
_LOCAL_NAME = re.compile(r"[a-z0-9-]+|[a-z0-9.-]+\.(local|localhost|test|internal|home\.arpa)")


def is_own_host(host: str, endpoint: Endpoint) -> bool:
    try:
        parts = urlsplit(f"//{host}")
        name, port = parts.hostname or "", parts.port or 80
    except ValueError:
        return False
    if port != endpoint.port or not re.fullmatch(r"[\w.:\[\]-]+", host, re.ASCII):
        return False
    try:
        named, own = ip_address(name), ip_address(endpoint.address)
    except ValueError:
        return bool(_LOCAL_NAME.fullmatch(name))
    return named == own or own.is_unspecified


def headers_for(path: str, host: str) -> dict[str, str]:
    # Old Safari does not count a socket as 'self'.
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    )
    return {
        "Content-Type": _TYPES[PurePosixPath(path).suffix],
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
    }
