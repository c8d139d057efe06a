"""What a menu item and a button may both do."""

from collections.abc import Callable
from datetime import date

from PySide6.QtGui import QGuiApplication

from mastermind_qt.core import Code, stakes
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.session import Session
from mastermind_qt.words import results
from mastermind_qt.words.games import cost_of_giving_up, cost_of_leaving
from mastermind_qt.words.translate import tr

from .context import Context
from .dialog import confirm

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
    if stakes.leaving_costs(session):
        cost = (
            cost_of_leaving(session) if session.at_stake else tr("The game in progress will end.")
        )
        confirm(context, tr("Start a new game?"), cost, tr("New game"), go_ahead)
    else:
        go_ahead()


def give_up(context: Context) -> None:
    """Ask first, if there is anything to lose. In an exercise, it only shows the answer."""
    models, session = context.models, context.models.game.session

    def go_ahead() -> None:
        # At a table, the next game may have begun meanwhile.
        if models.game.session.id == session.id:
            models.game.give_up()

    tutor = models.learning.teaching
    exercise = tutor and not tutor.plays_a_game
    if not exercise and stakes.giving_up_costs(session, models.store, models.saved_games.today()):
        confirm(context, tr("Give up?"), cost_of_giving_up(session), tr("Give up"), go_ahead)
    else:
        go_ahead()


def play_shared(context: Context, preset: Preset, code: Code) -> None:
    """Ask first, if its code is that of one of the player's own games."""
    saved_games = context.models.saved_games

    def go_ahead() -> None:
        saved_games.play_shared(preset, code)
        context.go(PLAY)

    if stakes.is_own_code(preset, code, context.models.store, saved_games.today()):
        cost = tr(
            "This is today's code, or that of a game which you have not finished. "
            "If you play it here, that game will not count towards a streak or a record."
        )
        confirm(context, tr("Open the shared game?"), cost, tr("Open"), go_ahead)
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


def choose_text_size(context: Context, size: int) -> None:
    context.models.settings.choose("text_size", size)
    context.tell(text_size_line(context))


def text_size_line(context: Context) -> str:
    shown = context.skin.text_size
    if shown < context.skin.settings.text_size:
        return tr("Text size: {size}%. Larger text needs a larger window.", size=shown)
    return tr("Text size: {size}%.", size=shown)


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
