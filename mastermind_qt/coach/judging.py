"""Judges an answer to an exercise by what is true, so that any right answer is accepted."""

from collections.abc import Collection
from itertools import combinations

from mastermind_qt.core import Code, Rules, Turn, score
from mastermind_qt.core.facts import essential
from mastermind_qt.core.progress import Progress
from mastermind_qt.core.scoring import contradicted_row
from mastermind_qt.reasoning import Fact

from .exercises import fitting_codes
from .lessons import BUILDING, Exercise, Stage, Task, Verdict
from .review import review_row


def judge_guess(
    stage: Stage, exercise: Exercise, guess: Code, progress: Progress | None = None
) -> Verdict:
    rules, code, turns = stage.preset.rules, exercise.code, exercise.turns
    if stage.task in (Task.PLACE, Task.EARN):
        return Verdict(exercise.marks in (None, score(code, guess)), guess)
    if stage.task is Task.COLOURS:
        earned = (sum(score(guess, turn.guess)) == turn.mark_count for turn in turns)
        short = tuple(row for row, enough in enumerate(earned) if not enough)
        return Verdict(not short, guess, short)
    row = contradicted_row(turns, guess)
    broken = () if row is None else (row,)
    if stage.task in BUILDING:
        return Verdict(not broken, guess, broken)
    played = (*turns, rules.turn(code, guess))
    review = review_row(rules, played, len(turns), progress)
    right = review.is_good
    # A probe breaks a row on purpose.
    excused = right or stage.task is Task.PROBE
    return Verdict(right, guess, () if excused else broken, review=review)


def judge_notes(stage: Stage, exercise: Exercise, notes: Collection[Fact]) -> Verdict:
    """Judge the notes right if some are new, and all of those are certain."""
    rules, turns = stage.preset.rules, exercise.turns
    new = essential(rules, sorted(set(notes) - set(exercise.notes)))
    possible = fitting_codes(rules, turns)
    for note in new:
        exceptions = [code for code in possible if not note.holds_for(code)]
        if len(exceptions) == len(possible):
            return Verdict(False, rows=_rows_against(rules, turns, note), note=note)
        if exceptions:
            return Verdict(False, note=note, exception=exceptions[0])
    return Verdict(bool(new))


def _rows_against(rules: Rules, turns: tuple[Turn, ...], note: Fact) -> tuple[int, ...]:
    """The fewest rows that no code with this note fits."""
    choices = (
        rows for size in range(len(turns)) for rows in combinations(range(len(turns)), size + 1)
    )
    return next(
        rows
        for rows in choices
        if not any(map(note.holds_for, fitting_codes(rules, tuple(turns[row] for row in rows))))
    )
