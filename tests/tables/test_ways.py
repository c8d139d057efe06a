"""Each way to play, to its end: real Chromium with touch, against the real window."""

import numpy as np
import pytest
import zxingcpp
from PySide6.QtGui import QImage

from tests.tables.tablet import SMALLEST, TABLET


def link(player):
    return player.name("join-link")


def scanned(player):
    image = (
        player.find("join-code").grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    )
    lines = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)
    return zxingcpp.read_barcode(lines[:, : image.width()].copy()).text


def test_a_parent_sets_a_code_watches_each_peg_cheers_and_then_they_swap(desk, browser):
    parent = desk.launch("--listen", "127.0.0.1:0", theme="dark")
    parent.open("table")
    parent.click("table-open")
    child = browser.tablet(scanned(parent), TABLET).join()
    assert child.name("status") == "Bolt has not set a code yet."
    parent.guess("6432")
    assert parent.name("secret") == child.name("secret") == "Code: hidden"
    child.place(1, "34")
    parent.wait_for(lambda: parent.row(1) == "34..")
    child.drag("colour-5", "peg-1-3")
    child.drag("colour-4", "peg-1-4")
    child.drag("peg-1-3", "peg-1-4")
    child.tap("check")
    assert child.name("feedback-1") == "Row 1: 1 exact, 1 misplaced, 2 wrong"
    assert (child.name("peg-1-4"), parent.row(1)) == ("Row 1, peg 4: orange", "3445")
    parent.click("peek", "cheer-star")
    assert parent.name("secret") == "Code: purple, blue, green, yellow"
    child.wait_for("voice", "From Bolt: A star")
    assert not [text for text in child.received if "[5, 3, 2, 1]" in text or "purple, blue" in text]
    child.place(2, "6432")
    child.tap("check")
    assert child.name("result-dialog") == "You won. You cracked it!"
    assert parent.name("result-dialog").endswith("Pip cracked it!")

    child.tap("swap-roles")
    child.place("code", "1155")
    assert not [text for text in parent.heard if "orange" in text and "Code" in text]
    child.tap("check")
    parent.click("play-again")
    parent.wait_for(lambda: parent.view.guessing)
    assert (parent.sees("hint"), parent.sees("codes-left")) == (False, False)
    child.tap("peek", "cheer-heart")
    child.wait_for("secret", "red, red, orange, orange")
    parent.wait_for(lambda: parent.heard[-1] == "From Pip: A heart")
    parent.guess("1123", "1155")
    assert child.name("result-dialog").endswith("Bolt cracked it!")
    assert [(each.eligibility, each.rows) for each in parent.profile.store.results("classic")] == [
        (7, 2)
    ]


def test_guests_play_alone_on_boards_of_their_own_while_the_host_plays_on(host, browser):
    player = host("alone", "--code", "6432")
    one = browser.tablet(link(player), SMALLEST).join("<b>Mia</b>")
    other = browser.tablet(link(player)).join()
    one.guess("1123")
    one.press(*"1123", "Enter")
    one.wait_for("status", "This is the same as row 1.")
    player.open("hard")
    assert player.name("person-1") == "<b>Mia</b>: on row 2"
    other.wait_for("person-1", "<b>Mia</b>")
    one.guess("6432", first_row=2)
    assert one.name("secret") == "Code: purple, blue, green, yellow"
    one.tap("play-again")
    one.see("feedback-1", "hidden")
    other.tap("menu-toggle", "game-junior")
    other.see("peg-9-1", "detached")
    pointed_at = "e => e.querySelector('.pointed').id"
    assert other.run(pointed_at) == "colour-1"
    other.tap("colour-1")
    assert other.run(pointed_at) == "peg-1-1"
    other.guess("112")
    assert other.run("e => e.querySelectorAll('.plate').length", "peg-1-1") == 1
    assert other.run("e => e.querySelectorAll('img').length", "legend") == 3
    other.tap("menu-toggle", "one-tap", "sheet-close", "colour-4", "colour-2")
    assert [other.name(f"peg-2-{n}").split()[-1] for n in (1, 2, 3)] == ["blue", "yellow", "empty"]
    other.tap("menu-toggle", "give-up", "confirm-yes")
    assert other.name("result-dialog") == "You lost. Good try!"
    player.click("table")
    player.click("hint")
    player.wait_for(lambda: player.profile.coach.hint)
    player.guess("6432")
    assert (player.sees("result-dialog"), player.profile.store.history_size()) == (True, 0)


