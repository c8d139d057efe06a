"""All that one seat may see of a session, and nothing else."""

from dataclasses import dataclass, fields, is_dataclass
from datetime import date

from .codemakers import CodemakerKind, Marking
from .entering import Entry
from .game import Phase
from .game_state import GameState
from .moves import Move, PutPeg, WriteNotes
from .scoring import Code
from .seats import Computer, Seat, Strength


@dataclass(frozen=True)
class View(GameState):
    """What one seat may see. The code is there only for its maker, at the end, or in a lesson."""

    seat: Seat
    phase: Phase
    codemaker: CodemakerKind
    given_rows: int
    marking: Marking | None
    # Only where the player enters each row's marks too.
    entry: Entry | None
    # False while a lesson is being read, or is answered in the notebook.
    wants_a_row: bool
    # The names of the moves that this seat may make now.
    moves: tuple[str, ...]
    # Both are false after a tie, and for someone who only watches.
    won: bool
    lost: bool

    def allows(self, move: type[Move]) -> bool:
        return move.__name__ in self.moves

    @property
    def setting_code(self) -> bool:
        """Whether this seat is putting its code in the top row."""
        return self.phase is Phase.SETTING and self.allows(PutPeg)

    @property
    def masters_probes(self) -> tuple[int, ...]:
        """The rows in which the strongest computer has played a guess that cannot be the code."""
        game = self.game
        if self.breaker != Computer(Strength.MASTER):
            return ()
        guesses = [turn.guess for turn in game.turns] + ([game.pending] if game.pending else [])
        return tuple(
            row
            for row, guess in enumerate(guesses[: game.rules.rows - 1])
            if not all(turn.fits(guess) for turn in game.turns[:row])
        )

    @property
    def guessing(self) -> bool:
        return self.allows(WriteNotes)

    @property
    def at_first_guess(self) -> bool:
        """Whether this seat is to guess, and has played no row of its own yet."""
        return self.guessing and not self.rows_played

    @property
    def is_puzzle(self) -> bool:
        return self.codemaker is CodemakerKind.PUZZLE

    @property
    def timed(self) -> bool:
        return self.guessing and not self.entry

    @property
    def has_notebook(self) -> bool:
        """Whether notes can be kept now. Children's games have no notebook."""
        return self.guessing and not self.preset.playful

    @property
    def takes_pegs(self) -> bool:
        return self.allows(PutPeg)

    @property
    def marked_by_hand(self) -> bool:
        return self.codemaker is CodemakerKind.MARKS_BY_HAND and self.game.code is None

    @property
    def code(self) -> Code | None:
        return self.game.code

    @property
    def rows_played(self) -> int:
        return len(self.game.turns) - self.given_rows

    @property
    def current_row(self) -> int:
        in_play = self.marking or self.entry
        return in_play.row if in_play else len(self.game.turns)

    @property
    def wrong_answer_row(self) -> int | None:
        """In a puzzle that was answered wrongly, the given row that shows why."""
        if not self.is_puzzle or not self.rows_played:
            return None
        return self.game.contradicted_row(self.game.turns[-1].guess)


def as_json(value: object) -> object:
    """A view, or any part of one, in the types that JSON has."""
    if is_dataclass(value):
        return {field.name: as_json(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return {name: as_json(part) for name, part in value._asdict().items()}
    if isinstance(value, tuple | frozenset):
        return [as_json(part) for part in (value if isinstance(value, tuple) else sorted(value))]
    return value.isoformat() if isinstance(value, date) else value
