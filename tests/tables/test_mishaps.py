"""What home networks and browsers really do, in real Chromium."""

from tests.tables.conftest import LOOPBACK

PRACTICE = ("--code", "6432")


def rows(player, guest=1):
    people = player.household.table.hosting.view.people
    return next(len(each.marks) for each in people if each.number == guest)


def test_a_row_sent_while_the_socket_is_silent_is_played_once_when_it_comes_back(host, browser):
    player = host("own-code", *PRACTICE)
    tablet = browser.tablet(player.name("join-link")).join()
    tablet.call(tablet.context.set_offline, True)
    tablet.place(1, "1123")
    tablet.tap("check")
    tablet.press("Enter")
    tablet.wait_for("connection", "No connection")
    assert (tablet.name("peg-1-4"), rows(player)) == ("Row 1, peg 4: green", 0)
    tablet.call(tablet.context.set_offline, False)
    tablet.see("feedback-1")
    assert (rows(player), player.row(1), tablet.sees("connection")) == (1, "1123", False)


def test_a_first_connection_that_fails_is_tried_again(host, browser):
    player = host("alone")
    tablet = browser.tablet(player.name("join-link"))
    fail_once = """const Real = WebSocket; let failed = false;
        window.WebSocket = class extends Real {
            constructor(url) { super(failed ? url : url + "-not"); failed = true; } };"""
    tablet.call(tablet.page.add_init_script, fail_once)
    tablet.call(tablet.page.reload)
    assert tablet.join().name("peg-1-1") == "Row 1, peg 1: empty"


def test_reloads_and_tabs_share_one_seat_and_pile_up_no_connections(host, browser):
    player = host("alone")
    tablet = browser.tablet(player.name("join-link")).join()
    tablet.place(1, "12")
    for _ in range(5):
        tablet.call(tablet.page.reload)
    assert tablet.name("peg-1-2") == "Row 1, peg 2: yellow"
    for _ in range(3):
        tablet.call(tablet.open_tab)
    tablet.wait_for("goodbye-text", "another tab")
    hosting = player.household.table.hosting
    assert (len(hosting.table.guests), len(hosting._room.pages)) == (1, 3)


def test_a_guest_without_their_token_gets_their_seat_back_or_is_removed(host, browser):
    player = host("race", *PRACTICE)
    first = browser.tablet(player.name("join-link")).join("Mia")
    assert [text for text in first.received[:1] if "lobby" in text and "game" not in text]
    first.guess("1123")
    first.call(first.page.close)
    player.wait_for(lambda: player.name("person-1") == "Mia: dropped out · on row 2")
    again = browser.tablet(player.name("join-link"))
    again.tap("who-guest-1")
    player.wait_for(lambda: player.sees("claim"))
    player.click("claim-yes")
    assert again.name("feedback-1").startswith("Row 1: 0 exact")
    assert (player.name("person-1"), player.sees("person-2")) == ("Mia: on row 2", False)
    player.click("person-1", "person-remove", "confirm-yes", "table", "table-lock")
    again.wait_for("goodbye-text", "no longer at this table")
    again.wait_for("try-again", "Join again")
    again.tap("try-again", "join")
    again.wait_for("lobby-refusal", "not taking new guests")


def test_fast_taps_place_pegs_and_zoom_nothing(host, browser):
    tablet = browser.tablet(host("alone").name("join-link")).join()

    def drum():
        for place in (1, 2, 3, 4):
            for target in (f"#colour-{place}", f"#peg-1-{place}", f"#peg-1-{place}"):
                box = tablet.page.locator(target).bounding_box()
                tablet.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)

    tablet.call(drum)
    tablet.tap("check")
    tablet.see("feedback-1")
    assert tablet.name("peg-1-4") == "Row 1, peg 4: blue"
    assert tablet.run("() => [visualViewport.scale, isSecureContext]") == [1, False]


def test_an_open_page_rejoins_a_table_that_is_continued_and_leaves_one_that_is_closed(
    desk, host, browser
):
    player = host("own-code", *PRACTICE)
    link = player.name("join-link")
    tablet = browser.tablet(link).join()
    tablet.guess("1123")
    player = desk.launch(*LOOPBACK)
    tablet.place(2, "64")
    tablet.see("connection")
    player.click("games", "continue-table")
    player.wait_for(lambda: player.row(2) == "64..")
    assert (player.name("join-link"), player.row(1)) == (link, "1123")
    player.click("table", "table-end", "confirm-yes")
    tablet.wait_for("goodbye-text", "The table is closed")
    player.click("games")
    assert not player.sees("continue-table")


def test_typing_in_the_last_hole_goes_back_to_one_that_was_passed_over(host, browser):
    player = host("own-code", *PRACTICE)
    tablet = browser.tablet(player.name("join-link")).join()
    tablet.press("1", "ArrowRight", "3", "4", "2", "Enter")
    tablet.see("feedback-1")
    assert player.row(1) == "1234"
