"""Coming to a table."""

from dataclasses import replace

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.names import ROBOT_NAMES, new_name, told_apart

from .rounds import first_round, seated
from .table import GUEST_LIMIT, HOST, Member, Plan, Table


class TableLockedError(ValueError):
    def __init__(self) -> None:
        super().__init__("the table takes no new guests")


class TableFullError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"a table has at most {GUEST_LIMIT} guests")


def open_table(plan: Plan, dealer: Dealer) -> Table:
    return first_round(plan, (Member(HOST, 0, ROBOT_NAMES[0]),), dealer)


def free_robot(table: Table) -> int:
    if table.kept_seat is not None:
        return table.member(table.kept_seat).robot
    return min(set(range(len(ROBOT_NAMES))) - {member.robot for member in table.members})


def join(table: Table, token: str, typed_name: str, dealer: Dealer) -> Table:
    """Add a guest, unless they have joined. Raises one of the errors above, or a BadName."""
    if table.member_with(token):
        return table
    if table.kept_seat is not None:
        return replace(table.with_member(table.kept_seat, token=token), kept_seat=None)
    if table.locked:
        raise TableLockedError
    if len(table.guests) == GUEST_LIMIT:
        raise TableFullError
    robot = free_robot(table)
    taken = [member.name for member in table.members]
    name = told_apart(new_name(typed_name, ROBOT_NAMES[robot], []), taken)
    guest = Member(table.members[-1].number + 1, robot, name, token)
    return seated(replace(table, members=(*table.members, guest)), dealer)
