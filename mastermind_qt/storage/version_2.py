"""Upgrades a table that was saved in version 2, which had one round and no clock."""

from mastermind_qt.core.tables.alone import board_name
from mastermind_qt.core.tables.round import WayToPlay
from mastermind_qt.core.tables.table import HOST

from .record_parts import Fields, read_preset

_ROUND = 1


def upgraded_table(old: Fields) -> Fields:
    alone = old["way"] == WayToPlay.ALONE
    games = {str(each["number"]): each["game"] for each in old["members"] if each["game"]}
    kept = ("way", "preset", "match_length", "first_code", "deal", "maker", "pair")
    round_ = {name: old[name] for name in kept} | {
        "number": _ROUND,
        "series": _ROUND,
        "games": {} if alone else games,
        "claimed": False,
        "waiting_since": None if alone else 0.0,
        "result": None,
    }
    return {name: old[name] for name in ("key", "address", "port", "locked")} | {
        "open": True,
        "members": [_member(each, alone=alone) for each in old["members"]],
        "rounds": [round_],
        "current": _ROUND,
        "clock": 0.0,
        "joined": old["members"][-1]["number"],
        "devices": {},
    }


def _member(old: Fields, *, alone: bool) -> Fields:
    game = old["game"] if alone else None
    board = board_name(read_preset(game["preset"])) if game else ""
    never_joined_in = old["number"] == HOST and old["began"] is None
    return {name: old[name] for name in ("number", "robot", "name", "messages")} | {
        "tokens": [old["token"]] if old["token"] else [],
        "player": "",
        "wins": 0,
        "round": _ROUND,
        "acted": 0.0,
        "left": None,
        "idle": old["sitting_out"] or never_joined_in,
        "gone": False,
        "boards": {board: game} if game else {},
        "board": board,
    }
