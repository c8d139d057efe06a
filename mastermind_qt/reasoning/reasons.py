"""Turns one plain step into its lines: the rows that it reads, and what it claims of them."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.facts import Fact, Kind, colours_of, given, implied

from .claims import Claim, Drawn, Line, Says
from .steps import Step, Technique

T = Technique
Numbers = tuple[int, ...]


class Known:
    """What a step may take for granted: the rules, and the facts that it uses."""

    def __init__(self, rules: Rules, facts: Iterable[Fact], said: Collection[Fact] = ()) -> None:
        self.rules, self._pegs, self._said = rules, range(rules.pegs), said
        self._facts = given(rules).union(*(implied(rules, fact) for fact in facts))

    def least(self, colour: int) -> int:
        return sum((Kind.AT_LEAST, colour, peg + 1) in self._facts for peg in self._pegs)

    def most(self, colour: int) -> int:
        return sum((Kind.AT_MOST, colour, times) not in self._facts for times in self._pegs)

    def surely(self) -> Counter[int]:
        return +Counter({colour: self.least(colour) for colour in colours_of(self.rules)})

    def possibly(self) -> Counter[int]:
        return +Counter({colour: self.most(colour) for colour in colours_of(self.rules)})

    def exact(self, guess: Numbers) -> Numbers:
        return tuple(peg for peg, c in enumerate(guess) if (Kind.AT, c, peg) in self._facts)

    def maybe_exact(self, guess: Numbers) -> Numbers:
        return tuple(peg for peg, c in enumerate(guess) if (Kind.NOT_AT, c, peg) not in self._facts)

    def marked(self, guess: Numbers) -> Numbers:
        """The pegs that are sure of a mark. Of like pegs, one said to be in its place has it."""
        placed = (peg for peg, c in enumerate(guess) if (Kind.AT, c, peg) in self._said)
        return pegs_with(self.surely(), guess, (*self.exact(guess), *placed))

    def maybe_marked(self, guess: Numbers) -> Numbers:
        return pegs_with(self.possibly(), guess)


def pegs_with(colours: Counter[int], guess: Numbers, first: Numbers = ()) -> Numbers:
    """The pegs of a row that these colours account for. Among like pegs, some may come `first`."""
    left, found = colours.copy(), []
    for peg in dict.fromkeys((*first, *range(len(guess)))):
        left[guess[peg]] -= 1
        found += [peg] * (left[guess[peg]] >= 0)
    return tuple(sorted(found))


def reasons(rules: Rules, turns: Sequence[Turn], step: Step, said: Collection[Fact]) -> list[Line]:
    """Why a step's facts follow; or, for one that states nothing, why what it uses cannot be."""
    known = Known(rules, step.uses, said)
    if not step.states:
        return _breakdown(step, known, turns)
    if len(step.rows) == 2:
        return _two_rows(step, known, turns)
    if step.rows:
        return [_one_row(step, known, turns[step.rows[0]])]
    return [Line(_notes_alone(step, known))]


def choice_line(rules: Rules, turns: Sequence[Turn], step: Step) -> Line:
    """Why either-or has just its two cases."""
    assert step.choice
    options, rows = [case.supposed for case in step.cases], step.choice.rows
    colours = tuple(fact.colour for fact in options)
    if not rows:
        return Line((Claim(Says.PEG_IS_EITHER, (), (options[0].number,), colours),))
    known, guess = Known(rules, step.choice.uses), turns[rows[0]].guess
    if options[0].is_count:
        claim = Claim(Says.MARK_IS_EITHER, rows, facts=tuple(options))
        return _ringing(claim, guess, known.maybe_marked(guess))
    claim = Claim(Says.EXACT_IS_EITHER, rows, facts=tuple(options))
    return _ringing(claim, guess, known.maybe_exact(guess))


def _ringing(claim: Claim, guess: Numbers, pegs: Numbers) -> Line:
    others = tuple(peg for peg in range(len(guess)) if peg not in pegs)
    return Line((claim,), Drawn(claim.rows[0], pegs, others))


def _naming(says: Says, rows: Numbers, guess: Numbers, pegs: Numbers) -> Line:
    """A claim about these pegs of a row, and their colours."""
    return _ringing(Claim(says, rows, pegs, tuple(guess[peg] for peg in pegs)), guess, pegs)


