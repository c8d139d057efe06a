"""What stands under the chosen row of a review, and the whole review of a puzzle."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QWidget

from mastermind_qt.coach.facts import RowReview, Split
from mastermind_qt.core import score_each_peg
from mastermind_qt.core.facts import Kind, essential
from mastermind_qt.core.view import View
from mastermind_qt.reasoning import Step
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.coach.pictures import RowPicture
from mastermind_qt.ui.coach.sentence import Sentence
from mastermind_qt.ui.coach.split_chart import SplitChart
from mastermind_qt.ui.coach.step_view import StepBrowser
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import SPRING, Card, Label, column, holding, identify
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import coach as words
from mastermind_qt.words.facts import sentences
from mastermind_qt.words.translate import tr

# More would be a wall of text, and the steps say it all in turn.
_MOST_SENTENCES = 7


def row_details(view: View, review: RowReview, pieces: PieceSet) -> Iterator[QWidget]:
    yield identify(Sentence(pieces, words.row_story(review, view)), "review-story")
    if review.better:
        yield identify(Label(words.why_better(review)), "review-why")
    turn = view.game.turns[review.row]
    if view.code and turn.guess != view.code:
        earned = score_each_peg(view.code, turn.guess).marks
        yield Label(tr("Which pegs earned the marks"), "strong")
        picture = RowPicture(pieces, review.row, turn, earned=earned, cell=42)
        yield identify(picture, "review-earned")
    if review.possible_before > 1:
        yield Label(tr("How the answers split the codes"), "strong")
        played, better, pegs = review.split, review.better_split, view.rules.pegs
        charts = [_chart(pieces, tr("This guess"), played, better, pegs)]
        if better:
            charts.append(_chart(pieces, tr("Better"), better, played, pegs))
        yield Tiles(charts, ems=13, gap=12, most=len(charts))


def _chart(pieces: PieceSet, name: str, split: Split, beside: Split, pegs: int) -> QWidget:
    caption = Label(f"{name} · {words.split_summary(split)}", "small")
    return holding(column(caption, SPRING, SplitChart(pieces, split, pegs, beside), gap=2))


def knowable(context: Context, view: View, steps: Sequence[Step]) -> Iterator[QWidget]:
    """Show what the steps add up to, and the steps."""
    pieces = context.pieces_of(view)
    if not steps:
        yield Label(tr("Nothing could be worked out yet."), "soft")
        return
    facts = essential(view.rules, (fact for step in steps for fact in step.states))
    placed = [fact for fact in facts if fact.kind is Kind.AT]
    known = sentences(placed if len(placed) == view.rules.pegs else facts, pieces.words)
    if len(known) <= _MOST_SENTENCES:
        yield identify(Sentence(pieces, " ".join(known)), "review-known")
    yield StepBrowser(context, view, steps)


def puzzle_clues(view: View, pieces: PieceSet) -> Card:
    """Show the given rows, and the one that a wrong answer breaks."""
    turns, broken = view.game.turns, view.wrong_answer_row
    parts: list[QWidget] = [Label(tr("The clues"), "heading")]
    parts += (RowPicture(pieces, at, turns[at], lit=at == broken) for at in range(view.given_rows))
    if view.rows_played:
        answer = turns[-1].guess
        parts += (Label(tr("Your answer"), "heading"), PegStrip(pieces, answer, 38))
        why = tr("It fits every row.") if broken is None else words.clash(answer, broken, view)
        parts.append(identify(Sentence(pieces, why), "review-story"))
    card = identify(Card(*parts, SPRING), "review-clues")
    card.read_as(card.label_text())
    return card
