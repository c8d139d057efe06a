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
from mastermind_qt.core.session import Phase, Session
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


def feedback_line(session: Session, row: int) -> str:
    said = counts(session.game.turns[row].feedback, session.rules.pegs)
    return tr("Row {row}: {feedback}", row=row + 1, feedback=said)


def guess_line(session: Session, row: int, pieces: PieceSet) -> str:
    """The pegs of a played row, each with its mark if the game gives those."""
    guess, feedback = session.game.turns[row]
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


def prompt(session: Session, pieces: PieceSet) -> str:
    match session.phase:
        case Phase.OVER:
            return result_line(session, pieces)
        case Phase.SETTING:
            return _setting_prompt(session)
        case Phase.MARKING if not session.game.turns:
            return tr("Think of a code. Mark this guess against it, then press Done.")
        case Phase.MARKING:
            return tr("Mark row {row}, then press Done.", row=session.marking_row + 1)
        case Phase.THINKING if session.mode.maker is Maker.PUZZLE:
            return tr("Making a puzzle…")
        case Phase.THINKING:
            return tr("The computer is thinking…")
        case Phase.GUESSING:
            return _guessing_prompt(session, pieces)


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


def _setting_prompt(session: Session) -> str:
    if session.marked_by_hand:
        return tr("Put your code in the top row, then press the tick.")
    if not session.person_breaks:
        return tr("Set your code in the top row, then press the tick.")
    if session.match:
        return tr(
            "{maker}, set a code while {breaker} looks away. The tick covers it.",
            maker=player_name(session.match.codemaker),
            breaker=player_name(session.match.codebreaker),
        )
    return tr("Set a code in the top row while the other player looks away. The tick covers it.")


def _guessing_prompt(session: Session, pieces: PieceSet) -> str:
    row = len(session.game.turns)
    if session.draft.full:
        return tr("Press the tick to check row {row}.", row=row + 1)
    if session.mode.maker is Maker.PUZZLE:
        return tr("Exactly one code fits these rows. You have one try.")
    if row:
        said = feedback_line(session, row - 1)
        return tr("{feedback}. One away!", feedback=said) if session.game.one_away else said
    if session.match:
        name = player_name(session.match.codebreaker)
        return tr("{name}, crack the code!", name=name) + " " + pieces.words().how_to_place
    if session.mode.maker is Maker.TRICKSTER:
        return tr("Corner the Trickster!") + " " + pieces.words().how_to_place
    return tr("Crack the hidden code!") + " " + pieces.words().how_to_place