@pytest.mark.parametrize("guests", [1, 2])
def test_a_match_has_its_seats_on_any_two_screens(host, browser, guests):
    player = host("match")
    tablets = [browser.tablet(link(player)).join(name) for name in ("Ada", "Bo")[:guests]]
    if guests == 2:
        tablets[0].tap("play-again")
        tablets[0].set_code("1234")
    else:
        player.guess("1234")
    tablets[-1].guess("1111", "2222", "1234")
    assert tablets[-1].name("play-again") == "Next game"
    tablets[-1].tap("play-again")
    tablets[-1].set_code("5566")
    if guests == 1:
        player.click("play-again")
        player.wait_for(lambda: player.view.guessing)
    else:
        tablets[0].tap("play-again")
    (tablets[0] if guests == 2 else player).guess("5566")
    winner = "Ada" if guests == 2 else "Bolt"
    assert tablets[-1].name("result-dialog") == f"You lost. {winner} wins the match!"
    assert f"{winner} wins the match, 3 to 1!" in tablets[-1].run(
        "e => e.innerText", "result-dialog"
    )


def test_a_race_shows_only_marks_until_you_finish_and_time_breaks_a_tie(desk, host, browser):
    player = host("race", "--preset", "robots-easy", "--code", "1234")
    slow, quick = (browser.tablet(link(player)).join(name) for name in ("Slow", "Quick"))
    slow.guess("5555")
    quick.wait_for("person-1", "on row 2")
    assert not [text for text in quick.received if "[4, 4, 4, 4]" in text]
    assert "Row 1: 0 exact" in player.find("person-1").accessibleDescription()
    desk.seconds += 30
    player.guess("1111")
    slow.guess("1234", first_row=2)
    slow.wait_for("result-dialog", "Waiting for Bolt and Quick")
    slow.wait_for("voice", "Waiting for Bolt and Quick")
    assert (slow.sees("play-again"), quick.name("secret")) == (False, "Code: hidden")
    player.guess("2222", "1234")
    quick.guess("4321", "1234")
    quick.wait_for("result-dialog", "You won")
    slow.wait_for("result-dialog", "You lost")
    assert player.name("result-dialog").startswith("You lost")
    assert "30.0 s quicker" in quick.run("e => e.innerText", "result-dialog")
    slow.wait_for("voice", "Quick wins the race!")
    assert player.find("result-dialog").accessibleDescription().startswith("Quick wins the race!")
    assert player.name("boards").startswith("Quick, cracked it in 2 rows.")
    slow.tap("all-boards")
    assert slow.run("e => e.querySelectorAll('.small-board').length", "sheet") == 3
    slow.tap("sheet-close")
    quick.tap("play-again")
    quick.see("peg-1-1:enabled")
    assert (slow.sees("standings"), player.row(1)) == (True, "1111")
    player.click("play-again")
    assert (player.row(1), player.view.practice) == ("....", False)


def test_a_host_who_cracks_the_code_last_hears_that_and_who_won_the_race(host, browser):
    player = host("race", "--code", "1234")
    player.guess("1111")
    browser.tablet(link(player)).join("Ada").guess("1234")
    player.guess("1234")
    assert player.heard[-1].startswith("You cracked it! It took 2 rows")
    assert player.heard[-1].endswith("Ada wins the race!")
