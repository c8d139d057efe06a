"""Solve, in the real window."""

import pytest
from PySide6.QtWidgets import QApplication

from mastermind_qt.core.puzzle_id import read_shared
from tests.player import SMALL

LOCK = "682:1,0 614:0,1 206:0,2 738:0,0 780:0,1"
ARGUMENT = "1111:0,0 3456:0,1 1122:3,0"


def possible(player):
    player.wait_for(lambda: player.profile.solving.survey)
    return player.name("possible")


def rows(player):
    return [player.row(number + 1) for number in range(len(player.view.game.turns))]


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.press("Ctrl+V")


def choose_digits(player, pegs, *, unique):
    player.click("solve-change-board", "setup-pieces-digits", *["setup-unique-code"] * unique)
    player.click(*["setup-pegs-more"] * (pegs - 4), *["setup-pegs-fewer"] * (4 - pegs))
    player.click("solve-setup-use")


@pytest.fixture
def player(desk):
    player = desk.launch()
    player.open("solve")
    return player


@pytest.mark.parametrize(
    ("typed", "count", "first"),
    [
        ("68210 61401 20602 73800 78001", "1 code fits", "0, 4, 2"),
        ("4729101 9468701 3187211 1573920", "1 code fits", "6, 5, 0, 3, 2"),
        ("123422 125602", "1 code fits", "2, 1, 3, 4"),
        ("126312 810321", "4 codes fit", "2, 1, 8, 3"),
        ("012311 456712", "0 codes fit", None),
    ],
)
def test_published_locks_are_typed_in_and_the_answer_waits_until_asked(player, typed, count, first):
    pegs = typed.index(" ") - 2
    choose_digits(player, pegs, unique=pegs > 3)
    player.guess(*typed.split())
    assert possible(player) == count
    assert (player.sees("solve-codes"), player.name("secret")) == (False, "Code: hidden")
    assert count in player.heard[-1]
    if first:
        player.click("solve-answer")
        assert player.name("solve-codes").startswith(first)


def test_a_row_is_entered_by_pointer_and_needs_its_counts(player):
    player.click("peg-1-1", "peg-1-2", "colour-2", "peg-1-3", "colour-3", "peg-1-4", "check")
    assert (player.status[:23], player.focus) == ("Give both of its counts", "exact-count")
    player.click(*["exact-count-more"] * 3, *["misplaced-count-more"] * 2, "check")
    assert "more marks than" in player.status
    player.click("exact-count-fewer", "exact-count-fewer", "misplaced-count-fewer", "check")
    assert player.name("feedback-1") == "Row 1: 1 exact, 1 misplaced, 2 wrong"
    assert possible(player) == "230 codes fit"


def test_enter_may_come_after_the_pegs_and_after_each_count(player):
    player.guess("1123", "0", "2")
    assert player.name("feedback-1") == "Row 1: 0 exact, 2 misplaced, 2 wrong"


def test_any_row_is_changed_or_removed_and_undo_brings_it_back(player):
    paste(player, "1123:1,1 4456:1,0 1252:0,1")
    player.type("66")
    player.click("peg-2-1")
    player.guess("455600")
    assert (rows(player), player.row(4)) == (["1123", "4556", "1252"], "66..")
    player.click("feedback-1")
    player.press("5", "Escape")
    player.click("remove-3")
    player.press("Up", "Up", "Delete")
    assert (rows(player), possible(player)) == (["4556"], "81 codes fit")
    player.press("Ctrl+Z", "Ctrl+Z")
    assert rows(player) == ["1123", "4556", "1252"]
    player.click("new-game", "confirm-yes")
    assert possible(player) == "1,296 codes fit"
    player.click("solve-undo")
    assert (rows(player), player.row(4)) == (["1123", "4556", "1252"], "66..")


@pytest.mark.parametrize("size", [(920, 780), SMALL])
def test_an_argument_is_settled_by_the_smallest_change(desk, size):
    player = desk.launch("--solve", ARGUMENT, size=size)
    assert (possible(player), player.lit_rows()) == ("0 codes fit", [1, 3])
    assert "Mend the one that is wrong" in player.ask_for_hint()
    player.click("hint-close")
    assert player.name("solve-mend-1") == "Row 3: 2 exact, 0 misplaced"
    player.click("solve-mend-1")
    assert (possible(player), player.lit_rows()) == ("8 codes fit", [])


def test_hints_the_best_guess_and_the_notebook_work_as_in_a_game(desk):
    player = desk.launch("--solve", "1122:0,0", routine_notes=True)
    player.click("notes")
    assert player.name("note-1-1") == "Peg 1, red: ruled out"
    player.click("feedback-1", "exact-count-more", "check")
    assert player.name("note-1-1") == "Peg 1, red: possible"
    possible(player)
    player.click("solve-best")
    player.wait_for(lambda: player.sees("hint-apply"))
    player.click("hint-apply")
    guess = player.row(2)
    player.press("3", "1", "Return", "Backspace", "Backspace", "0", "1", "Return")
    assert (player.row(2), player.view.game.turns[1].feedback) == (guess, (0, 1))


