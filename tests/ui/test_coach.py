import threading
from dataclasses import replace

import pytest

from mastermind_qt.coach import opponents, tasks
from mastermind_qt.core import score
from mastermind_qt.core.game import Phase
from mastermind_qt.core.seats import Strength
from tests.history import game_name, game_place
from tests.player import SMALL

OPENING = ("1123", "3445", "2561")


def wait_for_phase(player, *phases):
    player.wait_for(lambda: player.session.phase in phases or player.profile.computer.conflict)


def mark(player, exact, misplaced):
    wait_for_phase(player, Phase.MARKING)
    for peg, wanted in enumerate([2] * exact + [1] * misplaced + [0] * (4 - exact - misplaced)):
        while player.view.marking.marks[peg] != wanted:
            player.click(f"mark-{peg + 1}")
    player.click("marks-done")
    wait_for_phase(player, Phase.MARKING, Phase.OVER, Phase.SETTING)


def keep_a_code_in_mind(player, strength=Strength.MASTER):
    player.open("computer")
    player.click(f"setup-strength-{strength}", "setup-maker-mind", "setup-start")
    wait_for_phase(player, Phase.MARKING)


def never_finishing(*arguments):
    while True:
        arguments[-1](0.4)
        threading.Event().wait(0.001)


def test_the_count_follows_the_rows_and_can_be_hidden_for_good(desk, player):
    player.guess(*OPENING)
    player.wait_for(lambda: "8 codes" in player.name("codes-left"))
    assert player.name("codes-left").endswith("1,296; 222; 45; 8")
    assert not player.session.assisted
    player.click("codes-left-hide")
    assert not desk.launch().sees("codes-left")


def test_the_first_hint_names_a_technique_and_lights_its_rows(player):
    assert "Nothing is certain yet." in player.ask_for_hint()
    player.guess("1111")
    assert not player.sees("hint-card")
    assert player.ask_for_hint() == player.heard[-1] == "Every peg missed. Look at row 1."
    assert (player.lit_rows(), player.session.assisted) == ([1], True)


@pytest.mark.parametrize("size", [(920, 780), SMALL])
def test_hints_go_deeper_to_a_proven_guess_that_can_be_put_in_the_row(desk, size):
    player = desk.launch("--code", "6432", size=size)
    player.guess(*OPENING)
    assert " So " in player.ask_for_hint(2)
    assert player.ask_for_hint().startswith("Proven best")
    assert player.name("hint-apply") == "Put it in row 4"
    player.click("hint-apply")
    assert player.row(4) == "5235"
    assert "orange, yellow, green, orange" in player.name("hint-text")
    player.press("Return")
    assert player.sees("feedback-4")


def test_a_probe_says_that_it_cannot_be_the_code(desk):
    player = desk.launch("--code", "6665")
    player.guess("6661")
    assert "cannot be the code: it is a probe" in player.ask_for_hint(3)
    player.press("A")
    played = (player.name(f"peg-2-{peg}").split()[-1] for peg in range(1, 5))
    assert ", ".join(played) in player.name("hint-text")


def test_a_large_board_gets_a_strong_guess_and_robots_are_named(desk):
    assert desk.launch("--preset", "super").ask_for_hint(3).startswith("Strong guess")
    player = desk.launch("--preset", "robots-easy", "--code", "1234")
    player.guess("5555")
    assert player.ask_for_hint().endswith(f"{player.name('colour-5')} is not in the code.")


def test_the_warning_names_the_contradicted_row_and_is_an_assist(desk):
    for warning in (False, True):
        player = desk.launch("--code", "6432", contradiction_warning=warning)
        player.guess(*OPENING)
        player.type("4632")
        assert ("contradicts row 2" in player.status) == player.session.assisted == warning
    assert player.lit_rows() == [2]
    assert player.name("clash") == (
        "If this were the code, row 2 would have had 0 exact, 2 misplaced, 2 wrong. "
        "It had 1 exact, 1 misplaced, 2 wrong."
    )


