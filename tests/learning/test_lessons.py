import re
from datetime import timedelta
from random import Random

import pytest

from mastermind_qt.coach.exercises import fitting_codes, pose
from mastermind_qt.coach.facts import Choice
from mastermind_qt.coach.judging import judge_guess, judge_notes
from mastermind_qt.coach.lessons import (
    COACHED_GAME,
    FIRST_GAME,
    LESSONS,
    NOTING,
    PATH,
    Stage,
    Task,
    lesson_for,
)
from mastermind_qt.core import Rules
from mastermind_qt.core.facts import every_fact, given
from mastermind_qt.core.skill import Slip
from mastermind_qt.reasoning import Technique, explain
from mastermind_qt.ui.coach.split_chart import SplitChart
from tests.learning.pupil import answer, tutor_of
from tests.player import SMALL, write_code


def go_through(player, lesson):
    for index, stage in enumerate(lesson.stages):
        tutor = tutor_of(player)
        assert (tutor.index, tutor.answer_shown) == (index, bool(stage.example))
        if stage.example:
            assert (player.focus, wants_a_row(player)) == ("lesson-next", False)
            player.press("Return")
            tutor_of(player)
        assert wants_a_row(player) == (stage.task not in NOTING)
        assert player.focus.startswith("note-" if stage.task in NOTING else "peg-")
        assert player.find("hint").isEnabled()
        answer(player)
        assert (tutor.passed, wants_a_row(player), player.sees("check")) == (True, False, False)
        if lesson in LESSONS[:6]:
            assert not re.search(r"\d\.\d", player.name("lesson"))
            assert not player.find("lesson").findChildren(SplitChart)
        if stage.task is not Task.WIN:
            assert player.focus == "lesson-next"
            player.press("Return")


def wants_a_row(player):
    return player.find(f"peg-{len(player.view.game.turns) + 1}-1").isEnabled()


def start(player, name):
    """Go to a lesson's first exercise, past its example."""
    player.menu("lessons")
    player.click(f"lesson-{name}")
    if tutor_of(player).stage.is_example:
        player.click("lesson-next")
    return tutor_of(player)


def misfit(game):
    tried = {turn.guess for turn in game.turns}
    codes = fitting_codes(game.rules, ())
    return write_code(next(c for c in codes if c not in tried and game.contradicted_row(c) == 0))


def test_the_first_game_is_offered_once_without_taking_the_focus(desk):
    player = desk.launch()
    assert (player.sees("first-game"), player.focus) == (True, "peg-1-1")
    assert not player.sees("codes-left")
    player.guess(*player.wrong_guesses(1))
    assert (player.sees("first-game"), player.sees("codes-left")) == (False, True)
    player = desk.launch()
    player.click("new-game", "confirm-yes")
    assert not player.sees("first-game")


def test_the_offer_can_be_refused_and_the_first_game_stays_under_help(desk):
    player = desk.launch(size=SMALL)
    player.click("offer-close")
    assert not player.sees("first-game")
    player.menu("first-game")
    tutor_of(player)
    assert player.name("secret") == "Code: red, yellow, green, blue"
    player.click("lesson-close")
    assert player.session.kind == "classic"


def test_the_first_game_leads_into_the_coached_game_and_that_into_lesson_1(desk):
    player = desk.launch()
    player.click("first-game")
    go_through(player, FIRST_GAME)
    assert player.name("result-dialog").startswith("You won")
    assert player.name("play-again") == "Next: A coached game"
    player.click("play-again")
    assert tutor_of(player).stage.preset.rules == Rules()
    go_through(player, COACHED_GAME)
    player.click("play-again")
    assert tutor_of(player).lesson is LESSONS[0]
    player.click("lesson-close")
    assert (player.session.kind, player.profile.store.history_size()) == ("classic", 0)


def test_the_coach_speaks_after_each_row_and_before_one_is_wasted(desk, player):
    player.menu("lessons")
    player.click("coached-game")
    tutor = tutor_of(player)
    absent = next(key for key in "123456" if key not in player.code)
    player.guess(absent * 4)
    player.wait_for(lambda: tutor.coached.news and player.sees("hint-text"))
    assert "Row 1 settles that there is no" in player.name("lesson")
    assert "Row 1 earned no marks" in player.name("hint-text")
    player.guess(misfit(player.view.game))
    assert (player.view.rows_played, "cannot win" in player.name("lesson")) == (1, True)
    player.press("Return")
    assert player.view.rows_played == 2
    player = desk.launch()
    player.click("games", "continue-lesson")
    assert (player.row(1), player.sees("new-game")) == (absent * 4, False)


