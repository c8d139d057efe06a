"""A command is described once. Its QAction stands behind its menu item, keys and buttons."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

Condition = Callable[[], bool]
Keys = str | QKeySequence.StandardKey


class HeaderButton(NamedTuple):
    """A button above the board. Those with a lower `place` come first."""

    place: int
    identifier: str
    icon: str
    label: Callable[[], str]
    primary: Condition = lambda: False


class Command(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    # The first is the one that the menu shows.
    keys: Keys | tuple[Keys, ...] = ()
    enabled: Condition = lambda: True
    # While this is false, its menu item and its buttons are not on show.
    offered: Condition = lambda: True
    checked: Condition | None = None
    button: HeaderButton | None = None
    # Without one, macOS would guess a role from the text.
    role: QAction.MenuRole = QAction.MenuRole.NoRole


def _shortcuts(keys: Keys | tuple[Keys, ...]) -> list[QKeySequence]:
    """List the keys. A standard key stands for whatever this desktop binds to it."""
    found: list[QKeySequence] = []
    for each in keys if isinstance(keys, tuple) else (keys,):
        bound = [QKeySequence(each)] if isinstance(each, str) else QKeySequence.keyBindings(each)
        found += [sequence for sequence in bound if sequence not in found]
    return found


class Action(QAction):
    def __init__(self, command: Command, parent: QObject) -> None:
        super().__init__(command.text, parent)
        self.command = command
        self.setObjectName(f"action-{command.name}")
        self.setShortcuts(_shortcuts(command.keys))
        self.setAutoRepeat(False)
        self.setMenuRole(command.role)
        self.setCheckable(command.checked is not None)
        self.triggered.connect(self._run)

    def refresh(self) -> None:
        self.setVisible(self.command.offered())
        self.setEnabled(self.command.enabled())
        if self.command.checked:
            self.setChecked(self.command.checked())

    def _run(self) -> None:
        self.command.run()
