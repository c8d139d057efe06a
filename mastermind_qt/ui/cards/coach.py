"""The coach's cards: codes left, hints, and the grade of a retried row."""

import math
from functools import partial

from PySide6.QtWidgets import QWidget

from mastermind_qt.coach.facts import Fact, Known, Suggestion, Tip
from mastermind_qt.core.game import Phase
from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.model.coach_model import DEEPEST_HINT
from mastermind_qt.ui import commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.play.state import PlayState
from mastermind_qt.ui.widgets.basics import SPRING, Label, column, holding, identify, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.job_bar import JobBar, Meter
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import coach as words
from mastermind_qt.words.translate import number, tr, trn

from .side_card import Parts, SideCard


class CountCard(SideCard):
    identifier = "codes-left"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        busy = state.narrow or state.rules_shown
        return (
            context.models.coach.counts_codes
            and not busy
            and context.view.phase not in (Phase.SETTING, Phase.OVER)
        )

    def subject(self) -> object:
        return self.context.models.coach.narrowing

    def parts(self) -> Parts:
        coach, look = self.context.models.coach, self.context.look
        first, left = coach.narrowing[0], coach.narrowing[-1]
        hide = Button(
            look, tr("Hide the count"), coach.toggle_counting, "quiet", "close", compact=True
        )
        figure = Label(number(left), "figure", wrap=False)
        caption = Label(trn("code is still possible", "codes are still possible", left))
        yield row(figure, identify(hide, "codes-left-hide"), grow=0)
        yield caption
        if len(coach.narrowing) > 1 and left:
            meter = Meter(tr("How far the codes have been narrowed"))
            meter.fill_to(1 - math.log(left) / math.log(first))
            yield meter
            yield Label(" → ".join(map(number, coach.narrowing)), "small")
        yield JobBar(look, coach.counting, coach.counting.cancel, "codes-left-stop")
        self.body.setSpacing(6)
        self.body.setContentsMargins(16, 8, 12, 14)

    def spoken(self) -> str:
        narrowing = self.context.models.coach.narrowing
        return f"{words.codes_possible(narrowing[-1])}. {'; '.join(map(number, narrowing))}"


class HintCard(SideCard):
    identifier = "hint-card"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        return context.models.coach.depth > 0 and not state.rules_shown

    def subject(self) -> object:
        coach = self.context.models.coach
        return coach.depth, coach.hint, self.context.view.game.turns

    def parts(self) -> Parts:
        coach, look, pieces = self.context.models.coach, self.context.look, self.context.pieces
        heading = Label(
            tr("Hint {step} of {steps}", step=coach.depth, steps=DEEPEST_HINT), "heading"
        )
        close = Button(
            look, tr("Close the hint"), coach.put_hint_away, "quiet", "close", compact=True
        )
        self.body.setContentsMargins(16, 4, 12, 14)
        titles: list[QWidget] = [heading]
        if isinstance(coach.hint, Suggestion):
            badge = row(Label(words.certainty(coach.hint), "badge", wrap=False), SPRING)
            titles.append(holding(column(SPRING, badge, SPRING)))
        title = holding(column(SPRING, Tiles(titles, gap=4), SPRING, gap=0))
        yield row(title, identify(close, "hint-close"), grow=0)
        match coach.hint:
            case None:
                yield Label(tr("Thinking…"), "soft")
                yield JobBar(look, coach.hinting, coach.put_hint_away, "hint-stop")
                return
            case Fact() as fact:
                sentence = Label(words.fact_sentence(fact, pieces.words))
                yield row(PegStrip(pieces, [fact.colour], 44), sentence, grow=1)
            case Tip() as tip:
                yield Label(words.tip_sentence(tip))
            case Known() as known:
                yield from self._known(known)
            case Suggestion() as suggestion:
                yield from self._suggestion(suggestion)
        if coach.depth < DEEPEST_HINT:
            yield Label(tr("Press Hint again for more."), "small")

    def spoken(self) -> str:
        hint, context = self.context.models.coach.hint, self.context
        return words.spoken_hint(hint, context.view) if hint else self.label_text()

    def _known(self, known: Known) -> Parts:
        pieces, every = self.context.pieces, self.context.view.rules.colours
        yield Label(tr("What each peg can still be:"))
        for place, colours in enumerate(known.colours_by_peg):
            peg = Label(tr("Peg {peg}", peg=place + 1), "small", wrap=False)
            peg.setMinimumWidth(peg.fontMetrics().horizontalAdvance(tr("Peg {peg}", peg=8)) + 16)
            slots = [each if each in colours else None for each in range(every)]
            yield row(peg, PegStrip(pieces, slots, 28), grow=1)
        if known.codes:
            yield Label(f"{words.codes_possible(known.possible)}:")
            strips = [PegStrip(pieces, code, 26) for code in known.codes]
            yield Tiles(strips, gap=12)

    def _suggestion(self, suggestion: Suggestion) -> Parts:
        game, coach = self.context.view.game, self.context.models.coach
        yield PegStrip(self.context.pieces, suggestion.guess, 38)
        yield Label(words.reason(suggestion, self.context.view), "soft")
        text = tr("Put it in row {row}", row=len(game.turns) + 1)
        yield identify(Button(self.context.look, text, coach.apply_hint, "primary"), "hint-apply")


class GradeCard(SideCard):
    identifier = "grade"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        crowded = state.narrow and (state.result_shown or context.models.coach.depth > 0)
        return GAME_TYPES[context.view.kind].grades_each_row and not crowded

    def subject(self) -> object:
        coach = self.context.models.coach
        return coach.grade, coach.grading.running

    def parts(self) -> Parts:
        coach, look = self.context.models.coach, self.context.look
        review = coach.grade
        back = Button(look, tr("Back to the review"), partial(self.context.go, "review"))
        buttons = [identify(back, "grade-review")]
        if review is None:
            yield Label(tr("Practice: each row is graded as soon as you check it."), "soft")
        else:
            grade = tr(
                "Row {row}: {feedback}", row=review.row + 1, feedback=words.grade_name(review)
            )
            yield Label(grade, words.grade_role(review))
            yield Label(words.cost(review), "soft")
            if review.better:
                better = Label(tr("Better"), "soft", wrap=False)
                yield row(better, PegStrip(self.context.pieces, review.better, 32), grow=1)
            again = partial(
                commands.retry, self.context, self.context.models.game.session, review.row
            )
            retry = Button(look, tr("Try row {row} again", row=review.row + 1), again)
            buttons.insert(0, identify(retry, "grade-retry"))
        yield Tiles(buttons)
        yield JobBar(look, coach.grading, coach.grading.cancel, "grade-stop")

    def spoken(self) -> str:
        review = self.context.models.coach.grade
        return (
            words.spoken_review(review, self.context.pieces.words) if review else self.label_text()
        )
