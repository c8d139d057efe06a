"""The same position with its colours and pegs shuffled: as hard as before, but new to the eye."""

from collections.abc import Iterable
from random import Random

from mastermind_qt.core import Code, Rules, Turn


def disguised(
    rules: Rules, code: Code, guesses: Iterable[Code], chance: Random
) -> tuple[Code, tuple[Turn, ...]]:
    colours = dict(enumerate(chance.sample(range(rules.colours), rules.colours)))
    places = chance.sample(range(rules.pegs), rules.pegs)

    def shuffled(pegs: Code) -> Code:
        return tuple(colours.get(pegs[place], pegs[place]) for place in places)

    code = shuffled(code)
    return code, tuple(Turn(guess, rules.answer(code, guess)) for guess in map(shuffled, guesses))
