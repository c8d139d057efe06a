"""How things are drawn just now: the settings, with the system's preferences filled in."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from mastermind_qt.model.settings import Settings, SettingsModel

from .theme import DARK, HIGH_CONTRAST, LIGHT, THEMES, Theme, style_sheet

# The system's font is meant for dense forms, and a game wants a little more.
_TEXT_SCALE = 1.15


class Look(QObject):
    restyled = Signal()

    def __init__(self, settings: SettingsModel, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.zoom = 1.0
        self.theme = self._chosen_theme()
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow)
        hints.accessibility().contrastPreferenceChanged.connect(self._follow)
        settings.changed.connect(self._follow)

    @property
    def settings(self) -> Settings:
        return self._settings.now

    def style_sheet(self) -> str:
        points = QGuiApplication.font().pointSizeF()
        return style_sheet(self.theme, points * _TEXT_SCALE * self.zoom)

    def fit_window(self, width: int, height: int) -> None:
        """Text grows with a very large window, in steps, so that it keeps up with the board."""
        zoom = max(1.0, min(width // 640, height // 420) / 2)
        if zoom != self.zoom:
            self.zoom = zoom
            self.restyled.emit()

    def _follow(self) -> None:
        if (theme := self._chosen_theme()) != self.theme:
            self.theme = theme
            self.restyled.emit()

    def _chosen_theme(self) -> Theme:
        if self.settings.theme in THEMES:
            return THEMES[self.settings.theme]
        hints = QGuiApplication.styleHints()
        if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
            return HIGH_CONTRAST
        return DARK if hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT
