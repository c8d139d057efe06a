"""Positions and puzzles as text: written, read back, and refused with the line at fault."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.core import PRESETS, Feedback, Rules, Turn, score
from mastermind_qt.core.game_id import Fault, GameIdError
from mastermind_qt.core.position import MOST_ROWS, position_on
from mastermind_qt.core.position_text import read_position, write_position
from mastermind_qt.core.presets import CUSTOM, Pieces, Preset
from mastermind_qt.core.puzzle_id import Shared, as_puzzle, read_shared
from mastermind_qt.core.row_text import PositionError, Unreadable
from mastermind_qt.words.sharing import invitation
from tests.strategies import any_rules

TURNS = (Turn((0, 0, 1, 2), Feedback(1, 2)), Turn((3, 3, 4, 5), Feedback(0, 1)))
CLASSIC, BLANKS = PRESETS["classic"], PRESETS["blanks"]


@st.composite
def any_position(draw, least=0):
    rules, chance = draw(any_rules()), Random(draw(st.integers()))
    guessing = replace(rules, unique_code=rules.guesses_are_unique)
    guesses = [guessing.random_code(chance) for _ in range(draw(st.integers(least, MOST_ROWS)))]
    turns = [Turn(guess, score(rules.random_code(chance), guess)) for guess in guesses]
    return position_on(Preset(CUSTOM, rules, draw(st.sampled_from(Pieces))), turns)


@given(any_position())
def test_any_position_written_and_read_back_is_itself(position):
    assert read_position(write_position(position)) == (position, ())


@pytest.mark.parametrize(
    "text",
    [
        "1123:1,2\n4456:0,1",
        "1123:1,2 4456:0,1",
        "1123 → 1/2, 4456 → 0/1",
        "1123 -> 1/2\r\n\r\n4456 -> 0/1\r\n",
        "1123 1 2\r4456 0 1",
        "\ufeff1123;1;2;;\n;;;;\n4456;0;1;;",
        'guess,exact,misplaced\n"1123","1","2"\n"4456","0","1"',
        '"1123:1,2"\n"4456:0,1"',
        "1\t1123\t1\t2\n2\t4456\t0\t1",
        "1 1 2 3 : 1, 2\n4 4 5 6 : 0, 1",
        "1,1,2,3,1,2\n4,4,5,6,0,1",
        "1-1-2-3 (1-2)\n4-4-5-6 (0-1)",
        "1123-1-2\n4456 – 0,1",
        "1. 1123:1,2\n2. 4456:0,1",
        "7) 1 1 2 3 = 1 2\n8) 4 4 5 6 = 0 1",
        "1: 1 1 2 3 1,2\n2: 4 4 5 6 0,1",
        "Row 1: 1123 1A2B\n#2 4456 0a1b",
        "1123 1B2W\n4456 1W",
        "1123 2W 1B\n4456 0B1C",
        "- 1123: 1 black, 2 white\n- 4456: 0 exact, 1 misplaced.",
        "Sunday's puzzle, 29 December 2030\n-----\n1123:1,2\n4456:0,1",
        "4 pegs, from the kitchen table\n１１２３：１，２\n4456\u00a0:\u200b0,1",
        "| guess | black | white |\n|---|---|---|\n| 1123 | 1 | 2 |\n| 4456 | 0 | 1 |",
    ],
)
def test_rows_are_read_as_people_write_them(text):
    assert read_position(text).position == (CLASSIC, TURNS)


@pytest.mark.parametrize(
    ("text", "why", "line"),
    [
        ("1123:1,2\nand then\n4456:0,1", "NOT_A_ROW", 2),
        ("1123:1\n4456:0,1", "NOT_A_ROW", 1),
        ("Title\nl123:1,2\n4456:0,1", "NOT_A_ROW", 2),
        ("1123\n4456:0,1", "NOT_A_ROW", 1),
        ("1123:1,2\n🔴🔴🔵🔵 ⚫", "NOT_A_ROW", 2),
        ("hello", "NOT_A_ROW", 1),
        ("1123:1,2\n\n4456 2B", "AMBIGUOUS", 3),
        ("1123 1A2A", "AMBIGUOUS", 1),
        ("11 23 1 2", "AMBIGUOUS", 1),
        ("1123,1,2,1", "AMBIGUOUS", 1),
        ("1 1 1 2 3 1 2\n2 4 4 5 6 0 1", "AMBIGUOUS", 1),
        ("guess,white,black\n1123,2,1", "MISPLACED_FIRST", 1),
        ("1123:1,2\n445:0,1", "PEG_COUNT", 2),
        ("12345612:1,2", "PEG_LIMITS", 1),
        ("1123:1,2\n4476:0,1", "UNKNOWN_PEG", 2),
        ("-123:1,2", "UNKNOWN_PEG", 1),
        ("1-23:1,2", "UNKNOWN_PEG", 1),
        ("123-:1,2", "UNKNOWN_PEG", 1),
        ("1123:3,2", "MARKS", 1),
        ("1123:3,1", "MARKS", 1),
        ("1123:1,2\n" * 41, "TOO_MANY_ROWS", 41),
        ("1123:1,2" + " " * 10_000, "TOO_LONG", 0),
        ("Board: 5 pegs, 4 colours, 10 rows, no repeats", "NO_SUCH_BOARD", 1),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_is_no_row_is_refused_by_its_line(text, why, line):
    with pytest.raises(PositionError) as refused:
        read_position(text)
    assert (refused.value.why, refused.value.line) == (Unreadable[why], line)


def test_a_riddles_clues_are_read_in_its_own_words():
    riddle = """Can you crack the lock?
        682 - One number is correct and well placed
        614: one digit is right but in the wrong place.
        2 0 6 Two numbers are correct, but wrongly placed
        738 Nothing is correct"""
    turns = read_position(riddle, changes={"colours": 10}).position.turns
    assert [turn.feedback for turn in turns] == [(1, 0), (0, 1), (0, 2), (0, 0)]
    for unclear in ("two are right and one well placed", "one is right but not well placed"):
        with pytest.raises(PositionError):
            read_position(f"123 {unclear}")


def test_the_board_tells_whether_spaced_rows_are_numbered():
    text = "1 1 1 2 3 1 2\n2 4 4 5 6 0 1"
    assert read_position(text, CLASSIC).position.turns == TURNS
    assert read_position(text, PRESETS["super"]).position.turns[1].guess == (1, 3, 3, 4, 5)


@pytest.mark.parametrize("text", ["-12-:1,0", "- 1 2 - 1 0", "–12— - 1,0", "1. -12- 1A0B"])
def test_a_dash_is_a_blank_where_the_board_has_blanks(text):
    assert read_position(text, BLANKS).position.turns == (Turn((6, 0, 1, 6), Feedback(1, 0)),)


def test_a_title_is_reported_and_a_nought_means_digits_only_in_the_window():
    assert read_position("A riddle\n\nby Ann\n1123:1,2").title == (1, 3)
    board = read_position("206:0,2", on_show=CLASSIC).position.preset
    assert (board.rules, board.pieces) == (Rules(3, 10), Pieces.DIGITS)
    with pytest.raises(PositionError, match="0 is not one of"):
        read_position("206:0,2")


@given(any_position(least=1), st.integers())
def test_a_puzzle_arrives_whole_from_its_id_or_its_message(position, seed):
    code = position.rules.random_code(Random(seed))
    turns = [Turn(guess, score(code, guess)) for guess, _ in position.turns if guess != code]
    if turns:
        puzzle = as_puzzle(position_on(position.preset, turns), code)
        message = invitation(puzzle)
        for text in (puzzle.id, puzzle.id.lower().replace("-", " "), f"[12:30] Pat: {message}"):
            assert read_shared(text) == puzzle
        assert read_position(message).position == puzzle.position


def test_a_puzzles_id_never_changes_and_a_slip_in_it_is_caught():
    lock = Preset(CUSTOM, Rules(3, 10, 4), Pieces.DIGITS)
    puzzle = Shared(lock, (9, 3, 1), ((5, 7, 1), (5, 0, 3), (1, 9, 5)))
    assert puzzle.id == "P000-1DQJ-E7HR-VEG1-SDGW"
    for at in (at for at, letter in enumerate(puzzle.id) if at and letter not in "-X"):
        with pytest.raises(GameIdError) as refused:
            read_shared(f"{puzzle.id[:at]}X{puzzle.id[at + 1 :]}")
        assert refused.value.fault is Fault.MISTYPED
