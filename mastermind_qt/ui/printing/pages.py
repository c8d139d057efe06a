"""Lays out the pages: puzzles, their answers, and blank boards."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from mastermind_qt.coach.facts import PuzzleRows
from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.core.game_types.ladder import LEVELS
from mastermind_qt.core.notation import peg_keys
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.words import printing as words
from mastermind_qt.words.games import about
from mastermind_qt.words.rules import example
from mastermind_qt.words.translate import tr

from .sheet import BODY, MARK_STEP, SMALL, Align, Sheet

_PUZZLES_TO_A_PAGE = 6
_GAP, _TITLE, _HEADING = 50, 64, 40
# Distances between pegs: the widest, and that of the legend.
_LARGEST, _IN_LEGEND = 170, 62
# The room for a blank board's code, and for the rules between two lines of boards.
_FLAP, _RULES = 125, 500


def draw_puzzles(sheet: Sheet, level: int, puzzles: Sequence[PuzzleRows]) -> None:
    """Draw pages of puzzles, and then one of their answers."""
    rules, count = LEVELS[level].rules, len(puzzles)
    which = tr("Level {level} of {levels}", level=level, levels=len(LEVELS))
    # Seven puzzles make pages of four and three, and not of six and one.
    to_a_page = math.ceil(count / math.ceil(count / _PUZZLES_TO_A_PAGE))
    across = 1 if to_a_page <= 2 else 2
    lines = math.ceil(to_a_page / across)
    # Beside the guesses, a card has its heading, its answer and its margins.
    tallest = max(len(puzzle.turns) for puzzle in puzzles) + 2.7
    for first in range(0, count, to_a_page):
        sheet.begin_page()
        top = _legend(sheet, _title(sheet, 0, tr("Puzzles"), which), rules, words.how_to_solve())
        room = sheet.room.adjusted(0, top + _GAP, 0, 0)
        room.setHeight(min(room.height(), lines * (tallest * _LARGEST + _GAP)))
        cards = _grid(room, across, to_a_page)
        pitch = min(cards[0].height() / tallest, cards[0].width() / (_width(rules) + 1))
        for index, card in zip(range(first, count), cards, strict=False):
            _puzzle(sheet, card, pitch, index + 1, rules, puzzles[index].turns)
    sheet.begin_page()
    top = _title(sheet, 0, tr("Answers"), which) + _GAP
    cells = _grid(QRectF(0, top, sheet.room.width(), 1000), 3, 12)
    for number, (puzzle, cell) in enumerate(zip(puzzles, cells, strict=False), 1):
        sheet.text(cell, tr("Puzzle {number}", number=number), _HEADING, bold=True)
        sheet.pegs(cell.topLeft() + QPointF(-6, 115), 100, _numbers(puzzle.code, rules))


def draw_boards(sheet: Sheet, preset: Preset) -> None:
    """Draw two lines of boards. Their codes are at the page's ends, which fold back uncut."""
    rules, room = preset.rules, sheet.room
    across = 3 if rules.pegs <= 4 else 2
    height = (room.height() - _RULES) / 2 - _FLAP - _GAP
    sheet.begin_page()
    top = _title(sheet, _FLAP + height + _GAP + 15, about(preset.name).title, "")
    _legend(sheet, top, rules, words.how_to_play())
    upper, lower = _FLAP, room.bottom() - _FLAP
    for fold, outwards, boards_top in ((upper, -1, upper + 30), (lower, 1, lower - 30 - height)):
        note = QRectF(0, fold - _GAP, room.width(), 2 * _GAP)
        taken = sheet.text(note, tr("Fold here"), SMALL, Align.AlignCenter)
        sheet.line(0, taken.left() - 15, fold, dashed=True)
        sheet.line(taken.right() + 15, room.right(), fold, dashed=True)
        for cell in _grid(QRectF(0, boards_top, room.width(), height), across, across):
            _board(sheet, cell, rules, fold + outwards * _FLAP * 0.58)


