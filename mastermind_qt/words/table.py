"""What is said of a table and its people, on the host's screen and on the guests'."""

from typing import NamedTuple

from mastermind_qt.core import Turn
from mastermind_qt.core.seats import Person
from mastermind_qt.core.tables.table import WayToPlay
from mastermind_qt.core.tables.view import MemberStatus, MemberView, TableView
from mastermind_qt.network.addresses import Endpoint, Obstacle

from . import results
from .games import player_name
from .pieces import Vocabulary, vocabulary
from .play import answer, answer_to
from .translate import tr, trn


def way_names() -> dict[WayToPlay, str]:
    return {
        WayToPlay.OWN_CODE: tr("Your own code"),
        WayToPlay.ALONE: tr("Alone"),
        WayToPlay.MATCH: tr("Match"),
        WayToPlay.RACE: tr("Race"),
    }


def name_of(person: MemberView) -> str:
    return player_name(Person(person.name))


def name_for(person: MemberView, view: TableView) -> str:
    return tr("You") if person.number == view.me else name_of(person)


def doing(person: MemberView, present: bool = True) -> str:
    rows = len(person.marks)
    said = {
        MemberStatus.SETTING: tr("setting a code"),
        MemberStatus.MADE_THE_CODE: tr("made the code"),
        MemberStatus.WAITING: tr("waiting"),
        MemberStatus.GUESSING: tr("on row {row}", row=rows + 1),
        MemberStatus.CRACKED: trn("cracked it in {n} row", "cracked it in {n} rows", rows),
        MemberStatus.NOT_CRACKED: tr("did not crack it"),
        MemberStatus.WATCHING: tr("watching"),
        MemberStatus.SITTING_OUT: tr("sitting out"),
    }[person.doing]
    if person.place:
        said = tr("No. {place}: {result}", place=person.place, result=said)
    return said if present else tr("dropped out · {doing}", doing=said)


def marks_so_far(person: MemberView) -> str:
    return "; ".join(
        tr("Row {row}: {feedback}", row=row, feedback=answer(marks, person.pegs))
        for row, marks in enumerate(person.marks, 1)
    )


def rows_of(person: MemberView, pieces: Vocabulary) -> str:
    rows = zip(person.guesses, person.marks, strict=True)
    return "; ".join(
        f"{pieces.names(guess)}: {answer_to(Turn(guess, marks))}" for guess, marks in rows
    )


def board_of(person: MemberView, view: TableView) -> str:
    return f"{name_for(person, view)}, {doing(person)}. {rows_of(person, vocabulary(view.game))}."


def came_or_went(name: str, here: bool) -> str:
    shown = player_name(Person(name))
    return (
        tr("{name} is at the table.", name=shown)
        if here
        else tr("{name} has dropped out.", name=shown)
    )


class TableResult(NamedTuple):
    """What a result says at a table, besides what it says anywhere."""

    standing: str
    play_again: str
    swap_roles: str


def ending(view: TableView) -> TableResult:
    return TableResult(_standing(view), _play_again(view), swap_roles(view))


def _standing(view: TableView) -> str:
    """How the match or the race stands, once this member's game is over."""
    if view.game.scoreboard:
        return results.standings(view.game)
    if winner := view.race_winner:
        if winner.number == view.me:
            return tr("You win the race!")
        return tr("{name} wins the race!", name=name_of(winner))
    waiting = view.way is not WayToPlay.ALONE and not view.round_over
    return tr("The others are still playing.") if waiting else ""


def _play_again(view: TableView) -> str:
    if (match := view.game.scoreboard) and not match.over:
        return tr("Next game")
    return tr("Rematch") if view.way in (WayToPlay.RACE, WayToPlay.MATCH) else tr("Play Again")


def swap_roles(view: TableView) -> str:
    return tr("Swap roles") if view.me == view.maker else tr("My turn to set a code")


def peek(view: TableView) -> str:
    return tr("Cover my code") if view.game.code else tr("Peek at my code")


def cheer_names() -> dict[str, str]:
    return {
        "heart": tr("A heart"),
        "star": tr("A star"),
        "smile": tr("A smile"),
        "party": tr("Confetti"),
    }


def cheered(name: str, picture: str) -> str:
    return tr("From {name}: {cheer}", name=player_name(Person(name)), cheer=cheer_names()[picture])


def obstacle(obstacle: Obstacle, endpoint: Endpoint, cause: str) -> str:
    match obstacle:
        case Obstacle.NO_NETWORK:
            return tr(
                "This computer is on no home network. Join the Wi-Fi, and the QR code will appear."
            )
        case Obstacle.PORT_IN_USE:
            return tr(
                "Another program is using port {port}. The table opens as soon as it is free.",
                port=endpoint.port,
            )
        case Obstacle.CANNOT_LISTEN:
            return tr(
                "The table cannot be opened at {address}: {cause}.", address=endpoint, cause=cause
            )


def why_it_will_not_connect() -> list[str]:
    return [
        tr("Both must be on the same Wi-Fi. A guest network keeps devices apart."),
        tr("This computer's firewall must let the game in. If it asked, choose Allow."),
        tr("A VPN on either device can hide them from each other."),
        tr("The link starts with http, and not https."),
    ]
