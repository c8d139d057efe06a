import shutil
import sys
from datetime import timedelta

import pytest
from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QLineEdit

from mastermind_qt.app import rebuild_progress
from mastermind_qt.storage.store import FILE_NAME
from tests.storage.folders import run_sql, write_sample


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
    player.menu("save-copy")
    assert choose(player, tmp_path / "copy") == "copy.sqlite3 holds 1 finished game."
    desk.quit()
    shutil.rmtree(desk.folder)
    player = desk.launch()
    player.models.store.database.write(("DELETE FROM state", ()))
    player.press("Ctrl+Y")
    player.click("bring-in")
    said = choose(player, tmp_path / "copy.sqlite3")
    assert said == "1 finished game came in. 1 game in progress came in."
    assert (player.sees("history-1"), player.models.settings.now.theme) == (True, "dark")
    player.click("save-csv")
    assert choose(player, tmp_path / "games.csv") == "games.csv holds 1 finished game."
    player.click("back")
    assert player.row(1) == "12.."


def test_a_wrong_file_is_refused_with_its_cause(player):
    player.menu("bring-in")
    assert choose(player, __file__) == "That file is not a copy of this game's saved data."


def test_a_run_that_finished_a_game_is_backed_up_and_the_notice_tells_of_it(desk):
    desk.launch().type("1")
    player = desk.launch()
    assert player.models.store.database.backups.all() == []
    player.press("Left", "Backspace")
    player.win()
    desk.quit()
    (desk.folder / FILE_NAME).write_bytes(b"")
    notice = desk.launch().find("notice").text()
    made = QLocale().toString(QDateTime(2030, 3, 14, 12, 0, 0), QLocale.FormatType.ShortFormat)
    assert f"1 finished game is back. The last backup is from {made}" in notice


def test_a_long_run_is_backed_up_daily(desk):
    player = desk.launch()
    player.models.safekeeping.check()
    player.wait_for(player.models.store.database.backups.all)
    desk.now += timedelta(days=1)
    player.type("1")
    player.wait_for(lambda: len(player.models.store.database.backups.all()) == 2)


def test_the_check_after_the_start_finds_what_play_would_not(desk):
    desk.launch().win()
    desk.quit()
    run_sql(desk.folder / FILE_NAME, "DELETE FROM history")
    player = desk.launch()
    player.models.safekeeping.check()
    player.wait_for(lambda: player.sees("notice"))
    assert player.models.store.history_size() == 1


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_deleting_the_folder_in_play_loses_no_game(desk):
    player = desk.launch()
    for game in range(4):
        player.win()
        player.click("play-again")
        if game == 0:
            shutil.rmtree(desk.folder)
    assert "had disappeared. 1 finished game is back" in player.find("notice").text()
    assert desk.launch().models.store.history_size() == 4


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
    store = player.models.store
    player.models.safekeeping.check()
    player.wait_for(lambda: store.finished(hard))
    player.type("1")
    assert hard not in [game.id for game in store.unfinished()]
    assert store.history_size() == 2
