"""The daily game: one code a day, the same on every computer, with one attempt and a streak."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import ClassVar, NamedTuple

from mastermind_qt.core.digest import digest
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.game_state import Day, Eligibility
from mastermind_qt.core.notation import code_numbered
from mastermind_qt.core.presets import PRESETS
from mastermind_qt.core.puzzle_id import Shared
from mastermind_qt.core.scoring import Code
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.core.statistics import Result, Statistics, summarise

from .base import GameType, Group, PastGames
from .shared import SHARED

# Play that goes on past midnight is in time, until it pauses for this long.
LONGEST_PAUSE = timedelta(hours=1)
# How far the date can go back when a player flies west.
_TIME_ZONES = timedelta(days=1)


def daily_code(day: date) -> Code:
    rules = DAILY.setup.preset.rules
    return code_numbered(digest(f"mastermind-qt daily {day}") % rules.code_count, rules)


class DailyRecord(NamedTuple):
    results: dict[date, Result]
    streak: int
    best_streak: int


def daily_record(results: dict[date, Result], today: date) -> DailyRecord:
    """Streaks of calendar days with a ranked win. Today breaks nothing until it is played."""
    runs: dict[int, int] = {}
    for day, result in sorted(results.items()):
        if result.ranked_win:
            runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
    if today + _TIME_ZONES in results:
        today += _TIME_ZONES
    latest = today.toordinal() - (today not in results)
    return DailyRecord(results, runs.get(latest, 0), max(runs.values(), default=0))


class DailyGame(GameType):
    # The type that a day's game is opened as, on another day, by its ID.
    sent_as: ClassVar[GameType] = SHARED

    def game_on(self, day: date) -> Shared:
        return Shared(self.setup.preset, daily_code(day))

    def slot_for(self, day: date | None) -> str:
        return f"{self.name}:{day}"

    def slot(self, session: Session) -> str:
        return self.slot_for(session.day)

    def identity(self, session: Session) -> str:
        return self.slot(session)

    def fresh_setup(self, today: date) -> Setup:
        return self.setup._replace(part_of=Day(today))

    def given(self, setup: Setup) -> Shared:
        assert setup.day
        return self.game_on(setup.day)

    def can_open(self, day: date, past: PastGames, today: date) -> bool:
        """Whether the day has come, or its game was begun before the date went back."""
        return day <= today or bool(
            (saved := past.load(self.slot_for(day))) and not saved.untouched
        )

    def game_to_open(self, fresh: Session, past: PastGames) -> Session:
        """Open the day's one attempt, even if it is over."""
        if saved := past.load(self.slot(fresh)):
            return saved
        assert fresh.day
        # A friend in another time zone may have sent it a day early. Any earlier is coincidence.
        sent = past.load(self.sent_as.slot(fresh))
        learnt = sent and (sent.at_stake or (sent.assisted and sent.game.turns and not sent.over))
        if sent and (learnt or past.has_finished(sent.game_id, fresh.day - _TIME_ZONES)):
            return replace(fresh, eligibility=Eligibility.REPLAY)
        return fresh

    def replay_of(self, finished: Session) -> Session:
        """The same day's game, not yet begun, for someone who has seen its code."""
        return replace(
            finished,
            game=finished.game.rewind(finished.codemaker.given_rows),
            draft=Draft.empty(finished.rules.pegs),
            eligibility=Eligibility.REPLAY,
            assisted=False,
            seconds=0.0,
        )

    def has_expired(self, session: Session, today: date) -> bool:
        return session.untouched and session.day != today

    def played_at(self, session: Session, now: datetime) -> Session:
        day = session.part_of
        if not isinstance(day, Day) or session.over or session.counted_as is not Eligibility.RANKED:
            return session
        if now.date() <= day.day or (day.last_played and now - day.last_played <= LONGEST_PAUSE):
            return replace(session, part_of=Day(day.day, now))
        late = Eligibility.OVERDUE if session.rows_played else Eligibility.LATE
        return replace(session, eligibility=late)

    def help_costs_a_streak(self, session: Session) -> bool:
        return session.counted_as is Eligibility.RANKED

    def record(self, past: PastGames, today: date) -> DailyRecord:
        return daily_record(past.results_by_day(self.name), today)

    def statistics(self, past: PastGames, today: date) -> Statistics:
        """Sum up the days. One that was begun and not won in time counts as lost."""
        record = self.record(past, today)
        not_won = Result(Eligibility.RANKED, False, 0, 0.0)
        results = {
            day: not_won if result.eligibility == Eligibility.OVERDUE else result
            for day, result in record.results.items()
        }
        for left in past.resumable():
            counts = left.rows_played and left.counted_as in (
                Eligibility.RANKED,
                Eligibility.OVERDUE,
            )
            if counts and left.kind == self.name and left.day and left.day < today:
                results[left.day] = not_won
        summary = summarise([results[day] for day in sorted(results)])
        # The streak is of days, so a day missed breaks it too.
        return summary._replace(streak=record.streak, best_streak=record.best_streak)


# Being one-off, it is followed by Classic.
DAILY = DailyGame("daily", Setup(PRESETS["classic"]), Group.TODAY, one_off=True)
