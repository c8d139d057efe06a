def test_one_tap_filling_is_offered_once_to_someone_who_presses_no_hole(desk):
    player = desk.launch()
    player.click("colour-1", "colour-2")
    assert not player.sees("one-tap")
    player.click("colour-3")
    assert (player.status, player.row(1)) == ("Now press a hole, to put it there.", "....")
    player.click("one-tap-no")
    player = desk.launch()
    player.click("colour-1", "colour-2", "colour-3", "colour-4")
    assert (player.status, player.sees("one-tap")) == ("Now press a hole, to put it there.", False)


def test_with_one_tap_filling_each_press_places_one_peg(player):
    player.click("colour-1", "colour-2", "colour-3", "one-tap-yes", "colour-5", "colour-2")
    assert (player.row(1), player.sees("one-tap")) == ("52..", False)


def test_the_pegs_of_family_are_larger_than_those_of_classic(player):
    classic = player.find("peg-1-1").width()
    player.open("family")
    assert player.find("peg-1-1").width() > 1.1 * classic
