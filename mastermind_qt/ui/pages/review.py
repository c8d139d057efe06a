"""The review of a finished game: each row against best play."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.coach.facts import RowReview
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.ui import commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import (
    SPRING,
    Label,
    column,
    holding,
    identify,
    order_tabs,
    row,
)
from mastermind_qt.ui.widgets.buttons import Button, CardButton
from mastermind_qt.ui.widgets.job_bar import Meter
from mastermind_qt.ui.widgets.strips import KeyStrip, PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.ui.words import coach as words
from mastermind_qt.ui.words import games, results
from mastermind_qt.ui.words import play as play_words
from mastermind_qt.ui.words.translate import tr, trn

from .page import Heading, ScrollingPage


class ReviewPage(ScrollingPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._model, look = context.models.review, context.look
        self._cards: list[CardButton] = []
        self._chosen: RowReview | None = None
        self._chosen_by_player = False
        self._story = identify(Label(role="soft"), "review-story")
        self._retry = identify(Button(look, "", self._try_again, "primary"), "review-retry")
        self._meter = Meter(tr("Progress"))
        self._pause = identify(Button(look, "", self._pause_or_go_on), "review-stop")
        self._progress = holding(row(self._meter, self._pause, grow=0))
        self._footer = column(self._progress, Tiles([self._story, self._retry], ems=16, most=2))
        self.frame.addLayout(self._footer)
        again = Button(look, tr("Play Again"), self._play_again, icon="new-game")
        self.buttons = [identify(again, "review-play-again")]
        self._model.row_reviewed.connect(self._add)
        self._model.job.state_changed.connect(self._show_progress)

    def heading(self) -> Heading:
        model = self._model
        parts = [games.title(model.sitting), results.summary(model.sitting)]
        if model.complete:
            lost = sum(review.rows_lost for review in model.rows)
            proven = all(review.proven for review in model.rows)
            parts.append(tr("{loss} against best play", loss=words.rows_lost(lost, proven)))
        return Heading(tr("Review"), " · ".join(parts))

    def parts(self) -> Sequence[QWidget | QLayout]:
        self._cards, self._chosen, self._chosen_by_player = [], None, False
        self._list = column()
        return [self._list]

    def enter(self) -> None:
        super().enter()
        self._story.hide()
        self._retry.hide()
        for review in self._model.rows:
            self._add(review)
        self._model.go_on()
        self._show_progress()

    def leave(self) -> None:
        self._model.job.cancel()

    def handle_key(self, event: QKeyEvent) -> bool:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()), 0)
        if step and self._chosen:
            at = self._model.rows.index(self._chosen) + step
            self._pick(self._model.rows[max(0, min(at, len(self._cards) - 1))])
        return bool(step)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._footer.setContentsMargins(self.side_margin, 0, self.side_margin, 12)

    def _add(self, review: RowReview) -> None:
        card = self._card(review)
        self._cards.append(card)
        self._list.addWidget(card)
        card.show()
        order_tabs(self)
        if not self._chosen_by_player:
            # The row with the most to learn from.
            self._show(max(self._model.rows[: len(self._cards)], key=lambda each: each.rows_lost))
            if self.focusWidget() in (None, self, *self._cards):
                next(each for each in self._cards if each.isChecked()).setFocus()
        self._show_progress()
        self.heading_changed.emit()

    def _card(self, review: RowReview) -> CardButton:
        sitting = self._model.sitting
        pieces, (guess, answer) = self.context.pieces_of(sitting), sitting.game.turns[review.row]
        number = Label(str(review.row + 1), "soft", centred=True)
        number.setFixedWidth(round(24 * self.context.look.zoom))
        keys = KeyStrip(pieces, key_pegs(answer, len(guess)), 15 if len(guess) < 6 else 11)
        played = row(number, PegStrip(pieces, guess, 40), keys, SPRING, gap=4)
        bar = Meter(tr("How many codes are left"))
        bar.fill_to(max(0.04, math.log(review.possible_after) / math.log(sitting.rules.code_count)))
        left = Label(trn("{n} code left", "{n} codes left", review.possible_after))
        luck = [Label(name, "small")] if (name := words.luck_name(review)) else []
        narrowed = column(SPRING, left, bar, *luck, SPRING, gap=2)
        grade = Label(words.grade_name(review), words.grade_role(review))
        graded = column(SPRING, grade, Label(words.cost(review), "small"), SPRING, gap=0)
        better = column()
        if review.better:
            better = column(
                SPRING,
                Label(tr("Better"), "small"),
                PegStrip(pieces, review.better, 30),
                SPRING,
                gap=0,
            )
        facts = Tiles([holding(graded), holding(narrowed), holding(better)], ems=7, gap=14, most=3)
        layout = column(Tiles([holding(played), facts], ems=16, gap=4, most=2, shares=(2, 3)))
        layout.setContentsMargins(8, 8, 14, 8)
        name = tr(
            "Row {row}: {feedback}",
            row=review.row + 1,
            feedback=words.spoken_review(review, pieces),
        )
        card = identify(
            CardButton(name, layout, partial(self._pick, review)), f"review-row-{review.row + 1}"
        )
        card.setAccessibleDescription(
            f"{pieces.names(guess)}. {play_words.counts(answer, len(guess))}"
        )
        card.setCheckable(True)
        return card

    def _pick(self, review: RowReview) -> None:
        self._chosen_by_player = True
        self._show(review)
        card = self._cards[self._model.rows.index(review)]
        card.setFocus()
        self.scroller.ensureWidgetVisible(card)

    def _show(self, review: RowReview) -> None:
        self._chosen = review
        for card, each in zip(self._cards, self._model.rows, strict=False):
            card.setChecked(each is review)
        self._story.say(words.row_story(review))
        self._retry.setText(tr("Try row {row} again", row=review.row + 1))
        self._retry.show()

    def _show_progress(self) -> None:
        model = self._model
        self._meter.fill_to(model.fraction)
        self._pause.setText(tr("Stop") if model.job.running else tr("Go on"))
        self._progress.setHidden(model.complete)

    def _pause_or_go_on(self) -> None:
        (self._model.job.cancel if self._model.job.running else self._model.go_on)()

    def _try_again(self) -> None:
        if self._chosen:
            self.context.models.library.retry(self._model.sitting, self._chosen.row)
            self.context.go(commands.PLAY)

    def _play_again(self) -> None:
        self.context.models.library.show(self._model.sitting)
        commands.new_game(self.context)
