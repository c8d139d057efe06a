"""Loads the translations of the game's text and of Qt's own, and chooses the locales."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mastermind_qt.bundled import resource

from .translate import SPOKEN_LOCALE

SOURCE_LANGUAGE = "en"


def languages() -> list[str]:
    return [SOURCE_LANGUAGE, *sorted(file.stem for file in resource("translations").glob("*.qm"))]


def _names_of(locale: QLocale) -> tuple[str, str]:
    """What a translation for it may be called, the closer first: pt_BR, then pt."""
    return locale.name(), locale.name().partition("_")[0]


def system_language() -> str:
    """The first of the system's languages that the game speaks."""
    wanted = (name for tag in QLocale.system().uiLanguages() for name in _names_of(QLocale(tag)))
    return next((language for language in wanted if language in languages()), SOURCE_LANGUAGE)


def _set_locales(language: str) -> None:
    """Numbers, dates and weeks are the region's. A system with no region gets the language's."""
    region, spoken = QLocale.system(), QLocale("en_GB" if language == "en" else language)
    local = QLocale(spoken.language(), spoken.script(), region.territory())
    if local.territory() == region.territory():
        spoken = local
    QLocale.setDefault(spoken if region.language() == QLocale.Language.C else region)
    if application := QCoreApplication.instance():
        application.setProperty(SPOKEN_LOCALE, spoken)


class Language:
    def __init__(self) -> None:
        self.chosen = ""
        self._translators: list[QTranslator] = []

    def use(self, chosen: str) -> None:
        self.remove()
        self.chosen = chosen
        language = system_language() if chosen == "system" else chosen
        _set_locales(language)
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        files = {language: str(resource("translations")), f"qtbase_{language}": qt_folder}
        for name, folder in files.items() if language != SOURCE_LANGUAGE else ():
            translator = QTranslator()
            if translator.load(name, folder):
                QCoreApplication.installTranslator(translator)
                self._translators.append(translator)

    def remove(self) -> None:
        while self._translators:
            QCoreApplication.removeTranslator(self._translators.pop())
