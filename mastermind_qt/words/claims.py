"""The sentence for each claim. None says "colour", so they serve robots and digits as they are."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from mastermind_qt.core import Turn
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.reasoning.claims import Claim, Says

from .facts import clauses, in_one_breath, or_list, piece
from .pictured import capitalised, drawn_marks
from .pieces import Vocabulary
from .play import mark_name
from .translate import and_list, row_numbers, tr, trn


def sentence(claim: Claim, turns: Sequence[Turn], pieces: Vocabulary) -> str:
    names = [piece(pieces, colour) for colour in claim.colours]
    fields: dict[str, Any] = {
        "piece": names[0] if names else "",
        "pieces": _counted(pieces, claim.colours) if names else "",
        "pegs": row_numbers(claim.pegs) if claim.pegs else "",
        "facts": in_one_breath(claim.facts, pieces) if claim.facts else "",
    }
    if len(claim.rows) == 2:
        fields |= {"first": claim.rows[0] + 1, "second": claim.rows[1] + 1}
        fields["rows"] = row_numbers(sorted(claim.rows))
        if claim.says in (Says.HAS, Says.SWAPS):
            kept = set(turns[claim.rows[0]].guess) & set(turns[claim.rows[1]].guess)
            fields["pieces"] = _swapped(pieces, claim, kept)
        text = _of_two_rows(claim, fields)
    elif claim.rows:
        turn, fields["row"] = turns[claim.rows[0]], claim.rows[0] + 1
        text = (
            _of_what_is_seen(claim, turn, fields)
            or _of_exact_marks(claim, turn.feedback.exact, fields, pieces)
            or _of_marks(claim, turn.mark_count, fields, pieces)
            or _of_what_is_lacking(claim, fields)
        )
    else:
        text = ""
    return capitalised(text or _of_facts(claim, fields) or _of_the_code(claim, fields, names))


def _counted(pieces: Vocabulary, colours: Sequence[int]) -> str:
    def named(colour: int, times: int) -> str:
        name = piece(pieces, colour)
        if times > 2:
            return tr("{piece} {times} times", piece=name, times=times)
        return name if times == 1 else tr("{piece} twice", piece=name)

    return and_list(named(*each) for each in Counter(colours).items())


def _swapped(pieces: Vocabulary, claim: Claim, kept: set[int]) -> str:
    """Name the pegs that leave a row or join it, and last of all one whose like stays there."""
    twins = [piece(pieces, colour) for colour in claim.colours if colour in kept]
    if len(twins) != 1:
        return _counted(pieces, claim.colours)
    others = [piece(pieces, colour) for colour in claim.colours if colour not in kept]
    if claim.says is Says.HAS:
        return and_list([*others, tr("one {piece}", piece=twins[0])])
    return and_list([*others, tr("another {piece}", piece=twins[0])])


def _of_facts(claim: Claim, fields: dict[str, Any]) -> str:
    match claim.says:
        case Says.KNOWN:
            return tr("We know that {facts}.", **fields)
        case Says.SUPPOSE:
            return tr("Suppose {facts}.", **fields)
        case Says.IF:
            return tr("If {facts}:", **fields)
    return ""


def _of_what_is_seen(claim: Claim, turn: Turn, fields: dict[str, Any]) -> str:
    match claim.says:
        case Says.PEG_MARKED:
            mark = key_pegs(turn.feedback, len(turn.guess))[claim.pegs[0]]
            marks = drawn_marks([mark], mark_name(mark))
            return tr("In row {row}, peg {pegs} is marked {marks}.", marks=marks, **fields)
        case Says.NO_MARKS:
            return tr("Row {row} earned no marks.", **fields)
        case Says.NO_EXACT_MARKS:
            return tr("Row {row} has no exact marks.", **fields)
        case Says.ALL_MARKS:
            return tr(
                "Every peg of row {row} earned a mark, so the code has just these pegs.", **fields
            )
        case Says.ALL_ALIKE:
            return trn(
                "Row {row} is all {piece}, and earned one mark.",
                "Row {row} is all {piece}, and earned {n} marks.",
                claim.number,
                **fields,
            )
        case Says.MARK_IS_EXACT:
            return tr("Row {row} has no misplaced marks, so {piece} is exact there.", **fields)
        case Says.MISPLACED_ELSEWHERE:
            fields["pegs"] = or_list(str(peg + 1) for peg in claim.pegs)
            return tr(
                "{piece} at peg {pegs} would give row {row} a misplaced mark, and it has none.",
                **fields,
            )
        case Says.WOULD_BE_MISPLACED:
            return tr("Row {row}’s {piece} would earn a misplaced mark, but it has none.", **fields)
        case Says.BREAKS_ROWS:
            return tr("Then row {row} could not have these marks.", **fields)
    return ""


def _of_exact_marks(claim: Claim, exact: int, fields: dict[str, Any], pieces: Vocabulary) -> str:
    count = len(claim.pegs)
    match claim.says:
        case Says.ONLY_THESE_EXACT:
            return trn(
                "Only peg {pegs} can earn row {row}’s exact mark.",
                "Only pegs {pegs} can earn row {row}’s {n} exact marks.",
                count,
                **fields,
            )
        case Says.EXACT_MARKS_TAKEN:
            return trn(
                "Peg {pegs} takes row {row}’s only exact mark.",
                "Pegs {pegs} take row {row}’s {n} exact marks.",
                count,
                **fields,
            )
        case Says.IN_ANOTHERS_PLACE:
            other = piece(pieces, claim.colours[1])
            return tr("Row {row} has {other} where {piece} belongs.", other=other, **fields)
        case Says.TOO_FEW_EXACT_WITHOUT:
            return trn(
                "Without {pieces}, row {row} has no peg for its exact mark.",
                "Without {pieces}, row {row} has too few pegs for its {n} exact marks.",
                exact,
                **fields,
            )
        case Says.EXACT_IS_EITHER:
            fields["facts"] = or_list(clauses([fact], pieces)[0] for fact in claim.facts)
            return tr("Row {row} needs another exact peg: {facts}.", **fields)
        case Says.TOO_MANY_EXACT:
            start = trn(
                "Peg {pegs} would be exact in row {row}",
                "Pegs {pegs} would be exact in row {row}",
                count,
                **fields,
            )
        case Says.TOO_FEW_EXACT if not count:
            start = tr("No peg could be exact in row {row}", **fields)
        case Says.TOO_FEW_EXACT:
            start = trn(
                "Only peg {pegs} could be exact in row {row}",
                "Only pegs {pegs} could be exact in row {row}",
                count,
                **fields,
            )
        case _:
            return ""
    if not exact:
        return tr("{would}, but it has no exact marks.", would=start)
    return trn(
        "{would}, but it has one exact mark.",
        "{would}, but it has {n} exact marks.",
        exact,
        would=start,
    )


def _of_marks(claim: Claim, marks: int, fields: dict[str, Any], pieces: Vocabulary) -> str:
    count = len(claim.colours)
    match claim.says:
        case Says.ONLY_THESE_MARKED:
            return trn(
                "Row {row}’s mark must come from {pieces}.",
                "Row {row}’s {n} marks must come from {pieces}.",
                count,
                **fields,
            )
        case Says.MARKS_TAKEN:
            return trn(
                "{pieces} takes row {row}’s only mark.",
                "{pieces} take row {row}’s {n} marks.",
                count,
                **fields,
            )
        case Says.MARKS_LEFT_FOR:
            return _marks_left(claim, fields, pieces)
        case Says.MARK_IS_EITHER:
            fields["facts"] = or_list(clauses([fact], pieces)[0] for fact in claim.facts)
            return tr("Row {row} needs another mark: {facts}.", **fields)
        case Says.TOO_FEW_WITHOUT if not claim.number:
            start = tr("Without {piece}, nothing could earn a mark in row {row}", **fields)
        case Says.TOO_FEW_WITHOUT:
            start = trn(
                "Without {piece}, row {row} could earn only one mark",
                "Without {piece}, row {row} could earn only {n} marks",
                claim.number,
                **fields,
            )
        case Says.LACKS_TOO_MANY if not claim.number:
            start = tr("Lacking {pieces}, row {row} could earn no mark", **fields)
        case Says.LACKS_TOO_MANY:
            start = trn(
                "Lacking {pieces}, row {row} could earn only one mark",
                "Lacking {pieces}, row {row} could earn only {n} marks",
                claim.number,
                **fields,
            )
        case Says.TOO_MANY_MARKS:
            start = trn(
                "{pieces} would earn a mark in row {row}",
                "{pieces} would earn {n} marks in row {row}",
                count,
                **fields,
            )
        case Says.TOO_FEW_MARKS if not count:
            start = tr("Nothing could earn a mark in row {row}", **fields)
        case Says.TOO_FEW_MARKS:
            start = trn(
                "Only {pieces} could earn a mark in row {row}",
                "Only {pieces} could earn marks in row {row}",
                count,
                **fields,
            )
        case _:
            return ""
    if not marks:
        return tr("{would}, but it earned none.", would=start)
    return trn("{would}, but it earned one.", "{would}, but it earned {n}.", marks, would=start)


def _marks_left(claim: Claim, fields: dict[str, Any], pieces: Vocabulary) -> str:
    if not claim.colours[1:]:
        return trn(
            "Row {row} repeats {piece}, but earned only one mark.",
            "Row {row} repeats {piece}, but earned only {n} marks.",
            claim.number,
            **fields,
        )
    fields["pieces"] = _counted(pieces, claim.colours[1:])
    return trn(
        "After {pieces}, row {row} has only one mark left for {piece}.",
        "After {pieces}, row {row} has only {n} marks left for {piece}.",
        claim.number,
        **fields,
    )


def _of_what_is_lacking(claim: Claim, fields: dict[str, Any]) -> str:
    match claim.says:
        case Says.HOLDS:
            return trn(
                "Row {row} has one of the code’s pegs.",
                "Row {row} has {n} of the code’s pegs.",
                claim.number,
                **fields,
            )
        case Says.LACKS:
            return trn(
                "Row {row}’s marks show that it missed one peg of the code.",
                "Row {row}’s marks show that it missed {n} pegs of the code.",
                claim.number,
                **fields,
            )
        case Says.ROW_HAS if not claim.number:
            return tr("It has no {piece}.", **fields)
        case Says.ROW_HAS:
            return trn("It has one {piece}.", "It has {piece} {n} times.", claim.number, **fields)
        case Says.LACKED_ARE:
            return tr("It missed {pieces}.", **fields)
        case Says.LACKED_INCLUDE:
            return tr("That includes {pieces}.", **fields)
        case Says.LACKED_ONLY:
            return tr("It can only have missed {pieces}.", **fields)
        case Says.LACKED_NEED:
            return tr("It cannot have missed that many without missing {piece}.", **fields)
    return ""


def _of_two_rows(claim: Claim, fields: dict[str, Any]) -> str:
    match claim.says:
        case Says.DIFFER_AT:
            return trn(
                "Rows {rows} differ only at peg {pegs}.",
                "Rows {rows} differ only at pegs {pegs}.",
                len(claim.pegs),
                **fields,
            )
        case Says.HAS if len(claim.colours) == 1:
            return tr("Take one {piece} out of row {first}.", **fields)
        case Says.HAS:
            return tr("From row {first}, take out {pieces}.", **fields)
        case Says.SWAPS:
            return tr("Add {pieces}, and you have row {second}’s pegs.", **fields)
        case Says.EXACT_GAIN | Says.MARKS_GAIN:
            return _gain(claim, fields)
        case Says.GAIN_NEEDS_ALL:
            return tr("Each new peg must earn one, and no old one did.")
        case Says.LEAD_NEEDS_ALL:
            return trn(
                "If row {first} had either peg right, row {second} could at best tie.",
                "If row {first} had any of them right, row {second} could not have {n} more.",
                claim.number,
                **fields,
            )
        case Says.HOLDS_OTHERS:
            return trn(
                "Row {second} uses none of its pegs, and has one more.",
                "Row {second} uses none of its pegs, and has {n} more.",
                claim.number,
                **fields,
            )
        case Says.ONLY_THESE_OUTSIDE:
            return trn(
                "At least one more is in neither row, and only {pieces} can be that.",
                "At least {n} more are in neither row, and only {pieces} can be those.",
                claim.number,
                **fields,
            )
        case Says.SHARED_FALLS_SHORT:
            if claim.number:
                return tr("Another peg from both rows at once would leave the code one short.")
            return tr("A peg from both rows at once would leave the code one short.")
        case Says.BREAKS_ROWS:
            return tr("Then rows {rows} could not both have these marks.", **fields)
    return ""


def _gain(claim: Claim, fields: dict[str, Any]) -> str:
    more = claim.number
    if claim.says is Says.MARKS_GAIN:
        same = tr("That swap gains no mark, and loses none.")
        return (
            trn("That swap gains one mark.", "That swap gains {n} marks.", more) if more else same
        )
    if not more:
        return tr("Both have as many exact marks.")
    return trn(
        "Row {second} has one more exact mark.",
        "Row {second} has {n} more exact marks.",
        more,
        **fields,
    )


def _of_the_code(claim: Claim, fields: dict[str, Any], names: list[str]) -> str:
    match claim.says:
        case Says.PEG_TAKEN:
            return tr(
                "{piece} fills the code’s peg {pegs}, so {other} cannot.", other=names[1], **fields
            )
        case Says.NOTHING_ELSE_FITS:
            return tr("Nothing else is left for peg {pegs}.", **fields)
        case Says.NOWHERE_ELSE if not claim.pegs:
            return tr("No place is left for {piece}.", **fields)
        case Says.NOWHERE_ELSE:
            return trn(
                "Only peg {pegs} is left for {piece}.",
                "Only pegs {pegs} are left for {piece}.",
                len(claim.pegs),
                **fields,
            )
        case Says.NO_MORE:
            return tr("No {piece} is left for the other pegs.", **fields)
        case Says.ROOM_LEFT if not claim.number:
            return tr("That fills the code.")
        case Says.ROOM_LEFT:
            return trn(
                "That leaves room for one more peg.",
                "That leaves room for {n} more pegs.",
                claim.number,
            )
        case Says.ONLY_THESE_FILL:
            return tr("All that is left to fill the code is {pieces}.", **fields)
        case Says.OTHERS_FILL:
            return trn(
                "Only one peg can be something other than {piece}.",
                "Only {n} pegs can be something other than {piece}.",
                claim.number,
                **fields,
            )
        case Says.PEG_IS_EITHER:
            return tr("Peg {pegs} can only be {either}.", either=or_list(names), **fields)
        case Says.TOO_FEW_PLACES if not claim.pegs:
            return tr("{piece} would have nowhere to go.", **fields)
        case Says.TOO_FEW_PLACES:
            return tr("{piece} would have too few places left.", **fields)
        case Says.NOTHING_FITS:
            return tr("Nothing would be left for peg {pegs}.", **fields)
    return {
        Says.NO_REPEATS: tr("Nothing is in the code twice."),
        Says.NO_ROOM: tr("The code has no room for all that."),
        Says.CANNOT_FILL: tr("That leaves too little to fill the code with."),
        Says.CONTRADICTION: tr("That cannot all be true."),
    }[claim.says]