def test_an_exercise_waits_with_its_pegs_and_a_wrong_note_is_taken_back(player):
    exercise = start(player, "fit").exercise
    player.type("12")
    player.open("classic")
    player.click("games", "continue-lesson")
    assert (tutor_of(player).exercise, player.row(2)) == (exercise, "12..")
    start(player, "only-these")
    given = player.view.draft
    player.click(*[f"count-{player.code[0]}"] * 6, "lesson-check")
    assert (tutor_of(player).passed, player.view.draft) == (False, given)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_each_lesson_can_be_played_and_ends_by_saying_so(player, lesson):
    player.menu("lessons")
    player.click(f"lesson-{lesson.name}")
    go_through(player, lesson)
    number = LESSONS.index(lesson) + 1
    assert f"Lesson {number} is done! What you learned." in player.heard[-1]
    if lesson is not LESSONS[-1]:
        player.click("lesson-done")
        assert tutor_of(player).lesson is LESSONS[number]
    player.menu("lessons")
    assert player.name(f"lesson-{lesson.name}").endswith("Done")


def test_nobody_is_marked_wrong_on_an_example(player):
    player.menu("lessons")
    player.click("lesson-marks")
    tutor_of(player)
    game = player.view.game
    player.type("1234")
    player.click("peg-2-1")
    assert (player.view.game, player.row(2)) == (game, "....")
    assert player.status == "Read the card, then go on."


@pytest.mark.parametrize("name", ["marks", "notebook", "one-row", "fit", "opening", "probing"])
def test_hint_gives_a_tip_and_then_the_answer(player, name):
    tutor = start(player, name)
    player.press("H")
    player.wait_for(lambda: player.sees("lesson-tip"))
    assert not tutor.answer_shown
    player.press("H")
    assert (tutor_of(player).answer_shown, tutor.passed) == (True, False)


def test_following_each_prompt_builds_a_guess_that_fits(player):
    player.profile.course.note_stages_done(LESSONS[4], 2)
    tutor = start(player, "building")
    for _ in range(12):
        player.wait_for(lambda: tutor.guide and not tutor.guiding.running)
        guide, pegs = tutor.guide, list(player.view.draft.pegs)
        if guide.choice is Choice.ADD:
            player.click(f"colour-{guide.options[-1] + 1}", f"peg-3-{pegs.index(None) + 1}")
        elif guide.choice is Choice.MOVE:
            player.drag(f"peg-3-{guide.place + 1}", f"peg-3-{guide.options[0] + 1}")
    player.click("check")
    assert tutor_of(player).passed


def test_a_wrong_guess_is_shown_its_row_and_the_lesson_goes_on_after_a_restart(desk):
    player = desk.launch()
    tutor, game = start(player, "fit"), player.view.game
    player.guess(write_code(game.turns[0].guess))
    assert player.status == "This is the same as row 1."
    player.guess(misfit(game))
    assert (tutor_of(player).passed, player.lit_rows()) == (False, [1])
    assert "row 1 would have had" in player.heard[-1]
    answer(player)
    assert tutor.passed
    player = desk.launch()
    assert start(player, "fit").index == 1


def test_progress_in_the_lessons_of_version_2_carries_over(player):
    released = {"first-game": 5, "marks": 5, "one-row": 5, "fit": 4, "opening": 4, "only-these": 5}
    released |= {"used-up": 5, "counting": 5, "two-rows": 4, "supposing": 4, "choosing": 4}
    for name, stages in (released | {"probing": 1}).items():
        player.profile.store.remember(f"lesson:{name}", stages)
    player.menu("lessons")
    assert {each.name for each in PATH if player.profile.course.is_done(each)} == released.keys()
    assert player.name("lesson-probing") == "When to probe. 2 of 3"
    assert player.name("lesson-notebook") == "The notebook. You are here"


def test_a_verdict_that_comes_late_leaves_the_focus_on_the_page_in_view(player):
    tutor = start(player, "fit")
    player.type(misfit(player.view.game))
    player.strike("Return")
    player.window.show_page("games")
    focus = player.focus
    player.wait_for(lambda: tutor.verdict)
    assert player.focus == focus


