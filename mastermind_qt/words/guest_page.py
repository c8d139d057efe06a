"""Every sentence on a guest's page, in the host's language. The page has none of its own."""

from typing import Any

from mastermind_qt.core import PRESETS
from mastermind_qt.core.names import InvisibleNameError, NameTooLongError
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.tables.joining import TableFullError
from mastermind_qt.core.tables.table import GUEST_LIMIT, WayToPlay
from mastermind_qt.core.tables.view import MemberView, TableView
from mastermind_qt.core.view import View

from . import games, play, results, rules, table
from .pieces import Vocabulary, vocabulary, vocabulary_of
from .translate import tr, trn


def fixed_texts() -> dict[str, Any]:
    """The page's own texts. It fills in the fields of the holes' names itself."""
    return {
        "join": tr("Play!"),
        "yourName": tr("Your name, if you like"),
        "connecting": tr("Looking for the table…"),
        "offline": tr("No connection. Your pegs are safe, and we keep trying…"),
        "tryAgain": tr("Try again"),
        "board": tr("Board"),
        "selector": tr("Selector"),
        "rules": tr("Rules"),
        "menu": tr("More"),
        "close": tr("Close"),
        "allBoards": tr("All boards"),
        "watch": tr("Watch {name}", name="{name}"),
        "giveUp": tr("Give up"),
        "newGame": tr("New game"),
        "otherBoard": tr("Another board"),
        "joinIn": tr("Join in"),
        "atTheTable": tr("At the table"),
        "soundOff": tr("Turn the sound off"),
        "soundOn": tr("Turn the sound on"),
        "oneTap": tr("One press of a colour fills the next hole"),
        "oneTapOffer": tr("Shall each press fill the next hole?"),
        "yes": tr("Yes, please"),
        "no": tr("No, thanks"),
        "pressAHole": tr("Now press a hole, to put it there."),
        "empty": tr("empty"),
        "hole": tr("Row {row}, peg {peg}: {piece}", row="{row}", peg="{peg}", piece="{piece}"),
        "codeHole": tr("Code, peg {peg}: {piece}", peg="{peg}", piece="{piece}"),
        "cheers": table.cheer_names(),
        # By the names in network/limits.py.
        "goodbye": {
            "not understood": tr("The table did not understand this page."),
            "too fast": tr("That was too fast for the table."),
            "too many pages": tr("Too many pages are waiting at this table."),
            "open elsewhere": tr("Your game is open in another tab."),
            "removed": tr("You are no longer at this table."),
            "table closed": tr("The table is closed. Thanks for playing!"),
        },
    }


def welcome(robot_name: str) -> str:
    return tr("Hello! You are {name}.", name=robot_name)


def why_not_joined(error: ValueError) -> str:
    if isinstance(error, NameTooLongError | InvisibleNameError):
        return games.bad_name(error)
    if isinstance(error, TableFullError):
        return trn(
            "The table is full: it has room for {n} guest.",
            "The table is full: it has room for {n} guests.",
            GUEST_LIMIT,
        )
    return tr("The table is not taking new guests. Ask whoever is at the computer.")


def game_words(game: View) -> dict[str, Any]:
    pieces = vocabulary(game)
    return {
        "status": play.prompt(game),
        "pieces": [pieces.name(colour) for colour in range(game.rules.peg_kinds)],
        "secret": play.secret_name(game),
        "check": play.check_name(game),
        "rows": [
            {
                "marks": key_pegs(turn.feedback, game.rules.pegs),
                "spare": turn.spare_pegs,
                "feedback": play.feedback_line(game, row),
                "guess": play.guess_line(game, row),
            }
            for row, turn in enumerate(game.game.turns)
        ],
        "rules": _rules(game),
    }


def person_words(person: MemberView, is_me: bool, here: bool, pieces: Vocabulary) -> dict[str, Any]:
    return {
        "name": tr("You") if is_me else table.name_of(person),
        "doing": table.doing(person, here),
        "marks": [key_pegs(marks, person.pegs) for marks in person.marks],
        "said": table.rows_of(person, pieces) if person.guesses else table.marks_so_far(person),
    }


def table_words(view: TableView) -> dict[str, Any]:
    return {
        "title": _title(view),
        "result": _result(view) if view.game.over else None,
        "playAgain": table.ending(view).play_again,
        "swapRoles": table.swap_roles(view),
        "peek": table.peek(view),
    }


def boards(hosts: Preset) -> list[dict[str, Any]]:
    """The boards that a lone player can choose. At a child's table, children's come first."""
    presets = {**PRESETS, hosts.name: hosts}.values()
    return [
        {
            "name": preset.name,
            "pieces": preset.pieces,
            "pegs": preset.rules.pegs,
            "title": games.about(preset.name).title,
            "line": games.board_line(preset.rules, vocabulary_of(preset)),
        }
        for preset in sorted(presets, key=lambda each: hosts.playful and not each.playful)
    ]


def _title(view: TableView) -> str:
    if (match := view.game.scoreboard) and not view.game.scores_withheld:
        return "{} · {} – {}".format(games.title(view.game), *match.scores)
    if view.maker not in (None, view.me):
        return tr("Find {name}'s code!", name=games.player_name(view.game.maker))
    if view.way is WayToPlay.ALONE:
        return games.about(view.game.preset.name).title
    return games.title(view.game)


def _result(view: TableView) -> dict[str, str]:
    headline = results.headline(view.game)
    return {
        "name": f"{results.verdict(view.game)}. {headline}",
        "headline": headline,
        "detail": results.detail(view.game),
        "standing": table.ending(view).standing,
    }


def _rules(game: View) -> dict[str, Any]:
    (code, guess), in_place = rules.example(game.rules), game.rules.marks_in_place
    return {
        "goal": rules.goal(game),
        "lines": [*rules.special_rules(game), rules.how_to_play(game)],
        "legend": [
            {"mark": mark, "name": play.mark_name(mark, in_place).capitalize(), "meaning": meaning}
            for mark, meaning in rules.mark_meanings(game).items()
        ],
        "pictured": game.preset.playful,
        "order": rules.order_of_marks(game.rules),
        "supposeCode": tr("Say that the code is"),
        "code": code,
        "thenGuess": tr("Then this guess gets"),
        "guess": guess,
        "marks": key_pegs(game.rules.answer(code, guess), game.rules.pegs),
        "why": rules.example_explained(game),
    }
