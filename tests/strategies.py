"""Hypothesis strategies that several tests share."""

from hypothesis import strategies as st

from mastermind_qt.core import Rules


@st.composite
def any_rules(draw):
    pegs, colours = draw(st.integers(2, 7)), draw(st.integers(2, 10))
    blanks, strict = colours < 10 and draw(st.booleans()), draw(st.booleans())
    unique_code = colours + blanks >= pegs and draw(st.booleans())
    unique_guesses = unique_code and draw(st.booleans())
    rows, marks_in_place = draw(st.integers(1, 20)), draw(st.booleans())
    return Rules(pegs, colours, rows, unique_code, unique_guesses, marks_in_place, blanks, strict)
