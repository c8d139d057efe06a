"""What an exercise asks, and what is said of an answer. Sentences may have pictures in them."""

from collections import Counter
from collections.abc import Iterator

from mastermind_qt.coach.facts import RowNews
from mastermind_qt.coach.lessons import UNCOVERED, Exercise, Stage, Task, Verdict
from mastermind_qt.core import Code, Mark, score_each_peg
from mastermind_qt.core.facts import Fact, Kind
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.view import View
from mastermind_qt.reasoning.claims import Drawn
from mastermind_qt.reasoning.reasons import pegs_with

from . import coach
from .facts import in_one_breath, piece, said
from .pictured import capitalised, drawn_marks
from .pieces import vocabulary
from .play import counts
from .steps import where_to_look
from .translate import number, row_numbers, tr, trn


def question(stage: Stage, exercise: Exercise, view: View) -> str:
    if stage.notes:
        facts = in_one_breath(stage.notes, vocabulary(view))
        return tr("In the notebook, write that {facts}.", facts=facts)
    if stage.example and exercise.step:
        return f"{where_to_look(exercise.step.rows)} {_note_it()}"
    if exercise.marks:
        pegs = stage.preset.rules.pegs
        asked = tr("Play a row that earns {marks}.", marks=counts(exercise.marks, pegs))
        return f"{asked} {drawn_marks(key_pegs(exercise.marks, pegs))}"
    return {
        Task.PLACE: tr("Pick a colour, then a hole. Fill the row as you like, and press the tick."),
        Task.WIN: tr("Play any first row. Its marks will guide the next."),
        Task.NOTE: _note_it(),
        Task.COLOURS: tr(
            "Fill the row so that each row gets its number of marks. Any order will do."
        ),
        Task.PLACES: tr(
            "These are the right pegs. Drag one onto another until they fit every row."
        ),
        Task.FIT: tr("Make a guess that fits every row."),
        Task.OPEN: tr("Play a good first row on this board."),
        Task.CHOOSE: tr("Play the one that would tell you the most."),
        Task.PROBE: tr("Play a row that is none of them, and tells most of them apart."),
        Task.IMPROVE: tr("Find a better guess."),
    }[stage.task]


def _note_it() -> str:
    return tr("Find one thing that must be true, and note it. Then press Check my notes.")


def tip(stage: Stage, exercise: Exercise) -> str:
    """Give the first help with an exercise, short of its answer."""
    if exercise.step:
        return f"{where_to_look(exercise.step.rows)} {_what_follows(exercise.step.states[0])}"
    if stage.task is Task.OPEN and exercise.guess:
        colours = len(set(exercise.guess))
        return trn("Try {n} colour.", "Try {n} different colours.", colours)
    return {
        Task.PLACE: tr(
            "Press a colour, then one of the large holes. Or type the colours’ numbers."
        ),
        Task.EARN: tr(
            "For an exact mark, copy a peg of the code in its place. For a misplaced one, put it "
            "in another place. For a cross, use a colour that the code lacks."
        ),
        Task.WRITE: tr(
            "Each press goes on to the next state, so keep pressing until it is right. On the "
            "keyboard, use the arrows and Space."
        ),
        Task.CHOOSE: tr(
            "Fill the row with one of them, and check it. You will see the marks that each code "
            "would give it."
        ),
        Task.PROBE: tr("Find where the codes differ, and put those colours in your row."),
        Task.IMPROVE: tr("Start from a guess that fits every row."),
    }[stage.task]


def _what_follows(fact: Fact) -> str:
    if fact.kind is Kind.AT:
        return tr("You can tell the colour of peg {peg}. Press it twice.", peg=fact.number + 1)
    if fact.kind is Kind.NOT_AT:
        return tr("You can rule out a colour for peg {peg}. Press it once.", peg=fact.number + 1)
    if not fact.number:
        return tr("A colour is not in the code at all. Set its count, on the last line, to 0.")
    return tr("You can count a colour. Set its count, on the last line.")


