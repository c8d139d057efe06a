"""Chance that every computer and every release agrees on, which `random` does not promise."""


def digest(text: str) -> int:
    """SHA-256 of the text, as a big-endian number."""
    from hashlib import sha256

    return int.from_bytes(sha256(text.encode(errors="surrogatepass")).digest())
