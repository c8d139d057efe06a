"""The theme and the sizes in use: the settings, with the system's preferences filled in."""

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QFontInfo, QGuiApplication

from mastermind_qt.model.settings import TEXT_SIZES, Settings, SettingsModel
from mastermind_qt.words.translate import tr

from .style import Style
from .theme import DARK, HIGH_CONTRAST, LIGHT, THEMES, Theme

# The system's font is meant for dense forms, and a game wants a little more.
_TEXT_SCALE = 1.15
# The smallest window holds text of this many points, and a larger one holds more in proportion.
SMALLEST_WINDOW, _MOST_POINTS = QSize(360, 560), 13.5
# The least size of anything that can be pressed.
TARGET, CHILD_TARGET = 44, 56


def _system_reduces_motion() -> bool:
    """Whether the system asks for less motion, which Qt has reported since 6.12."""
    # Held in a name, or PySide would let go of its accessibility hints along with it.
    hints = QGuiApplication.styleHints()
    if not hasattr(Qt, "MotionPreference"):
        return False
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion


def _system_points() -> float:
    """The size of the system's font, which some systems give in pixels."""
    font = QGuiApplication.font()
    return font.pointSizeF() if font.pointSizeF() > 0 else QFontInfo(font).pointSizeF()


class Skin(QObject):
    restyled = Signal()
    # Follows `restyled`.
    text_resized = Signal()

    def __init__(self, settings: SettingsModel, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.zoom = 1.0
        self._for_children = False
        self._room = 1.0
        self.theme, self.points = self._chosen_theme(), self._chosen_points()
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self.refresh)
        hints.accessibility().contrastPreferenceChanged.connect(self.refresh)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.fontChanged.connect(self.refresh)
        settings.changed.connect(self.refresh)

    @property
    def settings(self) -> Settings:
        return self._settings.values

    @property
    def animated(self) -> bool:
        chosen = self.settings.animations
        return not _system_reduces_motion() if chosen is None else chosen

    @property
    def text_size(self) -> int:
        """The size that was chosen, or the largest that the window has room for."""
        most = max(100, 100 * _MOST_POINTS * self._room / _system_points())
        return max(size for size in TEXT_SIZES if size <= min(most, self.settings.text_size))

    @property
    def text_size_line(self) -> str:
        if (shown := self.text_size) < self.settings.text_size:
            return tr("Text size: {size}%. Larger text needs a larger window.", size=shown)
        return tr("Text size: {size}%.", size=shown)

    @property
    def target(self) -> int:
        """The least size of a button."""
        return round((CHILD_TARGET if self._for_children else TARGET) * self.zoom)

    def suit_children(self, for_children: bool) -> None:
        if for_children != self._for_children:
            self._for_children = for_children
            self.restyled.emit()

    @property
    def style(self) -> Style:
        return Style(self.theme, self.points * _TEXT_SCALE * self.zoom, self.zoom)

    def fit_window(self, width: int, height: int) -> None:
        """Text grows with a very large window, in steps, so that it keeps up with the board."""
        zoom = max(1.0, min(width // 320, height // 195) / 4)
        self._room = min(width / SMALLEST_WINDOW.width(), height / SMALLEST_WINDOW.height()) / zoom
        if zoom != self.zoom:
            self.zoom = zoom
            self.restyled.emit()
        self.refresh()

    def refresh(self) -> None:
        """Catch up with the settings and the system."""
        theme, points = self._chosen_theme(), self._chosen_points()
        resized = points != self.points
        if resized or theme != self.theme:
            self.theme, self.points = theme, points
            self.restyled.emit()
        if resized:
            self.text_resized.emit()

    def _chosen_points(self) -> float:
        return _system_points() * self.text_size / 100

    def _chosen_theme(self) -> Theme:
        if self.settings.theme in THEMES:
            return THEMES[self.settings.theme]
        hints = QGuiApplication.styleHints()
        if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
            return HIGH_CONTRAST
        return DARK if hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT
