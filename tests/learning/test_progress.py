import re
from dataclasses import replace
from threading import Event

import pytest

from mastermind_qt.coach.grading import grade_game
from mastermind_qt.core import Rules
from mastermind_qt.core.game import Game
from mastermind_qt.core.game_id import write_game_id
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.progress import unwatched
from mastermind_qt.core.skill import Grades, RowGrade, Slip, skill_of
from mastermind_qt.model import grader
from mastermind_qt.model.jobs import Job
from mastermind_qt.solver import advise
from mastermind_qt.storage import copies
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.grades import GradeBook
from mastermind_qt.storage.merging.players import as_new_players
from mastermind_qt.storage.store import FILE_NAME, Store
from tests.history import game_name
from tests.positions import CODE, WRONG, after, dealt
from tests.storage.examples import NOW


def grades(lost, par=4.0, slip=None, played_out=True):
    return Grades(par, None, (RowGrade(0, lost, slip),), True, played_out)


def stored(folder, *names, graded=False):
    store = Store(Database(folder / FILE_NAME))
    for name in names:
        store.save(replace(after(dealt("classic", CODE), WRONG, CODE), id=name), now=NOW)
        if graded:
            GradeBook(store).keep(name, grades(1.0))
    return store


@pytest.mark.parametrize("code", [(0, 0, 1, 2), (5, 5, 4, 3)])
def test_best_play_is_100_whatever_the_luck(code):
    game = Game(Rules(), code)
    while not game.outcome:
        game = game.play(advise(game.rules, game.turns).guess)
    found = grade_game(game)
    assert (found.accuracy, found.par) == (100, pytest.approx(5625 / 1296))


def test_a_lucky_win_keeps_its_poor_opening():
    found = grade_game(Game(Rules(), (0, 0, 0, 0)).play((0, 0, 0, 0)))
    assert (found.accuracy, found.worst.slip) == (89, Slip.OPENING)


def test_skill_comes_from_the_last_twenty_whole_games_on_the_latest_board():
    others = [grades(0.0, par=6.0), grades(0.0, played_out=False)]
    skill = skill_of([grades(3.0, slip=Slip.OPENING)] * 9 + others + [grades(0.5)] * 20)
    assert (skill.games, skill.trend[0], skill.trend[-1]) == (20, (7, 0), (4.5, 0))
    assert not skill.slips
    assert not skill_of([grades(1.0)] * 4).trend


def test_grades_are_merged_rebuilt_and_cleared_with_their_games(tmp_path):
    stored(tmp_path / "theirs", "a", graded=True).database.close()
    store = stored(tmp_path / "ours", "b", graded=True)
    merge = copies.prepare_merge(
        store.database, tmp_path / "theirs" / FILE_NAME, as_new_players, unwatched
    )
    assert merge.take_into_use(store.database)
    store.database.back_up()
    store.database.close()
    store.database.path.write_bytes(b"")
    store = stored(tmp_path / "ours")
    book = GradeBook(store)
    assert book.latest("classic") == {"a": grades(1.0), "b": grades(1.0)}
    store.database.write(("UPDATE grades SET record = '{\"par\": 1e99}' WHERE id = 'a'", ()))
    assert (book.of("a"), book.ungraded(9)[0]) == (None, "a")
    store.clear_history(up_to=99)
    assert book.of("b") is None
    store.database.close()


def test_the_result_gives_an_accuracy_in_practice_too(player):
    player.guess("1123", "1111", "6432")
    player.wait_for(lambda: "Accuracy" in player.name("accuracy"))
    assert re.fullmatch(r"Accuracy \d\d%", player.name("accuracy"))
    assert player.find("accuracy-advice").text() == (
        "Row 2 cost the most: an earlier row had ruled it out."
    )


def test_a_child_is_not_graded(desk):
    player = desk.launch("--preset", "family")
    player.win(2)
    assert player.sees("result-dialog")
    assert not player.sees("accuracy")


def test_older_games_are_graded_newest_first_and_then_nothing_runs(desk, monkeypatch):
    monkeypatch.setattr(grader, "PAUSE_MS", 0)
    monkeypatch.setattr(grader, "REST_MS", 0)
    stored(desk.folder, *"abcde").database.close()
    player, order = desk.launch(), []
    player.profile.grader.graded.connect(order.append)
    player.menu("statistics")
    assert "Too few games" in player.name("skill")
    player.wait_for(lambda: not player.is_grading)
    assert order == list("edcba")
    assert "last 5 games" in player.name("skill")
    assert "Perfect play: 4.34" in player.name("skill")
    player = desk.launch()
    assert not player.is_grading
    player.menu("history")
    assert "Accuracy" in game_name(player, 5)


def test_background_work_gives_way_and_is_finished_later(player):
    worker, order, begun = player.profile.worker, [], Event()

    def slow(progress):
        begun.set()
        while not order:
            progress(0)

    Job(worker, player.profile, gives_way=True).start(slow, lambda _: order.append("background"))
    assert begun.wait(10)
    worker.submit(lambda: order.append("hint"))
    player.wait_for(lambda: order == ["hint", "background"])


@pytest.mark.parametrize("last", ["1111", "6423"])
def test_accuracy_the_worst_row_and_the_review_agree_on_a_last_row_thrown_away(desk, last):
    game_id = write_game_id(Preset("custom", Rules(rows=4)), (5, 3, 2, 1))
    player = desk.launch("--game", game_id)
    player.guess("1123", "2434", "3235", last)
    player.wait_for(lambda: "%" in player.name("accuracy"))
    assert "100%" not in player.name("accuracy")
    assert player.find("accuracy-advice").text().startswith("Row 4 cost the most")
    player.click("review")
    player.wait_for(lambda: player.profile.review.complete)
    assert player.find("review-row-4").isChecked()
    assert player.name("review-row-4").startswith("Row 4: Mistake. It could not win")
    assert "probe" not in player.name("review-row-4")
