"""What the host sends to a page: always the whole view, with its words, and what just happened."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from mastermind_qt.core import moves
from mastermind_qt.core.names import ROBOT_NAMES
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.refusals import Refusal
from mastermind_qt.core.tables.table import Table, WayToPlay
from mastermind_qt.core.tables.view import MemberView, TableView
from mastermind_qt.core.view import View, as_json
from mastermind_qt.words import guest_page, narration, play, results, sounds
from mastermind_qt.words import table as table_words
from mastermind_qt.words.pieces import Vocabulary, vocabulary
from mastermind_qt.words.translate import spoken_locale

Fields = dict[str, Any]


def language() -> str:
    return spoken_locale().bcp47Name()


def lobby(robot: int, refusal: ValueError | None) -> Fields:
    """Make the message for a page that has no seat. It holds nothing of the games."""
    return {
        "type": "lobby",
        "language": language(),
        "robot": robot,
        "welcome": guest_page.welcome(ROBOT_NAMES[robot]),
        "refusal": guest_page.why_not_joined(refusal) if refusal else "",
    }


def seat(table: Table, view: TableView, present: frozenset[int], news: Fields) -> Fields:
    spoken, pieces = language(), vocabulary(view.game)
    game, game_words = _game(view.game, spoken)
    people = [
        _person(each, each.number == view.me, each.number in present, pieces, spoken)
        for each in view.people
    ]
    parts = {"game": game, "people": [person for person, _ in people]}
    rest = {name: as_json(part) for name, part in vars(view).items() if name not in parts}
    words = {**game_words, **guest_page.table_words(view), "people": [said for _, said in people]}
    return {
        "type": "seat",
        "language": spoken,
        "next": table.member(view.me).messages,
        "table": parts | rest,
        "words": words,
        "boards": _boards(table.plan.preset, spoken) if view.way is WayToPlay.ALONE else [],
        "news": news,
    }


# A move changes one game and one person, and every page is sent them all. So these are remembered.


@lru_cache(maxsize=16)
def _game(view: View, _language: str) -> tuple[object, Fields]:
    return as_json(view), guest_page.game_words(view)


@lru_cache(maxsize=64)
def _person(
    person: MemberView, is_me: bool, here: bool, pieces: Vocabulary, _language: str
) -> tuple[object, Fields]:
    return as_json(person), guest_page.person_words(person, is_me, here, pieces)


@lru_cache(maxsize=1)
def _boards(hosts: Preset, _language: str) -> list[Fields]:
    return guest_page.boards(hosts)


def news_of_play(table: TableView, events: Sequence[moves.Event]) -> Fields:
    view, said, sound = table.game, [], ""
    for event in events:
        match event:
            case moves.Moved(_, move):
                said.append(narration.move_made(move, view))
                sound = sounds.sound_of_move(move, view)
            case moves.RowPlayed(row):
                said.append(narration.row_played(view, row))
                sound = sounds.sound_of_row(view)
            case moves.Ended():
                said.append(results.spoken_result(view, table_words.ending(table).standing))
                sound = sounds.sound_of_row(view)
    return {"said": ". ".join(filter(None, said)), "sound": sound} if events else {}


def news_of_refusal(view: View, refusal: Refusal) -> Fields:
    said = play.refusal(refusal, view)
    at_fault = {"pegs": refusal.pegs, "row": refusal.row}
    return {"said": said, "sound": "refusal", "refusal": said, **at_fault}


def news_of_cheer(name: str, picture: str) -> Fields:
    return {"said": table_words.cheered(name, picture), "sound": "chirp", "cheer": picture}
