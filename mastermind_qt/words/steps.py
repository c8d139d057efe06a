"""An argument, told: a few short sentences for each of its lines, and what it comes to."""

from mastermind_qt.core.game_state import GameState
from mastermind_qt.reasoning.claims import Argument, Line, Says

from .claims import sentence
from .facts import in_one_breath
from .pieces import vocabulary
from .translate import row_numbers, tr, trn


def line_text(line: Line, game: GameState) -> str:
    pieces = vocabulary(game)
    parts = [sentence(claim, game.game.turns, pieces) for claim in line.claims]
    if line.then:
        facts = in_one_breath(line.then, pieces)
        parts.append(
            tr("Then {facts}.", facts=facts) if line.supposed else tr("So {facts}.", facts=facts)
        )
    return " ".join(parts)


def conclusion(argument: Argument, game: GameState) -> str:
    facts = in_one_breath(argument.conclusion, vocabulary(game))
    if any(claim.says is Says.IF for line in argument.lines for claim in line.claims):
        return tr("Either way, {facts}.", facts=facts)
    return tr("So {facts}.", facts=facts)


def told(argument: Argument, game: GameState) -> list[str]:
    lines = (line_text(line, game) for line in argument.lines)
    return [*filter(None, lines), conclusion(argument, game)]


def where_to_look(rows: tuple[int, ...]) -> str:
    if not rows:
        return tr("Look at what you know already.")
    return trn("Look at row {rows}.", "Look at rows {rows}.", len(rows), rows=row_numbers(rows))
