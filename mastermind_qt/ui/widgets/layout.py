"""The base of the layouts that Qt does not provide."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

Places = dict[QWidget, QRect]


class PlacingLayout(QVBoxLayout):
    """A subclass says where widgets go from left to right, and this mirrors them when it must.

    Of the box layout, only its list of items is used: PySide does not free those kept in Python.
    """

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self.owner = owner
        self.setContentsMargins(0, 0, 0, 0)

    def places(self, size: QSize) -> Places:
        raise NotImplementedError

    def setGeometry(self, rect: QRect) -> None:
        self.put(self.places(rect.size()), rect)

    def put(self, places: Places, rect: QRect) -> None:
        for widget, place in places.items():
            if self.owner.isRightToLeft():
                place.moveLeft(rect.width() - place.x() - place.width())
            widget.setGeometry(place.translated(rect.topLeft()))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        places = self.places(QSize(width, 0)).values()
        return max((place.bottom() + 1 for place in places), default=0)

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
