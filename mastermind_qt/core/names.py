"""The names of the robots, and those that players type."""

import unicodedata

ROBOT_NAMES = (
    *("Bolt", "Pip", "Gizmo", "Dot", "Sprocket", "Widget"),
    *("Ziggy", "Tank", "Luna", "Coil", "Nova", "Beep"),
)
NAME_LIMIT = 30
# Left in a name, these would reverse the sentence around it.
_DIRECTION_CONTROLS = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})
# Letters and symbols by their category, which are drawn as nothing.
_BLANK_LETTERS = frozenset("\u115f\u1160\u3164\uffa0\u2800")


class NameTooLongError(ValueError):
    def __init__(self, length: int) -> None:
        super().__init__(f"a name has at most {NAME_LIMIT} characters, not {length}")
        self.length = length


class InvisibleNameError(ValueError):
    def __init__(self) -> None:
        super().__init__("the name has nothing that can be seen")


class SameNameError(ValueError):
    def __init__(self) -> None:
        super().__init__("two players have the same name")


BadName = NameTooLongError | InvisibleNameError | SameNameError


def tidy_name(typed: str) -> str:
    """Reduce a name to one line, with accents composed and no control characters."""
    visible = (
        letter
        for letter in " ".join(typed.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _DIRECTION_CONTROLS
    )
    name = unicodedata.normalize("NFC", "".join(visible)).strip()
    if len(name) > NAME_LIMIT:
        raise NameTooLongError(len(name))
    return name


def new_name(typed: str, otherwise: str, taken: list[str]) -> str:
    """Tidy a name, and refuse it unless it can be seen and told from the others."""
    name = tidy_name(typed) or otherwise
    if all(unicodedata.category(letter)[0] == "M" for letter in looks_of(name)):
        raise InvisibleNameError
    if looks_of(name) in map(looks_of, taken):
        raise SameNameError
    return name


def looks_of(name: str) -> str:
    """A key that ignores a name's case, width, spacing and invisible characters."""
    return "".join(
        letter
        for letter in unicodedata.normalize("NFKC", name).casefold()
        if unicodedata.category(letter)[0] not in "CZ" and letter not in _BLANK_LETTERS
    )
