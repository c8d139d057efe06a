"""The open table, as a JSON value."""

from typing import NamedTuple

from mastermind_qt.core.match import MATCH_LENGTHS
from mastermind_qt.core.names import ROBOT_NAMES, tidy_name
from mastermind_qt.core.tables.table import GUEST_LIMIT, HOST, Member, Plan, Table, WayToPlay

from .fields import UNREADABLE, code_or_none, number, typed
from .record_parts import Fields, read_preset, write_preset
from .records import read_session, write_session


class SavedTable(NamedTuple):
    """A table, with the parts of its link."""

    table: Table
    key: str
    address: str
    port: int


def write_table(saved: SavedTable) -> Fields:
    table, plan = saved.table, saved.table.plan
    return {
        "key": saved.key,
        "address": saved.address,
        "port": saved.port,
        "way": plan.way.value,
        "preset": write_preset(plan.preset),
        "match_length": plan.match_length,
        "first_code": plan.first_code,
        "members": [_write_member(member, table) for member in table.members],
        "deal": write_session(table.deal),
        "maker": table.maker,
        "pair": table.pair,
        "locked": table.locked,
        "kept_seat": table.kept_seat,
    }


def read_table(stored: object) -> SavedTable | None:
    """Read a stored table, or give None if it is missing or damaged."""
    try:
        fields = typed(stored, dict)
        key, address = typed(fields["key"], str), typed(fields["address"], str)
        if not (key.isascii() and key.isalnum()):
            return None
        return SavedTable(_read_table(fields), key, address, number(fields["port"], 2**16))
    except UNREADABLE:
        return None


def _write_member(member: Member, table: Table) -> Fields:
    game = table.games.get(member.number)
    return {
        "number": member.number,
        "robot": member.robot,
        "name": member.name,
        "token": member.token,
        "messages": member.messages,
        "sitting_out": member.sitting_out,
        "began": member.began,
        "game": game and write_session(game),
    }


def _read_member(fields: Fields) -> Member:
    return Member(
        number=typed(fields["number"], int),
        robot=number(fields["robot"], len(ROBOT_NAMES)),
        name=tidy_name(typed(fields["name"], str)),
        token=typed(fields["token"], str),
        messages=typed(fields["messages"], int),
        sitting_out=typed(fields["sitting_out"], bool),
        began=None if fields["began"] is None else float(fields["began"]),
    )


def _read_table(fields: Fields) -> Table:
    preset, length = read_preset(fields["preset"]), typed(fields["match_length"], int)
    members = tuple(map(_read_member, fields["members"]))
    table = Table(
        Plan(
            WayToPlay(fields["way"]),
            preset,
            length,
            code_or_none(fields["first_code"], preset.rules),
        ),
        members,
        read_session(fields["deal"]),
        {each["number"]: read_session(each["game"]) for each in fields["members"] if each["game"]},
        fields["maker"],
        tuple(fields["pair"]),
        typed(fields["locked"], bool),
        fields["kept_seat"],
    )
    numbers = [member.number for member in members]
    in_order = numbers[0] == HOST and numbers == sorted(set(numbers))
    known = {table.maker, table.kept_seat, *table.pair} <= {None, *numbers}
    if not (in_order and known and length in MATCH_LENGTHS and len(table.guests) <= GUEST_LIMIT):
        raise ValueError("the table's parts do not agree")
    return table
