"""Each part of a record, written and read field by field, so that no class shapes the format."""

from datetime import date, datetime
from typing import Any

from mastermind_qt.core import Feedback, Mark, PegFeedback, Rules, Turn
from mastermind_qt.core.codemakers import (
    Codemaker,
    CodemakerKind,
    FixedCode,
    GivenRows,
    MarksByHand,
    Puzzle,
    Trickster,
)
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.entering import EnteredRows
from mastermind_qt.core.facts import Fact, Kind
from mastermind_qt.core.game import Game
from mastermind_qt.core.game_state import Day, MatchOrDay
from mastermind_qt.core.game_types.ladder import LEVELS
from mastermind_qt.core.match import Match
from mastermind_qt.core.names import tidy_name
from mastermind_qt.core.presets import CUSTOM, PRESETS, PUZZLES, Pieces, Preset
from mastermind_qt.core.seats import Computer, Person, SeatHolder, Strength

from .fields import number, numbers, typed

Fields = dict[str, Any]
_PRESET_NAMES = (*PRESETS, *PUZZLES, *(each.name for each in LEVELS.values()), CUSTOM)
_SIZES = ("pegs", "colours", "rows")
_SWITCHES = ("unique_code", "unique_guesses", "marks_in_place", "blanks", "strict")


def write_preset(preset: Preset) -> Fields:
    return {
        "name": preset.name,
        "rules": {name: getattr(preset.rules, name) for name in (*_SIZES, *_SWITCHES)},
        "pieces": preset.pieces.value,
        "for_children": preset.for_children,
    }


def read_preset(fields: Fields) -> Preset:
    if fields["name"] not in _PRESET_NAMES:
        raise ValueError("unknown preset")
    rules: Fields = {name: typed(fields["rules"][name], int) for name in _SIZES}
    rules |= {name: typed(fields["rules"][name], bool) for name in _SWITCHES}
    for_children = typed(fields["for_children"], bool)
    rows = rules.pop("rows")
    board = Rules(**rules).with_rows(rows)
    return Preset(fields["name"], board, Pieces(fields["pieces"]), for_children)


def write_player(player: SeatHolder) -> Fields:
    if isinstance(player, Computer):
        return {"strength": player.strength}
    return {"name": player.name} | ({"player": player.player} if player.player else {})


def read_player(fields: Fields) -> SeatHolder:
    if "strength" in fields:
        return Computer(Strength(typed(fields["strength"], int)))
    return Person(tidy_name(typed(fields["name"], str)), typed(fields.get("player", ""), str))


def write_part_of(part_of: MatchOrDay) -> Fields | None:
    match part_of:
        case Day(day, last_played):
            return {"day": day.isoformat(), "last_played": last_played and last_played.isoformat()}
        case Match(players, games, points):
            return {"players": list(map(write_player, players)), "games": games, "points": points}
    return None


def read_part_of(fields: Fields | None) -> MatchOrDay:
    if fields is None:
        return None
    if "day" in fields:
        last = fields["last_played"]
        last_played = None if last is None else datetime.fromisoformat(last).replace(tzinfo=None)
        return Day(date.fromisoformat(fields["day"]), last_played)
    first, second = map(read_player, fields["players"])
    return Match((first, second), typed(fields["games"], int), numbers(fields["points"], 100))


def write_codemaker(codemaker: Codemaker) -> Fields:
    fields: Fields = {"kind": codemaker.kind.value}
    match codemaker:
        case MarksByHand(marks, correcting, showing_code):
            fields |= {"marks": marks, "correcting": correcting, "showing_code": showing_code}
        case Trickster(fitting_code):
            fields["fitting_code"] = fitting_code
        case GivenRows(rows):
            fields["rows"] = rows
        case EnteredRows(exact, misplaced, correcting, aside):
            fields |= {"counts": (exact, misplaced), "correcting": correcting, "aside": aside}
    return fields


def read_codemaker(fields: Fields, game: Game) -> Codemaker:
    match CodemakerKind(fields["kind"]):
        case CodemakerKind.FIXED_CODE:
            return FixedCode()
        case CodemakerKind.MARKS_BY_HAND:
            correcting = _number_or_none(fields["correcting"], len(game.turns))
            marks = _marks(fields["marks"], game.rules)
            return MarksByHand(marks, correcting, typed(fields["showing_code"], bool))
        case CodemakerKind.TRICKSTER:
            code = numbers(fields["fitting_code"], game.rules.peg_kinds)
            game.reveal(code)  # It must fit.
            return Trickster(code)
        case CodemakerKind.GIVEN_ROWS:
            return GivenRows(number(fields["rows"], len(game.turns) + 1))
        case CodemakerKind.PUZZLE:
            return Puzzle(number(fields["rows"], len(game.turns) + 1))
        case CodemakerKind.ENTERED_ROWS:
            exact, misplaced = (_number_or_none(n, game.rules.pegs + 1) for n in fields["counts"])
            correcting = _number_or_none(fields["correcting"], len(game.turns))
            aside = tuple(_number_or_none(peg, game.rules.peg_kinds) for peg in fields["aside"])
            if len(aside) != (0 if correcting is None else game.rules.pegs):
                raise ValueError("a row waits only while another is corrected")
            return EnteredRows(exact, misplaced, correcting, aside)


def write_turn(turn: Turn) -> Fields:
    guess, answer = turn
    marks = {"marks": answer.marks} if isinstance(answer, PegFeedback) else {}
    return {"guess": guess, "exact": answer.exact, "misplaced": answer.misplaced, **marks}


def read_turn(fields: Fields, rules: Rules) -> Turn:
    guess = numbers(fields["guess"], rules.peg_kinds)
    exact, misplaced = numbers([fields["exact"], fields["misplaced"]], rules.pegs + 1)
    if rules.marks_in_place:
        return Turn(guess, PegFeedback(exact, misplaced, _marks(fields["marks"], rules)))
    return Turn(guess, Feedback(exact, misplaced))


def write_draft(draft: Draft) -> Fields:
    return {"pegs": draft.pegs, "pinned": sorted(draft.pinned), "notes": sorted(draft.notes)}


def read_draft(fields: Fields, rules: Rules) -> Draft:
    pegs = tuple(_number_or_none(peg, rules.peg_kinds) for peg in fields["pegs"])
    pinned = frozenset(numbers(fields["pinned"], rules.pegs))
    notes = frozenset(
        Fact(Kind(kind), typed(colour, int), typed(which, int))
        for kind, colour, which in typed(fields["notes"], list)
    )
    return Draft(pegs, pinned, notes).checked(rules)


def _number_or_none(value: Any, limit: int) -> int | None:
    return None if value is None else number(value, limit)


def _marks(values: Any, rules: Rules) -> tuple[Mark, ...]:
    if len(values) != rules.pegs:
        raise ValueError("there must be a mark for each peg")
    return tuple(map(Mark, numbers(values, len(Mark))))