def test_slow_work_shows_progress_and_can_be_stopped_or_overtaken(player, monkeypatch):
    monkeypatch.setattr(tasks, "hint", never_finishing)
    player.click("hint")
    player.wait_for(lambda: player.sees("hint-stop"))
    player.click("hint-stop")
    assert not player.sees("hint-card")
    player.click("hint")
    player.guess("1123")
    player.wait_for(lambda: "222" in player.name("codes-left"))
    assert not player.sees("hint-card")
    # The test ends by quitting in mid-search.
    player.click("hint")


def test_the_review_grades_each_row_and_any_row_can_be_tried_again(player):
    player.guess(*OPENING, "4632", "6432")
    player.click("review")
    player.wait_for(lambda: player.sees("review-row-5"))
    names = [player.name(f"review-row-{row}") for row in range(1, 6)]
    starts = [
        "Best. No guess",
        "Good. 0.03 rows",
        "Inaccurate. 0.22 rows",
        "Inaccurate. 0.25 rows",
        "Best.",
    ]
    assert all(
        name.startswith(f"Row {row}: {start}")
        for row, (name, start) in enumerate(zip(names, starts, strict=True), 1)
    )
    assert "from 222 to 45" in names[1]
    assert "row 2 would have had" in player.find("review-story").text()
    assert "0.50 rows lost" in player.name("review-takeaway")
    player.click("review-row-4")
    player.press("Up")
    player.click("review-retry")
    assert (player.row(2), player.row(3), player.focus) == ("3445", "....", "peg-3-1")
    player.guess("3562")
    player.wait_for(lambda: player.name("grade").startswith("Best"))
    player.click("grade-retry")
    assert (player.row(2), player.row(3)) == ("3445", "....")
    player.click("grade-review")
    assert player.sees("review-row-5")
    player.press("Ctrl+N")
    assert player.row(1) == "...."


def test_a_review_gives_the_focus_to_its_takeaway_and_never_first_to_stop(player, qapp):
    player.guess("6432")
    focused = []

    def note(before, after):
        focused.append(after and after.objectName())

    qapp.focusChanged.connect(note)
    player.press("R")
    player.wait_for(lambda: player.sees("review-row-1"))
    qapp.focusChanged.disconnect(note)
    assert focused[-1] == "review-takeaway"
    assert "review-stop" not in focused


def test_a_review_opens_from_the_history_and_marks_its_estimates(desk):
    player = desk.launch("--preset", "super")
    player.guess("11111", player.code)
    player.press("Ctrl+Y")
    player.click(game_place(player, 1, "review"))
    player.wait_for(lambda: player.sees("review-row-1"))
    assert "(estimate). about" in player.name("review-row-1")


@pytest.mark.parametrize("strength", [Strength.BEGINNER, Strength.STEADY, Strength.MASTER])
def test_the_computer_breaks_a_code_while_you_watch(player, strength):
    player.open("computer")
    player.click(f"setup-strength-{strength}", "setup-start")
    player.guess("6432")
    wait_for_phase(player, Phase.OVER)
    rows = len(player.session.game.turns)
    assert player.row(rows) == "6432" or (strength, rows) == (Strength.BEGINNER, 10)
    assert [result.rows for result in player.profile.store.results("computer")] == [rows]


def test_the_computer_breaks_a_code_in_your_head_across_a_restart(desk):
    player = desk.launch()
    keep_a_code_in_mind(player)
    while not player.session.over:
        player = desk.launch()
        mark(player, *score((5, 3, 2, 1), player.session.game.pending))
    assert player.name("secret") == "Code: purple, blue, green, yellow"
    assert player.name("result-dialog") == "You lost. Your code is cracked."


def test_marks_that_no_code_fits_are_named_and_can_be_corrected(player):
    keep_a_code_in_mind(player)
    mark(player, 3, 1)
    assert "No code gives these marks" in player.status
    while not player.profile.computer.conflict:
        mark(player, 0, 0)
    assert player.status == player.heard[-1] == "The marks of rows 1 and 2 cannot both be right."
    assert player.lit_rows() == [1, 2]
    player.click("feedback-2")
    mark(player, 1, 1)
    assert (player.name("feedback-2"), player.lit_rows()) == (
        "Row 2: 1 exact, 1 misplaced, 2 wrong",
        [],
    )


