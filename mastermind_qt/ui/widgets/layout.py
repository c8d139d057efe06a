"""The base of the layouts that Qt does not provide."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

Places = dict[QWidget, QRect]


class PlacingLayout(QVBoxLayout):
    """Puts widgets in the `places` that a subclass gives, mirrored if text runs leftwards.

    Of the box layout, only its list of items is used: PySide does not free those kept in Python.
    """

    def __init__(self, owner: QWidget) -> None:
        # Qt asks the same questions many times over, so answers last until something changes.
        self._known: dict[int, Places] = {}
        self._heights: dict[int, int] = {}
        super().__init__(owner)
        self.owner = owner
        self.setContentsMargins(0, 0, 0, 0)

    def places(self, width: int) -> Places:
        """Give where each widget goes, from left to right."""
        raise NotImplementedError

    def invalidate(self) -> None:
        self._known, self._heights = {}, {}
        super().invalidate()

    def setGeometry(self, rect: QRect) -> None:
        places = self._places_in(rect.width())
        self._known = {rect.width(): places}
        self.put(places, rect)

    def put(self, places: Places, rect: QRect) -> None:
        mirrored = self.owner.isRightToLeft()
        for widget, place in places.items():
            left = rect.width() - place.x() - place.width() if mirrored else place.x()
            widget.setGeometry(rect.x() + left, rect.y() + place.y(), place.width(), place.height())

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            bottoms = map(QRect.bottom, self._places_in(width).values())
            self._heights[width] = max(bottoms, default=-1) + 1
        return self._heights[width]

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def minimumSize(self) -> QSize:
        return QSize(0, 0)

    def maximumSize(self) -> QSize:
        return self.owner.maximumSize()

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def _places_in(self, width: int) -> Places:
        if width not in self._known:
            self._known[width] = self.places(width)
        return self._known[width]