def _pegs_of(colour: int, guess: Numbers) -> Numbers:
    return tuple(peg for peg, each in enumerate(guess) if each == colour)


def _one_row(step: Step, known: Known, turn: Turn) -> Line:
    rows, guess, colour = step.rows, turn.guess, step.states[0].colour
    row, every, own = rows[0], tuple(range(len(guess))), _pegs_of(colour, guess)
    match step.technique:
        case T.EXACT_PEG | T.UNMARKED_PEG | T.MISPLACED_PEG:
            # Any other mark for the same colour bears on its count.
            places = [fact.number for fact in step.states if not fact.is_count]
            pegs = own if len(places) < len(step.states) else tuple(places)
            claims = (Claim(Says.PEG_MARKED, rows, (peg,), (colour,)) for peg in pegs)
            return Line(tuple(claims), Drawn(row, pegs))
        case T.NO_MARKS:
            return _ringing(Claim(Says.NO_MARKS, rows), guess, ())
        case T.NO_EXACT_MARKS:
            return Line((Claim(Says.NO_EXACT_MARKS, rows),), Drawn(row))
        case T.ALL_MARKS:
            return _ringing(Claim(Says.ALL_MARKS, rows), guess, every)
        case T.ONE_COLOUR:
            return Line((Claim(Says.ALL_ALIKE, rows, (), (colour,), turn.mark_count),), Drawn(row))
        case T.ONLY_THESE_EXACT:
            return _naming(Says.ONLY_THESE_EXACT, rows, guess, known.maybe_exact(guess))
        case T.EXACT_MARKS_USED_UP:
            return _naming(Says.EXACT_MARKS_TAKEN, rows, guess, known.exact(guess))
        case T.MARKS_USED_UP | T.TOO_FEW_MARKS:
            taken = known.marked(guess)
            if len(taken) == turn.mark_count:
                return _naming(Says.MARKS_TAKEN, rows, guess, taken)
            colours = (colour, *(guess[peg] for peg in taken))
            claim = Claim(Says.MARKS_LEFT_FOR, rows, (), colours, turn.mark_count - len(taken))
            return Line((claim,), Drawn(row, taken))
        case T.ONLY_THESE_MARKED | T.MARKS_LEFT_OVER:
            able = known.maybe_marked(guess)
            if len(able) == turn.mark_count:
                return _naming(Says.ONLY_THESE_MARKED, rows, guess, able)
            others = len(set(able) - set(own))
            claim = Claim(Says.TOO_FEW_WITHOUT, rows, (), (colour,), others)
            return Line((claim,), Drawn(row, own, tuple(sorted(set(every) - set(able)))))
        case T.NO_MISPLACED_MARKS | T.ONLY_IN_PLACE:
            placed = step.states[0].kind is Kind.AT
            says = Says.MARK_IS_EXACT if placed else Says.MISPLACED_ELSEWHERE
            ruled_out = tuple(fact.number for fact in step.states if fact.kind is Kind.NOT_AT)
            elsewhere = () if placed else ruled_out or tuple(p for p in every if p not in own)
            return Line((Claim(says, rows, elsewhere, (colour,)),), Drawn(row, own))
    return Line(_lacking(step, known, turn), Drawn(row))


def _lacking(step: Step, known: Known, turn: Turn) -> tuple[Claim, ...]:
    rows, lacked = step.rows, len(turn.guess) - turn.mark_count
    lacks = Claim(Says.LACKS, rows, number=lacked)
    if step.technique is T.MISSING_PEGS_KNOWN:
        found = tuple((known.surely() - Counter(turn.guess)).elements())
        if len(found) == lacked:
            return lacks, Claim(Says.LACKED_ARE, rows, colours=found)
        colour = step.states[0].colour
        has = Claim(Says.ROW_HAS, rows, (), (colour,), turn.guess.count(colour))
        return (lacks, *[Claim(Says.LACKED_INCLUDE, rows, colours=found)] * bool(found), has)
    left = known.possibly() - Counter(turn.guess)
    if left.total() == lacked or len(left) == 1:
        return lacks, Claim(Says.LACKED_ONLY, rows, colours=tuple(left))
    return lacks, Claim(Says.LACKED_NEED, rows, colours=(step.states[0].colour,))


