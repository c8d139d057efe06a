"""Solve's way of keeping rows: the player enters each with its counts, and can change any."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from . import moves
from .codemakers import Codemaker, CodemakerKind
from .draft import Draft
from .game import Game, Phase
from .moves import FILLING_A_ROW, Move, MoveTypes
from .position import MOST_ROWS, with_a_free_row
from .refusals import CountsMissingError, OutOfTurnError, TooManyRowsError
from .rules import Rules
from .scoring import Code, Feedback, Turn

_ON_ANY_ROW: MoveTypes = (moves.CorrectRow, moves.RemoveRow)


class Entry(NamedTuple):
    """The row that is being entered or changed, with the counts that it has so far."""

    row: int
    exact: int | None
    misplaced: int | None

    @property
    def marks(self) -> int:
        return (self.exact or 0) + (self.misplaced or 0)


@dataclass(frozen=True)
class EnteredRows(Codemaker):
    """There is no code until a row has every mark exact, and all the others agree with it."""

    kind = CodemakerKind.ENTERED_ROWS
    exact: int | None = None
    misplaced: int | None = None
    correcting: int | None = None
    # The pegs of the new row, which wait while another is corrected.
    aside: tuple[int | None, ...] = ()

    @classmethod
    def begin(cls, rules: Rules, chance: Random | None = None) -> Self:
        return cls()

    def phase(self, game: Game) -> Phase:
        return Phase.GUESSING

    def entry(self, game: Game) -> Entry:
        row = len(game.turns) if self.correcting is None else self.correcting
        return Entry(row, self.exact, self.misplaced)

    def players_moves(self, game: Game) -> MoveTypes:
        if game.code is not None:
            return _ON_ANY_ROW
        always = (*FILLING_A_ROW, *_ON_ANY_ROW, moves.SetCounts, moves.WriteNotes, moves.TogglePin)
        if self.correcting is None:
            return (*always, moves.TakeHelp, moves.ChangeMarks)
        return (*always, moves.StopCorrecting)

    def enter(self, move: Move, game: Game, draft: Draft) -> tuple["EnteredRows", Game, Draft]:
        """Apply one of `players_moves`, other than a change to the draft."""
        turns, counts = list(game.turns), (None, *range(game.rules.pegs + 1))
        match move:
            case moves.SetCounts(exact, misplaced) if exact in counts and misplaced in counts:
                return replace(self, exact=exact, misplaced=misplaced), game, draft
            case moves.CorrectRow(row) if row in range(len(turns)):
                if self.correcting is not None:
                    # To go on to another row keeps the change to this one.
                    turns[self.correcting] = self._turn(game.rules, draft.code())
                guess, marks = turns[row]
                aside = draft.pegs if self.correcting is None else self.aside
                picked_up = EnteredRows(marks.exact, marks.misplaced, row, aside)
                return picked_up, _game_of(game.rules, turns), draft.filled(guess)
            case moves.Check() if self.correcting is None:
                if len(turns) == MOST_ROWS:
                    raise TooManyRowsError(MOST_ROWS)
                turns.append(self._turn(game.rules, draft.code()))
                return EnteredRows(), _game_of(game.rules, turns), draft.next_row()
            case moves.Check():
                turns[self.entry(game).row] = self._turn(game.rules, draft.code())
            case moves.RemoveRow(row) if row in range(len(turns)):
                del turns[row]
            case moves.ChangeMarks(changes):
                for row, marks in changes:
                    turns[row] = Turn(turns[row].guess, marks)
            case moves.StopCorrecting():
                pass
            case _:
                raise OutOfTurnError
        if self.correcting is None:
            return self, _game_of(game.rules, turns), draft
        return EnteredRows(), _game_of(game.rules, turns), draft.filled(self.aside)

    def conclude(self, game: Game) -> Game:
        code = game.turns[-1].guess
        agreed = self.correcting is None and game.contradicted_row(code) is None
        return replace(game, code=code) if agreed else game

    def _turn(self, rules: Rules, guess: Code) -> Turn:
        rules.check_guess(guess)
        if self.exact is None or self.misplaced is None:
            raise CountsMissingError
        feedback = Feedback(self.exact, self.misplaced)
        rules.check_answer(feedback)
        return Turn(guess, feedback)


def _game_of(rules: Rules, turns: list[Turn]) -> Game:
    return Game(with_a_free_row(rules, len(turns)), None, tuple(turns))


def entered_game(rules: Rules, turns: tuple[Turn, ...], entering: EnteredRows) -> Game:
    """Make a game of these rows, which is over if the last has found the code."""
    game = _game_of(rules, list(turns))
    return entering.conclude(game) if game.outcome else game