def _puzzle(
    sheet: Sheet, card: QRectF, pitch: float, number: int, rules: Rules, turns: Sequence[Turn]
) -> None:
    sheet.frame(card)
    inside = card.adjusted(pitch / 2, pitch / 4, -pitch / 2, -pitch / 4)
    heading = tr("Puzzle {number}", number=number)
    sheet.text(inside, heading, max(_HEADING, pitch * 0.4), bold=True)
    for row, turn in enumerate(turns):
        _turn(sheet, inside.topLeft() + QPointF(0, (row + 1.35) * pitch), pitch, rules, turn)
    answer = QRectF(inside.left(), inside.bottom() - pitch, inside.width(), pitch)
    sheet.line(answer.left(), answer.right(), answer.top() - 0.15 * pitch)
    sheet.pegs(QPointF(answer.left(), answer.center().y()), pitch, [""] * rules.pegs)
    beside = answer.adjusted((rules.pegs + 0.4) * pitch, 0, 0, 0)
    sheet.text(beside, tr("Your answer"), BODY, Align.AlignVCenter)


def _board(sheet: Sheet, cell: QRectF, rules: Rules, code_y: float) -> None:
    sheet.frame(cell)
    step = (cell.height() - 30) / rules.rows
    pitch = min(step, cell.width() / (_width(rules) + 1.1))
    left = cell.center().x() - (_width(rules) - 0.7) * pitch / 2
    for row in range(rules.rows):
        y = cell.top() + 15 + (row + 0.5) * step
        label = QRectF(left - 0.8 * pitch, y - step / 2, 0.8 * pitch, step)
        sheet.text(label, str(row + 1), SMALL, Align.AlignCenter)
        sheet.pegs(QPointF(left, y), pitch, [""] * rules.pegs)
        sheet.marks(QPointF(left + (rules.pegs + 0.3) * pitch, y), pitch, [None] * rules.pegs)
    sheet.pegs(QPointF(left, code_y), pitch, [""] * rules.pegs)
    beside = QRectF(left + (rules.pegs + 0.3) * pitch, code_y - 50, 4 * pitch, 100)
    sheet.text(beside, tr("The code"), BODY, Align.AlignVCenter)


def _title(sheet: Sheet, top: float, title: str, note: str) -> float:
    """Draw a title, and give its bottom."""
    line = QRectF(0, top, sheet.room.width(), _TITLE * 1.3)
    sheet.text(line, title, _TITLE, Align.AlignVCenter, bold=True)
    sheet.text(line, note, _HEADING, Align.AlignVCenter | Align.AlignRight)
    return line.bottom() + 10


def _legend(sheet: Sheet, top: float, rules: Rules, task: str) -> float:
    """Draw the rules, the meaning of each mark and an example, and give their bottom."""
    width, pitch = sheet.room.width(), _IN_LEGEND
    said = f"{words.about_the_code(rules)} {task}"
    top = sheet.text(QRectF(0, top, width, 0), said).bottom() + 20
    for row, (mark, meaning) in enumerate(words.mark_meanings().items()):
        line = QRectF(60, top + row * 48, width / 2, 48)
        sheet.marks(QPointF(0, line.center().y()), 75, [mark])
        sheet.text(line, meaning, BODY, Align.AlignVCenter)
    (code, guess), left = example(rules), width - _width(rules) * pitch
    for row, name in enumerate((tr("If the code were"), tr("this guess would earn"))):
        label = QRectF(0, top + row * 72, left - 15, 72)
        sheet.text(label, name, BODY, Align.AlignVCenter | Align.AlignRight)
    sheet.pegs(QPointF(left, top + 36), pitch, _numbers(code, rules))
    _turn(sheet, QPointF(left, top + 108), pitch, rules, rules.turn(code, guess))
    return sheet.text(QRectF(0, top + 160, width, 0), words.about_the_marks(rules), SMALL).bottom()


def _turn(sheet: Sheet, start: QPointF, pitch: float, rules: Rules, turn: Turn) -> None:
    sheet.pegs(start, pitch, _numbers(turn.guess, rules))
    beside = start + QPointF((rules.pegs + 0.3) * pitch, 0)
    sheet.marks(beside, pitch, key_pegs(turn.feedback, rules.pegs))


def _numbers(code: Code, rules: Rules) -> list[str]:
    return [peg_keys(rules)[peg] for peg in code]


def _width(rules: Rules) -> float:
    """How wide a row is with its marks, in pegs."""
    return rules.pegs * (1 + MARK_STEP) + 0.3


def _grid(room: QRectF, across: int, count: int) -> list[QRectF]:
    """Share out the room among equal cells, in reading order."""
    x_step = (room.width() + _GAP) / across
    y_step = (room.height() + _GAP) / math.ceil(count / across)
    first = QRectF(room.left(), room.top(), x_step - _GAP, y_step - _GAP)
    return [first.translated(at % across * x_step, at // across * y_step) for at in range(count)]
