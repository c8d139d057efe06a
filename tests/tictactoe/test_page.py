import pytest

from tests.player import SMALL


@pytest.fixture
def player(desk):
    return desk.launch("--preset", "tic-tac-toe")


def marks(player):
    endings = (player.name(f"square-{square}").rpartition(": ")[2] for square in range(9))
    return "".join(ending.replace("empty", ".") for ending in endings)


def status(player):
    return player.find("ttt-status").text()


def click_squares(player, squares):
    player.click(*(f"square-{square}" for square in squares))


def test_two_people_play_and_stray_clicks_change_nothing(player):
    click_squares(player, "4")
    assert (marks(player), player.sees("ttt-restart")) == (".........", False)
    player.click("ttt-play")
    assert (status(player), player.sees("ttt-play"), player.sees("ttt-restart")) == (
        "X to play",
        False,
        False,
    )
    click_squares(player, "00")
    assert (marks(player), status(player)) == ("X........", "O to play")
    click_squares(player, "31428")
    assert (marks(player), status(player)) == ("XXXOO....", "X wins!")
    assert player.find("ttt-strike").lines == [(0, 1, 2)]
    assert player.heard[-1] == "Square 2, row 1, column 3: X. X wins!"
    player.click("ttt-restart")
    assert (marks(player), player.sees("ttt-restart"), player.sees("ttt-play")) == (
        ".........",
        False,
        False,
    )


@pytest.mark.parametrize(("moves", "ending"), [("012435768", "tie"), ("012345768", "X wins")])
def test_a_full_board_is_a_tie_only_without_a_line(player, moves, ending):
    player.press("Return", *moves)
    assert "." not in marks(player)
    assert ending in status(player)


def test_arrows_and_enter_play_and_a_repeated_enter_restarts_nothing(player):
    player.press("Return", "Return", "Up", "Return", "Left", "Left", "Return", "Down", "Space")
    player.press("Down", "Right", "Right", "Return", "Return", "Return")
    assert (marks(player), status(player)) == ("XO.OX...X", "X wins!")


def test_the_board_ignores_clicks_while_the_computer_thinks_and_it_resumes(desk):
    player = desk.launch("--preset", "tic-tac-toe", pause_ms=10**8)
    player.pick("ttt-opponent", "Computer: perfect")
    player.click("ttt-play")
    click_squares(player, "01")
    assert (marks(player), status(player)) == ("X........", "O is thinking…")
    player = desk.launch("--preset", "tic-tac-toe")
    player.wait_for(lambda: marks(player) == "X...O....")


def test_the_computer_starts_when_you_are_o(player):
    player.pick("ttt-opponent", "Computer: random")
    player.pick("ttt-my-side", "O")
    player.click("ttt-play")
    player.wait_for(lambda: "X" in marks(player))
    assert status(player) == "Your turn: you are O"


def test_a_series_survives_a_restart_and_declares_its_winner(desk, player):
    player.pick("ttt-best-of", "Best of 3")
    player.press("Esc")
    player.open("tic-tac-toe")
    for button, moves in (
        ("ttt-play", "03142"),
        ("ttt-restart", "012435768"),
        ("ttt-restart", "03"),
    ):
        player.click(button)
        player.type(moves)
    player = desk.launch("--preset", "tic-tac-toe")
    player.pick("ttt-opponent", "Computer: random")
    player.click("confirm-no")
    player.find("square-0").setFocus()
    player.type("142")
    assert status(player) == "X wins, and takes the series 2 to 0!"
    assert player.name("ttt-scores") == "X: 2, O: 0, Ties: 1"
    player.click("ttt-restart")
    assert player.name("ttt-scores") == "X: 0, O: 0, Ties: 0"


def test_a_small_window_keeps_the_whole_table_in_view(desk):
    player = desk.launch("--preset", "tic-tac-toe", size=SMALL)
    table = ("ttt-status", "square-0", "square-8")
    player.click("ttt-play")
    assert all(map(player.sees_all_of, table))
    player.place_of("ttt-scores")
    player.type("03142")
    assert all(map(player.sees_all_of, table))
    player.click("ttt-restart")
    assert all(map(player.sees_all_of, table))
