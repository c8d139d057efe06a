"""Loads the translations of the game's text and of Qt's own, and chooses the locales."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mastermind_qt.bundled import resource

from .translate import SPOKEN_LOCALE, Tongue, forget_translations, guests_tongue, spoken_locale

SOURCE_LANGUAGE = "en"
# The context and the text whose translation is a language's name for itself.
OWN_NAME = ("the name of this language, in this language", "English")


def languages() -> list[str]:
    return [SOURCE_LANGUAGE, *sorted(file.stem for file in resource("translations").glob("*.qm"))]


def own_name(language: str) -> str:
    """Return a language's name for itself, whichever language is in use."""
    if language == SOURCE_LANGUAGE:
        return OWN_NAME[1]
    translator = QTranslator()
    translator.load(language, str(resource("translations")))
    return translator.translate(*OWN_NAME) or QLocale(language).nativeLanguageName()


def _names_of(locale: QLocale) -> tuple[str, str]:
    """What a translation for it may be called, the closer first: pt_BR, then pt."""
    return locale.name(), locale.name().partition("_")[0]


def system_language() -> str:
    wanted = (name for tag in QLocale.system().uiLanguages() for name in _names_of(QLocale(tag)))
    return next((language for language in wanted if language in languages()), SOURCE_LANGUAGE)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Make sentences in this language for a while, or in the window's if the game lacks it."""
    before = guests_tongue.set(_tongue(language))
    try:
        yield
    finally:
        guests_tongue.reset(before)


@lru_cache(maxsize=32)
def _tongue(language: str) -> Tongue | None:
    if language not in languages():
        return None
    translator = QTranslator()
    if language != SOURCE_LANGUAGE:
        translator.load(language, str(resource("translations")))
    return Tongue(language, translator, _locale_of(language))


def _locale_of(language: str) -> QLocale:
    return QLocale("en_GB" if language == SOURCE_LANGUAGE else language)


def window_language() -> str:
    return next(
        (name for name in _names_of(spoken_locale()) if name in languages()), SOURCE_LANGUAGE
    )


def _set_locales(language: str) -> None:
    """Take the direction from the language, and numbers and dates from the region if any."""
    region, spoken = QLocale.system(), _locale_of(language)
    local = QLocale(spoken.language(), spoken.script(), region.territory())
    if local.territory() == region.territory():
        spoken = local
    QLocale.setDefault(spoken if region.language() == QLocale.Language.C else region)
    if application := QCoreApplication.instance():
        application.setProperty(SPOKEN_LOCALE, spoken)
        # Left to itself, Qt mirrors only for languages that it has a catalogue for.
        application.setProperty("layoutDirection", spoken.textDirection())


class Language:
    def __init__(self) -> None:
        self.chosen = ""
        self._translators: list[QTranslator] = []

    def use(self, chosen: str) -> None:
        self.remove()
        self.chosen = chosen
        language = system_language() if chosen == "system" else chosen
        _set_locales(language)
        if language == SOURCE_LANGUAGE:
            return
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        qts, ours = QTranslator(), QTranslator()
        # Where Qt has no catalogue, its own few texts stay in English.
        qts.load(QLocale(language), "qtbase", "_", qt_folder)
        ours.load(language, str(resource("translations")))
        self._translators = [each for each in (qts, ours) if not each.isEmpty()]
        for translator in self._translators:
            QCoreApplication.installTranslator(translator)

    def remove(self) -> None:
        forget_translations()
        while self._translators:
            QCoreApplication.removeTranslator(self._translators.pop())
