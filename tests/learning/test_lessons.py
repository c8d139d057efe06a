import re
from datetime import timedelta
from random import Random

import pytest

from mastermind_qt.coach.exercises import fitting_codes, pose
from mastermind_qt.coach.judging import judge_guess, judge_notes
from mastermind_qt.coach.lessons import FIRST_GAME, LESSONS, Stage, Task, lesson_for
from mastermind_qt.core import Rules
from mastermind_qt.core.facts import every_fact, given
from mastermind_qt.core.skill import Slip
from mastermind_qt.reasoning import Technique, explain
from tests.learning.pupil import answer, tutor_of
from tests.player import SMALL, write_code


def go_through(player, lesson):
    for index, stage in enumerate(lesson.stages):
        tutor = tutor_of(player)
        assert (tutor.index, tutor.answer_shown) == (index, stage.worked)
        if not stage.worked:
            answer(player)
            assert tutor.passed
        if index + 1 < len(lesson.stages):
            assert player.focus == "lesson-next"
            player.press("Return")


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


def test_the_first_game_ends_in_a_win_and_leads_to_classic(desk):
    player = desk.launch()
    player.click("first-game")
    go_through(player, FIRST_GAME)
    assert player.name("result-dialog").startswith("You won")
    player.click("play-again")
    assert (player.session.kind, player.view.rules) == ("classic", Rules())
    assert (player.profile.store.history_size(), player.sees("lesson")) == (0, False)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_each_lesson_can_be_played_through_the_window(player, lesson):
    player.menu("lessons")
    player.click(f"lesson-{lesson.name}")
    go_through(player, lesson)
    player.click("lesson-all")
    assert player.name(f"lesson-{lesson.name}").endswith("Done")


def test_a_miss_after_a_right_answer_shows_the_task_again(player):
    player.menu("lessons")
    player.click("lesson-marks")
    tutor_of(player)
    player.click("lesson-next")
    tutor_of(player)
    task = re.search(r"Play a[^.]*", player.name("lesson"))[0]
    answer(player)
    assert task not in player.name("lesson")
    player.guess(player.code)
    assert not tutor_of(player).verdict.right
    assert task in player.name("lesson")


def test_a_wrong_guess_is_shown_its_row_and_the_lesson_goes_on_after_a_restart(desk):
    player = desk.launch()
    player.menu("lessons")
    player.click("lesson-fit")
    tutor_of(player)
    player.click("lesson-next")
    tutor, game = tutor_of(player), player.view.game
    player.guess(write_code(game.turns[0].guess))
    assert player.status == "You tried this in row 1."
    wrong = next(code for code in fitting_codes(Rules(), ()) if game.contradicted_row(code) == 1)
    player.guess(write_code(wrong))
    assert (tutor_of(player).passed, player.lit_rows()) == (False, [2])
    assert "row 2 would have had" in player.heard[-1]
    answer(player)
    assert tutor.passed
    player = desk.launch()
    player.menu("lessons")
    player.click("lesson-fit")
    assert tutor_of(player).index == 2


def test_a_verdict_that_comes_late_leaves_the_focus_on_the_page_in_view(player):
    player.menu("lessons")
    player.click("lesson-fit")
    tutor_of(player)
    player.click("lesson-next")
    tutor, game = tutor_of(player), player.view.game
    wrong = next(code for code in fitting_codes(Rules(), ()) if game.contradicted_row(code) == 1)
    player.type(write_code(wrong))
    player.strike("Return")
    player.window.show_page("games")
    focus = player.focus
    player.wait_for(lambda: tutor.verdict)
    assert player.focus == focus


def test_an_answer_that_was_shown_does_not_pass(player):
    player.menu("lessons")
    player.click("lesson-one-row")
    tutor_of(player)
    player.click("lesson-next")
    first = tutor_of(player).exercise
    player.click("lesson-check")
    tutor_of(player)
    assert "nothing new" in player.name("lesson")
    player.click("lesson-show", "lesson-again")
    tutor = tutor_of(player)
    assert (tutor.index, tutor.passed, tutor.exercise == first) == (1, False, False)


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
    assert {lesson_for(each) for each in (*Technique, *Slip)} == set(LESSONS)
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
        player.click("chain-show")
        player.wait_for(lambda: player.sees("step-next"))
        assert player.focus == "step-next"
        player.press("Return")
        assert player.heard[-1].startswith("Step 2 of")
        player.click("play-again")
    assert player.window.page.heading().subtitle.startswith("Level 2 of 7")
