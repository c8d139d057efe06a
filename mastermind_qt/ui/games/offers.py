"""What the Games page offers: the games of each group, and those that can be continued."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mastermind_qt.coach.lessons import lesson_number
from mastermind_qt.core.game_types import GAME_TYPES, slot_of, type_of
from mastermind_qt.core.game_types.base import GameType, Group, Question
from mastermind_qt.core.game_types.daily import DAILY
from mastermind_qt.core.game_types.ladder import LADDER
from mastermind_qt.core.presets import Pieces
from mastermind_qt.core.session import Session
from mastermind_qt.ui import commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.learning.starting import LESSONS_PAGE, start_drills, start_next_lesson
from mastermind_qt.words.games import About, about, board_line, where_left
from mastermind_qt.words.pieces import vocabulary, vocabulary_of
from mastermind_qt.words.translate import tr

from .shared import SharedDialog
from .side_games import SideGame

# More are offered only if their own buttons would not lead back to them.
_MOST_RECENT = 4


class Offer(NamedTuple):
    identifier: str
    about: About
    action: Callable[[], object]


def offers(context: Context, group: Group, side_games: Sequence[SideGame]) -> list[Offer]:
    types = [each for each in GAME_TYPES.values() if each.group is group]
    games = [game_offer(context, each) for each in types if not has_robot_level(each)]

    def page(name: str, words: About, page_name: str = "") -> Offer:
        return Offer(f"game-{name}", words, partial(context.go, page_name or name))

    match group:
        case Group.TODAY:
            past = About(tr("Past days"), tr("Your streak, and the days that you missed."))
            return [*games, page("calendar", past, DAILY.name)]
        case Group.LEARN:
            return _learning(context, games)
        case Group.CHILDREN:
            robots = About(tr("Robot Finder"), tr("Some of them are hiding. Can you find them?"))
            return [*reversed(games), page("robots", robots)]
        case Group.TOGETHER:
            return [page(commands.TABLE, about(commands.TABLE)), *games]
        case Group.MORE:
            games.sort(key=lambda offer: offer.identifier != "game-computer")
            return [*games, *(page(each.name, each.about()) for each in side_games)]
    return games


def has_robot_level(game_type: GameType) -> bool:
    """Robot Finder's own page offers these."""
    return game_type.setup.preset.pieces is Pieces.ROBOTS


def game_offer(context: Context, game_type: GameType) -> Offer:
    kind, preset = game_type.name, game_type.setup.preset
    title, line = about(kind)
    action: Callable[[], object] = partial(commands.play, context, kind)
    if Question.GAME_ID in game_type.questions:
        action = partial(SharedDialog, context)
    elif game_type.questions:
        action = partial(context.go, kind)
    if game_type is LADDER:
        level = LADDER.level(context.models.store)
        title = " · ".join((title, tr("level {level}", level=level)))
    line = line or board_line(preset.rules, vocabulary_of(preset))
    return Offer(f"game-{kind}", About(title, line), action)


def continuations(context: Context, side_games: Sequence[SideGame]) -> list[Offer]:
    """The latest first."""
    store = context.models.store
    beside = store.waiting()
    # A game that waits beside another has no button of its own, and the two are shown together.
    crowded = {slot_of(session) for session in beside}
    found = [
        _continuation(context, session, waits=session in beside)
        for age, session in enumerate(reversed(store.resumable()))
        if not session.day or session.day == context.models.saved_games.today()
        if age < _MOST_RECENT
        or type_of(session).questions
        or not type_of(session).group
        or slot_of(session) in crowded
    ]
    if context.models.table.can_continue:
        action = partial(commands.resume_table, context)
        found.insert(0, Offer("continue-table", about(commands.TABLE), action))
    return found + [
        Offer(f"continue-{each.name}", each.about(), partial(context.go, each.name))
        for each in side_games
        if each.can_continue(context.models)
    ]


def _continuation(context: Context, session: Session, *, waits: bool) -> Offer:
    line = board_line(session.rules, vocabulary(session))
    if Question.GAME_ID in type_of(session).questions:
        line = f"{session.game_id} · {line}"
    name, title = slot_of(session), where_left(session)
    if waits:
        name, title = f"{name}-{session.first_id}", " · ".join((title, tr("set aside")))
    return Offer(f"continue-{name}", About(title, line), partial(commands.resume, context, session))


def _learning(context: Context, games: list[Offer]) -> list[Offer]:
    course, lessons, mistakes = context.models.learning.course, about("lesson"), about("mistakes")
    every = lessons._replace(title=tr("All lessons"))
    found = [Offer("game-lessons", every, partial(context.go, LESSONS_PAGE)), *games]
    if lesson := course.next_lesson():
        coming = lessons._replace(title=tr("Lesson {number}", number=lesson_number(lesson)))
        found.insert(0, Offer("game-lesson", coming, partial(start_next_lesson, context)))
    if due := course.drills_due():
        mistakes = mistakes._replace(title=f"{mistakes.title} · {due}")
    return [*found, Offer("game-mistakes", mistakes, partial(start_drills, context))]
