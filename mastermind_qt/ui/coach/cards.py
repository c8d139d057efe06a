"""The coach's cards: codes left, the grade of a retried row, a clash, and probes."""

from functools import partial

from mastermind_qt.model.coach_model import CoachModel
from mastermind_qt.ui.board.cards.side_card import Parts, SideCard
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Label, identify, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.job_bar import JobBar, Meter, codes_left_share
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import coach as words
from mastermind_qt.words.translate import number, tr, trn

from .sentence import Sentence


class CoachCard(SideCard):
    def __init__(self, context: Context, commands: Commands, coach: CoachModel) -> None:
        super().__init__(context)
        self.commands, self.coach = commands, coach


class CountCard(CoachCard):
    def depends_on(self) -> object:
        return self.coach.narrowing

    def parts(self) -> Parts:
        coach, skin = self.coach, self.context.skin
        first, left = coach.narrowing[0], coach.narrowing[-1]
        hide = Button(
            skin, tr("Hide the count"), coach.toggle_counting, "quiet", "close", compact=True
        )
        figure = identify(Label(number(left), "figure", wrap=False), "possible")
        figure.setAccessibleName(words.codes_possible(left))
        caption = Label(trn("code is still possible", "codes are still possible", left))
        yield row(figure, identify(hide, "codes-left-hide"), grow=0)
        yield caption
        if len(coach.narrowing) > 1 and left:
            meter = Meter(tr("How many codes are left"))
            meter.fill_to(codes_left_share(left, first))
            yield meter
            yield Label(" → ".join(map(number, coach.narrowing)), "small")
        yield JobBar(skin, coach.counting, coach.counting.cancel, "codes-left-stop")
        self.body.setSpacing(6)
        self.body.setContentsMargins(16, 8, 12, 14)

    def spoken(self) -> str:
        narrowing = self.coach.narrowing
        return f"{words.codes_possible(narrowing[-1])}. {'; '.join(map(number, narrowing))}"


class GradeCard(CoachCard):
    def depends_on(self) -> object:
        coach = self.coach
        return coach.grade, coach.grading.running

    def parts(self) -> Parts:
        coach, skin = self.coach, self.context.skin
        review = coach.grade
        back = Button(skin, tr("Back to the review"), partial(self.context.go, "review"))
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
            again = partial(self.commands.retry, review.row)
            retry = Button(skin, tr("Try row {row} again", row=review.row + 1), again)
            buttons.insert(0, identify(retry, "grade-retry"))
        yield Tiles(buttons)
        yield JobBar(skin, coach.grading, coach.grading.cancel, "grade-stop")

    def spoken(self) -> str:
        review = self.coach.grade
        return words.spoken_review(review, self.context.view) if review else self.label_text()


class ClashCard(SideCard):
    """Why the row that is about to be played cannot be the code."""

    def depends_on(self) -> object:
        return self.context.view.game, self.context.view.draft.pegs

    def parts(self) -> Parts:
        view = self.context.view
        row = view.game.contradicted_row(view.draft.code())
        yield Sentence(self.context.pieces, words.clash(view.draft.code(), row or 0, view))


class ProbeCard(SideCard):
    """Says that the master's guesses which cannot be the code are no slips."""

    def depends_on(self) -> object:
        return self.context.view.masters_probes

    def parts(self) -> Parts:
        yield Label(words.computers_probes(self.context.view.masters_probes), "soft")
