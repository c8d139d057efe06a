import re

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from mastermind_qt.core import PRESETS, Mark, Rules
from mastermind_qt.core.moves import Guess
from mastermind_qt.core.notation import peg_keys
from tests.history import game_place
from tests.player import SMALL


def accessible_text(widget):
    """Everything that a screen reader could find, hidden widgets included."""

    def walk(node):
        for kind in (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value):
            yield node.text(kind)
        for index in range(node.childCount()):
            yield from walk(node.child(index))

    return list(walk(QAccessible.queryAccessibleInterface(widget)))


def set_number(player, identifier, value):
    player.find(identifier).setFocus()
    player.press("Ctrl+A", *str(value), "Tab")


def tap_in(player, guess):
    row = len(player.session.game.turns) + 1
    for peg, key in enumerate(guess, 1):
        player.touch(f"colour-{peg_keys(player.session.rules).index(key) + 1}")
        player.touch(f"peg-{row}-{peg}")
    player.touch("check")


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_won_by_touch_and_lost_by_keys(desk, preset):
    player = desk.launch()
    player.open(preset)
    rules = PRESETS[preset].rules
    assert player.session.rules == rules
    assert re.match(rf"{rules.pegs} \D+{rules.colours} ", player.find("subtitle").text())
    assert f"in {rules.rows} rows" in player.name("legend")
    tap_in(player, player.wrong_guesses(1)[0])
    tap_in(player, player.code)
    assert player.name("result-dialog").startswith("You won")
    player.touch("play-again")
    if rules.strict:
        # Guesses that all fit find the code before the rows run out.
        player.guess(*player.wrong_guesses(1))
        player.give_up()
    else:
        first, *between, last = player.wrong_guesses(rules.rows)
        player.guess(first)
        # Typing these too would show nothing more, and takes most of the time.
        for guess in between:
            player.profile.game.play(Guess(tuple(map(peg_keys(rules).index, guess))))
        player.guess(last)
    assert player.name("result-dialog").startswith("You lost")
    assert [result.won for result in player.profile.store.results(preset)] == [True, False]


def test_a_repeated_digit_is_marked_and_explained(desk):
    player = desk.launch("--preset", "bulls-and-cows")
    player.guess("1019")
    assert player.status == "Use each digit only once."
    assert [player.find(f"peg-1-{n}").state.at_fault for n in range(1, 5)] == [
        True,
        False,
        True,
        False,
    ]
    assert (player.name("colour-10"), player.session.game.turns) == ("0", ())


def test_junior_marks_each_peg_where_it_stands_and_ends_kindly(desk):
    player = desk.launch("--preset", "junior", "--code", "123")
    player.guess("413")
    marks = [player.find(f"peg-1-{n}").state.mark for n in (1, 2, 3)]
    assert marks == [Mark.WRONG, Mark.MISPLACED, Mark.EXACT]
    assert player.heard[-1].endswith("blue: not in it, red: move me, green: right here")
    assert not player.sees("codes-left")
    player.give_up()
    assert player.name("result-dialog") == "You lost. Good try!"


def test_robots_have_a_welcome_and_wait_along_the_top(desk):
    player = desk.launch()
    player.open("robots")
    assert "hide" in player.name("robots-story")
    player.click("game-robots-easy")
    assert player.place_of("colour-1")[1].y() < player.place_of("secret")[1].y()
    player.drag("colour-2", "peg-1-3")
    assert player.name("peg-1-3") == f"Row 1, peg 3: {player.name('colour-2')}"
    assert "Right robot, wrong place" in player.name("legend")


def test_robots_wiggle_when_neared_picked_up_or_nearly_found(desk):
    player = desk.launch("--preset", "robots-medium", "--code", "1234", animations=True)

    def wiggling():
        return [n for n in range(1, 7) if player.find(f"colour-{n}").wiggling.running]

    QTest.mouseMove(*player.place_of("colour-1"))
    assert wiggling() == [1, 2]
    player.drag("colour-1", "peg-1-1", drop=False)
    assert player.find("carried").wiggling.running
    assert "chirp-1" in player.sounds
    player.drag("colour-1", "peg-1-1")
    player.guess("235")
    assert wiggling() == [1, 2, 3, 4, 5, 6]
    assert player.status.endswith("One away!")


