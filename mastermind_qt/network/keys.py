"""The random key in a table's link."""

import secrets

from mastermind_qt.core.game_id import ALPHABET, LOOKALIKES

KEY_LENGTH = 6


def new_key() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(KEY_LENGTH))


def is_key(typed: str, key: str) -> bool:
    plain = typed.upper().translate(LOOKALIKES)
    return plain.isascii() and secrets.compare_digest(plain, key)
