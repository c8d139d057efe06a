"""Many codes at once, as an array with a line for each peg and a column for each code."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.core import Code, Rules
from mastermind_qt.core.progress import Progress

Codes = NDArray[np.uint8]
Indices = NDArray[np.intp]

# Few enough codes to stay in the processor's cache, and to be done in a millisecond or two.
BLOCK = 1 << 17


def as_codes(codes: Iterable[Sequence[int]]) -> Codes:
    return np.ascontiguousarray(np.array(list(codes), np.uint8).T)


def code_at(codes: Codes, index: int) -> Code:
    return tuple(codes[:, index].tolist())


def count(codes: Codes) -> int:
    return int(codes.shape[1])


def select(codes: Codes, wanted: NDArray[np.bool_]) -> Codes:
    return codes.compress(wanted, axis=1)


def every_code(rules: Rules, progress: Progress) -> Iterator[Codes]:
    return arrangements(rules.pegs, range(rules.peg_kinds), rules.unique_code, progress)


def arrangements(
    pegs: int, palette: Sequence[int], unique: bool, progress: Progress
) -> Iterator[Codes]:
    """Every way to fill the pegs from the palette, in order, a block at a time."""
    tail_pegs = max(n for n in range(pegs + 1) if len(palette) ** n <= BLOCK)
    places = np.indices((len(palette),) * tail_pegs, np.uint8).reshape(tail_pegs, -1)
    tails = np.array(palette, np.uint8).take(places)
    heads = list(itertools.product(palette, repeat=pegs - tail_pegs))
    if unique:
        tails = select(tails, all_different(tails))
    for index, head in enumerate(heads):
        progress(index / len(heads))
        block = np.empty((pegs, count(tails)), np.uint8)
        block[: len(head)] = np.array(head, np.uint8)[:, None]
        block[len(head) :] = tails
        yield select(block, all_different(block)) if unique and head else block


def blocks(codes: Codes, progress: Progress) -> Iterator[Codes]:
    for start in range(0, count(codes), BLOCK):
        progress(start / count(codes))
        yield codes[:, start : start + BLOCK]


def all_different(codes: Codes) -> NDArray[np.bool_]:
    different = np.ones(count(codes), np.bool_)
    for one, other in itertools.combinations(codes, 2):
        different &= one != other
    return different


def tally(codes: Codes, colour: int) -> NDArray[np.uint8]:
    """How many pegs of this colour each code has."""
    tallies: NDArray[np.uint8] = (codes == colour).view(np.uint8).sum(axis=0, dtype=np.uint8)
    return tallies


def serials(codes: Codes) -> NDArray[np.int32]:
    """One number for each code, which sorts as the codes do."""
    numbers: NDArray[np.int32] = codes[0].astype(np.int32)
    for peg in codes[1:]:
        numbers <<= 4
        numbers |= peg
    return numbers


def distinct(codes: Codes) -> Codes:
    return codes.take(np.unique(serials(codes), return_index=True)[1], axis=1)


def colours_by_peg(codes: Codes, progress: Progress) -> tuple[tuple[int, ...], ...]:
    seen = np.zeros(len(codes), np.uint16)
    for block in blocks(codes, progress):
        seen |= np.bitwise_or.reduce(np.uint16(1) << block, axis=1)
    return tuple(
        tuple(colour for colour in range(bits.bit_length()) if bits >> colour & 1)
        for bits in seen.tolist()
    )


def sample(codes: Codes, size: int) -> Codes:
    """At most `size` codes, one from each equal stretch of the list, and the same every time."""
    if count(codes) <= size:
        return codes
    edges = np.arange(size + 1) * count(codes) // size
    return codes.take(edges[:-1] + draws(Random(size), size) % np.diff(edges), axis=1)


def draws(chance: Random, size: int) -> Indices:
    """Random numbers. NumPy's own generators are slow to import, and may change by version."""
    return np.frombuffer(chance.randbytes(4 * size), "<u4").astype(np.intp)
