"""How a game or a match ended, in words."""

from mastermind_qt.core import Mark
from mastermind_qt.core.game import Outcome
from mastermind_qt.core.match import Match
from mastermind_qt.core.modes import Kind, Maker
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.session import Session
from mastermind_qt.ui.art.pieces import PieceSet

from .games import player_name, title
from .translate import tr, trn

# Shapes, so that the grid reads without colour too.
_CHAT_MARKS = {Mark.EXACT: "⚫", Mark.MISPLACED: "⚪", Mark.WRONG: "➖"}


def verdict(session: Session) -> str:
    return tr("You won") if session.player_won else tr("You lost")


def headline(session: Session) -> str:
    cracked = session.game.outcome is Outcome.WON
    match = session.scoreboard
    if match and match.over:
        leader = match.leader
        return (
            tr("{name} wins the match!", name=player_name(leader)) if leader else tr("It is a tie.")
        )
    if session.match and session.kind == Kind.MATCH:
        name = player_name(session.match.codebreaker)
        return tr("{name} cracked it!", name=name) if cracked else tr("The code held!")
    if not session.person_breaks:
        return tr("Your code is cracked.") if cracked else tr("Your code held!")
    if session.mode.preset.for_children:
        return tr("You did it!") if cracked else tr("Good try!")
    return tr("You cracked it!") if cracked else tr("Not this time")


def detail(session: Session) -> str:
    game, rows = session.game, len(session.game.turns)
    if game.outcome is Outcome.WON:
        if not session.person_breaks:
            return trn("The computer needed {n} row.", "The computer needed {n} rows.", rows)
        if session.mode.maker is Maker.PUZZLE:
            return tr("That was the only code that fits.")
        if session.assisted:
            return trn("It took {n} row, with hints.", "It took {n} rows, with hints.", rows)
        return trn("It took {n} row, without hints.", "It took {n} rows, without hints.", rows)
    if not session.person_breaks:
        return tr("The computer ran out of rows.")
    if (row := session.wrong_answer_row) is not None:
        return f"{_wrong_answer(rows, row)} {tr('This was the code:')}"
    if session.mode.maker is Maker.TRICKSTER:
        return tr("This code fits every row:")
    return tr("This was the code:")


def _wrong_answer(rows: int, contradicted: int) -> str:
    return tr("Your answer in row {last} contradicts row {row}.", last=rows, row=contradicted + 1)


def result_line(session: Session, pieces: PieceSet) -> str:
    """For the status line, where no pegs follow."""
    if session.scoreboard:
        return standings(session.scoreboard)
    if session.game.outcome is Outcome.WON or not session.person_breaks:
        ending = detail(session)
    elif (row := session.wrong_answer_row) is not None:
        ending = _wrong_answer(len(session.game.turns), row)
    else:
        ending = tr("The code was {code}.", code=pieces.names(session.shown_code or ()))
    gently = session.mode.preset.for_children or not session.person_breaks
    opening = headline(session) if gently else f"{verdict(session)}."
    return f"{opening} {ending}"


def summary(session: Session) -> str:
    """A few words, for a list."""
    rows = len(session.game.turns)
    if session.game.given_up:
        return tr("Given up")
    if session.game.outcome is Outcome.LOST:
        return tr("Not cracked")
    return trn("Cracked in {n} row", "Cracked in {n} rows", rows)


def standings(match: Match) -> str:
    high, low = sorted(match.scores, reverse=True)
    if match.leader is None:
        if match.over:
            return tr("The match is a tie, {points} points each.", points=high)
        return tr("The score is level, {points} points each.", points=high)
    name = player_name(match.leader)
    if match.over:
        return tr("{name} wins the match, {high} to {low}!", name=name, high=high, low=low)
    return tr("{name} leads, {high} to {low}.", name=name, high=high, low=low)


def come_back(streak: int) -> str:
    tomorrow = tr("There is a new code tomorrow.")
    return (
        f"{trn('{n} day in a row', '{n} days in a row', streak)}. {tomorrow}"
        if streak
        else tomorrow
    )


def invitation(session: Session) -> str:
    return tr("Can you crack my Mastermind code? Game ID: {id}", id=session.game_id)


def chat_result(session: Session) -> str:
    """The feedback alone, which spoils nothing, and the ID."""
    game = session.game
    rows = len(game.turns) if game.outcome is Outcome.WON else "X"
    name = f"{title(session)} {session.day}" if session.kind == Kind.DAILY else title(session)
    hints = f" ({tr('with hints')})" if session.assisted else ""
    # Sorted even where the game marks pegs in place.
    grid = (
        "".join(_CHAT_MARKS[mark] for mark in sorted(key_pegs(answer, game.rules.pegs))[::-1])
        for _, answer in game.turns
    )
    heading = f"Mastermind · {name} · {rows}/{game.rules.rows}{hints}"
    return "\n".join((heading, *grid, tr("Game ID: {id}", id=session.game_id)))
