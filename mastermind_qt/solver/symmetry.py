"""Renaming colours and reordering pegs changes nothing that matters about a set of codes."""

import itertools
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.core import Code, Rules
from mastermind_qt.core.progress import Progress

from .codes import Codes, Indices, count, serials

# Each cap only costs speed when it bites: an equivalent guess is tried, or a book is missed.
MOST_PEG_ORDERS = 120
MOST_PEG_SYMMETRIES = 24
MOST_CODES_RELABELLED = 100_000


class Relabelling(NamedTuple):
    """Peg `n` takes what stood at `pegs[n]`, and colour `c` becomes `colours[c]`."""

    pegs: Indices
    colours: NDArray[np.uint8]

    def apply(self, codes: Codes) -> Codes:
        return self.colours.take(codes.take(self.pegs, axis=0))

    def undo(self, code: Code) -> Code:
        pegs = np.array(code).take(self.pegs.argsort())
        return tuple(self.colours.argsort().take(pegs).tolist())


def unlike_guesses(rules: Rules, codes: Codes, guesses: Codes, progress: Progress) -> Indices:
    """Drops guesses that do the same for these codes as an earlier guess does.

    The first of each kind always stays, so `guesses` must not lack it.
    """
    census = _census(rules, codes)
    kept = np.arange(count(guesses))
    if not rules.unique_guesses:
        # One ruled-out colour is as good as another, even within a guess.
        for colour in np.flatnonzero(~census.any(axis=0)).tolist()[1:]:
            kept = kept[(guesses.take(kept, axis=1) != colour).all(axis=0)]
    numbers = serials(guesses)
    for symmetry in _symmetries(rules, codes, census):
        progress(0)
        kept = kept[numbers[kept] <= serials(symmetry.apply(guesses.take(kept, axis=1)))]
    return kept


def standard_form(rules: Rules, codes: Codes) -> tuple[bytes, Relabelling]:
    """One spelling for all the sets that differ only by symmetry, and the way to it."""
    forms = itertools.islice(_tidy_forms(rules, codes), 1 + MOST_CODES_RELABELLED // count(codes))
    spellings = ((_spelling(form.apply(codes)), form) for form in forms)
    return min(spellings, key=lambda spelled: spelled[0])


def _symmetries(rules: Rules, codes: Codes, census: Indices) -> Iterator[Relabelling]:
    """Relabellings that leave the set as it is. The census suggests them; each is checked."""
    orders = _peg_orders(rules.pegs)
    signatures = _signatures(census, orders)
    ranks = signatures.argsort(axis=1, kind="stable")
    ranked = np.sort(signatures, axis=1)
    suggested = [
        _swap(rules, ranks[0, place], ranks[0, place + 1])
        for place in np.flatnonzero(ranked[0, 1:] == ranked[0, :-1])
    ]
    for order in np.flatnonzero((ranked == ranked[0]).all(axis=1))[1:MOST_PEG_SYMMETRIES]:
        colours = np.empty(rules.peg_kinds, np.uint8)
        colours[ranks[order]] = ranks[0]
        suggested.append(Relabelling(orders[order], colours))
    spelling = _spelling(codes) if suggested else b""
    return (each for each in suggested if _spelling(each.apply(codes)) == spelling)


def _tidy_forms(rules: Rules, codes: Codes) -> Iterator[Relabelling]:
    """The relabellings that put the census in its lowest order."""
    orders = _peg_orders(rules.pegs)
    signatures = _signatures(_census(rules, codes), orders)
    ranked = np.sort(signatures, axis=1).tolist()
    lowest = min(ranked)
    # Colours with one signature could come in any order; if they can be swapped, one will do.
    spelling = _spelling(codes)
    first = signatures[0].tolist()
    choices = {}
    for signature in sorted(set(first)):
        alike = tuple(colour for colour in range(rules.peg_kinds) if first[colour] == signature)
        swaps = (_swap(rules, *pair) for pair in itertools.pairwise(alike))
        free = all(_spelling(swap.apply(codes)) == spelling for swap in swaps)
        choices[alike[0]] = [alike] if free else list(itertools.permutations(alike))
    for order, signature_of, line in zip(orders, signatures, ranked, strict=True):
        if line == lowest:
            groups = (choices[colour] for colour in sorted(choices, key=signature_of.item))
            for choice in itertools.product(*groups):
                ranking = np.array(list(itertools.chain(*choice)))
                yield Relabelling(order, ranking.argsort().astype(np.uint8))


def _census(rules: Rules, codes: Codes) -> Indices:
    """How many codes have each colour at each peg."""
    return np.array([np.bincount(peg, minlength=rules.peg_kinds) for peg in codes])


def _signatures(census: Indices, orders: Indices) -> NDArray[np.int64]:
    """For each order of the pegs, one number per colour that sums up its census."""
    weights = np.int64(257) ** np.arange(len(census))
    return np.asarray((census[orders] * weights[:, None]).sum(axis=1))


@cache
def _peg_orders(pegs: int) -> Indices:
    """Orders of the pegs, with those first that move the fewest, and so rule out the most."""
    orders = np.array(list(itertools.permutations(range(pegs))))
    moved = (orders != np.arange(pegs)).sum(axis=1)
    return np.asarray(orders[moved.argsort(kind="stable")[:MOST_PEG_ORDERS]])


def _swap(rules: Rules, one: int, other: int) -> Relabelling:
    colours = np.arange(rules.peg_kinds, dtype=np.uint8)
    colours[one], colours[other] = other, one
    return Relabelling(np.arange(rules.pegs), colours)


def _spelling(codes: Codes) -> bytes:
    return np.sort(serials(codes)).astype("<i4").tobytes()
