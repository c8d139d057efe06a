"""What is said of others is true, and so is what a question says would be lost."""

import pytest

from mastermind_qt.core import moves
from mastermind_qt.core.tables import requests
from mastermind_qt.core.tables.going_on import loss_by_changing_plan
from mastermind_qt.core.tables.places import shown_game
from mastermind_qt.core.tables.round import Plan, WayToPlay
from mastermind_qt.words import rounds
from mastermind_qt.words import table as words
from tests.tables.evening import SMALL, Evening
from tests.tables.test_seats import BEN, family, sit_down

pytestmark = pytest.mark.usefixtures("qapp")


def said_of(evening, name, to):
    return next(words.doing(each) for each in evening.view(to).people if each.name == name)


def test_only_someone_whose_page_has_gone_has_dropped_out():
    evening = family("race", "OP")
    evening.miss(None)
    sit_down(evening, BEN)
    evening.drop("P")
    assert said_of(evening, "Anna", to="O") == "away · on row 2"
    assert said_of(evening, "P", to="O") == "dropped out · on row 1"


def test_someone_who_leaves_has_not_dropped_out():
    evening = Evening("race", "A")
    before = evening.view(None)
    evening.ask("A", requests.Leave())
    [(said, _)] = words.comings_and_goings(before, evening.view(None))
    assert said == "A is no longer at the table."


def test_someone_who_is_no_longer_waited_for_is_still_at_the_last_round():
    evening = Evening("race", "AB")
    evening.miss("B")
    evening.crack("A")
    evening.wait(130)
    evening.go_on("A")
    assert said_of(evening, "B", to="A") == "still at the last round"


def test_a_match_says_that_its_player_is_finishing_another_game():
    evening = Evening("race", "A")
    evening.miss("A")
    evening.ask(None, requests.StartAfresh(Plan(WayToPlay.MATCH, SMALL), for_everyone=False))
    evening.put_row(None, (0, 1))
    assert rounds.notice(evening.view(None)) == "A is still at the last round."


@pytest.mark.parametrize(
    ("way", "guests", "sets", "pegs", "lost"),
    [
        ("race", "A", False, 1, False),
        ("own-code", "AB", True, 1, True),
        ("own-code", "AB", True, 2, False),
        ("own-code", "A", True, 2, True),
    ],
)
def test_another_plan_names_a_guest_just_when_it_takes_their_pegs(way, guests, sets, pegs, lost):
    evening = Evening(way, guests)
    if sets:
        evening.ask("A", requests.SwapRoles())
    evening.put_row("A", (0, 1)) if pegs == 2 else evening.ask("A", moves.PutPeg(0, 1))
    before, named = shown_game(evening.table, 1), loss_by_changing_plan(evening.table).others
    plan = Plan(WayToPlay.MATCH, SMALL)
    evening.ask(None, requests.StartAfresh(plan, for_everyone=False, with_host=True))
    assert (shown_game(evening.table, 1) != before, named) == (lost, ("A",) * lost)
