import json
from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.core import Turn, moves
from mastermind_qt.core.codemakers import MarksByHand, Trickster
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.game import Phase
from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.core.refusals import RefusalError
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.view import as_json
from mastermind_qt.storage.records import read_record, write_record
from tests.positions import CODE, WRONG, after, dealt

STARTS = [
    *(dealt(kind) for kind in GAME_TYPES if kind != "retry"),
    *[dealt("computer", codemaker=MarksByHand)] * 4,
    Dealer(Random(0)).retry(after(dealt("classic", CODE), WRONG, CODE), 1),
]


def any_move(session, chance):
    rules, secret = session.rules, session.rules.random_code(Random(0))
    code, place = rules.random_code(chance), chance.randrange(rules.pegs)
    clue = Turn(code, rules.answer(secret, code))
    answer = rules.answer(secret, session.game.pending or code)
    return chance.choice(
        [
            *[moves.FillRow(code), moves.Check(), moves.Guess(code)] * 3,
            *(moves.PutPeg(place, code[0]), moves.TogglePin(place), moves.ToggleCross(code[0])),
            *(moves.CycleMark(place), moves.CorrectRow(0), moves.ToggleShowingCode()),
            *(moves.AcceptCode(), moves.TakeHelp(), moves.AnswerGuess(answer, secret)),
            *[moves.PosePuzzle(secret, (clue,))] * (code != secret),
        ]
    )


def with_another_secret(session, chance):
    """The same session but for what the codemaker alone knows."""
    rules, game = session.rules, session.game
    guesses = [rules.random_code(chance) for _ in range(8)]
    guesses += list(permutations(game.code or guesses[0]))[:8]
    fitting = [
        code for code in guesses if code != game.code and game.contradicted_row(code) is None
    ]
    if session.phase is Phase.SETTING:
        return replace(session, draft=session.draft.filled(guesses[0]))
    if isinstance(session.codemaker, MarksByHand) and game.code is None:
        blank = MarksByHand.begin(rules).marks
        return replace(session, codemaker=replace(session.codemaker, marks=blank))
    if not fitting:
        return session
    if isinstance(session.codemaker, Trickster):
        return replace(session, codemaker=Trickster(fitting[0]))
    return replace(session, game=replace(game, code=fitting[0]))


@pytest.mark.parametrize("session", STARTS, ids=lambda session: session.kind)
@settings(max_examples=3)
@given(seed=st.integers())
def test_before_the_end_the_codebreakers_view_is_the_same_for_any_code_that_fits(session, seed):
    chance = Random(seed)
    for _ in range(20):
        with suppress(RefusalError):
            seat = session.turn if chance.random() < 0.8 else chance.choice(list(Seat))
            session, _ = session.apply(seat, any_move(session, chance))
            assert read_record(write_record(session)) == session
        # In Solve, nobody has a secret.
        if session.over or session.kind == "solve":
            break
        one, other = (
            json.dumps(as_json(each.view(Seat.CODEBREAKER)))
            for each in (session, with_another_secret(session, chance))
        )
        assert one == other


def test_the_codemaker_sees_the_code_and_each_peg_and_at_the_end_both_see_all():
    session = after(dealt("own-code"), CODE, moves.PutPeg(1, 4))
    maker, breaker = (as_json(session.view(seat)) for seat in Seat)
    assert (maker["game"]["code"], breaker["game"]["code"]) == (list(CODE), None)
    assert maker["draft"]["pegs"] == breaker["draft"]["pegs"] == [None, 4, None, None]
    assert after(session, moves.GiveUp()).view(Seat.CODEBREAKER).code == CODE
