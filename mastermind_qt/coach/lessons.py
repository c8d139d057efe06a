"""Every lesson, as data. `model/tutor.py` plays them, and `words/lessons.py` has their text."""

from enum import Enum, auto
from itertools import pairwise
from typing import Any, NamedTuple

from mastermind_qt.core import PRESETS, Code, Feedback, Rules, Turn
from mastermind_qt.core.presets import CUSTOM, Preset
from mastermind_qt.core.skill import Slip
from mastermind_qt.reasoning import FAMILIES, Fact, Family, Kind, Step, Technique

from .facts import RowReview


class Task(Enum):
    # With the code uncovered: play any row, or one that earns given marks.
    PLACE = auto()
    EARN = auto()
    # Play a whole game, with the coach.
    WIN = auto()
    # Write given notes; or note something that is certain.
    WRITE = auto()
    NOTE = auto()
    # Make a guess that fits every row: just its colours, just their places, or all of it.
    COLOURS = auto()
    PLACES = auto()
    FIT = auto()
    # Make a good guess: in the first row, among possible codes, where only a probe is, or anywhere.
    OPEN = auto()
    CHOOSE = auto()
    PROBE = auto()
    IMPROVE = auto()


class Stage(NamedTuple):
    """One idea, and what is asked of it. Whatever is left open here is drawn afresh each time."""

    task: Task
    technique: Technique | None = None
    preset: Preset = PRESETS["classic"]
    code: Code | None = None
    # The rows that are given or, with the code uncovered, a row that earns the marks asked for.
    guesses: tuple[Code, ...] = ()
    # How many rows are given, if they are drawn afresh.
    rows: int = 0
    # The notes to write.
    notes: tuple[Fact, ...] = ()
    # What is shown first, with its answer. It is the same every time.
    example: "Stage | None" = None
    is_example: bool = False
    # Each choice on the way to a guess is prompted.
    guided: bool = False
    # Names its idea, or the game that a drill comes from.
    name: str = ""
    # In a drill, the guess that was played at the time.
    mistake: Code | None = None


UNCOVERED = (Task.PLACE, Task.EARN)
NOTING = (Task.WRITE, Task.NOTE)
BUILDING = (Task.COLOURS, Task.PLACES, Task.FIT)


class Lesson(NamedTuple):
    """Progress is stored as a count of stages, so a released lesson must never gain one."""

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
    # The pegs that are in the row to begin with.
    pegs: Code | None = None


class Verdict(NamedTuple):
    right: bool
    guess: Code | None = None
    # The rows that the answer breaks.
    rows: tuple[int, ...] = ()
    # A note that does not follow and, unless rows break it, a possible code that lacks it.
    note: Fact | None = None
    exception: Code | None = None
    review: RowReview | None = None


def _shown_first(stage: Stage, **differences: Any) -> Stage:
    return stage._replace(example=stage._replace(is_example=True, **differences))


def _reasoning(name: str, teaches: tuple[Technique, ...], *practised: Technique) -> Lesson:
    """Each technique has its example the first time that it comes."""
    stages = (
        Stage(Task.NOTE, each) if each in practised[:at] else _shown_first(Stage(Task.NOTE, each))
        for at, each in enumerate(practised)
    )
    return Lesson(name, tuple(stages), teaches)


def _guessing(name: str, stage: Stage, slip: Slip) -> Lesson:
    return Lesson(name, (_shown_first(stage), stage, stage), (slip,))


def _board(pegs: int, colours: int) -> Preset:
    return Preset(CUSTOM, Rules(pegs, colours))


def _earning(name: str, shown: Code, asked: Code) -> Stage:
    return _shown_first(Stage(Task.EARN, code=_CODE, guesses=(asked,), name=name), guesses=(shown,))


