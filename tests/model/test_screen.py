import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.coach.facts import Conflict, Pointer
from mastermind_qt.core import Mark, moves
from mastermind_qt.core.refusals import AlreadyTriedError
from mastermind_qt.model.screen import (
    CardName,
    Coaching,
    ComputerWaits,
    Contradiction,
    Needs,
    Panels,
    Thinking,
    screen_for,
)
from mastermind_qt.model.seating import view_here
from tests.positions import CODE, WRONG, after, dealt
from tests.storage.folders import EXAMPLES

BEGUN = after(dealt("classic", CODE), WRONG)
SOLO, COUNTING, IDLE = Needs((CardName.LEGEND,)), Coaching(counts_codes=True), Thinking()
HINTING = COUNTING._replace(hinting=True)


def screen(session=BEGUN, needs=SOLO, coach=COUNTING, computer=IDLE, **panels):
    return screen_for(view_here(session), needs, Panels(**panels), coach, computer)


def test_it_needs_no_qt():
    script = "import sys, mastermind_qt.model.screen; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    ("state", "cards"),
    [
        ({"session": dealt("classic")}, "legend"),
        ({}, "codes-left legend"),
        ({"rules": True}, "rules"),
        ({"coach": HINTING}, "hint-card"),
        ({"coach": HINTING, "notebook": True}, "hint-card notebook"),
        ({"coach": HINTING, "notebook": True, "narrow": True}, "hint-card"),
        ({"narrow": True}, ""),
        ({"session": dealt("junior"), "narrow": True}, "legend"),
        ({"session": after(BEGUN, CODE), "result": True}, ""),
        ({"needs": Needs((CardName.JOIN, CardName.PEOPLE))}, "codes-left people join"),
        ({"needs": Needs((CardName.JOIN,)), "narrow": True}, "join"),
        ({"needs": Needs((CardName.LESSON,), notebook=True), "narrow": True}, "lesson notebook"),
    ],
)
def test_the_cards_on_show(state, cards):
    assert screen(**state).cards == tuple(cards.split())


def test_the_status_is_the_most_pressing_thing_and_its_row_is_lit():
    refusal, clash = AlreadyTriedError(0), COUNTING._replace(contradicted_row=0)
    conflict = Thinking(conflict=(0,))
    for shown, status in (
        (screen(refusal=refusal, computer=conflict, coach=clash, message="Hello"), refusal),
        (screen(computer=conflict, coach=clash, message="Hello"), Conflict((0,))),
        (screen(coach=clash, message="Hello"), Contradiction(0)),
    ):
        assert (shown.status, set(shown.highlights.rows)) == (status, {0})
    assert screen(computer=Thinking(stopped=True), message="Hello").status == "Hello"
    assert isinstance(screen(computer=Thinking(stopped=True)).status, ComputerWaits)
    assert screen().status is None


def test_the_hand_points_for_a_hint_a_lost_newcomer_and_a_child():
    hint = HINTING._replace(hint=Pointer(Mark.EXACT, 0, (1,)))
    assert (screen(coach=hint).pointer, screen(coach=hint).highlights.rings) == (1, ((0, 1),))
    half_filled = after(BEGUN, moves.PutPeg(0, 0))
    assert [screen(half_filled, colours_pressed=n).pointer for n in (2, 3)] == [None, 1]
    assert [screen(dealt("junior"), colours_pressed=n).pointer for n in (0, 1)] == [None, 0]


@given(
    st.sampled_from(EXAMPLES),
    st.sets(st.sampled_from(["narrow", "rules", "result", "notebook"])),
    st.sampled_from([COUNTING, HINTING]),
)
def test_what_the_player_needs_is_never_hidden(session, opened, coach):
    shown = screen(session, coach=coach, **dict.fromkeys(opened, True), message="News")
    view = view_here(session)
    assert shown.status_line
    assert (CardName.RULES in shown.cards) == ("rules" in opened)
    assert (CardName.HINT in shown.cards) == (coach.hinting and "rules" not in opened)
    assert (CardName.MARKING in shown.cards) == (view.marking is not None)
    assert shown.selector or not view.takes_pegs or "result" in opened
