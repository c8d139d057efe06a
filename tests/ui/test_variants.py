import pytest
from PySide6.QtWidgets import QApplication

from mastermind_qt.core import Rules
from mastermind_qt.core.game_id import read_game_id
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.session import Setup
from mastermind_qt.words.rules import example


def test_a_blank_is_placed_on_purpose_and_is_unlike_an_empty_hole(desk):
    player = desk.launch("--preset", "blanks", "--code", "6-3-")
    player.type("6-3")
    player.press("Return")
    assert player.status == "Fill 1 more hole first."
    names = [player.name(f"peg-1-{peg}") for peg in (2, 4)]
    assert names == ["Row 1, peg 2: blank", "Row 1, peg 4: empty"]
    assert player.sounds[:2] == ["place", "blank"]
    player.press("7")
    assert player.row(1) == "6-3."
    player.guess("1")
    assert player.name("feedback-1") == "Row 1: 3 exact, 0 misplaced, 1 wrong"
    player.type("6-3")
    player.click("colour-7", "peg-2-4", "check")
    assert player.name("secret") == "Code: purple, blank, green, blank"
    player.click("copy-result")
    preset, code = read_game_id(QApplication.clipboard().text())
    assert (preset.name, code) == ("blanks", (5, 6, 2, 6))


def test_a_strict_game_refuses_at_no_cost_shows_the_row_and_is_ranked(desk):
    player = desk.launch("--preset", "strict", contradiction_warning=True)
    first = player.wrong_guesses(1)[0]
    player.guess(first)
    game = player.session.game
    bad = next(
        each
        for each in ("1111", "2222", "3333")
        if game.contradicted_row((int(each[0]) - 1,) * 4) == 0
    )
    player.guess(bad)
    assert player.status.startswith("If this were the code, row 1 would have had")
    assert (player.sees("clash"), player.sees("feedback-2")) == (True, False)
    player.win()
    assert [(each.eligibility, each.rows) for each in player.profile.store.results("strict")] == [
        (0, 2)
    ]


def test_custom_has_both_and_blanks_leave_room_for_nine_colours(desk):
    rules = Rules(4, 9, blanks=True, strict=True)
    player = desk.launch()
    player.open("custom")
    player.click("setup-blanks", "setup-strict", *["setup-colours-more"] * 4)
    assert "at most 9 colours" in player.find("setup-verdict").text()
    player.click("setup-colours-fewer", "setup-start")
    player.guess("9--1")
    player = desk.launch()
    assert (player.view.rules, player.row(1), player.name("colour-10")) == (rules, "9--1", "blank")


@pytest.mark.parametrize("unique_guesses", [False, True])
def test_a_board_that_needs_its_blank_to_fill_a_code_has_rules_hints_and_a_grade(
    player, unique_guesses
):
    rules = Rules(3, 2, unique_code=True, unique_guesses=unique_guesses, blanks=True)
    for code in example(rules)[: 1 + unique_guesses]:
        rules.check_code(code)
    solo = player.profile.solo
    solo.start(solo.dealer.deal("custom", Setup(Preset("custom", rules))))
    player.press("F1")
    assert "blank" in player.name("rules")
    player.ask_for_hint()
    player.win(2)
    player.wait_for(lambda: player.name("accuracy").startswith("Accuracy"))
