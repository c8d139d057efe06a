"""The computer's table, as a JSON value."""

import math
from typing import Any, NamedTuple

from mastermind_qt.core.match import MATCH_LENGTHS
from mastermind_qt.core.names import ROBOT_NAMES, tidy_name
from mastermind_qt.core.session import Session
from mastermind_qt.core.tables.round import Finish, Placing, Plan, Round, WayToPlay
from mastermind_qt.core.tables.table import HOST, Cover, Member, Table

from .fields import UNREADABLE, code_or_none, number, typed
from .record_parts import Fields, read_preset, write_preset
from .records import read_session, write_session
from .version_2 import upgraded_table


class SavedTable(NamedTuple):
    """A table, with the parts of its link, and whether it was open at the last quit."""

    table: Table
    key: str
    address: str
    port: int
    is_open: bool = True


def write_table(saved: SavedTable) -> Fields:
    table = saved.table
    return {
        "key": saved.key,
        "address": saved.address,
        "port": saved.port,
        "open": saved.is_open,
        "members": list(map(_write_member, table.members)),
        "rounds": list(map(_write_round, table.rounds.values())),
        "current": table.current,
        "clock": table.clock,
        "joined": table.joined,
        "locked": table.locked,
        "devices": table.devices,
        "host": table.host,
    }


def read_table(stored: object) -> SavedTable | None:
    """Read a stored table, or give None if it is missing or damaged."""
    try:
        fields = typed(stored, dict)
        fields = fields if "rounds" in fields else upgraded_table(fields)
        key, address = typed(fields["key"], str), typed(fields["address"], str)
        if not (key.isascii() and key.isalnum()):
            return None
        port, is_open = number(fields["port"], 2**16), typed(fields["open"], bool)
        return SavedTable(_read_table(fields), key, address, port, is_open)
    except UNREADABLE:
        return None


def _read_table(fields: Fields) -> Table:
    table = Table(
        members=tuple(map(_read_member, fields["members"])),
        rounds={each.number: each for each in map(_read_round, fields["rounds"])},
        current=typed(fields["current"], int),
        clock=_seconds(fields["clock"]),
        joined=typed(fields["joined"], int),
        locked=typed(fields["locked"], bool),
        devices={token: typed(who, str) for token, who in fields["devices"].items()},
        host=typed(fields.get("host", HOST), int),
    )
    numbers = [member.number for member in table.members]
    in_order = (
        table.host in numbers and numbers == sorted(set(numbers)) and numbers[-1] <= table.joined
    )
    shown = {table.current, *(member.round for member in table.members)}
    if not (in_order and shown <= table.rounds.keys()):
        raise ValueError("the table's parts do not agree")
    return table


def _write_member(member: Member) -> Fields:
    return {
        "number": member.number,
        "robot": member.robot,
        "name": member.name,
        "tokens": member.tokens,
        "player": member.player,
        "messages": member.messages,
        "wins": member.wins,
        "round": member.round,
        "acted": member.acted,
        "left": member.left,
        "idle": member.idle,
        "gone": member.gone,
        "boards": {name: write_session(game) for name, game in member.boards.items()},
        "board": member.board,
        "local": member.local,
        "child": member.child,
        "cover": member.cover.value,
    }


def _read_member(fields: Fields) -> Member:
    return Member(
        number=typed(fields["number"], int),
        robot=number(fields["robot"], len(ROBOT_NAMES)),
        name=tidy_name(typed(fields["name"], str)),
        tokens=tuple(typed(token, str) for token in fields["tokens"]),
        player=typed(fields["player"], str),
        messages=typed(fields["messages"], int),
        wins=typed(fields["wins"], int),
        round=typed(fields["round"], int),
        acted=_seconds(fields["acted"]),
        left=None if fields["left"] is None else _seconds(fields["left"]),
        idle=typed(fields["idle"], bool),
        gone=typed(fields["gone"], bool),
        boards=_read_games(fields["boards"]),
        board=typed(fields["board"], str),
        local=None if fields.get("local") is None else typed(fields["local"], int),
        child=typed(fields.get("child", False), bool),
        cover=Cover(fields.get("cover", Cover.NONE)),
    )


def _write_round(round_: Round) -> Fields:
    plan = round_.plan
    return {
        "number": round_.number,
        "series": round_.series,
        "way": plan.way.value,
        "preset": write_preset(plan.preset),
        "match_length": plan.match_length,
        "first_code": plan.first_code,
        "deal": write_session(round_.deal),
        "games": {str(entrant): write_session(game) for entrant, game in round_.games.items()},
        "maker": round_.maker,
        "claimed": round_.claimed,
        "pair": round_.pair,
        "waiting_since": round_.waiting_since,
        "result": round_.result and list(map(_write_placing, round_.result)),
    }


def _read_round(fields: Fields) -> Round:
    preset, length = read_preset(fields["preset"]), typed(fields["match_length"], int)
    if length not in MATCH_LENGTHS:
        raise ValueError("no match is that long")
    first_code, since = code_or_none(fields["first_code"], preset.rules), fields["waiting_since"]
    return Round(
        number=typed(fields["number"], int),
        plan=Plan(WayToPlay(fields["way"]), preset, length, first_code),
        deal=read_session(fields["deal"]),
        series=typed(fields["series"], int),
        games={int(entrant): game for entrant, game in _read_games(fields["games"]).items()},
        maker=None if fields["maker"] is None else typed(fields["maker"], int),
        claimed=typed(fields["claimed"], bool),
        pair=tuple(typed(each, int) for each in fields["pair"]),
        waiting_since=None if since is None else _seconds(since),
        result=None if fields["result"] is None else tuple(map(_read_placing, fields["result"])),
    )


def _write_placing(placing: Placing) -> list[object]:
    who = placing.number, placing.name, placing.robot
    return [*who, placing.finish.value, placing.rows, placing.seconds, placing.won, placing.wins]


def _read_placing(fields: Any) -> Placing:
    entrant, name, robot, finish, rows, seconds, won, wins = fields
    return Placing(
        typed(entrant, int),
        tidy_name(typed(name, str)),
        number(robot, len(ROBOT_NAMES)),
        Finish(finish),
        typed(rows, int),
        _seconds(seconds),
        typed(won, bool),
        typed(wins, int),
    )


def _read_games(records: Any) -> dict[str, Session]:
    return {name: read_session(record) for name, record in records.items()}


def _seconds(value: Any) -> float:
    if not math.isfinite(seconds := float(value)):
        raise ValueError("a time is out of range")
    return seconds
