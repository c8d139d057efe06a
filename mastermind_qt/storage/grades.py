"""The grades of finished games. They can always be worked out again, so a bad row is dropped."""

import json
from collections.abc import Sequence

from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.skill import Grades, RowGrade, Slip

from .fields import UNREADABLE, number, typed
from .store import Store

# How far back skill and mistakes are looked for.
LATEST_GAMES = 120
# So many games are searched at a time, since a long history would stall the window.
STRETCH = 500


class GradeBook:
    def __init__(self, store: Store) -> None:
        self._store = store

    def keep(self, game: str, grades: Grades | None) -> None:
        """Store a finished game's grades, or None for one that is not to be graded."""
        query = "REPLACE INTO $grades SELECT id, ? FROM $history WHERE id = ?"
        self._store.write((query, (_written(grades), game)), minor=True)

    def of(self, game: str) -> Grades | None:
        found = self._read(self._store.read("SELECT id, record FROM $grades WHERE id = ?", game))
        return found.get(game)

    def latest(self, category: str | None = None) -> dict[str, Grades]:
        """Get the grades of a category's ranked games, or of any of one's own, the latest last."""
        values: tuple[object, ...]
        chosen, values = "standing NOT IN (?, ?)", (Eligibility.FRIEND, Eligibility.AT_A_TABLE)
        if category:
            chosen, values = "standing = ? AND category = ?", (Eligibility.RANKED, category)
        query = f"""SELECT id, $grades.record FROM (
                SELECT id, number FROM $history WHERE {chosen} ORDER BY number DESC LIMIT ?
            ) JOIN $grades USING (id) ORDER BY number"""
        return self._read(self._store.read(query, *values, LATEST_GAMES))

    def newest_number(self) -> int:
        """Where the search for games to grade begins: 0 if there are none."""
        query = """SELECT max(number) FROM $history
            WHERE (SELECT count(*) FROM $history) != (SELECT count(*) FROM $grades)"""
        return int(self._store.read(query)[0][0] or 0)

    def ungraded(self, up_to: int) -> tuple[str | None, int]:
        """The newest such game in one stretch of the history, if any, and where to go on from."""
        query = """SELECT id, number FROM $history WHERE number BETWEEN ? AND ?
            AND id NOT IN (SELECT id FROM $grades) ORDER BY number DESC LIMIT 1"""
        for game, found in self._store.read(query, up_to - STRETCH, up_to):
            return game, found - 1
        return None, max(0, up_to - STRETCH)

    def _read(self, rows: Sequence[tuple[str, str]]) -> dict[str, Grades]:
        found = {}
        for game, record in rows:
            try:
                if record != _written(None):
                    found[game] = _grades(record)
            except UNREADABLE:
                self._store.write(("DELETE FROM $grades WHERE id = ?", (game,)), minor=True)
        return found


def _written(grades: Grades | None) -> str:
    fields = grades and {
        "par": grades.par,
        "fitting": grades.fitting,
        "rows": [[each.row, each.lost, each.slip] for each in grades.rows],
        "proven": grades.proven,
        "played_out": grades.played_out,
    }
    return json.dumps(fields, separators=(",", ":"))


def _grades(record: str) -> Grades:
    fields = json.loads(record)
    rows = tuple(
        RowGrade(number(row, 32), _rows(lost), None if slip is None else Slip(slip))
        for row, lost, slip in fields["rows"]
    )
    if not rows or _rows(fields["par"]) < 1:
        raise ValueError("a game has at least one row")
    return Grades(
        par=_rows(fields["par"]),
        fitting=None if fields["fitting"] is None else _rows(fields["fitting"]),
        rows=rows,
        proven=typed(fields["proven"], bool),
        played_out=typed(fields["played_out"], bool),
    )


def _rows(value: float) -> float:
    if not 0 <= value < 32:
        raise ValueError("no game has so many rows")
    return float(value)
