"""How things are drawn just now: the settings, with the system's preferences filled in."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from mastermind_qt.model.settings import Settings, SettingsModel

from .theme import DARK, HIGH_CONTRAST, LIGHT, THEMES, Theme, style_sheet

# The system's font is meant for dense forms, and a game wants a little more.
_TEXT_SCALE = 1.15
# The least size of anything that can be pressed.
TARGET, CHILD_TARGET = 44, 56


class Look(QObject):
    restyled = Signal()

    def __init__(self, settings: SettingsModel, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.zoom = 1.0
        self._for_children = False
        self.theme = self._chosen_theme()
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow)
        hints.accessibility().contrastPreferenceChanged.connect(self._follow)
        settings.changed.connect(self._follow)

    @property
    def settings(self) -> Settings:
        return self._settings.now

    @property
    def target(self) -> int:
        """The least size of a button."""
        return round((CHILD_TARGET if self._for_children else TARGET) * self.zoom)

    def suit_children(self, for_children: bool) -> None:
        if for_children != self._for_children:
            self._for_children = for_children
            self.restyled.emit()

    def style_sheet(self) -> str:
        points = QGuiApplication.font().pointSizeF()
        return style_sheet(self.theme, points * _TEXT_SCALE, self.zoom)

    def fit_window(self, width: int, height: int) -> None:
        """Text grows with a very large window, in steps, so that it keeps up with the board."""
        zoom = max(1.0, min(width // 320, height // 195) / 4)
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
