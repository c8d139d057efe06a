"""Merges saved games: each at its furthest stage, in its slot or waiting beside it."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from mastermind_qt.core.game_types import slot_of, type_of
from mastermind_qt.core.session import Session
from mastermind_qt.core.statistics import result_of
from mastermind_qt.storage.records import BadRecordError, read_record, write_record
from mastermind_qt.storage.schema import DAMAGED, GONE, LEFT, WAITING
from mastermind_qt.storage.tables import Tables


class _Saved(NamedTuple):
    slot: str
    session: Session
    # The player has left it for a new game. It is kept so that a copy does not bring it back.
    left: bool

    @property
    def resumable(self) -> bool:
        return self.session.unfinished and not (self.left or self.session.untouched)


def merge_saved(
    into: Tables, theirs: Tables, ours: Tables | None = None
) -> tuple[int, int, int, int]:
    """Add their saved games to those of `into`, whose history is merged already.

    Gives how many games in progress are new, how many of those wait, how many are further on, and
    how many have given up rows for the other side's.
    """
    here, there = _read(into), _read(theirs)
    # Two computers must not both play a game that neither has begun: its wins would count once.
    offered = [each for each in there if not each.session.untouched]
    candidates = here + offered
    if ours:
        candidates = _as_seen_from(theirs, there, here) + _as_seen_from(ours, here, offered)
    games: dict[str, _Saved] = {}
    gone = {game for (game,) in into.execute(GONE)}
    for each in candidates:
        # A game that was removed does not come back at an earlier stage, but its match goes on.
        if each.session.id in gone and not (each.session.over and each.session.unfinished):
            continue
        name = _identity(each)
        games[name] = _further(games.get(name, each), each)
    before, after = {each.slot: each for each in here}, _placed(games, here, into)
    for slot in before.keys() - after.keys():
        into.execute("DELETE FROM $saved WHERE slot = ?", (slot,))
    for slot, each in after.items():
        if each != before.get(slot):
            row = (slot, each.session.kind, each.resumable, write_record(each.session))
            into.execute("REPLACE INTO $saved VALUES (?, ?, ?, ?)", row)
    known = {_identity(each): each.session for each in here if each.resumable}
    changed = [e for e in after.values() if e.resumable and e.session != known.get(_identity(e))]
    new = [each for each in changed if _identity(each) not in known]
    waiting = sum(each.slot.startswith(WAITING) for each in new)
    forked = sum(
        _lacks_rows_of(_up_to_date(games[name], into).session, known[name])
        for name in known.keys() & games.keys()
    )
    return len(new), waiting, len(changed) - len(new), forked


def _lacks_rows_of(kept: Session, earlier: Session) -> bool:
    """Whether the same game was played on in two ways, and `kept` went the other."""
    turns = earlier.game.turns
    return _stage(kept)[0] == _stage(earlier)[0] and kept.game.turns[: len(turns)] != turns


def _read(tables: Tables) -> list[_Saved]:
    found = []
    query = f"SELECT slot, record FROM $saved WHERE slot NOT LIKE '{DAMAGED}%' ORDER BY rowid"
    for slot, record in tables.execute(query).fetchall():
        with suppress(BadRecordError):
            if slot_of(session := read_record(record)):
                found.append(_Saved(str(slot), session, str(slot).startswith(LEFT)))
    return found


def _identity(saved: _Saved) -> str:
    return type_of(saved.session).identity(saved.session)


def _as_seen_from(other: Tables, held: list[_Saved], games: list[_Saved]) -> list[_Saved]:
    """Mark as left each match that the other file has finished a game of, and no longer holds."""
    names = set(map(_identity, held))
    return [
        each._replace(left=True)
        if each.session.match and _identity(each) not in names and _finished(other, each.session)
        else each
        for each in games
    ]


def _stage(session: Session) -> tuple[int, bool]:
    return len(session.match.points) if session.match else 0, session.over


def _progress(saved: _Saved) -> tuple[object, ...]:
    session, game, result = saved.session, saved.session.game, result_of(saved.session)
    if session.over:
        return _stage(session), saved.left, result.ranked_win, result.won
    rows = len(game.turns), game.code is not None, game.pending is not None
    pegs = sum(peg is not None for peg in session.draft.pegs)
    guesses = [turn.guess for turn in game.turns]
    return (
        _stage(session),
        rows,
        session.seconds,
        guesses,
        pegs + len(session.draft.notes),
        saved.left,
    )


def _further(one: _Saved, other: _Saved) -> _Saved:
    """Choose the further, or the first in a tie. A hint taken on either side stays taken."""
    best = max(one, other, key=_progress)
    helped = one.session.id == other.session.id and (one.session.assisted or other.session.assisted)
    if helped and not best.session.over:
        return best._replace(session=replace(best.session, assisted=True))
    return best


def _finished(tables: Tables, session: Session) -> list[Session]:
    """This game, and the others of its match, as far as they are in the history."""
    query = "SELECT record FROM $history WHERE id = ?1 OR id BETWEEN ?1 || '.' AND ?1 || '/'"
    found = []
    for (record,) in tables.execute(query, (session.first_id,)).fetchall():
        with suppress(BadRecordError):
            found.append(read_record(record))
    return found


def _up_to_date(saved: _Saved, history: Tables) -> _Saved:
    """Replace a saved game by its ending, or by a later game of its match, from the history."""
    for finished in _finished(history, saved.session):
        if finished.id == saved.session.id or _stage(finished) > _stage(saved.session):
            saved = saved._replace(session=finished)
    return saved


def _placed(games: dict[str, _Saved], here: list[_Saved], history: Tables) -> dict[str, _Saved]:
    """Give out the slots: to games in progress first, and then to those that had them."""
    holders = {_identity(each) for each in here if each.slot == slot_of(each.session)}
    placed: dict[str, _Saved] = {}
    for each in sorted(
        (_up_to_date(each, history) for each in games.values()),
        key=lambda each: (not each.resumable, _identity(each) not in holders),
    ):
        slot, left = str(slot_of(each.session)), each.left and each.session.unfinished
        if left:
            slot = LEFT + each.session.first_id
        elif slot in placed and each.resumable:
            slot = WAITING + each.session.first_id
        placed.setdefault(slot, _Saved(slot, each.session, left))
    return placed