@pytest.mark.parametrize("rules", [Rules(2, 2, 1), Rules(7, 10, 20)])
def test_the_smallest_and_largest_custom_boards_play(desk, rules):
    player = desk.launch(size=SMALL)
    player.open("custom")
    for field in ("pegs", "colours", "rows"):
        set_number(player, f"setup-{field}", getattr(rules, field))
    assert f"{rules.code_count:,} possible codes" in player.find("setup-verdict").text()
    player.click("setup-start")
    assert player.session.rules == rules
    assert player.find(f"peg-{rules.rows}-{rules.pegs}").width() >= 44
    tap_in(player, player.code)
    assert player.name("result-dialog").startswith("You won")


def test_an_impossible_custom_board_cannot_start_and_says_why(player):
    player.open("custom")
    player.click("setup-unique-guesses")
    assert "could never be guessed" in player.find("setup-verdict").text()
    player.click("setup-unique-code", *["setup-colours-fewer"] * 3, "setup-start")
    assert "4 pegs cannot all differ with only 3 colours" in player.heard[-1]
    assert player.sees("setup")
    player.click("setup-pegs-fewer", "setup-start")
    assert player.session.rules == Rules(3, 3, 10, True, True)


def test_your_own_code_is_checked_then_covered_and_nowhere_to_be_found(player):
    player.open("own-code")
    player.pick("setup-board", "Unique colours")
    player.click("setup-start")
    player.guess("5566")
    assert player.status == "Use each colour only once."
    player.type("562")
    player.click("colour-4", "code-4", "check")
    found = [text for text in accessible_text(player.window) if "orange" in text or "blue" in text]
    assert found == ["blue", "orange"]
    assert player.find("colour-1").isChecked()
    covered = player.window.grab().toImage()
    player.click("new-game")
    player.guess("1234")
    player.click("colour-1")
    player.find("peg-1-1").setFocus()
    assert player.window.grab().toImage() == covered
    player.guess("1234")
    assert player.name("result-dialog").startswith("You won")


def test_a_match_swaps_roles_keeps_score_and_names_a_winner(desk):
    player = desk.launch()
    player.open("match")
    player.find("setup-name-1").setText("<b>Zoë</b>")
    player.find("setup-name-2").setText("م" * 31)
    assert "at most 30 characters" in player.find("setup-verdict").text()
    player.find("setup-name-2").setText("<B>zoë</B>")
    assert "the same name" in player.find("setup-verdict").text()
    player.find("setup-name-2").setText(" مريم ")
    player.click("setup-start")
    assert player.status.startswith("<b>Zoë</b>, set a code while \u2068مريم\u2069 looks away")
    player.guess("1234")
    with pytest.raises(AssertionError, match="copy-id is disabled"):
        player.menu("copy-id")
    player.guess("1111", "2222", "1234")
    assert player.name("play-again") == "Next game"
    player = desk.launch()
    player.click("play-again")
    assert player.status.startswith("\u2068مريم\u2069, set a code")
    player.guess("6666", *player.wrong_guesses(10))
    assert player.name("scoreboard").endswith("codebreaker. 3. \u2068مريم\u2069. codemaker. 11.")
    assert player.status == "\u2068مريم\u2069 wins the match, 11 to 3!"
    assert player.name("result-dialog").endswith("\u2068مريم\u2069 wins the match!")


def test_a_level_match_is_a_tie(player):
    player.open("match")
    player.click("setup-start")
    player.guess("1234", "1234")
    player.click("play-again")
    player.guess("4321", "4321")
    assert "The match is a tie" in player.heard[-1]
    player.press("Ctrl+Y")
    player.click(game_place(player, 2))
    assert player.name("play-again") == "Play Again"
    player.click("play-again")
    assert player.name("scoreboard").startswith("Game 1 of 2")