def _two_rows(step: Step, known: Known, turns: Sequence[Turn]) -> list[Line]:
    # The row that did better comes second, so that a change is told as a gain.
    exact = step.technique is T.COMPARE_EXACT
    first, second = sorted(
        step.rows, key=lambda row: turns[row].feedback.exact if exact else turns[row].mark_count
    )
    rows = first, second
    one, other = turns[first], turns[second]
    ones, others = Counter(one.guess), Counter(other.guess)
    if exact:
        pegs = range(len(one.guess))
        changed = tuple(peg for peg in pegs if one.guess[peg] != other.guess[peg])
        gain = other.feedback.exact - one.feedback.exact
        lines = [
            Line((Claim(Says.DIFFER_AT, rows, changed),), Drawn(first, changed)),
            Line((Claim(Says.EXACT_GAIN, rows, number=gain),), Drawn(second, changed)),
        ]
        if step.states and not step.uses and gain < len(changed):
            lines.append(Line((Claim(Says.LEAD_NEEDS_ALL, rows, number=gain),)))
        return lines
    shared = [pegs_with(ones & others, turn.guess) for turn in (one, other)]
    if step.technique is T.COMPARE_MARKS:
        gone, new = (tuple(p for p in range(len(one.guess)) if p not in kept) for kept in shared)
        had = Claim(Says.HAS, rows, colours=tuple((ones - others).elements()))
        swaps = Claim(Says.SWAPS, rows, colours=tuple((others - ones).elements()))
        gains = Claim(Says.MARKS_GAIN, rows, number=other.mark_count - one.mark_count)
        lines = [Line((had,), Drawn(first, gone)), Line((swaps, gains), Drawn(second, new))]
        if gains.number == len(new) > 1 and any(f.kind is Kind.AT_MOST for f in step.states):
            lines.append(Line((Claim(Says.GAIN_NEEDS_ALL, rows),)))
        return lines
    holds = Line((Claim(Says.HOLDS, (first,), number=one.mark_count),), Drawn(first))
    rest = len(one.guess) - one.mark_count - other.mark_count
    if step.technique is T.ROWS_ADD_UP:
        adds = Line((Claim(Says.HOLDS_OTHERS, rows, number=other.mark_count),), Drawn(second))
        found = tuple((known.surely() - ones - others).elements())
        room = Claim(Says.ROOM_LEFT, rows, colours=found, number=rest - len(found))
        return [holds, adds, Line((room,))]
    twice = (known.surely() & ones & others).total()
    outside = tuple((known.possibly() - (ones | others)).elements())
    claims = [Claim(Says.ONLY_THESE_OUTSIDE, rows, colours=outside, number=rest + twice)]
    if any(fact.kind is Kind.AT_MOST for fact in step.states):
        claims.append(Claim(Says.SHARED_FALLS_SHORT, rows, number=twice))
    also = Line((Claim(Says.HOLDS, (second,), number=other.mark_count),), Drawn(second))
    return [holds, also, Line(tuple(claims))]


def _notes_alone(step: Step, known: Known) -> tuple[Claim, ...]:
    fact, pegs = step.states[0], known.rules.pegs
    alike = (fact.colour,) * pegs
    match step.technique:
        case T.LAST_COLOUR:
            return (Claim(Says.NOTHING_ELSE_FITS, (), (fact.number,), (fact.colour,)),)
        case T.LAST_PLACES | T.NO_ROOM:
            return (Claim(Says.NOWHERE_ELSE, (), known.maybe_exact(alike), (fact.colour,)),)
        case T.ALL_PLACED:
            return (Claim(Says.NO_MORE, (), known.exact(alike), (fact.colour,)),)
        case T.CODE_IS_FULL:
            found = tuple(known.surely().elements())
            return (Claim(Says.ROOM_LEFT, colours=found, number=pegs - len(found)),)
        case T.COLOURS_NEEDED:
            left = known.possibly()
            others = left.total() - left[fact.colour]
            if left.total() == pegs or not others:
                return (Claim(Says.ONLY_THESE_FILL, colours=tuple(left)),)
            return (Claim(Says.OTHERS_FILL, colours=(fact.colour,), number=others),)
    return ()


