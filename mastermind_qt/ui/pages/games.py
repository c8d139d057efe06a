"""The Games page: a card for every way to play."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.core.game_types import GAME_TYPES, slot_of
from mastermind_qt.core.game_types.base import GameType, Group, Question
from mastermind_qt.core.game_types.daily import DAILY
from mastermind_qt.core.presets import PUZZLES, Pieces
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.ui import commands
from mastermind_qt.ui.art.devices import paint_devices
from mastermind_qt.ui.art.pieces import piece_set
from mastermind_qt.ui.art.thumbnails import paint_calendar, paint_thumbnail
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialogs.shared import SharedDialog
from mastermind_qt.ui.learn.starting import LESSONS_PAGE, start_drills, start_next_lesson
from mastermind_qt.ui.look import Look
from mastermind_qt.ui.side_games import SideGame
from mastermind_qt.ui.widgets.basics import Label, column, identify
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.game_card import Picture, game_card
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.games import About, about, board_line, group_name
from mastermind_qt.words.pieces import vocabulary, vocabulary_of
from mastermind_qt.words.translate import tr, trn

from .dated import DatedPage
from .page import Heading


def _picture(look: Look, kind: str, setup: Setup) -> Picture:
    return Picture(look, partial(paint_thumbnail, setup=setup, seed=kind))


def ready_card(context: Context, game_type: GameType, waiting: list[Session]) -> QWidget:
    """One click starts this game, or continues it."""
    kind, setup = game_type.name, game_type.fresh_setup(context.models.saved_games.today())
    words, preset = about(kind), setup.preset
    line = words.line or board_line(preset.rules, vocabulary_of(preset))
    begun = any((each.kind, each.day) == (kind, setup.day) for each in waiting)
    badge = tr("Continue") if begun else ""
    if setup.day and (played := context.models.saved_games.daily(setup.day)) and played.over:
        badge = tr("Played today")
    action = partial(commands.play, context, kind)
    picture = _picture(context.look, kind, setup)
    return game_card(f"game-{kind}", About(words.title, line), picture, badge, action)


def card_grid(cards: Sequence[QWidget]) -> Tiles:
    return Tiles(cards, ems=14.5, gap=12, most=2 if len(cards) in (2, 4) else 3)


def _paint_robots(painter: QPainter, rect: QRectF, look: Look) -> None:
    robots, side = piece_set(look, Pieces.ROBOTS), rect.height() * 0.68
    robots.paint(painter, QRectF(rect.left() - 3, rect.top(), side, side), 1)
    robots.paint(painter, QRectF(rect.right() - side + 3, rect.bottom() - side, side, side), 0)


class GamesPage(DatedPage):
    def __init__(self, context: Context, side_games: Sequence[SideGame]) -> None:
        super().__init__(context)
        self._side_games = side_games
        pages = {
            "history": tr("History"),
            "statistics": tr("Statistics"),
            "settings": tr("Settings"),
        }
        self.buttons = [
            identify(ActionButton(context.look, text, context.actions[name], icon=name), name)
            for name, text in pages.items()
        ]
        self._waiting: list[Session] = []

    def heading(self) -> Heading:
        return Heading(tr("Games"), tr("Each game waits for you until you come back."))

    def parts(self) -> Sequence[QWidget | QLayout]:
        self._waiting = self.context.models.store.resumable()
        groups = {group_name(group): self._cards(group) for group in Group}
        sections = [
            column(Label(name, "heading"), card_grid(cards)) for name, cards in groups.items()
        ]
        for section in sections:
            section.setContentsMargins(0, 0, 0, 8)
        return sections

    def _cards(self, group: Group) -> list[QWidget]:
        types = [each for each in GAME_TYPES.values() if each.group is group]
        cards = [card for game_type in types for card in self._cards_of(game_type)]
        # The cards that lead to pages, and not to games.
        match group:
            case Group.CLASSIC:
                return [*cards, self._calendar_card()]
            case Group.ROBOTS:
                return [self._robots_card(), *cards]
            case Group.FRIEND:
                return [*self._table_cards(), *cards]
            case Group.PUZZLES:
                older = (each for each in self._waiting if each.kind in PUZZLES)
                return [*self._lesson_cards(), *cards, *map(self._continue_card, older)]
            case Group.MORE:
                return [*cards, *self._side_game_cards()]
        return cards

    def _cards_of(self, game_type: GameType) -> list[QWidget]:
        context, kind = self.context, game_type.name
        if not game_type.questions:
            return [ready_card(context, game_type, self._waiting)]
        set_up: Callable[[], object] = partial(context.go, kind)
        if Question.GAME_ID in game_type.questions:
            set_up = partial(SharedDialog, context)
        picture = _picture(context.look, kind, game_type.setup)
        waiting = (each for each in reversed(self._waiting) if each.kind == kind)
        card = game_card(f"game-{kind}", about(kind), picture, "", set_up)
        return [card, *map(self._continue_card, waiting)]

    def _continue_card(self, session: Session) -> QWidget:
        line = board_line(session.rules, vocabulary(session))
        if Question.GAME_ID in GAME_TYPES[session.kind].questions:
            line = f"{session.game_id} · {line}"
        words = About(about(session.kind).title, line)
        picture = _picture(self.context.look, session.kind, session.setup)
        action = partial(commands.resume, self.context, session)
        return game_card(f"continue-{slot_of(session)}", words, picture, tr("Continue"), action)

    def _table_cards(self) -> list[QWidget]:
        context, words = self.context, about(commands.TABLE)
        choices = [("game-table", "", partial(context.go, commands.TABLE))]
        if context.models.table.can_continue:
            choices.append(
                ("continue-table", tr("Continue"), partial(commands.resume_table, context))
            )
        return [
            game_card(identifier, words, Picture(context.look, paint_devices), badge, action)
            for identifier, badge, action in choices
        ]

    def _lesson_cards(self) -> list[QWidget]:
        context, course = self.context, self.context.models.learning.course
        due = course.drills_due()
        every = About(tr("All lessons"), about("lesson").line)
        choices = (
            ("lesson", about("lesson"), "", partial(start_next_lesson, context)),
            ("lessons", every, "", partial(context.go, LESSONS_PAGE)),
            ("mistakes", about("mistakes"), str(due or ""), partial(start_drills, context)),
        )
        setup = GAME_TYPES["lesson"].setup
        return [
            game_card(f"game-{name}", words, _picture(context.look, name, setup), badge, action)
            for name, words, badge, action in choices
        ]

    def _calendar_card(self) -> QWidget:
        context, saved_games = self.context, self.context.models.saved_games
        streak = saved_games.daily_record().streak
        return game_card(
            "game-calendar",
            About(tr("Daily calendar"), tr("Your streak, and past days.")),
            Picture(context.look, partial(paint_calendar, day=saved_games.today().day)),
            trn("{n} day in a row", "{n} days in a row", streak) if streak else "",
            partial(context.go, DAILY.name),
        )

    def _robots_card(self) -> QWidget:
        words = About(tr("Meet the robots"), tr("Some of them are hiding. Can you find them?"))
        picture = Picture(self.context.look, _paint_robots)
        return game_card("game-robots", words, picture, "", partial(self.context.go, "robots"))

    def _side_game_cards(self) -> list[QWidget]:
        context = self.context
        return [
            game_card(
                f"game-{side_game.name}",
                side_game.about(),
                Picture(context.look, side_game.paint_picture),
                tr("Continue") if side_game.can_continue(context.models) else "",
                partial(context.go, side_game.name),
            )
            for side_game in self._side_games
        ]
