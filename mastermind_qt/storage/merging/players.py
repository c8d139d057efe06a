"""Decides whose games another file's are, and merges the players' names and robots."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mastermind_qt.core.players import Pairing, Player, active, fitted, is_same_person, joined, pair
from mastermind_qt.storage import files, schema
from mastermind_qt.storage.players import new_player, player_row, read_players

# Stands for a player who is yet to be added, where a player's number would.
NEW_PLAYER = -1
# Given the pairs that are known and the strangers, it says by number whose games go to whom.
Answers = Callable[[Pairing], Mapping[int, int]]


class Paired(NamedTuple):
    """A player whose games are merged."""

    player: Player
    # As they were here, if they were.
    before: Player | None
    number_there: int
    # Nobody else plays here, so there is no need to say whose games they are.
    is_alone: bool


def as_new_players(pairing: Pairing) -> dict[int, int]:
    return pairing.known | {each.number: NEW_PLAYER for each in pairing.strangers}


def merge_players(
    into: sqlite3.Connection, ours: sqlite3.Connection, theirs: sqlite3.Connection, answers: Answers
) -> list[Paired]:
    """Write the players to `into`. One who is new gets empty tables, in `ours` too."""
    here, there = read_players(ours.execute), read_players(theirs.execute)
    pairing = pair(here, there)
    before, chosen = {each.number: each for each in here}, answers(pairing)
    after, numbers_there = dict(before), {}
    for player in (each for each in there if each.number in chosen):
        if (number := chosen[player.number]) == NEW_PLAYER:
            new = new_player(list(after.values()))
            number = new.number
            after[number] = replace(player, number=number, ids=player.ids or new.ids)
            for side in (into, ours):
                schema.add_player_tables(side, number)
        # Being alone on each side does not show that two players are one.
        elif player in pairing.strangers or is_same_person(before[number], player):
            after[number] = joined(before[number], player)
        numbers_there[number] = player.number
    for player in _told_apart([each for each in after.values() if each not in here], after):
        after[player.number] = player
        query, values = player_row(player)
        into.execute(query, files.storable(values))
    in_use = [each.number for each in active(list(after.values()))]
    return [
        Paired(after[number], before.get(number), number_there, in_use == [number])
        for number, number_there in numbers_there.items()
    ]


def _told_apart(changed: Sequence[Player], everyone: Mapping[int, Player]) -> list[Player]:
    """Where two have one name or robot, it stays with the one who had it here."""
    unchanged = [each for each in everyone.values() if each not in changed]
    done: list[Player] = []
    for player in changed:
        done.append(player if player.removed else fitted(player, active(unchanged + done)))
    return done