def test_showing_the_code_finds_exactly_the_wrong_mark(player):
    keep_a_code_in_mind(player)
    mark(player, 0, 1)
    player.click("reveal")
    player.guess("6432")
    assert (
        "Row 1 was marked 0 exact, 1 misplaced, 3 wrong. It should be 0 exact, 2 misplaced"
        in player.name("mind")
    )
    player.click("remark")
    wait_for_phase(player, Phase.OVER)
    assert player.name("feedback-1") == "Row 1: 0 exact, 2 misplaced, 2 wrong"


def test_a_win_that_an_earlier_mark_denies_can_correct_that_mark(player):
    keep_a_code_in_mind(player)
    mark(player, 0, 0)
    careless = replace(player.session.game, pending=(0, 0, 0, 0))
    player.profile.solo.show(replace(player.session, game=careless))
    mark(player, 4, 0)
    player.click("remark")
    assert player.name("feedback-1") == "Row 1: 2 exact, 0 misplaced, 2 wrong"
    assert player.session.over


def test_a_warning_that_was_never_on_show_is_no_assist(player):
    player.guess("1123")
    player.press(*"3445", "Ctrl+,")
    player.click(*["setting-contradiction-warning"] * 2, "back")
    assert not player.session.assisted


def test_a_new_game_forgets_the_marks_that_were_wrong(player):
    keep_a_code_in_mind(player)
    mark(player, 0, 1)
    player.click("reveal")
    player.guess("6432")
    player.click("new-game", "confirm-yes")
    assert player.lit_rows() == []


def test_a_slow_computer_can_be_stopped_and_told_to_go_on(player, monkeypatch):
    with monkeypatch.context() as slow:
        slow.setattr(opponents, "computers_move", never_finishing)
        player.open("puzzles")
        player.wait_for(lambda: player.sees("thinking-stop"))
        player.click("thinking-stop")
    player.click("thinking-go-on")
    wait_for_phase(player, Phase.GUESSING)
    assert not player.sees("thinking")


def test_a_match_against_the_computer(player):
    player.open("computer-match")
    player.click("setup-start")
    player.guess("6432")
    wait_for_phase(player, Phase.OVER)
    player.click("play-again")
    player.win()
    assert "Player 1 wins the match" in player.heard[-1]
    player.press("Ctrl+T")
    assert player.name("statistics-notes") == "Matches: 1 won, 0 tied, 0 lost."
    player.menu("history")
    assert "Cracked in 1 row" in game_name(player, 1)
    assert "The computer needed" in game_name(player, 2)


def test_the_trickster_dodges_and_at_the_end_shows_a_code_that_fits(desk):
    player = desk.launch()
    player.open("trickster")
    for guess in ("1111", "2345"):
        player.guess(guess)
        wait_for_phase(player, Phase.GUESSING)
    assert player.name("feedback-1") == "Row 1: 0 exact, 0 misplaced, 4 wrong"
    player = desk.launch()
    player.give_up()
    game = player.session.game
    assert [turn.fits(game.code) for turn in game.turns] == [True, True]
    assert len(player.profile.store.results("trickster")) == 1
    player.press("R")
    player.wait_for(lambda: player.profile.review.complete)
    assert "lucky" not in (player.name("review-row-1") + player.name("review-row-2")).lower()


@pytest.mark.parametrize("kind", ["puzzles", "puzzle-easy", "puzzle-medium", "puzzle-hard"])
def test_a_puzzle_has_one_try_and_a_wrong_answer_is_shown_its_row(desk, kind):
    player = desk.launch()
    player.profile.solo.play_kind(kind)
    wait_for_phase(player, Phase.GUESSING)
    player = desk.launch()
    player.guess(*player.wrong_guesses(1))
    (row,) = player.lit_rows()
    assert f"contradicts row {row}" in player.status
    assert not player.session.game.turns[row - 1].fits(player.session.game.turns[-1].guess)
    player.click("play-again")
    wait_for_phase(player, Phase.GUESSING)
    desk.seconds += 200
    player.win()
    assert player.session.seconds == 200
    assert [result.won for result in player.profile.store.results(kind)] == [False, True]
