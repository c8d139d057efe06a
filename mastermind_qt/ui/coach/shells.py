"""The cards that reason. What they hold is imported when one is first shown."""

from functools import partial

from mastermind_qt.coach.facts import ChildHint
from mastermind_qt.core.game import Phase
from mastermind_qt.core.refusals import BreaksRowError
from mastermind_qt.core.seats import Computer, Seat, Strength
from mastermind_qt.ui import commands
from mastermind_qt.ui.board.cards.side_card import Parts, SideCard
from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import GAP, Label, column, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import coach as words
from mastermind_qt.words.translate import tr


def spoken_hint(context: Context) -> str:
    from .hint import spoken_hint

    return spoken_hint(context)


def spoken_line(context: Context) -> str:
    from .hint import spoken_line

    return spoken_line(context)


class HintCard(SideCard):
    identifier = "hint-card"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        return context.models.coach.hint_shown and not state.rules_shown

    def subject(self) -> object:
        coach = self.context.models.coach
        return coach.depth, coach.hint, coach.unfolded, self.context.view.game, self.state.narrow

    def parts(self) -> Parts:
        from .hint import hint_parts

        pictured = isinstance(self.context.models.coach.hint, ChildHint)
        if self.state.narrow:
            self.body.setContentsMargins(*((6, 6, 2, 6) if pictured else (12, 4, 6, 8)))
        else:
            self.body.setContentsMargins(16, 16 if pictured else 6, 16 if pictured else 12, 14)
        self.body.setSpacing(4 if self.state.narrow else GAP)
        return hint_parts(self.context, self.state)

    def spoken(self) -> str:
        return spoken_hint(self.context)


class NotebookCard(SideCard):
    identifier = "notebook"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        view = context.view
        breaking = view.seat is Seat.CODEBREAKER and view.phase in (Phase.GUESSING, Phase.MARKING)
        tutor = context.models.learning.teaching
        # A step quotes the notes that it uses.
        step_told = context.models.coach.hint_shown or bool(tutor and tutor.step_on_show)
        covered = state.rules_shown or (state.narrow and step_told)
        asked_for = state.notebook_shown or bool(tutor and tutor.needs_notebook)
        return asked_for and breaking and not covered

    def subject(self) -> object:
        return self.context.view.rules, self.context.models.coach.is_present, self.state.narrow

    def parts(self) -> Parts:
        from .notebook import NotebookGrid

        context, coach = self.context, self.context.models.coach
        margin = 2 if self.state.narrow else 10
        self.body.setContentsMargins(10, margin, 10, margin)
        self._grid = NotebookGrid(context)
        if not self.state.narrow:
            heading = column(Label(tr("Notebook"), "heading"), Label(self._how(), "small"), gap=2)
            heading.setContentsMargins(6, 2, 6, 0)
            yield heading
        yield self._grid
        if coach.is_present:
            assists = (
                ("notes-check", tr("Check my notes"), coach.check_notes),
                ("notes-fill", tr("Fill in what is certain"), coach.fill_notes),
            )
            yield Tiles(
                identify(Button(context.skin, text, partial(commands.assist, context, act)), name)
                for name, text, act in assists
            )

    def update_parts(self) -> None:
        self._grid.refresh()

    def spoken(self) -> str:
        return f"{tr('Notebook')}. {self._how()}"

    @staticmethod
    def _how() -> str:
        return tr("Press once to rule out, and again for certain.")


class ClashCard(SideCard):
    """Why the row that is about to be played cannot be the code."""

    identifier = "clash"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        coach = context.models.coach
        clashes = coach.contradicted_row is not None or isinstance(state.refusal, BreaksRowError)
        return clashes and not (state.narrow and coach.hint_shown)

    def subject(self) -> object:
        return self.context.view.game, self.context.view.draft.pegs

    def parts(self) -> Parts:
        from .sentence import Sentence

        view = self.context.view
        row = view.game.contradicted_row(view.draft.code())
        yield Sentence(self.context.pieces, words.clash(view.draft.code(), row or 0, view))


class ProbeCard(SideCard):
    """The master's guesses that cannot be the code are no slips."""

    identifier = "probes"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        return not (state.narrow and state.result_shown) and bool(_probes(context))

    def subject(self) -> object:
        return _probes(self.context)

    def parts(self) -> Parts:
        yield Label(words.computers_probes(_probes(self.context)), "soft")


def _probes(context: Context) -> tuple[int, ...]:
    game = context.view.game
    if context.view.breaker != Computer(Strength.MASTER):
        return ()
    guesses = [turn.guess for turn in game.turns] + ([game.pending] if game.pending else [])
    return tuple(
        row
        for row, guess in enumerate(guesses[: game.rules.rows - 1])
        if not all(turn.fits(guess) for turn in game.turns[:row])
    )