def test_an_answer_that_was_shown_does_not_pass(player):
    first = start(player, "one-row").exercise
    player.click("lesson-check")
    tutor_of(player)
    assert "nothing new" in player.name("lesson")
    player.click("lesson-show", "lesson-again")
    tutor = tutor_of(player)
    assert (tutor.index, tutor.passed, tutor.exercise == first) == (0, False, False)


def test_every_certain_note_is_accepted_and_every_other_is_refuted():
    stage, rules = Stage(Task.NOTE, Technique.ONLY_THESE_EXACT), Rules()
    exercise = pose(stage, Random(1))
    possible = fitting_codes(rules, exercise.turns)
    for fact in set(every_fact(rules)) - set(exercise.notes) - given(rules):
        verdict = judge_notes(stage, exercise, [*exercise.notes, fact])
        assert verdict.right == all(map(fact.holds_for, possible))
        if verdict.rows:
            rows = tuple(exercise.turns[row] for row in verdict.rows)
            assert not any(map(fact.holds_for, fitting_codes(rules, rows)))
        elif not verdict.right:
            assert verdict.exception in possible
            assert not fact.holds_for(verdict.exception)


def test_a_stages_technique_is_the_next_step_in_its_position():
    stages = {stage for lesson in LESSONS for stage in lesson.stages if stage.technique}
    for stage in stages:
        exercise = pose(stage, Random(2))
        assert next(explain(Rules(), exercise.turns, exercise.notes)).technique is stage.technique


def test_where_a_probe_is_asked_for_no_possible_code_passes():
    stage = Stage(Task.PROBE)
    exercise = pose(stage, Random(3))
    assert not any(judge_guess(stage, exercise, code).right for code in exercise.possible)


def test_every_technique_and_slip_has_a_lesson_and_a_hint_leads_there(desk):
    assert {lesson_for(each) for each in (*Technique, *Slip)} <= set(LESSONS)
    player = desk.launch("--code", "6432")
    player.guess("1155")
    player.click("hint")
    player.wait_for(lambda: player.sees("hint-lesson"))
    player.click("hint-lesson")
    assert tutor_of(player).lesson.name == "one-row"
    player.click("lesson-close")
    assert (player.row(1), player.code) == ("1155", "6432")


def test_a_missed_drill_returns_shuffled_and_a_mastered_one_retires(desk):
    player = desk.launch()
    course, first = player.profile.course, player.wrong_guesses(1)[0]
    useless = next(key * 4 for key in "123456" if key * 4 != player.code)
    player.guess(first, useless, player.code)
    player.wait_for(lambda: course.drills_due() == 1)
    player.open("mistakes")
    played = tutor_of(player).exercise.turns
    assert player.row(1) == first
    player.guess(useless)
    tutor_of(player)
    assert "rows lost" in player.name("lesson")
    answer(player)
    for waiting in (timedelta(minutes=10), timedelta(days=1)):
        assert course.drills_due() == 0
        desk.now += waiting
        player.open("mistakes")
        (turn,) = tutor_of(player).exercise.turns
        assert (turn.feedback, turn.guess == played[0].guess) == (played[0].feedback, False)
        answer(player)
    desk.now += timedelta(days=99)
    player.open("mistakes")
    assert player.sees("no-mistakes")


def test_two_solved_puzzles_lead_up_the_ladder_and_each_chain_can_be_read(player):
    player.open("puzzles")
    for _ in range(2):
        player.wait_for(lambda: player.view.guessing)
        assert player.window.page.heading().subtitle.startswith("Level 1 of 7")
        player.win()
        assert player.name("review") == "Show the reasoning"
        player.click("review")
        player.wait_for(lambda: player.sees("step-next"))
        player.click("step-next")
        assert player.heard[-1].startswith("Step 2 of")
        player.click("back", "play-again")
    assert player.window.page.heading().subtitle.startswith("Level 2 of 7")


def test_enter_checks_the_notes_of_an_exercise_and_space_writes_them(player):
    tutor = start(player, "two-rows")
    given_notes = player.view.draft
    player.press("Return")
    player.wait_for(lambda: tutor.verdict)
    assert player.view.draft == given_notes
    assert player.find("lesson-verdict").text() == "There is nothing new in the notebook yet."
    player.press("Space")
    assert player.view.draft != given_notes


def test_the_last_lesson_leads_to_the_puzzles(player):
    player.menu("lessons")
    player.click(f"lesson-{LESSONS[-1].name}")
    go_through(player, LESSONS[-1])
    player.click("lesson-done")
    assert player.view.kind == "puzzles"
