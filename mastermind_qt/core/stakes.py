"""What a player stands to lose by one press, and so must be asked about first."""

from datetime import date

from mastermind_qt.core.game_types.base import PastGames
from mastermind_qt.core.game_types.daily import DAILY, daily_code

from .game_id import write_game_id
from .game_state import Eligibility
from .game_types import type_of
from .puzzle_id import Shared
from .session import Session


def leaving_costs(session: Session) -> bool:
    """Whether a new game would throw away rows, points, or work on a puzzle."""
    worked_on = bool(session.game.turns) and not (session.untouched or session.practice)
    return not session.over and (session.at_stake or worked_on)


def giving_up_costs(session: Session, past: PastGames, today: date) -> bool:
    """Whether it would lose rows, points, the day's one attempt or a streak."""
    if session.game.turns or session.part_of or session.eligibility is Eligibility.AT_A_TABLE:
        return True
    ranked = session.counted_as is Eligibility.RANKED
    return ranked and type_of(session).statistics(past, today).streak > 0


def is_todays_code(game_id: str | None, today: date) -> bool:
    return game_id == write_game_id(DAILY.setup.preset, daily_code(today))


def has_finished_today(past: PastGames, today: date) -> bool:
    attempt = past.load(DAILY.slot_for(today))
    return bool(attempt and attempt.over)


def opens_todays_game(shared: Shared, past: PastGames, today: date) -> bool:
    """Whether a shared game is today's code, which its player has yet to finish."""
    todays = is_todays_code(shared.id, today)
    return todays and not has_finished_today(past, today)


def is_own_code(shared: Shared, past: PastGames, today: date) -> bool:
    """Whether a shared game would show the code of another game that counts."""
    game_id = shared.id
    return not opens_todays_game(shared, past, today) and any(
        each.counted_as is Eligibility.RANKED and each.game_id == game_id
        for each in past.unfinished()
    )


def would_spoil_the_day(game: Session, source: PastGames, target: PastGames, today: date) -> bool:
    """Whether moving a game would show today's code to a player, and not as their own attempt."""
    shows_it = game.day != today and is_todays_code(game.game_id, today)
    # To someone who has not played it either, a refusal would give the code away.
    return shows_it and has_finished_today(source, today) and not has_finished_today(target, today)
