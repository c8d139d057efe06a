"""A session as JSON text. Reading one replays its turns through the rules."""

import json
import math
from dataclasses import asdict, replace
from datetime import date
from typing import Any, TypeVar

from mastermind_qt.core import Code, Feedback, Mark, PegFeedback, Rules
from mastermind_qt.core.dealer import CHARACTER_COUNTS, READY_MODES
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.game import Game
from mastermind_qt.core.match import Match, Player, tidy_name
from mastermind_qt.core.modes import Breaker, Kind, Maker, Mode
from mastermind_qt.core.presets import CUSTOM, PRESETS, PUZZLES, Pieces, Preset
from mastermind_qt.core.scoring import Answer
from mastermind_qt.core.session import Session, Standing

T = TypeVar("T")


class BadRecordError(ValueError):
    """The text is not a game that play could have reached."""


def write_record(session: Session) -> str:
    game, draft, mode, match = session.game, session.draft, session.mode, session.match
    record = {
        "id": session.id,
        "kind": session.kind,
        "preset": asdict(mode.preset),
        "maker": mode.maker,
        "breaker": mode.breaker,
        "code": game.code,
        "turns": game.turns,
        "pending": game.pending,
        "given_up": game.given_up,
        "draft": [draft.pegs, draft.marks, sorted(draft.pinned), sorted(draft.crossed)],
        "cast": session.cast,
        "match": match and [match.players, match.games, match.points],
        "day": session.day and session.day.isoformat(),
        "standing": session.standing,
        "assisted": session.assisted,
        "seconds": session.seconds,
        "given": session.given,
        "alibi": session.alibi,
        "correcting": session.correcting,
        "revealing": session.revealing,
    }
    return json.dumps(record, separators=(",", ":"))


def read_record(text: str) -> Session:
    try:
        return _session(json.loads(text))
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError) as error:
        raise BadRecordError(str(error)) from error


def _session(record: Any) -> Session:
    mode = Mode(_preset(record["preset"]), Maker(record["maker"]), Breaker(record["breaker"]))
    rules = mode.preset.rules
    game = _game(record, rules)
    session = Session(
        id=_typed(record["id"], str),
        kind=record["kind"],
        mode=mode,
        game=game,
        draft=_draft(record["draft"], rules),
        cast=_numbers(record["cast"], CHARACTER_COUNTS.get(mode.preset.pieces, 0)),
        match=None if record["match"] is None else _match(*record["match"]),
        day=None if record["day"] is None else date.fromisoformat(record["day"]),
        standing=Standing(record["standing"]),
        assisted=_typed(record["assisted"], bool),
        seconds=float(record["seconds"]),
        given=_numbers([record["given"]], len(game.turns) + 1)[0],
        alibi=_code(record["alibi"], rules),
        correcting=None if record["correcting"] is None else _typed(record["correcting"], int),
        revealing=_typed(record["revealing"], bool),
    )
    _check_parts_agree(session)
    return session


def _check_parts_agree(session: Session) -> None:
    game, mode, match = session.game, session.mode, session.match
    cast_size = session.rules.colours if mode.preset.pieces in CHARACTER_COUNTS else 0
    agreements = {
        "kind": session.kind in (*READY_MODES, *Kind, CUSTOM),
        "cast": len(set(session.cast)) == len(session.cast) == cast_size,
        "seconds": math.isfinite(session.seconds) and session.seconds >= 0,
        "day": (session.day is not None) == (session.kind == Kind.DAILY),
        "match": match is None or (not match.over and match.mode(mode.preset) == mode),
        "breaker": mode.maker is Maker.PERSON or (mode.maker is Maker.MIND) == bool(mode.breaker),
        "alibi": (session.alibi is not None) == (mode.maker is Maker.TRICKSTER),
        "correcting": session.correcting in (None, *range(len(game.turns))),
        "marking": session.marked_by_hand or (session.correcting is None and not session.revealing),
    }
    if game.code is None:
        answers_later = mode.maker in (Maker.MIND, Maker.TRICKSTER)
        not_begun = game == Game(game.rules) and mode.maker is not Maker.COMPUTER
        agreements["code"] = (answers_later or not_begun) and not game.given_up
    if session.alibi:
        game.reveal(session.alibi)
        agreements["ending"] = (game.code is None) == (game.outcome is None)
    for part, agrees in agreements.items():
        if not agrees:
            raise ValueError(f"the {part} does not fit the rest of the game")


def _preset(fields: Any) -> Preset:
    rules = Rules(**fields["rules"])
    for flag in (rules.unique_code, rules.unique_guesses, rules.marks_in_place):
        _typed(flag, bool)
    if fields["name"] not in (*PRESETS, *PUZZLES, CUSTOM):
        raise ValueError("unknown preset")
    for_children = _typed(fields["for_children"], bool)
    return Preset(fields["name"], rules, Pieces(fields["pieces"]), for_children)


def _game(record: Any, rules: Rules) -> Game:
    game = Game(rules)
    for row, (guess, feedback) in enumerate(record["turns"]):
        game = game.play(_numbers(guess, rules.colours)).mark(row, _answer(feedback, rules))
    if code := _code(record["code"], rules):
        game = game.reveal(code)
    if pending := _code(record["pending"], rules):
        game = game.play(pending)
    return game.give_up() if _typed(record["given_up"], bool) else game


def _answer(fields: Any, rules: Rules) -> Answer:
    exact, misplaced = _numbers(fields[:2], rules.pegs + 1)
    if rules.marks_in_place:
        return PegFeedback(exact, misplaced, tuple(map(Mark, fields[2])))
    return Feedback(exact, misplaced)


def _draft(fields: Any, rules: Rules) -> Draft:
    pegs, marks, pinned, crossed = fields
    _numbers([peg for peg in pegs if peg is not None], rules.colours)
    if not len(pegs) == len(marks) == rules.pegs:
        raise ValueError("the half-filled row has the wrong length")
    crosses = frozenset(_numbers(crossed, rules.colours))
    draft = Draft(tuple(pegs), tuple(map(Mark, marks)), crossed=crosses)
    pins = frozenset(place for place in _numbers(pinned, rules.pegs) if pegs[place] is not None)
    return replace(draft, pinned=pins)


def _match(players: Any, games: Any, points: Any) -> Match:
    first, second = (Player(tidy_name(_typed(name, str)), Breaker(by)) for name, by in players)
    return Match((first, second), _typed(games, int), _numbers(points, 100))


def _code(values: Any, rules: Rules) -> Code | None:
    if values is None:
        return None
    code = _numbers(values, rules.colours)
    rules.check_guess(code)
    return code


def _numbers(values: Any, below: int) -> tuple[int, ...]:
    if any(_typed(value, int) not in range(below) for value in values):
        raise ValueError("a number is out of range")
    return tuple(values)


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"{value!r} is no {kind.__name__}")
    return value
