"""The sentences of play: prompts, feedback and refusals."""

from collections.abc import Sequence
from typing import assert_never

from mastermind_qt.core import Code, Mark, PegFeedback, Turn, refusals
from mastermind_qt.core.codemakers import CodemakerKind
from mastermind_qt.core.entering import Entry
from mastermind_qt.core.game import Phase
from mastermind_qt.core.game_types import EXERCISES, type_of
from mastermind_qt.core.scoring import Answer, key_pegs
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.view import View

from .games import player_name
from .pieces import Vocabulary, vocabulary
from .results import result_line
from .translate import row_numbers, tr, trn


def mark_name(mark: Mark, in_place: bool = False) -> str:
    if in_place:
        return {
            Mark.EXACT: tr("right here"),
            Mark.MISPLACED: tr("move me"),
            Mark.WRONG: tr("not in it"),
        }[mark]
    return {Mark.EXACT: tr("exact"), Mark.MISPLACED: tr("misplaced"), Mark.WRONG: tr("wrong")}[mark]


def count_name(mark: Mark) -> str:
    return tr("Exact marks") if mark is Mark.EXACT else tr("Misplaced marks")


def counts(answer: Answer, pegs: int) -> str:
    exact = trn("{n} exact", "{n} exact", answer.exact)
    misplaced = trn("{n} misplaced", "{n} misplaced", answer.misplaced)
    wrong = trn("{n} wrong", "{n} wrong", pegs - answer.exact - answer.misplaced)
    return f"{exact}, {misplaced}, {wrong}"


def answer(feedback: Answer, pegs: int) -> str:
    """All that the feedback says."""
    if isinstance(feedback, PegFeedback):
        return ", ".join(mark_name(mark, in_place=True) for mark in feedback.marks)
    return counts(feedback, pegs)


def _marks_in_place(turn: Turn) -> list[str]:
    return [
        tr("one too many") if place in turn.spare_pegs else mark_name(mark, in_place=True)
        for place, mark in enumerate(key_pegs(turn.feedback, len(turn.guess)))
    ]


def answer_to(turn: Turn) -> str:
    """Say a turn's feedback, telling a spare peg from one that is not in the code."""
    if isinstance(turn.feedback, PegFeedback):
        return ", ".join(_marks_in_place(turn))
    return counts(turn.feedback, len(turn.guess))


def feedback_line(view: View, row: int) -> str:
    said = counts(view.game.turns[row].feedback, view.rules.pegs)
    return tr("Row {row}: {feedback}", row=row + 1, feedback=said)


def guess_line(view: View, row: int) -> str:
    """The pegs of a played row, each with its mark if the game gives those."""
    (guess, feedback), pieces = view.game.turns[row], vocabulary(view)
    return marked_pegs(pieces, guess, feedback.marks if isinstance(feedback, PegFeedback) else ())


def marked_pegs(pieces: Vocabulary, guess: Code, marks: Sequence[Mark]) -> str:
    if not marks:
        return pieces.names(guess)
    turn = Turn(guess, PegFeedback.of(tuple(marks)))
    names = _marks_in_place(turn) if pieces.marks_in_place else map(mark_name, marks)
    return ", ".join(f"{pieces.name(peg)}: {name}" for peg, name in zip(guess, names, strict=True))


def hole_name(view: View, row: int | None, place: int, colour: int | None) -> str:
    """Name a hole and its peg. The code's row is None."""
    piece = vocabulary(view).names([colour])
    if row is None:
        return tr("Code, peg {peg}: {piece}", peg=place + 1, piece=piece)
    return tr("Row {row}, peg {peg}: {piece}", row=row + 1, peg=place + 1, piece=piece)


def secret_name(view: View) -> str:
    if view.code is None:
        return tr("Code: hidden")
    return tr("Code: {code}", code=vocabulary(view).names(view.code))


def check_name(view: View) -> str:
    if view.setting_code:
        return tr("Show the code") if view.marked_by_hand else tr("Use this code")
    return tr("Check row {row}", row=view.current_row + 1)


def prompt(view: View, *, one_tap: bool = False) -> str:
    if view.over:
        return result_line(view)
    if view.setting_code:
        return _setting_prompt(view)
    if view.entry:
        return _entering_prompt(view, view.entry)
    if view.guessing:
        return _guessing_prompt(view, one_tap)
    if view.marking and not view.game.turns:
        return tr("Think of a code. Mark this guess against it, then press Done.")
    if view.marking:
        return tr("Mark row {row}, then press Done.", row=view.marking.row + 1)
    if type_of(view).separate_screens:
        return _watching_prompt(view)
    if view.phase is Phase.SETTING:
        return tr("Making a puzzle…")
    return tr("The computer is thinking…")


