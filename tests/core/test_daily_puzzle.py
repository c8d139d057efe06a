"""A date's puzzle never changes. If a pinned value fails here, mend the code and not the value."""

from datetime import date, timedelta
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.coach.puzzles import outline, solution
from mastermind_qt.core.game_types.daily_puzzle import DAILY_PUZZLES, daily_puzzle
from mastermind_qt.core.notation import write_code
from mastermind_qt.core.puzzle_id import read_shared
from tests.solver import naive

FROZEN = "f8dc0de6d27fa655ad2e5101135d4626dab1999ec96c389dc5bb64490f3dd8d8"


def test_the_file_is_frozen():
    # As text, since a checkout on Windows may end its lines otherwise.
    assert sha256(DAILY_PUZZLES.read_text("ascii").encode()).hexdigest() == FROZEN


@pytest.mark.parametrize(
    ("day", "code_and_guesses"),
    [
        ("2026-12-28", "223 331 333 222"),
        ("2026-12-29", "325 352 124"),
        ("2027-01-03", "4152 1244 1312 6151"),
        ("2030-03-14", "3651 1532 4643 1243 6656"),
        ("2100-01-01", "4143 4332 5565 3543 2421"),
    ],
)
def test_a_dates_puzzle_is_pinned(day, code_and_guesses):
    preset, code, guesses = daily_puzzle(date.fromisoformat(day))
    assert [write_code(each, preset.rules) for each in (code, *guesses)] == code_and_guesses.split()


@settings(max_examples=14)
@given(st.dates())
def test_any_day_has_a_puzzle_of_its_weekdays_level_that_can_be_reasoned_out(day):
    puzzle = daily_puzzle(day)
    assert puzzle.preset.name == f"level-{day.weekday() + 1}"
    assert naive.possible(puzzle.preset.rules, puzzle.turns) == (puzzle.code,)
    assert solution(puzzle.preset, puzzle.turns)
    assert read_shared(puzzle.id).id == puzzle.id


def test_none_comes_again_within_half_a_year():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(200)]
    assert len({(day.weekday(), outline(daily_puzzle(day).turns)) for day in days}) == len(days)
