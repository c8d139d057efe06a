"""The legend and the rules, always for the game on the board."""

from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.view import View
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.play.state import PlayState
from mastermind_qt.ui.widgets.basics import Label, column, row
from mastermind_qt.ui.widgets.strips import KeyStrip, PegStrip
from mastermind_qt.words import rules as words
from mastermind_qt.words.play import mark_name
from mastermind_qt.words.translate import tr

from .side_card import Parts, SideCard


def _legend(view: View, pieces: PieceSet) -> Parts:
    for mark, meaning in words.mark_meanings(view).items():
        named = column(Label(mark_name(mark).capitalize(), "strong"), Label(meaning, "soft"), gap=0)
        yield row(KeyStrip(pieces, [mark], 19), named, gap=12, grow=1)
    yield Label(words.order_of_marks(view.rules), "small")


def _subject(view: View) -> object:
    return view.preset, words.goal(view), words.special_rules(view)


class LegendCard(SideCard):
    identifier = "legend"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        if (tutor := context.models.learning.teaching) and not tutor.plays_a_game:
            return False
        watching = context.models.table.on_board and not context.view.guessing
        noting = context.models.coach.hint_shown or (state.notebook_shown and context.view.guessing)
        return not (state.narrow or state.rules_shown or state.result_shown or watching or noting)

    def subject(self) -> object:
        return _subject(self.context.view), self._first_row

    def parts(self) -> Parts:
        view, pieces = self.context.view, self.context.pieces
        yield Label(words.goal(view), "heading")
        if self._first_row:
            for sentence in words.special_rules(view):
                yield Label(sentence)
            yield Label(words.how_to_play(view))
        yield from _legend(view, pieces)

    @property
    def _first_row(self) -> bool:
        return self.context.view.guessing and not self.context.view.rows_played


class RulesCard(SideCard):
    identifier = "rules"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        return state.rules_shown

    def subject(self) -> object:
        return _subject(self.context.view)

    def parts(self) -> Parts:
        view, pieces = self.context.view, self.context.pieces
        rules = view.rules
        code, guess = words.example(rules)
        yield Label(words.goal(view), "heading")
        for sentence in words.special_rules(view):
            yield Label(sentence)
        yield Label(tr("Each full row is answered with one mark for each peg:"))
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