def how_to_place(view: View, *, one_tap: bool) -> str:
    if one_tap:
        return tr("Each press fills the next hole.")
    return vocabulary(view).sentences().how_to_place


def refusal(error: refusals.Refusal, view: View) -> str:
    match error:
        case refusals.IncompleteRowError():
            return trn("Fill {n} more hole first.", "Fill {n} more holes first.", len(error.pegs))
        case refusals.RepeatedColourError():
            return vocabulary(view).sentences().repeat_refused
        case refusals.AlreadyTriedError():
            return tr("This is the same as row {row}.", row=error.row + 1)
        case refusals.BreaksRowError():
            return tr(
                "If this were the code, row {row} would have had {would}. It had {had}.",
                row=error.row + 1,
                would=answer(error.would_be, view.rules.pegs),
                had=answer(view.game.turns[error.row].feedback, view.rules.pegs),
            )
        case refusals.MismarkedError():
            return trn(
                "For this code, row {rows} was marked wrongly.",
                "For this code, rows {rows} were marked wrongly.",
                len(error.right),
                rows=row_numbers(error.right),
            )
        case refusals.CountsMissingError():
            return tr("Give both of its counts first. For none, press − or type 0.")
        case refusals.TooManyRowsError():
            return tr("A position has at most {most} rows.", most=error.most)
        case refusals.NoSuchKeyError():
            return tr("No peg on this board has the key {key}.", key=error.key)
        case refusals.ImpossibleFeedbackError() if (
            view.entry and view.entry.marks > view.rules.pegs
        ):
            return tr("That is more marks than the row has pegs.")
        case refusals.ImpossibleFeedbackError():
            return tr("No code gives these marks: a lone misplaced peg has nowhere else to go.")
    assert_never(error)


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


def _entering_prompt(view: View, entry: Entry) -> str:
    row = entry.row + 1
    if entry.row < len(view.game.turns):
        return tr("Change row {row}, then press the tick.", row=row)
    if not view.draft.full and entry.row:
        return tr("Enter row {row}, or press a row to change it.", row=row)
    if not view.draft.full:
        return tr("Enter a guess, then its marks.")
    if None in entry:
        return tr("Now its marks: how many are exact, and how many misplaced?")
    return tr("Press the tick to add row {row}.", row=row)


def _setting_prompt(view: View) -> str:
    if view.marked_by_hand:
        return tr("Put your code in the top row, then press the tick.")
    if not view.person_breaks or type_of(view).separate_screens:
        return tr("Set your code in the top row, then press the tick.")
    if view.match:
        return tr(
            "{maker}, set a code while {breaker} looks away. The tick covers it.",
            maker=player_name(view.maker),
            breaker=player_name(view.breaker),
        )
    return tr("Set a code in the top row while the other player looks away. The tick covers it.")


def _watching_prompt(view: View) -> str:
    if view.phase is Phase.SETTING:
        return tr("{name} is setting a code…", name=player_name(view.maker))
    if name := player_name(view.breaker):
        return tr("{name} is on row {row}.", name=name, row=len(view.game.turns) + 1)
    if view.seat is Seat.CODEMAKER:
        return tr("Your code is set. Waiting for someone to crack it…")
    return tr("You play in the next round.")


def _guessing_prompt(view: View, one_tap: bool) -> str:
    row, how = len(view.game.turns), how_to_place(view, one_tap=one_tap)
    if view.draft.full:
        return tr("Press the tick to check row {row}.", row=row + 1)
    if (view.code and not row) or (
        view.given_rows and not view.rows_played and view.kind in EXERCISES
    ):
        return how
    if view.is_puzzle:
        return tr("One code fits. You have one try.")
    if row and view.game.turns[-1].spare_pegs:
        # Nothing else says why a peg has faded.
        return tr("Row {row}: {feedback}", row=row, feedback=answer_to(view.game.turns[-1]))
    if row:
        return tr("One away!") if view.game.one_away else tr("Fill row {row}.", row=row + 1)
    if view.match:
        return f"{tr('{name}, crack the code!', name=player_name(view.breaker))} {how}"
    if view.codemaker is CodemakerKind.TRICKSTER:
        return f"{tr('Corner the Trickster!')} {how}"
    return how
