"""What the hint's card holds."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.coach.facts import (
    ChildHint,
    Deduction,
    Hint,
    OutOfReach,
    Suggestion,
    WrongNote,
)
from mastermind_qt.model.coach_model import DEEPEST_HINT, THE_STEP
from mastermind_qt.ui import commands
from mastermind_qt.ui.board.play_area import ROWS_BESIDE_A_HINT
from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.learning.starting import lesson_link
from mastermind_qt.ui.widgets.basics import Label, column, identify, row
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.job_bar import JobBar
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import hints as words
from mastermind_qt.words.coach import split_summary
from mastermind_qt.words.pictured import spoken
from mastermind_qt.words.translate import tr

from .child_hint import child_hint_parts
from .pictures import SplitBar
from .sentence import Sentence
from .step_view import Conclusion, StepView


def spoken_hint(context: Context) -> str:
    coach = context.models.coach
    if coach.hint is None:
        return tr("Thinking…")
    return words.spoken_hint(coach.hint, context.view, coach.depth >= THE_STEP)


def spoken_line(context: Context) -> str:
    """The line of a supposition that was unfolded last."""
    coach = context.models.coach
    return (
        spoken(words.hint_lines(coach.hint, context.view, True)[coach.unfolded])
        if coach.hint
        else ""
    )


class HintText(QWidget):
    """A screen reader takes all of its sentences as one."""


def hint_parts(context: Context, state: PlayState) -> Iterator[QWidget | QLayout]:
    coach, skin = context.models.coach, context.skin
    hint = coach.hint
    close = Button(skin, tr("Close the hint"), coach.put_hint_away, "quiet", "close", compact=True)
    identify(close, "hint-close")
    if isinstance(hint, ChildHint):
        yield from child_hint_parts(context, hint, close, state.narrow)
        return
    title = Label(tr("Thinking…") if hint is None else words.title(hint), "heading")
    if hint is None:
        yield row(title, close, grow=0)
        yield JobBar(skin, coach.hinting, coach.put_hint_away, "hint-stop")
        return
    text = identify(HintText(), "hint-text")
    text.setLayout(column(*_body(context, state, hint), gap=6))
    text.setAccessibleName(spoken_hint(context))
    buttons = list(_buttons(context, state, hint))
    links = [] if state.narrow and coach.depth < THE_STEP else list(_lesson_links(context, hint))
    # In a small window the text may need scrolling, and the buttons must not.
    if state.narrow and len(buttons) == 1:
        yield row(Tiles([title, *buttons], ems=6.4, gap=4, most=2), close, gap=4, grow=0)
        yield from [text, *links]
        return
    actions = [Tiles(buttons)] if buttons else []
    yield row(title, close, gap=0, grow=0)
    yield from [*actions, text, *links] if state.narrow else [text, *actions, *links]


def _lesson_links(context: Context, hint: Hint) -> Iterator[QWidget]:
    """Not at a table, where others would wait."""
    if isinstance(hint, Deduction) and not context.models.table.on_board:
        yield identify(lesson_link(context, hint.step.technique), "hint-lesson")


def _body(context: Context, state: PlayState, hint: Hint) -> Iterator[QWidget]:
    coach, view, pieces = context.models.coach, context.view, context.pieces
    in_full = coach.depth >= THE_STEP
    if isinstance(hint, Deduction) and in_full:
        rows = hint.step.rows
        # A small window has room for only so many rows of the board.
        apart = bool(rows) and max(rows) - min(rows) >= ROWS_BESIDE_A_HINT and not hint.step.inner
        yield StepView(
            pieces,
            view,
            hint.step,
            unfolded=coach.unfolded,
            with_rows=state.narrow and apart,
        )
        return
    if isinstance(hint, Suggestion):
        yield PegStrip(pieces, hint.guess, 38)
    yield from (Sentence(pieces, line) for line in words.hint_lines(hint, view, in_full))
    if codes := words.codes_shown(hint, view, in_full):
        yield Tiles([PegStrip(pieces, code, 30) for code in codes], gap=12)
    match hint:
        case OutOfReach(facts) if in_full:
            yield Conclusion(pieces, facts)
        case Suggestion() if hint.possible > 1:
            yield SplitBar(context.skin, hint.split)
            yield Label(split_summary(hint.split), "small")


def _buttons(context: Context, state: PlayState, hint: Hint) -> Iterator[QWidget]:
    coach, skin = context.models.coach, context.skin
    if isinstance(hint, Suggestion):
        text = words.apply_label(hint, context.view)
        yield identify(Button(skin, text, coach.apply_hint, "primary"), "hint-apply")
        return
    if folded := coach.can_unfold:
        yield identify(Button(skin, tr("And then?"), coach.unfold, "primary"), "hint-unfold")
    if coach.can_note:
        text = tr("Rub it out") if isinstance(hint, WrongNote) else tr("Note it")
        note = ActionButton(skin, text, context.actions["hint-note"], "" if folded else "primary")
        yield identify(note, "hint-note")
    if 0 < coach.depth < DEEPEST_HINT and not (folded or (state.narrow and coach.can_note)):
        if coach.depth == THE_STEP:
            text = tr("Best guess")
        elif isinstance(hint, Deduction | OutOfReach):
            text = tr("Show me")
        else:
            return
        yield identify(Button(skin, text, partial(commands.hint, context)), "hint-more")
