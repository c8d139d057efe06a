"""What a position comes to, against brute force."""

from itertools import product
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.coach.survey import survey
from mastermind_qt.core import Feedback, Rules, Turn, score
from mastermind_qt.core.progress import unwatched


@st.composite
def small_positions(draw):
    """Rows of a real game, of which some were marked for another code."""
    unique, blanks, chance = draw(st.booleans()), draw(st.booleans()), Random(draw(st.integers()))
    rules = Rules(draw(st.integers(2, 4)), 4, unique_code=unique, blanks=blanks)
    code, turns = rules.random_code(chance), []
    for _ in range(draw(st.integers(0, 6))):
        guess = tuple(chance.choices(range(rules.peg_kinds), k=rules.pegs))
        marked_for = code if chance.random() < 0.7 else rules.random_code(chance)
        turns.append(Turn(guess, score(marked_for, guess)))
    return rules, turns


def fitting(rules, turns):
    codes = product(range(rules.peg_kinds), repeat=rules.pegs)
    allowed = (code for code in codes if not rules.unique_code or len(set(code)) == len(code))
    return [code for code in allowed if all(turn.fits(code) for turn in turns)]


@settings(max_examples=60)
@given(small_positions())
def test_the_count_the_suspects_and_the_mends_agree_with_brute_force(position):
    rules, turns = position
    found, codes = survey(rules, turns, unwatched), fitting(rules, turns)
    assert found.narrowing == tuple(len(fitting(rules, turns[:n])) for n in range(len(turns) + 1))
    assert (list(found.codes), bool(found.mends)) == (codes[:100], not codes)
    if not codes:
        rows = range(len(turns))
        assert [*found.suspects] == [n for n in rows if fitting(rules, turns[:n] + turns[n + 1 :])]
    for mend in found.offered:
        marks = dict(mend.changes)
        mended = [Turn(guess, marks.get(row, given)) for row, (guess, given) in enumerate(turns)]
        assert len(fitting(rules, mended)) == mend.possible > 0


def test_the_smallest_changes_come_first():
    turns = [Turn((0, 0, 0, 0), Feedback(0, 0)), Turn((0, 0, 0, 1), Feedback(3, 0))]
    mends = survey(Rules(), turns, unwatched).offered
    assert [(mend.changes, mend.marks_changed) for mend in mends] == [
        (((1, Feedback(1, 0)),), 2),
        (((0, Feedback(2, 0)),), 2),
    ]
