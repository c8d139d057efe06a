"""What the host sends to a page: always the whole view, with its words, and what just happened."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QLocale

from mastermind_qt.core import moves
from mastermind_qt.core.names import ROBOT_NAMES
from mastermind_qt.core.refusals import Refusal
from mastermind_qt.core.tables.table import Table, Way
from mastermind_qt.core.tables.view import TableView
from mastermind_qt.core.view import View, as_json
from mastermind_qt.words import guest_page, narration, play, results, sounds
from mastermind_qt.words import table as table_words

Fields = dict[str, Any]


def language() -> str:
    return QLocale().bcp47Name()


def lobby(robot: int, refusal: ValueError | None) -> Fields:
    """For a page that has no seat. It holds nothing of the games."""
    return {
        "type": "lobby",
        "language": language(),
        "robot": robot,
        "welcome": guest_page.welcome(ROBOT_NAMES[robot]),
        "refusal": guest_page.why_not_joined(refusal) if refusal else "",
    }


def seat(table: Table, view: TableView, present: frozenset[int], news: Fields) -> Fields:
    return {
        "type": "seat",
        "language": language(),
        "next": table.member(view.me).messages,
        "table": as_json(view),
        "words": guest_page.seat_words(view, present),
        "boards": guest_page.boards(table.plan.preset) if view.way is Way.ALONE else [],
        "news": news,
    }


def news_of_play(view: View, events: Sequence[moves.Event]) -> Fields:
    said, sound = [], ""
    for event in events:
        match event:
            case moves.Moved(_, move):
                said.append(narration.move_made(move, view))
                sound = sounds.sound_of_move(move)
            case moves.RowPlayed(row):
                said.append(narration.row_played(view, row))
                sound = sounds.sound_of_row(view)
            case moves.Ended():
                said.append(results.spoken_result(view))
                sound = sounds.sound_of_row(view)
    return {"said": ". ".join(filter(None, said)), "sound": sound} if events else {}


def news_of_refusal(view: View, refusal: Refusal) -> Fields:
    said = play.refusal(refusal, view)
    return {"said": said, "sound": "refusal", "refusal": said, "pegs": refusal.pegs}


def news_of_cheer(name: str, picture: str) -> Fields:
    return {"said": table_words.cheered(name, picture), "sound": "chirp", "cheer": picture}
