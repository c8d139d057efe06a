"""What the player can ask for from a menu or a page, with any question that must come first."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication

from mastermind_qt import coach, words
from mastermind_qt.core.players import VISITOR, Player
from mastermind_qt.core.puzzle_id import Shared
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.model.household import Household
from mastermind_qt.words.games import about, cost_of_leaving
from mastermind_qt.words.translate import tr

from .context import GAMES, PLAY, PLAYERS, Context
from .dialog import confirm, inform

Act = Callable[[], object]


def opening_page(household: Household) -> str:
    """Name the page that a launch or a change of player leads to."""
    if household.is_asking:
        return PLAYERS
    session = household.profile.game.session
    to_choose = (session.untouched or not session.unfinished) and not household.table.on_board
    return GAMES if household.player.child and to_choose else PLAY


class Commands:
    def __init__(self, context: Context, household: Household) -> None:
        self._context, self._household, self._profile = context, household, household.profile
        self._game, self._solo = self._profile.game, self._profile.solo

    def choose_player(self, player: Player) -> None:
        if self._household.is_playing(player.number):
            self._context.go(opening_page(self._household))
        else:
            self._household.choose(player)

    def visit(self) -> None:
        self.choose_player(Player(VISITOR))

    def play(self, kind: str, day: date | None = None) -> None:
        self._to_board(partial(self._solo.play_kind, kind, day))

    def resume(self, session: Session) -> None:
        self._to_board(partial(self._solo.resume, session))

    def show(self, finished: Session) -> None:
        if finished.id in self._household.table.games_in_play():
            self._say_why_covered()
        else:
            self._to_board(partial(self._solo.show, finished))

    def retry(self, row: int, finished: Session | None = None) -> None:
        """Practise from this row of a game, or of the one on the board."""
        self._to_board(partial(self._solo.retry, finished or self._game.session, row))

    def start(self, kind: str, setup: Setup) -> None:
        fresh = self._solo.dealer.deal(kind, setup)
        displaced = self._solo.displaced_by(fresh)
        cost = cost_of_leaving(displaced) if displaced else ""
        self.start_after_asking(cost, partial(self._solo.start, fresh))

    def play_level(self, level: int) -> None:
        """Go to a puzzle of a level that the player has reached."""
        puzzle = self._solo.puzzle_at(level)
        if not puzzle.game.turns:
            cost = tr("The game in progress will end.") if self._solo.displaced_by(puzzle) else ""
            self.start_after_asking(cost, partial(self._solo.start, puzzle))
        elif puzzle.id != self._game.view.id:
            self.resume(puzzle)
        else:
            self._context.go(PLAY)

    def new_game(self) -> None:
        activity = self._game.activity
        if self._game.view.entry:
            clear = partial(self._to_board, activity.next_game)
            self._ask(tr("Clear the rows?"), activity.cost_of_next_game(), tr("Clear"), clear)
        else:
            self.start_after_asking(activity.cost_of_next_game(), activity.next_game)

    def play_again(self, finished: Session) -> None:
        self._solo.show(finished)
        self.new_game()

    def swap_roles(self) -> None:
        activity = self._game.activity
        self.start_after_asking(activity.cost_of_swapping_roles(), activity.swap_roles)

    def start_after_asking(self, cost: str, start: Act) -> None:
        self._ask(tr("Start a new game?"), cost, tr("New game"), partial(self._to_board, start))

    def give_up(self) -> None:
        game, asked_about = self._game, self._game.view.id

        def go_ahead() -> None:
            # At a table, the next game may have begun meanwhile.
            if game.view.id == asked_about:
                game.give_up()

        self._ask(tr("Give up?"), game.activity.cost_of_giving_up(), tr("Give up"), go_ahead)

    def play_shared(self, shared: Shared) -> None:
        warning = tr(
            "This is the code of a game which you have not finished. "
            "If you play it here, that game will not count towards a streak or a record."
        )
        cost = warning if self._solo.is_own_code(shared) else ""
        play = partial(self._to_board, partial(self._solo.play_shared, shared))
        self._ask(tr("Open the shared game?"), cost, tr("Open"), play)

    def resume_table(self) -> None:
        self._to_board(self._household.table.resume)

    def close_table(self) -> None:
        cost = tr("Nobody can play at it until you open it again. Its link and its games are kept.")
        close = partial(self._to_board, self._household.table.close)
        self._ask(tr("Close the table?"), cost, tr("Close the table"), close)

    def start_lesson(self, lesson: "coach.lessons.Lesson") -> None:
        self._to_board(partial(self._profile.tutor.begin, lesson))

    def start_first_game(self) -> None:
        self.start_lesson(coach.lessons.FIRST_GAME)

    def start_drills(self) -> None:
        if (drills := self._profile.course.drills()).stages:
            self.start_lesson(drills)
            return
        why = tr(
            "None is waiting. When a row in one of your games loses ground, its position comes "
            "here for you to try again."
        )
        inform(self._context, "no-mistakes", about(drills.name).title, why)

    def review(self, finished: Session | None = None) -> None:
        """Review a game, or the one on the board."""
        session = finished or self._game.session
        is_on_board = session.id == self._game.session.id
        if not is_on_board and session.id in self._household.table.games_in_play():
            self._say_why_covered()
            return
        self._profile.review.begin(session)
        self._context.go("child-review" if session.preset.playful else "review")

    def can_open_in_solve(self) -> bool:
        """Whether the board has a finished game or a puzzle, which nobody else is playing for."""
        view = self._game.view
        is_open = view.over or view.is_puzzle
        at_stake = self._game.activity.needs().other_screens and (
            view.id in self._household.table.games_in_play()
        )
        return is_open and bool(view.game.turns) and not (view.entry or at_stake)

    def open_in_solve(self) -> None:
        session, solving = self._game.session, self._profile.solving
        enter = partial(self._to_board, partial(solving.enter_game, session))
        ask = partial(
            self._ask, tr("Open in Solve?"), solving.cost_of_next_game(), tr("Open"), enter
        )
        if session.over:
            ask()
        else:
            self.assist(ask)

    def copy_invitation(self, shared: Shared | None = None) -> None:
        """Copy a message that invites a friend to this game, or to the one on the board."""
        if shared := shared or self._game.session.shared:
            QGuiApplication.clipboard().setText(words.sharing.invitation(shared))
            puzzle = tr("The puzzle is copied, ready to paste into a message.")
            game = tr("Copied. The game ID is {id}.", id=shared.id)
            self._context.show_status(puzzle if shared.guesses else game)

    def copy_result(self) -> None:
        if shared := self._game.session.shared:
            QGuiApplication.clipboard().setText(words.sharing.chat_result(self._game.view, shared))
            self._context.show_status(tr("The result is copied, ready to paste."))

    def hint(self) -> None:
        activity = self._game.activity
        self.assist(self._profile.coach.go_deeper if activity.has_coach else activity.help)

    def assist(self, help_: Act) -> None:
        """Take the coach's help, asking first if that would cost a streak."""
        warning = tr("With a hint, today's code will not count towards your streak.")
        if self._game.view.is_puzzle:
            warning = tr("With a hint, today's puzzle will not count towards your streak.")
        cost = warning if self._profile.coach.help_costs_a_streak else ""
        self._ask(tr("Take a hint?"), cost, tr("Take the hint"), help_)

    def _say_why_covered(self) -> None:
        if self._household.table.hosting:
            why = tr(
                "Others are playing this code at the table. It shows once they have finished, or "
                "have made no move for two minutes."
            )
        else:
            why = tr(
                "The table stopped before this round was decided. Open it again, under Tablet or "
                "phone. The code shows once the others have finished, or have made no move for "
                "two minutes."
            )
        inform(self._context, "code-in-play", tr("The round is still open"), why)

    def _to_board(self, open_game: Act) -> None:
        open_game()
        self._context.go(PLAY)

    def _ask(self, question: str, cost: str, verb: str, action: Act) -> None:
        """Act at once if there is no cost."""
        if cost:
            confirm(self._context, question, cost, verb, action)
        else:
            action()
