"""Every lesson, as data. `model/tutor.py` plays them, and `words/lessons.py` has their text."""

from enum import Enum, auto
from typing import NamedTuple

from mastermind_qt.core import PRESETS, Code, Feedback, Rules, Turn
from mastermind_qt.core.presets import CUSTOM, Preset
from mastermind_qt.core.skill import Slip
from mastermind_qt.reasoning import FAMILIES, Fact, Family, Step, Technique

from .facts import RowReview


class Task(Enum):
    # With the code uncovered: play any row, or one that earns given marks.
    PLACE = auto()
    EARN = auto()
    WIN = auto()
    # Note something that is certain.
    NOTE = auto()
    # Make a guess that fits every row.
    FIT = auto()
    # Make a good guess: in the first row, among possible codes, where only a probe is, or anywhere.
    OPEN = auto()
    CHOOSE = auto()
    PROBE = auto()
    IMPROVE = auto()


class Stage(NamedTuple):
    """What is asked. Whatever is left open here is drawn afresh each time."""

    task: Task
    technique: Technique | None = None
    preset: Preset = PRESETS["classic"]
    code: Code | None = None
    # The rows that are given or, with the code uncovered, a row that earns the marks asked for.
    guesses: tuple[Code, ...] = ()
    # A worked stage shows its answer, and is the same every time.
    worked: bool = False
    # Names a text of its own, or the game that a drill comes from.
    name: str = ""
    # In a drill, the guess that was played at the time.
    mistake: Code | None = None


class Lesson(NamedTuple):
    name: str
    stages: tuple[Stage, ...]
    # What leads here, from a hint or from the statistics.
    teaches: tuple[Technique | Slip, ...] = ()


class Exercise(NamedTuple):
    """A stage's position, with one right answer: a step, or else a guess."""

    code: Code
    turns: tuple[Turn, ...] = ()
    notes: tuple[Fact, ...] = ()
    step: Step | None = None
    guess: Code | None = None
    marks: Feedback | None = None
    # Every possible code, where the task is to choose among few.
    possible: tuple[Code, ...] = ()


class Verdict(NamedTuple):
    right: bool
    guess: Code | None = None
    # The rows that the answer breaks.
    rows: tuple[int, ...] = ()
    # A note that does not follow and, unless rows break it, a possible code that lacks it.
    note: Fact | None = None
    exception: Code | None = None
    review: RowReview | None = None


def _reasoning(name: str, teaches: tuple[Technique, ...], *practised: Technique) -> Lesson:
    worked = Stage(Task.NOTE, practised[0], worked=True)
    return Lesson(name, (worked, *(Stage(Task.NOTE, each) for each in practised)), teaches)


def _guessing(name: str, task: Task, slip: Slip) -> Lesson:
    return Lesson(name, (Stage(task, worked=True), *[Stage(task)] * 3), (slip,))


def _board(pegs: int, colours: int) -> Preset:
    return Preset(CUSTOM, Rules(pegs, colours))


_T, _CODE = Technique, (0, 1, 2, 3)
FIRST_GAME = Lesson(
    "first-game",
    (
        Stage(Task.PLACE, code=_CODE, name="welcome"),
        Stage(Task.EARN, code=_CODE, guesses=((5, 4, 1, 3),), worked=True, name="order"),
        Stage(Task.EARN, code=_CODE, guesses=((0, 0, 0, 5),), worked=True, name="repeats"),
        Stage(Task.EARN, code=_CODE, guesses=((0, 2, 4, 4),), name="your-turn"),
        Stage(Task.WIN, preset=Preset("classic", Rules(3, 4)), name="win"),
    ),
)
LESSONS = (
    Lesson(
        "marks",
        (
            Stage(Task.EARN, code=(1, 0, 1, 3), guesses=((1, 1, 4, 1),), worked=True),
            *[Stage(Task.EARN)] * 4,
        ),
        (_T.EXACT_PEG, _T.UNMARKED_PEG, _T.MISPLACED_PEG),
    ),
    _reasoning(
        "one-row",
        (_T.NO_MARKS, _T.NO_EXACT_MARKS, _T.ALL_MARKS, _T.ONE_COLOUR),
        *(_T.NO_EXACT_MARKS, _T.NO_MARKS, _T.ONE_COLOUR, _T.ALL_MARKS),
    ),
    _guessing("fit", Task.FIT, Slip.MISFIT),
    Lesson(
        "opening",
        (
            Stage(Task.OPEN, worked=True),
            *(Stage(Task.OPEN, preset=_board(*size)) for size in ((4, 6), (4, 8), (5, 8))),
        ),
        (Slip.OPENING,),
    ),
    _reasoning(
        "only-these",
        (_T.ONLY_THESE_EXACT, _T.ONLY_THESE_MARKED, _T.MARKS_LEFT_OVER),
        *(_T.ONLY_THESE_EXACT, _T.ONLY_THESE_MARKED, _T.ONLY_THESE_EXACT, _T.ONLY_THESE_MARKED),
    ),
    _reasoning(
        "used-up",
        (
            *(_T.MARKS_USED_UP, _T.EXACT_MARKS_USED_UP, _T.TOO_FEW_MARKS),
            *(_T.NO_MISPLACED_MARKS, _T.ONLY_IN_PLACE),
        ),
        *(_T.MARKS_USED_UP, _T.EXACT_MARKS_USED_UP, _T.MARKS_USED_UP, _T.EXACT_MARKS_USED_UP),
    ),
    _reasoning(
        "counting",
        (*FAMILIES[Family.NOTES], _T.MISSING_PEGS_KNOWN, _T.MISSING_PEGS_NEEDED),
        *(_T.LAST_PLACES, _T.LAST_COLOUR, _T.MISSING_PEGS_NEEDED, _T.LAST_PLACES),
    ),
    _reasoning(
        "two-rows",
        FAMILIES[Family.TWO_ROWS],
        *(_T.COMPARE_EXACT, _T.COMPARE_MARKS, _T.COMPARE_EXACT),
    ),
    _reasoning("supposing", FAMILIES[Family.SUPPOSING], *[_T.SUPPOSE] * 3),
    _guessing("choosing", Task.CHOOSE, Slip.POOR_SPLIT),
    _guessing("probing", Task.PROBE, Slip.MISSED_PROBE),
)


def lesson_for(subject: Technique | Slip) -> Lesson:
    return next(lesson for lesson in LESSONS if subject in lesson.teaches)


def lesson_number(lesson: Lesson) -> int:
    return LESSONS.index(lesson) + 1