def row_news(news: RowNews, view: View) -> str:
    left = trn(
        "Of {before} codes, {n} is left.",
        "Of {before} codes, {n} are left.",
        news.after,
        before=number(news.before),
    )
    if news.after == 1:
        return tr("Row {row} leaves just one code.", row=news.row + 1)
    if news.after == news.before:
        return tr("Row {row} tells you nothing new.", row=news.row + 1)
    if not news.facts:
        return f"{tr('Row {row} narrows it down.', row=news.row + 1)} {left}"
    facts = in_one_breath(news.facts, vocabulary(view))
    return f"{tr('Row {row} settles that {facts}.', row=news.row + 1, facts=facts)} {left}"


def matches(task: Task, guess: Code, row: int, view: View) -> tuple[Drawn, str]:
    """Ring what a row shares with the guess, and set that against its marks."""
    played, marks = view.game.turns[row]
    if task is Task.COLOURS:
        shared = pegs_with(Counter(guess), played)
        text = trn(
            "Row {row} earned one mark. Of its pegs, your row has {yours}.",
            "Row {row} earned {n} marks. Of its pegs, your row has {yours}.",
            marks.exact + marks.misplaced,
            row=row + 1,
            yours=len(shared),
        )
    else:
        shared = tuple(place for place, peg in enumerate(played) if peg == guess[place])
        text = trn(
            "Row {row} has one exact mark. Your row would give it {yours}.",
            "Row {row} has {n} exact marks. Your row would give it {yours}.",
            marks.exact,
            row=row + 1,
            yours=len(shared),
        )
    return Drawn(row, shared), text


def who_earned(code: Code, guess: Code, view: View) -> Iterator[str]:
    """A sentence for each peg of the guess."""
    for peg, mark in enumerate(score_each_peg(code, guess).marks):
        name = piece(vocabulary(view), guess[peg])
        if mark is Mark.EXACT:
            line = tr("{piece} is in its place: exact.", piece=name)
        elif mark is Mark.MISPLACED:
            line = tr("{piece} belongs elsewhere: misplaced.", piece=name)
        elif guess[peg] in code:
            line = tr("{piece} has no partner left: no mark.", piece=name)
        else:
            line = tr("{piece} is not in the code: no mark.", piece=name)
        yield f"{drawn_marks([mark])} {capitalised(line)}"


def headline(stage: Stage, verdict: Verdict) -> str:
    if stage.task is Task.OPEN:
        return (
            tr("A good opening!") if verdict.right else tr("Another opening would tell you more.")
        )
    if verdict.review and has_figures(stage):
        return coach.grade_name(verdict.review)
    if stage.task is Task.PLACE:
        return tr("Each of your pegs earns a mark, or else a cross.")
    if stage.task is Task.NOTE and not (verdict.right or verdict.note):
        return tr("There is nothing new in the notebook yet.")
    return tr("That's right!") if verdict.right else tr("Not quite. Try again.")


def reasons(stage: Stage, verdict: Verdict, view: View) -> Iterator[str]:
    if verdict.note:
        noted = tr("You noted: {note}", note=said([verdict.note], vocabulary(view)))
        yield f"{noted} {tr('It has been rubbed out.')} {_why_not_certain(verdict)}"
    if stage.task in UNCOVERED and verdict.guess == view.code:
        yield tr("Every mark is exact. That is how a game is won!")
    if stage.task in (Task.CHOOSE, Task.PROBE) and not verdict.right:
        yield tr("Codes that give the same marks are not told apart. Look for more variety.")
    if verdict.guess and verdict.rows and stage.task is not Task.COLOURS:
        yield coach.clash(verdict.guess, verdict.rows[0], view)
    if stage.task is Task.FIT and verdict.right:
        for row, turn in enumerate(view.game.turns):
            yield tr(
                "If this were the code, row {row} would have had {marks}. It did.",
                row=row + 1,
                marks=coach.answer_marks(turn.feedback, view.rules.pegs),
            )
    if verdict.review and stage.task is not Task.OPEN:
        yield from _graded(verdict)
    review = verdict.review
    if review and review.rows_lost and has_figures(stage) and not review.last_row:
        loss = coach.rows_lost(review.rows_lost, review.proven)
        yield tr("{loss} against best play", loss=capitalised(loss))


def has_figures(stage: Stage) -> bool:
    """Whether its verdicts have decimals and bars, as a review does. Lessons do without."""
    return stage.task is Task.IMPROVE


def _why_not_certain(verdict: Verdict) -> str:
    if verdict.exception:
        return tr("It is not certain, since this code fits every row too:")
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
