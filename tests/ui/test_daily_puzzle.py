"""The daily puzzle: its one try, its calendar, and an answer that is spoilt for nobody."""

import csv
from datetime import timedelta

import pytest

from mastermind_qt.core.progress import unwatched
from mastermind_qt.model.covered_games import covered_games
from mastermind_qt.storage.spreadsheet import save_csv
from tests.storage.computers import Computer
from tests.ui.test_players import DAD, be, mend


@pytest.fixture
def house(desk):
    """It is a Thursday. Mum has solved the puzzle, and Dad has not seen it."""
    player = desk.launch("--player", "Mum")
    player.household.roster.add("Dad", 7, child=False, like=player.household.player)
    player.open("daily-puzzle")
    player.win()
    return player


def test_it_has_one_try_a_day_and_leaves_the_ladder_and_the_code_alone(desk):
    player = desk.launch()
    for level in (4, 5, 6):
        player.open("daily-puzzle")
        assert player.window.page.heading().subtitle.startswith(f"Level {level} of 7")
        player.guess(*player.wrong_guesses(1) if level == 6 else [player.code])
        desk.now += timedelta(level < 6)
    player = desk.launch()
    player.open("daily-puzzle")
    assert player.name("result-dialog").startswith("You lost")
    player.click("play-again")
    assert (player.session.kind, player.session.preset.name) == ("puzzles", "level-1")
    player.menu("daily")
    assert player.name("day-2030-03-15").endswith(": not played")
    player.click("calendar-daily-puzzle")
    assert player.name("day-2030-03-15").endswith(": Solved, level 5")
    assert player.name("day-2030-03-16").endswith(": Not solved, level 6")
    assert player.name("figure-best-streak") == "Best streak: 2"
    player.click("day-2030-03-11")
    assert player.window.page.heading().subtitle.startswith("Level 1 of 7 · Monday")
    assert "Outside the streak" in player.window.page.heading().subtitle


@pytest.mark.parametrize(("kind", "name"), [("daily", "code"), ("daily-puzzle", "puzzle")])
def test_the_daily_page_offers_to_continue_a_game_that_is_begun(player, kind, name):
    for verb in ("Play", "Continue"):
        player.menu("daily")
        assert player.name(f"{kind}-play") == f"{verb} today's {name}"
        player.click(f"{kind}-play")
        player.type("1")
    assert player.row(len(player.view.game.turns) + 1) == "11.."


def test_help_is_asked_about_first(player):
    player.open("daily-puzzle")
    for ask in (lambda: player.click("hint"), lambda: player.menu("open-in-solve")):
        ask()
        assert "today's puzzle" in player.find("confirm").accessibleDescription()
        player.click("confirm-no")
    assert player.session.untouched


def test_the_household_sees_who_has_solved_it_and_its_id_opens_ones_own_try(house):
    house.menu("copy-result")
    house.click("player")
    assert house.name("household-day").endswith("Today's puzzle. Mum: solved. Dad: not played.")
    house.press("Esc")
    assert house.name("secret") == "Code: hidden"
    be(house, DAD)
    house.press("Ctrl+O", "Ctrl+V", "Return")
    assert (house.session.kind, house.session.untouched) == ("daily-puzzle", True)


def test_neither_history_nor_a_move_nor_the_csv_gives_it_away(desk, house, tmp_path):
    puzzle = house.session.game_id
    house.program.summon(["--game", puzzle])
    house.win()
    mend(house, 1, "mend-to-2")
    assert "today's puzzle" in house.find("not-moved").accessibleDescription()
    assert all(house.find("history-list").model().line(row).covered for row in (0, 1))
    for days, shown in ((0, ""), (1, puzzle)):
        path, today = tmp_path / f"{days}.csv", desk.now.date() + timedelta(days)
        covered = covered_games(house.household.roster, house.household.table, today)
        save_csv(house.profile.store.database, path, unwatched, covered=covered)
        rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
        assert [row["game_id"] for row in rows] == [shown] * 2


def test_it_keeps_its_one_try_through_moves(house):
    given = house.session.game.turns[:-1]
    mend(house, 1, "mend-to-2")
    house.open("daily-puzzle")
    house.win()
    mend(house, 1, "mend-to-2")
    assert "only one try" in house.find("not-moved").accessibleDescription()
    house.press("Esc")
    mend(house, 1, "mend-remove")
    house.open("daily-puzzle")
    assert house.session.game.turns == given
    assert "Replay" in house.window.page.heading().subtitle


def test_a_day_that_was_played_on_two_computers_counts_once(qapp, tmp_path):
    here, there = Computer(tmp_path / "here"), Computer(tmp_path / "there")
    here.open("daily-puzzle").lose().open("daily").miss()
    there.open("daily-puzzle").win()
    here.bring_in(there)
    there.bring_in(here)
    for computer in (here, there):
        assert computer.statistics("daily-puzzle")[:3] == (1, 1, 1)
        assert computer.open("daily-puzzle").session.cracked
        assert computer.rows_in_progress() == [("daily", 1)]
        computer.store.database.close()


def test_a_days_code_that_was_left_unfinished_is_no_lost_puzzle(qapp, tmp_path):
    computer = Computer(tmp_path / "here")
    computer.open("daily-puzzle").win().open("daily").miss()
    computer.now += timedelta(1)
    assert computer.statistics("daily")[:2] == (1, 0)
    assert computer.statistics("daily-puzzle")[:2] == (1, 1)
    computer.store.database.close()
