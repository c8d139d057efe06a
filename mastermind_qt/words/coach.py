"""The coach's facts, put into short sentences."""

from mastermind_qt.coach.facts import (
    Claim,
    Fact,
    Grade,
    Hint,
    Known,
    Luck,
    RowReview,
    Suggestion,
    Tip,
)
from mastermind_qt.core.view import View

from .pieces import Vocabulary, vocabulary
from .translate import number, row_numbers, tr, trn


def codes_possible(count: int) -> str:
    return trn("{n} code is still possible", "{n} codes are still possible", count)


def fact_sentence(fact: Fact, pieces: Vocabulary) -> str:
    n = len(fact.rows)
    peg = (fact.peg or 0) + 1
    fields = {"rows": row_numbers(fact.rows), "piece": pieces.name(fact.colour), "peg": peg}
    match fact.claim:
        case Claim.COLOUR_ABSENT:
            return trn(
                "Row {rows} rules out {piece}.", "Rows {rows} rule out {piece}.", n, **fields
            )
        case Claim.COLOUR_PRESENT:
            return trn(
                "Row {rows} shows that {piece} is in the code.",
                "Rows {rows} show that {piece} is in the code.",
                n,
                **fields,
            )
        case Claim.COLOUR_REPEATS:
            return trn(
                "Row {rows} shows that {piece} is in the code more than once.",
                "Rows {rows} show that {piece} is in the code more than once.",
                n,
                **fields,
            )
        case Claim.PEG_IS:
            return trn(
                "Row {rows} shows that peg {peg} is {piece}.",
                "Rows {rows} show that peg {peg} is {piece}.",
                n,
                **fields,
            )
        case Claim.PEG_IS_NOT:
            return trn(
                "Row {rows} shows that peg {peg} is not {piece}.",
                "Rows {rows} show that peg {peg} is not {piece}.",
                n,
                **fields,
            )


def tip_sentence(tip: Tip) -> str:
    advice = {
        Tip.OPEN_WITH_A_PAIR: tr("Open with one pair, and the other pegs all different."),
        Tip.OPEN_WITH_MANY_COLOURS: tr("Open with as many different pegs as you can."),
        Tip.TRY_NEW_COLOURS: tr("Bring in pegs that you have not tried."),
        Tip.MOVE_COLOURS: tr("Try some of the same pegs in other places."),
        Tip.KEEP_SOME_CHANGE_OTHERS: tr("Keep some pegs where they are, and change the others."),
    }
    return tr("Nothing is certain yet.") + " " + advice[tip]


def known_sentence(known: Known, pieces: Vocabulary) -> str:
    lines = [f"{codes_possible(known.possible)}."]
    for place, colours in enumerate(known.colours_by_peg):
        lines.append(tr("Peg {peg} can be: {pieces}.", peg=place + 1, pieces=pieces.names(colours)))
    if known.codes:
        codes = "; ".join(pieces.names(code) for code in known.codes)
        lines.append(tr("The possible codes: {codes}.", codes=codes))
    return " ".join(lines)


def certainty(suggestion: Suggestion) -> str:
    return tr("Proven best") if suggestion.proven else tr("Strong guess")


def reason(suggestion: Suggestion, view: View) -> str:
    possible = number(suggestion.possible)
    if suggestion.possible == 1:
        return tr("This is the only code left.")
    if view.preset.playful:
        if suggestion.could_be_code:
            return tr("Try these! They could be the code.")
        return tr("Try these! They cannot be the code, but they will tell you a lot.")
    if view.game.rows_left == 1:
        return tr("On the last row, play one of the {count} possible codes.", count=possible)
    if suggestion.could_be_code:
        start = tr("This could be the code.")
    else:
        start = tr("This cannot be the code: it is a probe, played for what it tells you.")
    if suggestion.largest_part == 1:
        split = tr(
            "Each of the {count} possible codes answers it differently, "
            "so you will know the code for certain.",
            count=possible,
        )
    else:
        split = tr(
            "Its answers sort the {count} possible codes into {parts} groups, "
            "and leave {largest} at most.",
            count=possible,
            parts=number(suggestion.parts),
            largest=number(suggestion.largest_part),
        )
    rows = number(suggestion.expected, 1)
    outlook = tr("Expect about {rows} more rows, this one included.", rows=rows)
    return f"{start} {split}" if suggestion.largest_part == 1 else f"{start} {split} {outlook}"


def spoken_hint(hint: Hint, view: View) -> str:
    pieces = vocabulary(view)
    match hint:
        case Fact():
            return fact_sentence(hint, pieces)
        case Tip():
            return tip_sentence(hint)
        case Known():
            return known_sentence(hint, pieces)
        case Suggestion():
            return f"{certainty(hint)}: {pieces.names(hint.guess)}. {reason(hint, view)}"


def grade_name(review: RowReview) -> str:
    name = {
        Grade.BEST: tr("Best"),
        Grade.GOOD: tr("Good"),
        Grade.INACCURATE: tr("Inaccurate"),
        Grade.MISTAKE: tr("Mistake"),
    }[review.grade]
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
    if review.risked_the_game:
        return tr("It risked running out of rows.")
    if review.grade is not Grade.BEST:
        return rows_lost(review.rows_lost, review.proven)
    if review.possible_before == 1:
        return tr("The only code left.")
    return tr("No guess is better.") if review.proven else tr("No better guess was found.")


def luck_name(review: RowReview) -> str:
    names = {Luck.LUCKY: tr("Lucky answer"), Luck.UNLUCKY: tr("Unlucky answer")}
    return names.get(review.luck, "")


def row_story(review: RowReview) -> str:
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
    clash = tr("It could not be the code: it contradicts row {row}.", row=review.contradicts + 1)
    return f"{story} {clash}"


def spoken_review(review: RowReview, pieces: Vocabulary) -> str:
    parts = [grade_name(review), cost(review), row_story(review), luck_name(review)]
    if review.better:
        parts.append(tr("Better: {guess}", guess=pieces.names(review.better)))
    return " ".join(part if part.endswith(".") else f"{part}." for part in parts if part)
