"""The guests' page on real phones' screens, under a child's fingers, and with the host away."""

import json
import re
from contextlib import ExitStack

import pytest

from tests.tables.bot import Bot

# What four phones have left beside their browser's bars.
SCREENS = ((320, 454), (375, 553), (480, 268), (844, 340))

# Those that are cut off by the screen or a scrolling box, covered, or too small a target.
_OUT_OF_REACH = """(_, selector) => [...document.querySelectorAll(selector)].filter(each => {
    const box = each.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const spots = [[x, box.top + 2], [x, box.bottom - 2], [box.left + 2, y], [box.right - 2, y]];
    const shows = at => at
        && (each.contains(at) || (at === each.parentElement && !each.matches(':enabled')));
    return Math.min(box.width, box.height) < (each.matches('button') ? 44 : 8)
        || !spots.every(spot => shows(document.elementFromPoint(...spot)));
}).map(each => each.id || each.className)"""
_WITHOUT_A_PICTURE = """async page => {
    const images = [...page.querySelectorAll('img[src]')];
    await Promise.all(images.map(each => each.decode().catch(() => {})));
    const broken = images.filter(each => !each.naturalWidth);
    return [...broken, ...page.querySelectorAll('.glyph:empty')].map(each => each.outerHTML); }"""
_SCROLL = "e => e.scrollTop"


def seated(player, browser, size=SCREENS[0], **options):
    return browser.tablet(player.name("join-link"), size, **options).join()


def out_of_reach(guest, *selectors):
    guest.see("shield", "hidden")
    for selector in selectors:
        assert guest.call(guest.page.locator(selector).count), selector
    return guest.call(guest.page.eval_on_selector, "body", _OUT_OF_REACH, ", ".join(selectors))


def pegs(guest, row):
    return guest.run(
        "e => [...e.querySelectorAll('.hole')].map(h => h.dataset.colour)", f"row-{row}"
    )


def last_heard(guest):
    return json.loads([text for text in guest.received if text != "pong"][-1])


def test_pegs_placed_while_the_host_is_away_outlive_their_tab_and_arrive_once(host, browser):
    player = host("own-code", "--code", "6432")
    guest = seated(player, browser)
    first, second = guest.page, guest.call(guest.open_tab)
    guest.call(second.wait_for_selector, "#board")
    guest.call(first.bring_to_front)
    guest.call(second.evaluate, "localStorage.cut = 1; socket.close()")
    guest.cut_off()
    guest.place(1, "12")
    guest.page = second
    guest.call(second.bring_to_front)
    guest.see("peg-1-2 img")
    guest.tap("colour-3", "peg-1-3")
    guest.drag("peg-1-1", "peg-1-2")
    guest.call(first.close)
    address, key = guest.link.rsplit("/", 1)
    guest.link = f"{address}/{key.lower().replace('0', 'o').replace('1', 'l')}."
    guest.call(guest.open_tab)
    guest.call(second.bring_to_front)
    guest.call(second.reload)
    guest.reconnect()
    player.wait_for(lambda: player.row(1) == "213.")
    guest.tap("colour-4", "peg-1-4", "check")
    guest.see("feedback-1")
    assert (player.row(1), last_heard(guest)["next"]) == ("2134", 6)


def test_offline_a_checked_row_takes_no_more_and_everything_has_its_picture(host, browser):
    guest = seated(host("alone", "--preset", "junior", "--code", "123"), browser)
    guest.call(guest.page.wait_for_load_state, "networkidle")
    guest.call(guest.context.set_offline, True)
    guest.cut_off()
    guest.place(1, "124")
    assert out_of_reach(guest, "#top button", "#check", "#selector button", "#connection") == []
    guest.tap("check")
    guest.see("sent")
    assert guest.run("e => e.textContent", "status") == "The row is on its way."
    guest.see("peg-1-1:disabled")
    guest.press("3", "Enter")
    for opener in ("rules-toggle", "menu-toggle"):
        guest.tap(opener)
        assert guest.run(_WITHOUT_A_PICTURE, "page") == []
        assert out_of_reach(guest, "#sheet-close", "#connection") == []
        guest.press("Escape")
    guest.call(guest.context.set_offline, False)
    guest.reconnect()
    guest.see("peg-2-1:enabled")
    assert (pegs(guest, 1), pegs(guest, 2)) == (["0", "1", "3"], ["", "", ""])


