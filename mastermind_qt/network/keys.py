"""The random key in a table's link."""

import secrets

KEY_LENGTH = 6
# Crockford's, as in game IDs, since people type it.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


def new_key() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(KEY_LENGTH))


def is_key(typed: str, key: str) -> bool:
    plain = typed.upper().translate(_LOOKALIKES)
    return plain.isascii() and secrets.compare_digest(plain, key)
