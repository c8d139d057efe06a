"""Chance that every computer and every release agrees on, which `random` does not promise."""

from hashlib import sha256


def digest(text: str) -> int:
    """SHA-256 of the text, as a big-endian number."""
    return int.from_bytes(sha256(text.encode(errors="surrogatepass")).digest())
