"""One form for every game that needs a choice or two before it starts."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from mastermind_qt.core import PRESETS
from mastermind_qt.core.match import (
    MATCH_LENGTHS,
    NAME_LIMIT,
    Match,
    NameTooLongError,
    Player,
    tidy_name,
)
from mastermind_qt.core.modes import Breaker, Kind, Maker, Mode
from mastermind_qt.core.presets import CUSTOM
from mastermind_qt.core.session import Session
from mastermind_qt.ui import commands
from mastermind_qt.ui.art.paint import slab
from mastermind_qt.ui.art.pieces import piece_set
from mastermind_qt.ui.art.thumbnails import paint_thumbnail
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.look import TARGET, Look
from mastermind_qt.ui.widgets.basics import Card, Label, identify, row
from mastermind_qt.ui.widgets.buttons import ENTER_KEYS, Button
from mastermind_qt.ui.widgets.fields import Choice, labelled
from mastermind_qt.ui.widgets.game_card import Picture
from mastermind_qt.words import games
from mastermind_qt.words.translate import tr, trn

from .board_form import BoardForm, why_unplayable
from .page import Heading, ScrollingPage


class Form(NamedTuple):
    maker: Maker = Maker.PERSON
    # A match has a name for each person in it.
    names: int = 0
    computer_breaks: bool = False


FORMS: dict[str, Form] = {
    CUSTOM: Form(Maker.COMPUTER),
    Kind.OWN_CODE: Form(),
    Kind.MATCH: Form(names=2),
    Kind.COMPUTER: Form(computer_breaks=True),
    Kind.COMPUTER_MATCH: Form(names=1, computer_breaks=True),
}


class SetupPage(ScrollingPage):
    ems = 26

    def __init__(self, kind: str, context: Context) -> None:
        super().__init__(context)
        self._kind, self._form = kind, FORMS[kind]

    def heading(self) -> Heading:
        return Heading(*games.about(self._kind))

    def parts(self) -> Sequence[QWidget | QLayout]:
        # The last game of this kind is the best guess at what is wanted.
        look, last = self.context.look, self.context.models.store.load(self._kind)
        preset = last.mode.preset if last else PRESETS["classic"]
        self._board = BoardForm(look, preset, offers_presets=self._kind != CUSTOM)
        self._board.changed.connect(self._check_and_announce)
        self._verdict = identify(Label(), "setup-verdict")
        self._start = identify(Button(look, tr("Start"), self._begin, "primary"), "setup-start")
        card = Card(*self._player_fields(last), *self._computer_fields(last), self._board)
        card.body.setSpacing(14)
        self._check()
        self._picture = Picture(look, self._paint_board)
        self._board.changed.connect(self._picture.update)
        return [card, row(self._picture, self._verdict, gap=12, grow=1), self._start]

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._start.click()
            return True
        return super().handle_key(event)

    def _paint_board(self, painter: QPainter, rect: QRectF, look: Look) -> None:
        try:
            paint_thumbnail(painter, rect, look, Mode(self._board.preset()), self._kind)
        except ValueError:
            slab(painter, rect, rect.height() / 7, 0, look.theme)

    def _player_fields(self, last: Session | None) -> list[QWidget]:
        match = last.match if last else None
        self._games = match.games if match else MATCH_LENGTHS[0]
        self._names, fields = [], []
        for seat in range(self._form.names):
            box = identify(
                QLineEdit(match.players[seat].name if match else ""), f"setup-name-{seat + 1}"
            )
            box.setPlaceholderText(tr("Player {number}", number=seat + 1))
            box.setMinimumHeight(TARGET)
            box.textChanged.connect(self._check)
            self._names.append(box)
            name, alone = tr("Name of player {number}", number=seat + 1), self._form.names == 1
            fields.append(labelled(tr("Your name") if alone else name, box))
        if self._names:
            lengths = {length: str(length) for length in MATCH_LENGTHS}
            fields.append(self._choice(tr("Number of games"), "games", lengths, self._games))
        return fields

    def _computer_fields(self, last: Session | None) -> list[QWidget]:
        self._strength, self._maker, fields = Breaker.PERSON, self._form.maker, []
        if self._form.computer_breaks:
            used = last and (last.match.players[1].breaker if last.match else last.mode.breaker)
            self._strength = used or Breaker.STEADY
            fields.append(
                self._choice(tr("Strength"), "strength", games.strengths(), self._strength)
            )
            if not self._form.names:
                self._maker = last.mode.maker if last else self._maker
                ways = {
                    Maker.PERSON: tr("Set it, and watch"),
                    Maker.MIND: tr("Keep it in my head"),
                }
                fields.append(self._choice(tr("Your code"), "maker", ways, self._maker))
        return fields

    def _choice(self, name: str, field: str, options: dict[Any, str], value: object) -> QWidget:
        remember = partial(setattr, self, f"_{field}")
        return labelled(name, Choice(self.context.look, f"setup-{field}", options, value, remember))

    def _players(self) -> list[Player]:
        people = [Player(tidy_name(box.text()) or box.placeholderText()) for box in self._names]
        return [*people, Player("", self._strength)]

    def _check(self) -> None:
        try:
            preset = self._board.preset()
            self._players()
        except NameTooLongError as error:
            limit = tr(
                "A name has at most {limit} characters, but this has {found}.",
                limit=NAME_LIMIT,
                found=error.length,
            )
            self._refuse(limit)
        except ValueError as error:
            self._refuse(why_unplayable(error))
        else:
            rules, pieces = preset.rules, piece_set(self.context.look, preset.pieces)
            codes = trn("{n} possible code", "{n} possible codes", rules.code_count)
            rows = trn("{n} row", "{n} rows", rules.rows)
            self._verdict.say(f"{games.board_line(rules, pieces)}\n{rows} · {codes}", "soft")
            self._start.setEnabled(True)

    def _refuse(self, cause: str) -> None:
        if cause != self._verdict.text():
            self.context.announce(cause)
        self._verdict.say(cause, "bad")
        self._start.setEnabled(False)

    def _check_and_announce(self) -> None:
        self._check()
        if self._start.isEnabled():
            self.context.announce(self._verdict.text().rpartition(" · ")[2])

    def _begin(self) -> None:
        dealer, preset = self.context.models.saved_games.dealer, self._board.preset()
        if self._names:
            first, second = self._players()[:2]
            fresh = dealer.match(preset, Match((first, second), self._games))
        else:
            fresh = dealer.deal(self._kind, Mode(preset, self._maker, self._strength))
        commands.start(self.context, fresh)
