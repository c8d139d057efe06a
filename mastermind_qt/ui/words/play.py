"""The sentences of play: prompts, feedback and refusals."""

from mastermind_qt.core import Mark, PegFeedback
from mastermind_qt.core.modes import Maker
from mastermind_qt.core.refusals import (
    AlreadyTriedError,
    IncompleteRowError,
    MismarkedError,
    RefusalError,
    RepeatedColourError,
)
from mastermind_qt.core.scoring import Answer
from mastermind_qt.core.sitting import Phase, Sitting
from mastermind_qt.ui.art.pieces import PieceSet

from .games import player_name
from .results import result_line
from .translate import row_numbers, tr, trn


def mark_name(mark: Mark) -> str:
    return {Mark.EXACT: tr("exact"), Mark.MISPLACED: tr("misplaced"), Mark.WRONG: tr("wrong")}[mark]


def counts(answer: Answer, pegs: int) -> str:
    exact = trn("{n} exact", "{n} exact", answer.exact)
    misplaced = trn("{n} misplaced", "{n} misplaced", answer.misplaced)
    wrong = trn("{n} wrong", "{n} wrong", pegs - answer.exact - answer.misplaced)
    return f"{exact}, {misplaced}, {wrong}"


def answer(feedback: Answer, pegs: int) -> str:
    """All that the feedback says."""
    if isinstance(feedback, PegFeedback):
        return ", ".join(map(mark_name, feedback.marks))
    return counts(feedback, pegs)


def feedback_line(sitting: Sitting, row: int) -> str:
    said = counts(sitting.game.turns[row].feedback, sitting.rules.pegs)
    return tr("Row {row}: {feedback}", row=row + 1, feedback=said)


def guess_line(sitting: Sitting, row: int, pieces: PieceSet) -> str:
    """The pegs of a played row, each with its mark if the game gives those."""
    guess, feedback = sitting.game.turns[row]
    if not isinstance(feedback, PegFeedback):
        return pieces.names(guess)
    marked = zip(guess, feedback.marks, strict=True)
    return ", ".join(f"{pieces.name(peg)}: {mark_name(mark)}" for peg, mark in marked)


def hole_name(row: int | None, place: int, colour: int | None, pieces: PieceSet) -> str:
    """The top row, which holds the code, has no number."""
    piece = pieces.names([colour])
    if row is None:
        return tr("Code, peg {peg}: {piece}", peg=place + 1, piece=piece)
    return tr("Row {row}, peg {peg}: {piece}", row=row + 1, peg=place + 1, piece=piece)


def prompt(sitting: Sitting, pieces: PieceSet) -> str:
    match sitting.phase:
        case Phase.OVER:
            return result_line(sitting, pieces)
        case Phase.SETTING:
            return _setting_prompt(sitting)
        case Phase.MARKING if not sitting.game.turns:
            return tr("Think of a code. Mark this guess against it, then press Done.")
        case Phase.MARKING:
            return tr("Mark row {row}, then press Done.", row=sitting.marking_row + 1)
        case Phase.THINKING if sitting.mode.maker is Maker.PUZZLE:
            return tr("Making a puzzle…")
        case Phase.THINKING:
            return tr("The computer is thinking…")
        case Phase.GUESSING:
            return _guessing_prompt(sitting, pieces)


def refusal(error: RefusalError, pieces: PieceSet) -> str:
    match error:
        case IncompleteRowError():
            return trn("Fill {n} more hole first.", "Fill {n} more holes first.", len(error.pegs))
        case RepeatedColourError():
            return pieces.words().repeat_refused
        case AlreadyTriedError():
            return tr("You tried this in row {row}.", row=error.row + 1)
        case MismarkedError():
            return trn(
                "For this code, row {rows} was marked wrongly.",
                "For this code, rows {rows} were marked wrongly.",
                len(error.right),
                rows=row_numbers(error.right),
            )
    return tr("No code gives these marks: a lone misplaced peg has nowhere else to go.")


def conflict(rows: tuple[int, ...]) -> str:
    if len(rows) == 2:
        return tr("The marks of rows {rows} cannot both be right.", rows=row_numbers(rows))
    return trn(
        "No code fits the marks of row {rows}.",
        "The marks of rows {rows} cannot all be right.",
        len(rows),
        rows=row_numbers(rows),
    )


def contradiction(row: int) -> str:
    return tr("This cannot be the code: it contradicts row {row}.", row=row + 1)


def _setting_prompt(sitting: Sitting) -> str:
    if sitting.marked_by_hand:
        return tr("Put your code in the top row, then press the tick.")
    if not sitting.person_breaks:
        return tr("Set your code in the top row, then press the tick.")
    if sitting.match:
        return tr(
            "{maker}, set a code while {breaker} looks away. The tick covers it.",
            maker=player_name(sitting.match.codemaker),
            breaker=player_name(sitting.match.codebreaker),
        )
    return tr("Set a code in the top row while the other player looks away. The tick covers it.")


def _guessing_prompt(sitting: Sitting, pieces: PieceSet) -> str:
    row = len(sitting.game.turns)
    if sitting.draft.full:
        return tr("Press the tick to check row {row}.", row=row + 1)
    if sitting.mode.maker is Maker.PUZZLE:
        return tr("Exactly one code fits these rows. You have one try.")
    if row:
        said = feedback_line(sitting, row - 1)
        return tr("{feedback}. One away!", feedback=said) if sitting.game.one_away else said
    if sitting.match:
        name = player_name(sitting.match.codebreaker)
        return tr("{name}, crack the code!", name=name) + " " + pieces.words().how_to_place
    if sitting.mode.maker is Maker.TRICKSTER:
        return tr("Corner the Trickster!") + " " + pieces.words().how_to_place
    return tr("Crack the hidden code!") + " " + pieces.words().how_to_place
