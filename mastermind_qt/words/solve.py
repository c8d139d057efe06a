"""The sentences of Solve: what a position comes to, and why a text is no position."""

from mastermind_qt.coach.facts import Mend, Survey
from mastermind_qt.core.position_text import Reading
from mastermind_qt.core.row_text import EXAMPLE, PositionError, Unreadable

from .translate import as_sentences, number, row_numbers, tr, trn


def codes_fit(possible: int) -> str:
    return trn("{n} code fits", "{n} codes fit", possible)


def what_is_wrong(survey: Survey) -> str:
    if not survey.suspects:
        least = len(survey.mends[0].rows)
        return trn("At least {n} row is wrong.", "At least {n} rows are wrong.", least)
    rows = row_numbers(survey.suspects)
    if survey.suspects[1:]:
        return tr("One of rows {rows} is wrong.", rows=rows)
    return tr("Check row {row}: the others agree with each other.", row=rows)


def spoken_survey(survey: Survey) -> str:
    return as_sentences([codes_fit(survey.possible), what_is_wrong(survey) if survey.mends else ""])


def mend(mend: Mend) -> str:
    changes = (
        tr(
            "Row {row}: {feedback}",
            row=row + 1,
            feedback=", ".join(
                (
                    trn("{n} exact", "{n} exact", marks.exact),
                    trn("{n} misplaced", "{n} misplaced", marks.misplaced),
                )
            ),
        )
        for row, marks in mend.changes
    )
    return "; ".join(changes)


def was_read(reading: Reading) -> str:
    rows = trn("{n} row was read.", "{n} rows were read.", len(reading.position.turns))
    if not reading.title:
        return rows
    lines = "–".join(map(str, dict.fromkeys((reading.title[0], reading.title[-1]))))
    title = trn(
        "Line {lines} was taken for a title.",
        "Lines {lines} were taken for a title.",
        len(reading.title),
        lines=lines,
    )
    return f"{rows} {title}"


def unreadable(error: PositionError) -> str:
    one, other, *_ = *error.details, "", ""
    most = number(one) if isinstance(one, int) else ""
    cause = {
        Unreadable.TOO_LONG: tr("The text is over {most} characters long.", most=most),
        Unreadable.TOO_MANY_ROWS: tr("A position has at most {most} rows.", most=most),
        Unreadable.NOT_A_ROW: tr(
            "This is not a row. Write a guess in digits, then its exact and its misplaced marks: "
            "{example}",
            example=EXAMPLE,
        ),
        Unreadable.AMBIGUOUS: tr(
            "This could mean two things. Write it like this: {example}", example=EXAMPLE
        ),
        Unreadable.MISPLACED_FIRST: tr("The exact marks must come before the misplaced ones."),
        Unreadable.PEG_COUNT: tr(
            "The pegs of this row come to {found}, but the board has {pegs}.", found=one, pegs=other
        ),
        Unreadable.PEG_LIMITS: tr("A row has from {least} to {most} pegs.", least=one, most=other),
        Unreadable.UNKNOWN_PEG: tr(
            "This board has no peg {peg}. Change the board, and paste again.", peg=one
        ),
        Unreadable.REPEATS: tr("On this board a guess cannot repeat a peg."),
        Unreadable.MARKS: tr(
            "No code gives {exact} exact and {misplaced} misplaced.", exact=one, misplaced=other
        ),
        Unreadable.NO_SUCH_BOARD: tr("No game can be played on the board that these rows need."),
    }[error.why]
    return tr("Line {line}: {cause}", line=error.line, cause=cause) if error.line else cause
