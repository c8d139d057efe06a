"""Facts about the code as clauses, with their pegs drawn in. Like facts share one."""

from collections.abc import Iterable, Iterator, Sequence

from mastermind_qt.core.facts import Fact, Kind

from .pictured import InlinePicture, Shows, capitalised
from .pieces import Vocabulary
from .translate import and_list, as_sentences, row_numbers, tr, trn


def piece(pieces: Vocabulary, colour: int, shows: Shows = Shows.PEG) -> str:
    return str(InlinePicture(shows, (colour,), pieces.name(colour)))


def listed(pieces: Vocabulary, colours: Iterable[int]) -> str:
    return and_list(piece(pieces, colour) for colour in colours)


def or_list(items: Iterable[str]) -> str:
    *first, last = items
    return tr("{first} or {last}", first=", ".join(first), last=last) if first else last


def clauses(facts: Sequence[Fact], pieces: Vocabulary) -> list[str]:
    return [*_places(facts, pieces), *_counts(facts, pieces), *_other_places(facts, pieces)]


def in_one_breath(facts: Sequence[Fact], pieces: Vocabulary) -> str:
    """The facts as part of a sentence."""
    *first, last = clauses(facts, pieces)
    return tr("{clauses}, and {last}", clauses=", ".join(first), last=last) if first else last


def sentences(facts: Sequence[Fact], pieces: Vocabulary) -> list[str]:
    return [as_sentences([capitalised(clause)]) for clause in clauses(facts, pieces)]


def said(facts: Sequence[Fact], pieces: Vocabulary) -> str:
    return " ".join(sentences(facts, pieces))


def _numbers_by_colour(facts: Sequence[Fact], kind: Kind) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for fact in sorted(facts, key=lambda fact: fact.number):
        if fact.kind is kind:
            found.setdefault(fact.colour, []).append(fact.number)
    return found


def _places(facts: Sequence[Fact], pieces: Vocabulary) -> Iterator[str]:
    for colour, pegs in _numbers_by_colour(facts, Kind.AT).items():
        fields = {"pegs": row_numbers(pegs), "piece": piece(pieces, colour)}
        yield trn("peg {pegs} is {piece}", "pegs {pegs} are {piece}", len(pegs), **fields)


def _other_places(facts: Sequence[Fact], pieces: Vocabulary) -> Iterator[str]:
    by_colour = _numbers_by_colour(facts, Kind.NOT_AT)
    every_peg = {peg for pegs in by_colour.values() for peg in pegs}
    if len(every_peg) == 1 and len(by_colour) > 1:
        *first, last = (piece(pieces, colour, Shows.RULED_OUT) for colour in sorted(by_colour))
        fields = {"peg": row_numbers(every_peg), "first": ", ".join(first), "last": last}
        yield tr("peg {peg} is not {first} or {last}", **fields)
        return
    for colour, pegs in by_colour.items():
        fields = {"pegs": row_numbers(pegs), "piece": piece(pieces, colour, Shows.RULED_OUT)}
        yield trn("peg {pegs} is not {piece}", "pegs {pegs} are not {piece}", len(pegs), **fields)


def _counts(facts: Sequence[Fact], pieces: Vocabulary) -> Iterator[str]:
    least = {c: max(ns) for c, ns in _numbers_by_colour(facts, Kind.AT_LEAST).items()}
    most = {c: min(ns) for c, ns in _numbers_by_colour(facts, Kind.AT_MOST).items()}
    if present := sorted(colour for colour, n in least.items() if n == 1 and most.get(colour) != 1):
        names = listed(pieces, present)
        yield trn("{pieces} is in the code", "{pieces} are in the code", len(present), pieces=names)
    for colour in sorted(least.keys() | most.keys()):
        name, low, high = piece(pieces, colour), least.get(colour, 0), most.get(colour)
        if low and low == high:
            yield trn(
                "there is exactly one {piece}",
                "the code has {piece} exactly {n} times",
                low,
                piece=name,
            )
            continue
        if low > 1:
            yield trn(
                "there is at least one {piece}",
                "the code has {piece} at least {n} times",
                low,
                piece=name,
            )
        if high:
            yield trn(
                "there is one {piece} at most",
                "the code has {piece} {n} times at most",
                high,
                piece=name,
            )
    if absent := sorted(colour for colour, n in most.items() if not n):
        *first, last = (piece(pieces, colour, Shows.RULED_OUT) for colour in absent)
        if first:
            yield tr("there is no {first} or {last}", first=", ".join(first), last=last)
        else:
            yield tr("there is no {piece}", piece=last)
