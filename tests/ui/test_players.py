"""A household, in the real window."""

import csv
import gc
import weakref
from datetime import timedelta

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mastermind_qt.core.players import MOST_PLAYERS, TooManyPlayersError
from mastermind_qt.storage.store import FILE_NAME
from tests.history import game_name, game_place
from tests.player import LEFT, SMALL, Desk, settle
from tests.storage.folders import write_released_folder, write_sample
from tests.ui.test_maintenance import choose

MUM, DAD, PIP = "player-1", "player-2", "player-3"


def type_name(player, name):
    QApplication.clipboard().setText(name)
    player.press("Ctrl+A", "Del", "Ctrl+V", "Return")


def be(player, tile):
    player.click("player", tile)
    player.come_back()


@pytest.fixture
def house(desk):
    """Mum is playing. Dad and Pip, a child, have been added."""
    player = desk.launch("--player", "Mum")
    for name, robot, child in (("Dad", 7, False), ("Pip", 1, True)):
        player.household.roster.add(name, robot, child, like=player.household.player)
    return player


def names(player):
    return [each.name for each in player.household.roster.players]


def test_someone_who_plays_alone_meets_nothing_of_it(desk):
    player = desk.launch()
    player.win()
    player = desk.launch()
    assert player.sees("peg-1-1")
    assert not player.sees("player")
    assert not player.window.findChild(QAction, "action-players").isVisible()


def test_a_player_is_added_and_the_games_so_far_stay_with_the_first(desk):
    player = desk.launch()
    player.win()
    player.click("games", "add-player")
    player.click("player-robot-10", "player-child", "player-form-done")
    type_name(player, "Mum")
    assert names(player) == ["Mum", "Coil"]
    assert player.find(MUM).accessibleDescription() == "1 finished game"
    player.click(DAD)
    assert "Coil" in player.name("player")
    assert player.profile.records.history_size() == 0


@pytest.mark.parametrize(
    ("name", "cause"),
    [("  ", "is empty"), (" DAD", "has that name"), ("x" * 31, "this has 31"), ("\u200b", "seen")],
)
def test_a_bad_name_is_refused_with_its_cause(house, name, cause):
    house.menu("add-player")
    type_name(house, name)
    assert cause in house.find("player-refusal").text()
    assert house.sees_all_of("player-refusal")
    type_name(house, "../<b>Jo&Co")
    assert house.name("player-4") == "../<b>Jo&Co"


def test_there_is_room_for_twelve(desk, house):
    for number in range(3, MOST_PLAYERS):
        house.household.roster.add(f"Cousin {number}", 0, False, like=house.household.player)
    assert len({each.robot for each in house.household.roster.players}) == MOST_PLAYERS
    house.menu("add-player")
    assert "room for 12" in house.find("too-many").accessibleDescription()
    with pytest.raises(TooManyPlayersError):
        desk.launch("--player", "One more")


def test_a_launch_asks_and_shows_nobodys_games_meanwhile(desk, house):
    be(house, DAD)
    house.type("12")
    player = desk.launch()
    player.press("Esc", "Ctrl+G", "Ctrl+Y", "F1", "3")
    assert (player.window.page_name, player.focus) == ("players", DAD)
    assert not any(map(player.sees, ("peg-1-1", "back", "games", "player")))
    player.press("Return")
    assert player.row(1) == "12.."


def test_flags_choose_the_player(desk, house):
    be(house, DAD)
    assert "Dad" in desk.launch("--preset", "hard").name("player")
    assert "Mum" in desk.launch("--player", " mUM ").name("player")
    player = desk.launch("--player", "Gran")
    player.program.summon(["--player", "dad", "--preset", "easy"])
    assert ("Dad" in player.name("player"), player.session.kind) == (True, "easy")
    assert names(player) == ["Mum", "Dad", "Pip", "Gran"]


def test_changing_loses_no_peg_and_each_has_their_own_settings(house):
    house.program.summon(["--code", "6432"])
    house.type("123")
    house.profile.settings.choose("theme", "dark")
    be(house, DAD)
    assert (house.row(1), house.profile.settings.values.theme) == ("....", "system")
    house.type("45")
    house.profile.settings.choose("language", "de")
    house.wait_for(lambda: house.name("games") == "Spiele")
    be(house, MUM)
    assert (house.row(1), house.name("games")) == ("123.", "Games")
    be(house, DAD)
    assert house.row(1) == "45.."


def test_a_child_opens_on_the_childrens_games_with_one_tap_filling(desk, house):
    be(house, PIP)
    assert house.sees_all_of("game-junior")
    house.click("game-junior", "colour-2", "colour-3")
    assert house.row(1) == "23."
    assert desk.launch("--player", "Pip").row(1) == "23."


