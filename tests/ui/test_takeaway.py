"""What a review opens with, its charts, and the rows that were the coach's."""

from mastermind_qt.core import moves
from mastermind_qt.storage.records import read_record, write_record
from mastermind_qt.ui.coach.split_chart import SplitChart
from tests.positions import CODE, WRONG, after, dealt


def takeaway(player):
    player.wait_for(lambda: "against best play" in player.name("review-takeaway"))
    return player.name("review-takeaway")


def test_a_review_opens_with_the_worst_row_and_never_calls_a_blunder_a_probe(desk):
    player = desk.launch("--code", "4134")
    player.guess("1123", "1122", "4134")
    player.click("review")
    assert takeaway(player).startswith("Row 2 did not fit the marks of row 1.")
    assert "At worst, the better guess leaves" in player.heard[-1]
    assert player.sees_all_of("review-takeaway")
    assert "probe" not in player.name("review-row-2")
    played, _better = (c for c in player.window.findChildren(SplitChart) if c.isVisible())
    assert " codes. " in played.accessibleName()


def test_a_game_of_best_guesses_needs_no_mending(desk):
    player = desk.launch("--code", "1123")
    player.guess("1123")
    player.click("review")
    assert takeaway(player).startswith("None of your own guesses needed mending.")


def test_the_hints_guess_is_the_coachs_after_a_restart(desk):
    player = desk.launch()
    player.guess(*player.wrong_guesses(1))
    player.ask_for_hint(3)
    player.press("A", "Return")
    player = desk.launch()
    if not player.view.over:
        player.guess(player.code)
    player.click("review")
    assert "Row 2" not in takeaway(player)
    assert "Best (the coach's guess)" in player.name("review-row-2").replace("\u2019", "'")
    assert "coach" not in player.name("review-row-1")


def test_a_suggestion_counts_only_in_its_own_row_and_is_stored_only_if_there_is_one():
    plain = after(dealt("classic", CODE), moves.TakeHelp(), WRONG)
    assert "suggestions" not in write_record(plain)
    other = (1, 1, 2, 2)
    helped = after(plain, moves.TakeHelp(other), other, moves.TakeHelp(WRONG), CODE)
    assert read_record(write_record(helped)) == helped
    assert [helped.was_suggested(row) for row in range(3)] == [False, True, False]
