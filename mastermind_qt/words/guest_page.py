"""The sentences on a seated guest's page, which has none of its own."""

from dataclasses import asdict
from typing import Any

from mastermind_qt.coach.facts import ChildHint, Pointer
from mastermind_qt.core.game_types import PRACTICE
from mastermind_qt.core.game_types.daily import DAILY
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.tables import requests
from mastermind_qt.core.tables.alone import CHILDS_BOARD, boards_on_offer
from mastermind_qt.core.tables.round import Finish, WayToPlay
from mastermind_qt.core.tables.table import Table
from mastermind_qt.core.tables.view import MemberView, TableView
from mastermind_qt.core.view import View

from . import games, hints, play, results, rounds, rules, table
from .pieces import Vocabulary, vocabulary, vocabulary_of
from .translate import once_per_language, tr


def fixed_texts() -> dict[str, Any]:
    """The page's own texts. It fills in the fields of the holes' names itself."""
    return {
        "join": tr("Play!"),
        "yourName": tr("Your name, if you like"),
        "connecting": tr("Looking for the table…"),
        "offline": tr("No connection. Your pegs are safe, and we keep trying…"),
        "tryAgain": tr("Try again"),
        "joinAgain": tr("Join again"),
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
        "whoAreYou": tr("Who are you?"),
        "someoneNew": tr("Someone new"),
        "back": tr("Back"),
        "cancel": tr("Cancel"),
        "leave": tr("Leave the table"),
        "hint": tr("Hint"),
        "leading": tr("in the lead"),
        "standings": tr("Standings"),
        "sending": tr("The row is on its way."),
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
            "left": tr("You have left the table."),
            "new link": tr("The table has a new link. Scan the QR code again."),
            "table closed": tr("The table is closed. Thanks for playing!"),
        },
    }


def game_words(game: View) -> dict[str, Any]:
    pieces = vocabulary(game)
    return {
        "status": play.prompt(game),
        # Only the device knows how it fills a row.
        "statusByOneTap": play.prompt(game, one_tap=True) if game.guessing else "",
        "crossed": sorted(game.draft.crossed),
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


def person_words(person: MemberView, pieces: Vocabulary) -> dict[str, Any]:
    return {
        "name": table.shown(person.name),
        "doing": table.doing(person),
        "wins": rounds.wins(person.wins),
        "marks": [key_pegs(marks, person.preset.rules.pegs) for marks in person.marks],
        "said": table.rows_of(person, pieces) if person.guesses else table.marks_so_far(person),
    }


def table_words(view: TableView) -> dict[str, Any]:
    maker = next((each for each in view.people if each.number == view.maker), None)
    return {
        "title": _title(view),
        "notice": rounds.notice(view) if view.game.takes_pegs else "",
        "makersRobot": maker and maker.robot,
        "result": _result(view) if view.shows_result else None,
        "playAgain": rounds.next_step(view),
        "swapRoles": table.swap_roles(view),
        "peek": table.peek(view),
        "questions": _questions(view),
    } | ({"status": waiting} if (waiting := rounds.hold_up(view)) else {})


def hint(given: ChildHint, game: View) -> dict[str, Any]:
    words = {"said": hints.spoken_hint(given, game, True), "apply": hints.apply_label(given, game)}
    if isinstance(given, Pointer):
        return words | given._asdict() | {"hole": given.hole_for(game.draft), "row": None}
    return words | {"mark": None, "colour": None, "places": [], "hole": None, "row": given.guess}


def boards(seated: Table, view: TableView) -> list[dict[str, Any]]:
    """The boards that a lone player can choose. For a child, children's come first."""
    if not view.allows(requests.ChooseBoard):
        return []
    member = seated.member(view.me)
    daily = [(DAILY.name, DAILY.setup.preset)] if member.player else []
    offered = [*daily, *boards_on_offer(seated, view.me).items()]
    if member.child:
        offered.sort(key=lambda pair: (not pair[1].playful, pair[0] != CHILDS_BOARD))
    elif seated.plan.preset.playful:
        offered.sort(key=lambda pair: not (pair[1].playful or pair[0] == DAILY.name))
    rows = {name: game.rows_played for name, game in member.boards.items() if not game.over}
    titles = {DAILY.name: games.about(DAILY.name).title, PRACTICE.name: tr("Practice")}
    return [
        _board(preset)
        | {"name": name, "played": rows.get(name, 0), "current": name == member.board}
        | ({"title": titles[name]} if name in titles else {})
        for name, preset in offered
    ]


def _board(preset: Preset) -> dict[str, Any]:
    known = _described_boards()
    if preset not in known:
        known[preset] = {
            "title": games.about(preset.name).title,
            "line": games.board_line(preset.rules, vocabulary_of(preset)),
            "pieces": preset.pieces,
            "rules": asdict(preset.rules),
        }
    return known[preset]


@once_per_language
def _described_boards() -> dict[Preset, dict[str, Any]]:
    """Filled as they are met, since a lone player is sent them all after each move."""
    return {}


def _questions(view: TableView) -> dict[str, dict[str, str]]:
    """For each request that would lose something, what to ask first."""
    going_on, ask = rounds.loss(view.loss_by_going_on), tr("Start a new game?")
    leaving = rounds.loss(view.loss_by_leaving)
    questions = {
        "PlayAgain": going_on and {"question": ask, "loss": going_on},
        "SwapRoles": going_on and {"question": ask, "loss": going_on},
        "GiveUp": {"question": tr("Give up?"), "loss": games.cost_of_giving_up(view.game)},
        "Leave": {"question": tr("Leave the table?"), "loss": leaving},
    }
    return {request: words for request, words in questions.items() if isinstance(words, dict)}


def _title(view: TableView) -> str:
    game = view.game
    if (match := game.scoreboard) and match.points and not game.scores_withheld:
        return games.score_line(match)
    if view.maker not in (None, view.me) and not match:
        return tr("Find {name}'s code!", name=games.player_name(game.maker))
    if view.way is WayToPlay.ALONE and not game.day:
        return games.about(game.preset.name).title
    return games.title(game)


def _result(view: TableView) -> dict[str, Any]:
    over, standing = view.game.over, rounds.standing(view)
    racing = view.way is WayToPlay.RACE
    headline, detail = (
        rounds.summary(view) if over else (standing, tr("You play in the next round."))
    )
    return {
        "name": results.dialog_name(view.game, headline) if over else standing,
        "headline": headline,
        "detail": detail,
        "standing": standing if over else "",
        "tieBreak": rounds.tie_break(view),
        "tally": "" if view.result else rounds.tally(view.people),
        "standings": [
            {
                "number": each.number,
                "robot": each.robot,
                "place": (1 if each.won else at)
                if racing and each.finish is Finish.CRACKED
                else None,
                "name": table.shown(each.name),
                "line": rounds.placing_line(each, view),
                "won": each.won,
                "wins": each.wins,
                "winsInWords": rounds.wins(each.wins),
            }
            for at, each in enumerate(view.result or (), 1)
        ],
    }


def _rules(game: View) -> dict[str, Any]:
    (code, guess), in_place = rules.example(game.rules), game.rules.marks_in_place
    return {
        "goal": rules.goal(game),
        "lines": rules.special_rules(game),
        "howToPlay": rules.how_to_play(game),
        "howToPlayByOneTap": rules.how_to_play(game, one_tap=True),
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
        "spare": game.rules.turn(code, guess).spare_pegs,
        "why": rules.example_explained(game),
    }
