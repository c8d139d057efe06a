"""What a player stands to lose by one press, and so must be asked about first."""

from datetime import date

from mastermind_qt.core.game_types.base import PastGames
from mastermind_qt.core.game_types.daily import DAILY, daily_code

from .game_id import write_game_id
from .game_state import Eligibility
from .game_types import type_of
from .presets import Preset
from .scoring import Code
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


def is_own_code(preset: Preset, code: Code, past: PastGames, today: date) -> bool:
    """Whether a shared game would show the code of today's game, or of another that counts."""
    game_id, daily = (
        write_game_id(preset, code),
        write_game_id(DAILY.setup.preset, daily_code(today)),
    )
    if game_id == daily and not past.load(DAILY.slot_for(today)):
        return True
    return any(
        each.counted_as is Eligibility.RANKED and each.game_id == game_id
        for each in past.unfinished()
    )
