"""At 360 by 560, the rows that matter stay in view."""

import pytest

from mastermind_qt.coach.lessons import LESSONS, Task
from tests.learning.pupil import tutor_of
from tests.player import SMALL, settle


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_each_hint_leaves_four_rows_and_its_button_in_view(desk, language):
    player = desk.launch("--code", "6432", size=SMALL, language=language)
    player.guess("1123", "3445", "2561")
    for button in ("hint-more", "hint-note", "hint-apply"):
        player.ask_for_hint()
        assert player.rows_in_view()[:4] == [1, 2, 3, 4]
        assert player.sees_all_of(button)
        assert player.sees_all_of("colour-6")


def test_the_board_goes_to_a_hinted_row_that_is_far_above_and_comes_back(desk):
    player = desk.launch("--code", "6432", size=SMALL)
    player.guess("1111", "6444", "6333", "6222", "6644", "6633", "6622")
    player.ask_for_hint(2)
    assert (player.lit_rows(), player.rows_in_view()[0]) == ([1], 1)
    player.click("hint-close")
    assert player.rows_in_view()[-1] == 8


def test_a_refusal_is_still_told_beside_a_hint(desk):
    player = desk.launch(size=SMALL)
    player.ask_for_hint()
    player.press("Return")
    assert player.sees_all_of("status")


@pytest.mark.parametrize(
    ("preset", "rows", "beside_a_hint"),
    [("robots-hard", 7, 5), ("robots-medium", 6, 5), ("family", 5, 4), ("junior", 5, 4)],
)
def test_a_childs_board_keeps_its_newest_rows_in_view(desk, preset, rows, beside_a_hint):
    player = desk.launch("--preset", preset, size=SMALL)
    player.guess(*player.wrong_guesses(7))
    assert player.rows_in_view()[-rows:] == list(range(9 - rows, 9))
    player.ask_for_hint()
    assert player.rows_in_view()[-beside_a_hint:] == list(range(9 - beside_a_hint, 9))
    assert player.sees_all_of("hint-text")
    assert player.sees_all_of("hint-apply")


def test_every_level_of_the_robots_is_in_view(desk):
    player = desk.launch(size=SMALL)
    player.open("robots")
    for level in ("junior", "easy", "medium", "hard"):
        assert player.sees_all_of(f"game-robots-{level}")


@pytest.mark.parametrize(
    "lesson",
    [each for each in LESSONS if each.stages[0].task is Task.NOTE],
    ids=lambda lesson: lesson.name,
)
def test_a_lesson_shows_its_question_the_whole_notebook_and_two_rows(desk, lesson):
    player = desk.launch(size=SMALL)
    player.window.show_page("lessons")
    settle()
    player.click(f"lesson-{lesson.name}")
    while tutor_of(player).stage.is_example:
        assert set(player.lit_rows()) <= set(player.rows_in_view())
        player.click("lesson-next")
    tutor_of(player)
    for part in ("lesson-text", "lesson-check", "lesson-show", "note-1-1", "count-1"):
        assert player.sees_all_of(part), part
    assert player.rows_in_view()[:2] == [1, 2]
