"""All that a seat can do, and what follows from it. `Session.apply` turns one into the other."""

from dataclasses import dataclass

from .draft import Draft
from .facts import Fact
from .scoring import Answer, Code, Feedback, Turn
from .seats import Seat


@dataclass(frozen=True)
class WithoutFields:
    """A move or an event that has no details. It equals any other of its own class."""


@dataclass(frozen=True)
class PutPeg:
    """Put a peg in a hole, or with no colour, empty it."""

    place: int
    colour: int | None


@dataclass(frozen=True)
class SwapPegs:
    one: int
    other: int


@dataclass(frozen=True)
class FillRow:
    pegs: Code


@dataclass(frozen=True)
class TogglePin:
    place: int


@dataclass(frozen=True)
class ToggleCross:
    colour: int


@dataclass(frozen=True)
class WriteNotes:
    add: tuple[Fact, ...] = ()
    erase: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class RestoreDraft:
    draft: Draft


class Check(WithoutFields):
    """Act on what has been put down: cover the code, play the row, or give the marks."""


@dataclass(frozen=True)
class Guess:
    """Play a whole row at once, as the computer does."""

    pegs: Code


class GiveUp(WithoutFields):
    pass


@dataclass(frozen=True)
class TakeHelp:
    """Use the coach, which may have `suggested` a guess for the row in play."""

    suggested: Code | None = None


@dataclass(frozen=True)
class CycleMark:
    place: int


@dataclass(frozen=True)
class CorrectRow:
    """Go back to the marks of a played row."""

    row: int


class StopCorrecting(WithoutFields):
    """Leave the row that is being corrected as it was."""


@dataclass(frozen=True)
class RemoveRow:
    row: int


@dataclass(frozen=True)
class SetCounts:
    """Say how many marks the row in play earned. None is a count that is still to come."""

    exact: int | None
    misplaced: int | None


@dataclass(frozen=True)
class ChangeMarks:
    """Give some played rows other marks."""

    changes: tuple[tuple[int, Feedback], ...]


class ToggleShowingCode(WithoutFields):
    pass


class AcceptCode(WithoutFields):
    """Take the code that was shown, or marked as found, as true, and the marks as mistaken."""


@dataclass(frozen=True)
class AnswerGuess:
    feedback: Answer
    fitting_code: Code


@dataclass(frozen=True)
class PosePuzzle:
    code: Code
    turns: tuple[Turn, ...]


PegMove = PutPeg | SwapPegs | FillRow | RestoreDraft
DraftMove = PegMove | TogglePin | ToggleCross | WriteNotes
Move = (
    DraftMove
    | Check
    | Guess
    | GiveUp
    | TakeHelp
    | CycleMark
    | CorrectRow
    | StopCorrecting
    | RemoveRow
    | SetCounts
    | ChangeMarks
    | ToggleShowingCode
    | AcceptCode
    | AnswerGuess
    | PosePuzzle
)
MoveTypes = tuple[type[Move], ...]
FILLING_A_ROW: MoveTypes = (PutPeg, SwapPegs, FillRow, ToggleCross, RestoreDraft, Check)


@dataclass(frozen=True)
class Moved:
    seat: Seat
    move: Move


class TurnBegan(WithoutFields):
    """The rows or the phase have changed, so earlier hints are out of date."""


@dataclass(frozen=True)
class RowPlayed:
    row: int


class Ended(WithoutFields):
    pass


Event = Moved | TurnBegan | RowPlayed | Ended
