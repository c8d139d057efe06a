import errno
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta
from threading import Event

import pytest
from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QLineEdit

from mastermind_qt.app import rebuild_progress
from mastermind_qt.app.flags import read_flags
from mastermind_qt.storage.backups import KEPT
from mastermind_qt.storage.store import FILE_NAME
from mastermind_qt.storage.writer import Writer
from tests.history import game_name
from tests.storage.computers import Computer
from tests.storage.folders import run_sql, write_sample


def games_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("SELECT count(*) FROM history").fetchone()[0]


def choose(player, file):
    player.find("file-chooser").findChild(QLineEdit, "fileNameEdit").setText(str(file))
    player.find("file-chooser").accept()
    player.wait_for(lambda: player.sees("copied"))
    said = player.find("copied").accessibleDescription()
    player.click("copied-close")
    return said


def test_games_move_to_a_new_computer(desk, tmp_path):
    player = desk.launch(theme="dark")
    player.win()
    player.click("play-again")
    player.type("12")
    player.keep_games("save-copy")
    assert choose(player, tmp_path / "copy").startswith("copy.sqlite3 holds 1 finished game.")
    desk.quit()
    shutil.rmtree(desk.folder)
    player = desk.launch()
    player.press("Ctrl+Y")
    player.click("bring-in")
    said = choose(player, tmp_path / "copy.sqlite3")
    assert said == "1 finished game came in. 1 game in progress came in. 1 setting came in."
    assert (player.sees("history-list"), player.profile.settings.values.theme) == (True, "dark")
    player.click("save-csv")
    assert choose(player, tmp_path / "games.csv") == "games.csv holds 1 finished game."
    player.click("back")
    assert player.row(1) == "12.."


def test_a_game_that_is_brought_in_beside_another_waits_on_the_games_page(desk, tmp_path):
    other = Computer(tmp_path / "other")
    theirs = other.open("hard").miss(2).session
    other.store.database.close()
    player = desk.launch("--preset", "hard")
    player.guess(*player.wrong_guesses(1))
    ours = player.session
    player = desk.launch("--bring-in", str(other.store.database.path))
    player.wait_for(lambda: player.sees("copied"))
    assert (
        "1 is set aside at the top of the Games page"
        in player.find("copied").accessibleDescription()
    )
    player.click("copied-close", "games")
    assert player.name(f"continue-hard-{theirs.id}") == "Hard · row 3 · set aside"
    player.click(f"continue-hard-{theirs.id}")
    player.win()
    player.click("games", f"continue-hard-{ours.id}")
    assert player.session.game == ours.game


def test_a_second_launch_brings_in_a_file_from_its_own_folder(desk, tmp_path, monkeypatch):
    write_sample(tmp_path / "copy", 2)
    player = desk.launch("--preset", "tic-tac-toe")
    with monkeypatch.context() as elsewhere:
        elsewhere.chdir(tmp_path)
        handed_over = read_flags(["--bring-in", "copy"]).arguments
    player.program.summon(list(handed_over))
    player.wait_for(lambda: player.sees("copied"))
    assert player.name("ttt-scores") == "X: 1, O: 0, Ties: 2"


def test_a_name_without_its_suffix_replaces_no_file_unasked(player, tmp_path):
    (tmp_path / "copy.sqlite3").write_text("earlier")
    player.keep_games("save-copy")
    player.find("file-chooser").findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "copy"))
    player.find("file-chooser").accept()
    player.click("confirm-no")
    assert (tmp_path / "copy.sqlite3").read_text() == "earlier"


def test_a_wrong_file_is_refused_with_its_cause(player):
    player.keep_games("bring-in")
    assert choose(player, __file__) == "That file is not a copy of this game's saved data."


def test_a_run_that_finished_a_game_is_backed_up_and_the_notice_tells_of_it(desk):
    desk.launch().win()
    desk.quit()
    (desk.folder / FILE_NAME).write_bytes(b"")
    notice = desk.launch().find("notice").text()
    made = QLocale().toString(QDateTime(2030, 3, 14, 12, 0, 0), QLocale.FormatType.ShortFormat)
    assert f"1 finished game is back. The last backup is from {made}" in notice


def test_a_lesson_and_a_half_played_game_come_back_after_the_file_is_removed(desk):
    desk.launch().win()
    player = desk.launch()
    player.profile.store.remember("lesson:marks", 2)
    player.type("12")
    for _ in range(3):
        backups = desk.launch().profile.store.database.backups.all()
    assert len(backups) == 2, "a run with no play displaced a backup"
    desk.quit()
    (desk.folder / FILE_NAME).unlink()
    player = desk.launch()
    assert (player.row(1), player.profile.store.recall("lesson:marks")) == ("12..", 2)
    assert "1 game in progress is back" in player.find("notice").text()


def test_pegs_and_a_win_do_not_wait_for_the_disk(desk):
    player, disk = desk.launch(), Event()
    player.profile.store.database.flush()
    player.profile.store.database.when_saved(disk.wait)
    player.win(2)
    assert player.name("result-dialog").startswith("You won")
    assert games_in(desk.folder / FILE_NAME) == 0
    disk.set()
    desk.quit()
    assert games_in(desk.folder / FILE_NAME) == 1


@pytest.fixture
def full_disk(desk, monkeypatch):
    """A player who has won a game, and then three more with no room to save them."""

    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = desk.launch()
    for game in range(4):
        player.win()
        player.click("play-again")
        if game == 0:
            player.profile.store.database.flush()
            monkeypatch.setattr(Writer, "_commit", no_room)
    return player


