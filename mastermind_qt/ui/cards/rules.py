"""The legend and the rules, always for the game on the board."""

from PySide6.QtWidgets import QLayout

from mastermind_qt.core import Code, Mark, Rules, score_each_peg
from mastermind_qt.core.modes import Maker
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.session import Phase, Session
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.play.state import PlayState
from mastermind_qt.ui.widgets.basics import Label, column, row
from mastermind_qt.ui.widgets.strips import KeyStrip, PegStrip
from mastermind_qt.words import play as words
from mastermind_qt.words.translate import tr, trn

from .side_card import Parts, SideCard


def _goal(session: Session) -> str:
    rows = session.rules.rows
    if not session.person_breaks:
        return trn(
            "The computer has {n} row to crack your code.",
            "The computer has {n} rows to crack your code.",
            rows,
        )
    if session.phase is Phase.SETTING:
        return tr("Set a code that is hard to crack.")
    if session.mode.maker is Maker.TRICKSTER:
        return trn("Corner the Trickster in {n} row.", "Corner the Trickster in {n} rows.", rows)
    if session.mode.maker is Maker.PUZZLE:
        return tr("Work out the one code that fits every row.")
    return trn("Find the hidden code in {n} row.", "Find the hidden code in {n} rows.", rows)


def _special_rules(session: Session, pieces: PieceSet) -> list[str]:
    sentences = []
    if session.rules.unique_guesses:
        sentences.append(pieces.words().repeat_refused)
    if session.mode.maker is Maker.TRICKSTER:
        sentences.append(
            tr(
                "The Trickster has no code. It gives whichever true answer "
                "leaves the most codes, until you corner it."
            )
        )
    if session.match:
        sentences.append(
            tr(
                "The codemaker scores a point for each row used, and one more if the code "
                "is never cracked. Giving up uses every row."
            )
        )
    return sentences


def _legend(rules: Rules, pieces: PieceSet) -> list[QLayout | Label]:
    meanings = {
        Mark.EXACT: pieces.words().exact,
        Mark.MISPLACED: pieces.words().misplaced,
        Mark.WRONG: tr("No match"),
    }
    if rules.marks_in_place:
        order = tr("Each mark belongs to the peg that it sits on.")
    else:
        order = tr("The marks are sorted: they do not say which peg is which.")
    lines = []
    for mark, meaning in meanings.items():
        named = column(
            Label(words.mark_name(mark).capitalize(), "strong"), Label(meaning, "soft"), gap=0
        )
        lines.append(row(KeyStrip(pieces, [mark], 19), named, gap=12, grow=1))
    return [*lines, Label(order, "small")]


def _example(rules: Rules) -> tuple[Code, Code]:
    """A code, and a guess that earns each kind of mark if the board has room for that."""
    code = tuple(place % rules.colours for place in range(rules.pegs))
    spare = [*range(rules.pegs, rules.colours)]
    filler = spare if rules.unique_guesses else spare[:1] * rules.pegs
    guess = (code[0], *code[2:3], *filler, code[1], *code[3:], *code)[: rules.pegs]
    return code, guess if guess != code else code[::-1]


def _why(mark: Mark, piece: str, in_code: bool) -> str:
    if mark is Mark.EXACT:
        sentence = tr("{piece} is in its place.", piece=piece)
    elif mark is Mark.MISPLACED:
        sentence = tr("{piece} belongs elsewhere.", piece=piece)
    elif in_code:
        sentence = tr("{piece} is there once too often.", piece=piece)
    else:
        sentence = tr("{piece} is not in the code.", piece=piece)
    return sentence[0].upper() + sentence[1:]


class LegendCard(SideCard):
    identifier = "legend"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        return not (state.narrow or state.rules_shown or state.result_shown)

    def subject(self) -> object:
        return self.context.session.mode, _goal(self.context.session), self._first_row

    def parts(self) -> Parts:
        session, pieces = self.context.session, self.context.pieces
        yield Label(_goal(session), "heading")
        if self._first_row:
            for sentence in _special_rules(session, pieces):
                yield Label(sentence)
            then = tr("Fill the row and press the tick. Then you get a mark for each peg:")
            yield Label(f"{pieces.words().how_to_place} {then}")
        yield from _legend(session.rules, pieces)

    @property
    def _first_row(self) -> bool:
        return self.context.session.phase is Phase.GUESSING and not self.context.session.rows_played


class RulesCard(SideCard):
    identifier = "rules"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        return state.rules_shown

    def subject(self) -> object:
        return self.context.session.mode, self.context.session.kind, _goal(self.context.session)

    def parts(self) -> Parts:
        session, pieces = self.context.session, self.context.pieces
        rules = session.rules
        code, guess = _example(rules)
        yield Label(_goal(session), "heading")
        for sentence in _special_rules(session, pieces):
            yield Label(sentence)
        yield Label(tr("Each full row is answered with one mark for each peg:"))
        yield from _legend(rules, pieces)
        yield Label(tr("Say that the code is"), "heading")
        yield PegStrip(pieces, code, 36)
        yield Label(tr("Then this guess gets"), "heading")
        marks = key_pegs(rules.answer(code, guess), rules.pegs)
        yield row(PegStrip(pieces, guess, 36), KeyStrip(pieces, marks, 15), grow=0)
        each = zip(guess, score_each_peg(code, guess).marks, strict=True)
        told = dict.fromkeys(_why(mark, pieces.name(peg), peg in code) for peg, mark in each)
        yield Label(" ".join(told), "soft")

    def spoken(self) -> str:
        lead = tr("Say that the code is")
        code = self.context.pieces.names(_example(self.context.session.rules)[0])
        return self.label_text().replace(f"{lead}.", f"{lead} {code}.")
