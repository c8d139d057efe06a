"""What the host sends to a page: always the whole view, with its words, and what just happened.

They are put in the language that is being spoken, which `words.language.speaking` sets.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from mastermind_qt.coach.facts import ChildHint
from mastermind_qt.core import moves
from mastermind_qt.core.names import ROBOT_NAMES
from mastermind_qt.core.refusals import Refusal
from mastermind_qt.core.tables.joining import Identity
from mastermind_qt.core.tables.table import Table
from mastermind_qt.core.tables.view import MemberStatus, MemberView, TableView
from mastermind_qt.core.view import View, as_json
from mastermind_qt.words import guest_lobby, guest_page, narration, play, rounds, sounds
from mastermind_qt.words import table as table_words
from mastermind_qt.words.pieces import Vocabulary, vocabulary
from mastermind_qt.words.translate import spoken_locale

Fields = dict[str, Any]
_SENT_AS_THEY_ARE = ("way", "me", "board_owner", "boards_to_watch", "maker", "requests")


def language() -> str:
    return spoken_locale().name()


def lobby(
    robot: int, known: Sequence[Identity], asking: tuple[Identity, int] | None, refusal: str
) -> Fields:
    """Make the message for a page that has no seat. It holds nothing of the games."""
    return {
        "type": "lobby",
        "robot": robot,
        "welcome": guest_lobby.welcome(ROBOT_NAMES[robot]),
        "people": [{"who": each.key, "name": each.name, "robot": each.robot} for each in known],
        "asking": asking and guest_lobby.asking(*asking),
        "refusal": refusal,
    }


def seat(table: Table, view: TableView, hint: ChildHint | None, news: Fields) -> Fields:
    spoken, pieces = language(), vocabulary(view.game)
    game, game_words = _game(view.game, spoken)
    people = [_person(each, pieces, spoken) for each in view.people if _is_shown(each, table, view)]
    parts = {name: getattr(view, name) for name in _SENT_AS_THEY_ARE}
    words = {**game_words, **guest_page.table_words(view), "people": [said for _, said in people]}
    return {
        "type": "seat",
        "next": table.member(view.me).messages,
        "child": table.member(view.me).child,
        "table": parts | {"game": game, "people": [person for person, _ in people]},
        "words": words,
        "boards": guest_page.boards(table, view),
        "hint": hint and guest_page.hint(hint, view.game),
        "news": news,
    }


def _is_shown(person: MemberView, table: Table, view: TableView) -> bool:
    """Leave out a host who is not playing, since a phone has little room."""
    is_another_host = view.me != person.number == table.host
    return not is_another_host or person.doing is not MemberStatus.NOT_PLAYING


# A move changes one game and one person, and every page is sent them all. So these are remembered.


@lru_cache(maxsize=16)
def _game(view: View, _language: str) -> tuple[object, Fields]:
    return as_json(view), guest_page.game_words(view)


@lru_cache(maxsize=64)
def _person(person: MemberView, pieces: Vocabulary, _language: str) -> tuple[object, Fields]:
    fields = {
        name: getattr(person, name)
        for name in ("number", "robot", "name", "here", "wins", "leading", "guesses")
    }
    look = {"pieces": person.preset.pieces, "marks_in_place": person.preset.rules.marks_in_place}
    return fields | look, guest_page.person_words(person, pieces)


def news_of_play(
    before: TableView | None, table: TableView, events: Sequence[moves.Event]
) -> Fields:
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
                said.append(rounds.spoken_result(table))
                sound = sounds.sound_of_row(view)
    if events:
        return {"said": ". ".join(filter(None, said)), "sound": sound}
    later, sound = rounds.news_since(before, table) if before else ("", "")
    return {"said": later, "sound": sound} if later else {}


def news_of_refusal(view: View, refusal: Refusal) -> Fields:
    said = play.refusal(refusal, view)
    at_fault = {"pegs": refusal.pegs, "row": refusal.row}
    return {"said": said, "sound": "refusal", "refusal": said, **at_fault}


def news_of_cheer(name: str, picture: str) -> Fields:
    return {"said": table_words.cheered(name, picture), "sound": "chirp", "cheer": picture}
