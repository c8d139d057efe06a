"""The ladder of puzzles, as a player sees and climbs it."""

from mastermind_qt.coach.puzzles import kind_of
from tests.history import game_place
from tests.player import SMALL


def posed(player):
    player.wait_for(lambda: player.view.guessing)
    return player.session


def play(player, *outcomes):
    """Solve or miss some puzzles, and give what the last result says."""
    for solved in outcomes:
        if player.view.over:
            player.click("play-again")
        posed(player)
        player.guess(*[player.code] if solved else player.wrong_guesses(1))
    return player.find("result-dialog").accessibleDescription()


def level(player):
    return player.profile.records.puzzle_level()


def test_each_result_shows_its_step_and_a_new_level_names_its_technique_once(player):
    player.open("puzzles")
    assert player.name("new-game") == "Next puzzle"
    assert play(player, True).startswith("A step up. Solve 1 more for level 2.")
    assert not player.find("level-2").isEnabled()
    assert play(player, True).startswith("New technique: Only these can earn the marks.")
    assert player.name("result-dialog") == "You won. Level 2 reached!"
    assert "Level 2 reached! New technique" in player.heard[-1]
    assert play(player, False).startswith("A step down, to level 1.")
    assert player.find("level-2").accessibleDescription() == "Reached before"
    assert play(player, True).startswith("A step up: you are back at level 2.")
    player.click("play-again")
    posed(player)
    player.ask_for_hint()
    assert play(player, True).startswith("With hints, there is no step up.")
    player.menu("history")
    player.click(game_place(player, 5))
    assert play(player).startswith("A step up. Solve 1 more for level 2.")
    player.menu("statistics")
    assert player.name("improvement") == "You are improving: you solve harder puzzles."
    assert player.name("chart-trend").endswith(": 1; 1; 2; 1; 2; 2")


def test_a_lower_level_moves_nothing_and_the_players_own_puzzle_waits(desk):
    player = desk.launch()
    player.open("puzzles")
    play(player, True, True)
    player.click("play-again")
    own = posed(player)
    player.type("1")
    player.find("level-2").setFocus()
    player.press("Left", "Return")
    for solved in (False, True, True):
        assert play(player, solved).startswith("An easier puzzle: you stay at level 2.")
        assert (player.session.preset.name, level(player)) == ("level-1", 2)
    player.click("level-2")
    assert player.session.id == own.id
    player.type("2")
    assert player.row(len(own.game.turns) + 1) == "12."
    player.click("level-1")
    posed(player)
    player = desk.launch()
    assert (player.session.kind, level(player)) == ("easier-puzzles", 2)


def test_a_level_that_was_lost_can_be_chosen_and_counts(desk):
    player = desk.launch(size=SMALL)
    player.open("puzzles")
    play(player, True, True, False)
    assert all(player.sees_all_of(each) for each in ("stairs", "play-again", "result-close"))
    assert player.find("level-1").width() >= 44
    player.click("play-again")
    posed(player)
    player.type("1")
    player.click("rules-toggle", "level-2", "confirm-no")
    assert player.session.preset.name == "level-1"
    player.click("level-2", "confirm-yes")
    assert posed(player).preset.name == "level-2"
    assert play(player, True).startswith("A step up: you are back at level 2.")


def test_puzzles_differ_in_kind_when_passed_over_and_after_a_restart(desk):
    kinds = []
    for _ in range(2):
        player = desk.launch()
        player.open("puzzles")
        kinds.append(kind_of(posed(player).game.turns))
        player.give_up()
    for _ in range(4):
        player.click("new-game")
        kinds.append(kind_of(posed(player).game.turns))
    assert len(set(kinds)) == len(kinds)