def test_a_double_tap_presses_nothing_that_has_just_come_under_the_finger(host, browser):
    guest = seated(host("own-code", "--preset", "super", "--code", "12345"), browser, (320, 568))
    guest.guess("11111", "22222", "33333", "44444")
    guest.press(*"1234")
    guest.tap("colour-5")
    guest.double_tap("peg-5-5", then="check")
    assert guest.sees("check")
    guest.double_tap("menu-toggle", then="sheet-close")
    assert guest.sees("sheet")
    guest.double_tap("sheet-close", then="menu-toggle")
    assert not guest.sees("sheet")
    guest.double_tap("check", then="result-dialog")
    guest.double_tap("swap-roles", then="code-1")
    assert (pegs(guest, 0), guest.sees("sheet")) == ([""] * 5, False)
    assert guest.run("e => e.getAttribute('aria-pressed')", "colour-1") == "true"


def test_two_quick_taps_on_one_colour_fill_two_holes(host, browser):
    guest = seated(host("alone"), browser)
    guest.tap("menu-toggle", "one-tap", "sheet-close")
    guest.double_tap("colour-2", then="peg-1-1 img")
    assert pegs(guest, 1) == ["1", "1", "", ""]


def test_nothing_scrolls_when_another_plays_and_back_closes_a_sheet(host, browser):
    player = host("race", "--code", "6432")
    guest = seated(player, browser)
    player.guess("1111")
    guest.guess("1111", "2222", "3333", "4444", "5555", "6666", "1122")
    guest.run("e => { e.scrollTop = 10 }", "board")
    player.guess("2222")
    guest.wait_for("person-0", "row 3")
    assert guest.run(_SCROLL, "board") == 10
    guest.press("1")
    assert out_of_reach(guest, "#row-8 .hole") == []

    guest.resize(SCREENS[2])
    guest.tap("people")
    guest.run("e => { e.scrollTop = 30 }", "sheet-body")
    player.guess("3333")
    guest.wait_for("board-0", "row 4")
    assert guest.run(_SCROLL, "sheet-body") == 30
    guest.run("() => history.back()")
    guest.see("board")
    guest.tap("rules-toggle")
    guest.press("Escape")
    guest.call(guest.page.wait_for_function, "() => history.state === null")


def test_a_code_that_is_peeked_at_is_in_view(host, browser):
    player = host("own-code", "--code", "6432")
    guest = seated(player, browser)
    guest.guess("6432")
    guest.tap("swap-roles")
    guest.set_code("1234")
    player.click("play-again")
    player.wait_for(lambda: player.view.guessing)
    player.guess("1111", "2222", "3333", "4444", "5555", "6666", "1122")
    guest.see("feedback-7")
    guest.tap("peek")
    guest.wait_for("secret", "red, yellow")
    for screen in SCREENS:
        guest.resize(screen)
        assert out_of_reach(guest, "#secret", "#row-8 .hole", "#requests button") == [], screen


@pytest.mark.parametrize(
    ("preset", "code", "rows"),
    [
        ("super", "87654", ("12345", "23456", "34567", "45678")),
        ("junior", "432", ("123", "234", "341", "412")),
        ("robots-hard", "87654", ("12345", "23456", "34567", "45678")),
    ],
)
def test_a_race_of_eight_can_be_played_on_any_phone(host, browser, preset, code, rows):
    player = host("race", "--preset", preset, "--code", code)
    guest = seated(player, browser)
    link, rivals = player.name("join-link"), ExitStack()
    with rivals:
        for number in range(1, 8):
            browser.call(rivals.enter_context, Bot(number).at(link))
        guest.guess(*rows)
        guest.press(*rows[0], "Enter")
        guest.wait_for("status", "This is the same as")
        controls = ("#top button:not([hidden])", "#row-5 button", "#selector button", "#people")
        reading = ("#feedback-3", "#feedback-4", "#row-4 .number", "#status", ".person")
        legend = ("#legend span",) * (preset == "junior")
        for screen in SCREENS:
            guest.resize(screen)
            assert out_of_reach(guest, *controls, *reading, *legend) == [], screen
        browser.call(rivals.close)


