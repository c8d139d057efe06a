"""The notebook, and the hints and reviews that reason."""

from random import Random

import pytest

from mastermind_qt.coach.facts import Deduction
from mastermind_qt.coach.hints import nudge
from mastermind_qt.core import PRESETS, Mark, Rules, score_each_peg
from mastermind_qt.core.game import Phase
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.seats import Seat
from mastermind_qt.reasoning import explain
from mastermind_qt.ui.coach.sentence import Sentence
from mastermind_qt.words.hints import spoken_hint
from mastermind_qt.words.rules import example
from tests.player import SMALL, write_code
from tests.positions import after, dealt

WORKED = ("4535", "1515", "1631")


def ringed(player, row):
    return [peg for peg in range(1, 5) if player.find(f"peg-{row}-{peg}").state.at_fault]


def test_cells_go_round_by_pointer_touch_and_keys_and_are_saved_and_no_assist(desk):
    player = desk.launch()
    player.click("notes", "note-1-1")
    assert player.name("note-1-1") == player.heard[-1] == "Peg 1, red: ruled out"
    player.touch("note-1-1")
    assert player.name("note-1-1") == "Peg 1, red: certain"
    assert player.name("note-1-2") == "Peg 1, yellow: ruled out"
    assert player.name("count-1") == "How many red: 1 to 4"
    player.press("Ctrl+Z", "Ctrl+Z")
    assert player.name("note-1-1") == "Peg 1, red: possible"
    player.find("note-1-1").setFocus()
    player.press("Right", "Down", "Space", "Right", "Return")
    player = desk.launch()
    player.press("N")
    assert player.name("note-2-2") == "Peg 2, yellow: ruled out"
    assert player.name("note-2-3") == "Peg 2, green: ruled out"
    assert not player.session.assisted


def test_the_notebook_agrees_with_crosses_and_pins(player):
    player.press("N", "X", "2", "Left", "P")
    assert player.name("note-3-1") == "Peg 3, red: ruled out"
    assert player.name("note-1-2") == "Peg 1, yellow: certain"
    player.click("note-1-2", "count-1", *(f"note-{peg}-4" for peg in range(1, 5)))
    assert (player.session.draft.pinned, player.session.draft.crossed) == (set(), {3})
    assert player.find("colour-4").accessibleDescription() == "crossed out"
    player.click("count-4", "count-1")
    assert player.session.draft.crossed == set()
    assert player.name("count-1") == "How many red: 1"


def test_a_hint_points_then_explains_and_goes_on_from_what_was_noted(desk):
    player = desk.launch("--code", "4134")
    player.guess(*WORKED)
    assert player.ask_for_hint() == "No exact marks. Look at row 2."
    player.ask_for_hint()
    player.click("hint-note")
    assert player.name("note-2-5") == "Peg 2, orange: ruled out"
    assert player.ask_for_hint(2) == (
        "Only these can be exact. Row 1 has 2 exact marks. "
        "Your notes say: Pegs 2 and 4 are not orange. So the rest of the row must be exact. "
        "Peg 1 is blue. Peg 3 is green."
    )
    assert ringed(player, 1) == [1, 3]
    player.press("W")
    assert player.name("note-1-4") == "Peg 1, blue: certain"


def test_a_wrong_note_is_pointed_out_first_and_can_be_rubbed_out(player):
    player.guess("1111")
    player.click("notes", "note-1-1", "note-1-1")
    assert "Peg 1 is red. The rows rule that out." in player.ask_for_hint()
    player.click("hint-note", "notes-check")
    player.wait_for(lambda: player.sees("hint-text"))
    assert "All of your notes follow from the rows." in player.name("hint-text")


def test_filling_in_is_an_assist_that_can_be_undone(desk):
    player = desk.launch("--code", "4134")
    player.guess(*WORKED)
    player.click("notes", "notes-fill")
    player.wait_for(lambda: player.sees("hint-text"))
    assert "blue, red, green, blue" in player.name("hint-text")
    assert (player.name("note-2-1"), player.session.assisted) == ("Peg 2, red: certain", True)
    player.press("Ctrl+Z")
    assert (player.name("note-2-1"), player.sees("hint-card")) == ("Peg 2, red: possible", False)


def test_an_assist_asks_before_it_costs_a_streak(player):
    player.open("daily")
    player.click("notes", "notes-check")
    assert player.sees("confirm-yes")
    assert not player.session.assisted


