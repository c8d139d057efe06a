"""A step of reasoning, told: what the rows say, what is known, and what follows."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from mastermind_qt.core import Mark, Turn
from mastermind_qt.core.facts import Kind
from mastermind_qt.core.game_state import GameState
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.reasoning import Step, Technique

from .facts import listed, said
from .pictured import drawn_marks
from .pieces import Vocabulary, vocabulary
from .techniques import breakdown, inference
from .translate import row_numbers, tr, trn

_MARKS_ON_PEGS = {
    Technique.EXACT_PEG: Mark.EXACT,
    Technique.UNMARKED_PEG: Mark.WRONG,
    Technique.MISPLACED_PEG: Mark.MISPLACED,
}


def step_lines(step: Step, game: GameState, *, from_notes: bool = True) -> list[str]:
    """All that leads up to `step.states`. A supposition has a line for each of its steps."""
    pieces = vocabulary(game)
    if step.supposed:
        opening = tr("Suppose this: {fact}", fact=said([step.supposed], pieces))
        return [opening, *(_inner_line(each, game) for each in step.inner), inference(step, pieces)]
    known = said(step.uses, pieces)
    if known and from_notes:
        known = tr("Your notes say: {facts}", facts=known)
    elif known:
        known = tr("Known so far: {facts}", facts=known)
    lines = " ".join(_premises(step, game)), known, _inference(step, game)
    return [line for line in lines if line]


def where_to_look(step: Step) -> str:
    rows = row_numbers(step.rows) if step.rows else ""
    if not rows:
        return tr("Look at your notes.")
    if step.uses:
        return trn(
            "Look at row {rows}, with your notes.",
            "Look at rows {rows}, with your notes.",
            len(step.rows),
            rows=rows,
        )
    return trn("Look at row {rows}.", "Look at rows {rows}.", len(step.rows), rows=rows)


def _inner_line(step: Step, game: GameState) -> str:
    pieces = vocabulary(game)
    known = tr("Known so far: {facts}", facts=said(step.uses, pieces)) if step.uses else ""
    parts = [*_premises(step, game), known]
    if step.states:
        parts += [_inference(step, game), tr("Then: {facts}", facts=said(step.states, pieces))]
    else:
        parts.append(breakdown(step.technique))
    return " ".join(filter(None, parts))


def _inference(step: Step, game: GameState) -> str:
    if step.technique in (Technique.COMPARE_EXACT, Technique.COMPARE_MARKS):
        return " ".join(_what_the_change_did(step, game))
    return inference(step, vocabulary(game))


def _what_the_change_did(step: Step, game: GameState) -> Iterator[str]:
    """Say which pegs of the two rows earned a mark, and which did not."""
    guesses = [game.game.turns[row].guess for row in step.rows]
    for row, guess, other in zip(step.rows, guesses, guesses[::-1], strict=True):
        own = [
            fact
            for fact in step.states
            if (
                guess.count(fact.colour) > other.count(fact.colour)
                if fact.is_count
                else guess[fact.number] == fact.colour
            )
        ]
        for kind in Kind:
            if not (facts := [fact for fact in own if fact.kind is kind]):
                continue
            fields: dict[str, Any] = {
                "row": row + 1,
                "pieces": listed(vocabulary(game), (fact.colour for fact in facts)),
                "pegs": row_numbers(fact.number for fact in facts),
            }
            yield {
                Kind.AT: trn(
                    "So in row {row}, peg {pegs} must be exact.",
                    "So in row {row}, pegs {pegs} must be exact.",
                    len(facts),
                    **fields,
                ),
                Kind.NOT_AT: trn(
                    "So in row {row}, peg {pegs} cannot be exact.",
                    "So in row {row}, pegs {pegs} cannot be exact.",
                    len(facts),
                    **fields,
                ),
                Kind.AT_LEAST: tr(
                    "So {pieces} must have added to the marks of row {row}.", **fields
                ),
                Kind.AT_MOST: tr(
                    "So any more {pieces} would give row {row} too many marks.", **fields
                )
                if any(fact.number for fact in facts)
                else tr("So {pieces} cannot have added a mark to row {row}.", **fields),
            }[kind]


def _premises(step: Step, game: GameState) -> Iterator[str]:
    turns = [game.game.turns[row] for row in step.rows]
    if len(turns) == 1:
        yield _one_row(step, turns[0])
    elif turns:
        yield from _two_rows(step, *turns, pieces=vocabulary(game))
    repeats = any(len(set(turn.guess)) < len(turn.guess) for turn in turns)
    counts_on_it = step.technique in (Technique.MISSING_PEGS_NEEDED, Technique.COLOURS_NEEDED) or (
        repeats
        and step.technique
        in (Technique.ONLY_THESE_MARKED, Technique.MARKS_LEFT_OVER, Technique.COMPARE_MARKS)
    )
    if game.rules.unique_code and counts_on_it:
        yield tr("Nothing is in the code twice.")


def _total(turn: Turn) -> int:
    return turn.feedback.exact + turn.feedback.misplaced


def _one_row(step: Step, turn: Turn) -> str:
    row, pegs, exact = step.rows[0] + 1, len(turn.guess), turn.feedback.exact
    keys = key_pegs(turn.feedback, pegs)
    if (mark := _MARKS_ON_PEGS.get(step.technique)) is not None:
        facts = sorted(step.states or step.uses, key=lambda fact: fact.is_count)
        alike = [at for at in range(pegs) if (turn.guess[at], keys[at]) == (facts[0].colour, mark)]
        peg = alike[0] if facts[0].is_count else facts[0].number
        words = {Mark.EXACT: tr("exact"), Mark.MISPLACED: tr("misplaced")}.get(mark, tr("wrong"))
        marks = drawn_marks([mark], words)
        return tr("In row {row}, peg {peg} is marked {marks}.", row=row, peg=peg + 1, marks=marks)
    fields: dict[str, Any] = {"row": row, "marks": drawn_marks(keys[: _total(turn)] or keys)}
    match step.technique:
        case Technique.NO_MARKS:
            return tr("Row {row} has no exact or misplaced marks {marks}.", **fields)
        case Technique.NO_EXACT_MARKS:
            return tr("Row {row} has no exact marks {marks}.", row=row, marks=drawn_marks(keys))
        case Technique.ONLY_THESE_EXACT | Technique.EXACT_MARKS_USED_UP:
            fields["marks"] = drawn_marks(keys[:exact])
            return trn(
                "Row {row} has one exact mark {marks}.",
                "Row {row} has {n} exact marks {marks}.",
                exact,
                **fields,
            )
        case Technique.NO_MISPLACED_MARKS:
            return tr("Row {row} has no misplaced marks {marks}.", row=row, marks=drawn_marks(keys))
        case Technique.MISSING_PEGS_KNOWN | Technique.MISSING_PEGS_NEEDED:
            return trn(
                "The marks of row {row} {marks} show that it lacks one peg of the code.",
                "The marks of row {row} {marks} show that it lacks {n} pegs of the code.",
                pegs - _total(turn),
                **fields,
            )
    return trn(
        "Row {row} earned one mark {marks}.",
        "Row {row} earned {n} marks {marks}.",
        _total(turn),
        **fields,
    )


def _two_rows(step: Step, *turns: Turn, pieces: Vocabulary) -> Iterator[str]:
    one, other = turns
    rows: dict[str, Any] = {"first": step.rows[0] + 1, "second": step.rows[1] + 1}
    if step.technique is Technique.ROWS_ADD_UP:
        yield trn(
            "Rows {first} and {second} have no peg in common, and earned {n} mark between them.",
            "Rows {first} and {second} have no peg in common, and earned {n} marks between them.",
            _total(one) + _total(other),
            **rows,
        )
    elif step.technique is Technique.COMPARE_EXACT:
        changed = [peg for peg, colour in enumerate(one.guess) if colour != other.guess[peg]]
        yield trn(
            "From row {first} to row {second}, only peg {pegs} changed.",
            "From row {first} to row {second}, only pegs {pegs} changed.",
            len(changed),
            pegs=row_numbers(changed),
            **rows,
        )
        before, after = one.feedback.exact, other.feedback.exact
        if before == after:
            yield tr("The number of exact marks stayed the same.")
        else:
            yield tr("The exact marks went from {before} to {after}.", before=before, after=after)
    else:
        ones, others = Counter(one.guess), Counter(other.guess)
        yield tr(
            "From row {first} to row {second}, {gone} made way for {new}.",
            gone=listed(pieces, (ones - others).elements()),
            new=listed(pieces, (others - ones).elements()),
            **rows,
        )
        before, after = _total(one), _total(other)
        if before == after:
            yield tr("The number of marks stayed the same.")
        else:
            yield tr("The marks earned went from {before} to {after}.", before=before, after=after)
