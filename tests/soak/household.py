"""Journeys among players, and the check that one's play leaves the others' games alone."""

from mastermind_qt.core.players import VISITOR
from mastermind_qt.storage.tables import for_player, players_in
from tests.history import game_place

from .wandering import NAMES, close_popups, use_menu


def add_player(hands):
    use_menu(hands, "add-player")
    if hands.find("player-name") and hands.chance.random() < 0.5:
        hands.paste(hands.chance.choice(NAMES))
    if hands.chance.random() < 0.3:
        hands.press("player-child")
    hands.press("player-form-done")


def change_player(hands):
    close_popups(hands)
    hands.press("player")
    tiles = [f"player-{each.number}" for each in hands.player.household.roster.players]
    hands.press(hands.chance.choice([*tiles, "just-visiting"]))


def remove_or_restore_player(hands):
    close_popups(hands)
    roster = hands.player.household.roster
    if not (hands.press("player") and hands.press("edit-players")):
        return
    number = hands.chance.choice(roster.players + roster.restorable).number
    if hands.press(f"player-remove-{number}"):
        hands.press("confirm-yes")
    else:
        hands.press(f"player-restore-{number}")


def mend_history(hands):
    close_popups(hands)
    hands.key("Ctrl+Y")
    if games := hands.find("history-list"):
        hands.click(
            game_place(hands.player, hands.chance.randint(1, games.model().rowCount()), "more")
        )
        others = [f"mend-to-{each.number}" for each in hands.player.household.roster.players]
        hands.press(hands.chance.choice([*others, "mend-remove"]))
        if hands.chance.random() < 0.4:
            hands.press("history-undo")


def everyones_games(read):
    """Give the IDs of each player's finished games, and of all games that were ever moved."""
    players = [each for each in players_in(read) if each != VISITOR]
    games = {
        each: {game for (game,) in read(for_player("SELECT id FROM $history", each))}
        for each in players
    }
    query = "SELECT substr(key, 7) FROM $state WHERE key GLOB 'moved:*'"
    return games, {game for each in players for (game,) in read(for_player(query, each))}
