"""One row of a review."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.coach.facts import RowReview
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.view import View
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.widgets.basics import SPRING, Label, column, holding, identify, row
from mastermind_qt.ui.widgets.buttons import CardButton
from mastermind_qt.ui.widgets.job_bar import Meter, codes_left_share
from mastermind_qt.ui.widgets.strips import KeyStrip, PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import coach as words
from mastermind_qt.words.play import counts
from mastermind_qt.words.translate import tr, trn


def review_card(
    view: View, review: RowReview, pieces: PieceSet, action: Callable[[], object]
) -> CardButton:
    guess, answer = view.game.turns[review.row]
    number = Label(str(review.row + 1), "soft", wrap=False, centred=True)
    number.setMinimumWidth(24)
    keys = KeyStrip(pieces, key_pegs(answer, len(guess)), 15 if len(guess) < 6 else 11)
    played = holding(row(number, PegStrip(pieces, guess, 42), keys, SPRING, gap=4))
    grade = Label(words.grade_name(review), words.grade_role(review))
    if review.suggested:
        grade = Label(tr("The coach's guess"), "strong")
    facts = [_cell(grade, Label(words.cost(review), "small")), _codes_left(view, review)]
    if review.better:
        facts.append(_cell(Label(tr("Better"), "small"), PegStrip(pieces, review.better, 30)))
    halves = [played, Tiles(facts, ems=7, gap=14, most=3)]
    layout = column(Tiles(halves, ems=16, gap=4, most=2, shares=(2, 3)))
    layout.setContentsMargins(8, 10, 14, 10)
    spoken = words.spoken_review(review, view)
    card = CardButton(
        tr("Row {row}: {feedback}", row=review.row + 1, feedback=spoken), layout, action
    )
    card.setAccessibleDescription(f"{pieces.words.names(guess)}. {counts(answer, len(guess))}")
    card.setCheckable(True)
    return identify(card, f"review-row-{review.row + 1}")


def _codes_left(view: View, review: RowReview) -> QWidget:
    luck = [Label(name, "small")] if (name := words.luck_name(review, view)) else []
    if view.game.turns[review.row].guess == view.game.code:
        return _cell(Label(tr("Cracked")), *luck)
    left = review.possible_after
    bar = Meter(tr("How many codes are left"))
    bar.fill_to(codes_left_share(left, view.rules.code_count))
    return _cell(Label(trn("{n} code left", "{n} codes left", left)), bar, *luck)


def _cell(*parts: QWidget | QLayout) -> QWidget:
    return holding(column(SPRING, *parts, SPRING, gap=2))