_T, _CODE = Technique, (0, 1, 2, 3)
FIRST_GAME = Lesson(
    "first-game",
    (
        Stage(Task.PLACE, code=_CODE, guesses=((0, 2, 4, 4),), name="welcome"),
        _earning("exact", shown=(0, 4, 2, 5), asked=(0, 4, 4, 5)),
        _earning("misplaced", shown=(2, 4, 5, 0), asked=(1, 4, 4, 5)),
        _earning("order", shown=(5, 4, 1, 3), asked=(0, 2, 4, 4)),
        Stage(Task.WIN, preset=Preset("classic", Rules(3, 4)), name="win"),
    ),
)
COACHED_GAME = Lesson("coached-game", (Stage(Task.WIN, name="coached"),))
LESSONS = (
    Lesson(
        "marks",
        (
            _shown_first(Stage(Task.EARN, name="repeats"), code=_CODE, guesses=((0, 0, 0, 5),)),
            _shown_first(Stage(Task.EARN, name="exact-first"), code=_CODE, guesses=((3, 4, 5, 3),)),
            *[Stage(Task.EARN)] * 2,
        ),
        (_T.EXACT_PEG, _T.UNMARKED_PEG, _T.MISPLACED_PEG),
    ),
    Lesson(
        "notebook",
        (
            Stage(Task.WRITE, notes=(Fact(Kind.NOT_AT, 0, 0),), name="rule-out"),
            Stage(Task.WRITE, notes=(Fact(Kind.AT, 1, 1),), name="certain"),
            Stage(
                Task.WRITE,
                notes=(Fact(Kind.AT_LEAST, 2, 1), Fact(Kind.AT_MOST, 3, 0)),
                name="count",
            ),
        ),
    ),
    _reasoning(
        "one-row",
        (_T.NO_MARKS, _T.NO_EXACT_MARKS, _T.ALL_MARKS, _T.ONE_COLOUR),
        *(_T.NO_MARKS, _T.NO_EXACT_MARKS, _T.ONE_COLOUR, _T.ALL_MARKS),
    ),
    Lesson(
        "fit",
        (_shown_first(Stage(Task.FIT, rows=1)), *[Stage(Task.FIT, rows=1)] * 2),
    ),
    Lesson(
        "building",
        (
            _shown_first(Stage(Task.COLOURS, rows=2, guided=True)),
            _shown_first(Stage(Task.PLACES, rows=2, guided=True)),
            Stage(Task.FIT, rows=2, guided=True, name="variety"),
            Stage(Task.FIT, rows=3, name="go-back"),
        ),
        (Slip.MISFIT,),
    ),
    Lesson(
        "opening",
        (
            _shown_first(Stage(Task.OPEN)),
            *(Stage(Task.OPEN, preset=_board(pegs, 8), name="more-colours") for pegs in (4, 5)),
        ),
        (Slip.OPENING,),
    ),
    _reasoning(
        "only-these",
        (_T.ONLY_THESE_EXACT, _T.ONLY_THESE_MARKED, _T.MARKS_LEFT_OVER),
        *(_T.ONLY_THESE_EXACT, _T.ONLY_THESE_MARKED) * 2,
    ),
    _reasoning(
        "used-up",
        (
            *(_T.MARKS_USED_UP, _T.EXACT_MARKS_USED_UP, _T.TOO_FEW_MARKS),
            *(_T.NO_MISPLACED_MARKS, _T.ONLY_IN_PLACE),
        ),
        *(_T.MARKS_USED_UP, _T.EXACT_MARKS_USED_UP) * 2,
    ),
    _reasoning(
        "counting",
        (*FAMILIES[Family.NOTES], _T.MISSING_PEGS_KNOWN, _T.MISSING_PEGS_NEEDED),
        *(_T.LAST_PLACES, _T.LAST_COLOUR, _T.CODE_IS_FULL, _T.LAST_PLACES),
    ),
    _reasoning(
        "two-rows",
        FAMILIES[Family.TWO_ROWS],
        *(_T.COMPARE_EXACT, _T.COMPARE_MARKS, _T.COMPARE_EXACT),
    ),
    _reasoning("supposing", FAMILIES[Family.SUPPOSING], *[_T.SUPPOSE] * 3),
    _guessing("choosing", Stage(Task.CHOOSE), Slip.POOR_SPLIT),
    _guessing("probing", Stage(Task.PROBE), Slip.MISSED_PROBE),
)
PATH = (FIRST_GAME, COACHED_GAME, *LESSONS)


def lesson_for(subject: Technique | Slip) -> Lesson:
    return next(lesson for lesson in LESSONS if subject in lesson.teaches)


def lesson_number(lesson: Lesson) -> int:
    return LESSONS.index(lesson) + 1


def lesson_after(lesson: Lesson) -> Lesson | None:
    return dict(pairwise(PATH)).get(lesson)
