"""Makes puzzles for paper and writes their file, in the background."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from mastermind_qt import coach
from mastermind_qt.coach.facts import PuzzleRows
from mastermind_qt.core.game_types.ladder import LEVELS
from mastermind_qt.core.progress import Progress
from mastermind_qt.storage.copies import saving_as
from mastermind_qt.storage.store import Store

from .copying_words import why_it_failed
from .jobs import Job
from .maintenance import outcome_of


class Printing:
    def __init__(self, store: Store, chance: Random, job: Job) -> None:
        self._database, self._chance, self.job = store.database, chance, job

    def make_puzzles(
        self, level: int, count: int, done: Callable[[list[PuzzleRows]], object]
    ) -> None:
        # The worker gets chance of its own, since the window goes on drawing from the world's.
        preset, chance = LEVELS[level], Random(self._chance.random())
        self.job.start(
            lambda progress: coach.puzzles.make_puzzles(preset, count, chance, progress), done
        )

    def save(self, path: Path, pdf: bytes, done: Callable[[str], object]) -> None:
        """Write the file whole or not at all. `done` is told why it failed, or nothing."""

        def write(progress: Progress) -> None:
            with saving_as(self._database, path) as draft:
                draft.write_bytes(pdf)
                # The last moment at which Stop spares an earlier file.
                progress(1)

        self.job.start(
            partial(outcome_of, write), lambda error: done(why_it_failed(error) if error else "")
        )
