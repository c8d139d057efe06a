"""What a hint says, a line at a time, with pegs and marks drawn in."""

from collections.abc import Iterator

from mastermind_qt.coach.facts import (
    Building,
    ChildHint,
    Choice,
    Deduction,
    Hint,
    Misfit,
    NotesChecked,
    NotesFilled,
    Opening,
    Pointer,
    RowToTry,
    Solved,
    Stuck,
    Suggestion,
    WrongNote,
)
from mastermind_qt.core import Code, Mark
from mastermind_qt.core.facts import Fact, Kind
from mastermind_qt.core.view import View

from .coach import codes_possible
from .facts import listed, or_list, piece, said
from .pictured import Shows, capitalised, spoken
from .pieces import vocabulary
from .steps import line_text, told, where_to_look
from .techniques import technique_name
from .translate import as_sentences, number, row_numbers, tr, trn


def title(hint: Hint) -> str:
    match hint:
        case Deduction() if hint.against:
            return tr("Remember this")
        case Deduction(technique):
            return technique_name(technique)
        case Misfit():
            return tr("A sound probe") if hint.sound_probe else tr("This cannot be the code")
        case Building():
            return tr("Build a guess")
        case WrongNote():
            return tr("A note to check")
        case RowToTry():
            return tr("Try this")
        case Opening() | Solved() | Pointer() | Stuck():
            return tr("A tip")
        case Suggestion():
            return tr("Proven best") if hint.proven else tr("Strong guess")
        case NotesChecked() | NotesFilled():
            return tr("Your notes")


def hint_lines(hint: Hint, view: View, in_full: bool) -> list[str]:
    """A hint's sentences. Unless `in_full`, a step is only pointed at."""
    pieces = vocabulary(view)
    match hint:
        case Pointer(Mark.WRONG, colour):
            name = piece(pieces, colour, Shows.RULED_OUT)
            return [capitalised(tr("{piece} is not in the code.", piece=name))]
        case Pointer():
            return [said(_facts_of(hint, view.rules.pegs), pieces)]
        case RowToTry():
            return [tr("This could be the code.")]
        case Deduction(_, argument):
            change = [pegs_against(hint.against)] if hint.against else []
            return [*told(argument, view), *change] if in_full else [where_to_look(argument.rows)]
        case Misfit() if in_full or not hint.rows:
            return [_why_not(hint, view), _what_to_change(hint)]
        case Misfit():
            return [where_to_look(hint.rows)]
        case Building(choice) if in_full or choice is Choice.NONE:
            return [_what_the_row_asks(hint, view), _choice(hint, view)]
        case Building():
            return [tr("Make a row that could be the code: first its pegs, then their places.")]
        case WrongNote(fact, impossible):
            note = tr("Your notes say: {facts}", facts=said([fact], pieces))
            if impossible:
                return [note, tr("The rows rule that out. Here is a code that fits them all:")]
            return [note, tr("That is not certain yet. This code fits every row too:")]
        case Solved():
            return [tr("Every peg is known now. This is the code:")]
        case Stuck():
            return [tr("No code fits these rows. Mend the one that is wrong, and ask again.")]
        case Opening(colours):
            return [tr("Nothing is certain yet."), _opening(colours, view.rules.pegs)]
        case Suggestion():
            return [" ".join(_purpose(hint, view))]
        case NotesChecked():
            return [tr("All of your notes follow from the rows.")]
        case NotesFilled(_, possible):
            return [tr("Your notes now hold all that is certain."), f"{codes_possible(possible)}."]


def codes_shown(hint: Hint) -> tuple[Code, ...]:
    """The codes that follow the hint's lines."""
    if isinstance(hint, NotesFilled):
        return hint.codes
    return (hint.code,) if isinstance(hint, WrongNote | Solved) else ()


def spoken_hint(hint: Hint, view: View, in_full: bool) -> str:
    pieces, lines = vocabulary(view), hint_lines(hint, view, in_full)
    heading = title(hint)
    if isinstance(hint, Suggestion | RowToTry):
        heading = f"{heading}: {pieces.names(hint.guess)}"
    if codes := codes_shown(hint):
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
    elsewhere = (Fact(Kind.NOT_AT, colour, peg) for peg in range(pegs) if peg not in places)
    return [Fact(Kind.AT_LEAST, colour, 1), *elsewhere]


def _opening(colours: int, pegs: int) -> str:
    """Describe the solver's guess without giving it away."""
    if colours == pegs:
        return tr("A good opening has every peg different.")
    return trn(
        "A good opening repeats {n} peg to fill the row.",
        "A good opening has {n} different pegs, with repeats to fill the row.",
        colours,
    )


