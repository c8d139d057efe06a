"""What the play page shows that is no part of the game, and so is not saved."""

from dataclasses import dataclass

from mastermind_qt.core.refusals import RefusalError
from mastermind_qt.core.session import Phase, Session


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
    _game: object = None

    def follow(self, session: Session) -> None:
        """Drop what was said of a game that has since moved on."""
        now = (session.id, session.game, session.draft, session.phase)
        if now != self._game:
            self._game, self.refusal, self.message = now, None, ""
        self.taking_notes &= session.phase is Phase.GUESSING
