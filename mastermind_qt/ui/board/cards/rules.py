"""The legend and the rules, always for the game on the board."""

from collections.abc import Iterator

from mastermind_qt.core import Mark
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.view import View
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.widgets.basics import GAP, PADDING, SPRING, Label, column, identify, row
from mastermind_qt.ui.widgets.strips import KeyStrip, PegStrip
from mastermind_qt.words import rules as words
from mastermind_qt.words.play import mark_name
from mastermind_qt.words.translate import tr

from .side_card import Parts, SideCard
from .wordless import Demonstration, Meaning


def _name(view: View, mark: Mark) -> str:
    return mark_name(mark, view.rules.marks_in_place).capitalize()


def _demonstration(view: View, pieces: PieceSet, pitch: int) -> Demonstration:
    demonstration = identify(Demonstration(pieces, pitch), "demonstration")
    demonstration.setAccessibleName(words.how_to_play(view, one_tap=pieces.skin.settings.one_tap))
    return demonstration


def _meanings(view: View, pieces: PieceSet, pitch: int) -> Iterator[tuple[Meaning, str]]:
    for mark, meaning in words.mark_meanings(view).items():
        picture = identify(Meaning(pieces, mark, pitch), f"meaning-{mark.name.lower()}")
        picture.setAccessibleName(meaning)
        picture.setToolTip(meaning)
        yield picture, _name(view, mark)


def _pictured_legend(view: View, pieces: PieceSet) -> Parts:
    meanings = row(gap=6)
    for picture, name in _meanings(view, pieces, 27):
        meanings.addLayout(column(picture, Label(name, "small", centred=True), SPRING, gap=2), 1)
    yield meanings


def _legend(view: View, pieces: PieceSet) -> Parts:
    for mark, meaning in words.mark_meanings(view).items():
        named = column(Label(_name(view, mark), "strong"), Label(meaning, "soft"), gap=0)
        yield row(KeyStrip(pieces, [mark], 19), named, gap=12, grow=1)
    yield Label(words.order_of_marks(view.rules), "small")


def _rules_of(view: View) -> object:
    return view.preset, words.goal(view), words.special_rules(view)


class LegendCard(SideCard):
    def depends_on(self) -> object:
        return _rules_of(self.context.view), self.context.view.at_first_guess, self.narrow

    def parts(self) -> Parts:
        view, pieces = self.context.view, self.context.pieces
        margin = GAP if self.narrow else PADDING
        self.body.setContentsMargins(margin, margin, margin, margin)
        if view.preset.playful:
            yield from self._wordless(view, pieces)
            return
        yield Label(words.goal(view), "heading")
        if view.at_first_guess:
            for sentence in words.special_rules(view):
                yield Label(sentence)
            yield Label(self._how_to_play())
        yield from _legend(view, pieces)

    def spoken(self) -> str:
        view = self.context.view
        if not view.preset.playful:
            return self.label_text()
        marks = (
            f"{_name(view, mark)}: {text}." for mark, text in words.mark_meanings(view).items()
        )
        rules = (words.goal(view), *words.special_rules(view), self._how_to_play())
        return " ".join((*rules, *marks, words.order_of_marks(view.rules)))

    def _how_to_play(self) -> str:
        return words.how_to_play(self.context.view, one_tap=self.context.skin.settings.one_tap)

    def _wordless(self, view: View, pieces: PieceSet) -> Parts:
        if self.narrow:
            yield row(_demonstration(view, pieces, 26), Label(words.goal(view), "strong"), grow=1)
            return
        if view.at_first_guess:
            yield _demonstration(view, pieces, 54)
            yield from _pictured_legend(view, pieces)
            yield from (Label(sentence, "small") for sentence in words.special_rules(view))
            return
        for picture, name in _meanings(view, pieces, 44):
            yield row(picture, Label(name, "heading"), gap=PADDING, grow=1)


class RulesCard(SideCard):
    def depends_on(self) -> object:
        return _rules_of(self.context.view)

    def parts(self) -> Parts:
        view, pieces = self.context.view, self.context.pieces
        rules = view.rules
        code, guess = words.example(rules)
        yield Label(words.goal(view), "heading")
        for sentence in words.special_rules(view):
            yield Label(sentence)
        if view.preset.playful:
            yield _demonstration(view, pieces, 44)
            yield from _pictured_legend(view, pieces)
        yield Label(tr("Each peg of a full row earns a mark, or else a cross:"))
        yield from _legend(view, pieces)
        yield Label(tr("Say that the code is"), "heading")
        yield PegStrip(pieces, code, 36)
        yield Label(tr("Then this guess gets"), "heading")
        marks = key_pegs(rules.answer(code, guess), rules.pegs)
        yield row(PegStrip(pieces, guess, 36), KeyStrip(pieces, marks, 15), grow=0)
        yield Label(words.example_explained(view), "soft")

    def spoken(self) -> str:
        lead = tr("Say that the code is")
        code = self.context.pieces.words.names(words.example(self.context.view.rules)[0])
        return self.label_text().replace(f"{lead}.", f"{lead} {code}.")
