"""The form that every card beside the board takes."""

from collections.abc import Iterable
from typing import ClassVar

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Card, empty, fill, identify, show_children

Parts = Iterable[QWidget | QLayout]


class SideCard(Card):
    """It is made when first wanted, and its parts are made again whenever its subject changes."""

    identifier: ClassVar[str]
    # Whether the column goes back to its top when this card, as the first, has new parts.
    read_afresh: ClassVar[bool] = False

    def __init__(self, context: Context, state: PlayState) -> None:
        super().__init__()
        identify(self, self.identifier)
        self.context, self.state = context, state
        self._subject: object = None

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        raise NotImplementedError

    def subject(self) -> object:
        """Everything that the parts depend on, besides the pieces and the settings."""
        raise NotImplementedError

    def parts(self) -> Parts:
        raise NotImplementedError

    def spoken(self) -> str:
        return self.label_text()

    def update_parts(self) -> None:
        """Bring up to date whatever changes too often to be part of the subject."""

    def focus_target(self) -> QWidget | None:
        return None

    def refresh(self) -> bool:
        """True if the parts are new."""
        skin = self.context.skin
        subject = (
            self.subject(),
            self.context.pieces,
            skin.settings.key_pegs,
            skin.zoom,
            skin.points,
        )
        renewed = subject != self._subject
        if renewed:
            self._subject = subject
            empty(self.body)
            fill(self.body, *self.parts())
            show_children(self)
            self.read_as(self.spoken())
        self.update_parts()
        return renewed
