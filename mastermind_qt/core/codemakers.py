"""The ways in which a code is kept, and its guesses answered. Each is one small class."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import ClassVar, NamedTuple, Self

from . import moves
from .draft import Draft
from .game import Game, Phase
from .moves import FILLING_A_ROW, Move, MoveTypes
from .refusals import OutOfTurnError
from .rules import Rules
from .scoring import Code, Feedback, Mark, PegFeedback, key_pegs

_NEXT_MARK = {Mark.WRONG: Mark.EXACT, Mark.EXACT: Mark.MISPLACED, Mark.MISPLACED: Mark.WRONG}


class CodemakerKind(StrEnum):
    FIXED_CODE = "fixed-code"
    MARKS_BY_HAND = "marks-by-hand"
    TRICKSTER = "trickster"
    GIVEN_ROWS = "given-rows"
    PUZZLE = "puzzle"
    ENTERED_ROWS = "entered-rows"


class Marking(NamedTuple):
    """The row that a person is marking, with the marks that they have given so far."""

    row: int
    guess: Code
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Codemaker:
    """How the code is kept. Once the game has a code, `Game` gives the feedback instead."""

    kind: ClassVar[CodemakerKind]
    covers_code: ClassVar[bool] = True

    @classmethod
    def begin(cls, rules: Rules, chance: Random) -> Self:
        return cls()

    @property
    def given_rows(self) -> int:
        return 0

    @property
    def puzzle_rows(self) -> int:
        return self.given_rows if self.kind is CodemakerKind.PUZZLE else 0

    def phase(self, game: Game) -> Phase:
        return Phase.SETTING

    def allowed_moves(self, game: Game) -> MoveTypes:
        return ()

    def apply(self, move: Move, game: Game, draft: Draft) -> tuple[Self, Game]:
        """Apply one of `allowed_moves`, other than a change to the draft."""
        raise OutOfTurnError

    def marking(self, game: Game) -> Marking | None:
        return None

    def conclude(self, game: Game) -> Game:
        """Name the code of a game that has ended, if that takes no move."""
        return game


class FixedCode(Codemaker):
    """A code that is dealt, or set by a person, before the first guess."""

    kind = CodemakerKind.FIXED_CODE

    def allowed_moves(self, game: Game) -> MoveTypes:
        return FILLING_A_ROW

    def apply(self, move: Move, game: Game, draft: Draft) -> tuple[Self, Game]:
        return self, game.reveal(draft.code())


@dataclass(frozen=True)
class MarksByHand(Codemaker):
    """A person keeps the code in their head, marks each row, and shows the code at the end."""

    kind = CodemakerKind.MARKS_BY_HAND
    marks: tuple[Mark, ...] = ()
    correcting: int | None = None
    showing_code: bool = False

    @classmethod
    def begin(cls, rules: Rules, chance: Random | None = None) -> Self:
        return cls((Mark.WRONG,) * rules.pegs)

    def phase(self, game: Game) -> Phase:
        if self.correcting is not None:
            return Phase.MARKING
        if self.showing_code or game.outcome:
            return Phase.SETTING
        return Phase.MARKING if game.pending else Phase.GUESSING

    def allowed_moves(self, game: Game) -> MoveTypes:
        in_turn: dict[Phase, MoveTypes] = {
            Phase.SETTING: (*FILLING_A_ROW, moves.AcceptCode),
            Phase.MARKING: (moves.CycleMark, moves.Check, moves.AcceptCode),
        }
        going_back = (moves.CorrectRow,) if game.turns else ()
        return (*in_turn.get(self.phase(game), ()), *going_back, moves.ToggleShowingCode)

    def marking(self, game: Game) -> Marking | None:
        if self.correcting is not None:
            return Marking(self.correcting, game.turns[self.correcting].guess, self.marks)
        if game.pending and not self.showing_code:
            return Marking(len(game.turns), game.pending, self.marks)
        return None

    def apply(self, move: Move, game: Game, draft: Draft) -> tuple[Self, Game]:
        marking, cleared = self.marking(game), self.begin(game.rules)
        match move:
            case moves.CycleMark(place) if place in range(game.rules.pegs):
                marks = list(self.marks)
                marks[place] = _NEXT_MARK[marks[place]]
                return replace(self, marks=tuple(marks)), game
            case moves.CorrectRow(row) if row in range(len(game.turns)):
                given = key_pegs(game.turns[row].feedback, game.rules.pegs)
                return replace(self, marks=given, correcting=row), game
            case moves.ToggleShowingCode():
                return replace(cleared, showing_code=not self.showing_code), game
            case moves.AcceptCode():
                return cleared, game.scored_against(marking.guess if marking else draft.code())
            case moves.Check() if marking:
                each = PegFeedback.of(self.marks)
                feedback = each if game.rules.marks_in_place else Feedback(*each[:2])
                return cleared, game.mark(marking.row, feedback)
            case moves.Check():
                return cleared, game.reveal(draft.code())
        raise OutOfTurnError


@dataclass(frozen=True)
class Trickster(Codemaker):
    """A codemaker with no code, which keeps one that fits every row to show at the end."""

    kind = CodemakerKind.TRICKSTER
    fitting_code: Code = field(default=(), repr=False)

    @classmethod
    def begin(cls, rules: Rules, chance: Random) -> Self:
        return cls(rules.random_code(chance))

    def phase(self, game: Game) -> Phase:
        return Phase.MARKING if game.pending else Phase.GUESSING

    def allowed_moves(self, game: Game) -> MoveTypes:
        return (moves.AnswerGuess,) if game.pending else ()

    def apply(self, move: Move, game: Game, draft: Draft) -> tuple[Self, Game]:
        assert isinstance(move, moves.AnswerGuess)
        game = game.mark(len(game.turns), move.feedback)
        game.reveal(move.fitting_code)  # Refuses a lie.
        return replace(self, fitting_code=move.fitting_code), game

    def conclude(self, game: Game) -> Game:
        return game.reveal(self.fitting_code)


@dataclass(frozen=True)
class GivenRows(Codemaker):
    kind = CodemakerKind.GIVEN_ROWS
    rows: int = 0

    @property
    def given_rows(self) -> int:
        return self.rows


class UncoveredCode(GivenRows):
    """A code in plain sight, for a lesson in how marks are earned."""

    covers_code = False


class Puzzle(GivenRows):
    """A game in which all rows but the last are given."""

    kind = CodemakerKind.PUZZLE

    def allowed_moves(self, game: Game) -> MoveTypes:
        return (moves.PosePuzzle,)

    def apply(self, move: Move, game: Game, draft: Draft) -> tuple[Self, Game]:
        assert isinstance(move, moves.PosePuzzle)
        rules = game.rules.with_rows(len(move.turns) + 1)
        return replace(self, rows=len(move.turns)), Game(rules, None, move.turns).reveal(move.code)
