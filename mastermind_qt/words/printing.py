"""The rules as a printed page tells them, where every peg is a number."""

from mastermind_qt.core import Mark, Rules
from mastermind_qt.core.notation import COLOUR_KEYS

from .translate import as_sentences, tr, trn


def about_the_code(rules: Rules) -> str:
    numbers = COLOUR_KEYS[: rules.colours]
    sentences = [
        trn(
            "The hidden code has {n} peg, a number from {first} to {last}.",
            "The hidden code has {n} pegs, each a number from {first} to {last}.",
            rules.pegs,
            first=min(numbers),
            last=max(numbers),
        ),
        tr("No number is in it twice.") if rules.unique_code else tr("Numbers may repeat."),
    ]
    if rules.unique_guesses:
        sentences.append(tr("A guess may not repeat a number either."))
    if rules.blanks:
        sentences.append(tr("A peg may also be a dash, which counts as one more number."))
    if rules.strict:
        sentences.append(tr("Every guess must fit the rows so far."))
    return as_sentences(sentences)


def how_to_solve() -> str:
    rows = tr("Each row is a guess, with the marks that it earned.")
    return f"{rows} {tr('Work out the one code that fits every row.')}"


def how_to_play() -> str:
    return tr(
        "One player writes a code and folds it back. "
        "The other guesses a row at a time, and the first draws its marks in the squares."
    )


def mark_meanings() -> dict[Mark, str]:
    return {
        Mark.EXACT: tr("Right number, right place"),
        Mark.MISPLACED: tr("Right number, wrong place"),
        Mark.WRONG: tr("No match"),
    }


def about_the_marks(rules: Rules) -> str:
    if rules.marks_in_place:
        order = tr("The marks are in the order of the pegs.")
    else:
        order = tr("The marks are sorted: they do not say which peg is which.")
    return f"{order} {tr('Each peg of the code counts only once.')}"
