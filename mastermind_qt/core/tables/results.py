"""Decides a round, once someone has finished and nobody else is waited for."""

from dataclasses import replace

from mastermind_qt.core.session import Session

from .round import Finish, Placing, Round, RoundPhase, WayToPlay, has_begun
from .table import Cover, Table
from .waiting import awaited


def decided(table: Table, round_: Round) -> Table:
    """Give the round its result if that is due, and add its winners to the tally."""
    finished = any(game.over for game in round_.games.values())
    if round_.phase is not RoundPhase.PLAYING or not finished or awaited(table, round_):
        return table
    winners, result = _winners(round_), []
    for number, line in _lines(round_).items():
        if member := table.find(number):
            won, wins = number in winners, member.wins + (number in winners)
            table = table.with_member(number, wins=wins)
            result.append(Placing(number, member.name, member.robot, *line, won, wins))
    if round_.maker is not None and (maker := table.find(round_.maker)):
        # Their screen goes to the best board, which is the one that their result speaks of.
        watching = None if maker.round == round_.number else maker.watching
        # That shows the code, which the computer keeps from anyone who has yet to finish.
        cover = Cover.UNTIL_ASKED if maker.round == round_.number else maker.cover
        table = table.with_member(maker.number, watching=watching, cover=cover)
    result.sort(key=lambda each: (not each.won, list(Finish).index(each.finish), *_merit(each)))
    return table.with_round(replace(round_, result=tuple(result)))


def race_time(game: Session) -> tuple[int, float]:
    """What a race is ranked by: the rows, and then the time as it is shown."""
    return len(game.game.turns), round(game.seconds, 1)


def _merit(placing: Placing) -> tuple[int, float]:
    return placing.rows, placing.seconds


def _lines(round_: Round) -> dict[int, tuple[Finish, int, float]]:
    lines = {
        number: (_finish(game), *race_time(game))
        for number, game in round_.games.items()
        if has_begun(game)
    }
    return lines if round_.maker is None else lines | {round_.maker: (Finish.MADE_THE_CODE, 0, 0.0)}


def _finish(game: Session) -> Finish:
    return Finish.CRACKED if game.cracked else Finish.NOT_CRACKED if game.over else Finish.LEFT


def _winners(round_: Round) -> list[int | None]:
    cracked = {number: race_time(game) for number, game in round_.games.items() if game.cracked}
    if round_.way is WayToPlay.RACE:
        return [number for number, time in cracked.items() if time == min(cracked.values())]
    if score := round_.score:
        return [round_.pair[score.lead < 0]] if score.over and score.lead else []
    return [*cracked] or [round_.maker]
