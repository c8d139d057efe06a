"""Each technique, alone, on a position made for it."""

import pytest

from mastermind_qt.core import Feedback, Rules, Turn, score_each_peg
from mastermind_qt.reasoning import FAMILIES, Fact, Family, Kind, Technique, explain

SIGNS = {"@": Kind.AT, "!": Kind.NOT_AT, ">": Kind.AT_LEAST, "<": Kind.AT_MOST}


def facts(text):
    """Colour 3 is in peg 1: "3@1". It is not: "3!1". At least once: "3>1". At most once: "3<1"."""
    return {Fact(SIGNS[s], int(c) - 1, int(n) - (s in "@!")) for c, s, n in text.split()}


def code(text):
    return tuple(int(digit) - 1 for digit in text)


def turns(text):
    """Sorted marks: "1234:20". Marks on their pegs, from a code: "1234=1356"."""
    return [
        Turn(code(row[:4]), Feedback(*map(int, row[5:])))
        if row[4] == ":"
        else Turn(code(row[:4]), score_each_peg(code(row[5:]), code(row[:4])))
        for row in text.split()
    ]


# The rows, the notes that it needs, and what it states.
EXAMPLES = {
    "exact-peg": ("1234=1566", "", "1@1"),
    "unmarked-peg": ("1234=2345", "", "1<0"),
    "misplaced-peg": ("1234=5156", "", "1!1 1>1"),
    "no-marks": ("1122:00", "", "1<0 2<0"),
    "no-exact-marks": ("1515:01", "", "1!1 5!2 1!3 5!4"),
    "all-marks": ("1122:22", "", "1>2 1<2 2>2 2<2 3<0 4<0 5<0 6<0"),
    "one-colour": ("3333:20", "", "3>2 3<2"),
    "only-these-exact": ("4535:20", "5!2 5!4", "4@1 3@3"),
    "marks-used-up": ("4535:20", "4>1 3>1", "5<0"),
    "only-these-marked": ("1234:02", "1<0 2<0", "3>1 4>1"),
    "exact-marks-used-up": ("1631:11", "3@3", "1!1 6!2 1!4"),
    "no-misplaced-marks": ("1234:20", "2>1", "2@2"),
    "only-in-place": ("1234:20", "2<1", "2!1 2!3 2!4"),
    "too-few-marks": ("1123:01", "", "1<1"),
    "marks-left-over": ("1112:02", "", "1>1"),
    "missing-pegs-known": ("1234:03", "5>1", "5<1 6<0"),
    "missing-pegs-needed": ("1234:03", "1<1 2<1 3<1 4<1 5<0", "6>1"),
    "last-colour": ("", "1!2 2!2 3!2 4!2 5!2", "6@2"),
    "last-places": ("", "1>1 1!1 1!3 1!4", "1@2"),
    "all-placed": ("", "1<1 1@2", "1!1 1!3 1!4"),
    "count-placed": ("", "1@1 1@2", "1>2"),
    "no-room": ("", "1!1 1!2 1!3 1!4", "1<0"),
    "code-is-full": ("", "1>3 2>1", "1<3 2<1 3<0 4<0 5<0 6<0"),
    "colours-needed": ("", "1<0 2<0 3<0 4<0 5<1", "6>3"),
    "rows-add-up": ("1122:11 3344:02", "", "5<0 6<0"),
    "rows-fall-short": ("1223:10 1445:01", "1<1 2<2 3<1 4<2 5<1 6<2", "1<0 6>2"),
    "compare-exact": ("1234:10 1235:20", "", "5@4"),
    "compare-marks": ("1234:01 2351:02", "", "5>1 4<0"),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_technique_states_what_follows_and_cites_only_what_it_needs(name):
    rows, notes, states = EXAMPLES[name]
    step = next(explain(Rules(), turns(rows), facts(notes), [Technique(name)]), None)
    assert (step.technique, step.rows) == (name, tuple(range(len(rows.split()))))
    assert (set(step.uses), set(step.states)) == (facts(notes), facts(states))


def test_every_technique_has_an_example_and_one_family():
    assert [*EXAMPLES, *FAMILIES[Family.SUPPOSING]] == list(Technique)
    assert [each for family in Family for each in FAMILIES[family]] == list(Technique)


def test_a_supposition_is_followed_to_the_row_that_it_breaks():
    rows = turns("1234:10 2156:20")
    allowed = [Technique.ONLY_THESE_EXACT, Technique.MARKS_USED_UP]
    assert next(explain(Rules(), rows, (), [*allowed, Technique.SUPPOSE]), None) is None
    step = next(explain(Rules(), rows, facts("5!3"), [*allowed, Technique.SUPPOSE_TWO]), None)
    assert (step.technique, step.states) == ("suppose-two", (step.cases[0].supposed.opposite,))
    assert [bool(inner.shows) for inner in step.inner] == [True, False]
    assert (step.rows, set(step.uses)) == ((0, 1), facts("5!3"))


def test_either_or_follows_both_sides_of_a_choice_to_the_same_fact():
    rows, notes = turns("1234:01 1255:01"), facts("3<0 4<0")
    allowed = [Technique.ONLY_THESE_MARKED, Technique.MARKS_USED_UP, Technique.EITHER_OR]
    step = next(explain(Rules(), rows, notes, allowed))
    assert (step.technique, set(step.states)) == ("either-or", facts("5<0"))
    assert {case.supposed for case in step.cases} == facts("1>1 2>1")


def test_a_lead_in_exact_marks_rules_out_several_pegs_for_one_reason():
    step = next(explain(Rules(), turns("1234:10 1256:20"), (), [Technique.COMPARE_EXACT]))
    assert set(step.states) == facts("3!3 4!4")
