"""Sentences with pegs and marks in them. Each picture has words, so any of them can be spoken."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from mastermind_qt.core import Mark

# Characters of private use, which no translation holds.
_PICTURE = re.compile("\ue000(.)([0-9,]*)\ue001(.*?)\ue002")


class Shows(StrEnum):
    PEG = "p"
    RULED_OUT = "x"
    MARKS = "m"


class InlinePicture(NamedTuple):
    """A picture in a sentence. `numbers` are a peg's colour, or the marks."""

    shows: Shows
    numbers: tuple[int, ...]
    words: str

    def __str__(self) -> str:
        return f"\ue000{self.shows}{','.join(map(str, self.numbers))}\ue001{self.words}\ue002"


def drawn_marks(marks: Iterable[Mark], words: str = "") -> str:
    """Marks as a picture in a sentence. Their `words` are only spoken."""
    return str(InlinePicture(Shows.MARKS, tuple(map(int, marks)), words))


def runs(text: str) -> Iterator[str | InlinePicture]:
    end = 0
    for found in _PICTURE.finditer(text):
        yield text[end : found.start()]
        yield InlinePicture(Shows(found[1]), tuple(map(int, found[2].split(","))), found[3])
        end = found.end()
    yield text[end:]


def spoken(text: str) -> str:
    without_silent = re.sub(" ?\ue000[^\ue001]*\ue001\ue002", "", text)
    return _PICTURE.sub(r"\3", without_silent)


def capitalised(text: str) -> str:
    """Capitalise a sentence, even one that starts with the picture of a peg."""
    return re.sub("^((?:\ue000[^\ue001]*\ue001)?)(.)", lambda at: at[1] + at[2].upper(), text)