def miscount(rules: Rules, pegs: Sequence[int | None], row: int, turn: Turn) -> Line | None:
    """Why a code with these pegs would give a row too many marks or too few, if it would."""
    placed = [Fact(Kind.AT, colour, peg) for peg, colour in enumerate(pegs) if colour is not None]
    counts = Counter(fact.colour for fact in placed)
    least = [Fact(Kind.AT_LEAST, colour, times) for colour, times in counts.items()]
    most = [Fact(Kind.AT_MOST, c, counts[c] + pegs.count(None)) for c in colours_of(rules)]
    return _miscounted(Known(rules, [*placed, *least, *most]), (row,), turn)


def _miscounted(known: Known, rows: Numbers, turn: Turn) -> Line | None:
    guess, exact, marks = turn.guess, turn.feedback.exact, turn.mark_count
    if len(pegs := known.exact(guess)) > exact:
        return _naming(Says.TOO_MANY_EXACT, rows, guess, pegs)
    if len(pegs := known.marked(guess)) > marks:
        return _naming(Says.TOO_MANY_MARKS, rows, guess, pegs)
    if len(pegs := known.maybe_marked(guess)) < marks:
        return _naming(Says.TOO_FEW_MARKS, rows, guess, pegs)
    if len(pegs := known.maybe_exact(guess)) < exact:
        return _naming(Says.TOO_FEW_EXACT, rows, guess, pegs)
    return None


def _breakdown(step: Step, known: Known, turns: Sequence[Turn]) -> list[Line]:
    if not step.rows:
        return [Line((_no_such_code(step, known),))]
    turn = turns[step.rows[0]]
    if len(step.rows) == 1 and (line := _miscounted(known, step.rows, turn)):
        return [_by_what_is_lost(line, turn.guess)]
    if step.technique is T.MISSING_PEGS_KNOWN:
        lacked = tuple((known.surely() - Counter(turn.guess)).elements())
        most = max(0, len(turn.guess) - len(lacked))
        return [
            Line((Claim(Says.LACKS_TOO_MANY, step.rows, (), lacked, most),), Drawn(step.rows[0]))
        ]
    if step.technique in (T.NO_MISPLACED_MARKS, T.ONLY_IN_PLACE):
        colour = step.uses[0].colour
        claim = Claim(Says.WOULD_BE_MISPLACED, step.rows, colours=(colour,))
        return [Line((claim,), Drawn(step.rows[0], _pegs_of(colour, turn.guess)))]
    *firsts, last = step.rows
    verdict = Line((Claim(Says.BREAKS_ROWS, step.rows),), Drawn(last))
    if step.technique in (T.COMPARE_EXACT, T.COMPARE_MARKS):
        return [*_two_rows(step, known, turns), verdict._replace(drawn=None)]
    return [*(Line((), Drawn(row)) for row in firsts), verdict]


def _by_what_is_lost(line: Line, guess: Numbers) -> Line:
    """Name the colours that cannot be exact, where that is as clear as listing the pegs left."""
    claim = line.claims[0]
    lost = dict.fromkeys(colour for peg, colour in enumerate(guess) if peg not in claim.pegs)
    if claim.says is not Says.TOO_FEW_EXACT or lost.keys() & claim.colours:
        return line
    return line._replace(claims=(Claim(Says.TOO_FEW_EXACT_WITHOUT, claim.rows, (), tuple(lost)),))


def _no_such_code(step: Step, known: Known) -> Claim:
    match step.technique:
        case T.LAST_COLOUR:
            return Claim(Says.NOTHING_FITS, pegs=(step.uses[0].number,))
        case T.LAST_PLACES | T.NO_ROOM:
            colour = step.uses[0].colour
            places = known.maybe_exact((colour,) * known.rules.pegs)
            return Claim(Says.TOO_FEW_PLACES, (), places, (colour,))
        case T.CODE_IS_FULL:
            return Claim(Says.NO_ROOM)
        case T.COLOURS_NEEDED:
            return Claim(Says.CANNOT_FILL)
    return Claim(Says.CONTRADICTION)