def test_a_visitor_touches_nobodys_records_and_leaves_no_answer_behind(desk, house):
    read = house.profile.store.database.read
    tables = [f"{table}{whose}" for table in ("history", "saved") for whose in ("", "_2", "_3")]
    before = [read(f"SELECT * FROM {table}") for table in tables]
    be(house, "just-visiting")
    assert "Visitor" in house.name("player")
    house.open("daily")
    house.win()
    house.open("hard")
    house.type("12")
    be(house, MUM)
    be(house, "just-visiting")
    assert house.row(1) == "12..."
    house.open("daily")
    assert house.session.untouched
    assert [read(f"SELECT * FROM {table}") for table in tables] == before
    desk.now += timedelta(1)
    player = desk.launch()
    player.click("just-visiting")
    assert player.profile.records.resumable() == []


def test_the_day_shows_who_has_cracked_it_and_spoils_it_for_nobody(house):
    house.open("daily")
    house.win(4)
    house.menu("copy-result")
    be(house, DAD)
    house.press("Ctrl+O", "Ctrl+V", "Return")
    assert (house.session.kind, house.name("secret")) == ("daily", "Code: hidden")
    assert house.session.untouched
    house.win(3)
    house.click("player")
    said = "Today's code. Dad: 3 rows. Mum: 4 rows. Pip: not played."
    assert house.name("household-day").startswith(said)
    assert house.find(DAD).accessibleDescription() == "1 day in a row"


def mend(player, position, button):
    player.press("Ctrl+Y")
    player.click(game_place(player, position, "more"), button)


def test_a_game_is_moved_with_undo_and_streaks_follow(desk, house):
    def streak():
        return house.profile.records.statistics("classic").streak

    for result in (house.win, house.give_up, house.win):
        desk.now += timedelta(minutes=5)
        result()
        house.click("play-again")
    mend(house, 2, "mend-to-3")
    assert (streak(), house.find("history-mended").text()) == (2, "The game is moved to Pip.")
    house.click("history-undo")
    assert (streak(), house.sees("history-undo")) == (1, False)
    assert "Given up" in game_name(house, 2)
    mend(house, 2, "mend-to-3")
    be(house, PIP)
    house.press("Ctrl+Y")
    assert "Given up" in game_name(house, 1)


def test_the_only_game_is_removed_and_put_back_by_keyboard(desk):
    player = desk.launch(size=SMALL)
    player.win()
    player.press("Ctrl+Y", "Del", "Shift+Tab", "Space")
    assert (player.profile.records.history_size(), player.sees_all_of("history-undo")) == (0, True)
    assert not player.session.over
    player.press("Ctrl+Z")
    assert player.sees("history-list")


def test_a_removed_game_can_be_put_back_for_thirty_days(desk):
    player = desk.launch()
    for _ in range(2):
        player.win()
        mend(player, 1, "mend-remove")
        player.press("Esc")
    desk.now += timedelta(30)
    player = desk.launch()
    player.press("Ctrl+Y")
    player.click("history-put-back")
    assert player.profile.records.history_size() == 1
    desk.now += timedelta(1)
    player.press("Esc", "Ctrl+Y")
    assert not player.sees("history-put-back")


def test_handing_over_takes_todays_code_off_the_board(house):
    house.open("daily")
    house.win()
    house.click("review")
    house.press("Ctrl+P", "Esc")
    assert (house.window.page_name, house.name("secret")) == ("play", "Code: hidden")


def test_a_child_cannot_remove_anyone_and_a_removed_name_leads_back(desk, house):
    be(house, PIP)
    house.click("player", "edit-players")
    assert not house.sees("player-remove-1")
    be(house, MUM)
    house.click("player", "edit-players", "player-remove-2", "confirm-yes")
    house.menu("add-player")
    assert not house.sees("player-robot-8")
    type_name(house, "dad")
    assert "Bring them back" in house.find("player-refusal").text()
    assert desk.launch("--player", "Dad").household.player.number == 2


def test_a_change_of_player_keeps_nothing_of_the_last_window(house):
    house.click("games")
    page = weakref.ref(house.window.page)
    be(house, DAD)
    gc.collect()
    assert page() is None


def test_a_click_that_reaches_a_closed_dialog_does_nothing(house):
    house.menu("add-player")
    window, at = house.place_of("player-form-done")
    QTest.mouseDClick(window, LEFT, pos=at)
    assert len(names(house)) == 4


def test_a_double_click_answers_one_dialog(desk):
    player = desk.launch()
    player.menu("add-player")
    first, at = player.place_of("player-form-done")
    place = first.mapToGlobal(at)
    QTest.mousePress(first, LEFT, pos=at)
    # Unlike a click, this puts no pause before the next press.
    QTest.mouseRelease(first, LEFT, pos=at, delay=1)
    settle()
    second, at = player.place_of("player-form-done")
    second.setPosition(second.position() + place - second.mapToGlobal(at))
    QTest.mouseClick(second, LEFT, pos=at, delay=1)
    assert player.name("player-form") == "And who are you?"
    assert player.sees("player-form")


def test_a_days_code_keeps_its_one_try_through_moves(house):
    house.open("daily")
    house.give_up()
    mend(house, 1, "mend-to-3")
    house.open("daily")
    house.win()
    assert house.profile.records.daily_record().streak == 1
    mend(house, 1, "mend-to-3")
    assert "only one try" in house.find("not-moved").accessibleDescription()
    house.press("Esc")
    mend(house, 1, "mend-remove")
    house.open("daily")
    house.win()
    assert house.profile.records.daily_record().streak == 0