def test_forced_colours_hide_nothing_and_each_choice_has_its_own_picture(host, browser):
    guest = seated(host("alone"), browser, forced_colors="active")
    guest.guess("1123")
    guest.press(*"1234")
    for identifier in ("check", "rules-toggle", "menu-toggle"):
        guest.see(f"{identifier} svg")
        inks = """e => [getComputedStyle(e.querySelector('path')).stroke,
            getComputedStyle(e).backgroundColor]"""
        assert len(set(guest.run(inks, identifier))) == 2
    assert "gradient" in guest.run("e => getComputedStyle(e).backgroundImage", "peg-3-1")
    guest.tap("menu-toggle")
    icons = "e => [...e.querySelectorAll('.menu button')].map(b => b.firstChild.dataset.icon)"
    names = guest.run(icons, "sheet")
    assert len({*names, "peek", None}) == len(names) + 2


def test_a_closed_table_is_rejoined_quietly_when_it_opens_again(host, browser):
    player = host("own-code", "--code", "6432")
    guest = seated(player, browser)
    guest.guess("1123")
    player.household.table.close()
    guest.wait_for("goodbye-text", "The table is closed")
    guest.run("() => document.dispatchEvent(new Event('visibilitychange'))")
    guest.call(guest.page.wait_for_function, "() => socket.readyState === WebSocket.CLOSED")
    assert (guest.sees("connection"), guest.sees("try-again")) == (False, False)
    player.household.table.resume()
    guest.run("() => document.dispatchEvent(new Event('visibilitychange'))")
    guest.see("feedback-1")


def test_a_race_shows_who_leads_and_then_its_standings_and_a_latecomer_says_who_she_is(
    host, browser
):
    player = host("race", "--code", "6432")
    mia = browser.tablet(player.name("join-link"), SCREENS[0]).join("Mia")
    ada = browser.tablet(player.name("join-link"), SCREENS[0]).join("Ada")
    mia.guess("1111")
    ada.guess("6433")
    assert mia.name("person-2 .crown") == "in the lead"
    ada.guess("6432", first_row=2)
    mia.guess("2222", "6432", first_row=2)
    mia.wait_for("outcome h2", "Ada wins the race!")
    assert re.search(r"Ada\s+2 rows.*1 win.*Mia\s+3 rows", mia.name("standings"), re.DOTALL)
    for screen in SCREENS:
        mia.resize(screen)
        assert out_of_reach(mia, "#outcome h2", "#standings li:first-child", "#play-again") == []

    ada.call(ada.page.close)
    mia.see("person-2 .away", "attached")
    again = browser.tablet(player.name("join-link"), SCREENS[0], locale="de-AT")
    assert again.name("who-are-you") == "Wer bist du?"
    assert out_of_reach(again, "#who-guest-2", "#guest-name", "#join") == []
    again.tap("who-guest-2", "claim-cancel", "who-guest-2")
    again.see("claim")
    again.cut_off()
    again.reconnect()
    number = again.name("claim-number")
    player.wait_for(lambda: player.sees("claim") and number in player.find("claim").text())
    player.click("claim-yes")
    again.wait_for("standings .own", "Ada")
    assert again.run("() => document.documentElement.lang") == "de"


def test_a_loss_is_asked_about_first_and_each_board_keeps_its_game(host, browser):
    guest = seated(host("alone"), browser, SCREENS[2])
    guest.guess("1123")
    guest.tap("menu-toggle", "new-game")
    assert guest.run("() => document.activeElement.id") == "confirm-no"
    assert out_of_reach(guest, "#answers button", "#at-stake", "#loss") == []
    guest.tap("confirm-no", "menu-toggle")
    portraits = guest.run(
        "e => [...e.querySelectorAll('.portrait')].map(p => p.innerHTML)", "sheet"
    )
    assert len(set(portraits)) == len(portraits) > 10
    guest.tap("game-junior")
    guest.see("peg-1-4", "detached")
    guest.tap("menu-toggle", "game-classic")
    guest.see("feedback-1")
    guest.tap("menu-toggle", "leave", "confirm-yes")
    guest.wait_for("goodbye-text", "You have left")
    guest.tap("try-again")
    guest.join().press("1")
    guest.see("peg-1-1 img")
    assert not guest.sees("feedback-1")
