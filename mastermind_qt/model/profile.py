"""All that belongs to one player: games, settings and progress, and the models that use them."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QObject, QTimer

from mastermind_qt import model
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.players import Player

from .coach_model import CoachModel
from .computer_player import ComputerPlayer
from .game_model import GameModel
from .jobs import Job, Worker
from .maintenance import Maintenance
from .note_keeper import NoteKeeper
from .records import Records
from .review_model import ReviewModel
from .roster import Roster
from .settings import SettingsModel
from .solo_play import SoloPlay, game_to_resume
from .world import World

_FIRST_GRADING_MS = 1500


class Profile(QObject):
    """One player's models. They wait, with whatever is on the board, while someone else plays."""

    def __init__(
        self,
        number: int,
        roster: Roster,
        world: World,
        worker: Worker,
        maintenance: Maintenance,
        covered_games: Callable[[], set[str]],
    ) -> None:
        super().__init__(roster)
        self.world, self.worker = world, worker
        self._roster, self._maintenance, self._covered_games = roster, maintenance, covered_games
        self.store = roster.store_of(number)
        self.records = Records(self.store, world.now)
        self.settings = SettingsModel(self.store, world.now, self)
        dealer = Dealer(world.chance)
        first = game_to_resume(self.store, dealer, world.now())
        self.game = GameModel(first, world.clock, world.now, self)
        self.solo = SoloPlay(
            self.game, self.store, dealer, world.now, roster.remark_on, lambda: self.solving
        )
        self.solo.show(first)
        self.coach = CoachModel(self.game, self.settings, worker)
        NoteKeeper(self.game, self.settings)
        self.computer = ComputerPlayer(
            self.game, self.store, worker, world.chance, world.computer_pause_ms
        )
        self.review = ReviewModel(first, worker, self)
        self.game.changed.connect(maintenance.check_daily)
        roster.changed.connect(self.settings.reload)
        maintenance.reloaded.connect(self.solo.reload)
        # Once it is made, the grader works through older games by itself.
        self._grader: model.grader.Grader | None = None
        self._first_grading = QTimer(self, singleShot=True, interval=_FIRST_GRADING_MS)
        self._first_grading.timeout.connect(lambda: self.grader)
        self._first_grading.start()

    @property
    def player(self) -> Player:
        return self._roster.player(self.store.player)

    @property
    def grader(self) -> "model.grader.Grader":
        self._first_grading.stop()
        if not self._grader:
            self._grader = model.grader.Grader(
                self.game, self.store, self._maintenance, self.worker
            )
        return self._grader

    @cached_property
    def course(self) -> "model.course.Course":
        return model.course.Course(self.store, self.world.chance, self.world.now)

    @cached_property
    def tutor(self) -> "model.tutor.Tutor":
        return model.tutor.Tutor(self.solo, self.course, self.coach, self.worker, self.world.chance)

    @cached_property
    def solving(self) -> "model.solving.Solving":
        return model.solving.Solving(self.solo, self.worker)

    @cached_property
    def copying(self) -> "model.copying.Copying":
        return model.copying.Copying(
            self.store, self._maintenance, self.records.today, self._covered_games
        )

    @cached_property
    def printing(self) -> "model.printing.Printing":
        return model.printing.Printing(self.store, self.world.chance, Job(self.worker, self))

    def step_away(self) -> None:
        """Stop the clock and all work in the background."""
        self._first_grading.stop()
        self.game.attend(False)
        self.coach.watch(False)
        self.computer.watch(False)
        self.records.forget()
        if self._grader:
            self._grader.close()
            self._grader = None

    def come_back(self) -> None:
        """Go on as a launch would, unless the board holds practice, which is stored nowhere."""
        if self.game.session.over or not self.game.session.practice:
            self.solo.go_back_to_own_game()
        self._first_grading.start()
