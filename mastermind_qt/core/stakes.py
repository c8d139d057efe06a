"""What a player stands to lose by one press, and so must be asked about first."""

from datetime import date

from mastermind_qt.core.game_types.base import PastGames
from mastermind_qt.core.game_types.daily import DailyGame

from .game_state import Eligibility
from .game_types import DAILIES, type_of
from .puzzle_id import Shared
from .session import Session


def leaving_costs(session: Session) -> bool:
    """Whether a new game would throw away rows, points, or work on a puzzle."""
    # A one-off puzzle has a slot of its own, in which it waits.
    waits = session.practice or type_of(session).one_off
    worked_on = bool(session.game.turns) and not (session.untouched or waits)
    return not session.over and (session.at_stake or worked_on)


def giving_up_costs(session: Session, past: PastGames, today: date) -> bool:
    """Whether it would lose rows, points, the day's one attempt or a streak."""
    if session.game.turns or session.part_of or session.eligibility is Eligibility.AT_A_TABLE:
        return True
    ranked = session.counted_as is Eligibility.RANKED
    return ranked and type_of(session).statistics(past, today).streak > 0


def todays_type(game_id: str | None, today: date) -> DailyGame | None:
    """The daily code or the daily puzzle, if this is the ID of today's."""
    return next((each for each in DAILIES.values() if each.game_on(today).id == game_id), None)


def has_finished(daily: DailyGame, past: PastGames, today: date) -> bool:
    attempt = past.load(daily.slot_for(today))
    return bool(attempt and attempt.over)


def own_try_at(shared: Shared, past: PastGames, today: date) -> DailyGame | None:
    """The daily game that a shared one is today, if its player has yet to finish that."""
    daily = todays_type(shared.id, today)
    return daily if daily and not has_finished(daily, past, today) else None


def is_own_code(shared: Shared, past: PastGames, today: date) -> bool:
    """Whether a shared game would show the code of another game that counts."""
    game_id = shared.id
    return not own_try_at(shared, past, today) and any(
        each.counted_as is Eligibility.RANKED and each.game_id == game_id
        for each in past.unfinished()
    )


def would_spoil_the_day(game: Session, source: PastGames, target: PastGames, today: date) -> bool:
    """Whether moving a game would show a player today's answer, and not as their own attempt."""
    daily = todays_type(game.game_id, today)
    if not daily or game.day == today:
        return False
    # To someone who has not played it either, a refusal would give the code away.
    return has_finished(daily, source, today) and not has_finished(daily, target, today)
