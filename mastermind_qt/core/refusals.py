"""Why the rules say no. Each error carries the facts that `words` puts into a sentence."""

from .scoring import Answer


class RefusalError(ValueError):
    # The places at fault, and the played row that stands in the way.
    pegs: tuple[int, ...] = ()
    row: int | None = None


class IncompleteRowError(RefusalError):
    def __init__(self, empty: tuple[int, ...]) -> None:
        super().__init__("the row has empty holes")
        self.pegs = empty


class RepeatedColourError(RefusalError):
    def __init__(self, repeats: tuple[int, ...]) -> None:
        super().__init__("no colour may be used twice")
        self.pegs = repeats


class AlreadyTriedError(RefusalError):
    row: int

    def __init__(self, row: int) -> None:
        super().__init__(f"this guess was played in row {row + 1}")
        self.row = row


class BreaksRowError(RefusalError):
    """A strict game's guess does not fit a row, whose feedback `would_be` another."""

    row: int

    def __init__(self, row: int, would_be: Answer) -> None:
        super().__init__(f"this guess does not fit row {row + 1}")
        self.row, self.would_be = row, would_be


class OutOfTurnError(RefusalError):
    def __init__(self) -> None:
        super().__init__("the game is not waiting for this move")


class ImpossibleFeedbackError(RefusalError):
    def __init__(self) -> None:
        super().__init__("no code can give this feedback")


class CountsMissingError(RefusalError):
    def __init__(self) -> None:
        super().__init__("the row has not been given both of its counts")


class TooManyRowsError(RefusalError):
    def __init__(self, most: int) -> None:
        super().__init__(f"a position has at most {most} rows")
        self.most = most


class NoSuchKeyError(RefusalError):
    def __init__(self, key: str) -> None:
        super().__init__(f"the board has no peg {key}")
        self.key = key


class MismarkedError(RefusalError):
    """The revealed code does not fit. `right` gives the true feedback of each row at fault."""

    def __init__(self, right: dict[int, Answer]) -> None:
        super().__init__("some rows were marked wrongly for this code")
        self.right = right


# All that a player is told of. A move out of turn is ignored.
Refusal = (
    IncompleteRowError
    | RepeatedColourError
    | AlreadyTriedError
    | BreaksRowError
    | ImpossibleFeedbackError
    | MismarkedError
    | CountsMissingError
    | TooManyRowsError
    | NoSuchKeyError
)


class TooFewColoursError(ValueError):
    def __init__(self, pegs: int, colours: int) -> None:
        super().__init__(f"{pegs} pegs cannot all differ with only {colours} colours")
        self.pegs, self.colours = pegs, colours


class NoRoomForBlanksError(ValueError):
    def __init__(self, most: int) -> None:
        super().__init__(f"a board with blanks has at most {most} colours")
        self.most = most


class UnguessableCodeError(ValueError):
    def __init__(self) -> None:
        super().__init__("unique guesses could never match a code that repeats a colour")
