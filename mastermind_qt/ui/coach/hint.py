"""The hint's card."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from mastermind_qt.coach.facts import (
    Building,
    ChildHint,
    Deduction,
    Hint,
    Misfit,
    Stuck,
    Suggestion,
    WrongNote,
)
from mastermind_qt.model.coach_model import DEEPEST_HINT, THE_STEP
from mastermind_qt.model.screen import ROWS_BESIDE_A_HINT
from mastermind_qt.ui.board.cards.side_card import Parts
from mastermind_qt.ui.widgets.basics import GAP, Label, column, identify, row
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.job_bar import JobBar
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import hints as words
from mastermind_qt.words.coach import split_summary
from mastermind_qt.words.translate import tr

from .cards import CoachCard
from .child_hint import child_hint_parts
from .lesson_link import lesson_link
from .sentence import Sentence
from .split_chart import SplitChart
from .step_view import Conclusion, StepView, beside_its_row


class HintText(QWidget):
    """A screen reader takes all of its sentences as one."""


class HintCard(CoachCard):
    def depends_on(self) -> object:
        coach = self.coach
        return coach.depth, coach.hint, self.context.view.game, self.narrow

    def parts(self) -> Parts:
        pictured = isinstance(self.coach.hint, ChildHint)
        if self.narrow:
            self.body.setContentsMargins(*((6, 6, 2, 6) if pictured else (12, 4, 6, 8)))
        else:
            self.body.setContentsMargins(16, 16 if pictured else 6, 16 if pictured else 12, 14)
        self.body.setSpacing(4 if self.narrow else GAP)
        return self._hint_parts()

    def spoken(self) -> str:
        return self.coach.spoken_hint

    def _hint_parts(self) -> Parts:
        coach, skin = self.coach, self.context.skin
        hint = coach.hint
        close = Button(
            skin, tr("Close the hint"), coach.put_hint_away, "quiet", "close", compact=True
        )
        identify(close, "hint-close")
        if isinstance(hint, ChildHint):
            yield from child_hint_parts(self.context, hint, coach.apply_hint, close, self.narrow)
            return
        title = Label(tr("Thinking…") if hint is None else words.title(hint), "heading")
        if hint is None:
            yield row(title, close, grow=0)
            yield JobBar(skin, coach.hinting, coach.put_hint_away, "hint-stop")
            return
        text = identify(HintText(), "hint-text")
        text.setLayout(column(*self._body(hint), gap=6))
        text.setAccessibleName(coach.spoken_hint)
        buttons = list(self._buttons(hint))
        links = [] if self.narrow and coach.depth < THE_STEP else list(self._lesson_links(hint))
        # In a small window the text may need scrolling, and the buttons must not.
        if self.narrow and len(buttons) == 1:
            yield row(Tiles([title, *buttons], ems=6.4, gap=4, most=2), close, gap=4, grow=0)
            yield from [text, *links]
            return
        actions = [Tiles(buttons)] if buttons else []
        yield row(title, close, gap=0, grow=0)
        yield from [*actions, text, *links] if self.narrow else [text, *actions, *links]

    def _lesson_links(self, hint: Hint) -> Iterator[QWidget]:
        if isinstance(hint, Deduction) and self.coach.offers_lessons:
            yield identify(lesson_link(self.context, self.commands, hint.technique), "hint-lesson")

    def _body(self, hint: Hint) -> Iterator[QWidget]:
        coach, view, pieces = self.coach, self.context.view, self.context.pieces
        in_full = coach.depth >= THE_STEP
        rows = coach.coaching.marks.rows
        # A small window has room for the rows only once: on the board, unless they are far apart.
        pictures = not self.narrow or (bool(rows) and max(rows) - min(rows) >= ROWS_BESIDE_A_HINT)
        if isinstance(hint, Deduction) and in_full:
            yield StepView(pieces, view, hint.argument, pictures=pictures)
            if hint.against:
                yield Label(words.pegs_against(hint.against), "warn")
            return
        lines = words.hint_lines(hint, view, in_full)
        if isinstance(hint, Misfit | Building) and in_full:
            reason, advice = lines
            yield beside_its_row(pieces, view, hint.drawn if pictures else None, reason)
            yield Conclusion(pieces, advice)
            return
        if isinstance(hint, Suggestion):
            yield PegStrip(pieces, hint.guess, 38)
        yield from (Sentence(pieces, line) for line in lines)
        if codes := words.codes_shown(hint):
            yield Tiles([PegStrip(pieces, code, 30) for code in codes], gap=12)
        if isinstance(hint, Suggestion) and hint.possible > 1 and not coach.in_a_lesson:
            yield SplitChart(pieces, hint.split, view.rules.pegs)
            yield Label(split_summary(hint.split), "small")

    def _buttons(self, hint: Hint) -> Iterator[QWidget]:
        coach, skin = self.coach, self.context.skin
        if isinstance(hint, Suggestion):
            text = words.apply_label(hint, self.context.view)
            yield identify(Button(skin, text, coach.apply_hint, "primary"), "hint-apply")
            return
        if isinstance(hint, Stuck):
            return
        if coach.can_note:
            text = tr("Rub it out") if isinstance(hint, WrongNote) else tr("Note it")
            note = ActionButton(skin, text, self.context.actions["hint-note"], "primary")
            yield identify(note, "hint-note")
        if 0 < coach.depth < DEEPEST_HINT and not (self.narrow and coach.can_note):
            if coach.depth == THE_STEP and coach.goes_by_steps:
                text, more = tr("Next step"), partial(coach.next_step)
            elif coach.depth == THE_STEP:
                text, more = tr("Best guess"), partial(self.commands.assist, coach.suggest)
            elif isinstance(hint, Deduction | Misfit | Building):
                text, more = tr("Show me"), partial(self.commands.hint)
            else:
                return
            yield identify(Button(skin, text, more), "hint-more")
