"""A session as JSON text. Reading one replays its turns through the rules."""

import json
import math

from mastermind_qt.core import Code, Rules
from mastermind_qt.core.codemakers import CodemakerKind, FixedCode, MarksByHand, Puzzle
from mastermind_qt.core.entering import EnteredRows
from mastermind_qt.core.game import Game, Phase
from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types import GAME_TYPES, SOLVE, type_of
from mastermind_qt.core.presets import CHARACTER_COUNTS, SET_COLOURS, takes_cast
from mastermind_qt.core.seats import Person
from mastermind_qt.core.session import Session

from . import record_parts as parts
from .fields import UNREADABLE, code_or_none, numbers, typed
from .record_parts import Fields
from .version_1 import upgraded

VERSION = 2


class BadRecordError(ValueError):
    """The text is not a game that play could have reached."""


def write_record(session: Session) -> str:
    return json.dumps(write_session(session), separators=(",", ":"))


def read_record(text: str) -> Session:
    try:
        fields = typed(json.loads(text), dict)
        return read_session(fields if "version" in fields else upgraded(fields))
    except UNREADABLE as error:
        raise BadRecordError(str(error)) from error


def write_session(session: Session) -> Fields:
    game = session.game
    return {
        "version": VERSION,
        "id": session.id,
        "kind": session.kind,
        "preset": parts.write_preset(session.preset),
        "cast": session.cast,
        "maker": parts.write_player(session.maker),
        "breaker": parts.write_player(session.breaker),
        "occasion": parts.write_part_of(session.part_of),
        "codemaker": parts.write_codemaker(session.codemaker),
        "code": game.code,
        "turns": list(map(parts.write_turn, game.turns)),
        "pending": game.pending,
        "given_up": game.given_up,
        "draft": parts.write_draft(session.draft),
        "standing": session.eligibility,
        "assisted": session.assisted,
        "seconds": session.seconds,
        **({"suggestions": sorted(session.suggestions)} if session.suggestions else {}),
    }


def read_session(fields: Fields) -> Session:
    """Read a session from its fields, or raise one of UNREADABLE."""
    if fields["version"] != VERSION:
        raise ValueError("unknown version")
    preset = parts.read_preset(fields["preset"])
    entered = fields["codemaker"]["kind"] == CodemakerKind.ENTERED_ROWS
    game = (_entered if entered else _replayed)(fields, preset.rules)
    session = Session(
        id=typed(fields["id"], str),
        kind=GAME_TYPES[fields["kind"]].name,
        preset=preset,
        cast=numbers(fields["cast"], max(SET_COLOURS, *CHARACTER_COUNTS.values())),
        maker=parts.read_player(fields["maker"]),
        breaker=parts.read_player(fields["breaker"]),
        part_of=parts.read_part_of(fields["occasion"]),
        game=game,
        draft=parts.read_draft(fields["draft"], preset.rules),
        eligibility=Eligibility(fields["standing"]),
        assisted=typed(fields["assisted"], bool),
        codemaker=parts.read_codemaker(fields["codemaker"], game),
        seconds=float(fields["seconds"]),
        suggestions=_suggestions(fields, preset.rules),
    )
    _check_parts_agree(session)
    return session


def _suggestions(fields: Fields, rules: Rules) -> frozenset[tuple[int, Code]]:
    """Read the guesses that hints gave. A game without any has no such field."""
    return frozenset(
        (typed(row, int), code)
        for row, guess in typed(fields.get("suggestions", []), list)
        if (code := code_or_none(guess, rules))
    )


def _replayed(fields: Fields, rules: Rules) -> Game:
    game = Game(rules)
    for row, turn in enumerate(fields["turns"]):
        guess, feedback = parts.read_turn(turn, rules)
        game = game.replay(guess).mark(row, feedback)
    if code := code_or_none(fields["code"], rules):
        game = game.reveal(code)
    if pending := code_or_none(fields["pending"], rules):
        game = game.replay(pending)
    return game.give_up() if typed(fields["given_up"], bool) else game


def _entered(fields: Fields, rules: Rules) -> Game:
    """Read Solve's rows, which may repeat or contradict each other."""
    turns = tuple(parts.read_turn(turn, rules) for turn in fields["turns"])
    for guess, feedback in turns:
        rules.check_guess(guess)
        rules.check_answer(feedback)
    game = Game(rules, code_or_none(fields["code"], rules), turns)
    if game.rows_left < 1 or (game.code and not (game.outcome and turns[-1].guess == game.code)):
        raise ValueError("the rows do not fit the board or the code")
    return game


def _check_parts_agree(session: Session) -> None:
    game, match, game_type = session.game, session.match, type_of(session)
    players = session.maker, session.breaker
    agreements = {
        "cast": takes_cast(session.preset, session.cast),
        "kind": (game_type is SOLVE) == isinstance(session.codemaker, EnteredRows),
        "time": math.isfinite(session.seconds) and session.seconds >= 0,
        "occasion": game_type.takes(session.part_of),
        "match": match is None
        or (not match.over and (match.codemaker, match.codebreaker) == players),
        "code": game.code is not None or _can_go_on_without_a_code(session),
    }
    for part, agrees in agreements.items():
        if not agrees:
            raise ValueError(f"the {part} does not fit the rest of the game")


def _can_go_on_without_a_code(session: Session) -> bool:
    game, codemaker = session.game, session.codemaker
    # A person sets a fixed code or marks by hand, and the computer does all the rest.
    if isinstance(session.maker, Person) != isinstance(codemaker, FixedCode | MarksByHand):
        return False
    if isinstance(codemaker, FixedCode | Puzzle):
        return game == Game(game.rules)
    return session.phase is not Phase.SETTING or isinstance(codemaker, MarksByHand)
