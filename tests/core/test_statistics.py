from datetime import date, timedelta
from random import Random

from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types.daily import daily_record
from mastermind_qt.core.statistics import Result, statistics_of, summarise
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.store import Store

TODAY = date(2030, 3, 31)


def game(won, rows=5, seconds=60, eligibility=Eligibility.RANKED):
    return Result(eligibility, won, rows, seconds)


def days(*ago):
    return {TODAY - timedelta(each): game(True) for each in ago}


def test_figures_come_from_ranked_games_alone():
    helped = game(True, 1, 2, Eligibility.ASSISTED)
    summary = summarise([game(True, 4, 50), game(True, 6), helped, game(False, 10, 9), game(True)])
    assert (summary.games, summary.wins, summary.streak, summary.best_streak) == (4, 3, 1, 2)
    assert (summary.average_rows, summary.best_seconds) == (5, 50)
    assert summary.wins_by_rows == {4: 1, 5: 1, 6: 1}
    assert summary.kept_apart == {Eligibility.ASSISTED: 1}


def test_no_games_give_no_figures():
    summary = summarise([])
    assert (summary.games, summary.streak, summary.average_rows, summary.trend) == (0, 0, None, ())


def test_a_long_trend_is_averaged_into_thirty_points():
    assert summarise([game(True, 8)] * 150 + [game(True, 4)] * 150).trend == (8,) * 15 + (4,) * 15


def test_a_daily_streak_lasts_until_a_day_is_missed_or_lost():
    assert daily_record(days(1, 2, 4, 5, 6), TODAY)[1:] == (2, 3)
    assert daily_record(days(0, 1, 2), TODAY).streak == 3
    assert daily_record(days(2, 3), TODAY).streak == 0
    assert daily_record(days(1, 2) | {TODAY: game(False)}, TODAY).streak == 0


def test_a_daily_streak_survives_the_date_going_back():
    assert daily_record(days(0, 1, 2), TODAY - timedelta(1)).streak == 3


def test_the_share_won_is_never_all_after_a_loss_nor_none_after_a_win():
    shares = [
        summarise([game(True)] * wins + [game(False)] * (300 - wins)).percent_won
        for wins in (0, 1, 200, 299, 300)
    ]
    assert shares == [0, 1, 67, 99, 100]


def test_the_file_adds_up_games_as_python_does(tmp_path):
    chance, store = Random(0), Store(Database(tmp_path / "games"))
    for number in range(200):
        eligibility, lead = chance.choice((0, 0, 0, 1, 3)), chance.choice((None, None, -2, 0, 5))
        result = Result(
            eligibility, chance.random() < 0.8, chance.randint(1, 20), number + 0.5, lead
        )
        query = """INSERT INTO history
            VALUES (NULL, ?, 'classic', ?, ?, ?, ?, ?, NULL, '', '', '{}', NULL)"""
        store.database.write((query, (number, *result)))
    assert statistics_of(store.tally("classic")) == summarise(store.results("classic"))
    assert statistics_of(store.tally("easy")) == summarise([])
    store.database.close()
