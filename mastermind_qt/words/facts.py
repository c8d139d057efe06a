"""Facts about the code as whole sentences, with their pegs drawn in. Like facts share one."""

from collections.abc import Iterable, Iterator, Sequence

from mastermind_qt.core.facts import Fact, Kind

from .pictured import InlinePicture, Shows, capitalised
from .pieces import Vocabulary
from .translate import and_list, row_numbers, tr, trn


def piece(pieces: Vocabulary, colour: int, shows: Shows = Shows.PEG) -> str:
    return str(InlinePicture(shows, (colour,), pieces.name(colour)))


def listed(pieces: Vocabulary, colours: Iterable[int], shows: Shows = Shows.PEG) -> str:
    return and_list(piece(pieces, colour, shows) for colour in colours)


def sentences(facts: Sequence[Fact], pieces: Vocabulary) -> list[str]:
    said = (*_places(facts, pieces), *_counts(facts, pieces), *_other_places(facts, pieces))
    return [capitalised(sentence) for sentence in said]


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
        yield trn("Peg {pegs} is {piece}.", "Pegs {pegs} are {piece}.", len(pegs), **fields)


def _other_places(facts: Sequence[Fact], pieces: Vocabulary) -> Iterator[str]:
    by_colour = _numbers_by_colour(facts, Kind.NOT_AT)
    every_peg = {peg for pegs in by_colour.values() for peg in pegs}
    if len(every_peg) == 1 and len(by_colour) > 1:
        *first, last = (piece(pieces, colour, Shows.RULED_OUT) for colour in sorted(by_colour))
        fields = {"peg": row_numbers(every_peg), "first": ", ".join(first), "last": last}
        yield tr("Peg {peg} is not {first} or {last}.", **fields)
        return
    for colour, pegs in by_colour.items():
        fields = {"pegs": row_numbers(pegs), "piece": piece(pieces, colour, Shows.RULED_OUT)}
        yield trn("Peg {pegs} is not {piece}.", "Pegs {pegs} are not {piece}.", len(pegs), **fields)


def _counts(facts: Sequence[Fact], pieces: Vocabulary) -> Iterator[str]:
    least = {c: max(ns) for c, ns in _numbers_by_colour(facts, Kind.AT_LEAST).items()}
    most = {c: min(ns) for c, ns in _numbers_by_colour(facts, Kind.AT_MOST).items()}
    if present := sorted(colour for colour, n in least.items() if n == 1 and most.get(colour) != 1):
        names = listed(pieces, present)
        yield trn(
            "{pieces} is in the code.", "{pieces} are in the code.", len(present), pieces=names
        )
    for colour in sorted(least.keys() | most.keys()):
        name, low, high = piece(pieces, colour), least.get(colour, 0), most.get(colour)
        if low and low == high:
            yield trn(
                "{piece} is in the code exactly once.",
                "{piece} is in the code exactly {n} times.",
                low,
                piece=name,
            )
            continue
        if low > 1:
            yield trn(
                "{piece} is in the code at least once.",
                "{piece} is in the code at least {n} times.",
                low,
                piece=name,
            )
        if high:
            yield trn(
                "{piece} is in the code once at most.",
                "{piece} is in the code {n} times at most.",
                high,
                piece=name,
            )
    if absent := sorted(colour for colour, n in most.items() if not n):
        names = listed(pieces, absent, Shows.RULED_OUT)
        yield trn(
            "{pieces} is not in the code.",
            "{pieces} are not in the code.",
            len(absent),
            pieces=names,
        )
