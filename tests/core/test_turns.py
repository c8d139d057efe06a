"""For each type of game, in each of its phases: which moves each seat may make."""

from dataclasses import replace
from random import Random

import pytest

from mastermind_qt.core import Feedback, moves
from mastermind_qt.core.codemakers import MarksByHand, Trickster
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.core.refusals import MismarkedError, OutOfTurnError, RefusalError
from mastermind_qt.core.seats import Seat
from tests.positions import CODE, WRONG, after, dealt

GIVEN = after(dealt("classic", CODE), WRONG).game.turns
MOVES = {
    "put": moves.PutPeg(0, 1),
    "cross": moves.ToggleCross(1),
    "check": moves.Check(),
    "guess": moves.Guess((4, 4, 4, 4)),
    "help": moves.TakeHelp(),
    "give-up": moves.GiveUp(),
    "mark": moves.CycleMark(0),
    "correct": moves.CorrectRow(0),
    "show": moves.ToggleShowingCode(),
    "accept": moves.AcceptCode(),
    "answer": moves.AnswerGuess(Feedback(0, 2), CODE),
    "pose": moves.PosePuzzle(CODE, GIVEN),
}
SETS, COMPUTER_GUESSES = "put cross check", "put cross check guess help"
GUESSES = f"{COMPUTER_GUESSES} give-up"
MIND = dealt("computer", codemaker=MarksByHand)
MARKED = after(MIND, moves.Guess(WRONG), moves.Check())
ASKED = after(replace(dealt("trickster"), codemaker=Trickster(CODE)), WRONG)
SET_BY_A_PERSON = (
    "own-code",
    "match",
    "table-own-code",
    "table-match",
    "computer-match",
    "computer",
)
PUZZLES = [kind for kind in GAME_TYPES if "puzzle" in kind and kind != "daily-puzzle"]
READY = GAME_TYPES.keys() - {*SET_BY_A_PERSON, *PUZZLES, "retry", "solve"}
# A game, its phase, the codemaker's moves and the codebreaker's.
TABLE = [
    *((dealt(kind), "guessing", "", GUESSES) for kind in sorted(READY)),
    *((after(dealt(kind), moves.GiveUp()), "over", "", "") for kind in sorted(READY)),
    (
        Dealer(Random(0)).retry(after(dealt("classic", CODE), WRONG, CODE), 1),
        "guessing",
        "",
        GUESSES,
    ),
    *((dealt(kind), "setting", SETS, "") for kind in SET_BY_A_PERSON),
    *((after(dealt(kind), CODE), "guessing", "", GUESSES) for kind in SET_BY_A_PERSON[:4]),
    *((after(dealt(kind), CODE), "guessing", "", COMPUTER_GUESSES) for kind in SET_BY_A_PERSON[4:]),
    *((after(dealt(kind), CODE, CODE), "over", "", "") for kind in SET_BY_A_PERSON),
    (dealt("solve"), "guessing", "", "put cross check help"),
    (MIND, "guessing", "show", COMPUTER_GUESSES),
    (after(MIND, moves.Guess(WRONG)), "marking", "check mark show accept", ""),
    (MARKED, "guessing", "correct show", COMPUTER_GUESSES),
    (after(MARKED, MOVES["correct"]), "marking", "check mark correct show accept", ""),
    (after(MARKED, MOVES["show"]), "setting", f"{SETS} correct show accept", ""),
    (ASKED, "marking", "answer", "give-up"),
    (after(ASKED, MOVES["answer"]), "guessing", "", GUESSES),
    *((dealt(kind), "setting", "pose", "") for kind in PUZZLES),
    (after(dealt("puzzle-medium"), MOVES["pose"]), "guessing", "", GUESSES),
    (after(dealt("puzzle-medium"), MOVES["pose"], (4, 4, 4, 4)), "over", "", ""),
]


def in_turn(session, seat, move):
    try:
        session.apply(seat, move)
    except ValueError as refusal:
        return not isinstance(refusal, OutOfTurnError)
    return True


def test_the_table_has_every_type():
    assert {session.kind for session, *_ in TABLE} == GAME_TYPES.keys()


@pytest.mark.parametrize(("session", "phase", "makers", "breakers"), TABLE)
def test_the_moves_of_each_phase(session, phase, makers, breakers):
    allowed = [
        " ".join(name for name, move in MOVES.items() if in_turn(session, seat, move))
        for seat in Seat
    ]
    assert (session.phase, *allowed) == (phase, makers, breakers)


def test_a_move_says_what_followed_from_it():
    session, seat = dealt("classic", CODE), Seat.CODEBREAKER
    put, win = moves.PutPeg(0, 1), moves.Guess(CODE)
    assert session.apply(seat, put)[1] == (moves.Moved(seat, put),)
    ending = (moves.Moved(seat, win), moves.TurnBegan(), moves.RowPlayed(0), moves.Ended())
    assert session.apply(seat, win)[1] == ending


@pytest.mark.parametrize(
    "move",
    [
        moves.PutPeg(4, 0),
        moves.PutPeg(-1, 0),
        moves.PutPeg(0, 6),
        moves.SwapPegs(0, 9),
        moves.FillRow((0, 1)),
        moves.TogglePin(0),
        moves.ToggleCross(6),
    ],
)
def test_a_move_that_is_not_of_the_board_is_refused(move):
    with pytest.raises(RefusalError):
        dealt("classic").apply(Seat.CODEBREAKER, move)


def test_the_trickster_cannot_lie():
    with pytest.raises(MismarkedError):
        after(ASKED, moves.AnswerGuess(Feedback(0, 0), CODE))
