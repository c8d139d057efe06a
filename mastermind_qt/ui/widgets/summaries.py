"""Cards that the pages of records share."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt

from mastermind_qt.core.session import Setup
from mastermind_qt.ui.art.thumbnails import paint_thumbnail
from mastermind_qt.ui.skin import Skin
from mastermind_qt.words.translate import tr

from .basics import SPRING, Card, Label, identify, row
from .buttons import Button
from .game_card import Picture
from .tiles import Tiles


def figures(named: Mapping[str, tuple[str, str]], most: int) -> Tiles:
    """Make cards with large numbers. `named` maps each identifier to a caption and its number."""
    cards = []
    for identifier, (caption, value) in named.items():
        card = Card(
            Label(value, "title", centred=True), Label(caption, "small", centred=True), SPRING
        )
        card.body.setSpacing(0)
        card.body.setContentsMargins(6, 12, 6, 12)
        card.read_as(f"{caption}: {value}")
        cards.append(identify(card, identifier))
    return Tiles(cards, ems=5.5, most=most)


def invitation(skin: Skin, setup: Setup, title: str, line: str, play: Callable[[], object]) -> Card:
    """Make the card that invites play, for a page that has no games to show."""
    picture = Picture(skin, partial(paint_thumbnail, setup=setup, seed=title), 150, 124)
    button = identify(Button(skin, tr("Play a game"), play, "primary"), "empty-play")
    words = Label(title, "title", centred=True), Label(line, "soft", centred=True)
    card = identify(Card(picture, *words, row(SPRING, button, SPRING)), "empty")
    card.body.setAlignment(picture, Qt.AlignmentFlag.AlignHCenter)
    card.body.setContentsMargins(16, 32, 16, 32)
    card.body.setSpacing(14)
    button.setAccessibleDescription(card.label_text())
    return card
