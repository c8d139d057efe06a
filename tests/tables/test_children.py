"""A child who cannot read, at a tablet."""

from itertools import permutations

import pytest

from tests.tables.tablet import SMALLEST, TABLET

_IN_VIEW = """async row => {
    await Promise.all([...document.querySelectorAll('#game img')].map(each => each.decode()));
    await new Promise(requestAnimationFrame);
    const bottom = each => each.getBoundingClientRect().bottom;
    return bottom(row) <= bottom(row.parentElement); }"""


def seated_child(parent, browser):
    return browser.tablet(parent.name("join-link"), TABLET).join()


def all_with(child, style):
    return child.run(f"e => [...e.querySelectorAll('.{style}')].map(each => each.id)")


def test_a_spare_peg_fades_and_a_row_that_is_tried_again_lights_up(host, browser):
    child = seated_child(host("own-code", "--preset", "junior", "--code", "123"), browser)
    child.guess("114")
    assert all_with(child, "spare") == ["peg-1-2"]
    assert child.run("e => e.querySelectorAll('img').length", "feedback-1") == 2
    child.press(*"114", "Enter")
    child.wait_for("status", "This is the same as row 1.")
    assert all_with(child, "at-fault") == ["row-1"]
    child.tap("colour-2", "peg-2-2")
    assert all_with(child, "at-fault") == []


def test_the_hand_leads_out_of_a_code_with_a_colour_twice(host, browser):
    parent = host("own-code", "--preset", "junior")
    child = seated_child(parent, browser)
    parent.guess("123")
    child.guess("123")
    child.tap("swap-roles")
    child.place("code", "112")
    child.tap("check")
    child.wait_for("status", "only once")
    assert all_with(child, "at-fault") == ["code-1", "code-2"]
    for pointed in ("colour-3", "code-2", "check"):
        child.see(f"{pointed}.pointed")
        child.tap(pointed)
    child.see("secret")


def test_the_row_in_play_is_in_view_after_a_reload(host, browser):
    child = seated_child(host("own-code", "--preset", "robots-junior", "--code", "123"), browser)
    child.guess("111", "222", "333", "444", "112", "113")
    child.call(child.page.reload)
    child.see("peg-7-1:enabled")
    assert child.run(_IN_VIEW, "row-7")


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_guest_who_presses_no_hole_is_shown_one_and_offered_one_tap_once(host, browser, answer):
    guest = browser.tablet(host("own-code", "--code", "6432").name("join-link"), SMALLEST).join()
    guest.tap("colour-1", "colour-2")
    assert not guest.sees("one-tap-offer")
    guest.tap("colour-3")
    assert guest.run("e => e.querySelector('.pointed').id") == "peg-1-1"
    guest.tap(f"one-tap-{answer}")
    guest.call(guest.page.reload)
    guest.tap("colour-4", "colour-5", "colour-6")
    assert not guest.sees("one-tap-offer")
    row = [guest.name(f"peg-1-{peg}").split()[-1] for peg in range(1, 5)]
    assert row == (["green", "blue", "orange", "purple"] if answer == "yes" else ["empty"] * 4)


def test_the_page_says_how_this_device_fills_a_row(host, browser):
    parent = host("alone", "--player", "Mum")
    parent.household.roster.add("Pip", 1, True, like=parent.household.player)
    child = browser.tablet(parent.name("join-link"), TABLET)
    child.tap("who-player-2")
    parent.wait_for(lambda: parent.sees("claim-yes"))
    parent.click("claim-yes")
    for how, untrue in permutations(("Each press fills the next hole.", "then a hole")):
        child.wait_for("status", how)
        child.tap("rules-toggle")
        child.wait_for("sheet", how)
        assert untrue not in child.run("e => e.textContent", "sheet")
        child.tap("sheet-close", "menu-toggle", "one-tap", "sheet-close")


def test_a_child_is_shown_to_wait_and_her_marks_stay_in_their_places_for_the_host(host, browser):
    parent = host("own-code", "--preset", "junior")
    child = seated_child(parent, browser)
    assert child.sees("waiting img >> nth=0")
    parent.guess("123")
    child.guess("413")
    assert not child.sees("waiting img")
    assert "not in it, move me, right here" in parent.find("person-1").accessibleDescription()
    child.guess("123", first_row=2)
    child.tap("play-again")
    child.see("waiting img >> nth=0")


def test_a_hint_is_a_picture_whose_hand_does_as_it_shows(host, browser):
    child = seated_child(host("alone", "--preset", "junior", "--code", "123"), browser)
    child.guess("444")
    child.tap("hint")
    child.wait_for("voice", child.name("hint-text"))
    child.tap("hint-apply")
    child.see("colour-4.crossed")
    child.tap("hint")
    child.see("hint-text")
    child.tap("hint")
    child.see("hint-text image >> nth=2")
    child.tap("hint-apply", "check")
    child.see("feedback-2")


def test_the_rules_fade_a_spare_peg_and_each_guests_marks_are_as_on_their_board(host, browser):
    parent = host("alone", "--preset", "junior", "--code", "123")
    child, other = seated_child(parent, browser), seated_child(parent, browser)
    other.tap("menu-toggle", "game-classic")
    child.guess("413")
    other.see("person-1 img[src*=in-place] >> nth=0")
    child.tap("rules-toggle")
    shown = "e => ['.strip img:not(.spare)', '.plate img'].map(s => e.querySelectorAll(s).length)"
    pegs, marks = child.run(shown, "sheet .example >> nth=1")
    assert pegs == marks


def test_a_child_player_fills_by_one_tap_from_the_start(host, browser):
    parent = host("alone", "--player", "Mum")
    parent.household.roster.add("Pip", 1, True, like=parent.household.player)
    child = browser.tablet(parent.name("join-link"), TABLET)
    child.tap("who-player-2")
    parent.wait_for(lambda: parent.sees("claim"))
    parent.click("claim-yes")
    child.tap("colour-1", "colour-2", "colour-3", "check")
    child.wait_for("feedback-1", "Row 1")
