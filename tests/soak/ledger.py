"""The soak's own account of the games played, which the data file must agree with."""

from collections import Counter
from contextlib import contextmanager

from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types import slot_of, type_of
from mastermind_qt.core.statistics import result_of
from mastermind_qt.model.seating import view_here
from mastermind_qt.storage.store import Store
from mastermind_qt.storage.tables import players_in
from tests.storage.folders import finished


class Ledger:
    def __init__(self):
        self.finished, self.rules = Counter(), Counter()
        self._paused = False
        self._ended, self._recorded = set(), set()
        # Games that have ended or been replaced, and must now be in the history.
        self._due = set()
        self._in_slot = {}
        # Games that a merge has put beside their slot, by their `first_id`.
        self._waiting = {}
        # Games whose code the player has seen, by ending a shared game with the same ID.
        self._peeked = set()
        # Whose history is followed, with its count of moves; and the other players' games.
        self._followed, self._others = None, None

    @property
    def games(self):
        return self.finished.total()

    def note(self, session):
        """Called whenever the game on the board changes."""
        if self._paused or type_of(session).separate_screens:
            return
        # Solve's position can end and go on again, and is in no history.
        if not type_of(session).has_history:
            self.finished[session.kind] |= session.over
            return
        if session.id in self._ended:
            assert session.over, "a finished game came back to life"
            return
        if slot_of(session):
            self._note_slot(session)
        if session.over:
            self._count(session)
            if slot_of(session):
                self._due.add(session.id)

    def note_at_table(self, session, *, by_host):
        """Called once for each game that ends there."""
        self._count(session)
        if by_host and not session.practice and session.id not in self._recorded:
            self._due.add(session.id)

    @contextmanager
    def starting_afresh(self, hands):
        """For a merge or a restore, which answers for the history itself."""
        self._paused = True
        yield
        self._paused = False
        self._take_stock(hands.player.profile.store)
        hands.check()

    def forget_others(self):
        self._others = None

    def _follow(self, store):
        """Start again for another player, or after a move. Otherwise the others' games stand."""
        [(moves,)] = store.read("SELECT total(value) FROM $state WHERE key GLOB 'moved:*'")
        if (store, moves) != self._followed:
            assert not self._due or self._followed[0] is store, "a game was left unrecorded"
            self._followed = store, moves
            self._take_stock(store)
        query = "SELECT count(*), (SELECT total(length(record)) FROM $saved) FROM $history"
        players = set(players_in(store.database.read)) - {store.player}
        others = {each: Store(store.database, each).read(query) for each in players}
        assert (self._others or {}).items() <= others.items(), "another player's games changed"
        self._others = others

    def _take_stock(self, store):
        self.forget_others()
        self._recorded = set(finished(store))
        self._due -= self._recorded
        # A game that was cleared from the history may come in again, from before its end.
        kept = store.unfinished() + store.resumable()
        self._in_slot = {slot_of(session): store.load(slot_of(session)) for session in kept}
        self._waiting = {each.first_id: each for each in kept if each not in self._in_slot.values()}
        unfinished = {session.id for session in kept if not session.over}
        assert not unfinished & self._recorded, "a game in the history is also in progress"
        self._ended -= unfinished
        self._ended |= self._recorded
        self._peeked.clear()

    def check(self, player):
        if self._paused:
            return
        session, store = player.session, player.profile.store
        self._follow(store)
        self.note(session)
        assert store.database.trouble is None, f"the data file: {store.database.trouble}"
        if slot_of(session) and not (session.over or player.household.is_asking):
            stored = store.load(slot_of(session))
            # The first game after a start is not saved until it is touched.
            assert stored == session or session.untouched, f"{stored} is stored for {session}"
        size = store.history_size()
        if size == 0 and player.window.page_name == "history":
            self._recorded.clear()
        assert size >= len(self._recorded), "the history lost a game"
        if size > len(self._recorded):
            for number in reversed(store.history_numbers()[: size - len(self._recorded)]):
                self._record(store.history_entry(number).session)
        assert not self._due, f"{len(self._due)} finished games are not in the history"

    def _count(self, session):
        self._ended.add(session.id)
        self.finished[session.kind] += 1
        rules = session.rules
        self.rules.update(name for name, value in vars(rules).items() if value is True)
        self.rules["5×9 or larger"] += rules.code_count >= 9**5

    def _note_slot(self, session):
        last, self._in_slot[slot_of(session)] = self._in_slot.get(slot_of(session)), session
        if waited := self._waiting.pop(session.first_id, None):
            # The two change places, and neither is given up.
            self._waiting |= {last.first_id: last} if last and last.unfinished else {}
            last = waited
        replaced = last and last.id != session.id and last.id not in self._ended
        if replaced and last.person_breaks and last.rows_played:
            self._due.add(last.id)
        if session.match and session.match.points and last and last.id != session.id:
            assert last.scoreboard == session.match, "a match went on from an earlier score"

    def _record(self, session):
        assert session, "a game in the history cannot be read"
        assert not session.practice, "a practice game is in the history"
        assert session.id not in self._recorded, "a game is in the history twice"
        if session.id not in self._ended:
            assert session.game.given_up, "the history holds a game that was never finished"
            self._count(session)
        if session.kind.startswith("shared"):
            others = filter(None, (*self._in_slot.values(), *self._waiting.values()))
            self._peeked |= {other.id for other in others if other.game_id == session.game_id}
        if session.id in self._peeked:
            assert result_of(session).eligibility != Eligibility.RANKED, "a known code set a record"
        self._recorded.add(session.id)
        self._due.discard(session.id)


def check_restored(before, after):
    """`before` was on the board when the program was closed."""
    if not slot_of(before) or before.over or before.untouched:
        return
    assert after.id == before.id, f"a restart put {after.kind} in the place of {before.kind}"
    # The computer may have moved since.
    assert after.game.turns[: len(before.game.turns)] == before.game.turns, "a restart lost rows"
    if view_here(before).takes_pegs:
        assert (after.game, after.draft) == (before.game, before.draft), "a restart moved pegs"
