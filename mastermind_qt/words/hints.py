"""What a hint says, a line at a time, with pegs and marks drawn in."""

from collections.abc import Iterator

from mastermind_qt.coach.facts import (
    ChildHint,
    Deduction,
    Hint,
    NotesChecked,
    NotesFilled,
    OutOfReach,
    Pointer,
    RowToTry,
    Suggestion,
    Tip,
    WrongNote,
)
from mastermind_qt.core import Code, Mark
from mastermind_qt.core.facts import Fact, Kind
from mastermind_qt.core.view import View

from .coach import answer_marks, codes_possible
from .facts import listed, said
from .pictured import spoken
from .pieces import vocabulary
from .steps import step_lines, where_to_look
from .techniques import technique_name
from .translate import as_sentences, number, tr, trn


def title(hint: Hint) -> str:
    match hint:
        case Deduction(step):
            return technique_name(step.technique)
        case WrongNote():
            return tr("A note to check")
        case OutOfReach():
            return tr("No simple step")
        case RowToTry():
            return tr("Try this")
        case Tip() | Pointer():
            return tr("A tip")
        case Suggestion():
            return tr("Proven best") if hint.proven else tr("Strong guess")
        case NotesChecked() | NotesFilled():
            return tr("Your notes")


def hint_lines(hint: Hint, view: View, in_full: bool) -> list[str]:
    """A hint's sentences, without its conclusion. Unless `in_full`, a step is pointed at."""
    pieces = vocabulary(view)
    match hint:
        case Pointer():
            return [said(_facts_of(hint, view.rules.pegs), pieces)]
        case RowToTry():
            return [tr("This could be the code.")]
        case Deduction(step):
            return step_lines(step, view) if in_full else [where_to_look(step)]
        case WrongNote(fact, impossible):
            note = tr("Your notes say: {facts}", facts=said([fact], pieces))
            if impossible:
                return [note, tr("The rows rule that out. Here is a code that fits them all:")]
            return [note, tr("That is not certain yet. This code fits every row too:")]
        case OutOfReach():
            return [tr("Something more is certain, but only trying every code shows it.")]
        case Tip(best) if in_full and best.possible > 1:
            return [*_tip(best, view), f"{codes_possible(best.possible)}."]
        case Tip(best):
            return list(_tip(best, view))
        case Suggestion():
            return list(_reasons(hint, view))
        case NotesChecked():
            return [tr("All of your notes follow from the rows.")]
        case NotesFilled(_, possible):
            return [tr("Your notes now hold all that is certain."), f"{codes_possible(possible)}."]


def codes_shown(hint: Hint, view: View, in_full: bool) -> tuple[Code, ...]:
    """The codes that follow the hint's lines."""
    if isinstance(hint, NotesFilled) or (isinstance(hint, Tip) and in_full):
        return hint.codes
    return (hint.code,) if isinstance(hint, WrongNote) else ()


def spoken_hint(hint: Hint, view: View, in_full: bool) -> str:
    pieces, lines = vocabulary(view), hint_lines(hint, view, in_full)
    heading = title(hint)
    match hint:
        case Suggestion() | RowToTry():
            heading = f"{heading}: {pieces.names(hint.guess)}"
        case Deduction() | OutOfReach() if in_full:
            lines.append(said(hint.facts, pieces))
    if codes := codes_shown(hint, view, in_full):
        lines.append(f"{'; '.join(map(pieces.names, codes))}.")
    return spoken(as_sentences([heading, *lines]))


def apply_label(hint: Suggestion | ChildHint, view: View) -> str:
    if isinstance(hint, Pointer) and hint.mark is Mark.WRONG:
        return tr("Cross it out")
    return tr("Put it in row {row}", row=len(view.game.turns) + 1)


def _facts_of(pointer: Pointer, pegs: int) -> list[Fact]:
    mark, colour, places = pointer
    if mark is Mark.EXACT:
        return [Fact(Kind.AT, colour, places[0])]
    if mark is Mark.WRONG:
        return [Fact(Kind.AT_MOST, colour, 0)]
    elsewhere = (Fact(Kind.NOT_AT, colour, peg) for peg in range(pegs) if peg not in places)
    return [Fact(Kind.AT_LEAST, colour, 1), *elsewhere]


def _tip(best: Suggestion, view: View) -> Iterator[str]:
    """Describe the solver's guess without giving it away."""
    turns, kinds = view.game.turns, len(set(best.guess))
    if not turns:
        yield tr("Nothing is certain yet.")
        if kinds == len(best.guess):
            yield tr("A good opening has every peg different.")
        else:
            yield trn(
                "A good opening repeats {n} peg to fill the row.",
                "A good opening has {n} different pegs, with repeats to fill the row.",
                kinds,
            )
        return
    if best.possible == 1:
        yield tr("Only one code fits these rows.")
        return
    yield tr("No step is left: you need another row to learn more.")
    if best.could_be_code:
        advice = [tr("A good guess here fits every row.")]
    else:
        advice = [tr("A good guess here is a probe: it need not fit the rows.")]
    if kept := sum(old == new for old, new in zip(turns[-1].guess, best.guess, strict=True)):
        advice.append(
            trn(
                "It keeps one peg of row {row} in place.",
                "It keeps {n} pegs of row {row} in place.",
                kept,
                row=len(turns),
            )
        )
    if new := len(set(best.guess).difference(*(turn.guess for turn in turns))):
        advice.append(
            trn(
                "It brings in one peg that you have not tried.",
                "It brings in {n} pegs that you have not tried.",
                new,
            )
        )
    else:
        advice.append(tr("It uses only pegs that you have tried."))
    yield " ".join(advice)


def _reasons(best: Suggestion, view: View) -> Iterator[str]:
    pieces = vocabulary(view)
    if best.possible == 1:
        yield tr("This is the only code left.")
    elif view.game.rows_left == 1:
        yield trn(
            "On the last row, play the one possible code.",
            "On the last row, play one of the {n} possible codes.",
            best.possible,
        )
    else:
        yield " ".join(_purpose(best, view))
        for rank, (answer, left, tells) in enumerate(best.likely):
            outcome = trn(
                "{marks} would leave one code.",
                "{marks} would leave {n} codes.",
                left,
                marks=answer_marks(answer, view.rules.pegs),
            )
            news = tr("Then: {facts}", facts=said(tells, pieces)) if tells and left > 1 else ""
            if news or rank == 0:
                yield f"{outcome} {news}".rstrip()
        if best.split[0].size == 1:
            yield tr("Whatever the answer, you will know the code.")
        else:
            rows = number(best.expected, 1)
            yield tr("Expect about {rows} more rows, this one included.", rows=rows)


def _purpose(best: Suggestion, view: View) -> Iterator[str]:
    pieces = vocabulary(view)
    if best.could_be_code:
        yield tr("This could be the code.")
    else:
        yield tr("This cannot be the code: it is a probe, played for what it tells you.")
    if best.keeps:
        kept = listed(pieces, best.keeps)
        yield tr("It keeps {pieces}, which the code must have.", pieces=kept)
    if best.tests:
        yield trn(
            "It tests whether {pieces} is in the code.",
            "It tests whether {pieces} are in the code.",
            len(best.tests),
            pieces=listed(pieces, best.tests),
        )
    else:
        yield tr("It tests where the pegs go.")
