"""Tic-tac-toe's sentences."""

from mastermind_qt.words.games import About
from mastermind_qt.words.translate import tr, trn

from .players import Opponent
from .series import LENGTHS, Series, Starter


def opponents() -> dict[Opponent, str]:
    return {
        Opponent.PERSON: tr("A friend"),
        Opponent.RANDOM: tr("Computer: random"),
        Opponent.BEATABLE: tr("Computer: beatable"),
        Opponent.PERFECT: tr("Computer: perfect"),
    }


def starters() -> dict[Starter, str]:
    return {
        Starter.ALWAYS_X: tr("Always X"),
        Starter.TAKE_TURNS: tr("Take turns"),
        Starter.LOSER: tr("The loser"),
        Starter.COIN: tr("Coin toss"),
    }


def lengths() -> dict[int, str]:
    return {n: trn("Best of {n}", "Best of {n}", n) if n else tr("No series") for n in LENGTHS}


def about() -> About:
    return About(tr("Tic-tac-toe"), tr("Three in a line wins."))


def status(series: Series) -> str:
    if series.board is None:
        return tr("Press Play to start.")
    if series.computers_turn:
        return tr("{side} is thinking…", side=series.to_move)
    if series.to_move:
        if series.options.opponent is Opponent.PERSON:
            return tr("{side} to play", side=series.to_move)
        return tr("Your turn: you are {side}", side=series.to_move)
    if series.champion:
        high, low = sorted(series.scores[:2], reverse=True)
        return tr(
            "{side} wins, and takes the series {high} to {low}!",
            side=series.champion,
            high=high,
            low=low,
        )
    winner = series.board.winner
    return tr("{side} wins!", side=winner) if winner else tr("It is a tie.")
