"""For each type of game, in each of its phases: which moves a person may make."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from mastermind_qt.core import PRESETS, Feedback
from mastermind_qt.core.dealer import READY_MODES, Dealer
from mastermind_qt.core.game import Game
from mastermind_qt.core.match import Match, Player
from mastermind_qt.core.modes import Breaker, Maker, Mode
from mastermind_qt.core.refusals import OutOfTurnError, RefusalError
from mastermind_qt.core.session import Session

CLASSIC, CODE, WRONG = PRESETS["classic"], (5, 3, 2, 1), (0, 0, 1, 2)
MOVES = {
    "check": Session.check,
    "give-up": Session.give_up,
    "correct": lambda session: session.correct(0),
    "show-code": Session.toggle_revealing,
    "accept-code": Session.remarked,
}


def played(session, row):
    return replace(session, draft=session.draft.filled(row)).check()


def table():
    dealer = Dealer(Random(0))
    classic = dealer.deal("classic", Mode(CLASSIC), CODE)
    own = dealer.deal("own-code", Mode(CLASSIC, Maker.PERSON))
    match = dealer.match(CLASSIC, Match((Player("A"), Player("B")), 2))
    watch = dealer.deal("computer", Mode(CLASSIC, Maker.PERSON, Breaker.STEADY))
    mind = dealer.deal("computer", Mode(CLASSIC, Maker.MIND, Breaker.STEADY))
    marked = mind.guessed_by_computer(WRONG).check()
    asked = played(replace(dealer.deal("trickster", READY_MODES["trickster"]), alibi=CODE), WRONG)
    puzzle = dealer.deal("puzzle-medium", READY_MODES["puzzle-medium"])
    guessing = "check give-up"
    return [
        (classic, "GUESSING", guessing),
        (played(classic, CODE), "OVER", ""),
        (dealer.daily(date(2030, 1, 1)), "GUESSING", guessing),
        (dealer.shared(CLASSIC, CODE), "GUESSING", guessing),
        (dealer.retry(played(played(classic, WRONG), CODE), 1), "GUESSING", guessing),
        (own, "SETTING", "check"),
        (played(own, CODE), "GUESSING", guessing),
        (match, "SETTING", "check"),
        (played(match, CODE), "GUESSING", guessing),
        (watch, "SETTING", "check"),
        (played(watch, CODE), "THINKING", ""),
        (mind, "THINKING", "show-code"),
        (mind.guessed_by_computer(WRONG), "MARKING", "check show-code accept-code"),
        (marked, "THINKING", "correct show-code"),
        (marked.correct(0), "MARKING", "check correct show-code accept-code"),
        (marked.toggle_revealing(), "SETTING", "check correct show-code accept-code"),
        (asked, "THINKING", "give-up"),
        (asked.answered_by_trickster(Feedback(0, 2), CODE), "GUESSING", guessing),
        (puzzle, "THINKING", ""),
        (puzzle.posed(CODE, Game(CLASSIC.rules, CODE).play(WRONG).turns), "GUESSING", guessing),
    ]


def in_turn(move, session):
    try:
        move(session)
    except RefusalError as refusal:
        return not isinstance(refusal, OutOfTurnError)
    return True


@pytest.mark.parametrize(("session", "phase", "allowed"), table())
def test_the_moves_of_each_phase(session, phase, allowed):
    assert session.phase.name == phase
    assert [name for name, move in MOVES.items() if in_turn(move, session)] == allowed.split()
