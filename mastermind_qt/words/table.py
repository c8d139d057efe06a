"""What is said of a table and its people, on the host's screen and on the guests'."""

from collections.abc import Iterator

from mastermind_qt.core import Turn
from mastermind_qt.core.seats import Person
from mastermind_qt.core.tables.round import WayToPlay
from mastermind_qt.core.tables.view import MemberStatus, MemberView, TableView
from mastermind_qt.network.addresses import Endpoint, Obstacle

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


def shown(name: str) -> str:
    """A name, made fit to stand in a sentence."""
    return player_name(Person(name))


def doing(person: MemberView) -> str:
    rows = len(person.marks)
    said = {
        MemberStatus.SETTING: tr("setting a code"),
        MemberStatus.MADE_THE_CODE: tr("made the code"),
        MemberStatus.WAITING: tr("waiting"),
        MemberStatus.GUESSING: tr("on row {row}", row=rows + 1),
        MemberStatus.CRACKED: trn("cracked it in {n} row", "cracked it in {n} rows", rows),
        MemberStatus.NOT_CRACKED: tr("did not crack it"),
        MemberStatus.WATCHING: tr("watching"),
        MemberStatus.BEHIND: tr("still at the last round"),
        MemberStatus.AHEAD: tr("has gone on"),
        MemberStatus.NOT_PLAYING: tr("not playing"),
    }[person.doing]
    if person.here:
        return said
    if person.local:
        return tr("away · {doing}", doing=said)
    return tr("dropped out · {doing}", doing=said)


def marks_so_far(person: MemberView) -> str:
    return "; ".join(
        tr("Row {row}: {feedback}", row=row, feedback=answer(marks, person.preset.rules.pegs))
        for row, marks in enumerate(person.marks, 1)
    )


def rows_of(person: MemberView, pieces: Vocabulary) -> str:
    rows = zip(person.guesses, person.marks, strict=True)
    return "; ".join(
        f"{pieces.names(guess)}: {answer_to(Turn(guess, marks))}" for guess, marks in rows
    )


def board_of(person: MemberView, view: TableView) -> str:
    return f"{shown(person.name)}, {doing(person)}. {rows_of(person, vocabulary(view.game))}."


def comings_and_goings(before: TableView, view: TableView) -> Iterator[tuple[str, str]]:
    """Say who has come or gone, each with its sound."""
    if before.me != view.me:
        # The computer has changed hands, which whoever has it knows.
        return
    was, now = ({p.number: p.name for p in each.people if p.here} for each in (before, view))
    for guest in now.keys() - was.keys():
        yield tr("{name} is at the table.", name=shown(now[guest])), "chirp"
    seated = {each.number for each in view.people}
    for guest in was.keys() - now.keys():
        if guest in seated:
            yield tr("{name} has dropped out.", name=shown(was[guest])), ""
        else:
            yield tr("{name} is no longer at the table.", name=shown(was[guest])), ""


def claim(name: str, device: int) -> str:
    return tr("Device {number} asks to play as {name}.", number=device, name=shown(name))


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
    return tr("From {name}: {cheer}", name=shown(name), cheer=cheer_names()[picture])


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
        tr(
            "This computer's firewall must let the game in. Windows asks only once: after a "
            "Cancel, an administrator can allow it in Windows Security, under Firewall & network "
            "protection, Allow an app through firewall."
        ),
        tr("If the page keeps looking for the table, update Safari or try another device."),
        tr("A VPN on either device can hide them from each other."),
        tr("The link starts with http, and not https."),
    ]