def _why_not(hint: Misfit, view: View) -> str:
    if not hint.why:
        return trn(
            "No code with your pegs fits row {rows}.",
            "No code with your pegs fits rows {rows} together.",
            len(hint.rows),
            rows=row_numbers(hint.rows),
        )
    why = line_text(hint.why, view)
    return f"{tr('Suppose your pegs are right.')} {why}" if hint.rows else why


def _what_to_change(hint: Misfit) -> str:
    if hint.sound_probe:
        return tr("So it cannot win, but it is a good guess: its marks will tell you a lot.")
    return trn(
        "To make it fit, you could change peg {pegs}.",
        "To make it fit, you could change pegs {pegs}.",
        len(hint.pegs),
        pegs=row_numbers(hint.pegs),
    )


def pegs_against(pegs: tuple[int, ...]) -> str:
    return trn(
        "Your peg {pegs} goes against this.",
        "Your pegs {pegs} go against this.",
        len(pegs),
        pegs=row_numbers(pegs),
    )


def _what_the_row_asks(hint: Building, view: View) -> str:
    if hint.drawn is None:
        return {
            Choice.ADD: tr("Your pegs give every row its number of marks."),
            Choice.TAKE_OUT: tr("No code that fits the rows has all of your pegs."),
        }.get(hint.choice, tr("Your row fits every row, so it could be the code."))
    answer = view.game.turns[hint.drawn.row].feedback
    row, yours = hint.drawn.row + 1, number(len(hint.drawn.ringed))
    if hint.choice is Choice.MOVE:
        if len(hint.drawn.ringed) == answer.exact:
            return tr("Now the places. Your row does not fit row {row} yet.", row=row)
        return trn(
            "Now the places. Row {row} has one exact mark. Your row would give it {yours}.",
            "Now the places. Row {row} has {n} exact marks. Your row would give it {yours}.",
            answer.exact,
            row=row,
            yours=yours,
        )
    marks = answer.exact + answer.misplaced
    if not marks:
        return tr("Row {row} earned no marks, so use none of its pegs.", row=row)
    asked = trn(
        "Row {row} earned one mark, so use exactly one of its pegs.",
        "Row {row} earned {n} marks, so use exactly {n} of its pegs.",
        marks,
        row=row,
    )
    used = tr("You are using {yours}.", yours=yours) if hint.drawn.ringed else ""
    is_short = hint.choice is Choice.TAKE_OUT and len(hint.drawn.ringed) < marks
    no_room = tr("That leaves too few holes for the rest.") if is_short else ""
    return " ".join(filter(None, (asked, used, no_room)))


def _choice(hint: Building, view: View) -> str:
    pieces = vocabulary(view)
    match hint.choice:
        case Choice.ADD:
            options = or_list(piece(pieces, colour) for colour in hint.options)
            return tr(
                "Your next peg can be {options}, in any hole. Places come later.", options=options
            )
        case Choice.TAKE_OUT:
            return tr("Change your peg {peg}.", peg=hint.place + 1)
        case Choice.MOVE:
            options = or_list(str(place + 1) for place in hint.options)
            return tr("Swap peg {peg} with peg {options}.", peg=hint.place + 1, options=options)
        case Choice.NONE:
            return tr("Check it, and see.")


def _purpose(best: Suggestion, view: View) -> Iterator[str]:
    if best.possible == 1:
        yield tr("This is the only code left.")
        return
    if view.game.rows_left == 1:
        yield trn(
            "On the last row, play the one possible code.",
            "On the last row, play one of the {n} possible codes.",
            best.possible,
        )
        return
    if best.could_be_code:
        yield tr("This could be the code.")
    else:
        yield tr("This cannot be the code: it is a probe.")
    pieces, most = vocabulary(view), best.split[0].size
    if most == 1:
        yield tr("Whatever its marks, you will know the code.")
    elif best.settles:
        yield trn(
            "Whatever its marks, they settle whether {pieces} is in the code.",
            "Whatever its marks, they settle whether {pieces} are in the code.",
            len(best.settles),
            pieces=listed(pieces, best.settles),
        )
    else:
        yield trn(
            "It tests {what}, and will leave at most {most} of {n} code.",
            "It tests {what}, and will leave at most {most} of {n} codes.",
            best.possible,
            what=listed(pieces, best.tests) if best.tests else tr("where the pegs go"),
            most=number(most),
        )
