import pytest

from mastermind_qt.core import Feedback, Rules
from mastermind_qt.core.game import Game, Outcome
from mastermind_qt.core.match import Match
from mastermind_qt.core.names import (
    InvisibleNameError,
    NameTooLongError,
    SameNameError,
    new_name,
    tidy_name,
)
from mastermind_qt.core.refusals import (
    ImpossibleFeedbackError,
    MismarkedError,
    OutOfTurnError,
)
from mastermind_qt.core.seats import Person

CODE, WRONG, OTHER = (0, 1, 2, 3), (0, 0, 1, 1), (4, 4, 5, 5)
TWO_ROWS = Game(Rules(rows=2), CODE)


def test_the_code_found_on_the_last_row_is_a_win():
    assert TWO_ROWS.play(WRONG).play(CODE).outcome is Outcome.WON
    assert TWO_ROWS.play(WRONG).play(OTHER).outcome is Outcome.LOST


@pytest.mark.parametrize("ended", [TWO_ROWS.play(CODE), TWO_ROWS.give_up()])
def test_nothing_follows_the_end(ended):
    with pytest.raises(OutOfTurnError):
        ended.play(OTHER)
    with pytest.raises(OutOfTurnError):
        ended.give_up()


def test_the_code_stays_out_of_logs():
    assert str(CODE) not in repr(TWO_ROWS)


def test_without_a_code_a_guess_waits_for_its_answer():
    waiting = Game(Rules()).play(WRONG)
    assert (waiting.turns, waiting.pending) == ((), WRONG)
    assert waiting.mark(0, Feedback(1, 1)).reveal(CODE) == Game(Rules(), CODE).play(WRONG)


@pytest.mark.parametrize("feedback", [(3, 1), (4, 1), (-1, 0)])
def test_feedback_that_no_code_gives_is_refused(feedback):
    with pytest.raises(ImpossibleFeedbackError):
        Game(Rules()).play(WRONG).mark(0, Feedback(*feedback))


def test_a_win_that_an_earlier_mark_denies_names_that_mark():
    game = Game(Rules()).play(WRONG).mark(0, Feedback(0, 0)).play(CODE)
    with pytest.raises(MismarkedError) as refusal:
        game.mark(1, Feedback(4, 0))
    assert refusal.value.right == {0: (1, 1)}


def test_the_codemaker_scores_rows_used_and_one_more_for_an_uncracked_code():
    ada, bo = Person("Ada"), Person("Bo")
    match = Match((ada, bo), 4).after(TWO_ROWS.play(CODE))
    assert (match.codemaker, match.codebreaker) == (bo, ada)
    match = match.after(TWO_ROWS.play(WRONG).play(OTHER))
    assert (match.scores, match.leader, match.over) == ((1, 3), bo, False)
    match = match.after(TWO_ROWS.give_up()).after(TWO_ROWS.play(CODE))
    assert (match.scores, match.leader, match.over) == ((4, 4), None, True)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Zoe\u0308 \t Ng\n", "Zoë Ng"),
        ("\u202eمريم\x00", "مريم"),
        *((each * 30, each * 30) for each in ("😀", "👨‍👩‍👧‍👦", "🇩🇪", "कि", "น้ำ", "q\u0307")),
        ("<b>x</b>'; DROP TABLE saved", "<b>x</b>'; DROP TABLE saved"),
    ],
)
def test_a_name_is_tidied_and_stays_text(typed, name):
    assert tidy_name(typed) == name


@pytest.mark.parametrize("character", ["x", "👍🏽", "कि"])
def test_a_long_name_is_refused_and_not_cut(character):
    with pytest.raises(NameTooLongError, match="30 characters, not 31"):
        tidy_name(character * 31)


@pytest.mark.parametrize("typed", ["Zoë", "zoë ", "Zoe\u0308", "Z\u200boë", "Ｚoë"])
def test_a_name_that_looks_like_another_is_refused(typed):
    with pytest.raises(SameNameError):
        new_name(typed, "Player 2", ["Zoë"])


@pytest.mark.parametrize("typed", ["\u200b", "\u3164", "\u2800\u2060", "\ufe0f"])
def test_a_name_that_cannot_be_seen_is_refused(typed):
    with pytest.raises(InvisibleNameError):
        new_name(typed, "Player 2", [])
