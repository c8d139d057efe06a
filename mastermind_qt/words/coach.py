"""The coach's facts, put into short sentences."""

from mastermind_qt.coach.facts import Edge, Grade, Luck, RowReview, Split
from mastermind_qt.core import Code
from mastermind_qt.core.codemakers import CodemakerKind
from mastermind_qt.core.game_state import GameState
from mastermind_qt.core.scoring import Answer, key_pegs
from mastermind_qt.core.skill import Slip
from mastermind_qt.core.view import View

from . import play
from .pictured import drawn_marks, spoken
from .pieces import vocabulary
from .translate import as_sentences, number, row_numbers, tr, trn

# The likeliest answers say enough, and some boards have hundreds.
_MOST_ANSWERS_SPOKEN = 5


def codes_possible(count: int) -> str:
    return trn("{n} code is still possible", "{n} codes are still possible", count)


def answer_marks(answer: Answer, pegs: int) -> str:
    return drawn_marks(key_pegs(answer, pegs), play.answer(answer, pegs))


def clash(guess: Code, row: int, game: GameState) -> str:
    """Why the guess cannot be the code."""
    turn, pegs = game.game.turns[row], game.rules.pegs
    return tr(
        "If this were the code, row {row} would have had {would}. It had {had}.",
        row=row + 1,
        would=answer_marks(game.rules.answer(guess, turn.guess), pegs),
        had=answer_marks(turn.feedback, pegs),
    )


def computers_probes(rows: tuple[int, ...]) -> str:
    which = trn(
        "Row {rows} is a probe.", "Rows {rows} are probes.", len(rows), rows=row_numbers(rows)
    )
    why = tr(
        "A probe cannot be the code, and may use pegs that are ruled out. "
        "The computer plays it because its marks tell the remaining codes apart."
    )
    return f"{which} {why}"


def split_summary(split: Split) -> str:
    return trn(
        "One answer, which leaves {most}",
        "{n} answers, which leave {most} at most",
        len(split),
        most=number(split[0].size),
    )


def spoken_split(split: Split, pegs: int) -> str:
    parts = (
        trn("{marks}: {n} code", "{marks}: {n} codes", size, marks=play.answer(answer, pegs))
        for answer, size in split[:_MOST_ANSWERS_SPOKEN]
    )
    return as_sentences([split_summary(split), *parts])


def takeaway(review: RowReview, slip: Slip, game: GameState) -> str:
    """Say what went wrong in the row with the most to learn from."""
    row = review.row + 1
    if game.game.turns[review.row].guess == game.game.code:
        return tr("Row {row} won with some luck. Another guess was the better bet.", row=row)
    if slip is Slip.OPENING:
        return tr("Your first row could have found out more.")
    if review.contradicts is not None:
        return tr(
            "Row {row} did not fit the marks of row {earlier}. Check a guess against each row.",
            row=row,
            earlier=review.contradicts + 1,
        )
    if slip is Slip.MISSED_PROBE:
        return tr("In row {row}, it was better to test the pegs than to try for the code.", row=row)
    return tr("Row {row} could have been the code, but another such guess was better.", row=row)


def why_better(review: RowReview) -> str:
    better, played = review.better_split, review.split
    match review.edge:
        case None:
            return ""
        case Edge.COULD_WIN:
            return tr(
                "The better guess fitted every row, so it had a chance to win. This had none."
            )
        case Edge.SMALLER_WORST:
            return trn(
                "At worst, the better guess leaves {n} code. This one could leave {most}.",
                "At worst, the better guess leaves {n} codes. This one could leave {most}.",
                better[0].size,
                most=number(played[0].size),
            )
        case Edge.MORE_ANSWERS:
            return tr(
                "The better guess can get more different marks: {more} against {fewer}.",
                more=number(len(better)),
                fewer=number(len(played)),
            )
        case Edge.FEWER_ON_AVERAGE:
            return tr("On average, the marks of the better guess leave fewer codes.")
    if review.proven:
        return tr("The codes that the better guess leaves are easier to tell apart afterwards.")
    return tr("The codes that the better guess leaves seem easier to tell apart afterwards.")


def grade_name(review: RowReview) -> str:
    name = {
        Grade.BEST: tr("Best"),
        Grade.GOOD: tr("Good"),
        Grade.INACCURATE: tr("Inaccurate"),
        Grade.MISTAKE: tr("Mistake"),
    }[review.grade]
    if review.suggested:
        return tr("{grade} (the coach's guess)", grade=name)
    return name if review.proven else tr("{grade} (estimate)", grade=name)


def grade_role(review: RowReview) -> str:
    return {Grade.INACCURATE: "warn", Grade.MISTAKE: "bad"}.get(review.grade, "good")


def rows_lost(rows: float, proven: bool) -> str:
    # A loss too small to print is still not none.
    amount = number(max(rows, 0.01) if rows > 0 else 0, 2)
    if proven:
        return tr("{rows} rows lost", rows=amount)
    return tr("about {rows} rows lost", rows=amount)


def cost(review: RowReview) -> str:
    if review.last_row and review.contradicts is not None:
        return tr("It could not win, and no row was left.")
    if review.risked_the_game:
        return tr("It risked running out of rows.")
    if review.grade is not Grade.BEST:
        return rows_lost(review.rows_lost, review.proven)
    if review.possible_before == 1:
        return tr("The only code left.")
    return tr("No guess is better.") if review.proven else tr("No better guess was found.")


def luck_name(review: RowReview, game: View) -> str:
    if game.codemaker is CodemakerKind.TRICKSTER:
        return ""
    names = {Luck.LUCKY: tr("Lucky answer"), Luck.UNLUCKY: tr("Unlucky answer")}
    return names.get(review.luck, "")


def row_story(review: RowReview, game: GameState) -> str:
    story = tr(
        "Row {row} took the possible codes from {before} to {after}.",
        row=review.row + 1,
        before=number(review.possible_before),
        after=number(review.possible_after),
    )
    if review.possible_before == 1:
        story = tr("Before row {row}, only one code was possible.", row=review.row + 1)
    if review.contradicts is None:
        return story
    why_not = clash(game.game.turns[review.row].guess, review.contradicts, game)
    if review.probe:
        verdict = tr("So it was a probe, and a sound one: it was played for what it tells.")
    else:
        verdict = tr("So it could not be the code.")
    return f"{story} {why_not} {verdict}"


def spoken_review(review: RowReview, game: View) -> str:
    story = spoken(row_story(review, game))
    parts = [grade_name(review), cost(review), story, luck_name(review, game)]
    if review.better:
        parts.append(tr("Better: {guess}", guess=vocabulary(game).names(review.better)))
        parts.append(why_better(review))
    return as_sentences(parts)
