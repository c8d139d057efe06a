"""Asks whose games those of a stranger in another file are."""

from collections.abc import Callable
from functools import partial

from mastermind_qt.core.players import MOST_PLAYERS, Pairing, Player
from mastermind_qt.model.copying import Copying
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import Dialog
from mastermind_qt.ui.widgets.basics import Label, column, identify, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.portraits import PlayerButton, portrait
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.players import name_of
from mastermind_qt.words.translate import tr, trn

# Each stranger's number, to a player's, to `Copying.new_player`, or to None for nobody.
Owners = dict[int, int | None]


def ask_whose_games(
    context: Context,
    players: list[Player],
    pairing: Pairing,
    done: Callable[[Owners], object],
    owners: Owners,
) -> None:
    """Ask about each stranger who is not yet in `owners`. After a Cancel, `done` is not called."""
    if len(owners) == len(pairing.strangers):
        done(owners)
        return
    stranger, skin = pairing.strangers[len(owners)], context.skin
    dialog = Dialog(context, "whose-games", tr("Whose games are these?"))

    def answer(owner: int | None) -> None:
        dialog.accept()
        ask_whose_games(context, players, pairing, done, owners | {stranger.number: owner})

    choices: list[Button] = []
    if len(players) + list(owners.values()).count(Copying.new_player) < MOST_PLAYERS:
        add = partial(answer, Copying.new_player)
        choices.append(dialog.button("new", tr("A new player"), add, icon="plus"))
    taken = {*pairing.known.values(), *owners.values()}
    for player in (each for each in players if each.number not in taken):
        own = partial(answer, player.number)
        mine = len(players) == 1 and not player.given_name
        button = Button(skin, tr("Mine"), own) if mine else PlayerButton(skin, player, own)
        choices.append(identify(button, f"whose-games-{player.number}"))
    choices.append(dialog.button("nobody", tr("Leave them out"), partial(answer, None)))
    games, total = pairing.games[stranger.number], len(pairing.strangers)
    details = [trn("{n} finished game", "{n} finished games", games)]
    if total > 1:
        details.append(tr("question {number} of {total}", number=len(owners) + 1, total=total))
    words = column(Label(_who_is_there(stranger)), Label(" · ".join(details), "small"), gap=2)
    picture = [portrait(skin, stranger.robot, 56)] if stranger.given_name else []
    dialog.add(row(*picture, words, grow=len(picture)), Tiles(choices))
    dialog.open_with(dialog.button("cancel", tr("Cancel"), dialog.reject), ems=26)


def _who_is_there(stranger: Player) -> str:
    if stranger.given_name:
        return tr(
            "That file has the games of {name}, who is not known here.", name=name_of(stranger)
        )
    return tr("That file has games with no player's name on them.")
