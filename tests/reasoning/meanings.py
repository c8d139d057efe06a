"""What each sentence of `words/claims.py` means, as a test of one code."""

from collections import Counter

from mastermind_qt.reasoning.claims import Says

# These say what *would* be, so they are checked on codes that need not fit their rows.
BREAKS = {
    *(Says.TOO_MANY_EXACT, Says.TOO_FEW_EXACT, Says.TOO_MANY_MARKS, Says.TOO_FEW_MARKS),
    *(Says.WOULD_BE_MISPLACED, Says.NOTHING_FITS, Says.NO_ROOM, Says.CANNOT_FILL),
    *(Says.TOO_FEW_PLACES, Says.LACKS_TOO_MANY, Says.BREAKS_ROWS, Says.CONTRADICTION),
    Says.TOO_FEW_EXACT_WITHOUT,
}


def is_true(claim, code, turns):
    says, rows, pegs, colours, n, _ = claim
    has, named, colour = Counter(code), Counter(colours), colours[0] if colours else None
    if len(rows) == 2:
        return _of_two_rows(claim, code, *(turns[row] for row in rows))
    if rows:
        return _of_one_row(claim, code, turns[rows[0]])
    places = {peg for peg, each in enumerate(code) if each == colour}
    return {
        Says.PEG_TAKEN: lambda: code[pegs[0]] == colour != colours[1],
        Says.NOTHING_ELSE_FITS: lambda: code[pegs[0]] == colour,
        Says.NOWHERE_ELSE: lambda: places <= set(pegs),
        Says.NO_MORE: lambda: places == set(pegs),
        Says.ROOM_LEFT: lambda: named <= has and named.total() + n == len(code),
        Says.ONLY_THESE_FILL: lambda: set(code) <= set(colours),
        Says.OTHERS_FILL: lambda: len(code) - has[colour] <= n,
        Says.NO_REPEATS: lambda: len(has) == len(code),
        Says.PEG_IS_EITHER: lambda: code[pegs[0]] in colours,
    }.get(says, lambda: False)()


def _marks(turn):
    return turn.feedback.exact + turn.feedback.misplaced


def _of_one_row(claim, code, turn):
    says, _, pegs, colours, n, facts = claim
    guess, answer = turn
    has, row, named = Counter(code), Counter(guess), Counter(colours)
    earning, lacked, marks = has & row, has - row, _marks(turn)
    colour = colours[0] if colours else None
    exact = {peg for peg, each in enumerate(guess) if each == code[peg]}
    misplaced = earning[colour] - sum(guess[peg] == colour for peg in exact)
    elsewhere = any(code[peg] == colour for peg in pegs)
    taken = Counter(colours[1:])
    return {
        Says.PEG_MARKED: lambda: guess[pegs[0]] == colour,
        Says.NO_MARKS: lambda: not marks,
        Says.NO_EXACT_MARKS: lambda: not answer.exact,
        Says.ALL_MARKS: lambda: marks == len(code) and has == row,
        Says.ALL_ALIKE: lambda: set(guess) == {colour} and marks == n,
        Says.ONLY_THESE_EXACT: lambda: exact == set(pegs),
        Says.EXACT_MARKS_TAKEN: lambda: exact == set(pegs),
        Says.ONLY_THESE_MARKED: lambda: earning == named,
        Says.MARKS_TAKEN: lambda: earning == named,
        Says.MARKS_LEFT_FOR: lambda: (
            taken <= earning and colour not in taken and marks - taken.total() == n < row[colour]
        ),
        Says.TOO_FEW_WITHOUT: lambda: marks - earning[colour] <= n < marks,
        Says.MARK_IS_EXACT: lambda: not answer.misplaced and earning[colour] and not misplaced,
        Says.MISPLACED_ELSEWHERE: lambda: not answer.misplaced and not elsewhere,
        Says.HOLDS: lambda: earning.total() == n,
        Says.LACKS: lambda: lacked.total() == n,
        Says.ROW_HAS: lambda: row[colour] == n,
        Says.LACKED_ARE: lambda: lacked == named,
        Says.LACKED_INCLUDE: lambda: named <= lacked,
        Says.LACKED_ONLY: lambda: set(lacked) <= set(colours),
        Says.LACKED_NEED: lambda: colour in lacked,
        Says.EXACT_IS_EITHER: lambda: any(fact.holds_for(code) for fact in facts),
        Says.MARK_IS_EITHER: lambda: any(fact.holds_for(code) for fact in facts),
        Says.TOO_MANY_EXACT: lambda: set(pegs) <= exact and len(pegs) > answer.exact,
        Says.TOO_FEW_EXACT: lambda: exact <= set(pegs) and len(pegs) < answer.exact,
        Says.TOO_FEW_EXACT_WITHOUT: lambda: (
            all(guess[peg] not in colours for peg in exact)
            and sum(each not in colours for each in guess) < answer.exact
        ),
        Says.IN_ANOTHERS_PLACE: lambda: code[pegs[0]] == colour != colours[1] == guess[pegs[0]],
        Says.TOO_MANY_MARKS: lambda: named <= earning and len(colours) > marks,
        Says.TOO_FEW_MARKS: lambda: earning <= named and len(colours) < marks,
        Says.LACKS_TOO_MANY: lambda: named <= lacked and earning.total() <= n < marks,
        Says.WOULD_BE_MISPLACED: lambda: misplaced and not answer.misplaced,
        Says.BREAKS_ROWS: lambda: not turn.fits(code),
    }[says]()


def _of_two_rows(claim, code, one, other):
    says, _, pegs, colours, n, _ = claim
    has, ones, others = Counter(code), Counter(one.guess), Counter(other.guess)
    outside = has - (ones | others)
    changed = [peg for peg in range(len(code)) if one.guess[peg] != other.guess[peg]]
    return {
        Says.DIFFER_AT: lambda: changed == list(pegs),
        Says.EXACT_GAIN: lambda: other.feedback.exact - one.feedback.exact == n,
        Says.LEAD_NEEDS_ALL: lambda: all(code[peg] != one.guess[peg] for peg in changed),
        Says.HAS: lambda: Counter(colours) == ones - others,
        Says.SWAPS: lambda: Counter(colours) == others - ones,
        Says.MARKS_GAIN: lambda: _marks(other) - _marks(one) == n,
        Says.GAIN_NEEDS_ALL: lambda: (
            has & ones == has & ones & others
            and (has & others).total() - (has & ones).total() == (others - ones).total()
        ),
        Says.HOLDS_OTHERS: lambda: not ones & others and _marks(other) == n,
        Says.ROOM_LEFT: lambda: Counter(colours) <= outside and outside.total() == len(colours) + n,
        Says.ONLY_THESE_OUTSIDE: lambda: outside.total() >= n and outside <= Counter(colours),
        Says.SHARED_FALLS_SHORT: lambda: (has & ones & others).total() == n,
        Says.BREAKS_ROWS: lambda: not (one.fits(code) and other.fits(code)),
    }[says]()
