"""How a game or a match ended, in words."""

from datetime import timedelta

from mastermind_qt.core.codemakers import CodemakerKind
from mastermind_qt.core.game_types import type_of
from mastermind_qt.core.game_types.daily_puzzle import level_on
from mastermind_qt.core.seats import Person, Seat
from mastermind_qt.core.view import View

from .games import player_name
from .pieces import vocabulary
from .translate import tr, trn


def verdict(view: View) -> str:
    """Say who won, if the reader has won or lost."""
    return tr("You won") if view.won else tr("You lost") if view.lost else ""


def dialog_name(view: View, own_headline: str = "") -> str:
    return ". ".join(filter(None, (verdict(view), own_headline or headline(view))))


def headline(view: View) -> str:
    cracked, match = view.cracked, view.scoreboard
    if match and match.over:
        leader = match.leader
        return (
            tr("{name} wins the match!", name=player_name(leader)) if leader else tr("It is a tie.")
        )
    if view.between_people and (view.match or both_named(view) or view.seat is Seat.CODEMAKER):
        name = player_name(view.breaker)
        return tr("{name} cracked it!", name=name) if cracked else tr("The code held!")
    if not view.person_breaks:
        return tr("Your code is cracked.") if cracked else tr("Your code held!")
    if view.preset.playful:
        return tr("You did it!") if cracked else tr("Good try!")
    return tr("You cracked it!") if cracked else tr("Not this time")


def both_named(view: View) -> bool:
    """Whether two people share this screen, so that "you" would not say who."""
    one_screen = not type_of(view).separate_screens
    return view.between_people and one_screen and view.breaker != Person()


def detail(view: View) -> str:
    rows = len(view.game.turns)
    if view.cracked:
        if not view.person_breaks:
            return trn("The computer needed {n} row.", "The computer needed {n} rows.", rows)
        if (match := view.scoreboard) and match.over:
            # The headline names the match's winner, who may be someone else.
            return trn(
                "{name} cracked the last code in {n} row.",
                "{name} cracked the last code in {n} rows.",
                rows,
                name=player_name(view.breaker),
            )
        if view.is_puzzle:
            return tr("That was the only code that fits.")
        if view.preset.playful or not type_of(view).has_coach:
            return trn("It took {n} row.", "It took {n} rows.", rows)
        if view.assisted:
            return trn("It took {n} row, with hints.", "It took {n} rows, with hints.", rows)
        return trn("It took {n} row, without hints.", "It took {n} rows, without hints.", rows)
    if not view.person_breaks:
        return tr("The computer ran out of rows.")
    if (row := view.wrong_answer_row) is not None:
        return f"{_wrong_answer(rows, row)} {tr('This was the code:')}"
    if view.codemaker is CodemakerKind.TRICKSTER:
        return tr("This code fits every row:")
    return tr("This was the code:")


def _wrong_answer(rows: int, contradicted: int) -> str:
    return tr("Your answer in row {last} contradicts row {row}.", last=rows, row=contradicted + 1)


def result_line(view: View) -> str:
    """The result for the status line, with the code in words."""
    if view.scoreboard:
        return standings(view)
    if view.cracked or not view.person_breaks:
        ending = detail(view)
    elif (row := view.wrong_answer_row) is not None:
        ending = _wrong_answer(len(view.game.turns), row)
    else:
        ending = tr("The code was {code}.", code=vocabulary(view).names(view.code or ()))
    gently = view.preset.playful or view.seat is Seat.CODEMAKER or view.cracked != view.won
    opening = headline(view) if gently or both_named(view) else f"{verdict(view)}."
    return f"{opening} {ending}"


def summary(view: View) -> str:
    rows = len(view.game.turns)
    if view.game.given_up:
        return tr("Given up")
    if view.is_puzzle:
        return tr("Solved") if view.cracked else tr("Not solved")
    if not view.person_breaks:
        needed = trn("The computer needed {n} row", "The computer needed {n} rows", rows)
        return needed if view.cracked else tr("Your code held")
    if not view.cracked:
        return tr("Not cracked")
    return trn("Cracked in {n} row", "Cracked in {n} rows", rows)


def standings(view: View) -> str:
    if not (match := view.scoreboard):
        return ""
    if view.scores_withheld:
        return tr("Now swap! We count the points once you have both had a turn.")
    high, low = sorted(match.scores, reverse=True)
    if match.leader is None:
        if match.over:
            return trn(
                "The match is a tie, {n} point each.", "The match is a tie, {n} points each.", high
            )
        return trn(
            "The score is level, {n} point each.", "The score is level, {n} points each.", high
        )
    name = player_name(match.leader)
    if match.over:
        return tr("{name} wins the match, {high} to {low}!", name=name, high=high, low=low)
    return tr("{name} leads, {high} to {low}.", name=name, high=high, low=low)


def come_back(view: View, streak: int) -> str:
    tomorrow = tr("There is a new code tomorrow.")
    if view.day and view.is_puzzle:
        level = level_on(view.day + timedelta(1))
        tomorrow = tr("Tomorrow's puzzle is level {level}.", level=level)
    return (
        f"{trn('{n} day in a row', '{n} days in a row', streak)}. {tomorrow}"
        if streak
        else tomorrow
    )


def spoken_result(view: View, at_the_table: str = "", news: str = "") -> str:
    """The result for a screen reader. Where others play too, standings replace the verdict."""
    standing = at_the_table or standings(view)
    gently = standing or view.preset.playful or not verdict(view)
    opening = headline(view) if gently else f"{verdict(view)}."
    code = f"{vocabulary(view).names(view.code or ())}."
    return " ".join(filter(None, (opening, detail(view), code, news, standing)))
