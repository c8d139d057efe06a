"""The soak's own account of the games played, which the data file must agree with."""

from collections import Counter

from mastermind_qt.core.modes import Kind
from mastermind_qt.core.sitting import Standing
from mastermind_qt.core.statistics import result_of


class Ledger:
    def __init__(self):
        self.finished = Counter()
        self._ended, self._recorded = set(), set()
        # Games that have ended or been replaced, and must now be in the history.
        self._due = set()
        self._in_slot = {}
        # Games whose code the player has seen, by ending a shared game with the same ID.
        self._peeked = set()

    @property
    def games(self):
        return self.finished.total()

    def note(self, sitting):
        """Called whenever the game on the board changes."""
        if sitting.id in self._ended:
            assert sitting.over, "a finished game came back to life"
            return
        if sitting.slot:
            self._note_slot(sitting)
        if sitting.over:
            self._ended.add(sitting.id)
            self.finished[sitting.kind] += 1
            if sitting.slot:
                self._due.add(sitting.id)

    def check(self, player):
        sitting, store = player.sitting, player.models.store
        self.note(sitting)
        assert store.database.trouble is None, f"the data file: {store.database.trouble}"
        if sitting.slot and not sitting.over:
            stored = store.load(sitting.slot)
            # The first game after a start is not saved until it is touched.
            assert stored == sitting or sitting.untouched, f"{stored} is stored for {sitting}"
        size = store.history_size()
        if size == 0 and player.window.page_name == "history":
            self._recorded.clear()
        assert size >= len(self._recorded), "the history lost a game"
        if size > len(self._recorded):
            for entry in reversed(store.history(0, size - len(self._recorded))):
                self._record(entry.sitting)
        assert not self._due, f"{len(self._due)} finished games are not in the history"

    def _note_slot(self, sitting):
        last, self._in_slot[sitting.slot] = self._in_slot.get(sitting.slot), sitting
        replaced = last and last.id != sitting.id and last.id not in self._ended
        if replaced and last.person_breaks and last.rows_played:
            self._due.add(last.id)
        if sitting.match and sitting.match.points and last.id != sitting.id:
            assert last.scoreboard == sitting.match, "a match went on from an earlier score"

    def _record(self, sitting):
        assert sitting, "a game in the history cannot be read"
        assert sitting.slot, "a practice game is in the history"
        assert sitting.id not in self._recorded, "a game is in the history twice"
        if sitting.id not in self._ended:
            assert sitting.game.given_up, "the history holds a game that was never finished"
            self._ended.add(sitting.id)
            self.finished[sitting.kind] += 1
        if sitting.kind == Kind.SHARED:
            others = self._in_slot.values()
            self._peeked |= {other.id for other in others if other.game_id == sitting.game_id}
        if sitting.id in self._peeked:
            assert result_of(sitting).standing != Standing.RANKED, "a known code set a record"
        self._recorded.add(sitting.id)
        self._due.discard(sitting.id)


def check_restored(before, after):
    """`before` was on the board when the program was closed."""
    if not before.slot or before.over or before.untouched:
        return
    assert after.id == before.id, f"a restart put {after.kind} in the place of {before.kind}"
    # The computer may have moved since.
    assert after.game.turns[: len(before.game.turns)] == before.game.turns, "a restart lost rows"
    if before.takes_pegs:
        assert (after.game, after.draft) == (before.game, before.draft), "a restart moved pegs"
