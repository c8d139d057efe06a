"""The rules of the game on the board, with a worked example."""

import operator
from functools import cache
from itertools import permutations, product

from mastermind_qt.core import Code, Mark, Rules, score_each_peg
from mastermind_qt.core.codemakers import CodemakerKind
from mastermind_qt.core.view import View

from .games import about
from .pictured import capitalised
from .pieces import vocabulary
from .play import how_to_place
from .translate import tr, trn


def goal(view: View) -> str:
    rows = view.rules.rows
    if view.entry:
        return about(view.kind).line
    if not view.person_breaks:
        return trn(
            "The computer has {n} row to crack your code.",
            "The computer has {n} rows to crack your code.",
            rows,
        )
    if view.setting_code:
        return tr("Set a code that is hard to crack.")
    if view.codemaker is CodemakerKind.TRICKSTER:
        return trn("Corner the Trickster in {n} row.", "Corner the Trickster in {n} rows.", rows)
    if view.is_puzzle:
        return tr("Work out the one code that fits every row.")
    return trn("Find the hidden code in {n} row.", "Find the hidden code in {n} rows.", rows)


def special_rules(view: View) -> list[str]:
    sentences = []
    if view.rules.guesses_are_unique:
        sentences.append(vocabulary(view).sentences().repeat_refused)
    if view.rules.blanks:
        sentences.append(
            tr("The code may have blanks. A blank is placed, and marked, like one more colour.")
        )
    if view.rules.strict:
        sentences.append(
            tr("Each guess must fit every row so far. One that does not is refused, at no cost.")
        )
    if view.codemaker is CodemakerKind.TRICKSTER:
        sentences.append(
            tr(
                "The Trickster has no code. It gives whichever true answer "
                "leaves the most codes, until you corner it."
            )
        )
    if view.match:
        sentences.append(
            tr(
                "The codemaker scores a point for each row used, and one more if the code "
                "is never cracked. Giving up uses every row."
            )
        )
    return sentences


def how_to_play(view: View, *, one_tap: bool = False) -> str:
    then = tr("Fill the row and press the tick. Each peg earns a mark, or else a cross:")
    if view.entry:
        then = tr("Fill the row, give its two counts, and press the tick. The marks mean:")
    return f"{how_to_place(view, one_tap=one_tap)} {then}"


def mark_meanings(view: View) -> dict[Mark, str]:
    said = vocabulary(view).sentences()
    return {
        Mark.EXACT: said.exact,
        Mark.MISPLACED: said.misplaced,
        Mark.WRONG: tr("No match, so no mark"),
    }


def order_of_marks(rules: Rules) -> str:
    if rules.marks_in_place:
        return tr("Each mark belongs to the peg that it sits on. A faded peg is one too many.")
    return tr("The marks are sorted: they do not say which peg is which.")


@cache
def example(rules: Rules) -> tuple[Code, Code]:
    """A code, and a guess with a repeat, whose marks are of each kind and do not line up."""
    code = tuple(place % rules.peg_kinds for place in range(rules.pegs))
    head = min(rules.pegs, 4)
    colours = [*dict.fromkeys(code[:head]), *range(rules.pegs, rules.peg_kinds)[:1]]
    heads = permutations(colours, head) if rules.unique_guesses else product(colours, repeat=head)

    def teaches(guess: Code) -> tuple[int, bool, int, bool]:
        marks = score_each_peg(code, guess).marks
        repeat = any(
            mark is Mark.WRONG and peg in code for peg, mark in zip(guess, marks, strict=True)
        )
        out_of_line = sum(map(operator.ne, marks, sorted(marks, reverse=True)))
        return len(set(marks)), repeat, out_of_line, not set(guess) <= set(code)

    guesses = ((*start, *code[head:]) for start in heads)
    return code, max((guess for guess in guesses if guess != code), key=teaches)


def example_explained(view: View) -> str:
    (code, guess), pieces = example(view.rules), vocabulary(view)
    each = sorted(zip(guess, score_each_peg(code, guess).marks, strict=True), key=lambda x: -x[1])
    return " ".join(dict.fromkeys(_why(mark, pieces.name(peg), peg in code) for peg, mark in each))


def _why(mark: Mark, piece: str, in_code: bool) -> str:
    if mark is Mark.EXACT:
        sentence = tr("{piece} is in its place.", piece=piece)
    elif mark is Mark.MISPLACED:
        sentence = tr("{piece} belongs elsewhere.", piece=piece)
    elif in_code:
        sentence = tr(
            "The extra {piece} earns nothing: each peg of the code counts only once.", piece=piece
        )
    else:
        sentence = tr("{piece} is not in the code.", piece=piece)
    return capitalised(sentence)
