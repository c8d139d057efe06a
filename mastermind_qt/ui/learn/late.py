"""What the board needs from this package. Each import waits, so the first frame is spared it."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.context import Context


def result_parts(context: Context) -> list[QWidget]:
    from .accuracy import result_parts

    return result_parts(context)