def test_a_replay_of_todays_code_is_not_moved_to_someone_who_has_yet_to_play(house):
    house.open("daily")
    house.win()
    house.program.summon(["--game", house.session.game_id])
    house.win()
    mend(house, 1, "mend-to-2")
    assert "Dad has not played" in house.find("not-moved").accessibleDescription()


def test_a_player_is_renamed_removed_and_brought_back_for_thirty_days(desk, house):
    house.win()
    house.click("player", "edit-players", "player-change-1")
    type_name(house, "Anna")
    assert "Anna" in house.name("player")
    house.click("player-remove-1", "confirm-no", "player-remove-1", "confirm-yes")
    assert (names(house), house.household.is_asking) == (["Dad", "Pip"], True)
    desk.now += timedelta(30)
    player = desk.launch("--player", "Dad")
    player.menu("removed-players")
    player.click("player-restore-1")
    be(player, MUM)
    assert player.profile.records.history_size() == 1
    player.click("player", "edit-players", "player-remove-1", "confirm-yes")
    desk.now += timedelta(31)
    player = desk.launch()
    assert player.household.roster.restorable == []
    database = player.profile.store.database
    assert (database.read("SELECT * FROM history"), database.back_up()[1]) == ([], 0)


def test_players_remember_how_they_stand(desk, house):
    house.open("match")
    house.click("setup-start")
    house.guess("1234", "1234")
    house.click("play-again")
    house.guess("1234", "1111", "1234")
    standing = "Matches won: Dad 1, Mum 0."
    assert house.profile.game.activity.ending().remark == standing
    house.open("own-code")
    house.click("setup-player-1-2")
    house.click("setup-start")
    house.guess("1234", "1234")
    house.click("swap-roles")
    house.guess("1234")
    house.give_up()
    player = desk.launch("--player", "Dad")
    player.household.roster.change(player.household.player, "Papa", 7, False)
    player.open("match")
    assert player.find("setup-standing").text() == standing.replace("Dad", "Papa")
    player.click("setup-cancel", "game-own-code")
    assert player.find("setup-standing").text() == (
        "Papa has cracked 0 of 1 code set by Mum. Mum has cracked 1 of 1 code set by Papa."
    )


def test_clearing_and_its_undoing_are_one_players(house):
    for tile in (DAD, MUM):
        be(house, tile)
        house.win()
        house.press("Ctrl+Y")
        house.click("history-clear", "confirm-yes")
        house.wait_for(lambda: house.sees("history-undo-clear"))
    house.click("history-undo-clear")
    house.wait_for(lambda: house.sees("copied"))
    roster = house.household.roster
    assert [roster.records_of(each).history_size() for each in roster.players] == [1, 0, 0]


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_folder_opens_whole_as_the_first_player(desk, version):
    write_released_folder(desk.folder / FILE_NAME, version)
    player = desk.launch("--player", "Dad")
    assert (player.profile.records.history_size(), player.session.untouched) == (0, True)
    be(player, MUM)
    assert (player.profile.records.history_size(), player.row(2)) == (3, "6.3.")


def test_it_asks_whose_games_a_file_from_before_players_holds(house, tmp_path):
    house.program.summon(["--bring-in", str(write_sample(tmp_path / "old", 2))])
    house.wait_for(lambda: house.sees("whose-games"))
    house.click("whose-games-2")
    house.wait_for(lambda: house.sees("copied"))
    assert house.find("copied").accessibleDescription().startswith("Dad: 3 finished games came in.")
    assert house.profile.records.history_size() == 0


def test_a_copy_and_the_csv_cover_everyone(desk, house, tmp_path):
    house.household.roster.change(house.household.player, "=1+1", 0, False)
    for tile in (DAD, MUM):
        be(house, tile)
        house.win()
    house.keep_games("save-csv")
    choose(house, tmp_path / "all.csv")
    with (tmp_path / "all.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["player"] for row in csv.DictReader(file)] == ["'=1+1", "Dad"]
    house.keep_games("save-copy")
    assert "2 finished games" in choose(house, tmp_path / "all.sqlite3")
    desk.quit()
    new = Desk(tmp_path / "new")
    player = new.launch("--bring-in", str(tmp_path / "all.sqlite3"))
    player.wait_for(lambda: player.sees("whose-games"))
    player.click("whose-games-new", "whose-games-new", "whose-games-nobody")
    player.wait_for(lambda: player.sees("copied"))
    assert (names(player), "=1+1" in player.name("player")) == (["=1+1", "Dad"], True)
    assert [each.robot for each in player.household.roster.players] == [0, 7]
    new.quit()


def test_the_header_fits_a_small_window_with_the_longest_name(desk, house):
    player = desk.launch("--player", "W" * 30, "--preset", "junior", size=SMALL)
    for page in ("play", "games"):
        player.window.show_page(page)
        button = player.find("player")
        place = QRect(button.mapTo(player.window, button.rect().topLeft()), button.size())
        assert player.window.rect().contains(place)
        assert player.sees_all_of("games" if page == "play" else "back")