def test_closing_with_a_full_disk_asks_and_offers_a_copy(full_disk, tmp_path):
    player = full_disk
    player.press("Ctrl+Q")
    assert "The disk is full" in player.find("unsaved").accessibleDescription()
    player.click("unsaved-cancel")
    player.press("Ctrl+Q")
    player.click("unsaved-save")
    player.find("file-chooser").reject()
    assert player.window.isVisible()
    player.come_back()
    player.press("Ctrl+Q")
    player.click("unsaved-save")
    player.find("file-chooser").findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "a"))
    player.find("file-chooser").accept()
    player.wait_for(lambda: player.sees("copied"))
    player.find("copied-close").click()
    assert (games_in(tmp_path / "a.sqlite3"), player.window.isVisible()) == (4, False)


def test_closing_once_there_is_room_saves_everything_unasked(desk, full_disk, monkeypatch):
    monkeypatch.undo()
    assert full_disk.window.close()
    assert games_in(desk.folder / FILE_NAME) == 4


def test_closing_asks_nothing_if_nothing_was_played(desk):
    desk.launch()
    desk.quit()
    run_sql(desk.folder / FILE_NAME, "PRAGMA user_version = 99")
    player = desk.launch()
    player.window.remember_geometry()
    assert player.window.close()


def test_a_clearing_is_undone_after_later_runs(desk):
    desk.launch().win(2)
    player = desk.launch()
    player.press("Ctrl+Y")
    player.click("history-clear")
    assert "undo this for 30 days" in player.find("confirm").accessibleDescription()
    player.click("confirm-yes")
    player.wait_for(lambda: player.sees("empty"))
    for _ in range(KEPT):
        desk.now += timedelta(days=5)
        desk.launch().win()
    player = desk.launch()
    player.press("Ctrl+Y")
    player.click("history-undo-clear")
    player.wait_for(lambda: player.sees("copied"))
    assert player.find("copied").accessibleDescription() == "1 finished game is back."
    player.click("copied-close")
    assert "Cracked in 2 rows" in game_name(player, KEPT + 1)
    assert not player.sees("history-undo-clear")


def test_a_daily_code_is_graded_when_it_is_opened_after_a_clearing(desk):
    player = desk.launch()
    player.open("daily")
    player.win(2)
    player.profile.store.clear_history(up_to=1)
    player = desk.launch()
    player.open("hard")
    assert not player.is_grading
    player.open("daily")
    player.wait_for(lambda: "%" in player.name("accuracy"))


def test_a_long_run_is_backed_up_daily(desk):
    player = desk.launch()
    player.household.maintenance.check()
    player.wait_for(player.profile.store.database.backups.all)
    desk.now += timedelta(days=1)
    player.type("1")
    player.wait_for(lambda: len(player.profile.store.database.backups.all()) == 2)


def test_the_check_after_the_start_finds_what_play_would_not(desk):
    desk.launch().win()
    desk.quit()
    run_sql(desk.folder / FILE_NAME, "DELETE FROM history")
    player = desk.launch()
    player.household.maintenance.check()
    player.wait_for(lambda: player.sees("notice"))
    assert player.profile.store.history_size() == 1


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_deleting_the_folder_in_play_loses_no_game(desk):
    player = desk.launch()
    for game in range(4):
        player.win()
        player.click("play-again")
        if game == 0:
            player.profile.store.database.flush()
            shutil.rmtree(desk.folder)
    player.wait_for(lambda: player.sees("notice"))
    assert "disappeared while the game was open" in player.find("notice").text()
    assert desk.launch().profile.store.history_size() == 4


def test_a_last_slot_that_is_half_a_surrogate_pair_stops_nothing(desk):
    write_sample(desk.folder / FILE_NAME)
    run_sql(desk.folder / FILE_NAME, r"""REPLACE INTO state VALUES ('last-slot', '"\ud800"')""")
    assert desk.launch().row(1) == "1123"


@pytest.mark.parametrize("running", [False, True])
def test_a_long_rebuild_shows_its_progress(desk, qapp, monkeypatch, running):
    monkeypatch.setattr(rebuild_progress, "SLOW_AFTER_MS", 0)
    if running:
        desk.launch()
    with rebuild_progress.rebuild_progress() as progress:
        progress(0.4)
        (meter,) = (
            w
            for w in qapp.allWidgets()
            if w.objectName() == "rebuilding-progress" and w.isVisible()
        )
        assert (meter.value(), meter.parent().isWindow()) == (40, not running)
    assert not meter.isVisible()


@pytest.mark.parametrize("last_played", ["hard", "easy"])
def test_an_older_backup_put_in_place_brings_no_finished_game_back_to_life(desk, last_played):
    player = desk.launch("--preset", "hard")
    player.guess(*player.wrong_guesses(1))
    hard = player.session.id
    desk.launch("--preset", "easy").win()
    desk.launch("--preset", last_played)
    desk.quit()
    older = shutil.copy(desk.folder / FILE_NAME, desk.folder / "older")
    desk.launch("--preset", "hard").win()
    desk.quit()
    shutil.copy(older, desk.folder / FILE_NAME)
    player = desk.launch()
    store = player.profile.store
    player.household.maintenance.check()
    player.wait_for(lambda: store.finished(hard))
    player.type("1")
    assert hard not in [game.id for game in store.unfinished()]
    assert store.history_size() == 2
