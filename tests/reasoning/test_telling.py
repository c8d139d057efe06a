"""Every sentence of an explanation is true, by trying every code."""

import itertools
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.coach.facts import Deduction, Misfit
from mastermind_qt.coach.hints import nudge
from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.draft import Draft
from mastermind_qt.reasoning import explain
from mastermind_qt.reasoning.claims import Says
from mastermind_qt.reasoning.telling import tell
from mastermind_qt.words.claims import sentence
from mastermind_qt.words.pictured import spoken
from mastermind_qt.words.pieces import Colours
from tests.reasoning.meanings import BREAKS, is_true

BOARDS = [
    *(Rules(3, 3), Rules(3, 5), Rules(4, 2), Rules(4, 4), Rules(5, 3), Rules(4, 5)),
    *(Rules(3, 5, unique_code=True), Rules(4, 6, unique_code=True), Rules(4, 3, blanks=True)),
    *(Rules(3, 6, unique_code=True), Rules(4, 4, marks_in_place=True)),
]


def position(chance):
    rules = chance.choice(BOARDS)
    guesses = list(itertools.product(range(rules.peg_kinds), repeat=rules.pegs))
    codes = [code for code in guesses if not rules.unique_code or len(set(code)) == rules.pegs]
    secret = chance.choice(codes)
    wrong = [guess for guess in chance.choice([guesses, codes]) if guess != secret]
    played = chance.sample(wrong, chance.randint(1, 4))
    return rules, codes, [Turn(guess, rules.answer(secret, guess)) for guess in played]


def having(facts, codes):
    return [code for code in codes if all(fact.holds_for(code) for fact in facts)]


def read(line, codes, turns):
    """Check a line against the codes that all before it leave, and give those that it leaves."""
    for claim in line.claims:
        text = spoken(sentence(claim, turns, Colours()))
        assert text[-1] in ".:"
        if claim.says in (Says.KNOWN, Says.SUPPOSE, Says.IF):
            codes = having(claim.facts, codes)
            continue
        if claim.says not in BREAKS:
            codes = [code for code in codes if all(turns[row].fits(code) for row in claim.rows)]
        assert all(is_true(claim, code, turns) for code in codes), text
        codes = [] if claim.says in BREAKS else codes
    assert having(line.then, codes) == codes
    return codes


def check(argument, codes, turns):
    """Each line follows from those before it and the rows that it names, and nothing else."""
    possible = [code for code in codes if all(turn.fits(code) for turn in turns)]
    assert having(argument.certain, possible) == possible
    for supposed, lines in itertools.groupby(argument.lines, lambda line: line.supposed):
        left = codes
        for line in lines:
            left = read(line, left, turns)
        if supposed:
            known = (c for line in argument.lines for c in line.claims if c.says is Says.KNOWN)
            codes = having([fact for claim in known for fact in claim.facts], codes)
            left += having([supposed.opposite], codes)
        codes = sorted(set(codes) & set(left))
    assert having(argument.conclusion, codes) == codes
    return {claim.says for line in argument.lines for claim in line.claims}


def arguments(rules, turns):
    """Each step of the chain, and each hint for a player who reads them all."""
    yield from (tell(rules, turns, [step]) for step in explain(rules, turns))
    shown = []
    while isinstance(hint := nudge(rules, turns, Draft.empty(rules.pegs), shown), Deduction):
        assert hint not in shown
        shown.append(hint)
        yield hint.argument


@settings(max_examples=60)
@given(st.integers(0, 10**6))
def test_every_sentence_follows_from_what_was_said_before_it(seed):
    rules, codes, turns = position(Random(seed))
    for argument in arguments(rules, turns):
        assert check(argument, codes, turns) or argument.lines


@settings(max_examples=150)
@given(st.integers(0, 10**6))
def test_what_is_said_against_the_row_being_filled_is_true(seed):
    chance = Random(seed)
    rules, codes, turns = position(chance)
    pegs = tuple(chance.choice([None, *range(rules.peg_kinds)]) for _ in range(rules.pegs))
    alike = [c for c in codes if all(peg in (None, c[at]) for at, peg in enumerate(pegs))]
    possible = [code for code in codes if all(turn.fits(code) for turn in turns)]
    hint = nudge(rules, turns, Draft(pegs))
    assert isinstance(hint, Misfit) == set(alike).isdisjoint(possible)
    if isinstance(hint, Misfit):
        assert not any(all(turns[row].fits(code) for row in hint.rows) for code in alike)
        assert not hint.why or not read(hint.why, alike, turns)
        kept = [(at, peg) for at, peg in enumerate(pegs) if peg is not None and at not in hint.pegs]
        assert any(all(code[at] == peg for at, peg in kept) for code in possible)
