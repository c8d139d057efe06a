"""The coach's reasoning as lines of text, for `mastermind-solve --explain`."""

from dataclasses import replace
from random import Random

from mastermind_qt.coach.tasks import steps
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.position import Position
from mastermind_qt.core.presets import Pieces
from mastermind_qt.core.progress import Progress
from mastermind_qt.reasoning.telling import tell
from mastermind_qt.words.pictured import spoken
from mastermind_qt.words.steps import told


def step_lines(position: Position, progress: Progress) -> tuple[str, ...]:
    rules, turns = position.rules, position.turns
    # Here a colour is known only by its digit.
    in_digits = position._replace(preset=replace(position.preset, pieces=Pieces.DIGITS))
    game = Dealer(Random(0)).to_solve(in_digits)
    lines = (told(tell(rules, turns, [step]), game) for step in steps(rules, turns, progress))
    found = tuple(f"{at}. {spoken(' '.join(line))}" for at, line in enumerate(lines, 1))
    # An old console, or a pipe on Windows, has no curly apostrophe.
    return tuple(line.replace("’", "'") for line in found) or ("Nothing is certain yet.",)
