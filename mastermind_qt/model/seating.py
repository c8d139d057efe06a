"""Which seat this screen shows, when every person in the game is at it."""

from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session
from mastermind_qt.core.view import View


def seat_here(session: Session) -> Seat:
    if not session.between_people:
        return Seat.CODEBREAKER if session.person_breaks else Seat.CODEMAKER
    # Two people take turns at the screen, and it is the winner's at the end of a match.
    if session.match and not session.unfinished:
        return session.winner
    return session.turn or Seat.CODEBREAKER


def view_here(session: Session) -> View:
    return session.view(seat_here(session))
