"""What an exercise asks, and what is said of an answer. Sentences may have pictures in them."""

from collections.abc import Iterator

from mastermind_qt.coach.lessons import Exercise, Stage, Task, Verdict
from mastermind_qt.core import Code, Mark, score_each_peg
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.view import View

from . import coach
from .facts import piece, said
from .pictured import capitalised, drawn_marks
from .pieces import vocabulary
from .play import counts
from .translate import number, row_numbers, tr, trn


def question(stage: Stage, exercise: Exercise) -> str:
    if exercise.marks:
        pegs = stage.preset.rules.pegs
        asked = tr("Play a row that earns {marks}.", marks=counts(exercise.marks, pegs))
        return f"{asked} {drawn_marks(key_pegs(exercise.marks, pegs))}"
    return {
        Task.PLACE: tr("Pick a colour, then a hole. Fill the row as you like, and press the tick."),
        Task.WIN: tr("Find the code. Let the marks of each row guide the next."),
        Task.NOTE: tr("Add something certain to the notebook, then check it."),
        Task.FIT: tr("Make a guess that fits every row."),
        Task.OPEN: tr("Play a good first row on this board."),
        Task.CHOOSE: tr("Play the one that would tell you the most."),
        Task.PROBE: tr("Play a row that tells them apart, though it is none of them."),
        Task.IMPROVE: tr("Find a better guess."),
    }[stage.task]


def who_earned(code: Code, guess: Code, view: View) -> Iterator[str]:
    """A sentence for each peg of the guess."""
    for peg, mark in enumerate(score_each_peg(code, guess).marks):
        name = piece(vocabulary(view), guess[peg])
        if mark is Mark.EXACT:
            line = tr("{piece} is in its place: exact.", piece=name)
        elif mark is Mark.MISPLACED:
            line = tr("{piece} belongs elsewhere: misplaced.", piece=name)
        elif guess[peg] in code:
            line = tr("{piece} has no partner left: wrong.", piece=name)
        else:
            line = tr("{piece} is not in the code: wrong.", piece=name)
        yield f"{drawn_marks([mark])} {capitalised(line)}"


def headline(stage: Stage, verdict: Verdict) -> str:
    if verdict.review:
        return coach.grade_name(verdict.review)
    if stage.task is Task.PLACE:
        return tr("Each of your pegs earns one mark.")
    return tr("That's right!") if verdict.right else tr("Not quite. Try again.")


def reasons(stage: Stage, verdict: Verdict, view: View) -> Iterator[str]:
    if verdict.note:
        yield tr("You noted: {note}", note=said([verdict.note], vocabulary(view)))
        yield _why_not_certain(verdict)
    elif stage.task is Task.NOTE and not verdict.right:
        yield tr("There is nothing new in the notebook yet.")
    if verdict.guess and verdict.rows:
        yield coach.clash(verdict.guess, verdict.rows[0], view)
    if stage.task is Task.FIT and verdict.right:
        for row, turn in enumerate(view.game.turns):
            yield tr(
                "If this were the code, row {row} would have had {marks}. It did.",
                row=row + 1,
                marks=coach.answer_marks(turn.feedback, view.rules.pegs),
            )
    if verdict.review:
        yield from _graded(verdict)


def wasted_row(view: View) -> str:
    """Say why the last guess of an unfinished game could not have won, if it could not."""
    if not view.game.turns or view.over:
        return ""
    last = len(view.game.turns) - 1
    guess = view.game.turns[last].guess
    row = view.game.rewind(last).contradicted_row(guess)
    if row is None:
        return ""
    return f"{tr('Row {row} could not have won.', row=last + 1)} {coach.clash(guess, row, view)}"


def _why_not_certain(verdict: Verdict) -> str:
    if verdict.exception:
        return tr("That is not certain, since this code fits every row too:")
    return trn(
        "No such code fits row {rows}.",
        "No such code fits rows {rows} together.",
        len(verdict.rows),
        rows=row_numbers(verdict.rows),
    )


def _graded(verdict: Verdict) -> Iterator[str]:
    assert verdict.review
    if verdict.review.last_row:
        # How its marks would split the codes no longer matters.
        yield tr("This could be the code.") if verdict.right else coach.cost(verdict.review)
        return
    split = [part.size for part in verdict.review.split]
    if sum(split) == 1:
        yield tr("Only one code fits the rows.")
    elif max(split) == 1:
        yield tr("Each possible code answers this differently, so you would know the code.")
    else:
        yield trn(
            "Its marks could leave as many as {largest} of the {n} possible code.",
            "Its marks could leave as many as {largest} of the {n} possible codes.",
            sum(split),
            largest=number(max(split)),
        )
    if not verdict.right and verdict.review.better_split and sum(split) > 1:
        better = [part.size for part in verdict.review.better_split]
        if (most := max(better)) < max(split):
            yield trn(
                "A better guess leaves {n} at most.", "A better guess leaves {n} at most.", most
            )
        elif len(better) > len(split):
            yield tr("A better guess has more different answers, so it usually leaves fewer.")
        elif verdict.review.contradicts is not None:
            yield tr("But it cannot win at once.")
    if verdict.review.rows_lost:
        loss = coach.rows_lost(verdict.review.rows_lost, verdict.review.proven)
        yield tr("{loss} against best play", loss=capitalised(loss))
