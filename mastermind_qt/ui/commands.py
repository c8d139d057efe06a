"""What a menu item and a button may both do."""

from collections.abc import Callable
from datetime import date

from PySide6.QtGui import QGuiApplication

from mastermind_qt.core.session import Session
from mastermind_qt.words import results
from mastermind_qt.words.games import cost_of_leaving
from mastermind_qt.words.translate import tr

from .context import Context
from .dialogs.dialog import confirm

PLAY, TABLE = "play", "table"


def play(context: Context, kind: str, day: date | None = None) -> None:
    context.models.saved_games.play(kind, day)
    context.go(PLAY)


def resume(context: Context, session: Session) -> None:
    context.models.saved_games.resume(session)
    context.go(PLAY)


def start(context: Context, fresh: Session) -> None:
    """Start a game that was set up, asking first if that would cut another short."""

    def go_ahead() -> None:
        context.models.saved_games.start(fresh)
        context.go(PLAY)

    if displaced := context.models.saved_games.displaced_by(fresh):
        confirm(
            context, tr("Start a new game?"), cost_of_leaving(displaced), tr("New game"), go_ahead
        )
    else:
        go_ahead()


def resume_table(context: Context) -> None:
    context.models.table.resume()
    context.go(PLAY)


def close_table(context: Context) -> None:
    def go_ahead() -> None:
        context.models.table.close()
        context.go(PLAY)

    cost = tr("Its games will end, and its link will stop working.")
    confirm(context, tr("Close the table?"), cost, tr("Close the table"), go_ahead)


def move_table_on(context: Context, request: Callable[[], None]) -> None:
    """Ask first, if that would cut a game at the table short."""
    if (hosting := context.models.table.on_board) and hosting.would_cut_games_short:
        cost = tr("The games at the table will end.")
        confirm(context, tr("Start a new game?"), cost, tr("New game"), request)
    else:
        request()


def new_game(context: Context) -> None:
    if hosting := context.models.table.on_board:
        context.go(PLAY)
        move_table_on(context, hosting.play_again)
        return

    def go_ahead() -> None:
        context.models.saved_games.new_game()
        context.go(PLAY)

    session = context.models.game.session
    if session.at_stake and not session.over:
        confirm(
            context, tr("Start a new game?"), cost_of_leaving(session), tr("New game"), go_ahead
        )
    else:
        go_ahead()


def review(context: Context, session: Session) -> None:
    context.models.review.begin(session)
    context.go("child-review" if session.preset.playful else "review")


def retry(context: Context, session: Session, row: int) -> None:
    context.models.saved_games.retry(session, row)
    context.go(PLAY)


def copy_invitation(context: Context) -> None:
    game_id = context.models.game.session.game_id
    QGuiApplication.clipboard().setText(results.invitation(game_id))
    context.tell(tr("Copied. The game ID is {id}.", id=game_id))


def copy_result(context: Context) -> None:
    game = context.models.game
    QGuiApplication.clipboard().setText(results.chat_result(game.view, game.session.game_id))
    context.tell(tr("The result is copied, ready to paste."))


def hint(context: Context) -> None:
    assist(context, context.models.coach.go_deeper)


def assist(context: Context, help_: Callable[[], None]) -> None:
    """Ask first, if the coach's help would cost a streak."""
    coach = context.models.coach
    if coach.can_hint and coach.help_costs_a_streak:
        cost = tr("With a hint, today's code will not count towards your streak.")
        confirm(context, tr("Take a hint?"), cost, tr("Take the hint"), help_)
    else:
        help_()
