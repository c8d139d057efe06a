"""Turns a record of format version 1 into one of version 2. It is checked afterwards."""

from typing import Any

_CODEMAKERS = {
    "computer": "fixed-code",
    "person": "fixed-code",
    "mind": "marks-by-hand",
    "trickster": "trickster",
    "puzzle": "puzzle",
}
_UNCHANGED = (
    "id",
    "kind",
    "cast",
    "code",
    "pending",
    "given_up",
    "standing",
    "assisted",
    "seconds",
)
_MASTER = 3


def upgraded(old: dict[str, Any]) -> dict[str, Any]:
    preset = old["preset"]
    pegs, marks, pinned, crossed = old["draft"]
    maker = _player("", 0 if old["maker"] in ("person", "mind") else _MASTER)
    breaker = _player("", old["breaker"])
    part_of: dict[str, Any] | None = None
    if old["day"] is not None:
        part_of = {"day": old["day"], "last_played": None}
    if old["match"] is not None:
        pairs, games, points = old["match"]
        players = [_player(*pair) for pair in pairs]
        part_of = {"players": players, "games": games, "points": points}
        maker, breaker = players[len(points) % 2], players[1 - len(points) % 2]
    return {name: old[name] for name in _UNCHANGED} | {
        "version": 2,
        "preset": preset | {"rules": preset["rules"] | {"blanks": False, "strict": False}},
        "maker": maker,
        "breaker": breaker,
        "occasion": part_of,
        "codemaker": {
            "kind": _CODEMAKERS[old["maker"]],
            "marks": marks,
            "correcting": old["correcting"],
            "showing_code": old["revealing"],
            "fitting_code": old["alibi"],
            "rows": old["given"],
        },
        "turns": [
            {"guess": guess, **dict(zip(("exact", "misplaced", "marks"), answer, strict=False))}
            for guess, answer in old["turns"]
        ],
        "draft": {
            "pegs": pegs,
            "pinned": pinned,
            "notes": [["at-most", colour, 0] for colour in crossed],
        },
    }


def _player(name: str, strength: int) -> dict[str, Any]:
    return {"strength": strength} if strength else {"name": name}
