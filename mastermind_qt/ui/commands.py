"""What a menu item and a button may both do."""

from datetime import date

from PySide6.QtGui import QGuiApplication

from mastermind_qt.core.modes import Kind
from mastermind_qt.core.sitting import Sitting

from .context import Context
from .dialogs.dialog import confirm
from .words import results
from .words.translate import tr

PLAY = "play"


def play(context: Context, kind: str) -> None:
    context.models.library.play(kind)
    context.go(PLAY)


def resume(context: Context, sitting: Sitting) -> None:
    context.models.library.resume(sitting)
    context.go(PLAY)


def play_daily(context: Context, day: date | None = None) -> None:
    library = context.models.library
    library.play_daily(day or library.today())
    context.go(PLAY)


def start(context: Context, fresh: Sitting) -> None:
    """Start a game that was set up, asking first if that would cut another short."""

    def go_ahead() -> None:
        context.models.library.start(fresh)
        context.go(PLAY)

    if displaced := context.models.library.at_stake_in(fresh.slot):
        confirm(context, tr("Start a new game?"), _cost(displaced), tr("New game"), go_ahead)
    else:
        go_ahead()


def new_game(context: Context) -> None:
    def go_ahead() -> None:
        context.models.library.new_game()
        context.go(PLAY)

    sitting = context.sitting
    if sitting.at_stake and not sitting.over:
        confirm(context, tr("Start a new game?"), _cost(sitting), tr("New game"), go_ahead)
    else:
        go_ahead()


def review(context: Context, sitting: Sitting) -> None:
    context.models.review.begin(sitting)
    context.go("review")


def retry(context: Context, sitting: Sitting, row: int) -> None:
    context.models.library.retry(sitting, row)
    context.go(PLAY)


def copy_invitation(context: Context) -> None:
    QGuiApplication.clipboard().setText(results.invitation(context.sitting))
    context.tell(tr("Copied. The game ID is {id}.", id=context.sitting.game_id))


def copy_result(context: Context) -> None:
    QGuiApplication.clipboard().setText(results.chat_result(context.sitting))
    context.tell(tr("The result is copied, ready to paste."))


def _cost(sitting: Sitting) -> str:
    if sitting.match:
        return tr("The match in progress will end, and start again from nothing.")
    if sitting.kind == Kind.DAILY:
        return tr("The daily code has one attempt, and this one will count as a loss.")
    if sitting.practice or not sitting.person_breaks:
        return tr("The game in progress will end.")
    return tr("The game in progress will count as a loss.")
