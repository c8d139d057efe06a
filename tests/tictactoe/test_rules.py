from collections import Counter
from functools import cache
from random import Random

import pytest

from mastermind_qt.tictactoe.players import Opponent, liked_moves
from mastermind_qt.tictactoe.rules import Board, Side
from mastermind_qt.tictactoe.series import Options, Series, Starter, from_stored

X_WINS, O_WINS, TIE = (0, 3, 1, 4, 2), (0, 3, 1, 4, 8, 5), (0, 1, 2, 4, 3, 5, 7, 6, 8)


def position(board):
    return board.held_by(Side.X), board.held_by(Side.O)


def finished(series, moves):
    series = series.next_game(Random(0))
    for square in moves:
        series = series.play(square)
    return series


def test_the_game_tree_has_the_known_counts():
    games, finals = {}, Counter()

    def walk(board):
        if position(board) not in games:
            finals[board.winner] += board.over
            below = (walk(board.play(square)) for square in board.open_squares)
            games[position(board)] = (
                Counter([board.winner]) if board.over else sum(below, Counter())
            )
        return games[position(board)]

    assert walk(Board()) == {Side.X: 131_184, Side.O: 77_904, None: 46_080}
    assert finals == {Side.X: 626, Side.O: 316, None: 16}
    assert len(games) == 5_478
    turn, flip = (6, 3, 0, 7, 4, 1, 8, 5, 2), (2, 1, 0, 5, 4, 3, 8, 7, 6)

    def images(sides):
        for step in (turn, turn, turn, flip) * 2:
            sides = tuple(frozenset(step[square] for square in side) for side in sides)
            yield sides

    assert len({frozenset(images(sides)) for sides in games}) == 765


@pytest.mark.parametrize(("first", "computer"), [(Side.X, Side.X), (Side.X, Side.O)])
def test_the_perfect_player_never_loses_against_any_play(first, computer):
    @cache
    def winners(board):
        if board.over:
            return {board.winner}
        moves = (
            liked_moves(Opponent.PERFECT, board) if board.turn is computer else board.open_squares
        )
        return set().union(*(winners(board.play(square)) for square in moves))

    assert winners(Board(first)) == {computer, None}


def test_the_perfect_player_varies_and_wins_as_soon_as_it_can():
    assert liked_moves(Opponent.PERFECT, Board(moves=(4,))) == [0, 2, 6, 8]
    assert liked_moves(Opponent.PERFECT, Board(moves=(0, 1, 4, 2))) == [8]


def test_the_beatable_player_wins_then_blocks_but_misses_a_fork():
    assert liked_moves(Opponent.BEATABLE, Board(moves=(0, 3, 1, 4))) == [2]
    assert liked_moves(Opponent.BEATABLE, Board(moves=(0, 3, 1))) == [2]
    assert 2 in liked_moves(Opponent.BEATABLE, Board(moves=(0, 4, 8)))
    assert liked_moves(Opponent.RANDOM, Board(moves=(0, 3, 1))) == [2, 4, 5, 6, 7, 8]


@pytest.mark.parametrize(
    ("rule", "starters"),
    [(Starter.ALWAYS_X, "XXX"), (Starter.TAKE_TURNS, "OOO"), (Starter.LOSER, "OXO")],
)
def test_who_starts_after_a_win_a_loss_and_a_tie(rule, starters):
    games = (finished(Series(Options(starter=rule)), moves) for moves in (X_WINS, O_WINS, TIE))
    assert "".join(game.next_game(Random(0)).to_move for game in games) == starters


def test_a_coin_lands_both_ways():
    series, chance = Series(Options(starter=Starter.COIN)), Random(0)
    assert {series.next_game(chance).to_move for _ in range(20)} == set(Side)


@pytest.mark.parametrize("moves", [[4, 4], [9], "x", [0, 3, 1, 4, 2, 5], None])
def test_a_damaged_series_gives_a_fresh_one(moves):
    stored = {
        "options": vars(Options()),
        "earlier": [1, 0, 0],
        "board": {"first": "X", "moves": moves},
    }
    assert from_stored(stored) == Series()
