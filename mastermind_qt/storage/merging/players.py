"""Decides whose games another file's are, and merges the players' names and robots."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mastermind_qt.core.players import (
    FIRST,
    Pairing,
    Player,
    active,
    fitted,
    is_same_person,
    joined,
    pair,
)
from mastermind_qt.storage import files, schema
from mastermind_qt.storage.players import new_player, player_row, read_players
from mastermind_qt.storage.tables import Tables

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
    games = {each.number: _games_of(Tables(theirs, each.number)) for each in there}
    pairing = pair(here, there)._replace(games=games)
    before, chosen = {each.number: each for each in here}, answers(pairing)
    after, numbers_there = dict(before), {}
    newcomers = [number for number in chosen if chosen[number] == NEW_PLAYER]
    if newcomers and FIRST not in chosen.values() and _is_unused(here, ours):
        chosen = {**chosen, newcomers[0]: FIRST}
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


def _games_of(tables: Tables) -> int:
    return int(tables.execute("SELECT count(*) FROM $history").fetchone()[0])


def _is_unused(players: Sequence[Player], connection: sqlite3.Connection) -> bool:
    """Whether nobody has played here yet, so that the first to come in is the first player."""
    query = f"""SELECT 1 FROM history UNION SELECT 1 FROM saved WHERE resumable
        UNION SELECT 1 FROM state WHERE key GLOB '{schema.LESSON}*'"""
    nameless = len(players) == 1 and not players[0].given_name
    return nameless and not connection.execute(query).fetchall()


def _told_apart(changed: Sequence[Player], everyone: Mapping[int, Player]) -> list[Player]:
    """Where two have one name or robot, it stays with the one who chose it here."""
    yielding = [each for each in everyone.values() if not each.given_name]
    waiting = [*(each for each in changed if each.given_name), *yielding]
    done = [each for each in everyone.values() if each not in waiting]
    # Whoever's robot is free keeps it, before another is given to anyone.
    taken = {each.robot for each in active(done)}
    for player in sorted(waiting, key=lambda each: (not each.given_name, each.robot in taken)):
        done.append(player if player.removed else fitted(player, active(done)))
    return [each for each in done if each in changed or each != everyone[each.number]]
