from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.core.improvement import Improvement, Measure, by_grades, by_levels, by_results
from mastermind_qt.core.skill import Grades, RowGrade, Slip


def game(opening, misfit):
    rows = RowGrade(0, opening, Slip.OPENING), RowGrade(1, misfit, Slip.MISFIT)
    return Grades(4.34, None, rows, proven=True, played_out=True)


def test_the_slip_that_changed_most_is_named_and_not_the_largest():
    games = [game(2, 1)] * 5 + [game(1.9, 0.2)] * 5
    assert by_grades(games) == Improvement(1, Slip.MISFIT)
    assert by_grades(games[::-1]) == Improvement(-1, Slip.MISFIT)
    assert by_grades(games[3:]) == Improvement(games_wanted=3)
    assert by_grades([]) == Improvement(games_wanted=10)


def test_a_difference_within_chance_is_no_change():
    assert by_grades([game(0, lost) for lost in (0, 2, 0, 2, 1, 0, 2, 0, 2, 0)]) == Improvement()


def test_games_with_no_grades_go_by_wins_and_then_by_rows():
    assert by_results([0] * 5 + [8] * 5) == Improvement(1, Measure.WINS)
    assert by_results([4] * 5 + [6] * 5) == Improvement(-1, Measure.ROWS)


def test_the_ladder_goes_by_its_last_ten_puzzles():
    assert by_levels([1, 1, 2]) == Improvement(1, Measure.LEVEL)
    assert by_levels([1, 1]) == Improvement(games_wanted=9)
    assert by_levels([1, 1, *[2] * 11]) == Improvement()


@settings(max_examples=40)
@given(st.lists(st.integers(0, 10), min_size=5, max_size=20))
def test_the_same_games_over_again_are_no_change(rows):
    assert by_results(rows * 2) == Improvement()
