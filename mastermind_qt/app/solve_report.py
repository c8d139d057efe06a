"""What `mastermind-solve` finds out about a position, and how it says so."""

from collections.abc import Iterator
from typing import NamedTuple

from mastermind_qt import app
from mastermind_qt.coach.facts import MOST_CODES_SURVEYED, Mend, Survey
from mastermind_qt.coach.survey import survey
from mastermind_qt.core import Code
from mastermind_qt.core.notation import write_code
from mastermind_qt.core.position import Position
from mastermind_qt.core.position_text import Reading, board_line
from mastermind_qt.core.progress import span
from mastermind_qt.solver import Advice, advise

from .console import progress_line

_MOST_CODES_PRINTED = 12


class Finding(NamedTuple):
    position: Position
    survey: Survey
    # None if no code fits.
    advice: Advice | None
    steps: tuple[str, ...]

    def text_of(self, code: Code) -> str:
        return write_code(code, self.position.rules)


def work_out(position: Position, *, explain: bool = False) -> Finding:
    rules, turns = position.rules, position.turns
    with progress_line() as progress:
        found, advice = survey(rules, turns, span(progress, 0, 0.3)), None
        if found.possible == 1:
            advice = Advice(found.codes[0], 1, 1.0, proven=True)
        elif found.possible:
            advice = advise(rules, turns, span(progress, 0.3, 1))
        told = explain and advice
        steps = app.solve_steps.step_lines(position, span(progress, 1, 1)) if told else ()
    return Finding(position, found, advice, steps)


def as_json(finding: Finding) -> dict[str, object]:
    found, advice = finding.survey, finding.advice
    listed = found.possible <= MOST_CODES_SURVEYED
    return {
        "possible": found.possible,
        "codes": sorted(map(finding.text_of, found.codes)) if listed else None,
        "guess": finding.text_of(advice.guess) if advice else None,
        "proven": bool(advice and advice.proven),
        "suspects": [row + 1 for row in found.suspects],
    }


def board_taken(reading: Reading) -> Iterator[str]:
    yield board_line(reading.position.preset)
    if title := reading.title:
        lines = f"Lines {title[0]} to {title[-1]} were" if title[1:] else f"Line {title[0]} was"
        yield f"{lines} taken for a title."


def report(finding: Finding) -> Iterator[str]:
    found, advice = finding.survey, finding.advice
    if not advice:
        yield from _what_is_wrong(found)
    elif found.possible == 1:
        yield "1 code fits."
        yield from finding.steps
        yield f"The answer is {finding.text_of(advice.guess)}."
    else:
        codes = " ".join(sorted(map(finding.text_of, found.codes)))
        few = found.possible <= _MOST_CODES_PRINTED
        yield f"{found.possible:,} codes fit" + (f": {codes}" if few else ".")
        yield from finding.steps
        kind = "Best guess" if advice.proven else "Strong guess, not proven best"
        yield f"{kind}: {finding.text_of(advice.guess)}"


def _what_is_wrong(found: Survey) -> Iterator[str]:
    rows = ", ".join(str(row + 1) for row in found.suspects)
    if found.suspects[1:]:
        yield f"No code fits. One of these rows is wrong: {rows}."
    elif found.suspects:
        yield f"No code fits. Check row {rows}: the others agree with each other."
    else:
        yield f"No code fits. At least {len(found.mends[0].rows)} rows are wrong."
    yield "Any one of these changes would mend it:"
    yield from (f"  {_mend(mend)}" for mend in found.offered)


def _mend(mend: Mend) -> str:
    return " and ".join(f"row {row + 1} marked {new[0]},{new[1]}" for row, new in mend.changes)
