"""What the Games page offers: the games of each group, and those that can be continued."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from mastermind_qt.core.game_types import DAILIES, GAME_TYPES, SOLVE, slot_of, type_of
from mastermind_qt.core.game_types.base import GameType, Group, Question
from mastermind_qt.core.game_types.daily import DAILY
from mastermind_qt.core.robots import ROBOT_LEVELS
from mastermind_qt.core.session import Session
from mastermind_qt.model.course import Course
from mastermind_qt.model.records import Records
from mastermind_qt.model.table_model import TableModel
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import LESSONS, TABLE, Context
from mastermind_qt.words.games import About, about, board_line, where_left
from mastermind_qt.words.lessons import lesson_text
from mastermind_qt.words.pieces import vocabulary, vocabulary_of
from mastermind_qt.words.translate import tr

from .shared import SharedDialog
from .side_games import SideGame

# More are offered only if their own buttons would not lead back to them.
_MOST_RECENT = 4


@dataclass(frozen=True)
class Offer:
    """A button's words and what it does. Offers are equal if one button would serve for both."""

    identifier: str
    about: About
    action: Callable[[], object] = field(compare=False)
    # The ID of the game that it continues.
    game: str = ""


def game_offer(context: Context, commands: Commands, game_type: GameType) -> Offer:
    kind, preset = game_type.name, game_type.setup.preset
    title, line = about(kind)
    action: Callable[[], object] = partial(commands.play, kind)
    if Question.GAME_ID in game_type.questions:
        action = partial(SharedDialog, context, commands)
    elif game_type.questions:
        action = partial(context.setup_requested.emit, kind)
    line = line or board_line(preset.rules, vocabulary_of(preset))
    return Offer(f"game-{kind}", About(title, line), action)


class Offers(NamedTuple):
    context: Context
    commands: Commands
    records: Records
    course: Course
    table: TableModel
    side_games: Sequence[SideGame]

    def in_group(self, group: Group) -> list[Offer]:
        # Robot Finder's own page offers its levels.
        types = [e for e in GAME_TYPES.values() if e.group is group and e not in ROBOT_LEVELS]
        games = [game_offer(self.context, self.commands, each) for each in types]
        match group:
            case Group.TODAY:
                past = About(tr("Past days"), tr("Your streak, and the days that you missed."))
                return [
                    *map(self._ticked_if_done, games, types),
                    self._page("game-calendar", past, DAILY.name),
                ]
            case Group.LEARN:
                return self._learning(*games)
            case Group.CHILDREN:
                return [*reversed(games), self.robots_house()]
            case Group.TOGETHER:
                line = tr("Everyone has their own games and settings.")
                add = self.context.actions["add-player"].trigger
                table = self._page("game-table", about(TABLE), TABLE)
                return [table, *games, Offer("add-player", About(tr("Add a player"), line), add)]
            case Group.MORE:
                games.sort(key=lambda offer: offer.identifier != "game-computer")
                others = (self._page(f"game-{e.name}", e.about(), e.name) for e in self.side_games)
                return [*games, *others]
        return games

    def robots_house(self) -> Offer:
        line = tr("Some of them are hiding. Can you find them?")
        return self._page("game-robots", About(tr("Robot Finder"), line), "robots")

    def to_continue(self) -> list[Offer]:
        """Offer the games that can be continued, the latest first."""
        resumable = self.records.resumable()
        # A game that waits beside another has no button of its own, so the two are shown together.
        crowded = {slot_of(session) for session, waits in resumable if waits}
        found = [
            self._continuation(session, waits=waits)
            for age, (session, waits) in enumerate(reversed(resumable))
            if not session.day or session.day == self.records.today()
            if age < _MOST_RECENT
            or type_of(session).questions
            or not type_of(session).group
            or slot_of(session) in crowded
        ]
        if lesson := self.course.lesson_to_continue():
            start = partial(self.commands.start_lesson, lesson)
            found.append(Offer("continue-lesson", lesson_text(lesson), start))
        if self.table.can_continue:
            found.insert(0, Offer("continue-table", about(TABLE), self.commands.resume_table))
        others = (each for each in self.side_games if each.can_continue())
        return found + [self._page(f"continue-{e.name}", e.about(), e.name) for e in others]

    def _ticked_if_done(self, offer: Offer, game_type: GameType) -> Offer:
        played = self.records.daily_record(DAILIES[game_type.name]).results.get(
            self.records.today()
        )
        if not played:
            return offer
        line = tr("Solved for today.") if played.won else tr("Played for today.")
        return replace(offer, about=offer.about._replace(line=f"{'✓ ' * played.won}{line}"))

    def _page(self, identifier: str, words: About, page: str) -> Offer:
        return Offer(identifier, words, partial(self.context.go, page))

    def _continuation(self, session: Session, *, waits: bool) -> Offer:
        line = board_line(session.rules, vocabulary(session))
        if Question.GAME_ID in type_of(session).questions:
            line = f"{session.game_id} · {line}"
        name, title = slot_of(session), where_left(session)
        if waits:
            name, title = f"{name}-{session.first_id}", " · ".join((title, tr("set aside")))
        resume = partial(self.commands.resume, session)
        return Offer(f"continue-{name}", About(title, line), resume, session.first_id)

    def _learning(self, puzzles: Offer) -> list[Offer]:
        lessons, mistakes = about("lesson")._replace(title=tr("Lessons")), about("mistakes")
        level = tr("level {level}", level=self.records.puzzle_level())
        ladder = puzzles.about._replace(title=f"{puzzles.about.title} · {level}")
        if due := self.course.drills_due():
            mistakes = mistakes._replace(title=f"{mistakes.title} · {due}")
        return [
            self._page("game-lessons", lessons, LESSONS),
            replace(puzzles, about=ladder),
            Offer("game-mistakes", mistakes, self.commands.start_drills),
            game_offer(self.context, self.commands, SOLVE),
        ]
