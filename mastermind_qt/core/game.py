"""One game, as a value that never changes: each move returns a new one."""

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto

from .refusals import AlreadyTriedError, BreaksRowError, MismarkedError, OutOfTurnError
from .rules import Rules
from .scoring import Answer, Code, Turn, contradicted_row


class Phase(StrEnum):
    SETTING = auto()  # The codemaker sets a code, shows one, or poses a puzzle.
    GUESSING = auto()
    MARKING = auto()  # The codemaker answers a guess.
    OVER = auto()


class Outcome(Enum):
    """How the game ended for the codebreaker."""

    WON = auto()
    LOST = auto()


@dataclass(frozen=True)
class Game:
    """The rules, the code and the played rows. With no `code`, each guess waits for marks."""

    rules: Rules
    code: Code | None = field(default=None, repr=False)
    turns: tuple[Turn, ...] = ()
    pending: Code | None = None
    given_up: bool = False

    def __post_init__(self) -> None:
        if self.code is not None:
            self.rules.check_code(self.code)

    @property
    def outcome(self) -> Outcome | None:
        if self.turns and self.turns[-1].feedback.exact == self.rules.pegs:
            return Outcome.WON
        if self.given_up or not self.rows_left:
            return Outcome.LOST
        return None

    @property
    def rows_left(self) -> int:
        return self.rules.rows - len(self.turns)

    @property
    def one_away(self) -> bool:
        """Whether the last row missed by a single peg, with the game still on."""
        exact = self.turns[-1].feedback.exact if self.turns else 0
        return self.outcome is None and exact == self.rules.pegs - 1

    def check_guess(self, guess: Code) -> None:
        self._check_new(guess)
        if self.rules.strict and (row := self.contradicted_row(guess)) is not None:
            raise BreaksRowError(row, self.rules.answer(guess, self.turns[row].guess))

    def play(self, guess: Code) -> "Game":
        self.check_guess(guess)
        return self.replay(guess)

    def replay(self, guess: Code) -> "Game":
        """Play a stored guess, though marks that were corrected since may now forbid it."""
        self._check_new(guess)
        if self.code is None:
            return replace(self, pending=guess)
        return replace(self, turns=(*self.turns, self.rules.turn(self.code, guess)))

    def mark(self, row: int, feedback: Answer) -> "Game":
        """Answer the pending guess, or correct an earlier row, while there is no code to go by."""
        guesses = [turn.guess for turn in self.turns] + ([self.pending] if self.pending else [])
        if self.code is not None or self.given_up or row not in range(len(guesses)):
            raise OutOfTurnError
        self.rules.check_answer(feedback)
        so_far = (*self.turns[:row], Turn(guesses[row], feedback))
        if feedback.exact == self.rules.pegs:
            return replace(self, turns=so_far, pending=None).reveal(guesses[row])
        return replace(self, turns=so_far + self.turns[row + 1 :], pending=None)

    def reveal(self, code: Code) -> "Game":
        """Name the code, which must fit every row."""
        self.rules.check_code(code)
        right = {
            row: self.rules.answer(code, turn.guess)
            for row, turn in enumerate(self.turns)
            if not turn.fits(code)
        }
        if right:
            raise MismarkedError(right)
        return self.scored_against(code)

    def scored_against(self, code: Code) -> "Game":
        """The same guesses, each with the feedback that `code` gives."""
        game = Game(self.rules, code)
        for guess in (*(turn.guess for turn in self.turns), self.pending):
            if guess and not game.outcome:
                game = game.replay(guess)
        return replace(game, given_up=self.given_up)

    def give_up(self) -> "Game":
        if self.outcome:
            raise OutOfTurnError
        return replace(self, pending=None, given_up=True)

    def rewind(self, row: int) -> "Game":
        """The game as it stood before `row` was played."""
        return Game(self.rules, self.code, self.turns[:row])

    def contradicted_row(self, guess: Code) -> int | None:
        """The first row which shows that `guess` cannot be the code."""
        return contradicted_row(self.turns, guess)

    def _check_new(self, guess: Code) -> None:
        if self.outcome or self.pending:
            raise OutOfTurnError
        self.rules.check_guess(guess)
        for row, turn in enumerate(self.turns):
            if turn.guess == guess:
                raise AlreadyTriedError(row)
