"""A game with its seats, and all else that must be there again after a restart."""

from dataclasses import dataclass, fields, replace
from datetime import date
from typing import NamedTuple

from . import moves
from .codemakers import Codemaker, FixedCode
from .draft import Draft
from .entering import EnteredRows, Entry
from .game import Game, Phase
from .game_state import Day, GameState, MatchOrDay
from .moves import FILLING_A_ROW, DraftMove, Event, Move, MoveTypes
from .presets import Preset
from .puzzle_id import Shared
from .refusals import OutOfTurnError
from .scoring import Code
from .seats import Computer, Person, Seat, SeatHolder
from .view import View


class Setup(NamedTuple):
    preset: Preset
    codemaker: type[Codemaker] = FixedCode
    maker: SeatHolder = Computer()
    breaker: SeatHolder = Person()
    part_of: MatchOrDay = None

    @property
    def day(self) -> date | None:
        return self.part_of.day if isinstance(self.part_of, Day) else None


@dataclass(frozen=True)
class Session(GameState):
    codemaker: Codemaker
    seconds: float = 0.0
    # Each guess that a hint gave, with the row that it was for.
    suggestions: frozenset[tuple[int, Code]] = frozenset()

    def was_suggested(self, row: int) -> bool:
        """Whether the guess in this row is one that a hint gave for it."""
        return (row, self.game.turns[row].guess) in self.suggestions

    @property
    def phase(self) -> Phase:
        if self.game.code is None:
            return self.codemaker.phase(self.game)
        return Phase.OVER if self.over else Phase.GUESSING

    @property
    def turn(self) -> Seat | None:
        """The seat that the game is waiting for."""
        if self.over:
            return None
        return Seat.CODEBREAKER if self.phase is Phase.GUESSING else Seat.CODEMAKER

    def allowed_moves(self, seat: Seat) -> MoveTypes:
        if seat is Seat.CODEMAKER:
            return self.codemaker.allowed_moves(self.game) if self.game.code is None else ()
        if isinstance(self.codemaker, EnteredRows):
            return self.codemaker.players_moves(self.game)
        giving_up = (moves.GiveUp,) if self.person_breaks else ()
        if self.phase is Phase.GUESSING:
            noting = (moves.TogglePin, moves.WriteNotes)
            return (*FILLING_A_ROW, *noting, moves.Guess, moves.TakeHelp, *giving_up)
        return giving_up if self.phase is Phase.MARKING else ()

    def apply(self, seat: Seat, move: Move) -> tuple["Session", tuple[Event, ...]]:
        """Make a move, the one way in which play changes a game. Raises a RefusalError."""
        if type(move) not in self.allowed_moves(seat):
            raise OutOfTurnError
        after = self._after(seat, move)
        if after.game.outcome and after.game.code is None:
            after = replace(after, game=after.codemaker.conclude(after.game))
        events: list[Event] = [moves.Moved(seat, move)]
        if after._position != self._position:
            events.append(moves.TurnBegan())
        if after.rows_played > self.rows_played:
            events.append(moves.RowPlayed(len(after.game.turns) - 1))
        if after.over and not self.over:
            events.append(moves.Ended())
        return after, tuple(events)

    def view(self, seat: Seat) -> View:
        seen = {field.name: getattr(self, field.name) for field in fields(GameState)}
        if seat is Seat.CODEBREAKER and not self.over and self.codemaker.covers_code:
            seen["game"] = replace(self.game, code=None)
            if self.phase is Phase.SETTING:
                seen["draft"] = Draft.empty(self.rules.pegs)
        match = self.scoreboard
        has_a_winner = self.over and not (match and match.over and not match.lead)
        return View(
            **seen,
            seat=seat,
            phase=self.phase,
            codemaker=self.codemaker.kind,
            given_rows=self.codemaker.given_rows,
            marking=self.codemaker.marking(self.game) if seat is Seat.CODEMAKER else None,
            entry=self._entry,
            moves=tuple(move.__name__ for move in self.allowed_moves(seat)),
            won=has_a_winner and self.winner is seat,
            lost=has_a_winner and self.winner is not seat,
        )

    @property
    def setup(self) -> Setup:
        return Setup(self.preset, type(self.codemaker), self.maker, self.breaker, self.part_of)

    @property
    def first_id(self) -> str:
        """The ID of the first game of its match, which begins those of the others; or its own."""
        return self.id.partition(".")[0]

    @property
    def rows_played(self) -> int:
        return len(self.game.turns) - self.codemaker.given_rows

    @property
    def unfinished(self) -> bool:
        match = self.scoreboard
        return not (match.over if match else self.over)

    @property
    def at_stake(self) -> bool:
        """Whether replacing it would throw away rows or points."""
        return self.unfinished and bool(self.rows_played or (self.match and self.match.points))

    @property
    def untouched(self) -> bool:
        marking = self.codemaker.marking(self.game)
        blank = self.draft == Draft.empty(self.rules.pegs) and not (marking and any(marking.marks))
        code_was_set = isinstance(self.maker, Person) and self.game.code is not None
        return blank and not (self.at_stake or code_was_set or self.assisted or self.over)

    @property
    def shared(self) -> Shared | None:
        """What a friend would be sent: the board, the code, and a puzzle's rows."""
        if self.game.code is None:
            return None
        given = self.game.turns[: self.codemaker.puzzle_rows]
        return Shared(self.preset, self.game.code, tuple(turn.guess for turn in given))

    @property
    def game_id(self) -> str | None:
        return shared.id if (shared := self.shared) else None

    @property
    def _entry(self) -> Entry | None:
        entering = self.codemaker
        return entering.entry(self.game) if isinstance(entering, EnteredRows) else None

    @property
    def _position(self) -> tuple[Game, Phase, int | None]:
        in_play = self.codemaker.marking(self.game) or self._entry
        return self.game, self.phase, in_play.row if in_play else None

    def _after(self, seat: Seat, move: Move) -> "Session":
        if isinstance(move, DraftMove):
            return replace(self, draft=_edited(self.draft, move).checked(self.rules))
        if seat is Seat.CODEMAKER:
            codemaker, game = self.codemaker.apply(move, self.game, self.draft)
            # What the codemaker put down was a code. The codebreaker's pins and notes stay.
            draft = Draft.empty(self.rules.pegs) if self.phase is Phase.SETTING else self.draft
            preset = replace(self.preset, rules=game.rules)
            return replace(self, codemaker=codemaker, game=game, draft=draft, preset=preset)
        match move:
            case moves.GiveUp():
                return replace(self, game=self.game.give_up())
            case moves.TakeHelp(None):
                return replace(self, assisted=True)
            case moves.TakeHelp(tuple(suggested)):
                self.rules.check_guess(suggested)
                suggestions = self.suggestions | {(len(self.game.turns), suggested)}
                return replace(self, assisted=True, suggestions=suggestions)
        if isinstance(self.codemaker, EnteredRows):
            entering, game, draft = self.codemaker.enter(move, self.game, self.draft)
            preset = replace(self.preset, rules=game.rules)
            return replace(self, codemaker=entering, game=game, draft=draft, preset=preset)
        guess = move.pegs if isinstance(move, moves.Guess) else self.draft.code()
        return replace(self, game=self.game.play(guess), draft=self.draft.next_row())


def _edited(draft: Draft, move: DraftMove) -> Draft:
    match move:
        case moves.PutPeg(place, colour):
            return draft.put(place, colour)
        case moves.SwapPegs(one, other):
            return draft.swap(one, other)
        case moves.FillRow(pegs):
            return draft.filled(pegs)
        case moves.TogglePin(place):
            return draft.toggle_pin(place)
        case moves.ToggleCross(colour):
            return draft.toggle_cross(colour)
        case moves.WriteNotes(add, erase):
            return draft.noted(add, erase)
        case moves.RestoreDraft(earlier):
            return earlier
