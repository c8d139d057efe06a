"""The notebook, and the hints and reviews that reason."""

from random import Random

import pytest

from mastermind_qt.coach.facts import Deduction
from mastermind_qt.coach.hints import nudge, suggest
from mastermind_qt.core import PRESETS, Mark, Rules, score_each_peg
from mastermind_qt.core.game import Phase
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.seats import Seat
from mastermind_qt.reasoning import explain
from mastermind_qt.reasoning.telling import tell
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


def test_a_hint_points_then_draws_its_step_and_goes_on_from_what_was_noted(desk):
    player = desk.launch("--code", "4134")
    player.guess("4535", "1515")
    assert player.ask_for_hint() == "Compare the exact marks. Look at rows 1 and 2."
    assert player.ask_for_hint() == (
        "Compare the exact marks. Rows 1 and 2 differ only at pegs 1 and 3. "
        "Row 1 has 2 more exact marks. So peg 1 is blue, and peg 3 is green."
    )
    assert ringed(player, 1) == [1, 3]
    player.click("hint-note")
    assert player.name("note-1-4") == "Peg 1, blue: certain"
    assert "So peg 1 is blue" not in player.ask_for_hint(2)


def test_a_step_that_was_read_is_shown_again_only_when_the_row_goes_against_it(player):
    player.guess("1111")
    assert player.ask_for_hint(2).endswith("So there is no red.")
    assert player.find("peg-1-1").state.faded
    player.press("Escape")
    assert player.ask_for_hint(2).startswith("Build a guess")
    player.press("Escape", "2", "1")
    assert player.ask_for_hint(2).endswith("So there is no red. Your peg 2 goes against this.")
    assert ringed(player, 2) == [2]
    player.click("colour-3", "peg-2-2")
    assert not player.sees("hint-card")


def test_help_to_build_a_guess_follows_the_players_choices(desk):
    player = desk.launch("--code", "4134")
    player.guess("1234")
    player.ask_for_hint(2)
    assert player.name("hint-text").startswith("Build a guess. Row 1 earned 3 marks")
    for keys, then in (("123", "Your pegs give every row"), ("4", "Change your peg 4")):
        player.type(keys)
        player.wait_for(lambda then=then: then in player.name("hint-text"))
    player.click("colour-5", "peg-2-4")
    player.wait_for(lambda: "Swap peg" in player.name("hint-text"))
    assert "Swap peg" in player.heard[-1]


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
    assert player.name("step").endswith("So peg 1 is blue, and peg 3 is green.")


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
    assert f"has {len(set(suggest(view.rules, ()).guess))} different pegs" in spoken_hint(
        tip, view, False
    )


@pytest.mark.parametrize("kind", ["classic", "junior", "robots-medium", "bulls-and-cows"])
def test_every_step_is_told_in_whole_sentences_that_name_the_games_own_pieces(kind):
    rules, chance, told = PRESETS[kind].rules, Random(2), set()
    for _ in range(12):
        code, *guesses = dict.fromkeys(rules.random_code(chance) for _ in range(4))
        view = after(dealt(kind, code), *guesses).view(Seat.CODEBREAKER)
        for step in explain(rules, view.game.turns):
            told.add(
                spoken_hint(
                    Deduction(step.technique, tell(rules, view.game.turns, [step])), view, True
                )
            )
    assert told
    assert all(text.isprintable() and text.endswith(".") and "  " not in text for text in told)
    assert not any("colour" in text for text in told)


def test_a_supposed_peg_is_a_ghost_and_only_the_conclusion_is_noted(desk):
    player = desk.launch("--code", "5541")
    player.guess("3244", "2251")
    for _ in range(8):
        if "Suppose peg" in player.ask_for_hint(2):
            break
        player.press("Escape")
    ((place, colour),) = player.find("secret").ghosts
    assert f"So peg {place + 1} is not" in player.name("hint-text")
    player.press("W")
    assert player.name(f"note-{place + 1}-{colour + 1}").endswith("ruled out")
    assert player.find("secret").ghosts == ()


def test_closing_the_notebook_is_heard(player):
    player.press("N", "N")
    assert player.heard[-1] == "The notebook is closed."
