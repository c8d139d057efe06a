"""What someone at a table can ask for, besides a move in their game."""

from dataclasses import dataclass

from mastermind_qt.core.moves import Move, WithoutFields

from .round import Plan

CHEERS = ("heart", "star", "smile", "party")


class PlayAgain(WithoutFields):
    """Go on to the next round, or in Alone to a new game."""


@dataclass(frozen=True)
class ChooseBoard:
    """In Alone, go to the game of another board."""

    board: str


class SwapRoles(WithoutFields):
    """A codebreaker takes over the code, or the codemaker hands it to whom they are watching."""


class TogglePeek(WithoutFields):
    pass


@dataclass(frozen=True)
class Watch:
    member: int


@dataclass(frozen=True)
class Cheer:
    """Send one of CHEERS."""

    picture: str


class AskForHint(WithoutFields):
    """In a children's game in Alone."""


class UseHint(WithoutFields):
    """Do as the hint on show says."""


class Leave(WithoutFields):
    pass


# The rest are for the host alone.


@dataclass(frozen=True)
class StopWaiting:
    """Treat a member as idle, with no need to wait two minutes for that."""

    member: int


@dataclass(frozen=True)
class Remove:
    member: int


class ToggleLock(WithoutFields):
    pass


class ResetTally(WithoutFields):
    pass


class ForgetDevices(WithoutFields):
    """Make every device say who it is again. The guests keep their games."""


class Uncover(WithoutFields):
    """Go on at the computer with a board that is covered there."""


@dataclass(frozen=True)
class StartAfresh:
    plan: Plan
    # Otherwise whoever has begun a game can finish it first.
    for_everyone: bool
    # The host goes to it in any case.
    with_host: bool = False
    # Whom the host plays in a match, if not the first who is ready.
    rival: int | None = None


HostRequest = StopWaiting | Remove | ToggleLock | ResetTally | ForgetDevices | Uncover | StartAfresh
HintRequest = AskForHint | UseHint
GuestRequest = PlayAgain | ChooseBoard | SwapRoles | TogglePeek | Watch | Cheer | Leave
Request = Move | GuestRequest | HintRequest | HostRequest