def test_hint_and_note_it_lead_all_the_way_to_a_puzzles_code(desk):
    player = desk.launch(size=SMALL, language="de")
    player.open("puzzles")
    player.wait_for(lambda: player.session.phase is Phase.GUESSING)
    while player.ask_for_hint(2) and player.sees("hint-note"):
        while player.sees("hint-unfold"):
            player.click("hint-unfold")
        assert player.sees_all_of("hint-note")
        player.click("hint-note")
    placed = sorted(
        (fact.number, fact.colour) for fact in player.view.draft.notes if fact.kind == "at"
    )
    assert write_code(colour for _, colour in placed) == player.code


def test_a_tip_describes_the_best_guess_and_a_sound_probe_is_called_one(desk):
    player = desk.launch("--code", "4134")
    assert "3 different pegs" in player.ask_for_hint()
    player.guess(*WORKED, "1234", "4134")
    player.click("feedback-3")
    assert player.heard[-1] == "red: misplaced, purple: wrong, green: exact, red: wrong"
    assert player.find("peg-3-3").state.mark is Mark.EXACT
    player.click("review")
    player.wait_for(lambda: player.sees("review-row-5"))
    player.click("review-row-4")
    player.wait_for(lambda: player.sees("step"))
    assert "a probe, and a sound one" in player.find("review-story").text()
    assert "Peg 2 is red." in player.find("review-known").text()
    player.click("step-next")
    assert player.name("step").endswith("Peg 1 is blue. Peg 3 is green.")


def test_a_puzzles_review_shows_the_broken_clue_and_the_way_and_no_grade(player):
    player.open("puzzles")
    player.wait_for(lambda: player.session.phase is Phase.GUESSING)
    player.guess(*player.wrong_guesses(1))
    player.press("R")
    player.wait_for(lambda: player.sees("step"))
    assert f"row {player.view.wrong_answer_row + 1} would have had" in player.name("review-clues")
    assert "lost" not in player.find("subtitle").text()


def test_the_master_says_when_it_plays_a_probe(player):
    player.open("computer")
    player.click("setup-strength-3", "setup-start")
    player.guess("1126")
    player.wait_for(lambda: player.session.over)
    assert "The computer plays it because" in player.name("probes")


@pytest.mark.parametrize("name", PRESETS)
def test_the_rules_example_has_a_repeat_and_marks_that_do_not_line_up(name):
    code, guess = example(rules := PRESETS[name].rules)
    rules.check_guess(guess)
    marks = score_each_peg(code, guess).marks
    assert set(marks) == set(Mark)
    assert list(marks) != sorted(marks, reverse=True)
    assert rules.unique_guesses or len(set(guess)) < len(guess)


def test_the_opening_tip_can_be_followed_with_fewer_colours_than_pegs():
    view = dealt("custom", preset=Preset("custom", Rules(5, 3))).view(Seat.CODEBREAKER)
    tip = nudge(view.rules, (), view.draft)
    assert f"has {len(set(tip.best.guess))} different pegs" in spoken_hint(tip, view, False)


@pytest.mark.parametrize("kind", ["classic", "junior", "robots-medium", "bulls-and-cows"])
def test_every_step_is_told_in_whole_sentences_that_name_the_games_own_pieces(kind):
    rules, chance, told = PRESETS[kind].rules, Random(2), set()
    for _ in range(12):
        code, *guesses = dict.fromkeys(rules.random_code(chance) for _ in range(4))
        view = after(dealt(kind, code), *guesses).view(Seat.CODEBREAKER)
        for step in explain(rules, view.game.turns):
            told.add(spoken_hint(Deduction(step), view, True))
    assert told
    assert all(text.isprintable() and text.endswith(".") and "  " not in text for text in told)
    assert not any("colour" in text for text in told)


def test_a_supposition_unfolds_a_line_at_a_time_and_can_be_noted_at_once(desk):
    player = desk.launch("--code", "1226")
    player.guess("5613", "6461", "3244")
    while "Suppose this" not in player.ask_for_hint(2):
        player.press("W")
    step = player.profile.coach.hint.step
    for shown in range(1, len(step.inner) + 1):
        assert len(player.find("hint-text").findChildren(Sentence)) == shown
        assert player.sees("hint-note")
        player.press("L")
    assert player.heard[-1] in player.name("hint-text")
    assert not player.sees("hint-unfold")


def test_closing_the_notebook_is_heard(player):
    player.press("N", "N")
    assert player.heard[-1] == "The notebook is closed."
