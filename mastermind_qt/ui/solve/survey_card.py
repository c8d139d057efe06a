"""The card that says what a position comes to, and gives the answer when it is asked for."""

from functools import partial

from PySide6.QtWidgets import QWidget

from mastermind_qt.coach.facts import Survey
from mastermind_qt.core.moves import ChangeMarks, TakeHelp
from mastermind_qt.core.position import is_found
from mastermind_qt.model.coach_model import CoachModel
from mastermind_qt.model.solving import Solving
from mastermind_qt.ui.board.cards.side_card import Parts, SideCard
from mastermind_qt.ui.coach.step_view import StepBrowser
from mastermind_qt.ui.commands import Act, Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import GAP, Label, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.job_bar import JobBar
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.ui.widgets.tiles import NamedTiles, Tiles
from mastermind_qt.words import solve as words
from mastermind_qt.words.translate import number, tr, trn


class SurveyCard(SideCard):
    def __init__(
        self, context: Context, commands: Commands, solving: Solving, coach: CoachModel
    ) -> None:
        super().__init__(context)
        self._commands, self._solving, self._coach = commands, solving, coach
        solving.told.connect(context.announce)

    def depends_on(self) -> object:
        solving, view = self._solving, self.context.view
        shown = solving.answer_shown, solving.steps, self._coach.hint_shown
        return solving.survey, shown, view.allows(TakeHelp), self.narrow

    def parts(self) -> Parts:
        solving, survey = self._solving, self._solving.survey
        self.body.setSpacing(4 if self.narrow else GAP)
        self.body.setContentsMargins(*((12, 6, 12, 8) if self.narrow else (16, 14, 16, 14)))
        count = words.codes_fit(survey.possible) if survey else tr("Counting…")
        heading = identify(Label(count, "heading"), "possible")
        heading.setAccessibleName(count)
        yield heading
        if not survey:
            yield JobBar(self.context.skin, solving.job)
            return
        if survey.narrowing[1:] and not self.narrow:
            yield Label(" → ".join(map(number, survey.narrowing)), "small")
        if survey.mends:
            yield Label(words.what_is_wrong(survey), "warn")
        if self.context.view.allows(TakeHelp) and not self._coach.hint_shown:
            yield from self._mends(survey) if survey.mends else self._help(survey)

    def _mends(self, survey: Survey) -> Parts:
        yield Label(tr("Any one of these changes would mend it:"), "soft")
        for place, mend in enumerate(survey.offered, 1):
            change = partial(self._solving.play, ChangeMarks(mend.changes))
            yield self._button(f"mend-{place}", words.mend(mend), change)

    def _help(self, survey: Survey) -> Parts:
        solving, one = self._solving, survey.possible == 1
        if one:
            first = self._button("hint", tr("Give me a hint"), self._commands.hint, "primary")
            text = tr("Hide the answer") if solving.answer_shown else tr("Show the answer")
        else:
            first = self._button("best", tr("Best guess"), self._coach.suggest, "primary")
            text = tr("Hide the codes") if solving.answer_shown else tr("Show the codes")
        toggle = self._button("answer", text, self._toggle_answer)
        yield Tiles([first, toggle], ems=7, most=2) if solving.position.turns else first
        if solving.answer_shown:
            yield from self._answer(survey) if one else self._codes(survey)
        if (puzzle := solving.puzzle) and not is_found(solving.position.turns):
            send = partial(self._commands.copy_invitation, puzzle)
            yield Tiles(
                [
                    self._button(
                        "puzzle", tr("Play it as a puzzle"), solving.play_as_puzzle, "quiet"
                    ),
                    self._button("send", tr("Send it as a puzzle"), send, "quiet"),
                ],
                ems=7,
                gap=0,
            )

    def _answer(self, survey: Survey) -> Parts:
        context, steps = self.context, self._solving.steps
        yield identify(PegStrip(context.pieces, survey.codes[0], 50, centred=True), "solve-codes")
        if steps is None:
            yield JobBar(context.skin, self._solving.job)
        elif steps:
            yield StepBrowser(context, context.view, steps)
        else:
            yield Label(tr("Only trying every code solves this one."), "soft")

    def _codes(self, survey: Survey) -> Parts:
        if survey.possible > len(survey.codes):
            yield Label(trn("The first one:", "The first {n}:", len(survey.codes)), "soft")
        strips = [PegStrip(self.context.pieces, code, 28) for code in survey.codes]
        codes = identify(NamedTiles(strips, gap=10), "solve-codes")
        codes.setAccessibleName("; ".join(strip.accessibleName() for strip in strips))
        yield codes

    def spoken(self) -> str:
        codes = self.findChild(QWidget, "solve-codes")
        return " ".join((self.label_text(), codes.accessibleName() if codes else "")).strip()

    def _toggle_answer(self) -> None:
        solving, names = self._solving, self.context.pieces.words.names
        solving.show_answer(not solving.answer_shown)
        if solving.answer_shown and solving.survey:
            self.context.announce("; ".join(map(names, solving.survey.codes)))

    def _button(self, name: str, text: str, action: Act, role: str = "") -> Button:
        return identify(Button(self.context.skin, text, action, role), f"solve-{name}")
