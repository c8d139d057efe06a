"""Makes Tab and screen readers reach the same things on every system."""

from functools import cache

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessible, QAccessibleInterface, QGuiApplication
from PySide6.QtWidgets import QAccessibleWidget, QWidget

# VoiceOver passes over a plain QWidget or QFrame, whatever its name. These classes, and those
# made from them, have one. A test finds any that is missing here.
_GROUPS = (
    *("BoardWidget", "Card", "Choice", "Demonstration", "Grid", "HintText", "Meaning"),
    *("NamedTiles", "PegStrip", "Plate", "QrCode", "RowPicture", "Selector", "SplitChart"),
    "StepView",
)


def even_out_systems() -> None:
    # Unless "Keyboard navigation" is on, macOS keeps Tab to text boxes and lists.
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    _install_roles()


@cache
def _install_roles() -> None:
    QAccessible.installFactory(_as_group)


def _as_group(class_name: str, widget: QObject) -> QAccessibleInterface | None:
    if class_name in _GROUPS and isinstance(widget, QWidget):
        return QAccessibleWidget(widget, QAccessible.Role.Grouping)
    return None
