"""What the play page shows that is no part of the game, and so is not saved."""

from dataclasses import dataclass

from mastermind_qt.core.refusals import RefusalError


@dataclass
class PlayState:
    narrow: bool = False
    rules_shown: bool = False
    result_shown: bool = False
    # While it is on, a tap crosses out a colour or pins a peg.
    taking_notes: bool = False
    # These two last until the next change to the game.
    refusal: RefusalError | None = None
    message: str = ""
