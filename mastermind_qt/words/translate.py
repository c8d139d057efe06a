"""Every sentence passes through here. scripts/translations.py collects the literal arguments."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar
from unicodedata import bidirectional

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

CONTEXT = "mastermind"
# A property of the application, which language.py sets. Qt's default locale is the region's.
SPOKEN_LOCALE = "spoken-locale"
T = TypeVar("T")
_kept: list[Any] = []
_STOPS = ".!?:…。！？：؟۔।։።"


class Tongue(NamedTuple):
    """A language other than the window's. For English, the translator is empty."""

    name: str
    translator: QTranslator
    locale: QLocale


# Set while sentences are made for a guest's page.
guests_tongue: ContextVar[Tongue | None] = ContextVar("guests_tongue", default=None)


def _translated(context: str, text: str, n: int = -1) -> str:
    if tongue := guests_tongue.get():
        return tongue.translator.translate(context, text, None, n) or text
    return QCoreApplication.translate(context, text, None, n)


def tr(text: str, /, *, context: str = CONTEXT, **fields: object) -> str:
    """Translate a text. A `context` tells apart two meanings of one English word."""
    return _translated(context, text).format(**fields)


def once_per_language(translate: Callable[[], T]) -> Callable[[], T]:
    """Keep what a function gives in each language, for a long table of texts."""
    _kept.append(kept := cache(lambda _tongue: translate()))
    return lambda: kept((tongue := guests_tongue.get()) and tongue.name)


def forget_translations() -> None:
    for kept in _kept:
        kept.cache_clear()


def isolated(typed: str) -> str:
    """Wrap a right-to-left name, so that it does not turn the sentence around it."""
    reads_leftwards = any(bidirectional(letter) in ("R", "AL") for letter in typed)
    return f"\u2068{typed}\u2069" if reads_leftwards else typed


def trn(one: str, many: str, n: int, **fields: object) -> str:
    """Translate a sentence whose form depends on the number `{n}`."""
    text = _translated(CONTEXT, many, n)
    if text == many and n == 1:
        text = one
    return text.format(n=number(n), **fields)


def spoken_locale() -> QLocale:
    """The game's language, as it is written in the player's region if it is written there."""
    if tongue := guests_tongue.get():
        return tongue.locale
    application = QCoreApplication.instance()
    spoken: QLocale | None = application.property(SPOKEN_LOCALE) if application else None
    return spoken or QLocale()


def number(value: float, decimals: int = 0) -> str:
    """Write a number as the region does, but in the digits of the game's language."""
    return _number_writer()(value, decimals)


@once_per_language
def _number_writer() -> Callable[[float, int], str]:
    by_region = QLocale().zeroDigit() == "0" and not guests_tongue.get()
    locale = QLocale() if by_region else spoken_locale()
    # Most are the same few counts, and Qt is slow to call.
    return lru_cache(256)(lambda value, decimals: locale.toString(float(value), "f", decimals))


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def and_list(items: Iterable[str]) -> str:
    *first, last = items
    return tr("{first} and {last}", first=", ".join(first), last=last) if first else last


def row_numbers(rows: Iterable[int]) -> str:
    return and_list(str(row + 1) for row in rows)


def as_sentences(texts: Iterable[str]) -> str:
    """Join texts, adding any missing full stop so that a screen reader pauses."""
    return " ".join(text if text[-1] in _STOPS else f"{text}." for text in texts if text)
