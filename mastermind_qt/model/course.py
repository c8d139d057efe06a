"""How far the player has come: in the lessons, and with their own mistakes.

Each lesson and each drill has a key of its own, so that two computers' progress merges.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import reduce
from random import Random
from typing import NamedTuple

from mastermind_qt.coach.lessons import LESSONS, PATH, Lesson, Stage, Task
from mastermind_qt.coach.stock import disguised
from mastermind_qt.core.game import Game
from mastermind_qt.core.skill import RowGrade
from mastermind_qt.storage.fields import UNREADABLE, numbers, typed
from mastermind_qt.storage.grades import GradeBook
from mastermind_qt.storage.schema import DRILL, LAST_LESSON, LESSON, LESSON_GAME
from mastermind_qt.storage.store import Store

DRILLS = "mistakes"
LEAST_LOSS = 0.25
DRILLS_AT_A_TIME = 5
# So many right answers in a row retire a drill.
MASTERED = 2
AFTER_A_MISS, AFTER_A_HIT = timedelta(minutes=10), timedelta(hours=20)


class Drill(NamedTuple):
    streak: int = 0
    due: datetime | None = None


class Course:
    def __init__(self, store: Store, chance: Random, now: Callable[[], datetime]) -> None:
        self._store, self._book = store, GradeBook(store)
        self._chance, self._now = chance, now

    def stages_done(self, lesson: Lesson) -> int:
        done = self._store.recall(LESSON + lesson.name)
        return max(0, min(done, len(lesson.stages))) if isinstance(done, int) else 0

    def is_done(self, lesson: Lesson) -> bool:
        return self.stages_done(lesson) == len(lesson.stages)

    def next_lesson(self) -> Lesson | None:
        return next((lesson for lesson in LESSONS if not self.is_done(lesson)), None)

    def place_on_the_path(self) -> Lesson | None:
        """The first that is not done. The two games are passed over once a lesson is begun."""
        if any(map(self.stages_done, LESSONS)):
            return self.next_lesson()
        return next(lesson for lesson in PATH if not self.is_done(lesson))

    def note_begun(self, lesson: Lesson) -> None:
        if lesson in PATH and self._store.recall(LAST_LESSON) != lesson.name:
            self._store.remember(LAST_LESSON, lesson.name)

    def lesson_to_continue(self) -> Lesson | None:
        last = self._store.recall(LAST_LESSON)
        return next((each for each in PATH if each.name == last and not self.is_done(each)), None)

    def keep_game(self, lesson: Lesson, game: Game) -> None:
        """Store the rows of a lesson's game, until it is over."""
        codes = [game.code, *(turn.guess for turn in game.turns)]
        self._store.remember(LESSON_GAME, None if game.outcome else {lesson.name: codes})

    def kept_game(self, lesson: Lesson) -> Game | None:
        rules = lesson.stages[-1].preset.rules
        with suppress(*UNREADABLE):
            codes = typed(self._store.recall(LESSON_GAME), dict)[lesson.name]
            code, *guesses = (numbers(each, rules.peg_kinds) for each in codes)
            game = reduce(Game.play, guesses, Game(rules, code))
            return None if game.outcome else game
        return None

    def drills_due(self) -> int:
        return len(self._due())

    def drills(self) -> Lesson:
        """The worst of the mistakes that are due. There may be none."""
        stages = []
        for game, mistake in self._due()[:DRILLS_AT_A_TIME]:
            if (session := self._store.finished(game)) and (code := session.game.code):
                turns = session.game.turns[: mistake.row + 1]
                if self._drill(game).due:
                    guesses = (turn.guess for turn in turns)
                    code, turns = disguised(session.rules, code, guesses, self._chance)
                *given, played = (turn.guess for turn in turns)
                stage = Stage(Task.IMPROVE, None, session.preset, code, tuple(given))
                stages.append(stage._replace(name=game, mistake=played))
        return Lesson(DRILLS, tuple(stages))

    def note_first_answer(self, stage: Stage, right: bool) -> None:
        if stage.task is Task.IMPROVE:
            streak = self._drill(stage.name).streak + 1 if right else 0
            due = self._now() + (AFTER_A_HIT if right else AFTER_A_MISS)
            self._store.remember(DRILL + stage.name, {"streak": streak, "due": due.isoformat()})

    def note_stages_done(self, lesson: Lesson, done: int) -> None:
        if lesson.name != DRILLS and done > self.stages_done(lesson):
            self._store.remember(LESSON + lesson.name, done)

    def _due(self) -> list[tuple[str, RowGrade]]:
        """Find each game's worst row that is due, but never an opening."""
        found = []
        for game, grades in self._book.latest().items():
            mistakes = [each for each in grades.rows if each.row and each.lost >= LEAST_LOSS]
            streak, due = self._drill(game) if mistakes else Drill(MASTERED)
            if streak < MASTERED and (not due or due <= self._now()):
                found.append((game, max(mistakes, key=lambda each: each.lost)))
        return sorted(found, key=lambda pair: pair[1].lost, reverse=True)

    def _drill(self, game: str) -> Drill:
        with suppress(*UNREADABLE):
            fields = typed(self._store.recall(DRILL + game), dict)
            due = datetime.fromisoformat(fields["due"]).replace(tzinfo=None)
            return Drill(typed(fields["streak"], int), due)
        return Drill()
