"""The people of a household, each of whom has their own games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from .names import ROBOT_NAMES, looks_of, new_name, told_apart
from .seats import Person

MOST_PLAYERS = len(ROBOT_NAMES)
RESTORABLE_DAYS = 30
# The numbers of whoever is just visiting, and of the player that every folder starts with.
VISITOR, FIRST = 0, 1


class TooManyPlayersError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"there are {MOST_PLAYERS} players already")


@dataclass(frozen=True)
class Player:
    # On this computer. It is never given to anyone else.
    number: int
    # Random names that stay through a rename: one for each computer on which they were added.
    ids: tuple[str, ...] = ()
    # Empty for someone who has always played alone.
    given_name: str = ""
    robot: int = 0
    child: bool = False
    # When those three were last chosen, in seconds.
    changed: int = 0
    removed: datetime | None = None
    # They were removed, and their games have since been deleted.
    erased: bool = False

    @property
    def name(self) -> str:
        return self.given_name or ROBOT_NAMES[self.robot]

    @property
    def person(self) -> Person:
        """The player in a seat of a game."""
        return Person(self.name, self.ids[0] if self.ids else "")

    @property
    def restorable_until(self) -> datetime | None:
        return self.removed and self.removed + timedelta(RESTORABLE_DAYS)


def active(players: Sequence[Player]) -> list[Player]:
    return [each for each in players if not each.removed]


def named(players: Sequence[Player], name: str) -> Player | None:
    return next((each for each in players if looks_of(each.name) == looks_of(name)), None)


def checked_name(typed: str, others: Sequence[Player]) -> str:
    """Tidy a player's name. Raises a BadNameError if it is empty, too long or taken."""
    return new_name(typed, "", [each.name for each in others])


def free_robots(others: Sequence[Player]) -> list[int]:
    taken = {each.robot for each in others}
    return [robot for robot in range(len(ROBOT_NAMES)) if robot not in taken]


def fitted(player: Player, others: Sequence[Player]) -> Player:
    """Give a player another robot, or a number after their name, if theirs is taken."""
    if (free := free_robots(others)) and player.robot not in free:
        player = replace(player, robot=free[0])
    name = told_apart(player.name, [each.name for each in others])
    return player if name == player.name else replace(player, given_name=name)


class Pairing(NamedTuple):
    """Who another computer's players are on this one."""

    # Their numbers, to the numbers here.
    known: dict[int, int]
    strangers: list[Player]
    # How many finished games each has there, to help in telling whose they are.
    games: Mapping[int, int] = {}


def pair(here: Sequence[Player], there: Sequence[Player]) -> Pairing:
    """Know a player by an ID, or else by name, or else as the only one on each side."""
    known: dict[int, int] = {}
    kept = [each for each in here if not each.erased]
    for is_same in (_share_an_id, _share_a_name):
        for theirs in (each for each in there if each.number not in known):
            free = (each for each in kept if each.number not in known.values())
            if ours := next((each for each in free if is_same(each, theirs)), None):
                known[theirs.number] = ours.number
    strangers = [each for each in active(there) if each.number not in known]
    one_each = not known and len(active(here)) == len(strangers) == 1
    if one_each and not any(_share_an_id(each, strangers[0]) for each in here):
        return Pairing({strangers[0].number: active(here)[0].number}, [])
    return Pairing(known, strangers)


def is_same_person(ours: Player, theirs: Player) -> bool:
    return _share_an_id(ours, theirs) or _share_a_name(ours, theirs)


def joined(ours: Player, theirs: Player) -> Player:
    """Make one record of a player's two. Once they have met, the later name and robot stand."""
    renamed = _share_an_id(ours, theirs) and theirs.changed > ours.changed
    chosen = theirs if theirs.given_name and (renamed or not ours.given_name) else ours
    return replace(
        ours,
        ids=tuple(dict.fromkeys(ours.ids + theirs.ids)),
        given_name=chosen.given_name,
        robot=chosen.robot,
        child=chosen.child,
        changed=max(ours.changed, theirs.changed),
    )


def _share_an_id(ours: Player, theirs: Player) -> bool:
    return not set(ours.ids).isdisjoint(theirs.ids)


def _share_a_name(ours: Player, theirs: Player) -> bool:
    both_in_use = all(each.given_name and not each.removed for each in (ours, theirs))
    return both_in_use and looks_of(ours.name) == looks_of(theirs.name)
