import pytest
from PySide6.QtWidgets import QLabel

from tests.player import SMALL


def test_one_tap_filling_is_offered_once_to_someone_who_presses_no_hole(desk):
    player = desk.launch()
    player.click("colour-1", "colour-2")
    assert not player.sees("one-tap")
    player.click("colour-3")
    assert (player.status, player.row(1)) == ("Now press a hole, to put it there.", "....")
    player.click("one-tap-no")
    player = desk.launch()
    player.click("colour-1", "colour-2", "colour-3", "colour-4")
    assert (player.status, player.sees("one-tap")) == ("Now press a hole, to put it there.", False)


def test_with_one_tap_filling_each_press_places_one_peg(player):
    player.click("colour-1", "colour-2", "colour-3", "one-tap-yes", "colour-5", "colour-2")
    assert (player.row(1), player.sees("one-tap")) == ("52..", False)


def test_the_pegs_of_family_are_larger_than_those_of_classic(player):
    classic = player.find("peg-1-1").width()
    player.open("family")
    assert player.find("peg-1-1").width() > 1.1 * classic


def test_the_marks_of_junior_say_it_themselves(desk):
    player = desk.launch("--preset", "junior", "--code", "123")
    assert "Move me: Right colour, wrong place." in player.name("legend")
    player.guess("413")
    assert player.heard[-1] == "Row 1: blue: not in it, red: move me, green: right here"
    worn = player.find("peg-1-3").grab().toImage()
    under_the_tick = worn.pixelColor(round(worn.width() * 0.77), round(worn.height() * 0.9))
    assert under_the_tick.name() == "#12833f"


def test_junior_never_says_that_a_colour_of_the_code_is_not_in_it(desk):
    player = desk.launch("--preset", "junior", "--code", "123")
    player.guess("114")
    assert player.status == "Row 1: right here, one too many, not in it"
    assert player.heard[-1] == "Row 1: red: right here, red: one too many, blue: not in it"
    found, spare = (player.find(f"peg-1-{peg}").grab().toImage() for peg in (1, 2))
    on_the_peg = round(found.width() * 0.25), found.height() // 2
    assert (
        spare.pixelColor(*on_the_peg).saturation() < found.pixelColor(*on_the_peg).saturation() / 2
    )


@pytest.mark.parametrize("animations", [True, False])
def test_a_hand_shows_the_first_row_and_holds_nothing_up(desk, animations):
    player = desk.launch("--preset", "family", "--code", "1234", animations=animations)
    assert player.find("demonstration").playing.running == animations
    assert player.name("demonstration").startswith("Pick a colour, then a hole.")
    player.guess("1122")
    assert (player.sees("demonstration"), player.sees("meaning-misplaced")) == (False, True)


def test_a_small_window_has_room_for_the_hand_and_the_first_row(desk):
    player = desk.launch("--preset", "junior", size=SMALL)
    assert player.sees_all_of("demonstration")
    assert player.sees_all_of("peg-1-1")


def under_the_hand(player, row):
    holes = (f"peg-{row}-{peg + 1}" for peg in range(player.session.rules.pegs))
    return [hole for hole in holes if player.find(hole).pointed_at]


def test_a_hand_shows_the_hole_to_a_newcomer_and_at_once_to_a_child(player):
    player.click("colour-1", "colour-2")
    assert under_the_hand(player, 1) == []
    player.click("colour-3")
    assert under_the_hand(player, 1) == ["peg-1-1"]
    player.open("family")
    player.click("colour-1", "peg-1-1")
    assert under_the_hand(player, 1) == []
    player.click("colour-2")
    assert under_the_hand(player, 1) == ["peg-1-2"]


def test_a_hint_points_and_shows_and_has_its_words_only_for_a_screen_reader(desk):
    player = desk.launch("--preset", "junior", "--code", "123")
    player.guess("413")
    assert player.ask_for_hint() == player.heard[-1] == "A tip. Peg 3 is green."
    assert (under_the_hand(player, 2), player.find("colour-3").isChecked()) == (["peg-2-3"], True)
    assert player.find("hint-card").findChildren(QLabel) == []
    player.click("peg-2-3")
    assert (player.row(2), player.sees("hint-card")) == ("..3", False)
    assert player.ask_for_hint() == "A tip. Blue is not in the code."
    player.press("A")
    assert player.ask_for_hint() == "A tip. Red is in the code. Pegs 2 and 3 are not red."
    player.click("hint-apply")
    assert (player.row(2), player.sees("hint-card")) == ("1.3", False)


def test_a_peg_that_is_not_in_the_code_is_taken_from_the_row_and_crossed_out(desk):
    player = desk.launch("--preset", "family", "--code", "1234")
    player.guess("6666")
    player.type("16")
    assert player.ask_for_hint() == "A tip. Purple is not in the code."
    assert (under_the_hand(player, 2), player.name("hint-apply")) == ([], "Cross it out")
    player.click("hint-apply")
    assert player.row(2) == "1..."
    assert player.find("colour-6").accessibleDescription() == "crossed out"


@pytest.mark.parametrize("preset", ["junior", "family", "robots-easy"])
def test_a_child_who_only_follows_the_hints_wins(desk, preset):
    player = desk.launch("--preset", preset)
    for _ in range(60):
        if player.sees("result-dialog"):
            break
        if not player.sees("check"):
            player.ask_for_hint()
        player.click("check" if player.sees("check") else "hint-apply")
    assert player.name("result-dialog").startswith("You won")


def test_a_childs_game_ends_kindly_and_is_never_graded(player):
    player.open("junior")
    player.guess("111")
    player.give_up()
    assert player.heard[-1].startswith("Good try!")
    assert not player.sees("accuracy")
    player.click("review")
    assert player.name("review-row-1").startswith("Row 1: red: ")
    assert not player.sees("review-story")
    player.click("review-play-again")
    assert (player.find("title").text(), player.row(1)) == ("Junior", "...")


def test_scores_are_compared_once_both_have_had_a_turn(player):
    player.open("match")
    player.pick("setup-board", "Junior")
    player.click("setup-start")
    player.guess("123", "123")
    assert player.status == "Now swap! We count the points once you have both had a turn."
    assert "–" not in player.find("subtitle").text()
    player.click("play-again")
    player.guess("123", "124", "123")
    assert "2 to 1" in player.status


def test_the_robots_that_were_found_are_at_home(player):
    player.open("robots")
    player.click("game-robots-junior")
    hiding = {player.session.cast[peg] + 1 for peg in player.session.game.code}
    player.win()
    player.open("robots")
    said = {n: player.find(f"robot-{n}").accessibleDescription() for n in range(1, 13)}
    assert {n for n in said if said[n] == "at home"} == hiding
    assert player.name("robots-story").startswith("At home: 3 of 12.")


def test_a_square_pressed_too_soon_points_to_play(desk):
    player = desk.launch(animations=True)
    player.open("tic-tac-toe")
    player.click("square-4")
    assert (player.heard[-1], player.focus) == ("Press Play first.", "ttt-play")
