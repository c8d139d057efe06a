"""What a page is told before it has a seat."""

from typing import Any

from mastermind_qt.core.names import BadNameError
from mastermind_qt.core.seats import Person
from mastermind_qt.core.tables.joining import Identity, TableFullError
from mastermind_qt.core.tables.table import GUEST_LIMIT

from . import games
from .translate import tr, trn


def welcome(robot_name: str) -> str:
    return tr("Hello! You are {name}.", name=robot_name)


def asking(who: Identity, number: int) -> dict[str, Any]:
    name = games.player_name(Person(who.name))
    words = tr(
        "That is your number. Ask whoever is at the computer to let you in as {name}.", name=name
    )
    return {"who": who.key, "robot": who.robot, "number": number, "words": words}


def claim_refused() -> str:
    return tr("Whoever is at the computer said no.")


def why_not_joined(error: ValueError) -> str:
    if isinstance(error, BadNameError):
        return games.bad_name(error)
    if isinstance(error, TableFullError):
        return trn(
            "The table is full: it has room for {n} guest.",
            "The table is full: it has room for {n} guests.",
            GUEST_LIMIT,
        )
    return tr("The table is not taking new guests. Ask whoever is at the computer.")


def reserved_names() -> list[str]:
    """Names that would make a sentence about their owner read as one about its reader."""
    return ["You", tr("You")]


def wrong_link() -> tuple[str, str]:
    return tr("Nothing is here"), tr("Check the whole link, or scan the QR code again.")
