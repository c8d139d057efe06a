"""The names of the robots, and those that players type."""

import unicodedata
from collections.abc import Sequence
from itertools import count

ROBOT_NAMES = (
    *("Bolt", "Pip", "Gizmo", "Dot", "Sprocket", "Widget"),
    *("Ziggy", "Tank", "Luna", "Coil", "Nova", "Beep"),
)
NAME_LIMIT = 30
# The longest characters, which are emoji, are made of ten code points.
_MOST_CODE_POINTS = 10 * NAME_LIMIT
# Left in a name, these would reverse the sentence around it.
_DIRECTION_CONTROLS = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})
# Letters and symbols by their category, which are drawn as nothing.
_BLANK_LETTERS = frozenset("\u115f\u1160\u3164\uffa0\u2800")


class BadNameError(ValueError):
    """A name that cannot be used."""


class NameTooLongError(BadNameError):
    def __init__(self, length: int) -> None:
        super().__init__(f"a name has at most {NAME_LIMIT} characters, not {length}")
        self.length = length


class EmptyNameError(BadNameError):
    def __init__(self) -> None:
        super().__init__("the name is empty")


class InvisibleNameError(BadNameError):
    def __init__(self) -> None:
        super().__init__("the name has nothing that can be seen")


class SameNameError(BadNameError):
    def __init__(self) -> None:
        super().__init__("two players have the same name")


def tidy_name(typed: str) -> str:
    """Reduce a name to one line, with accents composed and no control characters."""
    visible = (
        letter
        for letter in " ".join(typed.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _DIRECTION_CONTROLS
    )
    name = unicodedata.normalize("NFC", "".join(visible)).strip()
    if len(name) > NAME_LIMIT and (length := len(_characters(name))) > NAME_LIMIT:
        raise NameTooLongError(length)
    if len(name) > _MOST_CODE_POINTS:
        raise NameTooLongError(len(name))
    return name


def new_name(typed: str, otherwise: str, taken: Sequence[str]) -> str:
    """Tidy a name, and refuse it unless it can be seen and told from the others."""
    if not (name := tidy_name(typed) or otherwise):
        raise EmptyNameError
    if all(unicodedata.category(letter)[0] == "M" for letter in looks_of(name)):
        raise InvisibleNameError
    if looks_of(name) in map(looks_of, taken):
        raise SameNameError
    return name


def told_apart(name: str, taken: Sequence[str]) -> str:
    """Put a number after a name, if it is taken."""
    others = set(map(looks_of, taken))
    if looks_of(name) not in others:
        return name
    stem = "".join(_characters(name)[: NAME_LIMIT - 3])[: _MOST_CODE_POINTS - 3].strip()
    return next(each for n in count(2) if looks_of(each := f"{stem} {n}") not in others)


def looks_of(name: str) -> str:
    """A key that ignores a name's case, width, spacing and invisible characters."""
    return "".join(
        letter
        for letter in unicodedata.normalize("NFKC", name).casefold()
        if unicodedata.category(letter)[0] not in "CZ" and letter not in _BLANK_LETTERS
    )


def _characters(name: str) -> list[str]:
    """Split a name as people would: a letter with its accents, or a whole emoji, is one."""
    import regex  # noqa: PLC0415 (few names need it, and it would slow every start)

    return regex.findall(r"\X", name)
