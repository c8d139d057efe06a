"""Whatever one player does, the others' records and boards stay as they were."""

from datetime import timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.coach.lessons import LESSONS
from mastermind_qt.core import moves
from mastermind_qt.core.players import VISITOR, Player
from mastermind_qt.model.household import Household
from mastermind_qt.model.mending import Mending
from mastermind_qt.model.world import World
from mastermind_qt.storage.tables import NAMES
from tests.storage.examples import NOW

KINDS = ("classic", "daily", "hard", "robots-junior")


def remove_latest(household):
    profile = household.profile
    mending = Mending(profile.solo, household.roster, household.maintenance, profile.world.now)
    for number in profile.records.history_numbers()[:1]:
        mending.remove(number)


def guess(household, code):
    household.profile.game.play(moves.Guess(code(household.profile.game.session)))


ACTIONS = (
    *(lambda house, kind=kind: house.profile.solo.play_kind(kind) for kind in KINDS),
    lambda house: house.profile.game.put(0, 1),
    lambda house: guess(house, lambda session: session.game.code),
    lambda house: guess(house, lambda session: session.game.code[::-1]),
    lambda house: house.profile.game.give_up(),
    lambda house: house.profile.game.play(moves.TakeHelp()),
    lambda house: house.profile.solo.next_game(),
    lambda house: house.profile.settings.choose("clock", not house.profile.settings.values.clock),
    lambda house: house.profile.course.note_stages_done(LESSONS[0], 2),
    lambda house: house.profile.store.clear_history(up_to=99),
    remove_latest,
)


def shown_to(household, player):
    """Every stored row of theirs, and all that a page would show of it."""
    store, records = household.roster.store_of(player.number), household.roster.records_of(player)
    rows = [store.read(f"SELECT * FROM ${table}") for table in NAMES]
    rows[-1] = [row for row in rows[-1] if row[0] != "last-player"]
    figures = [records.statistics(kind) for kind in KINDS]
    return rows, figures, records.daily_record(), records.resumable(), records.robots_found()


@settings(max_examples=8)
@given(st.randoms(use_true_random=True))
def test_what_one_does_never_changes_anothers_records_or_board(qapp, chance):
    with TemporaryDirectory() as folder:
        now = [NOW]
        household = Household(Path(folder), World(Random(1), lambda: now[0], lambda: 0.0), dict)
        for name in ("Dad", "Pip"):
            household.roster.add(name, 0, name == "Pip", like=household.player)
        players, left = household.roster.players, {}
        for _ in range(12):
            now[0] += timedelta(hours=chance.choice((0, 0, 24)))
            me = chance.choice([*players, Player(VISITOR)])
            others = [each for each in players if each != me]
            before = [shown_to(household, each) for each in others]
            household.choose(me)
            profile = household.profile
            if me in players and (last := left.get(me)) and not (last.over or last.untouched):
                assert (profile.game.session.game, profile.game.view.draft) == (
                    last.game,
                    last.draft,
                )
            # Another's game, opened by its ID, is part of the play too.
            if left and chance.random() < 0.3:
                theirs = chance.choice(list(left.values()))
                profile.solo.play_shared(theirs.shared)
            for action in chance.choices(ACTIONS, k=5):
                action(household)
            left[me] = profile.game.session
            assert [shown_to(household, each) for each in others] == before
        household.close()
        household.deleteLater()
