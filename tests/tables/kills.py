"""Drops guests and kills the host in mid-move: `python -m tests.tables.kills 200`."""

import sys
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.tables.bot import Bot, hosting


def check_nothing_lost(bot, acknowledged):
    """One more request was under way, and may or may not have landed."""
    landed = bot.seat["next"] - acknowledged["next"]
    assert landed in (0, 1), (
        f"{acknowledged['next']} were acknowledged, {bot.seat['next']} are there"
    )
    assert (bot.game == acknowledged["table"]["game"]) or landed, "the game is not as it was left"


def kill_repeatedly(folder, rounds, seed=0):
    """Gives the number of requests that were played."""
    chance, bots, links, last = Random(seed), [Bot(1), Bot(2)], set(), {}
    for _ in range(rounds):
        with hosting(folder, "--host", "alone") as (game, link):
            links.add(link)
            for killing in (False, True):
                with ExitStack() as connections:
                    for bot in bots:
                        connections.enter_context(bot.at(link))
                        check_nothing_lost(bot, last.get(bot, bot.seat))
                    for bot in chance.choices(bots, k=chance.randrange(12)):
                        bot.play(bot.next_request(chance))
                    for bot in bots:
                        last[bot] = bot.seat
                        bot.ask(bot.next_request(chance))
                    if killing:
                        # Spin for a random part of a move, so that kills land inside writes too.
                        sum(range(chance.randrange(400_000)))
                        game.kill()
    assert len(links) == 1, f"the link changed: {links}"
    return sum(bot.seat["next"] for bot in bots)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        played = kill_repeatedly(Path(scratch), int(sys.argv[1]))
    print(f"{sys.argv[1]} kills and as many drops, {played} moves: none acknowledged was lost")
