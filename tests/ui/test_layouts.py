import shiboken6
from PySide6.QtWidgets import QLabel

from mastermind_qt.ui.widgets.basics import SPRING, column, empty, holding, row
from tests.player import settle


def test_emptying_a_layout_frees_all_that_was_in_it(qtbot):
    labels = QLabel(), QLabel()
    inner = row(labels[0], SPRING)
    outer = column(labels[1], SPRING, inner)
    qtbot.addWidget(holder := holding(outer))
    items = [layout.itemAt(at) for layout in (outer, inner) for at in range(layout.count())]
    empty(outer)
    settle()
    assert len(items) == 5
    assert not any(map(shiboken6.isValid, [*items, *labels]))
    assert holder.children() == [outer]
