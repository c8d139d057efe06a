"""The Games page: a card for every way to play."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.core import PRESETS
from mastermind_qt.core.dealer import READY_MODES
from mastermind_qt.core.modes import Breaker, Kind, Maker, Mode
from mastermind_qt.core.presets import CUSTOM, PUZZLES, Pieces
from mastermind_qt.core.session import Session
from mastermind_qt.ui import commands
from mastermind_qt.ui.art.pieces import piece_set
from mastermind_qt.ui.art.thumbnails import paint_calendar, paint_thumbnail
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialogs.shared import SharedDialog
from mastermind_qt.ui.look import Look
from mastermind_qt.ui.widgets.basics import Label, column, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.game_card import Picture, game_card
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.games import About, about, board_line
from mastermind_qt.words.translate import tr, trn

from .page import Heading, ScrollingPage

ROBOT_LEVELS = [name for name, preset in PRESETS.items() if preset.pieces is Pieces.ROBOTS]
_CLASSIC = PRESETS["classic"]
# What the cards of games that are set up first show.
_PICTURED = {
    CUSTOM: Mode(PRESETS["super"]),
    Kind.OWN_CODE: Mode(_CLASSIC, Maker.PERSON),
    Kind.MATCH: Mode(_CLASSIC, Maker.PERSON),
    Kind.COMPUTER: Mode(_CLASSIC, Maker.PERSON, Breaker.SOLVER),
}


def _picture(look: Look, kind: str, mode: Mode | None = None) -> Picture:
    pictured = mode or READY_MODES.get(kind) or _PICTURED.get(kind, Mode(_CLASSIC))
    return Picture(look, partial(paint_thumbnail, mode=pictured, seed=kind))


def ready_card(context: Context, kind: str, waiting: list[Session]) -> QWidget:
    """One click starts this game, or continues it."""
    words, preset = about(kind), READY_MODES[kind].preset
    line = words.line or board_line(preset.rules, piece_set(context.look, preset.pieces))
    badge = tr("Continue") if any(each.kind == kind for each in waiting) else ""
    action = partial(commands.play, context, kind)
    picture = _picture(context.look, kind)
    return game_card(f"game-{kind}", About(words.title, line), picture, badge, action)


def card_grid(cards: Sequence[QWidget]) -> Tiles:
    return Tiles(cards, ems=14.5, gap=12, most=2 if len(cards) in (2, 4) else 3)


def _paint_robots(painter: QPainter, rect: QRectF, look: Look) -> None:
    robots, side = piece_set(look, Pieces.ROBOTS), rect.height() * 0.68
    robots.paint(painter, QRectF(rect.left() - 3, rect.top(), side, side), 1)
    robots.paint(painter, QRectF(rect.right() - side + 3, rect.bottom() - side, side, side), 0)


class GamesPage(ScrollingPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        pages = {
            "history": tr("History"),
            "statistics": tr("Statistics"),
            "settings": tr("Settings"),
        }
        self.buttons = [
            identify(Button(context.look, text, partial(context.go, name), icon=name), name)
            for name, text in pages.items()
        ]
        self._waiting: list[Session] = []

    def heading(self) -> Heading:
        return Heading(tr("Games"), tr("Each game waits for you until you come back."))

    def parts(self) -> Sequence[QWidget | QLayout]:
        self._waiting = self.context.models.store.resumable()
        levels, family = ["unique", "easy", "medium", "hard"], ["family", "junior"]
        placed = {_CLASSIC.name, *levels, *family, *ROBOT_LEVELS}
        others = [name for name in PRESETS if name not in placed]
        groups = {
            tr("Classic"): [*self._cards(_CLASSIC.name), *self._daily_cards()],
            tr("Levels"): self._cards(*levels),
            tr("Family"): self._cards(*family),
            tr("Robot Finder"): [self._robots_card(), *self._cards(*ROBOT_LEVELS)],
            tr("With a friend"): self._cards(Kind.OWN_CODE, Kind.MATCH, Kind.SHARED),
            tr("With the computer"): self._cards(
                Kind.COMPUTER, Kind.COMPUTER_MATCH, Kind.TRICKSTER
            ),
            tr("Puzzles"): self._cards(*PUZZLES),
            tr("More"): [*self._cards(*others), *self._side_game_cards()],
            tr("Custom"): self._cards(CUSTOM),
        }
        sections = [
            column(Label(name, "heading"), card_grid(cards)) for name, cards in groups.items()
        ]
        for section in sections:
            section.setContentsMargins(0, 0, 0, 8)
        return sections

    def _cards(self, *kinds: str) -> list[QWidget]:
        context, cards = self.context, []
        for kind in kinds:
            if kind in READY_MODES:
                cards.append(ready_card(context, kind, self._waiting))
                continue
            set_up: Callable[[], object] = partial(context.go, kind)
            if kind == Kind.SHARED:
                set_up = partial(SharedDialog, context)
            cards.append(
                game_card(f"game-{kind}", about(kind), _picture(context.look, kind), "", set_up)
            )
            waiting = (each for each in reversed(self._waiting) if each.kind == kind)
            cards += map(self._continue_card, waiting)
        return cards

    def _continue_card(self, session: Session) -> QWidget:
        line = board_line(session.rules, self.context.pieces_of(session))
        if session.kind == Kind.SHARED:
            line = f"{session.game_id} · {line}"
        words = About(about(session.kind).title, line)
        picture = _picture(self.context.look, session.kind, session.mode)
        action = partial(commands.resume, self.context, session)
        return game_card(f"continue-{session.slot}", words, picture, tr("Continue"), action)

    def _daily_cards(self) -> list[QWidget]:
        context, saved_games = self.context, self.context.models.saved_games
        today = saved_games.today()
        played = saved_games.daily(today)
        badge = ""
        if played and not played.untouched:
            badge = tr("Played today") if played.over else tr("Continue")
        streak = saved_games.daily_record().streak
        run = trn("{n} day in a row", "{n} days in a row", streak) if streak else ""
        calendar = About(tr("Daily calendar"), tr("Your streak, and past days."))
        return [
            game_card(
                "game-daily",
                about(Kind.DAILY),
                _picture(context.look, Kind.DAILY),
                badge,
                partial(commands.play_daily, context),
            ),
            game_card(
                "game-calendar",
                calendar,
                Picture(context.look, partial(paint_calendar, day=today.day)),
                run,
                partial(context.go, "daily"),
            ),
        ]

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
                tr("Continue") if side_game.can_continue(context) else "",
                partial(context.go, side_game.name),
            )
            for side_game in context.side_games
        ]
