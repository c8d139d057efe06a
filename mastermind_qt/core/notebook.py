"""The notebook as the player reads it: a cell for each peg and colour, and each colour's count."""

from enum import Enum, auto

from .draft import Draft
from .facts import Fact, Kind, colours_of, given, implied
from .moves import WriteNotes
from .rules import Rules


class Cell(Enum):
    POSSIBLE = auto()
    RULED_OUT = auto()
    CERTAIN = auto()


class Notebook:
    """The notes as a grid. `known` holds what was written or pinned, and all that it implies."""

    def __init__(self, rules: Rules, draft: Draft) -> None:
        self._rules, self._written = rules, draft.facts
        self.known = given(rules).union(*(implied(rules, fact) for fact in self._written))
        for colour in colours_of(rules):
            self.known |= implied(rules, Fact(Kind.AT_LEAST, colour, self._placed(colour)))
        for colour in draft.crossed:
            self.known |= implied(rules, Fact(Kind.AT_MOST, colour, 0))

    def cell(self, peg: int, colour: int) -> Cell:
        here = Fact(Kind.AT, colour, peg)
        if here in self.known:
            return Cell.CERTAIN
        return Cell.RULED_OUT if here.opposite in self.known else Cell.POSSIBLE

    def count(self, colour: int) -> tuple[int, int]:
        """The least and the most times that the colour occurs."""
        own = [fact for fact in self.known if fact.colour == colour]
        return (
            max((fact.number for fact in own if fact.kind is Kind.AT_LEAST), default=0),
            min((f.number for f in own if f.kind is Kind.AT_MOST), default=self._rules.pegs),
        )

    @property
    def most(self) -> int:
        """The most times that any colour can occur."""
        return 1 if self._rules.unique_code else self._rules.pegs

    def press_cell(self, peg: int, colour: int) -> WriteNotes:
        """Cycle a cell through possible, ruled out and certain."""
        here = Fact(Kind.AT, colour, peg)
        return {
            Cell.POSSIBLE: WriteNotes((here.opposite,)),
            Cell.RULED_OUT: WriteNotes((here,)),
            Cell.CERTAIN: WriteNotes(erase=(here,)),
        }[self.cell(peg, colour)]

    def press_count(self, colour: int) -> WriteNotes:
        """Cycle a count through unknown, none, one or more, just one, two or more, and so on."""
        placed, now = min(self._placed(colour), self.most), self.count(colour)
        exact_or_more = [(n, top) for n in range(self.most + 1) for top in (self.most, n)]
        choices = list(dict.fromkeys(each for each in exact_or_more if each[0] >= placed))
        least, most = choices[(choices.index(now) + 1) % len(choices) if now in choices else 0]
        add = [Fact(Kind.AT_LEAST, colour, least)] if least > placed else []
        add += [Fact(Kind.AT_MOST, colour, most)] if most < self.most else []
        erase = (f for f in self._written if f.colour == colour and (f.is_count or not now[1]))
        return WriteNotes(tuple(add), tuple(erase))

    def clear(self) -> WriteNotes:
        """Rub out every note, and with them the crosses and the pins."""
        return WriteNotes(erase=tuple(sorted(self._written)))

    def _placed(self, colour: int) -> int:
        return sum(fact.kind is Kind.AT and fact.colour == colour for fact in self._written)