def test_every_mark_exact_ends_it_with_a_review_and_no_record(player):
    player.guess("112311", "112311", "134640")
    assert player.name("secret") == "Code: red, green, blue, purple"
    player.click("review")
    player.wait_for(lambda: player.profile.review.complete)
    assert "Best" in player.name("review-row-1")
    player.click("back", "feedback-3", "exact-count-fewer", "check")
    assert not player.sees("result-dialog")
    assert player.profile.store.history_size() == 0


def test_a_last_row_that_the_others_deny_shows_which_is_wrong(player):
    player.guess("112300", "134640")
    assert (possible(player), player.sees("result-dialog")) == ("0 codes fit", False)
    player.click("solve-mend-1")
    assert player.name("feedback-1") == "Row 1: 1 exact, 1 misplaced, 2 wrong"
    assert player.sees("result-dialog")


def test_the_position_waits_with_its_own_colours(desk, player):
    player.click("solve-change-board", "set-colour-5", "set-colour-6", "set-colour-11")
    player.click("set-colour-12", "solve-setup-use")
    player.guess("156611")
    player.type("2")
    player = desk.launch()
    assert (player.name("colour-6"), rows(player), player.row(2)) == ("white", ["1566"], "2...")
    player.open("classic")
    assert player.name("colour-6") == "purple"
    player.click("games", "continue-solve")
    assert possible(player) == "230 codes fit"
    paste(player, LOCK)
    player.click("solve-change-board", "setup-pieces-colours")
    assert player.sees_all_of("solve-setup-remark")
    player.click("solve-setup-use")
    assert player.name("colour-6") == "white"


def test_going_to_another_row_keeps_a_change_and_hints_go_on_by_steps(player):
    paste(player, LOCK)
    player.click("feedback-5", "misplaced-count-fewer", "feedback-4", "check")
    assert player.view.game.turns[4].feedback == (0, 0)
    player.press("Ctrl+Z", "Ctrl+Z", "Escape")
    first = player.ask_for_hint(2)
    player.click("hint-more")
    player.wait_for(lambda: player.sees("hint-text"))
    assert (player.name("hint-card") != first, player.sees("hint-apply")) == (True, False)


def test_another_board_says_when_it_would_clear_the_rows(player):
    player.guess("112311")
    player.click("solve-change-board", "setup-colours-more")
    assert not player.sees("solve-setup-remark")
    player.click("setup-pegs-more")
    assert "will be cleared" in player.find("solve-setup-remark").text()
    player.click("setup-pegs-fewer", "solve-setup-use")
    assert (rows(player), player.view.rules.colours) == (["1123"], 7)


def test_forty_rows_fit_and_survive_a_restart(desk):
    desk.launch("--solve", "1123:1,1\n" * 40)
    player = desk.launch()
    player.guess("445610")
    assert (len(rows(player)), player.status) == (40, "A position has at most 40 rows.")


def test_paste_refuses_by_the_line_and_copy_gives_the_rows(player):
    paste(player, LOCK)
    paste(player, "123:1,1\nwhat?")
    assert "Line 2: This is not a row" in player.find("paste-refused").accessibleDescription()
    player.click("paste-refused-close")
    player.press("Ctrl+C")
    assert QApplication.clipboard().text().split("\n") == [
        "Board: 3 pegs, 10 digits, 10 rows",
        *LOCK.split(),
    ]


def test_a_finished_game_or_a_puzzle_opens_in_it_but_no_game_in_progress(desk):
    player = desk.launch("--code", "6432")
    player.guess("1123")
    assert not player.window.context.actions["open-in-solve"].isEnabled()
    player.give_up()
    player.menu("open-in-solve")
    assert (rows(player), possible(player)) == (["1123"], "222 codes fit")
    player.open("puzzles")
    player.wait_for(lambda: player.view.guessing)
    player.menu("open-in-solve")
    player.click("confirm-yes")
    assert (possible(player), player.name("secret")) == ("1 code fits", "Code: hidden")
    assert player.profile.store.load("puzzles").assisted


def test_one_answer_is_played_and_sent_as_that_puzzle(desk):
    player = desk.launch("--solve", LOCK)
    possible(player)
    player.click("solve-send")
    message = QApplication.clipboard().text()
    assert all(part in message for part in ("mastermind-qt", "3 digits from 0 to 9", "682 → 1 / 0"))
    assert "042" not in message.replace(read_shared(message).id, "")
    player.click("solve-puzzle")
    assert player.status == "One code fits. You have one try."
    desk.folder = desk.folder.with_name("a friend's")
    friend = desk.launch("--game", message)
    assert rows(friend) == ["682", "614", "206", "738", "780"]
    friend.guess("042")
    assert (friend.view.won, friend.name("play-again")) == (True, "Next puzzle")


def test_custom_games_have_digits(desk):
    player = desk.launch()
    player.open("custom")
    player.click("setup-pieces-digits", "setup-start")
    assert player.name("colour-10") == "0"
