"""What a menu item and a button may both do."""

from datetime import date

from PySide6.QtGui import QGuiApplication

from mastermind_qt.core.modes import Kind
from mastermind_qt.core.session import Session
from mastermind_qt.words import results
from mastermind_qt.words.translate import tr

from .context import Context
from .dialogs.dialog import confirm

PLAY = "play"


def play(context: Context, kind: str) -> None:
    context.models.saved_games.play(kind)
    context.go(PLAY)


def resume(context: Context, session: Session) -> None:
    context.models.saved_games.resume(session)
    context.go(PLAY)


def play_daily(context: Context, day: date | None = None) -> None:
    saved_games = context.models.saved_games
    saved_games.play_daily(day or saved_games.today())
    context.go(PLAY)


def start(context: Context, fresh: Session) -> None:
    """Start a game that was set up, asking first if that would cut another short."""

    def go_ahead() -> None:
        context.models.saved_games.start(fresh)
        context.go(PLAY)

    if displaced := context.models.saved_games.at_stake_in(fresh.slot):
        confirm(context, tr("Start a new game?"), _cost(displaced), tr("New game"), go_ahead)
    else:
        go_ahead()


def new_game(context: Context) -> None:
    def go_ahead() -> None:
        context.models.saved_games.new_game()
        context.go(PLAY)

    session = context.session
    if session.at_stake and not session.over:
        confirm(context, tr("Start a new game?"), _cost(session), tr("New game"), go_ahead)
    else:
        go_ahead()


def review(context: Context, session: Session) -> None:
    context.models.review.begin(session)
    context.go("review")


def retry(context: Context, session: Session, row: int) -> None:
    context.models.saved_games.retry(session, row)
    context.go(PLAY)


def copy_invitation(context: Context) -> None:
    QGuiApplication.clipboard().setText(results.invitation(context.session))
    context.tell(tr("Copied. The game ID is {id}.", id=context.session.game_id))


def copy_result(context: Context) -> None:
    QGuiApplication.clipboard().setText(results.chat_result(context.session))
    context.tell(tr("The result is copied, ready to paste."))


def _cost(session: Session) -> str:
    if session.match:
        return tr("The match in progress will end, and start again from nothing.")
    if session.kind == Kind.DAILY:
        return tr("The daily code has one attempt, and this one will count as a loss.")
    if session.practice or not session.person_breaks:
        return tr("The game in progress will end.")
    return tr("The game in progress will count as a loss.")
