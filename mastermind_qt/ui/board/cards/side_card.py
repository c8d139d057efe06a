"""The form that every card beside the board takes."""

from collections.abc import Iterable
from typing import ClassVar

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.model.screen import Panels
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Card, empty, fill, show_children

Parts = Iterable[QWidget | QLayout]


class SideCard(Card):
    """A card beside the board. Its parts are made again whenever `depends_on` changes."""

    # Whether the column goes back to its top when this card, as the first, has new parts.
    scrolls_to_top: ClassVar[bool] = False
    # Whether its `focus_target` comes before the row in play and the result.
    focus_comes_first: ClassVar[bool] = False

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self.panels = context, Panels()
        self._depended_on: object = None

    @property
    def narrow(self) -> bool:
        return self.panels.narrow

    def depends_on(self) -> object:
        """Give all that the parts depend on, besides the pieces and the skin."""

    def parts(self) -> Parts:
        raise NotImplementedError

    def spoken(self) -> str:
        return self.label_text()

    def update_parts(self) -> None:
        """Bring up to date whatever changes too often for `depends_on`."""

    def focus_target(self) -> QWidget | None:
        return None

    def refresh(self, panels: Panels) -> bool:
        """Bring it up to date, and say whether its parts are new."""
        self.panels, skin = panels, self.context.skin
        depends_on = (
            self.depends_on(),
            self.context.pieces,
            skin.settings.key_pegs,
            skin.settings.one_tap,
            skin.zoom,
            skin.points,
        )
        renewed = depends_on != self._depended_on
        if renewed:
            self._depended_on = depends_on
            empty(self.body)
            fill(self.body, *self.parts())
            show_children(self)
            self.read_as(self.spoken())
        self.update_parts()
        return renewed
